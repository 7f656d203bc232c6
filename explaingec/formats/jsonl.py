"""JSON Lines: one object a pair."""

import json
import math
import re
from collections.abc import Iterable, Iterator, Mapping
from typing import Any, TextIO

from explaingec.errors import InputError
from explaingec.formats.columns import Wanted
from explaingec.formats.files import File, fault
from explaingec.formats.rows import Explained, Row, bad_row, beside, rows_of
from explaingec.formats.text import undecodable
from explaingec.results import Edit

# JSON allows these raw, but a terminal obeys some, and some readers end a line at others.
_UNSAFE = re.compile("[\x7f-\x9f\u2028-\u202e\u2066-\u2069\ud800-\udfff]")
_OUR_KEYS = ("version", "source", "correction", "explanations", "error")
_ENCODER = json.JSONEncoder(ensure_ascii=False)
# Python writes a missing number as NaN and too large a one as Infinity, and neither is JSON.
_DECODER = json.JSONDecoder(
    parse_constant=lambda _: None,
    parse_float=lambda text: number if math.isfinite(number := float(text)) else text,
)
_DEEPEST = 100
_TOO_DEEP = f"lists or objects are nested over {_DEEPEST} deep. Flatten or remove that value."
_ADVICE = "Each line must hold one whole object."
_NO_ARRAY = " Save a JSON array as JSON Lines (in pandas, lines=True)."


def json_line(value: Mapping[str, Any]) -> str:
    """`value` as one line of JSON, with its end."""
    return _UNSAFE.sub(lambda match: f"\\u{ord(match[0]):04x}", _ENCODER.encode(value)) + "\n"


def read_jsonl(lines: Iterable[str], path: File, encoding: str, wanted: Wanted) -> Iterator[Row]:
    """The rows. A correction may be a list of several, and blank lines are passed over."""
    for number, line in enumerate(lines, 1):
        if error := undecodable(line, path, number, encoding):
            yield bad_row(path, number, error)
        elif line.strip():
            try:
                yield from _rows(_record(line, path, number), path, number, wanted)
            except InputError as error:
                yield bad_row(path, number, error)


def _record(line: str, path: File, number: int) -> dict[str, Any]:
    advice = _ADVICE + _NO_ARRAY * line.startswith("[")
    try:
        record = _DECODER.decode(line)
    except RecursionError as error:
        raise fault(path, number, _TOO_DEEP) from error
    except ValueError as error:
        cause = (
            f"{error.msg}, column {error.colno}"
            if isinstance(error, json.JSONDecodeError)
            else error
        )
        raise fault(path, number, f"not valid JSON ({cause}). {advice}") from error
    if not isinstance(record, dict):
        raise fault(path, number, f"not a JSON object. {advice}")
    if line.count("[") + line.count("{") > _DEEPEST and _is_too_deep(record):
        raise fault(path, number, _TOO_DEEP)
    return record


def _is_too_deep(record: dict[str, Any]) -> bool:
    level: list[Any] = [record]
    for _ in range(_DEEPEST):
        inner = (item.values() if isinstance(item, dict) else item for item in level)
        level = [value for values in inner for value in values if isinstance(value, dict | list)]
    return bool(level)


def _rows(record: dict[str, Any], path: File, number: int, wanted: Wanted) -> list[Row]:
    keys = list(record)
    if not (places := wanted.places(keys)):
        raise wanted.missing(path, number, keys)
    used = [keys[at] for at in places]
    texts: list[str] = []
    for name in used:
        values = value = record[name]
        if not texts or not isinstance(value, list):
            values = [value]
        # A program writes null, or no corrections at all, where a table has an empty cell.
        values = ["" if text is None and texts else text for text in values or [None]]
        if not all(isinstance(text, str) for text in values):
            raise fault(path, number, f'"{name}" must be text, not {json.dumps(value)[:40]}.')
        texts += values
    is_result = _is_result(record)
    used += ["version", "explanations"] * is_result
    columns = {name: value for name, value in record.items() if name not in used}
    rows = list(rows_of(path, number, texts, columns))
    if is_result and texts[0] and texts[1:] == [""]:  # It was a deletion when it was saved.
        return [rows[0]._replace(edits=(Edit(0, len(texts[0]), texts[0], ""),))]
    return rows


def _is_result(record: dict[str, Any]) -> bool:
    """Whether it is our own output, in which two keys are no columns of the user's."""
    found = record.get("explanations")
    return (
        isinstance(record.get("version"), int)
        and isinstance(found, list)
        and all(isinstance(item, dict) and "edit" in item for item in found)
    )


def write_jsonl(explained: Iterable[Explained], out: TextIO) -> None:
    """Each result's `to_dict`, then the row's other columns."""
    for row, result in explained:
        ours = {"error": row.error, "line": row.line} if row.error else result.to_dict()
        out.write(json_line({**ours, **beside(row.columns, [*_OUR_KEYS, *ours])}))
