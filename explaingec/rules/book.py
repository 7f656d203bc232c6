"""The rule book of a language, with a user's packs: which rules hold for an edit, best first."""

from __future__ import annotations

from collections import defaultdict
from collections.abc import Iterable, Sequence
from functools import lru_cache
from pathlib import Path
from types import MappingProxyType
from typing import Any, NamedTuple

from attrs import evolve

from explaingec.models.packaged import read_table
from explaingec.rules.conditions import BadRuleError, unknown
from explaingec.rules.entries import Chapter, Finding, Lesson, Rule, RuleCase
from explaingec.rules.literals import Literals
from explaingec.rules.loader import SLOT, ChapterReader, reading
from explaingec.rules.packs import Pack, Paths, pack_paths, read_pack
from explaingec.rules.views import Edited, Grammar, View
from explaingec.rules.wordlists import book_folder

_PRECEDENCE = {"wrong": 0, "needed": 1, "meaning": 2, "style": 3, None: 4}
_CACHED_KEYS = 8_000
_LONGEST_KEY = 80

_Group = tuple[type[View], Sequence[RuleCase]]


class Candidates(NamedTuple):
    """The cases whose `old` and `new` fit an edit, by view."""

    surface: Sequence[_Group]
    """Those of packs, and those that need no parse. If one holds, no other is tried."""
    parsed: Sequence[_Group]


class _Shelf:
    """Some cases, indexed by view and then by their new words."""

    def __init__(self, cases: Iterable[RuleCase]) -> None:
        self._views: dict[tuple[type[View], bool], list[RuleCase]] = defaultdict(list)
        for case in cases:
            self._views[case.view, case.from_pack or not case.view.parsed].append(case)
        self._cached = lru_cache(_CACHED_KEYS)(self._fitting)

    def candidates(self, old: str, new: str) -> Candidates:
        return (self._cached if len(old) + len(new) <= _LONGEST_KEY else self._fitting)(old, new)

    def _fitting(self, old: str, new: str) -> Candidates:
        groups: dict[bool, list[_Group]] = {True: [], False: []}
        for (view, is_surface), cases in self._views.items():
            if view.suits(old, new) and (
                fitting := [
                    case
                    for case in cases
                    if (case.new is None or new in case.new.all)
                    and (case.old is None or old in case.old.all)
                ]
            ):
                groups[is_surface].append((view, fitting))
        return Candidates(groups[True], groups[False])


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
        """What holds, best first, of packs' rules and those that need no parse."""
        groups = self._all.candidates(*change.key).surface
        if self._literals:
            worded = [(case.view, [case]) for case in self._literals.cases(*change.passage)]
            groups = [*worded, *groups]
        return _findings(change, groups)

    def parsed_findings(self, change: Edited) -> list[Finding]:
        """What holds of the other rules, best first."""
        return _findings(change, self._all.candidates(*change.key).parsed)

    def accusers(self, change: Edited) -> Candidates:
        """The cases that could show the learner's own words to have been right."""
        return self._accusing.candidates(*change.key[::-1])

    def accusation(self, undone: Edited, groups: Sequence[_Group]) -> Finding | None:
        """The rule that a correction breaks: one of `accusers` that holds for undoing it."""
        return next(iter(_findings(undone, groups)), None)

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


def _is_literal(case: RuleCase) -> bool:
    return bool(case.from_pack and case.view.name == "words" and case.old and case.new)


def _findings(change: Edited, groups: Sequence[_Group]) -> list[Finding]:
    findings = []
    for kind, cases in groups:
        if (view := change.seen_as(kind.of)) is not None:
            findings += [Finding(case, view) for case in cases if case.holds(view)]
    if len(findings) > 1:
        findings.sort(key=lambda finding: finding.case.rank)
    return findings
