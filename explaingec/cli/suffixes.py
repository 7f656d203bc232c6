"""The format that the name of an output promises."""

from collections.abc import Mapping, Sequence
from pathlib import Path

from explaingec.errors import InputError

_FORMATS = {f".{name}": name for name in ("jsonl", "csv", "tsv", "xlsx", "m2", "html", "areta")}
_FORMATS |= {".docx": "docx", ".gift": "gift", ".htm": "html", ".json": "jsonl", ".ndjson": "jsonl"}
_FIGURES = _FORMATS | {".md": "markdown", ".tex": "latex"}
_FIGURES |= {suffix: "json" for suffix, form in _FORMATS.items() if form == "jsonl"}


def format_named(output: str, written: Sequence[str]) -> str | None:
    """The format of its suffix, if it has one of ours. That must be one that the command writes."""
    return _named(output, written, _FORMATS)


def figures_named(output: str, written: Sequence[str]) -> str | None:
    """The same for the output of a scorer."""
    return _named(output, written, _FIGURES)


def _named(output: str, written: Sequence[str], formats: Mapping[str, str]) -> str | None:
    form = formats.get(Path(output).suffix.lower())
    if form and form not in written:
        raise InputError(
            f"Cannot write {output}: this command writes {', '.join(written)}, not {form}. "
            "Choose another --output."
        )
    return form
