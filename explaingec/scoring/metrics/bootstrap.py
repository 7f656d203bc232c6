"""The paired bootstrap (Koehn 2004) over sentences."""

from collections.abc import Mapping, Sequence
from typing import TYPE_CHECKING, NamedTuple

from explaingec.scoring.metrics.counts import Counts

if TYPE_CHECKING:
    import numpy as np
    from numpy.typing import NDArray

LEVEL = 0.95

Interval = tuple[float, float]
Tally = Mapping[int, Counts]
"""A system's counts by the number of the sentence; one that is left out has none."""


class Uncertainty(NamedTuple):
    """The 95% percentile intervals of two F scores and of B's less A's, with a two-sided p."""

    a: Interval
    b: Interval
    difference: Interval
    p: float


def paired_bootstrap(
    pairs: Sequence[tuple[Tally, Tally]], sentences: int, beta: float, samples: int, seed: int
) -> list[Uncertainty]:
    """For each pair of tallies, how far F moves when the sentences are drawn again."""
    import numpy as np

    entries = [
        (sentence, 6 * row + 3 * system + kind, count)
        for row, pair in enumerate(pairs)
        for system, tally in enumerate(pair)
        for sentence, counts in tally.items()
        for kind, count in enumerate(counts)
        if count
    ]
    sentence, cell, count = np.array(entries, dtype=np.intp).reshape(-1, 3).T.copy()
    # Unlike numpy's newer generators, this one promises the same draws in every release.
    random = np.random.RandomState(seed)
    totals = np.empty((samples, 6 * len(pairs)), dtype=np.int64)
    for total in totals:
        drawn = np.bincount(random.randint(sentences, size=sentences), minlength=sentences)
        total[:] = np.bincount(cell, drawn[sentence] * count, len(total))
    scores = np.array([Counts(*counts).f(beta) for counts in totals.reshape(-1, 3).tolist()])
    by_row = scores.reshape(samples, len(pairs), 2).transpose(1, 2, 0)
    return [
        Uncertainty(_interval(a), _interval(b), _interval(b - a), _p(b - a, *pair))
        for (a, b), pair in zip(by_row, pairs, strict=True)
    ]


def _interval(values: "NDArray[np.float64]") -> Interval:
    import numpy as np

    low, high = np.quantile(values, [(1 - LEVEL) / 2, (1 + LEVEL) / 2])
    return float(low), float(high)


def _p(differences: "NDArray[np.float64]", a: Tally, b: Tally) -> float:
    rarer = min(int((differences <= 0).sum()), int((differences >= 0).sum()))
    # Resampling a handful of sentences is overconfident. If the systems differ on k of them,
    # chance alone puts all k on one side once in 2 ** (k - 1) times.
    differing = sum(a.get(n, Counts()) != b.get(n, Counts()) for n in {*a, *b})
    return min(1.0, max(2 * (rarer + 1) / (len(differences) + 1), 0.5 ** (differing - 1)))
