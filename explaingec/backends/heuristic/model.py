"""The logistic models at run time: rows of small integers, summed."""

import io
import json
from collections.abc import Callable, Iterable, Sequence
from itertools import repeat

import numpy as np

from explaingec.backends.english import Case, Imitation
from explaingec.backends.heuristic.features import change_features
from explaingec.backends.heuristic.upgrade import upgraded
from explaingec.backends.heuristic.word_features import word_features
from explaingec.backends.judge import Judge, Ranking
from explaingec.models.caching import loaded_once
from explaingec.rules.en.types import OTHERS, TYPES


class Weights:
    """An int8 row for each feature. Integer sums are exact, so batching cannot change a result."""

    def __init__(self, content: bytes) -> None:
        with np.load(io.BytesIO(content)) as arrays:
            self._rows = arrays["rows"]
            self._scales = arrays["scales"]
            names = arrays["features"].tobytes().decode("utf-8").split("\n")
        # Row 0 is all zeros, for features that training never saw.
        self._index = dict(zip(names, range(1, len(names) + 1), strict=True))

    def scores(self, examples: Iterable[Sequence[str]]) -> np.ndarray:
        """The sum of the rows of each example's features."""
        rows: list[int] = []
        starts = []
        for features in examples:
            starts.append(len(rows))
            rows += map(self._index.get, features, repeat(0))
        if not starts:
            return np.zeros((0, len(self._scales)))
        sums = np.add.reduceat(self._rows[rows], starts, dtype=np.int16)
        scores: np.ndarray = sums * self._scales
        return scores


class LogisticModel:
    """Lesson and type classifiers, and a ranker of evidence words for the EXPECT convention."""

    def __init__(self, read: Callable[[str], bytes]) -> None:
        self._read = read
        settings = upgraded(json.loads(read("settings.json")))
        self.lessons: Sequence[str] = settings["lessons"]
        self.judge = Judge(**settings["judge"])
        self._threshold: float = settings["evidence_threshold"]

    @loaded_once
    def _changes(self) -> Weights:
        return Weights(self._read("changes.npz"))

    @loaded_once
    def _words(self) -> Weights:
        return Weights(self._read("words.npz"))

    def rank(self, cases: Sequence[Case]) -> list[Ranking]:
        """The chances of each case's lessons and types."""
        lessons, types = (softmax(scores).tolist() for scores in self._scores(cases)[:2])
        return [
            Ranking(
                dict(zip(self.lessons, own, strict=True)), dict(zip(TYPES, of_types, strict=True))
            )
            for own, of_types in zip(lessons, types, strict=True)
        ]

    def chances(self, cases: Sequence[Case]) -> list[tuple[np.ndarray, list[int], np.ndarray]]:
        """As the annotators would label: the chance of each type, and of some words given each."""
        results = []
        for case, types in zip(cases, softmax(self._scores(cases)[2]), strict=True):
            words = dict(word_features(case))
            results.append(
                (types, list(words), 1 / (1 + np.exp(-self._words.scores(words.values()))))
            )
        return results

    def imitate(self, cases: Sequence[Case]) -> list[Imitation]:
        """The type and evidence that the annotators would most likely give."""
        return [imitation(*chances, self._threshold) for chances in self.chances(cases)]

    def _scores(self, cases: Sequence[Case]) -> list[np.ndarray]:
        scores = self._changes.scores(map(change_features, cases))
        middle = len(self.lessons) + len(TYPES)
        return [
            scores[:, : len(self.lessons)],
            scores[:, len(self.lessons) : middle],
            scores[:, middle:],
        ]


def imitation(
    types: np.ndarray, indices: Sequence[int], words: np.ndarray, threshold: float
) -> Imitation:
    """The likeliest type, with the words that are likely enough to be evidence of that type."""
    best = int(types.argmax())
    kept = types[best] * words[:, best] >= threshold
    evidence = [index for index, keep in zip(indices, kept, strict=True) if keep]
    return Imitation(TYPES[best], float(types[best]), evidence if TYPES[best] != OTHERS else [])


def softmax(scores: np.ndarray) -> np.ndarray:
    """Each row as probabilities."""
    powers = np.exp(scores - scores.max(1, keepdims=True))
    probabilities: np.ndarray = powers / powers.sum(1, keepdims=True)
    return probabilities
