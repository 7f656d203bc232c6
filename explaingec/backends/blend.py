"""A neural model averaged with the logistic one, which makes different mistakes."""

from collections.abc import Callable, Mapping, Sequence
from typing import Any, NamedTuple

import numpy as np
from attrs import evolve, field, frozen, validators

from explaingec.backends.english import Case, Imitation
from explaingec.backends.heuristic.model import LogisticModel, imitation
from explaingec.backends.judge import Ranking
from explaingec.rules.en.change import Change
from explaingec.rules.en.types import TYPES

LESSON_SHARE = 0.5
"""The network's share in the ranking of lessons and their types."""
# Where the logistic model is this sure of a lesson, running the network gains nothing.
SURE = 0.8
LEAST_FOR_LESSON = 0.5
"""A lesson is stated only if it is more likely right than wrong."""

_SHARE: Any = [validators.instance_of((int, float)), validators.ge(0), validators.le(1)]

Chances = tuple[np.ndarray, Sequence[int], np.ndarray]
"""The chance of each type; some words; and the chance that each is evidence, given each type."""


class Prediction(NamedTuple):
    """What a neural model says of one change. Columns follow TYPES."""

    chances: Chances
    """In the convention of EXPECT."""
    types: np.ndarray
    lessons: Mapping[str, float] | None = None


@frozen
class Decision:
    """How a model's probabilities become an answer."""

    threshold: float = field(default=0.5, validator=_SHARE)
    """The least probability of a type and a word together at which the word is evidence."""
    logistic_share: float = field(default=0, validator=_SHARE)
    """In the `expect` convention. The paper's methods have none."""
    leniency: float = field(default=0, validator=_SHARE)
    """How far the threshold falls for an edit that it would leave without evidence."""

    def imitation(self, chances: Chances) -> Imitation:
        """The likeliest type, with its evidence."""
        strict = imitation(*chances, self.threshold)
        return strict if strict.evidence else imitation(*chances, self.threshold - self.leniency)


class Blend:
    """The model of a neural backend."""

    def __init__(
        self, predict: Callable[[Change], Prediction], logistic: LogisticModel, decision: Decision
    ) -> None:
        self.judge = evolve(logistic.judge, threshold=LEAST_FOR_LESSON)
        self._predict = predict
        self._logistic = logistic
        self._decision = decision

    def rank(self, cases: Sequence[Case]) -> list[Ranking]:
        """The chances of each case's lessons and types."""
        return list(map(self._ranking, cases, self._logistic.rank(cases)))

    def _ranking(self, case: Case, logistic: Ranking) -> Ranking:
        if max(logistic.lessons.values()) >= SURE:
            return logistic
        _, types, lessons = case.change.seen_as(self._predict)
        own = Ranking(lessons or logistic.lessons, dict(zip(TYPES, types.tolist(), strict=True)))
        return Ranking(*map(_averaged, logistic, own))

    def chances(self, cases: Sequence[Case]) -> list[Chances]:
        """The chances of types and evidence, as the annotators would label."""
        own = [case.change.seen_as(self._predict).chances for case in cases]
        if not (share := self._decision.logistic_share):
            return own
        return [
            mixed(*both, share) for both in zip(own, self._logistic.chances(cases), strict=True)
        ]

    def imitate(self, cases: Sequence[Case]) -> list[Imitation]:
        """The type and evidence that the annotators would most likely give."""
        return list(map(self._decision.imitation, self.chances(cases)))


def _averaged(logistic: Mapping[str, float], own: Mapping[str, float]) -> dict[str, float]:
    return {name: p + LESSON_SHARE * (own.get(name, p) - p) for name, p in logistic.items()}


def mixed(first: Chances, second: Chances, share: float) -> Chances:
    """The average, with this share for the second. A word that one did not see is the other's."""
    words = [dict(zip(indices, rows, strict=True)) for _, indices, rows in (first, second)]
    both = words[0] | words[1]
    for index in words[0].keys() & words[1].keys():
        both[index] = (1 - share) * words[0][index] + share * words[1][index]
    types = (1 - share) * first[0] + share * second[0]
    return types, list(both), np.array(list(both.values())).reshape(-1, len(TYPES))
