"""JSON Lines: one object a pair."""

import json
import re
from collections.abc import Iterable, Mapping
from typing import Any, TextIO

from explaingec.formats.rows import Explained, beside

# JSON allows these raw, but a terminal obeys some, and some readers end a line at others.
_UNSAFE = re.compile("[\x7f-\x9f\u2028-\u202e\u2066-\u2069\ud800-\udfff]")
_OUR_KEYS = ("version", "source", "correction", "explanations", "error")
_ENCODER = json.JSONEncoder(ensure_ascii=False)


def json_line(value: Mapping[str, Any]) -> str:
    """`value` as one line of JSON, with its end."""
    return _UNSAFE.sub(lambda match: f"\\u{ord(match[0]):04x}", _ENCODER.encode(value)) + "\n"


def write_jsonl(explained: Iterable[Explained], out: TextIO) -> None:
    """Each result's `to_dict`, then the row's other columns."""
    for row, result in explained:
        ours = {"error": row.error, "line": row.line} if row.error else result.to_dict()
        out.write(json_line({**ours, **beside(row.columns, [*_OUR_KEYS, *ours])}))
