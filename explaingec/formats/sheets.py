"""Writing CSV and TSV that are safe to open in a spreadsheet."""

import csv
import json
import re
import shutil
import tempfile
from collections.abc import Iterable, Mapping
from typing import Any, TextIO

SEPARATORS = {"csv": ",", "tsv": "\t"}
EXPLANATION_COLUMNS = (
    *("start", "end", "original", "replacement"),
    *("type", "lesson", "evidence", "message", "confidence"),
)

# An apostrophe that is already there gets another, so that reading undoes exactly what was done.
_FORMULA = re.compile(r"'*(?:[\t\r]|\s*[=+\-@])")


def guarded(text: str) -> str:
    """`text`, after an apostrophe if a spreadsheet would take it for a formula."""
    return f"'{text}" if _FORMULA.match(text) else text


def unguarded(text: str) -> str:
    """The inverse of `guarded`."""
    return text[1:] if text.startswith("'") and _FORMULA.match(text) else text


def is_guarded(header: str, separator: str) -> bool:
    """Whether we wrote the table. In any other, an apostrophe is the writer's own."""
    is_marked = header.startswith(f'"source"{separator}correction')
    return is_marked or separator.join(EXPLANATION_COLUMNS) in header


def cell_text(value: Any) -> str:
    """A column's value as text. That from JSON may be of any type."""
    if value is None or isinstance(value, str):
        return value or ""
    return json.dumps(value, ensure_ascii=False)


def write_records(records: Iterable[Mapping[str, Any]], out: TextIO, separator: str) -> bool:
    """A header, then the records, which all have the same keys. Gives whether it guarded any."""
    writer, needs_guard = csv.writer(out, delimiter=separator), False
    for number, record in enumerate(records):
        for values in [record.values()] if number else [list(record), record.values()]:
            texts = list(map(cell_text, values))
            writer.writerow(cells := list(map(guarded, texts)))
            needs_guard |= cells != texts
    return needs_guard


def write_pairs(records: Iterable[Mapping[str, Any]], out: TextIO, separator: str) -> None:
    """Records that start with a source and a correction.

    If a cell is guarded, the first title alone is quoted. Other programs make nothing of that, and
    write no such header, so it tells `is_guarded` that the table is ours.
    """
    with tempfile.TemporaryFile(
        "w+", encoding="utf-8", errors="surrogatepass", newline=""
    ) as table:
        needs_guard = write_records(records, table, separator)
        table.seek(0)
        if needs_guard:
            out.write(f'"{table.read(len("source"))}"')
        shutil.copyfileobj(table, out)
