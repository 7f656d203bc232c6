"""From the files that a user names to rows, whatever their format."""

import pickle
import tempfile
from collections.abc import Iterable, Iterator, Sequence
from pathlib import Path
from typing import NamedTuple

from explaingec.errors import InputError
from explaingec.formats.delimited import read_delimited
from explaingec.formats.files import File, fault, name_of
from explaingec.formats.headers import Wanted
from explaingec.formats.jsonl import read_jsonl
from explaingec.formats.m2 import is_m2, m2_rows, read_m2
from explaingec.formats.rows import Row, bad_row, read_parallel
from explaingec.formats.text import marked_lines, peek
from explaingec.pipeline.inputs import checked_text

_WORKBOOKS = (".xlsx", ".xlsm")
_JSON = (".jsonl", ".ndjson", ".json")
_UNREADABLE = (".xls", ".xlsb", ".ods", ".numbers", ".doc", ".docx", ".pdf", ".gz", ".zip")


class Reading(NamedTuple):
    """How to read."""

    encoding: str = "utf-8"
    wanted: Wanted = Wanted()
    sheet: str | None = None
    annotator: int | str | None = None
    record_errors: bool = False
    """Whether a bad row is given with its error, in place of raising it."""


def read_rows(paths: Sequence[File], reading: Reading) -> Iterator[Row]:
    """The pairs of one table, JSON Lines or M2 file, or of parallel text files."""
    for row in _rows(paths, reading):
        try:
            checked_text(row.source, "source")
            checked_text(row.correction, "correction")
        except InputError as error:
            row = bad_row(row.file, row.line, fault(row.file, row.line, str(error)))
        if row.error and not reading.record_errors:
            raise InputError(row.error)
        yield row


def _rows(paths: Sequence[File], reading: Reading) -> Iterator[Row]:
    path, suffix = paths[0], Path(paths[0]).suffix.lower()
    if len(paths) > 1:
        for other in paths:
            if Path(other).suffix.lower() in (*_WORKBOOKS, *_JSON, ".csv", ".tsv", ".m2"):
                raise InputError(
                    f"Several files are read as parallel text, a sentence a line, and {other} is "
                    "not named as plain text. Give it alone, or rename it to .txt."
                )
        return read_parallel(paths, reading.encoding)
    if suffix in _UNREADABLE:
        raise InputError(f"{path}: {suffix} files cannot be read. Save it as .xlsx or CSV UTF-8.")
    if suffix in _WORKBOOKS:
        from explaingec.formats.workbook import read_workbook

        return read_workbook(path, reading.wanted, reading.sheet)
    head, lines = peek(marked_lines(path, reading.encoding))
    if not head:
        raise InputError(f"{name_of(path)} is empty. Check the path, and that it was saved.")
    if is_m2(path, head):
        sentences = read_m2(lines, path, reading.encoding)
        return m2_rows(sentences, path, reading.annotator)
    if suffix in _JSON or "".join(head).lstrip().startswith('{"'):
        return read_jsonl(lines, path, reading.encoding, reading.wanted)
    return read_delimited(lines, path, reading.encoding, reading.wanted)


def with_same_columns(rows: Iterable[Row]) -> Iterator[Row]:
    """The rows, each with every column that any of them has. They wait on disk meanwhile."""
    names: dict[str, None] = {}
    count = 0
    with tempfile.TemporaryFile() as spool:
        for row in rows:
            names |= dict.fromkeys(row.columns)
            pickle.dump(row, spool)
            count += 1
        spool.seek(0)
        for _ in range(count):
            row = pickle.load(spool)
            yield row._replace(columns={**names, **row.columns})
