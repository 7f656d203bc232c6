"""Fit the judge that turns a model's rankings into stated lessons with a calibrated confidence."""

from collections.abc import Mapping, Sequence
from typing import NamedTuple

import numpy as np
from explaingec.rules.en.findings import Finding
from sklearn.feature_extraction import DictVectorizer
from sklearn.linear_model import LogisticRegression

from backends.reliability import calibration_error
from explaingec.backends.judge import Judge, likeliest_type, proposal
from explaingec.formats.expect import Record
from explaingec.rules.en.lessons import ALLOWED_TYPES


class Ranked(NamedTuple):
    """A labelled row, and what a model that was not trained on it said of it."""

    record: Record
    findings: Mapping[str, Finding]
    lessons: Sequence[float]
    types: Sequence[float]


def learner_type(record: Record) -> str:
    """The row's type by the paper's definitions, which the annotators' habits may break."""
    allowed = ALLOWED_TYPES[record.lesson]
    return record.label.type if record.label.type in allowed else allowed[0]


def fit_judge(rows: Sequence[Ranked], threshold: float) -> Judge:
    """Calibrate on every row's best lesson, then on the types of the rows left without one."""
    proposals = [(proposal(row.findings, row.lessons), row.record.lesson) for row in rows]
    judge = Judge(
        _weights([(s, lesson == gold) for (lesson, s), gold in proposals if lesson]), threshold
    )
    unstated = [
        (likeliest_type(row.lessons, row.types), learner_type(row.record))
        for row in rows
        if judge.verdict(row.findings, row.lessons, row.types).lesson is None
    ]
    of_types = _weights([(signs, name == gold) for (name, signs), gold in unstated])
    return Judge({**judge.weights, **of_types}, threshold)


def _weights(examples: list[tuple[dict[str, float], bool]]) -> dict[str, float]:
    # One blank example of each outcome lets a small set, with no mistakes in it, be fitted.
    examples = [*examples, ({"blank": 1.0}, True), ({"blank": 1.0}, False)]
    vectoriser = DictVectorizer(sparse=False)
    signs = vectoriser.fit_transform([signs for signs, _ in examples])
    fitted = LogisticRegression(C=0.5, fit_intercept=False, max_iter=1000)
    fitted.fit(signs, [right for _, right in examples])
    weights = zip(vectoriser.feature_names_, fitted.coef_[0].round(4).tolist(), strict=True)
    return {name: weight for name, weight in weights if weight}


def lesson_figures(answers: Sequence[tuple[Record, str | None, str, float]]) -> str:
    """Agreement, coverage and calibration of (record, lesson, type, confidence) answers."""
    right = [
        lesson == record.lesson if lesson else name == learner_type(record)
        for record, lesson, name, _ in answers
    ]
    stated = [ok for ok, (_, lesson, _, _) in zip(right, answers, strict=True) if lesson]
    error = calibration_error([answer[3] for answer in answers], right)
    return (
        f"{len(answers)} rows: lessons stated on {len(stated) / len(answers):.1%}, "
        f"{np.mean(stated):.1%} of them agree; calibration error {error:.3f}"
    )
