"""The corpus's edits with the lessons and types that models learn. They never learn a rule."""

from collections.abc import Iterable
from typing import NamedTuple

from backends.corpus.marked import MarkedEssay
from explaingec.backends.choosing import Case, cases_of
from explaingec.rules.en.lessons import ALLOWED_TYPES, BOOK
from explaingec.syntax import Parser

NO_REASON = "rephrase"
_BY_NEW_TAG = {
    "NNS": "Number",
    "TO": "Infinitives",
    "VBD": "Verb Tense",
    "VBG": "Gerund",
    "VBN": "Participle",
}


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
        kind = lesson and (next(stated, None) or _type_of(case, lesson))
        found.append(Taught(case, essay, rule, verdict, lesson, kind))
    return found


def _type_of(case: Case, lesson: str) -> str:
    """The corpus marks no types, so each is the one of its lesson that the paper would give."""
    allowed = ALLOWED_TYPES[lesson]
    if not case.changes_words:
        return allowed[0]
    change = case.change
    if allowed[0] == "Transitive Verb" and change.before.upos != "VERB":
        return allowed[1]
    kind = _BY_NEW_TAG.get(change.word(change.start).tag if change.new else "")
    return kind if kind in allowed else allowed[0]
