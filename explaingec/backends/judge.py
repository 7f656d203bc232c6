"""Choosing among the rules that hold, and saying how likely the choice is to be right."""

from __future__ import annotations

import math
from collections.abc import Mapping, Sequence
from itertools import groupby
from typing import NamedTuple

from attrs import frozen

from explaingec.rules.en.types import OTHERS
from explaingec.rules.entries import Finding, Lesson

_FLOOR = 1e-4
# A lesson's first type is its usual one, which stands unless the model clearly prefers another.
_USUAL_TYPE = 0.02

Signs = dict[str, float]


class Ranking(NamedTuple):
    """A model's probabilities, by name. A lesson that it does not know is missing."""

    lessons: Mapping[str, float]
    types: Mapping[str, float]


class Decision(NamedTuple):
    """The finding, or None; the type; and the probability that the first of them given is right."""

    finding: Finding | None
    type: str
    confidence: float


def signs_of(finding: Finding, findings: Sequence[Finding], ranking: Ranking | None) -> Signs:
    """What bears on whether a finding is right. None of it names a rule or a wording."""
    case = finding.case
    kind = "settled" if ranking is None else "ranked" if case.loose else "sure"
    signs = {kind: 1.0, f"{kind} {case.lesson}": 1.0, f"{case.lesson} is {case.verdict}": 1.0}
    if ranking is not None and case.lesson and case.lesson in ranking.lessons:
        chance = ranking.lessons[case.lesson] + _FLOOR
        rivals = dict.fromkeys(other.case.lesson or "" for other in findings)
        total = sum(ranking.lessons.get(lesson, 0) + _FLOOR for lesson in rivals)
        signs |= {f"{kind} odds": _logit(chance), f"{kind} share": _logit(chance / total)}
    return signs


def likeliest_type(ranking: Ranking | None) -> tuple[str, Signs]:
    """The type of an edit that nothing explains, and the signs of whether it is right."""
    if ranking is None:
        return OTHERS, {"settled": 1.0, "settled type": 1.0}
    best = max(ranking.types, key=ranking.types.__getitem__)
    odds = _logit(ranking.types[best])
    return best, {"type": 1.0, "type odds": odds, "type own": odds}


@frozen
class Judge:
    """A logistic model over those signs, fitted on rows that the ranking model had not seen."""

    weights: Mapping[str, float]
    threshold: float
    """The least probability at which a loose rule is stated."""

    def probability(self, signs: Signs) -> float:
        """The calibrated probability that these signs give."""
        score = sum([self.weights.get(name, 0.0) * value for name, value in signs.items()])
        return 1 / (1 + math.exp(-score))

    def trust(self, finding: Finding) -> float:
        """The probability that a correction which breaks this rule is wrong."""
        return self.probability({"settled": 1.0, "wrong": 1.0, f"wrong {finding.case.lesson}": 1.0})

    def decide(
        self, findings: Sequence[Finding], ranking: Ranking | None, lessons: Mapping[str, Lesson]
    ) -> Decision:
        """The first firm finding, unless a loose one before it is likely enough."""
        for _, equals in groupby(findings, lambda finding: finding.case.rank[:-1]):
            finding = next(equals)
            confidence = self.probability(signs_of(finding, findings, ranking))
            if finding.case.loose:
                for other in equals:
                    if (
                        chance := self.probability(signs_of(other, findings, ranking))
                    ) > confidence:
                        finding, confidence = other, chance
                if confidence < self.threshold:
                    continue
            if finding.case.lesson:
                allowed = lessons[finding.case.lesson].types
                return Decision(finding, finding.case.type or _type(allowed, ranking), confidence)
            name, signs = likeliest_type(ranking)
            return Decision(finding, name, self.probability(signs))
        name, signs = likeliest_type(ranking)
        return Decision(None, name, self.probability(signs))


def _type(allowed: Sequence[str], ranking: Ranking | None) -> str:
    usual, *others = allowed
    if ranking is None or not others:
        return usual
    best = max(others, key=ranking.types.__getitem__)
    return best if ranking.types[best] > ranking.types[usual] + _USUAL_TYPE else usual


def _logit(probability: float) -> float:
    bounded = min(max(probability, _FLOOR), 1 - _FLOOR)
    return math.log(bounded / (1 - bounded))
