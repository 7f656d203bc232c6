"""Which rules a class or a pupil should practise, and with which sentences."""

from collections import Counter, defaultdict
from collections.abc import Iterable, Iterator, Sequence
from functools import cache
from itertools import chain, islice
from typing import NamedTuple

from attrs import define, field

from explaingec.explainer import Explainer
from explaingec.formats.columns import key
from explaingec.formats.passages import passages
from explaingec.formats.practice.names import Names
from explaingec.formats.practice.questions import (
    Question,
    confirmed,
    from_book,
    is_needed,
    question_in,
)
from explaingec.formats.roles import cell_of, natural_order, title_in
from explaingec.formats.rows import Explained

_OWN = 4
_IN_ALL = 6
_KEPT = 24


class Exercise(NamedTuple):
    """The questions on one rule."""

    rule: str
    own: Sequence[Question]
    fresh: Sequence[Question]
    """From the rule book."""


class Sheet(NamedTuple):
    """The exercises of one pupil or, with no name, of the class."""

    pupil: str
    exercises: Sequence[Exercise]


@define
class _Errors:
    pupil: str = ""
    counts: Counter[str] = field(factory=Counter)
    questions: dict[str, list[Question]] = field(factory=lambda: defaultdict(list))


def sheets_of(
    explained: Iterable[Explained], explainer: Explainer, by: str | None, rules: int
) -> list[Sheet]:
    """The class's sheet, or one for each value of the column `by`; none if there is no question."""
    names = Names(explainer.lang)
    whole, pupils = _gathered(explained, by, names)

    @cache
    def fresh(rule: str) -> list[Question]:
        return list(from_book(explainer, explainer.rules[rule])) if rule in explainer.rules else []

    def exercises(errors: _Errors, with_own: bool = True) -> Iterator[Exercise]:
        # One sentence under two rules would give each question away in the other.
        used: set[str] = set()

        def unused(questions: Iterable[Question | None]) -> Iterator[Question]:
            for question in filter(None, questions):
                if (answer := key(question.answer)) not in used:
                    used.add(answer)
                    yield question

        for rule, _ in errors.counts.most_common():
            kept = _varied(errors.questions[rule]) if with_own else []
            nameless = (q for q in kept if not names.are_in(q.text) and not names.are_in(q.answer))
            own = list(islice(unused(confirmed(explainer, q) for q in nameless), _OWN))
            new = list(islice(unused(fresh(rule)), _IN_ALL - len(own)))
            if own or new:
                yield Exercise(rule, own, new)

    sheets = [
        # A pupil with nothing to practise gets the class's rules.
        Sheet(
            errors.pupil,
            list(islice(exercises(errors), rules)) or list(islice(exercises(whole, False), rules)),
        )
        for errors in pupils or [whole]
    ]
    return [sheet for sheet in sheets if sheet.exercises]


def _gathered(
    explained: Iterable[Explained], by: str | None, names: Names
) -> tuple[_Errors, list[_Errors]]:
    whole, pupils = _Errors(), dict[str, _Errors]()
    for row, result in explained:
        column = title_in(row, by, "--by") if by else None
        names.learn(row, column)
        pupil = cell_of(row, column)
        errors = pupils.setdefault(key(pupil), _Errors(pupil)) if by else whole
        for passage in passages(result):
            for index in passage.edits:
                if (rule := result[index].rule) and is_needed(result[index]):
                    whole.counts[rule] += 1
                    errors.counts[rule] += errors is not whole
                    kept = errors.questions[rule]
                    if len(kept) < _KEPT and (question := question_in(result, passage, index)):
                        kept.append(question)
    return whole, sorted(pupils.values(), key=lambda errors: natural_order(errors.pupil))


def _varied(questions: Iterable[Question]) -> Iterator[Question]:
    """Each different correction once, before any of them again."""
    firsts: dict[str, Question] = {}
    again = [q for q in questions if firsts.setdefault(key(q.choice.right), q) is not q]
    return chain(firsts.values(), again)
