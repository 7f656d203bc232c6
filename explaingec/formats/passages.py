"""A text cut into sentences, each with its edits."""

import re
from bisect import bisect_right
from collections.abc import Iterator
from typing import NamedTuple

from attrs import evolve

from explaingec.formats.excerpts import ELLIPSIS, alone
from explaingec.results import Explanation, Result, apply_edits

_SURE = 0.8
_LONGEST_EXAMPLE = 200
_SENTENCE_END = re.compile(r"[.!?؟][\"”’»)]?[ \t]+|\n")


class Passage(NamedTuple):
    """A sentence with edits, or those that its edits join, or a stretch with none."""

    start: int
    end: int
    edits: range
    """Indices of the result."""


def passages(result: Result) -> Iterator[Passage]:
    """Passages that make up the whole source, in order."""
    done, last = 0, None
    for index, (start, end) in enumerate(_sentences(result)):
        if last and start < done:
            last = Passage(last.start, max(done, end), range(last.edits.start, index + 1))
        else:
            if last:
                yield last
            if result.source[done:start].strip():
                yield Passage(done, start, range(0))
                done = start
            last = Passage(done, end, range(index, index + 1))
        done = last.end
    if last:
        yield last
    if done < len(result.source):
        yield Passage(done, len(result.source), range(0))


def as_example(result: Result, passage: Passage, index: int) -> tuple[str, Explanation] | None:
    """The same as `mended`, if the passage shows this error whole, clearly and surely."""
    if (
        result[index].confidence < _SURE
        or passage.end - passage.start > _LONGEST_EXAMPLE
        or changes_only_spaces(result[index])
        or any(result[at].verdict == "wrong" or result[at].follows == index for at in passage.edits)
    ):
        return None
    text, explanation = mended(result, passage, index)
    return None if ELLIPSIS in text else (text, explanation)


def mended(result: Result, passage: Passage, index: int) -> tuple[str, Explanation]:
    """The passage with its other errors mended, and this edit's explanation moved there."""
    start, end, indices = passage
    start = min(end - len(result.source[start:end].lstrip()), result[indices.start].edit.start)
    own = [_within(result[at], start, end) for at in indices]
    source = result.source[start:end]
    part = Result(source, apply_edits(source, (e.edit for e in own)), own)
    return alone(part, index - indices.start)


def changes_only_spaces(explanation: Explanation) -> bool:
    """Whether both sides of the edit are blank."""
    return not (explanation.edit.original + explanation.edit.replacement).strip()


def _within(explanation: Explanation, start: int, end: int) -> Explanation:
    edit = explanation.edit
    return evolve(
        explanation,
        edit=evolve(edit, start=edit.start - start, end=edit.end - start),
        evidence=[
            evolve(span, start=span.start - start, end=span.end - start)
            for span in explanation.evidence
            if start <= span.start and span.end <= end
        ],
    )


def _sentences(result: Result) -> Iterator[tuple[int, int]]:
    """Each edit's sentence: the backend's, or else what the stops round it suggest."""
    size = len(result.source)
    starts = [0, *(m.end() for m in _SENTENCE_END.finditer(result.source) if m.end() < size)]
    ends = [*starts[1:], size]
    for explanation in result:
        edit = explanation.edit
        first = bisect_right(starts, edit.start) - 1
        last = bisect_right(starts, max(edit.start, edit.end - 1)) - 1
        start, end = explanation.sentence or (starts[first], ends[last])
        # An edit that cuts a sentence in two is understood only with both parts.
        yield start, max(end, ends[last]) if _SENTENCE_END.search(f"{edit.replacement} ") else end
