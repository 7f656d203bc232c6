"""Logistic models of the annotators of EXPECT: the type that they give, and the words they mark."""

from collections.abc import Sequence

import numpy as np

from explaingec.backends.choosing import Case
from explaingec.backends.heuristic.features import change_features
from explaingec.backends.heuristic.upgrade import opened
from explaingec.backends.heuristic.weights import Weights, softmax
from explaingec.backends.heuristic.word_features import word_features
from explaingec.backends.imitation import Chances, Decision, Imitating, spread
from explaingec.models.folder import ModelFolder


class LogisticChances:
    """The last columns of `changes.npz` are the annotators' types, as are all of `words.npz`."""

    def __init__(self, folder: ModelFolder) -> None:
        settings, self._holding = opened(folder)
        self.decision = Decision(**settings["decision"])
        self._types: Sequence[str] = settings["types"]
        self._changes = Weights(folder.read("changes.npz"))
        self._words = Weights(folder.read("words.npz"))

    def __call__(self, case: Case) -> Chances:
        """The chance of each type, and of some words given each."""
        holding = self._holding(case)
        scores = self._changes.scores([change_features(case.change, holding)])
        (types,) = softmax(scores[:, -len(self._types) :])
        words = dict(word_features(case.change, holding))
        marked = 1 / (1 + np.exp(-self._words.scores(words.values())))
        return Chances(spread(types, self._types), list(words), spread(marked, self._types))


def logistic_imitator(folder: ModelFolder) -> Imitating:
    """The imitator of the `heuristic` backend."""
    chances = LogisticChances(folder)
    return Imitating(chances, chances.decision)
