"""Checks on the texts and edits that callers pass."""

import operator
import reprlib
from collections.abc import Iterable, Mapping, Set
from itertools import pairwise
from typing import Any

from explaingec.errors import InputError, InputTypeError
from explaingec.results import Edit

MAX_CHARACTERS = 2_000_000


def checked_text(text: object, name: str) -> str:
    """`text`, if it is a string within the limit."""
    if not isinstance(text, str):
        raise InputTypeError(
            f"The {name} must be a str, not {type(text).__name__} ({reprlib.repr(text)})."
        )
    if len(text) > MAX_CHARACTERS:
        raise InputError(
            f"The {name} has {len(text):,} characters, and the limit is {MAX_CHARACTERS:,}. "
            "Split it into parts, such as chapters."
        )
    return text


def checked_pair(pair: Any, number: int) -> tuple[str, str]:
    """The source and correction of one item of a batch. Items are numbered from 1."""
    texts = _unpacked(pair, 2, f"Pair {number} must be (source, correction)")
    return (
        checked_text(texts[0], f"source of pair {number}"),
        checked_text(texts[1], f"correction of pair {number}"),
    )


def checked_edits(source: str, edits: Iterable[Any]) -> tuple[Edit, ...]:
    """The caller's edits in source order. Insertions at one point keep the order given."""
    if isinstance(edits, str) or not isinstance(edits, Iterable):
        raise InputTypeError(
            f"The edits must be a list of (start, end, replacement), not {reprlib.repr(edits)}."
        )
    checked = [_checked_edit(source, edit, number) for number, edit in enumerate(edits, 1)]
    checked.sort(key=lambda edit: (edit.start, edit.end))
    for first, second in pairwise(checked):
        if second.start < first.end:
            raise InputError(
                f"The edits at {first.start}-{first.end} and {second.start}-{second.end} overlap. "
                "Merge them, or explain them in separate calls."
            )
    return tuple(checked)


def _checked_edit(source: str, edit: Any, number: int) -> Edit:
    if isinstance(edit, Edit):
        edit = (edit.start, edit.end, edit.replacement)
    shape = f"Edit {number} must be (start, end, replacement), two integers and a str"
    start, end, replacement = _unpacked(edit, 3, shape)
    try:
        start, end = operator.index(start), operator.index(end)
    except TypeError:
        raise InputTypeError(f"{shape}, not {reprlib.repr(edit)}.") from None
    if not 0 <= start <= end <= len(source):
        raise InputError(
            f"Edit {number}, at {start}-{end}, is out of range. Offsets count characters: "
            f"0 <= start <= end <= {len(source)}, the length of the source."
        )
    replacement = checked_text(replacement, f"replacement of edit {number}")
    return Edit(start, end, source[start:end], replacement)


def _unpacked(value: Any, length: int, shape: str) -> tuple[Any, ...]:
    # A short string, a dict and a set all unpack without complaint, into the wrong things.
    ordered = isinstance(value, Iterable) and not isinstance(value, str | bytes | Mapping | Set)
    if not ordered or len(items := tuple(value)) != length:
        raise InputTypeError(f"{shape}, not {reprlib.repr(value)}.")
    return items
