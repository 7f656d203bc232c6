"""Writing CSV and TSV that are safe to open in a spreadsheet."""

import csv
import json
import re
from collections.abc import Iterable, Iterator, Mapping
from typing import Any, TextIO

from explaingec.formats.rows import Explained, beside
from explaingec.results import Explanation

SEPARATORS = {"csv": ",", "tsv": "\t"}

_EXPLANATION_COLUMNS = (
    *("start", "end", "original", "replacement"),
    *("type", "lesson", "evidence", "message", "confidence"),
)
_OUR_COLUMNS = ("line", "source", "correction", *_EXPLANATION_COLUMNS, "error")
# Repeating a long text for each of its edits would make the file grow as its length squared.
_LONGEST_REPEATED = 20_000
# An apostrophe that is already there gets another, so that reading undoes exactly what was done.
_FORMULA = re.compile(r"'*(?:[\t\r]|\s*[=+\-@])")


def guarded(text: str) -> str:
    """`text`, after an apostrophe if a spreadsheet would take it for a formula."""
    return f"'{text}" if _FORMULA.match(text) else text


def unguarded(text: str) -> str:
    """The inverse of `guarded`."""
    return text[1:] if text.startswith("'") and _FORMULA.match(text) else text


def cell_text(value: Any) -> str:
    """A column's value as text. That from JSON may be of any type."""
    if value is None or isinstance(value, str):
        return value or ""
    return json.dumps(value, ensure_ascii=False)


def write_records(records: Iterable[Mapping[str, Any]], out: TextIO, separator: str) -> None:
    """A header, then the records, which all have the same keys in the same order."""
    writer = csv.writer(out, delimiter=separator)
    for number, record in enumerate(records):
        if not number:
            writer.writerow(map(_cell, record))
        writer.writerow(map(_cell, record.values()))


def explanation_records(
    explained: Iterable[Explained], with_errors: bool
) -> Iterator[dict[str, Any]]:
    """A record for each edit, and one for a pair that has none."""
    for row, result in explained:
        pair = {"line": row.line or None, **beside(row.columns, _OUR_COLUMNS)}
        pair |= {"source": row.source, "correction": row.correction}
        error = {"error": row.error} if with_errors else {}
        for values in list(map(_values, result)) or [[None] * len(_EXPLANATION_COLUMNS)]:
            yield pair | dict(zip(_EXPLANATION_COLUMNS, values, strict=True)) | error
            if len(row.source) + len(row.correction) > _LONGEST_REPEATED:
                pair |= {"source": None, "correction": None}


def _values(explanation: Explanation) -> list[Any]:
    edit = explanation.edit
    return [
        *(edit.start, edit.end, edit.original, edit.replacement),
        *(
            explanation.type,
            explanation.lesson,
            " … ".join(span.text for span in explanation.evidence),
        ),
        *(explanation.message, round(explanation.confidence, 3)),
    ]


def _cell(value: Any) -> str:
    return guarded(cell_text(value))
