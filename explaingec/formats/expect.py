"""EXPECT records: one edit a line, with its type and evidence."""

import json
from collections.abc import Iterable, Iterator, Mapping
from itertools import accumulate
from typing import Any, NamedTuple

from attrs import frozen

from explaingec.errors import InputError
from explaingec.formats.columns import key
from explaingec.results import Edit, Pair, Span, apply_edits
from explaingec.rules.en.types import OTHERS, TYPES

PLACEHOLDER = "[NONE]"
_TYPES = {key(name): name for name in TYPES}


class Label(NamedTuple):
    """The type of one edit, and the indices of its evidence among the corrected tokens."""

    type: str
    evidence: frozenset[int]

    @property
    def items(self) -> frozenset[tuple[int, str]]:
        """What is scored. The type Others has no items."""
        return frozenset((token, self.type) for token in self.evidence if self.type != OTHERS)

    @property
    def official_type(self) -> str:
        """The type as label accuracy reads it: a row without items is Others."""
        return self.type if self.evidence else OTHERS


@frozen
class Record:
    """One labelled edit. Token indices count through `target`, its placeholder included."""

    target: tuple[str, ...]
    pair: Pair
    label: Label
    places: Mapping[int, tuple[int, int]]
    """Where each token of `target` outside the edit stands in the source text."""
    lesson: str | None
    orders: Mapping[int, int]
    """The file's own syntactic distances (1 is the edit), for reports and never for a model."""

    def tokens_of(self, evidence: Iterable[Span]) -> frozenset[int]:
        """The tokens that these spans of the source touch."""
        return frozenset(
            index
            for span in evidence
            for index, (start, end) in self.places.items()
            if start < span.end and span.start < end
        )


def read_records(lines: Iterable[str], name: str) -> Iterator[Record]:
    """The records of a JSON Lines file called `name`. Blank lines are skipped."""
    for number, line in enumerate(lines, 1):
        if line.strip():
            try:
                yield parse_record(json.loads(line))
            except (AttributeError, LookupError, TypeError, ValueError) as error:
                cause = f"it has no {error}" if isinstance(error, KeyError) else error
                raise InputError(
                    f"{name}, line {number}: not an EXPECT record ({cause}). Each line needs "
                    "target, source, correction_index, evidence_index and error_type."
                ) from error


def parse_record(data: Mapping[str, Any]) -> Record:
    """A record from its JSON. Indices count through target, one separator, then source."""
    target, source = data["target"], data["source"]
    if not (isinstance(target, list) and isinstance(source, list)):
        raise TypeError("target and source must be lists of tokens")
    if not isinstance(data["error_type"], str):
        raise TypeError("error_type must be a string")
    if (kind := _TYPES.get(key(data["error_type"]))) is None:
        raise ValueError(f"the type {data['error_type'][:40]!r} is none of {', '.join(TYPES)}")
    for index in (*data["correction_index"], *data["evidence_index"]):
        if not isinstance(index, int):
            raise TypeError(f"the index {index!r} must be a whole number, with no point or quotes")
        if not 0 <= index <= len(target) + len(source):
            raise ValueError(f"the index {index} is out of range")
    changed = [i for i in data["correction_index"] if i < len(target)]
    if not changed:
        raise ValueError("correction_index names no token of target")
    first, last = min(changed), max(changed) + 1
    kept = len(target) - last
    if target[:first] != source[:first] or target[last:] != source[len(source) - kept :]:
        raise ValueError("source and target differ outside correction_index")
    lead, old, new = (
        _text(part)
        for part in (target[:first], source[first : len(source) - kept], target[first:last])
    )
    text = lead + old + _text(target[last:])
    edit = Edit(len(lead), len(lead) + len(old), old, new)
    places = {
        index: (start, start + len(target[index]))
        for indices, offset in ((range(first), 0), (range(last, len(target)), edit.end))
        for index, start in zip(
            indices,
            accumulate((len(_text([target[i]])) for i in indices), initial=offset),
            strict=False,
        )
    }
    evidence = frozenset(i for i in data["evidence_index"] if i < len(target))
    return Record(
        tuple(target),
        Pair(text, apply_edits(text, [edit]), (edit,)),
        Label(kind, evidence),
        places,
        data.get("lesson"),
        {int(index): order for index, order in data.get("predicted_parsing_order", {}).items()},
    )


def _text(tokens: Iterable[str]) -> str:
    return "".join(token + " " for token in tokens if token != PLACEHOLDER)
