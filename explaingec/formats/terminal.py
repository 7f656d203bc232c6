"""Explanations for a person at a terminal."""

import os
from collections.abc import Iterable
from typing import TextIO

from explaingec.formats.excerpts import Kind, alone, excerpt
from explaingec.formats.output import Screen
from explaingec.formats.rows import Explained, Row
from explaingec.formats.titles import Titles, lessons_of
from explaingec.formats.verdicts import remarks_on, warning_of
from explaingec.results import Result, printable

# The brackets are those of git's word diff, so that nothing rests on colour.
_BRACKETS: dict[Kind, str] = {"plain": "%s", "evidence": "_%s_", "old": "[-%s-]", "new": "{+%s+}"}
_QUOTED = 40
_STYLES = {
    "old": "31",
    "new": "32",
    "evidence": "4;36",
    "heading": "1",
    "label": "33",
    "wrong": "1;7;31",
}


def write_text(explained: Iterable[Explained], out: TextIO, titles: Titles) -> None:
    """Each edit in its corrected context, then its lesson's title and its message."""
    colour = False
    if isinstance(out, Screen) and not os.environ.get("NO_COLOR"):
        out, colour = out.unfiltered, os.environ.get("TERM") != "dumb"
    gap = ""
    for row, result in explained:
        if row.error:
            lines = [_styled(f"Error: {printable(row.error)}", "old", colour)]
        else:
            lines = [_described(result, at, titles, colour) for at in range(len(result))]
            lines = lines or ["No changes."]
            if row.line or row.columns:
                lines.insert(0, _styled(_heading(row), "heading", colour))
        out.write(gap + "\n".join(lines) + "\n")
        gap = "\n"


def _heading(row: Row) -> str:
    columns = [f"{name}: {value}" for name, value in row.columns.items() if value not in ("", None)]
    return printable(" | ".join([f"Line {row.line}"] * bool(row.line) + columns))


def in_context(result: Result, index: int, colour: bool = False) -> str:
    """One edit among the words round it, on one line."""
    source, explanation = alone(result, index)
    return "".join(
        _piece(kind, printable(text), colour) for kind, text in excerpt(source, explanation) if text
    )


def _described(result: Result, index: int, titles: Titles, colour: bool) -> str:
    explanation, context = result[index], in_context(result, index, colour)
    label, lessons = explanation.type, lessons_of(explanation)
    if (named := [titles.title(lesson) for lesson in lessons]) != lessons:
        label = " + ".join(named)
    if explanation.lesson not in (None, label):
        label += f" ({explanation.lesson})"
    if warning := warning_of(explanation, titles):
        label = _styled(f"!! {warning}", "wrong", colour)
    elif label:
        label = _styled(printable(label), "label", colour)
    cause = ""
    if explanation.follows is not None:
        edit = result[explanation.follows].edit
        cause = f'"{(edit.replacement.strip() or edit.original.strip())[:_QUOTED]}"'
    remarks = ", ".join(remarks_on(explanation, cause, titles))
    said = printable(explanation.message + (remarks and f" [{remarks}]"))
    return f"{context}\n    {label and f'{label}: '}{said}"


def _piece(kind: Kind, text: str, colour: bool) -> str:
    underlined = colour and kind == "evidence"
    return _styled(text if underlined else _BRACKETS[kind] % text, kind, colour)


def _styled(text: str, style: str, colour: bool) -> str:
    return f"\x1b[{_STYLES[style]}m{text}\x1b[0m" if colour and style in _STYLES else text
