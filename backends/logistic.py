"""Fit logistic models with scikit-learn, and pack them as arrays."""

import io
from collections import Counter
from collections.abc import Sequence

import numpy as np
from scipy import sparse
from sklearn.linear_model import LogisticRegression


def matrix_of(examples: list[list[str]], least: int) -> tuple[list[str], sparse.csr_matrix]:
    counts = Counter(feature for features in examples for feature in features)
    names = sorted(name for name, count in counts.items() if count >= least)
    column = {name: i for i, name in enumerate(names)}
    kept = [[column[f] for f in features if f in column] for features in examples]
    starts = np.cumsum([0, *map(len, kept)])
    values = np.ones(starts[-1], np.float32)
    matrix = sparse.csr_matrix((values, np.concatenate(kept), starts), (len(kept), len(names)))
    matrix.sum_duplicates()
    return names, matrix


def classifier(
    seen: sparse.csr_matrix,
    answers: list[str],
    classes: Sequence[str],
    strength: float,
    weights: np.ndarray | None = None,
) -> np.ndarray:
    """A column of weights for each class; all zeros for one that no row has."""
    columns = np.zeros((seen.shape[1], len(classes)))
    if len(set(answers)) > 2:
        fitted = LogisticRegression(C=strength, fit_intercept=False, tol=3e-4, max_iter=300)
        fitted.fit(seen, answers, weights)
        columns[:, [classes.index(name) for name in fitted.classes_]] = fitted.coef_.T
    return columns


def packed(names: list[str], weights: np.ndarray) -> bytes:
    scales = np.maximum(np.abs(weights).max(0), 1e-6) / 127
    rows = np.round(weights / scales).astype(np.int8)
    kept = np.flatnonzero(np.abs(rows).max(1) > 0)
    text = "\n".join(names[i] for i in kept).encode("utf-8")
    file = io.BytesIO()
    # Not compressed, which would slow each start; the wheel and git compress it anyway.
    np.savez(
        file,
        rows=np.vstack([np.zeros_like(rows[:1]), rows[kept]]),
        scales=scales,
        features=np.frombuffer(text, np.uint8),
    )
    return file.getvalue()
