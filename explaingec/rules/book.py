"""The rule book of a language, with a user's packs: which rules hold for an edit, best first."""

from __future__ import annotations

from collections import defaultdict
from collections.abc import Iterable, Sequence
from functools import lru_cache
from operator import attrgetter
from pathlib import Path
from types import MappingProxyType
from typing import Any, NamedTuple

from attrs import evolve

from explaingec.models.caching import collector_paused
from explaingec.models.packaged import read_table
from explaingec.rules.conditions import BadRuleError, unknown
from explaingec.rules.entries import Chapter, Finding, Lesson, Rule, RuleCase
from explaingec.rules.literals import Literals
from explaingec.rules.loader import SLOT, ChapterReader, reading
from explaingec.rules.packs import Pack, Paths, pack_paths, read_pack
from explaingec.rules.views import Edited, Grammar, View
from explaingec.rules.wordlists import book_folder

_PRECEDENCE = {"wrong": 0, "needed": 1, "meaning": 2, "style": 3, None: 4}
_RANK = attrgetter("rank")
_CACHED_KEYS = 8_000
_LONGEST_KEY = 80
_LONGEST_EDIT = 200


class Candidates(NamedTuple):
    """The cases whose `old` and `new` fit an edit, best first."""

    surface: Sequence[RuleCase]
    """Those of packs, and those that need no parse. If one holds, no other is tried."""
    parsed: Sequence[RuleCase]


class _Shelf:
    """Some cases, indexed by view and then by their new words."""

    def __init__(self, cases: Iterable[RuleCase]) -> None:
        self._views: dict[type[View], list[RuleCase]] = defaultdict(list)
        for case in cases:
            self._views[case.view].append(case)
        self._by_new: dict[type[View], dict[object, list[RuleCase]]] = {}
        self._cached = lru_cache(_CACHED_KEYS)(self._fitting)

    def candidates(self, old: str, new: str) -> Candidates:
        return (self._cached if len(old) + len(new) <= _LONGEST_KEY else self._fitting)(old, new)

    def _fitting(self, old: str, new: str) -> Candidates:
        fitting, is_short = [], len(old) + len(new) <= _LONGEST_EDIT
        for view in self._views:
            if (view.takes_any_length or is_short) and view.suits(old, new):
                index = self._by_new.get(view) or self._index(view)
                fitting += index[None] + index.get(new, [])
        fitting = [case for case in fitting if case.old is None or old in case.old.all]
        fitting.sort(key=_RANK)
        surface = [case for case in fitting if case.from_pack or not case.view.parsed]
        parsed = [case for case in fitting if case.view.parsed and not case.from_pack]
        return Candidates(surface, parsed)

    def _index(self, view: type[View]) -> dict[object, list[RuleCase]]:
        index: dict[object, list[RuleCase]] = {None: []}
        for case in self._views[view]:
            for new in case.new.all if case.new else [None]:
                index.setdefault(new, []).append(case)
        self._by_new[view] = index
        return index


@collector_paused()
def read_chapters(grammar: Grammar) -> dict[Path, Chapter]:
    """The chapters that ship in the package, in the book's order."""
    chapters = {
        path: ChapterReader(grammar, path, read_table(path), is_pack=False).chapter()
        for path in book_folder(grammar.lang).glob("*.toml")
    }
    return dict(sorted(chapters.items(), key=lambda item: (item[1].order, item[0])))


class Book:
    """Among cases that hold: a pack's first; then by verdict, firm before loose, and by order."""

    def __init__(self, grammar: Grammar, chapters: dict[Path, Chapter], packs: Paths = ()) -> None:
        self.grammar = grammar
        self.chapters = list(chapters.values())
        self.lessons: dict[str, Lesson] = {}
        for chapter in self.chapters:
            self.lessons |= chapter.lessons
        rules: dict[str, Rule] = {}
        for path, chapter in chapters.items():
            self._check(path, chapter, taken=rules)
            rules |= chapter.rules
        self.packs: list[Pack] = []
        for path in pack_paths(packs):
            pack = read_pack(grammar, path, rules)
            self.lessons |= pack.chapter.lessons
            self._check(path, pack.chapter, taken={})
            # A later pack comes before an earlier one.
            kept = {n: r for n, r in rules.items() if n not in {*pack.off, *pack.chapter.rules}}
            rules = {**pack.chapter.rules, **kept}
            self.packs.append(pack)
        self.rules = MappingProxyType(rules)
        self._shelve()

    @property
    def signature(self) -> str:
        """The packs' names and checksums, as a part of an explainer's signature."""
        return f"|packs:{'+'.join(p.signature for p in self.packs)}" if self.packs else ""

    def surface_findings(self, change: Edited) -> list[Finding]:
        """What holds of packs' rules and of those that need no parse, up to the first firm one."""
        cases = self._all.candidates(*change.key).surface
        if self._literals:
            cases = sorted([*self._literals.cases(*change.passage), *cases], key=_RANK)
        return findings(change, cases)

    def parsed_findings(self, change: Edited, *, every: bool = False) -> list[Finding]:
        """The same of the other rules; or with `every`, all that hold."""
        return findings(change, self._all.candidates(*change.key).parsed, every=every)

    def accusers(self, change: Edited) -> Candidates:
        """The cases that could show the learner's own words to have been right."""
        return self._accusing.candidates(*change.key[::-1])

    def suspects(self, change: Edited) -> Sequence[RuleCase]:
        """The other `needed` cases that could, if a model agrees."""
        return self._suspecting.candidates(*change.key[::-1]).parsed

    def _check(self, path: Path, chapter: Chapter, taken: dict[str, Rule]) -> None:
        for name, rule in (*chapter.rules.items(), *chapter.plain.items()):
            with reading(path, name):
                if name in taken and name in chapter.rules:
                    raise BadRuleError("another chapter has a rule of this name.")
                if rule.lesson is not None and rule.lesson not in self.lessons:
                    hint = f" To add it, write a table [lessons.{rule.lesson}] with its types."
                    raise BadRuleError(f"{unknown('lesson', rule.lesson, self.lessons)}{hint}")
                for case in rule.cases:
                    if (
                        case.type
                        and rule.lesson
                        and case.type not in self.lessons[rule.lesson].types
                    ):
                        raise unknown(
                            "type of its lesson named", case.type, self.lessons[rule.lesson].types
                        )

    def _shelve(self) -> None:
        chapters = [*(pack.chapter for pack in self.packs), *self.chapters]
        plain = (entry for chapter in chapters for entry in chapter.plain.values())
        wordings = {name: say for pack in self.packs for name, say in pack.wordings.items()}
        self.cases: dict[str, RuleCase] = {}
        for rule in (*self.rules.values(), *plain):
            for case in rule.cases:
                changed: dict[str, Any] = {}
                if case.name in wordings:
                    changed = {
                        "say": wordings[case.name],
                        "slots": SLOT.findall(wordings[case.name]),
                    }
                rank = (not case.from_pack, _PRECEDENCE[case.verdict], case.loose, len(self.cases))
                self.cases[case.name] = evolve(case, rank=rank, **changed)
        literal = [case for case in self.cases.values() if _is_literal(case)]
        self._literals = Literals(literal)
        others = [case for case in self.cases.values() if not _is_literal(case)]
        self._all = _Shelf(others)
        self._accusing = _Shelf(case for case in self.cases.values() if case.accuses)
        self._suspecting = _Shelf(c for c in others if c.verdict == "needed" and not c.accuses)


def _is_literal(case: RuleCase) -> bool:
    return bool(case.from_pack and case.view.name == "words" and case.old and case.new)


def findings(change: Edited, cases: Sequence[RuleCase], *, every: bool = False) -> list[Finding]:
    """The cases that hold. None after a firm one can be stated, so only `every` tries those."""
    found = []
    views: dict[type[View], View | None] = {}
    for case in cases:
        kind = case.view
        if kind not in views:
            views[kind] = change.seen_as(kind.of)
        if (view := views[kind]) is not None and case.holds(view):
            found.append(Finding(case, view))
            if not (case.loose or every):
                break
    return found
