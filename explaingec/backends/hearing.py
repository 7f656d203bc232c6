"""Last resorts: reasons that no condition proves, which are given only if a network agrees."""

from __future__ import annotations

from collections.abc import Callable

from explaingec.backends.judge import Judge, Ranking, signs_of_hearing
from explaingec.rules.book import Book
from explaingec.rules.en.change import Change
from explaingec.rules.en.teaching import Choice
from explaingec.rules.entries import Finding

LEAST_CHANCE = 0.5
"""Of the lesson, among all that the network knows."""
MOST_DOUBT = {"needed": 0.1, "meaning": 0.9, "style": 1.0}
"""That the learner's words are the right side, for a rule of each verdict."""

Hear = Callable[[Change], Ranking | None]


def heard(book: Book, hear: Hear, judge: Judge, change: Change, choice: Choice) -> Choice:
    """The choice or, if it has no rule, the last resort that the network bears out."""
    if choice.rule or choice.parts or choice.is_contested:
        return choice
    findings = book.network_findings(change)
    ranking = hear(change) if findings else None
    return (ranking and _reason(book, judge, findings, ranking)) or choice


def _reason(book: Book, judge: Judge, findings: list[Finding], ranking: Ranking) -> Choice | None:
    if (doubt := ranking.doubt) is None:
        return None

    def chance(finding: Finding) -> float:
        is_allowed = doubt <= MOST_DOUBT.get(finding.case.verdict or "", 0)
        return is_allowed * ranking.lessons.get(finding.case.lesson or "", 0)

    best = max(findings, key=chance)
    if chance(best) < LEAST_CHANCE:
        return None
    signs = signs_of_hearing(chance(best), doubt)
    allowed = book.lessons[best.case.lesson or ""].types
    name = best.case.type or max(allowed, key=lambda name: ranking.types.get(name, 0))
    return Choice(best, name, judge.probability(signs), best.spans, signs)
