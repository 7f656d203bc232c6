"""JSON Lines: one object a pair."""

import json
import re
from collections.abc import Iterable, Iterator, Mapping
from typing import Any, TextIO

from explaingec.errors import InputError
from explaingec.formats.files import File, fault
from explaingec.formats.headers import Wanted, key
from explaingec.formats.rows import Explained, Row, bad_row, beside, rows_of
from explaingec.formats.text import undecodable

# JSON allows these raw, but a terminal obeys some, and some readers end a line at others.
_UNSAFE = re.compile("[\x7f-\x9f\u2028-\u202e\u2066-\u2069\ud800-\udfff]")
_OUR_KEYS = ("version", "source", "correction", "explanations", "error")
_ENCODER = json.JSONEncoder(ensure_ascii=False)
# Python writes a missing number as NaN, which is not JSON and must not reach our output.
_DECODER = json.JSONDecoder(parse_constant=lambda _: None)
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
                yield from rows_of(path, number, *_texts_and_columns(line, path, number, wanted))
            except InputError as error:
                yield bad_row(path, number, error)


def _texts_and_columns(
    line: str, path: File, number: int, wanted: Wanted
) -> tuple[list[str], dict[str, Any]]:
    advice = _ADVICE + _NO_ARRAY * line.startswith("[")
    try:
        record = _DECODER.decode(line)
    except (ValueError, RecursionError) as error:
        cause = (
            f"{error.msg}, column {error.colno}"
            if isinstance(error, json.JSONDecodeError)
            else error
        )
        raise fault(path, number, f"not valid JSON ({cause}). {advice}") from error
    if not isinstance(record, dict):
        raise fault(path, number, f"not a JSON object. {advice}")
    names = {key(name): name for name in record}
    if not wanted.is_header(names):
        raise wanted.missing(path, [(number, list(record))])
    texts: list[str] = []
    for name in map(names.__getitem__, wanted.keys):
        value = record[name]
        values = value if texts and value and isinstance(value, list) else [value]
        if not all(isinstance(text, str) for text in values):
            raise fault(path, number, f'"{name}" must be text, not {json.dumps(value)[:40]}.')
        texts += values
    # In our own output these two are no columns of the user's.
    dropped = ("version", "explanations") if "explanations" in record else ()
    used = {*map(names.__getitem__, wanted.keys), *dropped}
    return texts, {name: value for name, value in record.items() if name not in used}


def write_jsonl(explained: Iterable[Explained], out: TextIO) -> None:
    """Each result's `to_dict`, then the row's other columns."""
    for row, result in explained:
        ours = {"error": row.error, "line": row.line} if row.error else result.to_dict()
        out.write(json_line({**ours, **beside(row.columns, [*_OUR_KEYS, *ours])}))
