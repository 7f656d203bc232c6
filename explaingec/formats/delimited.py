"""Reading CSV and TSV as spreadsheets, scripts and people write them."""

import csv
import re
from collections import deque
from collections.abc import Iterator, Sequence
from itertools import islice
from typing import Any

from explaingec.formats.files import File, fault
from explaingec.formats.headers import Record, Wanted, table_rows
from explaingec.formats.rows import Row
from explaingec.formats.sheets import unguarded
from explaingec.formats.text import peek, undecodable
from explaingec.pipeline.inputs import MAX_CHARACTERS

_SEPARATORS = ",;\t|"
_QUOTED = re.compile(r'"(?:[^"]++|"")*+"')
_NEEDS_QUOTES = re.compile('[",;]')
_SURELY_ROWS = 50
_UNCLOSED = (
    "a cell starts with a double quote, but no closing one ends it. Quote the whole cell, and "
    'double any " in it.'
)
_TOO_LONG = (
    f"a cell runs past the limit of {MAX_CHARACTERS:,} characters. Split the text into parts, or "
    "close the double quote if one was left open."
)


def read_delimited(
    lines: Iterator[str], path: File, encoding: str, wanted: Wanted
) -> Iterator[Row]:
    """The rows of a table whose separator is whichever sets the wanted names apart."""
    csv.field_size_limit(max(csv.field_size_limit(), MAX_CHARACTERS))
    head, lines = peek(lines)
    start, end, titles, separator = _header(head, path, encoding, wanted)
    text = "".join(head[start:end])
    dialect = {
        "delimiter": separator,
        # After a header such as "source, correction", a space follows every separator.
        "skipinitialspace": f"{separator} " in text,
    }
    records = _records(
        islice(lines, end, None), end + 1, dialect, len(titles), '"' in text, path, encoding
    )
    return table_rows(path, (start + 1, titles), records, wanted, {})


def _header(
    head: Sequence[str], path: File, encoding: str, wanted: Wanted
) -> tuple[int, int, list[str], str]:
    """The lines that the header spans, its cells and the separator."""
    candidates = []
    for start, line in enumerate(head):
        if error := undecodable(line, path, start + 1, encoding):
            raise error
        for separator in _SEPARATORS:
            reader = csv.reader(head[start:], delimiter=separator, skipinitialspace=True)
            try:
                cells = next(reader)
            except csv.Error:
                continue
            if wanted.is_header(cells):
                return start, start + reader.line_num, cells, separator
            candidates.append((start + 1, cells))
    raise wanted.missing(path, candidates)


def _records(
    lines: Iterator[str],
    number: int,
    dialect: dict[str, Any],
    width: int,
    quotes_all: bool,
    path: File,
    encoding: str,
) -> Iterator[Record]:
    taken: list[str] = []
    again: deque[str] = deque()
    is_tsv = dialect["delimiter"] == "\t"

    def take() -> str:
        # Learners' own quotes could lead each row on to the end of the file.
        if is_tsv and len(taken) == _SURELY_ROWS and _are_rows(taken, width):
            return ""
        taken.append(again.popleft() if again else next(lines, ""))
        return taken[-1]

    while True:
        taken.clear()
        try:
            cells = next(csv.reader(iter(take, ""), strict=True, **dialect))
        except StopIteration:
            return
        except csv.Error as failure:
            cells, cause = None, _TOO_LONG if "field limit" in str(failure) else _UNCLOSED
        is_raw = is_tsv and _is_unquoted(taken, cells, width, quotes_all)
        if is_raw or cells is None:
            again.extendleft(reversed(taken[1:]))
            del taken[1:]
        if is_raw:
            cells = taken[0].removesuffix("\n").split("\t")
        if cells is None:
            yield number, fault(path, number, cause)
        else:
            error = undecodable("".join(taken), path, number, encoding)
            yield number, error or list(map(unguarded, cells))
        number += len(taken)


def _are_rows(lines: list[str], width: int) -> bool:
    return all(line.count("\t") == width - 1 for line in lines)


def _is_unquoted(lines: list[str], cells: list[str] | None, width: int, quotes_all: bool) -> bool:
    """Whether a TSV line's quotes are the learner's own: most scripts do not quote cells."""
    raw = lines[0].removesuffix("\n").split("\t")
    if cells is None or len(cells) != width:
        return len(raw) == width or (cells is None and len(raw) < width)
    if len(lines) > 1 or len(raw) != width:
        return _are_rows(lines, width)
    return not all(
        _QUOTED.fullmatch(cell) and (quotes_all or _NEEDS_QUOTES.search(cell, 1, len(cell) - 1))
        for cell in raw
        if cell.startswith('"') and cell != '""'
    )
