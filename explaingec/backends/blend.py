"""A network beside the logistic classifier, asked only where its answer can change the result."""

from collections.abc import Callable, Mapping, Sequence
from typing import NamedTuple

from explaingec.backends.choosing import Case, Model
from explaingec.backends.imitation import Chances
from explaingec.backends.judge import Judge, Ranking
from explaingec.rules.en.change import Change

NETWORK_SHARE = 0.5
# Where no rule is at stake and the classifier is this sure of the type, the network adds nothing.
SURE_OF_TYPE = 0.5


class Prediction(NamedTuple):
    """What a network says of one change. Each has only the parts that it was trained for."""

    types: Mapping[str, float]
    lessons: Mapping[str, float] | None = None
    doubt: float | None = None
    """The chance that the learner's words are the right side of the edit."""
    chances: Chances | None = None
    """In the convention of EXPECT."""


Predict = Callable[[Change], Prediction]


class Blend:
    """The model of a neural backend: the average of two that make different mistakes."""

    def __init__(self, predict: Predict, logistic: Model, judge: Judge) -> None:
        self.judge = judge
        self._predict = predict
        self._logistic = logistic

    def rank(self, cases: Sequence[Case]) -> list[Ranking]:
        """The chances of each case's lessons and types."""
        return list(map(self._ranking, cases, self._logistic.rank(cases)))

    def hear(self, change: Change) -> Ranking:
        """What the network alone says of a change."""
        types, lessons, doubt, _ = change.seen_as(self._predict)
        return Ranking(lessons or {}, types, doubt)

    def _ranking(self, case: Case, logistic: Ranking) -> Ranking:
        is_at_stake = any(finding.case.rule and finding.case.loose for finding in case.findings)
        if not is_at_stake and (case.findings or max(logistic.types.values()) >= SURE_OF_TYPE):
            return logistic
        lessons, types, doubt = self.hear(case.change)
        return Ranking(
            _averaged(logistic.lessons, lessons), _averaged(logistic.types, types), doubt
        )


def _averaged(logistic: Mapping[str, float], own: Mapping[str, float]) -> dict[str, float]:
    return {name: p + NETWORK_SHARE * (own.get(name, p) - p) for name, p in logistic.items()}
