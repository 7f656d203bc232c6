"""The stretches between the shared runs that can be trusted."""

from collections.abc import Iterator
from typing import NamedTuple

from rapidfuzz.distance import Indel

from explaingec.alignment.anchors import Run
from explaingec.alignment.language import Link

_SURE_RUN = 3
_LONG_GAP = 8
_SHORTEST_REWRITE = 5
_LONGEST_SPELT_OUT = 200
# Unrelated passages share about 45% of their letters and 15% of their tokens, in order.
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
    for run in (*runs, (len(old), len(new), _SURE_RUN)):
        a, b, size = run
        if size < _SURE_RUN and (a or b):
            doubtful.append(run)
            continue
        if a - i >= _SHORTEST_REWRITE or b - j >= _SHORTEST_REWRITE:
            yield from _long_gap((i, a, j, b), doubtful, old, new)
        elif a > i or b > j:
            yield Gap((i, a, j, b))
        i, j, doubtful = a + size, b + size, []


def _long_gap(gap: Link, runs: list[Run], old: list[str], new: list[str]) -> Iterator[Gap]:
    """A rewrite with the small edits at its edges, or else pieces short enough to align."""
    pieces = _between(gap, runs)
    first, last = 0, len(pieces) - 1
    while first < last and _is_touched_up(pieces[first], old, new):
        first += 1
    while first < last and _is_touched_up(pieces[last], old, new):
        last -= 1
    middle = (pieces[first][0], pieces[last][1], pieces[first][2], pieces[last][3])
    if _is_rewrite(middle, runs[first:last], old, new):
        yield from map(Gap, pieces[:first])
        yield Gap(middle, is_whole=True)
        yield from map(Gap, pieces[last + 1 :])
        return
    i, end_i, j, end_j = gap
    for a, b, size in runs:
        if max(a - i, b - j) >= _LONG_GAP:
            yield Gap((i, a, j, b))
            i, j = a + size, b + size
    yield Gap((i, end_i, j, end_j))


def _between(gap: Link, runs: list[Run]) -> list[Link]:
    i, end_i, j, end_j = gap
    pieces = []
    for a, b, size in runs:
        pieces.append((i, a, j, b))
        i, j = a + size, b + size
    return [*pieces, (i, end_i, j, end_j)]


def _is_touched_up(piece: Link, old: list[str], new: list[str]) -> bool:
    i, end_i, j, end_j = piece
    return end_i - i + end_j - j <= 1 or (
        end_i - i + end_j - j <= 4 and _letters_kept(piece, old, new) >= _LETTERS_KEPT
    )


def _is_rewrite(gap: Link, runs: list[Run], old: list[str], new: list[str]) -> bool:
    i, end_i, j, end_j = gap
    shorter, longer = sorted((end_i - i, end_j - j))
    if shorter < _SHORTEST_REWRITE:
        return False
    if longer > _LONGEST_SPELT_OUT:
        return sum(size for _, _, size in runs) < _TOKENS_KEPT * longer
    return _letters_kept(gap, old, new) < _LETTERS_KEPT


def _letters_kept(gap: Link, old: list[str], new: list[str]) -> float:
    i, end_i, j, end_j = gap
    most = 10 * _LONGEST_SPELT_OUT
    first, second = " ".join(old[i:end_i])[:most], " ".join(new[j:end_j])[:most]
    return Indel.normalized_similarity(first, second)
