"""Choosing what to say of English edits: the book finds reasons, and a model weighs them."""

from __future__ import annotations

from collections.abc import Iterator, Sequence
from itertools import chain
from typing import NamedTuple, Protocol

from explaingec.backends.hearing import heard
from explaingec.backends.judge import (
    Judge,
    Ranking,
    is_settled,
    signs_of_accusation,
    signs_of_parts,
)
from explaingec.rules.book import Book
from explaingec.rules.en.change import Change
from explaingec.rules.en.evidence import evidence_for
from explaingec.rules.en.parts import parts_of
from explaingec.rules.en.sentence import parse
from explaingec.rules.en.stand_ins import stand_in
from explaingec.rules.en.teaching import Choice, accusations, from_parts, from_stand_in
from explaingec.rules.entries import Finding

SURE_OF_TYPE = 0.6
WORDS_APART = 3
ACQUITTING_DOUBT = 0.1
"""Below it, a network is so sure of the correction that no rule may accuse it."""


class Case(NamedTuple):
    """A change, and the rules that hold for it, best first, up to the first firm one."""

    change: Change
    findings: Sequence[Finding]
    is_parsed: bool

    @property
    def changes_words(self) -> bool:
        """Whether it is a change of words that needed the parse. Models know no other."""
        return self.is_parsed and bool(self.change.old or self.change.new)

    def complete(self, book: Book) -> Case:
        """With every rule that holds, whose evidence the `expect` convention chooses among."""
        return self._replace(findings=book.parsed_findings(self.change, every=True))

    @property
    def by_lesson(self) -> dict[str, Finding]:
        """The best finding of each lesson. A model may know these names, and never a rule's."""
        return {f.case.lesson: f for f in reversed(self.findings) if f.case.lesson}


class Model(Protocol):
    """The learned part of an English backend."""

    @property
    def judge(self) -> Judge:
        """Calibrated on this model's probabilities."""

    def rank(self, cases: Sequence[Case]) -> list[Ranking]:
        """The chances of each case's lessons and types."""

    def hear(self, change: Change) -> Ranking | None:
        """What a network alone says of a change, if the model has one."""


def cases_of(book: Book, changes: Sequence[Change]) -> list[Case]:
    """What holds for each change. Only those that nothing settles on the surface are parsed."""
    settled = [book.surface_findings(change) for change in changes]
    waiting = [c for c, found in zip(changes, settled, strict=True) if not found and c.is_placed]
    parse(change.sentence for change in waiting)
    parsed = {change: book.parsed_findings(change) for change in waiting}
    return [
        Case(change, parsed.get(change, found), change in parsed)
        for change, found in zip(changes, settled, strict=True)
    ]


def choices_for(book: Book, model: Model, cases: Sequence[Case]) -> dict[Change, Choice]:
    """What is to be said of each case: a reason for the whole edit, or else those of its parts."""
    choices = _choices(book, model, cases)
    parts = parts_of([c.change for c in cases if _may_hide_reasons(c, choices[c.change])])
    of_parts = _choices(book, model, cases_of(book, list(chain.from_iterable(parts.values()))))
    for found in (choices, of_parts):
        found |= _by_stand_ins(book, model, found)
    for change, own in parts.items():
        choices[change] = from_parts(choices[change], [(part, of_parts[part]) for part in own])
    for change, choice in choices.items():
        if choice.parts and not choice.is_undone:
            signs = signs_of_parts(choice.confidence)
            probability = model.judge.probability(signs)
            choices[change] = choice._replace(confidence=probability, signs=signs)
    for case in cases if model.judge.least_doubt else ():
        if case.changes_words:
            change = case.change
            choices[change] = heard(book, model.hear, model.judge, change, choices[change])
    return choices


def _by_stand_ins(book: Book, model: Model, choices: dict[Change, Choice]) -> dict[Change, Choice]:
    """New choices for those changes with no reason that do two things to the same words."""
    unexplained = (change for change, choice in choices.items() if choice.is_open)
    wholes = {simpler: change for change in unexplained if (simpler := stand_in(change))}
    found = _reasons(book, model, cases_of(book, list(wholes)))
    return {c: from_stand_in(c, choices[c], found[simpler]) for simpler, c in wholes.items()}


def _reasons(book: Book, model: Model, cases: Sequence[Case]) -> dict[Change, Choice]:
    ranked = [c for c in cases if c.changes_words and not is_settled(c.findings, book.lessons)]
    asked = [case.change for case in ranked]
    rankings = dict(zip(asked, model.rank(ranked) if ranked else (), strict=True))
    return {c.change: _choice(book, model.judge, c, rankings.get(c.change)) for c in cases}


def _choices(book: Book, model: Model, cases: Sequence[Case]) -> dict[Change, Choice]:
    choices = _reasons(book, model, cases)
    doubted = [case for case in cases if not _is_proven(choices[case.change].finding)]
    for change, finding, doubt in _accused(book, model, doubted, choices):
        if not _is_upheld(model.judge, finding, doubt):
            choices[change] = choices[change]._replace(is_contested=True)
            continue
        signs = signs_of_accusation(finding, None if finding.case.accuses else doubt)
        confidence = model.judge.probability(signs)
        choices[change] = Choice(
            finding, choices[change].type, confidence, finding.spans, signs, True
        )
    return choices


def _choice(book: Book, judge: Judge, case: Case, ranking: Ranking | None) -> Choice:
    finding, name, confidence, signs = judge.decide(case.findings, ranking, book.lessons)
    if finding and (finding.case.rule or finding.case.evidence):
        return Choice(finding, name, confidence, finding.spans, signs)
    words = evidence_for(case.change, name) if ranking and confidence >= SURE_OF_TYPE else []
    return Choice(finding, name, confidence, case.change.evidence(w.index for w in words), signs)


def _accused(
    book: Book, model: Model, cases: Sequence[Case], choices: dict[Change, Choice]
) -> Iterator[tuple[Change, Finding, float | None]]:
    """Corrections that seem to break a rule, each with that rule and any network's doubt."""
    audible = {case.change for case in cases if model.judge.least_doubt and case.changes_words}
    apart = set(filter(_is_apart, audible))
    # A last resort must not teach what a rule contests, even where that rule cannot accuse.
    resorting = {c for c in audible - apart if not choices[c].rule and book.network_findings(c)}
    changes = [case.change for case in cases]
    for change, finding in accusations(book, changes, apart | resorting).items():
        is_heard = change in (audible if finding.case.accuses else apart)
        ranking = model.hear(change) if is_heard else None
        yield change, finding, ranking.doubt if ranking else None


def _is_upheld(judge: Judge, finding: Finding, doubt: float | None) -> bool:
    if finding.case.accuses:
        return doubt is None or doubt >= ACQUITTING_DOUBT
    return (doubt or 0) >= (judge.least_doubt or 1)


def _is_apart(change: Change) -> bool:
    """Beside another change, it is likely to be part of a rewording, and cannot be judged alone."""
    return all(
        max(other.start - change.end, change.start - other.end) >= WORDS_APART
        for other in change.others
        if other.old or other.new
    )


def _is_proven(finding: Finding | None) -> bool:
    """Whether it is known which side is right, or a user's own rule has spoken."""
    case = finding.case if finding else None
    return case is not None and (
        case.from_pack or (case.verdict in ("needed", "wrong") and not case.loose)
    )


def _may_hide_reasons(case: Case, choice: Choice) -> bool:
    is_open = case.is_parsed and (not choice.rule or choice.leaves_out_article)
    return is_open or choice.leaves_out_marks
