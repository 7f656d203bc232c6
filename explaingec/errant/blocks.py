"""The rows of a file as M2 in ERRANT's style, as errant_parallel and errant_m2 write them."""

from collections.abc import Iterable, Iterator, Sequence
from functools import partial
from itertools import groupby
from typing import NamedTuple

from rapidfuzz.distance import Postfix, Prefix

from explaingec.errant.annotator import Annotator
from explaingec.formats.m2 import block, spaced
from explaingec.formats.rows import Row
from explaingec.formats.tokenised import UNCLEAR, UNKNOWN, TokenEdit, applied
from explaingec.pipeline import batches

_ROW_OVERHEAD = 100


class Marked(NamedTuple):
    """What becomes of the edits that an M2 file has already."""

    realign: bool = False
    """Whether they are found again from the corrected text."""
    minimise: bool = False
    """Whether each loses the unchanged words at its ends."""
    retype: bool = True


def blocks(rows: Iterable[Row], style: Annotator, marked: Marked, jobs: int = 1) -> Iterator[str]:
    """A block for each source, with an annotator for each of its rows."""
    found = batches.run(partial(_annotated, style, marked), rows, _size, jobs)
    for (_, source), group in groupby(found, lambda item: (item[0].line, item[0].source)):
        yield block(spaced(source), [(row.annotator, edits) for row, edits in group])


def _annotated(
    style: Annotator, marked: Marked, rows: Sequence[Row]
) -> list[tuple[Row, list[TokenEdit]]]:
    made = [(row.source, [edit for edit in row.marked if not _only_marks(edit)]) for row in rows]
    found: Iterable[list[TokenEdit]]
    if marked.realign or rows[0].edits is None:
        found = style.annotate_many(
            (source, applied(source.split(), edits) if row.marked else row.correction)
            for row, (source, edits) in zip(rows, made, strict=True)
        )
    else:
        if marked.minimise:
            made = [(text, [_minimised(e, text.split()) for e in edits]) for text, edits in made]
        found = style.classify_many(made) if marked.retype else (edits for _, edits in made)
    return [
        (row, sorted([*edits, *_marks(row, marked.retype)], key=lambda edit: edit[:2]))
        for row, edits in zip(rows, found, strict=True)
    ]


def _only_marks(edit: TokenEdit) -> bool:
    return edit.type in (UNKNOWN, UNCLEAR)


def _marks(row: Row, retype: bool) -> list[TokenEdit]:
    return [e._replace(type=UNKNOWN) if retype else e for e in row.marked if _only_marks(e)]


def _minimised(edit: TokenEdit, tokens: Sequence[str]) -> TokenEdit:
    if len(edit.corrections) > 1:
        return edit
    old, new = tokens[edit.start : edit.end], edit.corrections[0].split()
    head = Prefix.similarity(old, new)
    tail = Postfix.similarity(old[head:], new[head:])
    text = " ".join(new[head : len(new) - tail])
    return TokenEdit(edit.start + head, edit.end - tail, (text,), edit.type)


def _size(row: Row) -> int:
    return len(row.source) + len(row.correction) + _ROW_OVERHEAD
