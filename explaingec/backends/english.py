"""What the English backends share: a model proposes, a rule verifies, and a judge decides."""

from __future__ import annotations

from collections.abc import Iterator, Mapping, Sequence
from typing import TYPE_CHECKING, NamedTuple, Protocol

from explaingec.backends.judge import Judge
from explaingec.errors import ConfigError
from explaingec.results import Explanation, Pair
from explaingec.rules.en.change import Change, each_change, parse
from explaingec.rules.en.checks import findings, settle
from explaingec.rules.en.evidence import evidence_for
from explaingec.rules.en.findings import Finding, Settled, found
from explaingec.rules.en.lessons import OTHERS
from explaingec.rules.en.messages import message
from explaingec.rules.en.rewrites import is_cut_short, is_rewritten
from explaingec.syntax import Parser
from explaingec.syntax.parsers import ParserChoice, create_parser

if TYPE_CHECKING:
    import numpy as np

CONVENTIONS = ("learner", "expect")
CHANGES_AT_ONCE = 2048
SURE_OF_TYPE = 0.6
# Fixed estimates, not calibrated: EXPECT holds too few of the edits that rules settle alone. The
# other surface lessons follow from their definition.
SETTLED_CONFIDENCE = {"spelling": 0.9, "rephrase": 0.8, None: 0.9}
BY_DEFINITION = 0.99


class Case(NamedTuple):
    """A parsed change, and the lessons whose checks hold for it."""

    change: Change
    findings: Mapping[str, Finding]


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

    def rank(self, cases: Sequence[Case]) -> tuple[np.ndarray, np.ndarray]:
        """A row a case of probabilities over LESSONS, and one over TYPES."""

    def imitate(self, cases: Sequence[Case]) -> list[Imitation]:
        """The type and evidence of each case in the convention of EXPECT dev and test."""


class EnglishBackend:
    """Explains English edits with the model that a subclass gives."""

    languages = ("en",)

    def __init__(self, convention: str, parser: ParserChoice) -> None:
        if convention not in CONVENTIONS:
            raise ConfigError(
                f"Unknown convention {convention!r}. Choose from: {', '.join(CONVENTIONS)}."
            )
        self._convention = convention
        self._parser = create_parser(parser)

    @property
    def model(self) -> Model:
        """The model, which is first asked for when an edit needs it."""
        raise NotImplementedError

    @property
    def signature(self) -> str:
        """The parser and the convention."""
        return f"parser:{self._parser.signature}|convention:{self._convention}"

    def explain(self, pairs: Sequence[Pair]) -> list[list[Explanation]]:
        """For each pair, one explanation for each of its edits."""
        explanations = (
            explanation for part in _parts(pairs) for explanation in self._explain_changes(part)
        )
        return [[next(explanations) for _ in pair.edits] for pair in pairs]

    def _explain_changes(self, changes: Sequence[Change]) -> list[Explanation]:
        settled = settle_all(changes)
        cases = cases_of([change for change in changes if change not in settled], self._parser)
        judged = iter(self._explain_cases(cases) if cases else ())
        explanations = [
            _settled_explanation(change, *settled[change]) if change in settled else next(judged)
            for change in changes
        ]
        for sentence in {change.sentence for change in changes}:
            sentence.release()
        return explanations

    def _explain_cases(self, cases: Sequence[Case]) -> list[Explanation]:
        model = self.model
        verdicts = model.judge.decide([case.findings for case in cases], *model.rank(cases))
        imitations = iter(model.imitate(cases) if self._convention == "expect" else ())
        explanations = []
        for (change, holding), (lesson, name, confidence) in zip(cases, verdicts, strict=True):
            finding = holding[lesson] if lesson else found()
            if imitation := next(imitations, None):
                name, indices = imitation.type, imitation.evidence
                confidence = confidence if lesson else imitation.probability
            elif lesson:
                indices = [word.index for word in finding.evidence]
            else:
                words = evidence_for(change, name) if confidence >= SURE_OF_TYPE else []
                indices = [word.index for word in words]
            text = message(change, lesson, finding)
            explanations.append(
                Explanation(
                    change.edit,
                    (name,),
                    change.evidence(indices),
                    lesson,
                    text,
                    round(confidence, 3),
                )
            )
        return explanations


def cases_of(changes: Sequence[Change], parser: Parser) -> list[Case]:
    """Parse the changes and run the checks on each."""
    parse(changes, parser)
    return [Case(change, findings(change)) for change in changes]


def settle_all(changes: Sequence[Change]) -> dict[Change, Settled]:
    """The changes that need neither a parse nor a model, each with its lesson."""
    rewritten = set(filter(is_rewritten, {change.sentence for change in changes}))
    settled: dict[Change, Settled] = {}
    for change in changes:
        if is_cut_short(change):
            settled[change] = (None, found([], "cut-short" if not change.new else "default"))
        elif surface := settle(change):
            settled[change] = surface
        elif change.sentence in rewritten or not change.is_placed:
            settled[change] = ("rephrase" if change.old and change.new else None, found())
    return settled


def _settled_explanation(change: Change, lesson: str | None, finding: Finding) -> Explanation:
    confidence = SETTLED_CONFIDENCE.get(lesson, BY_DEFINITION)
    return Explanation(
        change.edit, (OTHERS,), (), lesson, message(change, lesson, finding), confidence
    )


def _parts(pairs: Sequence[Pair]) -> Iterator[list[Change]]:
    """The changes of all the pairs, in parts that end with a sentence, to bound the memory."""
    part: list[Change] = []
    for pair in pairs:
        for change in each_change(pair):
            if len(part) >= CHANGES_AT_ONCE and change.sentence is not part[-1].sentence:
                yield part
                part = []
            part.append(change)
    yield part
