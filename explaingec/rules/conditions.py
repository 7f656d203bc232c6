"""A rule's conditions. Each only tests the value of a fact against a set."""

from collections.abc import Callable, Iterable
from functools import cache
from typing import Any, NamedTuple

from explaingec.rules.views import Grammar, View, lazy
from explaingec.rules.wordlists import LIST_SIGN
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
    def sets(self) -> tuple[frozenset[object], ...]:
        """Its own members and each list. A union would copy lists of thousands of words."""
        return *[frozenset(self._own)] * bool(self._own), *map(self._lists, self._named)

    @lazy
    def all(self) -> frozenset[object]:
        """Every member."""
        return self.sets[0] if len(self.sets) == 1 else frozenset().union(*self.sets)


Question = Callable[[View], object]
"""What a condition asks of a view. Conditions that ask the same have the same question."""


class Condition(NamedTuple):
    """One line of `when`, or of `unless`."""

    question: Question
    members: Members | None
    """None if it only asks whether the fact is true."""
    wanted: bool

    def allows(self, answer: object) -> bool:
        """Whether this answer meets it. A set is tested by any member."""
        if self.members is None:
            return answer is self.wanted
        return all(map(as_set(answer).isdisjoint, self.members.sets)) is not self.wanted


def as_set(answer: object) -> frozenset[object]:
    """The values in an answer, which may be one or a set."""
    return answer if type(answer) is frozenset else frozenset([answer])


@cache
def _question(name: str, step: Callable[[Any], object] | None, is_yes_or_no: bool) -> Question:
    """A word answers with its form, and several words with one phrase."""
    if is_yes_or_no:
        if step:
            return lambda view: bool(step(getattr(view, name)))
        return lambda view: bool(getattr(view, name))

    def answer(view: View) -> object:
        value = step(getattr(view, name)) if step else getattr(view, name)
        if type(value) is str:
            return value
        if isinstance(value, Word):
            return value.form
        if isinstance(value, list):
            return " ".join([word.form for word in value])
        return frozenset(value) if isinstance(value, set) else value

    return answer


def checked_fact(view: type[View], name: object) -> str:
    """The name, if it is one of the view's facts."""
    if type(name) is not str or name not in view.facts():
        raise unknown(f'fact of the view "{view.name}" named', name, view.facts())
    return name


def condition(
    grammar: Grammar, view: type[View], path: str, test: Members | bool, *, wanted: bool
) -> Condition:
    """One line of a `when` table, or with `wanted` false, of an `unless` table."""
    name, _, part = path.partition(".")
    fact = view.facts()[checked_fact(view, name)]
    if part and fact.work.__annotations__.get("return") not in (Word, "Word"):
        raise BadRuleError(f"the fact {name!r} is not one word, so it has no {part!r}.")
    if part and part not in grammar.word_facts:
        raise unknown("fact of a word named", part, grammar.word_facts)
    question = _question(name, grammar.word_facts.get(part), type(test) is bool)
    if isinstance(test, bool):
        return Condition(question, None, test == wanted)
    return Condition(question, test, wanted)
