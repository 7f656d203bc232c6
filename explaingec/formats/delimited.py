"""Reading CSV and TSV as spreadsheets, scripts and people write them."""

import csv
import re
from collections import Counter, deque
from collections.abc import Iterator, Sequence
from contextlib import suppress
from itertools import islice
from typing import NamedTuple

from explaingec.formats.columns import Wanted
from explaingec.formats.files import File, fault
from explaingec.formats.headers import (
    Cells,
    Header,
    Record,
    find_header,
    likeliest_header,
    table_rows,
)
from explaingec.formats.likeness import ALIKE, likeness
from explaingec.formats.rows import Row
from explaingec.formats.sheets import is_guarded, unguarded
from explaingec.formats.text import peek, undecodable

_SEPARATORS = ",;\t|"
_QUOTED = re.compile(r'"(?:[^"]++|"")*+"')
_NEEDS_QUOTES = re.compile('[",;]')
_SURELY_ROWS = 50
# A cell is read to its end however long it is, or the rest of it would be taken for rows.
_ANY_LENGTH = 2**31 - 1
_MOST_REREADINGS = 2 * _SURELY_ROWS
_UNCLOSED = (
    "a cell starts with a double quote, but no closing one ends it. Quote the whole cell, and "
    'double any " in it.'
)


class _Layout(NamedTuple):
    header: Header
    separator: str
    text: str
    """The header as it is written."""
    end: int
    """The number of lines up to the first row."""


def read_delimited(
    lines: Iterator[str], path: File, encoding: str, wanted: Wanted
) -> Iterator[Row]:
    """The rows of a table whose separator is whichever sets the wanted columns apart."""
    csv.field_size_limit(_ANY_LENGTH)
    head, lines = peek(lines)
    layout = _named_layout(head, path, encoding, wanted) or _likeliest_layout(head, path, wanted)
    records = _records(islice(lines, layout.end, None), layout, path, encoding)
    return table_rows(path, layout.header, records, {})


def _named_layout(head: Sequence[str], path: File, encoding: str, wanted: Wanted) -> _Layout | None:
    """Every line is tried as a start, since a title may leave a quote open."""
    for start, line in enumerate(head):
        if error := undecodable(line, path, start + 1, encoding):
            raise error
        for separator in _SEPARATORS:
            for _, end, cells in islice(_loose_records(head[start:], separator), 1):
                if places := wanted.named(cells):
                    text = "".join(head[start : start + end])
                    return _Layout(Header(start + 1, cells, places), separator, text, start + end)
    return None


def _likeliest_layout(head: Sequence[str], path: File, wanted: Wanted) -> _Layout:
    """The separator is the one that gives the most rows of one width."""
    tables = {separator: list(_loose_records(head, separator)) for separator in _SEPARATORS}
    separator = max(tables, key=lambda mark: _evenness([len(row[2]) for row in tables[mark]]))
    rows: list[Cells] = [(line, cells) for line, _, cells in tables[separator]]
    if not (header := find_header(rows, wanted)):
        raise wanted.missing(path, *likeliest_header(rows, wanted))
    end = max((end for line, end, _ in tables[separator] if line <= header.line), default=0)
    text = "".join(head[header.line - 1 : end]) if any(header.titles) else ""
    return _Layout(header, separator, text, end)


def _loose_records(lines: Sequence[str], separator: str) -> Iterator[tuple[int, int, list[str]]]:
    """Each record's first line, last line and cells."""
    reader, done = csv.reader(lines, delimiter=separator, skipinitialspace=True), 0
    with suppress(csv.Error):
        for cells in reader:
            yield done + 1, reader.line_num, cells
            done = reader.line_num


def _evenness(widths: list[int]) -> tuple[float, int]:
    for width, count in Counter(width for width in widths if width > 1).most_common(1):
        return count / len(widths), width
    return 0, 0


def _records(lines: Iterator[str], layout: _Layout, path: File, encoding: str) -> Iterator[Record]:
    header, separator, text, number = layout
    # After a header such as "source, correction", a space follows every separator.
    is_spaced, is_tsv = text.count(f"{separator} ") >= len(header.titles) - 1 > 0, separator == "\t"
    is_spaced |= f'{separator} "' in text
    is_ours = is_guarded(text, separator)
    taken: list[str] = []
    again: deque[str] = deque()
    reread = 0

    def take() -> str:
        # Learners' own quotes could lead each row on to the end of the file.
        if is_tsv and len(taken) == _SURELY_ROWS and _are_rows(taken, None, header):
            return ""
        taken.append(again.popleft() if again else next(lines, ""))
        return taken[-1]

    while True:
        taken.clear()
        reader = csv.reader(
            iter(take, ""), strict=True, delimiter=separator, skipinitialspace=is_spaced
        )
        try:
            cells = next(reader)
        except StopIteration:
            return
        except csv.Error:
            cells = None
        is_raw = is_tsv and _is_unquoted(taken, cells, header, '"' in text)
        if is_raw or cells is None:
            again.extendleft(reversed(taken[1:]))
            reread += len(taken) - 1
            del taken[1:]
            if reread > _MOST_REREADINGS * (number + len(again)):
                raise fault(path, number + 1, _UNCLOSED)
        if is_raw:
            cells = _raw_cells(taken[0])
        if cells is None:
            yield number + 1, fault(path, number + 1, _UNCLOSED)
        else:
            error = undecodable("".join(taken), path, number + 1, encoding)
            yield number + 1, error or (list(map(unguarded, cells)) if is_ours else cells)
        number += len(taken)


def _raw_cells(line: str) -> list[str]:
    return line.removesuffix("\n").split("\t")


def _are_rows(lines: list[str], cells: list[str] | None, header: Header) -> bool:
    """Whether each line is a row. If as one row they give `cells`, the better pairs decide."""
    rows = list(map(_raw_cells, lines))
    if any(len(row) != len(header.titles) for row in rows):
        return False
    source, correction = header.places[:2]
    apart = [likeness(row[source], row[correction]) for row in rows]
    together = likeness(cells[source], cells[correction]) if cells else 0
    return min(apart) > ALIKE or sum(apart) > max(together, ALIKE) * len(rows)


def _is_unquoted(
    lines: list[str], cells: list[str] | None, header: Header, quotes_all: bool
) -> bool:
    """Whether a TSV line's quotes are the learner's own: most scripts do not quote cells."""
    raw, width = _raw_cells(lines[0]), len(header.titles)
    if cells is None or len(cells) != width:
        return len(raw) == width or (cells is None and len(raw) < width)
    if len(lines) > 1 or len(raw) != width:
        return _are_rows(lines, cells, header)
    return not all(
        _QUOTED.fullmatch(cell) and (quotes_all or _NEEDS_QUOTES.search(cell, 1, len(cell) - 1))
        for cell in raw
        if cell.startswith('"') and cell != '""'
    )
