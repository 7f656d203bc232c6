"""Fit the classifier of the annotators' types, and the ranker of the words that they mark."""

from collections.abc import Sequence
from typing import NamedTuple

import numpy as np
from scipy import sparse
from sklearn.linear_model import LogisticRegression

from backends.logistic import classifier, matrix_of, packed
from explaingec.backends.choosing import Case, cases_of
from explaingec.backends.heuristic.features import change_features, holding
from explaingec.backends.heuristic.word_features import word_features
from explaingec.formats.expect import Record
from explaingec.rules.en.change import changes_of
from explaingec.rules.en.lessons import BOOK, TYPES
from explaingec.syntax import Parser

LEAST_CHANGE_COUNT = 3
LEAST_WORD_COUNT = 6
TYPE_C = 0.15
WORD_C = 0.02
# The annotators' rows get a second copy of each feature, in which their habits are learned.
HABIT_SCALE = 1.0
ANNOTATED_WEIGHT = 2.0


class Row(NamedTuple):
    """A labelled edit that reaches the models, with its features."""

    record: Record
    annotated: bool
    case: Case
    features: list[str]
    words: dict[int, list[str]]

    def tokens(self, indices: Sequence[int]) -> frozenset[int]:
        """The record's tokens for these words of the case's sentence."""
        return self.record.tokens_of(self.case.change.evidence(indices))


def rows_of(records: Sequence[Record], parser: Parser, *, annotated: bool) -> list[Row]:
    """The rows of the records that change words, and are not settled on the surface."""
    cases = cases_of(BOOK, [changes_of(record.pair, parser)[0] for record in records])
    rows = []
    for record, first in zip(records, cases, strict=True):
        if first.changes_words:
            case = first.complete(BOOK)
            seen = case.change, holding(case)
            rows.append(
                Row(record, annotated, case, change_features(*seen), dict(word_features(*seen)))
            )
    return rows


def fit_changes(rows: Sequence[Row]) -> bytes:
    """A column for each type, as the annotators give it."""
    names, seen = matrix_of([row.features for row in rows], LEAST_CHANGE_COUNT)
    annotated = np.array([row.annotated for row in rows])
    types = [row.record.label.type for row in rows]
    both = classifier(_with_habits(seen, annotated), types, TYPES, TYPE_C, _weights(annotated))
    shared, habits = np.split(both, 2)
    return packed(names, shared + HABIT_SCALE * habits)


def fit_words(rows: Sequence[Row]) -> bytes:
    """A column for each type: whether a word is evidence, given that the edit has that type."""
    examples = [
        (row, index) for row in rows if row.record.label.type != "Others" for index in row.words
    ]
    names, seen = matrix_of([row.words[index] for row, index in examples], LEAST_WORD_COUNT)
    answers = [
        not row.tokens([index]).isdisjoint(row.record.label.evidence) for row, index in examples
    ]
    annotated = np.array([row.annotated for row, _ in examples])
    # Each feature counts once for all types, and once more for the row's own type.
    blocks = np.array([1 + TYPES.index(row.record.label.type) for row, _ in examples])
    moved = seen.indices + len(names) * np.repeat(blocks, np.diff(seen.indptr))
    shape = (len(examples), len(names) * (1 + len(TYPES)))
    crossed = sum(
        sparse.csr_matrix((seen.data, at, seen.indptr), shape) for at in (seen.indices, moved)
    )
    full = _with_habits(crossed, annotated)
    used = np.unique(full.indices)
    fitted = LogisticRegression(
        C=WORD_C, solver="liblinear", dual=True, fit_intercept=False, tol=0.1, random_state=0
    )
    fitted.fit(full[:, used], answers, _weights(annotated))
    weights = np.zeros(full.shape[1])
    weights[used] = fitted.coef_[0]
    shared, habits = weights.reshape(2, 1 + len(TYPES), len(names))
    total = shared + HABIT_SCALE * habits
    return packed(names, (total[0] + total[1:]).T)


def _with_habits(seen: sparse.csr_matrix, annotated: np.ndarray) -> sparse.csr_matrix:
    habits = sparse.diags((annotated * HABIT_SCALE).astype(np.float32)) @ seen
    return sparse.hstack([seen, habits], format="csr")


def _weights(annotated: np.ndarray) -> np.ndarray:
    return np.where(annotated, ANNOTATED_WEIGHT, 1.0)
