"""Logistic models at run time: rows of small integers, summed."""

import io
from collections.abc import Iterable, Sequence
from itertools import repeat

import numpy as np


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
        rows = (list(map(self._index.get, features, repeat(0))) for features in examples)
        sums = [self._rows.take(own, 0).sum(0, np.int16) for own in rows]
        scores: np.ndarray = np.reshape(sums, (-1, len(self._scales))) * self._scales
        return scores


def softmax(scores: np.ndarray) -> np.ndarray:
    """Each row as probabilities."""
    powers = np.exp(scores - scores.max(1, keepdims=True))
    probabilities: np.ndarray = powers / powers.sum(1, keepdims=True)
    return probabilities
