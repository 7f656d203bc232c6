"""The corpus's edits with the lessons and types that models learn. They never learn a rule."""

from collections.abc import Iterable
from typing import NamedTuple

from backends.corpus.marked import MarkedEssay
from explaingec.backends.choosing import Case, cases_of
from explaingec.rules.en.lessons import ALLOWED_TYPES, BOOK
from explaingec.syntax import Parser

NO_REASON = "rephrase"


class Taught(NamedTuple):
    """An edit and its labels. `lesson` and `type` are None where the mark cannot be trusted."""

    case: Case
    essay: MarkedEssay
    rule: str
    verdict: str
    lesson: str | None
    type: str | None


def taught(essays: Iterable[MarkedEssay], parser: Parser, *, by_script: bool) -> list[Taught]:
    """The script's mistake may be another in its new sentence, so the book must bear it out."""
    marked = [
        (change, essay, *label)
        for essay in essays
        for change, label in zip(essay.changes(parser), essay.labels, strict=True)
    ]
    found = []
    cases = cases_of(BOOK, [change for change, *_ in marked])
    for case, (_, essay, rule, verdict) in zip(cases, marked, strict=True):
        lesson = BOOK.rules[rule].lesson if rule in BOOK.rules else None
        held = [finding.case for finding in case.findings if finding.case.lesson]
        if by_script and not any(own.rule and own.lesson == lesson for own in held):
            lesson = next((own.lesson for own in held if own.rule and not own.loose), None)
        elif not lesson:
            lesson = next((own.lesson for own in held if not own.rule), NO_REASON)
        stated = (own.type for own in held if own.lesson == lesson)
        kind = lesson and (next(stated, None) or ALLOWED_TYPES[lesson][0])
        found.append(Taught(case, essay, rule, verdict, lesson, kind))
    return found
