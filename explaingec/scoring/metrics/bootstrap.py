"""The paired bootstrap (Koehn 2004) over sentences."""

from __future__ import annotations

from collections.abc import Iterator, Mapping, Sequence
from typing import TYPE_CHECKING, NamedTuple

from explaingec.errors import ConfigError
from explaingec.scoring.metrics.counts import Counts

if TYPE_CHECKING:
    import numpy as np
    from numpy.typing import NDArray

LEVEL = 0.95
MAX_SAMPLES = 100_000

Interval = tuple[float, float]
Tally = Mapping[int, Counts]
"""A system's counts by the number of the sentence; one that is left out has none."""


class Uncertainty(NamedTuple):
    """The 95% percentile intervals of two scores and of B's less A's, with a two-sided p."""

    a: Interval
    b: Interval
    difference: Interval
    p: float


class Resampling:
    """Draws of the sentences, the same for every system."""

    def __init__(self, samples: int, seed: int) -> None:
        if not (isinstance(samples, int) and 100 <= samples <= MAX_SAMPLES):
            raise ConfigError(f"samples must be from 100 to {MAX_SAMPLES:,}, not {samples!r}.")
        if not (isinstance(seed, int) and 0 <= seed < 2**32):
            raise ConfigError(f"seed must be a whole number from 0 to {2**32 - 1}, not {seed!r}.")
        self._samples, self._seed = samples, seed
        self.signature = f"samples:{samples}|seed:{seed}"

    def draws(self, sentences: int) -> Iterator[NDArray[np.intp]]:
        """For each sample, how often it holds each sentence."""
        import numpy as np

        # Unlike numpy's newer generators, this one promises the same draws in every release.
        random = np.random.RandomState(self._seed)
        for _ in range(self._samples):
            yield np.bincount(random.randint(sentences, size=sentences), minlength=sentences)

    def f_scores(
        self, tallies: Sequence[Tally], sentences: int, beta: float
    ) -> NDArray[np.float64]:
        """For each tally, its F in every sample."""
        import numpy as np

        entries = [
            (sentence, 3 * row + kind, count)
            for row, tally in enumerate(tallies)
            for sentence, counts in tally.items()
            for kind, count in enumerate(counts)
            if count
        ]
        sentence, cell, count = np.array(entries, dtype=np.intp).reshape(-1, 3).T.copy()
        cells = 3 * len(tallies)
        totals = [np.bincount(cell, d[sentence] * count, cells) for d in self.draws(sentences)]
        scores = [Counts(*counts).f(beta) for counts in np.reshape(totals, (-1, 3)).tolist()]
        return np.reshape(scores, (-1, len(tallies))).T


def interval(values: NDArray[np.float64]) -> Interval:
    """The 95% percentile interval."""
    import numpy as np

    low, high = np.quantile(values, [(1 - LEVEL) / 2, (1 + LEVEL) / 2])
    return float(low), float(high)


def uncertainty(a: NDArray[np.float64], b: NDArray[np.float64], differing: int) -> Uncertainty:
    """From two systems' resampled scores, and the number of sentences on which they differ."""
    rarer = min(int((b <= a).sum()), int((b >= a).sum()))
    # Resampling a handful of sentences is overconfident. If the systems differ on k of them,
    # chance alone puts all k on one side once in 2 ** (k - 1) times.
    p = min(1.0, max(2 * (rarer + 1) / (len(a) + 1), 0.5 ** (differing - 1)))
    return Uncertainty(interval(a), interval(b), interval(b - a), p)
