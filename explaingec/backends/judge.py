"""Choosing among the lessons that hold, and saying how likely the choice is to be right."""

from __future__ import annotations

import math
from collections.abc import Mapping, Sequence
from typing import TYPE_CHECKING, NamedTuple

from attrs import frozen

from explaingec.rules.en.findings import Finding
from explaingec.rules.en.lessons import ALLOWED_TYPES, GENERAL, LESSONS, TYPES

if TYPE_CHECKING:
    import numpy as np

_COLUMN = {lesson: column for column, lesson in enumerate(LESSONS)}
_ALLOWED = {
    lesson: [TYPES.index(name) for name in names] for lesson, names in ALLOWED_TYPES.items()
}
_FLOOR = 1e-4
# A general lesson says little more than a plain message does, so it is not worth much risk.
_LEAST_FOR_GENERAL = 0.5
# A lesson's first type is its usual one, which stands unless the model clearly prefers another.
_USUAL_TYPE = 0.02


class Verdict(NamedTuple):
    """The lesson, or None; the type; and the probability that the first of them given is right."""

    lesson: str | None
    type: str
    confidence: float


def proposal(
    findings: Mapping[str, Finding], lessons: Sequence[float]
) -> tuple[str | None, dict[str, float]]:
    """The best lesson that holds, and the signs of whether it is right."""
    if not findings:
        return None, {}
    chances = {lesson: lessons[_COLUMN[lesson]] + _FLOOR for lesson in findings}
    sure = [lesson for lesson, finding in findings.items() if finding.sure]
    lesson = max(sure or chances, key=chances.__getitem__)
    wording = findings[lesson].wording
    kind = "sure" if sure else "ranked"
    return lesson, {
        kind: 1.0,
        f"{kind} odds": _logit(chances[lesson]),
        f"{kind} share": _logit(chances[lesson] / sum(chances.values())),
        f"{kind} {lesson}": 1.0,
        f"{lesson} {wording}": 1.0,
    }


def likeliest_type(
    lessons: Sequence[float], types: Sequence[float]
) -> tuple[str, dict[str, float]]:
    """The type that the likely lessons allow, and the signs of whether it is right."""
    totals = [0.0] * len(TYPES)
    for lesson, chance in zip(LESSONS, lessons, strict=True):
        if chance > 0.005:
            totals[_type_of(lesson, types)] += chance
    best = totals.index(max(totals))
    return TYPES[best], {
        "type": 1.0,
        "type odds": _logit(totals[best]),
        "type own": _logit(types[best]),
    }


@frozen
class Judge:
    """A logistic model over those signs, fitted on rows that the ranking model had not seen."""

    weights: Mapping[str, float]
    threshold: float
    """The least probability at which a lesson is stated."""

    def probability(self, signs: Mapping[str, float]) -> float:
        """The calibrated probability that these signs give."""
        score = sum(self.weights.get(name, 0.0) * value for name, value in signs.items())
        return 1 / (1 + math.exp(-score))

    def decide(
        self, findings: Sequence[Mapping[str, Finding]], lessons: np.ndarray, types: np.ndarray
    ) -> list[Verdict]:
        """A verdict for each row."""
        return list(map(self.verdict, findings, lessons.tolist(), types.tolist()))

    def verdict(
        self, findings: Mapping[str, Finding], lessons: Sequence[float], types: Sequence[float]
    ) -> Verdict:
        """The best lesson that holds, if it is likely enough, and otherwise only a type."""
        lesson, signs = proposal(findings, lessons)
        if lesson:
            confidence = self.probability(signs)
            least = max(self.threshold, _LEAST_FOR_GENERAL * (lesson in GENERAL))
            if confidence >= least or findings[lesson].sure:
                return Verdict(lesson, TYPES[_type_of(lesson, types)], confidence)
        name, signs = likeliest_type(lessons, types)
        return Verdict(None, name, self.probability(signs))


def _type_of(lesson: str, types: Sequence[float]) -> int:
    usual, *others = _ALLOWED[lesson]
    best = max(others, key=types.__getitem__, default=usual)
    return best if types[best] > types[usual] + _USUAL_TYPE else usual


def _logit(probability: float) -> float:
    bounded = min(max(probability, _FLOOR), 1 - _FLOOR)
    return math.log(bounded / (1 - bounded))
