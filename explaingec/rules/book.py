"""The rule book of a language, with a user's packs: which rules hold for an edit, best first."""

from __future__ import annotations

from collections.abc import Sequence
from operator import attrgetter
from pathlib import Path
from types import MappingProxyType
from typing import NamedTuple

import rtoml

from explaingec.models.caching import collector_paused
from explaingec.models.packaged import read_text
from explaingec.rules.conditions import BadRuleError, unknown
from explaingec.rules.entries import Chapter, Finding, Lesson, Rule, RuleCase
from explaingec.rules.literals import Literals
from explaingec.rules.loader import SLOT, ChapterReader, reading
from explaingec.rules.packs import Pack, Paths, pack_paths, read_pack
from explaingec.rules.shelf import RANK, Selection, Shelf, findings
from explaingec.rules.views import Edited, Grammar
from explaingec.rules.wordlists import book_folder

_PRECEDENCE = {"wrong": 0, "needed": 1, "meaning": 2, "style": 3, None: 4}
_FIELDS = attrgetter(*RuleCase.__match_args__)
"""For copying a case. `evolve` would take a twentieth of the start-up."""


class Candidates(NamedTuple):
    """The cases whose `old` and `new` fit an edit, best first."""

    surface: Selection
    """Those of packs, and those that need no parse. If one holds, no other is tried."""
    parsed: Selection


@collector_paused()
def read_chapters(grammar: Grammar) -> dict[Path, Chapter]:
    """The chapters that ship in the package, in the book's order."""
    chapters = {
        path: ChapterReader(grammar, path, rtoml.loads(read_text(path)), is_pack=False).chapter()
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
        fitting = self._surface.select(change.key)
        if self._literals and (literal := list(self._literals.cases(*change.passage))):
            return findings(change, sorted([*literal, *fitting], key=RANK))
        return fitting.findings(change)

    def parsed_findings(self, change: Edited, *, every: bool = False) -> list[Finding]:
        """The same of the other rules; or with `every`, all that hold."""
        return self._parsed.select(change.key).findings(change, every=every)

    def network_findings(self, change: Edited) -> list[Finding]:
        """All the last resorts that hold, for a network to choose among."""
        return self._last_resorts.select(change.key).findings(change, every=True)

    def accusers(self, change: Edited) -> Candidates:
        """The cases that could show the learner's own words to have been right."""
        (surface, parsed), key = self._accusing, change.key[::-1]
        return Candidates(surface.select(key), parsed.select(key))

    def suspects(self, change: Edited) -> Selection:
        """The other `needed` cases that could, if a model agrees."""
        return self._suspecting.select(change.key[::-1])

    def _check(self, path: Path, chapter: Chapter, taken: dict[str, Rule]) -> None:
        for name, rule in (*chapter.rules.items(), *chapter.plain.items()):
            with reading(path, name):
                if name in taken and name in chapter.rules:
                    raise BadRuleError("another chapter has a rule of this name.")
                if rule.lesson is not None and rule.lesson not in self.lessons:
                    hint = f" To add it, write a table [lessons.{rule.lesson}] with its types."
                    raise BadRuleError(f"{unknown('lesson', rule.lesson, self.lessons)}{hint}")
                types = self.lessons[rule.lesson].types if rule.lesson else None
                for case in rule.cases:
                    if case.type and types and case.type not in types:
                        raise unknown("type of its lesson named", case.type, types)

    def _shelve(self) -> None:
        chapters = [*(pack.chapter for pack in self.packs), *self.chapters]
        plain = (entry for chapter in chapters for entry in chapter.plain.values())
        wordings = {name: say for pack in self.packs for name, say in pack.wordings.items()}
        self.cases: dict[str, RuleCase] = {}
        for rule in (*self.rules.values(), *plain):
            for case in rule.cases:
                rank = (not case.from_pack, _PRECEDENCE[case.verdict], case.loose, len(self.cases))
                self.cases[case.name] = own = RuleCase(*_FIELDS(case))
                own.rank = rank
                if case.name in wordings:
                    own.say, own.slots = wordings[case.name], SLOT.findall(wordings[case.name])
        self._last_resorts = Shelf(case for case in self.cases.values() if case.last_resort)
        cases = [case for case in self.cases.values() if not case.last_resort]
        self._literals = Literals(filter(_is_literal, cases))
        self._surface, self._parsed = _shelves([case for case in cases if not _is_literal(case)])
        self._accusing = _shelves([case for case in cases if case.accuses])
        self._suspecting = Shelf(
            case for case in self._parsed.cases if case.verdict == "needed" and not case.accuses
        )


def _shelves(cases: Sequence[RuleCase]) -> tuple[Shelf, Shelf]:
    """Those that are tried before the parse, and the others."""
    return (
        Shelf(case for case in cases if case.from_pack or not case.view.parsed),
        Shelf(case for case in cases if case.view.parsed and not case.from_pack),
    )


def _is_literal(case: RuleCase) -> bool:
    return bool(case.from_pack and case.view.name == "words" and case.old and case.new)
