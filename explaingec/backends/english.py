"""What the English backends share: the book finds reasons, and a model weighs the doubtful ones."""

from __future__ import annotations

from collections.abc import Iterator, Mapping, Sequence
from itertools import chain
from typing import NamedTuple, Protocol

from explaingec.backends.judge import Judge, Ranking
from explaingec.errors import ConfigError
from explaingec.models.caching import collector_paused
from explaingec.results import Explanation, Pair
from explaingec.rules.book import Book
from explaingec.rules.en.change import Change, each_change
from explaingec.rules.en.evidence import evidence_for
from explaingec.rules.en.lessons import english_book
from explaingec.rules.en.parts import parts_of
from explaingec.rules.en.sentence import parse, release
from explaingec.rules.en.teaching import Choice, accusations, explanation, from_parts
from explaingec.rules.entries import Finding
from explaingec.rules.packs import Paths
from explaingec.rules.wordings import Wordings
from explaingec.syntax.parsers import ParserChoice, create_parser

CONVENTIONS = ("learner", "expect")
CHANGES_AT_ONCE = 2048
SURE_OF_TYPE = 0.6


class Case(NamedTuple):
    """A change, and the rules that hold for it, best first, up to the first firm one."""

    change: Change
    findings: Sequence[Finding]
    is_parsed: bool

    @property
    def is_ranked(self) -> bool:
        """Whether a model is asked. It knows only changes of words that needed the parse."""
        return self.is_parsed and bool(self.change.old or self.change.new)

    def complete(self, book: Book) -> Case:
        """With every rule that holds, whose evidence the `expect` convention chooses among."""
        return self._replace(findings=book.parsed_findings(self.change, every=True))

    @property
    def by_lesson(self) -> dict[str, Finding]:
        """The best finding of each lesson. A model may know these names, and never a rule's."""
        return {f.case.lesson: f for f in reversed(self.findings) if f.case.lesson}


class Imitation(NamedTuple):
    """What the annotators of EXPECT would say of a change."""

    type: str
    probability: float
    evidence: Sequence[int]
    """Indices of words of the change's sentence."""


class Model(Protocol):
    """The learned part of an English backend."""

    @property
    def judge(self) -> Judge:
        """Calibrated on this model's probabilities."""

    def rank(self, cases: Sequence[Case]) -> list[Ranking]:
        """The chances of each case's lessons and types."""

    def imitate(self, cases: Sequence[Case]) -> list[Imitation]:
        """The type and evidence of each case in the convention of EXPECT dev and test."""


class EnglishBackend:
    """Explains English edits with the model that a subclass gives."""

    languages = ("en",)

    def __init__(
        self, convention: str, parser: ParserChoice, packs: Paths = (), message_lang: str = "en"
    ) -> None:
        if convention not in CONVENTIONS:
            raise ConfigError(
                f"Unknown convention {convention!r}. Choose from: {', '.join(CONVENTIONS)}."
            )
        self._convention = convention
        self._parser = create_parser(parser)
        self.book = english_book(packs)
        self.wordings = Wordings(self.book, message_lang)
        self._message_lang = message_lang

    @property
    def model(self) -> Model:
        """The model, which is first asked for when an edit needs it."""
        raise NotImplementedError

    @property
    def signature(self) -> str:
        """The parser, the convention, any packs, and the messages' language unless English."""
        spoken = f"|message_lang:{self._message_lang}" * (self._message_lang != "en")
        own = f"parser:{self._parser.signature}|convention:{self._convention}"
        return f"{own}{self.book.signature}{spoken}"

    def explain(self, pairs: Sequence[Pair]) -> list[list[Explanation]]:
        """For each pair, one explanation for each of its edits."""
        made: list[Explanation] = []
        parts = self._parts(pairs)
        while True:
            with collector_paused():
                if not (part := next(parts, None)):
                    break
                made += self._explain_changes(part)
        explanations = iter(made)
        return [[next(explanations) for _ in pair.edits] for pair in pairs]

    def _explain_changes(self, changes: Sequence[Change]) -> list[Explanation]:
        cases = cases_of(self.book, changes)
        choices = self._choices(cases)
        parts = parts_of(
            [case.change for case in cases if _may_hide_reasons(case, choices[case.change])]
        )
        of_parts = self._choices(cases_of(self.book, list(chain.from_iterable(parts.values()))))
        for change, own in parts.items():
            choices[change] = from_parts(choices[change], [(part, of_parts[part]) for part in own])
        if self._convention == "expect" and (ranked := [case for case in cases if case.is_ranked]):
            imitations = self.model.imitate([case.complete(self.book) for case in ranked])
            for case, imitation in zip(ranked, imitations, strict=True):
                choices[case.change] = _as_annotators(case.change, choices[case.change], imitation)
        causes = _causes(choices)
        explanations = [explanation(self.wordings, c, choices[c], causes.get(c)) for c in changes]
        for part in of_parts:
            vars(part).clear()
        release(change.sentence for change in changes)
        return explanations

    def _choices(self, cases: Sequence[Case]) -> dict[Change, Choice]:
        ranked = [case for case in cases if case.is_ranked]
        asked = [case.change for case in ranked]
        rankings = dict(zip(asked, self.model.rank(ranked) if ranked else (), strict=True))
        choices = {case.change: self._choice(case, rankings.get(case.change)) for case in cases}
        doubted = [change for change, choice in choices.items() if not _is_proven(choice.finding)]
        for change, finding in accusations(self.book, doubted).items():
            confidence = self.model.judge.trust(finding)
            choices[change] = Choice(finding, choices[change].type, confidence, finding.spans, True)
        return choices

    def _choice(self, case: Case, ranking: Ranking | None) -> Choice:
        finding, name, confidence = self.model.judge.decide(
            case.findings, ranking, self.book.lessons
        )
        if finding and (finding.case.rule or finding.case.evidence):
            return Choice(finding, name, confidence, finding.spans)
        words = evidence_for(case.change, name) if ranking and confidence >= SURE_OF_TYPE else []
        return Choice(finding, name, confidence, case.change.evidence(w.index for w in words))

    def _parts(self, pairs: Sequence[Pair]) -> Iterator[list[Change]]:
        """The changes of all the pairs, in parts that end with a sentence, to bound the memory."""
        part: list[Change] = []
        for pair in pairs:
            for change in each_change(pair, self._parser):
                if len(part) >= CHANGES_AT_ONCE and change.sentence is not part[-1].sentence:
                    yield part
                    part = []
                part.append(change)
        yield part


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


def _is_proven(finding: Finding | None) -> bool:
    """Whether it is known which side is right, or a user's own rule has spoken."""
    case = finding.case if finding else None
    return case is not None and (
        case.from_pack or (case.verdict in ("needed", "wrong") and not case.loose)
    )


def _may_hide_reasons(case: Case, choice: Choice) -> bool:
    return case.is_parsed and (not choice.rule or choice.leaves_out_marks)


def _as_annotators(change: Change, choice: Choice, imitation: Imitation) -> Choice:
    confidence = choice.confidence if choice.finding else imitation.probability
    evidence = change.evidence(imitation.evidence)
    return choice._replace(type=imitation.type, confidence=confidence, evidence=evidence)


def _causes(choices: Mapping[Change, Choice]) -> dict[Change, int]:
    """The edit that each follows from. Of two that follow each other, the first is the error."""
    causes = {
        change: cause
        for change, choice in choices.items()
        if choice.finding
        and not (choice.is_undone or choice.parts)
        and (cause := choice.finding.follows) is not None
    }
    links = {(change.offsets, change.number, cause) for change, cause in causes.items()}
    return {
        change: cause
        for change, cause in causes.items()
        if cause < change.number or (change.offsets, cause, change.number) not in links
    }
