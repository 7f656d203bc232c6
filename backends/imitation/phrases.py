"""Fit the scorer of whole phrases, on the chances of word models that had not seen the rows."""

from collections.abc import Sequence
from itertools import product

import numpy as np
from scipy.optimize import minimize
from sklearn.feature_extraction import DictVectorizer

from backends.imitation.fitting import Row
from explaingec.backends.imitation import Chances
from explaingec.backends.phrases import options, together
from explaingec.rules.en.types import OTHERS, TYPES

PENALTY = 3.0


def fit_phrases(unseen: Sequence[tuple[Row, Chances]]) -> dict[str, float]:
    """A softmax over each row's pairs of sides. The right pair is the one nearest to the labels."""
    signs, pairs, starts, right = [], [], [], []
    for row, chances in unseen:
        if (label := row.record.label).type == OTHERS:
            continue
        kind, numbered = TYPES.index(label.type), []
        marked = {word for word in chances.words if row.tokens([word]) & label.evidence}
        for sides in options(row.case, chances, kind):
            numbered.append(list(enumerate(sides, len(signs))))
            signs += [side.signs for side in sides]
        starts.append(len(pairs))
        misses = []
        for (first, one), (second, other) in product(*numbered):
            pairs.append((first, second, len(signs)))
            signs.append(together(one, other, kind))
            misses.append(len(marked ^ (one.words | other.words)))
        right.append(starts[-1] + int(np.argmin(misses)))
    vectoriser = DictVectorizer()
    seen, parts = vectoriser.fit_transform(signs), np.array(pairs)
    sizes = np.diff([*starts, len(pairs)])

    def loss(weights: np.ndarray) -> tuple[float, np.ndarray]:
        scores = (seen @ weights)[parts].sum(1)
        scores -= np.repeat(np.maximum.reduceat(scores, starts), sizes)
        scores -= np.repeat(np.log(np.add.reduceat(np.exp(scores), starts)), sizes)
        errors = np.exp(scores)
        errors[right] -= 1
        slope = seen.T @ np.bincount(parts.ravel(), errors.repeat(3), len(signs))
        return PENALTY / 2 * weights @ weights - scores[right].sum(), slope + PENALTY * weights

    start = np.zeros(seen.shape[1])
    fitted = minimize(loss, start, jac=True, method="L-BFGS-B", options={"maxiter": 120})
    found = zip(vectoriser.feature_names_, fitted.x.round(3).tolist(), strict=True)
    return {name: weight for name, weight in found if weight}
