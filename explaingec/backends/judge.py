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
    doubt: float | None = None
    """If a network was asked, the chance that the learner's words are the right side."""


class Decision(NamedTuple):
    """The finding, or None; the type; and the probability that the first of them given is right."""

    finding: Finding | None
    type: str
    confidence: float
    signs: Signs


def signs_of(finding: Finding, findings: Sequence[Finding], ranking: Ranking | None) -> Signs:
    """What bears on whether a finding is right. None of it names a rule or a wording."""
    case = finding.case
    kind = "settled" if ranking is None else "ranked" if case.loose else "sure"
    names = kind, f"{kind} {case.lesson}", f"{case.lesson} is {case.verdict}", f"is {case.verdict}"
    signs = dict.fromkeys(names, 1.0)
    if ranking is not None and case.lesson and case.lesson in ranking.lessons:
        chance = ranking.lessons[case.lesson] + _FLOOR
        rivals = dict.fromkeys(other.case.lesson or "" for other in findings)
        total = sum(ranking.lessons.get(lesson, 0) + _FLOOR for lesson in rivals)
        signs |= {f"{kind} odds": _logit(chance), f"{kind} share": _logit(chance / total)}
        if ranking.doubt is not None:
            signs |= {"heard": 1.0, "heard odds": _logit(chance)}
            signs[f"heard {case.verdict}"] = _logit(ranking.doubt)
    return signs


def likeliest_type(ranking: Ranking | None) -> tuple[str, Signs]:
    """The type of an edit that nothing explains, and the signs of whether it is right."""
    if ranking is None:
        return OTHERS, {"untyped": 1.0}
    best = max(ranking.types, key=ranking.types.__getitem__)
    odds = _logit(ranking.types[best])
    return best, {"type": 1.0, "type odds": odds, "type own": odds}


def signs_of_accusation(finding: Finding, doubt: float | None) -> Signs:
    """What bears on whether a correction that breaks this rule is wrong."""
    signs = {"wrong": 1.0, f"wrong {finding.case.lesson}": 1.0}
    return signs if doubt is None else signs | {"wrong heard": 1.0, "wrong odds": _logit(doubt)}


def signs_of_hearing(chance: float, doubt: float) -> Signs:
    """What bears on a reason that rests on a network, which gives its lesson this chance."""
    return {"resort": 1.0, "resort odds": _logit(chance), "resort doubt": _logit(doubt)}


def signs_of_parts(least: float) -> Signs:
    """What bears on reasons given for an edit's parts, of which the weakest is this likely."""
    return {"parts": 1.0, "parts odds": _logit(least)}


def is_settled(findings: Sequence[Finding], lessons: Mapping[str, Lesson]) -> bool:
    """Whether a firm rule gives the reason and the type, so that no ranking can change them."""
    case = findings[0].case if findings else None
    if case is None or case.loose or not (case.rule and case.lesson):
        return False
    return bool(case.type) or len(lessons[case.lesson].types) == 1


@frozen
class Judge:
    """A logistic model over those signs, fitted on rows that the ranking model had not seen."""

    weights: Mapping[str, float]
    threshold: float
    """The least probability at which a loose rule is stated."""
    least_doubt: float | None = None
    """How sure a network must be before a rule that does not accuse by itself may do so."""

    def probability(self, signs: Signs) -> float:
        """The calibrated probability that these signs give."""
        score = sum([self.weights.get(name, 0.0) * value for name, value in signs.items()])
        return 1 / (1 + math.exp(-score))

    def decide(
        self, findings: Sequence[Finding], ranking: Ranking | None, lessons: Mapping[str, Lesson]
    ) -> Decision:
        """The first firm finding, unless a loose one before it is likely enough."""
        for _, equals in groupby(findings, lambda finding: finding.case.rank[:-1]):
            rated = [(finding, signs_of(finding, findings, ranking)) for finding in equals]
            finding, signs = max(rated, key=lambda pair: self.probability(pair[1]))
            case = finding.case
            if case.loose and self.probability(signs) < self.threshold:
                continue
            if case.lesson:
                name = case.type or _type(lessons[case.lesson].types, ranking)
            else:
                name, signs = likeliest_type(ranking)
            return Decision(finding, name, self.probability(signs), signs)
        name, signs = likeliest_type(ranking)
        return Decision(None, name, self.probability(signs), signs)


def _type(allowed: Sequence[str], ranking: Ranking | None) -> str:
    usual, *others = allowed
    if ranking is None or not others:
        return usual
    return max(allowed, key=lambda name: ranking.types.get(name, 0) + _USUAL_TYPE * (name == usual))


def _logit(probability: float) -> float:
    bounded = min(max(probability, _FLOOR), 1 - _FLOOR)
    return math.log(bounded / (1 - bounded))
