"""Fit the judge, which says how likely each thing that a backend says is to be right."""

from collections.abc import Sequence
from typing import NamedTuple

from sklearn.feature_extraction import DictVectorizer
from sklearn.linear_model import LogisticRegression

from backends.corpus.taught import Taught
from explaingec.backends.choosing import Case, Model, cases_of, choices_for
from explaingec.backends.judge import Judge, Signs, is_settled, signs_of
from explaingec.rules.en.lessons import BOOK
from explaingec.rules.en.teaching import Choice
from explaingec.rules.entries import Finding

STRENGTH = 0.15
UNSURE = 0.6
WRONG_ONE_IN = 10
"""How many corrections are taken to be wrong. The confidence of an accusation depends on it."""


class Outcome(NamedTuple):
    signs: Signs
    rightness: float
    weight: float = 1.0


Fold = tuple[Model, Sequence[Taught]]
"""Some edits of the essays, and a model that was not trained on them."""


def fit_judge(folds: Sequence[Fold], bars: Judge) -> tuple[Judge, list[Outcome]]:
    """A judge with these bars, and the outcomes of all that it then says.

    Rules are rated first, since what is left to be typed, cut or accused depends on them.
    """
    rated = [outcome for fold in folds for outcome in _of_findings(*fold)]
    judge = Judge(_weights(rated), bars.threshold, bars.least_doubt)
    said = []
    for model, rows in folds:
        model.judge = judge
        said += _of_choices(model, rows)
    later = [outcome for outcome in said if _is_later(outcome.signs)]
    return Judge(judge.weights | _weights(later), bars.threshold, bars.least_doubt), said


def _is_later(signs: Signs) -> bool:
    return not {"type", "untyped", "parts", "resort", "wrong"}.isdisjoint(signs)


def _of_findings(model: Model, rows: Sequence[Taught]) -> list[Outcome]:
    asked = [
        r for r in rows if r.case.changes_words and not is_settled(r.case.findings, BOOK.lessons)
    ]
    ranked = model.rank([row.case for row in asked]) if asked else ()
    rankings = {row.case.change: ranking for row, ranking in zip(asked, ranked, strict=True)}
    return [
        Outcome(
            signs_of(finding, row.case.findings, rankings.get(row.case.change)),
            _agrees(finding, row),
        )
        for row in rows
        for finding in row.case.findings
        if finding.case.lesson
    ]


def _agrees(finding: Finding, row: Taught) -> float:
    """An edit has one mark, though another rule of its lesson, or one for "-", is often true."""
    case = finding.case
    if case.rule == row.rule or not case.rule:
        return float(case.lesson == row.lesson)
    return UNSURE * (case.lesson == row.lesson or row.rule not in BOOK.rules)


def _of_choices(model: Model, rows: Sequence[Taught]) -> list[Outcome]:
    choices = choices_for(BOOK, model, [row.case for row in rows])
    said = [_outcome(choices[row.case.change], row) for row in rows]
    undone = (row.case.change.undone() for row in rows if row.verdict == "needed")
    cases: list[Case] = cases_of(BOOK, [change for change in undone if change])
    weight = len(rows) / (WRONG_ONE_IN - 1) / max(1, len(cases))
    caught = (choice for choice in choices_for(BOOK, model, cases).values() if choice.is_undone)
    return said + [Outcome(choice.signs, True, weight) for choice in caught]


def _outcome(choice: Choice, row: Taught) -> Outcome:
    if choice.is_undone:
        return Outcome(choice.signs, False)
    if choice.finding and choice.finding.case.lesson:
        findings = filter(None, choice.parts or [choice.finding])
        return Outcome(choice.signs, max(_agrees(finding, row) for finding in findings))
    return Outcome(choice.signs, choice.type == row.type)


def _weights(outcomes: Sequence[Outcome]) -> dict[str, float]:
    # One blank outcome lets a small set, with no mistakes in it, be fitted.
    outcomes = [*outcomes, Outcome({"blank": 1.0}, 0.5)]
    vectoriser = DictVectorizer()
    fitted = LogisticRegression(C=STRENGTH, fit_intercept=False, max_iter=1000)
    sides = [
        (signs, side, weight * share)
        for signs, rightness, weight in outcomes
        for side, share in ((True, rightness), (False, 1 - rightness))
        if share
    ]
    signs, right, weights = zip(*sides, strict=True)
    fitted.fit(vectoriser.fit_transform(signs), right, weights)
    found = zip(vectoriser.feature_names_, fitted.coef_[0].round(4).tolist(), strict=True)
    return {name: weight for name, weight in found if weight and name != "blank"}
