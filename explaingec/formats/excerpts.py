"""A text cut into plain pieces, evidence and edits, for the terminal and the page to mark."""

import re
from collections.abc import Iterable, Iterator, Sequence
from typing import Literal

from attrs import evolve

from explaingec.results import Edit, Explanation, Result, Span, apply_edits

Kind = Literal["plain", "evidence", "old", "new"]
Piece = tuple[Kind, str]

_CONTEXT = 40
_ELLIPSIS = "…"
_SPACES = re.compile(r"\s+")


def excerpt(source: str, explanation: Explanation) -> Iterator[Piece]:
    """One edit and its evidence, with a few words around them."""
    edit, evidence = explanation.edit, explanation.evidence
    first = min([edit.start, *(span.start for span in evidence)])
    last = max([edit.end, *(span.end for span in evidence)])
    yield "plain", _lead(source, first)
    yield from _shortened(marked(source, first, edit.start, evidence))
    yield "old", edit.original
    yield "new", edit.replacement
    yield from _shortened(marked(source, edit.end, last, evidence))
    yield "plain", _trail(source, last)


def alone(result: Result, index: int) -> tuple[str, Explanation]:
    """The corrected text with only this edit undone, and its explanation moved there."""
    explanation, edits = result[index], result.edits
    others = [*edits[:index], *edits[index + 1 :]]
    source = apply_edits(result.source, others)

    def shift(before: Iterable[Edit]) -> int:
        return sum(len(edit.replacement) - len(edit.original) for edit in before)

    evidence = []
    for span in explanation.evidence:
        # A span that starts or ends inside another edit takes in all of it.
        cut = [e for e in others if e.start < span.end and span.start < e.end]
        start = min([span.start, *(e.start for e in cut)])
        end = max([span.end, *(e.end for e in cut)])
        start += (moved := shift(e for e in others if e.end <= start))
        end += moved + shift(cut)
        evidence.append(Span(start, end, source[start:end]))
    own, moved = explanation.edit, shift(edits[:index])
    edit = evolve(own, start=own.start + moved, end=own.end + moved)
    return source, evolve(explanation, edit=edit, evidence=evidence)


def marked(source: str, start: int, end: int, evidence: Sequence[Span]) -> Iterator[Piece]:
    """``source[start:end]``, cut where evidence starts and ends."""
    for span in sorted(evidence, key=lambda span: span.start):
        left, right = max(start, span.start), min(end, span.end)
        if left < right:
            yield "plain", source[start:left]
            yield "evidence", source[left:right]
            start = right
    yield "plain", source[start:end]


def _shortened(pieces: Iterator[Piece]) -> Iterator[Piece]:
    for kind, text in pieces:
        if kind == "plain" and len(text) > 3 * _CONTEXT:
            text = _trail(text, 0) + _lead(text, len(text)).removeprefix(_ELLIPSIS)
        yield kind, _SPACES.sub(" ", text)


def _lead(text: str, end: int) -> str:
    start = max(0, end - _CONTEXT)
    words = _SPACES.sub(" ", text[start:end])
    return _ELLIPSIS + words[max(0, words.find(" ")) :] if start else words.lstrip()


def _trail(text: str, start: int) -> str:
    words = _SPACES.sub(" ", text[start : start + _CONTEXT])
    if start + _CONTEXT >= len(text):
        return words.rstrip()
    return words[: words.rfind(" ") + 1 or None] + _ELLIPSIS
