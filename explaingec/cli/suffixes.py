"""The format that the name of an output promises."""

from collections.abc import Sequence
from pathlib import Path

from explaingec.errors import InputError

_FORMATS = {f".{name}": name for name in ("jsonl", "csv", "tsv", "xlsx", "m2", "html", "areta")}
_FORMATS |= {".docx": "docx", ".gift": "gift", ".htm": "html", ".json": "jsonl", ".ndjson": "jsonl"}


def format_named(output: str, written: Sequence[str]) -> str | None:
    """The format of its suffix, if it has one of ours. That must be one that the command writes."""
    form = _FORMATS.get(Path(output).suffix.lower())
    if form and form not in written:
        raise InputError(
            f"Cannot write {output}: this command writes {', '.join(written)}, not {form}. "
            "Choose another --output."
        )
    return form
