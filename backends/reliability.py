"""Whether confidences can be taken as probabilities."""

from collections.abc import Sequence

import numpy as np

BINS = 10


def calibration_error(confidences: Sequence[float], right: Sequence[bool]) -> float:
    """The expected calibration error over bins of equal width."""
    bins = np.minimum((np.array(confidences) * BINS).astype(int), BINS - 1)
    gaps = np.bincount(bins, np.array(confidences) - np.array(right))
    return float(np.abs(gaps).sum() / len(bins))
