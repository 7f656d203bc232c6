"""A rule's conditions. Each only tests the value of a fact against a set."""

from collections.abc import Callable, Iterable, Iterator, Mapping
from typing import Any

from explaingec.rules.views import Grammar, View, lazy
from explaingec.rules.wordlists import LIST_SIGN, flattened
from explaingec.syntax import Word

Lists = Callable[[str], frozenset[str]]


class BadRuleError(Exception):
    """What is wrong with a rule. The loader adds its file and its name."""


def unknown(kind: str, name: object, known: Iterable[str]) -> BadRuleError:
    """The error for a name that is not among the known ones."""
    from difflib import get_close_matches

    known = sorted(known)
    nearest = get_close_matches(str(name), known, n=1)
    hint = f"Did you mean {nearest[0]!r}?" if nearest else f"Choose from: {', '.join(known[:40])}."
    return BadRuleError(f"there is no {kind} {name!r}. {hint}")


class Members:
    """The words, numbers and "@lists" that a rule gives. Lists are read at first use."""

    def __init__(self, given: object, lists: Lists, has_list: Callable[[str], bool]) -> None:
        self._lists = lists
        self._own: list[object] = []
        self._named: list[str] = []
        for item in given if isinstance(given, list) else [given]:
            if type(item) is str and item[:1] == LIST_SIGN and item[1:]:
                if not has_list(item[1:]):
                    raise BadRuleError(f"there is no word list {item!r}.")
                self._named.append(item[1:])
            elif type(item) in (str, int):
                self._own.append(item)
            else:
                raise BadRuleError(f"{item!r} is not a word, a number or a list's name.")

    @lazy
    def all(self) -> frozenset[object]:
        """Every member."""
        if len(self._named) == 1 and not self._own:
            return self._lists(self._named[0])
        return frozenset(self._own).union(*map(self._lists, self._named))


Condition = Callable[[View], bool]
"""One line of `when`, or of `unless`."""


def _condition(
    name: str, step: Callable[[Any], object] | None, test: Members | bool, wanted: bool
) -> Condition:
    """A word is tested by its form, several words as one phrase, and a set by any member."""
    if isinstance(test, bool):
        is_false = test != wanted
        if step:
            return lambda view: (not step(getattr(view, name))) is is_false
        return lambda view: (not getattr(view, name)) is is_false

    def holds(view: View) -> bool:
        value = step(getattr(view, name)) if step else getattr(view, name)
        if type(value) is not str:
            if isinstance(value, Word):
                value = value.form
            elif isinstance(value, list):
                value = " ".join([word.form for word in value])
            elif isinstance(value, set | frozenset):
                return test.all.isdisjoint(value) is not wanted
        return (value in test.all) is wanted

    return holds


def checked_fact(view: type[View], name: object) -> str:
    """The name, if it is one of the view's facts."""
    if not isinstance(name, str) or not view.fact_named(name):
        raise unknown(f'fact of the view "{view.name}" named', name, view.facts())
    return name


def conditions(
    table: Mapping[str, Any],
    view: type[View],
    grammar: Grammar,
    members: Callable[[object], Members],
    *,
    wanted: bool,
) -> Iterator[Condition]:
    """The conditions of a `when` table, or with `wanted` false, of an `unless` table."""
    for path, given in flattened(table):
        name, _, part = path.partition(".")
        fact = view.fact_named(checked_fact(view, name))
        if part and fact and fact.work.__annotations__.get("return") not in (Word, "Word"):
            raise BadRuleError(f"the fact {name!r} is not one word, so it has no {part!r}.")
        if part and part not in grammar.word_facts:
            raise unknown("fact of a word named", part, grammar.word_facts)
        test = given if isinstance(given, bool) else members(given)
        yield _condition(name, grammar.word_facts.get(part), test, wanted)
