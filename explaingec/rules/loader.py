"""Reading a chapter of a rule book, or a pack, and refusing a bad rule."""

import re
from collections.abc import Mapping
from pathlib import Path
from typing import Any

from explaingec.errors import ConfigError
from explaingec.results import VERDICTS
from explaingec.rules.conditions import (
    BadRuleError,
    Condition,
    Members,
    checked_fact,
    condition,
    unknown,
)
from explaingec.rules.entries import EVIDENCE_SLOT, KINDS, LEVELS, Chapter, Lesson, Rule, RuleCase
from explaingec.rules.examples import MARK
from explaingec.rules.views import Grammar, View
from explaingec.rules.wordlists import flattened, word_lists, word_set

SLOT = re.compile(r"\{([^{}]*)\}")
SECTIONS = ("chapter", "lessons", "plain", "words")
_OF_CASE: dict[str, Any] = {
    **dict.fromkeys(["verdict", "type", "about", "say", "follows"], str),
    **dict.fromkeys(["old", "new"], (str, list)),
    **dict.fromkeys(["when", "unless"], dict),
    **dict.fromkeys(["loose", "last_resort", "accuses"], bool),
    **dict.fromkeys(["evidence", "must", "must_not"], list),
}
_OF_RULE = _OF_CASE | dict.fromkeys(["lesson", "level", "title", "statement"], str) | {"case": dict}
_OF_LESSON = {"title": str, "types": list, "kind": str}
_NAME = re.compile(r"\w[\w-]*")


class reading:
    """A block whose fault is given the names of its file and its entry."""

    def __init__(self, path: Path, name: str) -> None:
        self._path, self._name = path, name

    def __enter__(self) -> None:
        pass

    def __exit__(self, kind: object, error: BaseException | None, traceback: object) -> None:
        if isinstance(error, BadRuleError):
            raise ConfigError(f"{self._path}, [{self._name}]: {error}") from None


def checked_table(table: object, kinds: Mapping[str, Any]) -> dict[str, Any]:
    """The table, if it has only these keys, each with a value of its kind."""
    if not isinstance(table, dict):
        raise BadRuleError("it must be a table, which starts with its name in square brackets.")
    for key, value in table.items():
        if key not in kinds:
            raise unknown("key", key, kinds)
        if not isinstance(value, kinds[key]):
            raise BadRuleError(f"{key} cannot be {value!r}.")
    return table


def slots_of(wording: str, view: type[View]) -> list[str]:
    """The slots of a wording. Each is a fact's bare name, so none can reach into an object."""
    slots = SLOT.findall(wording)
    if not wording.strip() or wording.count("{") + wording.count("}") != 2 * len(slots):
        raise BadRuleError(f"the wording {wording!r} is blank, or has a brace without its partner.")
    return [slot if slot == EVIDENCE_SLOT else checked_fact(view, slot) for slot in slots]


class ChapterReader:
    """Makes a `Chapter` of the content of one file."""

    def __init__(self, grammar: Grammar, path: Path, content: Mapping[str, Any], *, is_pack: bool):
        self._grammar = grammar
        self._path = path
        self._content = content
        self._is_pack = is_pack
        self._lists = word_lists(grammar.lang)
        self._own_lists = self._section("words", str)
        self._made: dict[str, Members] = {}
        self._conditions: dict[object, Condition] = {}

    def chapter(self) -> Chapter:
        """Its lessons and rules. The book checks that each rule's lesson exists."""
        with reading(self._path, "chapter"):
            head = checked_table(self._content.get("chapter", {}), {"title": str, "order": int})
        rules = {name: entry for name, entry in self._content.items() if name not in SECTIONS}
        return Chapter(
            self._path.stem,
            head.get("title", self._path.stem),
            head.get("order", 0),
            {name: self._lesson(name, t) for name, t in self._section("lessons", dict).items()},
            {name: self._rule(name, table, is_plain=False) for name, table in rules.items()},
            {n: self._rule(n, t, is_plain=True) for n, t in self._section("plain", dict).items()},
        )

    def _section(self, name: str, kind: type) -> dict[str, Any]:
        table = self._content.get(name, {})
        with reading(self._path, name):
            return checked_table(table, dict.fromkeys(table if type(table) is dict else (), kind))

    def _lesson(self, name: str, table: object) -> Lesson:
        with reading(self._path, f"lessons.{name}"):
            entry = checked_table(table, _OF_LESSON)
            if not entry.get("types"):
                raise BadRuleError("it has no types.")
            types = [_one_of("type", given, self._grammar.types) for given in entry["types"]]
            kind = _one_of("kind", entry.get("kind", KINDS[0]), KINDS)
            return Lesson(entry.get("title", name), types, kind)

    def _rule(self, name: str, table: object, *, is_plain: bool) -> Rule:
        label = f"plain.{name}" if is_plain else name
        with reading(self._path, label):
            entry = _flat(checked_table(table, _OF_RULE))
            needed: tuple[str, ...] = () if is_plain else ("lesson", "verdict")
            needed += () if is_plain or self._is_pack else ("title", "statement", "level")
            if missing := [key for key in needed if key not in entry]:
                raise BadRuleError(f"it has no {missing[0]}.")
            if not _NAME.fullmatch(name):
                raise BadRuleError("a name has only letters, digits and hyphens.")
            level = _one_of("level", entry["level"], LEVELS) if "level" in entry else None
            near_misses = _examples(entry, "must_not")
        cases: list[RuleCase] = []
        for part, own in (entry.get("case") or {"": {}}).items():
            key = f"{label}.{part}".rstrip(".")
            with reading(self._path, key):
                merged = _inherited(entry, _flat(checked_table(own, _OF_CASE)), is_first=not cases)
                cases.append(self._case(key, None if is_plain else name, merged))
                near_misses += _examples(own, "must_not")
        return Rule(
            name,
            entry.get("lesson"),
            entry.get("title", name),
            entry.get("statement", cases[0].say),
            level,
            entry.get("verdict"),
            tuple(example for case in cases if not case.last_resort for example in case.must),
            near_misses,
            tuple(cases),
        )

    def _case(self, name: str, rule: str | None, entry: Mapping[str, Any]) -> RuleCase:
        grammar = self._grammar
        view = grammar.views[_one_of("view", entry.get("about", "words"), grammar.views)]
        verdict = _one_of("verdict", entry["verdict"], VERDICTS) if "verdict" in entry else None
        if rule and "say" not in entry:
            raise BadRuleError("it has no say, which is its message.")
        if verdict and not rule:
            raise BadRuleError("a plain entry gives no reason, so it has no verdict.")
        if not entry.keys() & {"about", "old", "new", "when"}:
            raise BadRuleError("it would hold for every edit. Give its old and new words.")
        accuses, loose = entry.get("accuses", False), entry.get("loose", False)
        last_resort = entry.get("last_resort", False)
        if accuses and (loose or last_resort or verdict != "needed"):
            raise BadRuleError('only a "needed" rule, not loose and no last resort, can accuse.')
        if last_resort and (self._is_pack or not rule):
            raise BadRuleError("only a rule of our own book can be a last resort.")
        slots = slots_of(entry["say"], view) if "say" in entry else []
        if EVIDENCE_SLOT in slots and not entry.get("evidence"):
            raise BadRuleError("it quotes its evidence, and names none.")
        return RuleCase(
            name,
            rule,
            entry.get("lesson"),
            verdict,
            _one_of("type", entry["type"], grammar.types) if "type" in entry else None,
            view,
            self._members(entry["old"]) if "old" in entry else None,
            self._members(entry["new"]) if "new" in entry else None,
            [
                self._condition(view, path, given, key == "when")
                for key in ("when", "unless")
                for path, given in entry.get(key, {}).items()
            ],
            [checked_fact(view, fact) for fact in entry.get("evidence", ())],
            entry.get("say", ""),
            slots,
            _cause(view, entry["follows"]) if "follows" in entry else None,
            loose,
            last_resort,
            accuses,
            _examples(entry, "must"),
            self._is_pack,
        )

    def _condition(self, view: type[View], path: str, given: object, wanted: bool) -> Condition:
        """Cases repeat their rule's conditions and each other's, so each is made once."""
        if (key := (view, path, repr(given), wanted)) not in self._conditions:
            test = given if isinstance(given, bool) else self._members(given)
            self._conditions[key] = condition(self._grammar, view, path, test, wanted=wanted)
        return self._conditions[key]

    def _members(self, given: object) -> Members:
        if (key := repr(given)) not in self._made:
            self._made[key] = Members(given, self._list, self._has_list)
        return self._made[key]

    def _has_list(self, name: str) -> bool:
        return name in self._own_lists or name in self._lists

    def _list(self, name: str) -> frozenset[str]:
        return word_set(self._own_lists[name]) if name in self._own_lists else self._lists(name)


def _flat(entry: dict[str, Any]) -> dict[str, Any]:
    return entry | {key: flattened(entry[key]) for key in ("when", "unless") if key in entry}


def _inherited(
    rule: Mapping[str, Any], own: Mapping[str, Any], *, is_first: bool
) -> dict[str, Any]:
    """A case has its rule's keys and conditions, unless it has another view, and then its own."""
    shared = dict(rule)
    if own.get("about", rule.get("about")) != rule.get("about") and "about" in rule:
        for key in ("old", "new", "when", "unless", "evidence", "follows"):
            shared.pop(key, None)
    if own.get("loose") or own.get("last_resort") or own.get("verdict", "needed") != "needed":
        shared.pop("accuses", None)
    merged = {**shared, **own}
    for key in ("when", "unless"):
        if key in shared and key in own:
            merged[key] = shared[key] | own[key]
    merged["must"] = [*(rule.get("must", ()) if is_first else ()), *own.get("must", ())]
    return merged


def _cause(view: type[View], name: str) -> str:
    fact = view.facts()[checked_fact(view, name)]
    if not str(fact.work.__annotations__.get("return")).endswith("Change | None"):
        raise BadRuleError(f"the fact {name!r} is not an edit, so nothing can follow from it.")
    return name


def _one_of(kind: str, name: Any, known: Any) -> Any:
    if type(name) is not str or name not in known:
        raise unknown(kind, name, known)
    return name


def _examples(entry: Mapping[str, Any], key: str) -> tuple[str, ...]:
    for example in entry.get(key, ()):
        if not isinstance(example, str) or not MARK.search(example):
            raise BadRuleError(f"the example {example!r} marks no edit. Mark one as [old>new].")
    return tuple(entry.get(key, ()))
