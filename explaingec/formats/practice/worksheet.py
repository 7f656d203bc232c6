"""Worksheets to print, and their keys."""

from collections.abc import Callable, Iterator, Sequence
from typing import TextIO

from explaingec.formats.page.document import closing, opening
from explaingec.formats.page.escaping import escaped, isolated, prose
from explaingec.formats.page.markup import example_html, way_of
from explaingec.formats.page.wording import heading, say
from explaingec.formats.practice.questions import Question
from explaingec.formats.practice.sheets import Sheet
from explaingec.formats.titles import Titles


def write_worksheets(
    sheets: Sequence[Sheet], out: TextIO, key: TextIO | None, title: str, titles: Titles
) -> None:
    """Each sheet on a new page. The keys follow on pages of their own, or go to `key`."""
    start = opening(title or heading(titles, "practice"), titles, ["worksheet.css"])
    out.write(start)
    out.writelines(part for sheet in sheets for part in _worksheet(sheet, title, titles))
    if key:
        out.write(closing())
        out = key
        out.write(start)
    out.writelines(part for sheet in sheets for part in _key(sheet, title, titles))
    out.write(closing())


def _worksheet(sheet: Sheet, title: str, titles: Titles) -> Iterator[str]:
    def asked(question: Question) -> str:
        way = way_of(question.text, titles)
        return f'<p class="text example" dir="{way}">{escaped(question.text)}</p>'

    name = isolated(title) if title else say(titles, "practice")
    yield (
        f'<section class="sheet"><header><h1>{name}'
        f'</h1><p>{say(titles, "name")}: <b class="name">{isolated(sheet.pupil)}</b></p></header>'
        f"<p>{say(titles, 'instruction')}</p>"
    )
    yield from _exercises(sheet, titles, asked)
    yield "</section>"


def _key(sheet: Sheet, title: str, titles: Titles) -> Iterator[str]:
    name = " · ".join([say(titles, "key"), *map(isolated, filter(None, [title, sheet.pupil]))])
    yield f'<section class="key"><h1>{name}</h1>'
    yield f'<p class="quiet">{say(titles, "key_note")} {say(titles, "footer")}</p>'
    yield from _exercises(sheet, titles, lambda question: example_html(*question, titles))
    yield "</section>"


def _exercises(sheet: Sheet, titles: Titles, shown: Callable[[Question], str]) -> Iterator[str]:
    number = 1
    for rule, own, fresh in sheet.exercises:
        yield f'<div class="exercise">{prose(titles.title(rule), "ltr", "h2", "rule")}'
        if statement := titles.statement(rule):
            yield prose(statement, "ltr", kind="statement")
        for label, questions in (("own_sentences", own), ("fresh_sentences", fresh)):
            if questions:
                items = "".join(f"<li>{shown(question)}</li>" for question in questions)
                yield f'<h3>{say(titles, label)}</h3><ol class="{label}" start="{number}" '
                yield f'dir="{way_of(questions[0].text, titles)}">{items}</ol>'
                number += len(questions)
        yield "</div>"
