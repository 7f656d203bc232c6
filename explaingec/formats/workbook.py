"""Reading Excel workbooks."""

import datetime
import warnings
import zipfile
from collections.abc import Iterator
from contextlib import closing
from typing import IO, Any

import openpyxl
from openpyxl.utils.escape import unescape

from explaingec.errors import InputError
from explaingec.formats.files import File, fault, open_bytes
from explaingec.formats.headers import Record, Wanted, key, table_rows
from explaingec.formats.rows import Row
from explaingec.formats.text import peek

MAX_UNPACKED_BYTES = 1_000_000_000


def read_workbook(path: File, wanted: Wanted, sheet: str | None) -> Iterator[Row]:
    """The rows of one sheet, or of every visible sheet that has the wanted columns."""
    # Its warnings are about styles and extensions, which do not touch the text.
    warnings.filterwarnings("ignore", module="openpyxl")
    with open_bytes(path) as stream:
        try:
            yield from _rows(stream, path, wanted, sheet)
        except InputError:
            raise
        except Exception as error:  # A damaged file can fail anywhere in openpyxl, in any way.
            raise InputError(
                f"{path} cannot be read as an Excel workbook ({error}). Open it in your "
                "spreadsheet, and save it as .xlsx without a password, or as CSV UTF-8."
            ) from error


def _rows(stream: IO[bytes], path: File, wanted: Wanted, sheet: str | None) -> Iterator[Row]:
    if sum(part.file_size for part in zipfile.ZipFile(stream).infolist()) > MAX_UNPACKED_BYTES:
        raise InputError(f"{path} unpacks to over {MAX_UNPACKED_BYTES:,} bytes. Save it as CSV.")
    with closing(openpyxl.load_workbook(stream, read_only=True, data_only=True)) as book:
        names = [s.title for s in book.worksheets if sheet or s.sheet_state == "visible"]
        chosen = [name for name in names if sheet is None or key(name) == key(sheet)]
        if not chosen:
            raise InputError(f"{path} has no sheet {sheet!r}. Choose from: {', '.join(names)}.")
        tables, candidates = [], []
        for name in chosen:
            head, rows = peek(_cells(book, name))
            texts = [(line, list(map(_text, row))) for line, row in enumerate(head, 1)]
            candidates += texts
            if header := next((row for row in texts if wanted.is_header(row[1])), None):
                tables.append((name, header, rows))
        if not tables:
            raise wanted.missing(path, candidates)
        for name, (start, titles), rows in tables:
            place = f"{path}, sheet {name}" if len(names) > 1 else path
            places = [at for at, title in enumerate(titles) if key(title) in wanted.keys]
            records = _records(rows, start, len(titles), places, _formulas(stream, name), place)
            extra = {"sheet": name} if len(tables) > 1 else {}
            yield from table_rows(place, (start, titles), records, wanted, extra)


def _cells(book: Any, name: str) -> Iterator[Any]:
    # Many programs write a wrong size for the sheet, and openpyxl would stop at it.
    book[name].reset_dimensions()
    yield from book[name].iter_rows()


def _formulas(stream: IO[bytes], name: str) -> Iterator[tuple[int, Any]]:
    """The sheet again with formulas for values. It is opened only if a text turns out empty."""
    with closing(openpyxl.load_workbook(stream, read_only=True)) as book:
        yield from enumerate(_cells(book, name), 1)


def _records(
    rows: Iterator[Any],
    start: int,
    width: int,
    places: list[int],
    formulas: Iterator[tuple[int, Any]],
    path: File,
) -> Iterator[Record]:
    for line, row in enumerate(rows, 1):
        if line <= start or not row:
            continue
        present = [at for at in places if at < len(row)]
        broken = any(row[at].data_type == "e" for at in present)
        if any(row[at].value is None and row[at].data_type == "n" for at in present):
            written = next(cells for number, cells in formulas if number == line)
            broken |= any(row[at].value is None and written[at].data_type == "f" for at in present)
        if broken:
            cause = (
                "a text is a formula with no value or a failed one. If it starts with = + - or @, "
                "type ' before it; then save the file from your spreadsheet."
            )
            yield line, fault(path, line, cause)
        else:
            yield line, [*map(_text, row[:width]), *[""] * (width - len(row))]


def _text(cell: Any) -> str:
    value = cell.value
    if isinstance(value, str):
        # Excel writes a carriage return, like other control characters, as _x000D_.
        return unescape(value).replace("\r\n", "\n")
    if isinstance(value, datetime.datetime) and value.time() == datetime.time():
        value = value.date()
    return "" if value is None else str(value)
