"""Moodle's GIFT format: each question is a choice between the right form and the learner's."""

import re
from collections.abc import Iterator, Sequence
from typing import TextIO

from explaingec.formats.page.escaping import escaped
from explaingec.formats.page.markup import way_of
from explaingec.formats.page.wording import heading
from explaingec.formats.practice.questions import Question
from explaingec.formats.practice.sheets import Sheet
from explaingec.formats.titles import Titles
from explaingec.results import printable

_GAP = "_____"
_SYNTAX = re.compile(r"[~=#{}:]")
# GIFT has no sure escape for these: they open a weight, a text's format, an escape or a formula.
_AS_ENTITIES = re.compile(r"[%\[\\$]")
_NOT_IN_NAMES = re.compile(r"[<>\\]")


def write_gift(sheets: Sequence[Sheet], out: TextIO, title: str, titles: Titles) -> None:
    """A category for each sheet, with a question for each of its sentences."""
    for sheet in sheets:
        path = filter(None, [title or heading(titles, "practice"), sheet.pupil])
        out.write(f"$CATEGORY: {'/'.join(_name(part).replace('/', '//') for part in path)}\n\n")
        out.writelines(_questions(sheet, titles))


def _questions(sheet: Sheet, titles: Titles) -> Iterator[str]:
    for rule, own, fresh in sheet.exercises:
        for number, question in enumerate([*own, *fresh], 1):
            name = _guarded(f"{_name(titles.title(rule))} {number}")
            yield f"::{name}::{_question(question, titles, titles.statement(rule))}\n\n"


def _question(question: Question, titles: Titles, statement: str) -> str:
    before, right, wrong, after = question.choice
    way = way_of(question.text, titles)
    asked = _paragraph(heading(titles, "choose"), heading(titles, "direction"))
    asked += _paragraph(before + _GAP + after, way)
    why = (question.explanation.message, statement)
    feedback = "".join(_paragraph(text, heading(titles, "direction")) for text in why if text)
    # In alphabetical order, so that a quiz that does not shuffle them gives nothing away.
    forms = sorted([(right, "="), (wrong, "~")])
    lines = [f"{sign}[html]{_guarded(_html(form))}" for form, sign in forms]
    return "\n".join([f"[html]{_guarded(asked)}{{", *lines, f"####[html]{_guarded(feedback)}", "}"])


def _paragraph(text: str, way: str) -> str:
    return f'<p dir="{way}">{_html(text)}</p>'


def _html(text: str) -> str:
    text = escaped(" ".join(text.split())).replace("&#x27;", "'").replace("&quot;", '"')
    return _AS_ENTITIES.sub(lambda sign: f"&#{ord(sign[0])};", text)


def _guarded(text: str) -> str:
    return _SYNTAX.sub(r"\\\g<0>", text)


def _name(text: str) -> str:
    """Moodle reads no entities in a name, and strips what looks like a tag."""
    return " ".join(_NOT_IN_NAMES.sub(" ", printable(" ".join(text.split()))).split())
