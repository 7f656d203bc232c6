"""Explained essays as Word documents, with their reasons in the margin."""

import re
from collections.abc import Iterable, Iterator, Sequence
from itertools import chain
from pathlib import Path
from typing import IO, NamedTuple

from docx.document import Document

from explaingec.errors import InputError
from explaingec.formats.columns import column_called
from explaingec.formats.files import fault
from explaingec.formats.folders import WORD, listed
from explaingec.formats.rows import Explained, Row
from explaingec.formats.sheets import cell_text
from explaingec.formats.titles import Titles
from explaingec.formats.word.comments import Margin
from explaingec.formats.word.composing import blank_document, heading, tracked_paragraphs
from explaingec.formats.word.markup import CANNOT_HOLD
from explaingec.formats.word.package import open_document
from explaingec.formats.word.reasons import wording
from explaingec.formats.word.tracked import Essay
from explaingec.pipeline.inputs import MAX_CHARACTERS
from explaingec.results import Result, printable


class Writing(NamedTuple):
    """How to write."""

    titles: Titles
    """The language of the comments, and the names of rules in it."""
    authors: Sequence[str] = ()
    """Those whose changes were read as the correction."""
    show: Sequence[str] = ()
    """The columns that head each text of a new document."""


def write_document(explained: Iterable[Explained], out: IO[bytes], writing: Writing) -> None:
    """A marked essay's own document, or else a new one that holds every pair."""
    pairs: Iterator[Explained] = iter(explained)
    if not (first := next(pairs, None)):
        raise InputError("There are no pairs to write as a Word document.")
    if first[0].is_tracked:
        _commented(*first, writing).save(out)
    else:
        _composed(chain([first], pairs), writing).save(out)


def name_in_folder(row: Row) -> Path:
    """Where a pair goes in a folder of documents: as its essay is named, or else by its line."""
    if row.is_tracked:
        return Path(row.columns["subfolder"], row.columns["file"])
    if row.corrected_in and not row.line:
        return Path(row.columns["subfolder"], Path(row.file).stem + WORD)
    numbers = filter(None, (row.line, row.annotator))
    return Path("-".join([*re.findall(r"\w+", Path(row.file).name), *map(str, numbers)]) + WORD)


def _commented(row: Row, result: Result, writing: Writing) -> Document:
    document = open_document(row.file)
    margin = Margin(document, writing.titles)
    essay = Essay(document.element.body, writing.authors)
    if (essay.source, essay.correction) != (result.source, result.correction):
        raise InputError(f"{row.file} was changed while it was being explained. Run this again.")
    margin.explain(essay, result)
    return document


def _composed(explained: Iterable[Explained], writing: Writing) -> Document:
    document = blank_document()
    margin, author = Margin(document, writing.titles), wording(writing.titles)["corrector"]
    size, was_essay = 0, False
    for row, result in explained:
        title = " | ".join(_shown(row, name) for name in writing.show)
        if odd := CANNOT_HOLD.search(title + result.source + result.correction):
            cause = f"Word cannot hold the character U+{ord(odd[0]):04X}. Remove it from the text."
            raise fault(row.file, row.line, cause)
        is_first, size = not size, size + max(len(result.source), len(result.correction)) + 1
        if size > MAX_CHARACTERS + 1:
            cause = f"by here the document has over {MAX_CHARACTERS:,} characters."
            raise fault(row.file, row.line, f"{cause} Give --output a folder, such as essays/.")
        paragraphs = tracked_paragraphs(result, author, margin.ids)
        blocks = [heading(printable(title)), *paragraphs] if title else paragraphs
        document.element.body.extend(blocks)
        is_essay = len(paragraphs) > 1
        if (is_essay or was_essay) and not is_first:
            blocks[0].get_or_add_pPr().pageBreakBefore_val = True
        was_essay = is_essay
        margin.explain(Essay(paragraphs), result)
    return document


def _shown(row: Row, name: str) -> str:
    if (column := column_called(name, row.columns)) is None:
        known = listed(row.columns) or "none"
        raise InputError(f'{row.file} has no column "{name}" for --show. Its others are: {known}.')
    return cell_text(row.columns[column])
