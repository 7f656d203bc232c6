"""A text cut into plain pieces, evidence and edits, for the terminal and the page to mark."""

import re
from bisect import bisect_left, bisect_right
from collections.abc import Iterable, Iterator, Sequence
from typing import Literal

from attrs import evolve

from explaingec.results import Edit, Explanation, Result, Span, apply_edits

Kind = Literal["plain", "evidence", "old", "new"]
Piece = tuple[Kind, str]

_CONTEXT = 40
_NEAR_EDITS = 100
ELLIPSIS = "…"
_SPACES = re.compile(r"\s+")
_REST_OF_WORD = re.compile(r"(?:['’´`]?\w)*")


def excerpt(source: str, explanation: Explanation) -> Iterator[Piece]:
    """One edit and its evidence, with a few words around them."""
    edit, evidence = explanation.edit, whole_words(source, explanation.evidence)
    first, last = _extent([edit, *evidence])
    yield "plain", _lead(source, first)
    yield from _shortened(marked(source, first, edit.start, evidence))
    yield "old", edit.original
    yield "new", edit.replacement
    yield from _shortened(marked(source, edit.end, last, evidence))
    yield "plain", _trail(source, last)


def alone(result: Result, index: int) -> tuple[str, Explanation]:
    """The text around this edit with the other edits made, and its explanation moved there."""
    explanation, whole = result[index], result.source
    first, last = _extent([explanation.edit, *explanation.evidence])
    first, last = max(0, first - 3 * _CONTEXT), last + 3 * _CONTEXT
    least, most = max(0, index - _NEAR_EDITS), min(len(result), index + _NEAR_EDITS)
    low = bisect_left(result, first, least, index, key=lambda e: e.edit.end)
    high = bisect_right(result, last, index, most, key=lambda e: e.edit.start)
    first, last = min(first, result[low].edit.start), max(last, result[high - 1].edit.end)
    lead, trail = ELLIPSIS * (first > 0), ELLIPSIS * (last < len(whole))
    offset = len(lead) - first
    near = [_moved(e.edit, offset) for e in result[low:high]]
    earlier, own = near[: index - low], near.pop(index - low)
    source = apply_edits(lead + whole[first:last] + trail, near)

    def shift(before: Iterable[Edit]) -> int:
        return sum(len(edit.replacement) - len(edit.original) for edit in before)

    evidence = []
    for span in explanation.evidence:
        # A span that starts or ends inside another edit takes in all of it.
        start, end = span.start + offset, span.end + offset
        cut = [e for e in near if e.start < end and start < e.end]
        start, end = _extent([Span(start, end, ""), *cut])
        start += (moved := shift(e for e in near if e.end <= start))
        end += moved + shift(cut)
        evidence.append(Span(start, end, source[start:end]))
    return source, evolve(
        explanation, edit=_moved(own, shift(earlier)), evidence=evidence, sentence=None
    )


def whole_words(source: str, evidence: Iterable[Span]) -> list[Span]:
    """The evidence, widened so that none is part of a word, as "did" is of "didn't"."""

    def rest(text: str) -> int:
        return len(_REST_OF_WORD.findall(text)[0]) if text else 0

    spans = []
    for span in evidence:
        start, end = span.start, span.end
        # Each side is read outwards from the span's own outer character.
        start -= max(0, rest(source[max(0, start - _CONTEXT) : start + 1][::-1]) - 1)
        end += max(0, rest(source[end - 1 : end + _CONTEXT]) - 1)
        if span.text:
            spans.append(Span(start, end, source[start:end]))
    return list(dict.fromkeys(spans))


def marked(source: str, start: int, end: int, evidence: Sequence[Span]) -> Iterator[Piece]:
    """``source[start:end]``, cut where evidence starts and ends."""
    for span in sorted(evidence, key=lambda span: span.start):
        left, right = max(start, span.start), min(end, span.end)
        if left < right:
            yield "plain", source[start:left]
            yield "evidence", source[left:right]
            start = right
    yield "plain", source[start:end]


def _extent(spans: Sequence[Edit | Span]) -> tuple[int, int]:
    return min(span.start for span in spans), max(span.end for span in spans)


def _moved(edit: Edit, by: int) -> Edit:
    return Edit(edit.start + by, edit.end + by, edit.original, edit.replacement)


def _shortened(pieces: Iterator[Piece]) -> Iterator[Piece]:
    for kind, text in pieces:
        if kind == "plain" and len(text) > 3 * _CONTEXT:
            text = _trail(text, 0) + _lead(text, len(text)).removeprefix(ELLIPSIS)
        yield kind, _SPACES.sub(" ", text)


def _lead(text: str, end: int) -> str:
    start = max(0, end - _CONTEXT)
    words = _SPACES.sub(" ", text[start:end])
    return ELLIPSIS + words[max(0, words.find(" ")) :] if start else words.lstrip()


def _trail(text: str, start: int) -> str:
    words = _SPACES.sub(" ", text[start : start + _CONTEXT])
    if start + _CONTEXT >= len(text):
        return words.rstrip()
    return words[: words.rfind(" ") + 1 or None] + ELLIPSIS
