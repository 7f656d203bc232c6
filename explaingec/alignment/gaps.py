"""The stretches between the shared runs that can be trusted."""

from collections.abc import Iterator
from typing import NamedTuple

from rapidfuzz.distance import Indel

from explaingec.alignment.anchors import Run
from explaingec.alignment.language import Link

_SURE_RUN = 3
_SURE_MARKS = 32
_LONG_GAP = 8
_SHORTEST_REWRITE = 5
_LONGEST_SPELT_OUT = 200
# Even unrelated passages share many letters, and some function words, in the same order.
_LETTERS_KEPT = 0.5
_TOKENS_KEPT = 0.3


class Gap(NamedTuple):
    link: Link
    is_whole: bool = False
    """Whether it is one edit as it stands: a rewrite, or the tail of a correction cut short."""


def gaps(runs: list[Run], old: list[str], new: list[str]) -> Iterator[Gap]:
    """Each stretch to be aligned. A run of a word or two may be an accident, and goes in it."""
    i = j = 0
    doubtful: list[Run] = []
    for run in (*runs, (len(old), len(new), _SURE_MARKS)):
        a, b, size = run
        if (a or b) and (size < _SURE_RUN or _is_a_few_marks(run, old)):
            doubtful.append(run)
            continue
        if not doubtful:
            if a > i or b > j:
                yield Gap((i, a, j, b), _is_rewrite((i, a, j, b), [], old, new))
        elif a - i >= _SHORTEST_REWRITE or b - j >= _SHORTEST_REWRITE:
            yield from _long_gap((i, a, j, b), doubtful, old, new)
        else:
            yield from _short_gaps((i, a, j, b), doubtful)
        i, j, doubtful = a + size, b + size, []


def _is_a_few_marks(run: Run, old: list[str]) -> bool:
    """There are so few kinds of mark that any two rows of them share short runs."""
    a, _, size = run
    return size < _SURE_MARKS and not any(key[:1].isalnum() for key in old[a : a + size])


def _long_gap(gap: Link, runs: list[Run], old: list[str], new: list[str]) -> Iterator[Gap]:
    """A rewrite with the small edits at its edges, or else pieces short enough to align."""
    first, last = 0, len(runs)
    while first < last and _is_touched_up(_piece(gap, runs, first, first), old, new):
        first += 1
    while first < last and _is_touched_up(_piece(gap, runs, last, last), old, new):
        last -= 1
    middle = _piece(gap, runs, first, last)
    if _is_rewrite(middle, runs[first:last], old, new):
        yield from (Gap(_piece(gap, runs, at, at)) for at in range(first))
        yield Gap(middle, is_whole=True)
        yield from (Gap(_piece(gap, runs, at, at)) for at in range(last + 1, len(runs) + 1))
    else:
        yield from _short_gaps(gap, runs)


def _short_gaps(gap: Link, runs: list[Run]) -> Iterator[Gap]:
    """Cut at a run where the texts are plainly in step, and wherever a gap grows long."""
    i, end_i, j, end_j = gap
    for a, b, size in runs:
        is_in_step = a - i == b - j == 1 and (size > 1 or len(runs) > _LONG_GAP)
        if is_in_step or size >= _SURE_RUN or a - i >= _LONG_GAP or b - j >= _LONG_GAP:
            yield Gap((i, a, j, b))
            i, j = a + size, b + size
    yield Gap((i, end_i, j, end_j))


def _piece(gap: Link, runs: list[Run], first: int, last: int) -> Link:
    """Part of a gap, from after its run `first - 1` up to its run `last`."""
    i, end_i, j, end_j = gap
    if first:
        a, b, size = runs[first - 1]
        i, j = a + size, b + size
    if last < len(runs):
        end_i, end_j, _ = runs[last]
    return i, end_i, j, end_j


def _is_touched_up(piece: Link, old: list[str], new: list[str]) -> bool:
    i, end_i, j, end_j = piece
    return end_i - i + end_j - j <= 1 or (
        end_i - i + end_j - j <= 4 and _letters_kept(piece, old, new) >= _LETTERS_KEPT
    )


def _is_rewrite(gap: Link, runs: list[Run], old: list[str], new: list[str]) -> bool:
    i, end_i, j, end_j = gap
    if end_i - i < _SHORTEST_REWRITE or end_j - j < _SHORTEST_REWRITE:
        return False
    longer = max(end_i - i, end_j - j)
    if longer > _LONGEST_SPELT_OUT:
        kept = sum(run[2] for run in runs if not _is_a_few_marks(run, old))
        return kept < _TOKENS_KEPT * longer
    return _letters_kept(gap, old, new) < _LETTERS_KEPT


def _letters_kept(gap: Link, old: list[str], new: list[str]) -> float:
    i, end_i, j, end_j = gap
    most = 10 * _LONGEST_SPELT_OUT
    first, second = " ".join(old[i:end_i])[:most], " ".join(new[j:end_j])[:most]
    return Indel.normalized_similarity(first, second)
