"""Fit the heuristic backend's logistic models with scikit-learn, and pack them as arrays."""

import io
from collections import Counter
from collections.abc import Sequence
from typing import NamedTuple

import numpy as np
from scipy import sparse
from sklearn.linear_model import LogisticRegression

from explaingec.backends.english import Case, cases_of, settle_all
from explaingec.backends.heuristic.features import change_features
from explaingec.backends.heuristic.word_features import word_features
from explaingec.formats.expect import Record
from explaingec.rules.en.change import changes_of
from explaingec.rules.en.lessons import LESSONS, TYPES
from explaingec.syntax import Parser

LEAST_CHANGE_COUNT = 3
LEAST_WORD_COUNT = 6
LESSON_C = 0.5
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
    """The rows of the records that rules alone do not settle."""
    changes = {changes_of(record.pair)[0]: record for record in records}
    settled = settle_all(list(changes))
    cases = cases_of([change for change in changes if change not in settled], parser)
    return [
        Row(changes[case.change], annotated, case, change_features(case), dict(word_features(case)))
        for case in cases
    ]


def fit_changes(rows: Sequence[Row], *, lessons: bool = True) -> bytes:
    """The columns of the lessons, the types, and the types as the annotators give them."""
    names, seen = _matrix([row.features for row in rows], LEAST_CHANGE_COUNT)
    taught = [i for i, row in enumerate(rows) if row.record.lesson and lessons]
    of_lessons = _classifier(
        seen[taught], [rows[i].record.lesson for i in taught], LESSONS, LESSON_C
    )
    annotated = np.array([row.annotated for row in rows])
    types = [row.record.label.type for row in rows]
    both = _classifier(_with_habits(seen, annotated), types, TYPES, TYPE_C, _weights(annotated))
    shared, habits = np.split(both, 2)
    return _packed(names, np.hstack([of_lessons, shared, shared + HABIT_SCALE * habits]))


def fit_words(rows: Sequence[Row]) -> bytes:
    """A column for each type: whether a word is evidence, given that the edit has that type."""
    examples = [
        (row, index) for row in rows if row.record.label.type != "Others" for index in row.words
    ]
    names, seen = _matrix([row.words[index] for row, index in examples], LEAST_WORD_COUNT)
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
    return _packed(names, (total[0] + total[1:]).T)


def _matrix(examples: list[list[str]], least: int) -> tuple[list[str], sparse.csr_matrix]:
    counts = Counter(feature for features in examples for feature in features)
    names = sorted(name for name, count in counts.items() if count >= least)
    column = {name: i for i, name in enumerate(names)}
    kept = [[column[f] for f in features if f in column] for features in examples]
    starts = np.cumsum([0, *map(len, kept)])
    values = np.ones(starts[-1], np.float32)
    matrix = sparse.csr_matrix((values, np.concatenate(kept), starts), (len(kept), len(names)))
    matrix.sum_duplicates()
    return names, matrix


def _with_habits(seen: sparse.csr_matrix, annotated: np.ndarray) -> sparse.csr_matrix:
    habits = sparse.diags((annotated * HABIT_SCALE).astype(np.float32)) @ seen
    return sparse.hstack([seen, habits], format="csr")


def _weights(annotated: np.ndarray) -> np.ndarray:
    return np.where(annotated, ANNOTATED_WEIGHT, 1.0)


def _classifier(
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


def _packed(names: list[str], weights: np.ndarray) -> bytes:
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
