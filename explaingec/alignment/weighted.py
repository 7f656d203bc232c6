"""The cheapest way to turn the tokens of one gap into those of the other."""

from collections.abc import Callable, Mapping, Sequence
from typing import TypeVar

from explaingec.alignment.language import Link

T = TypeVar("T", bound=str)

Leaps = Mapping[tuple[int, int], tuple[int, int, float]]
"""Links of several tokens, by where they start: how many of each side they take, and the cost."""

_RESPACING = 0.3
_MOST_PARTS = 5
_TIE = 1e-9


def _is_mark(token: str) -> bool:
    return not token.isalnum()


def cheapest_links(
    old: Sequence[T],
    new: Sequence[T],
    gap: Link,
    cost: Callable[[T, T], float],
    leaps: Leaps,
    adds_first: Callable[[T], bool] = _is_mark,
) -> list[Link]:
    """Links that cover the gap: a token kept, replaced, added or dropped, or a leap.

    `adds_first` says which added tokens come ahead of a dropped one, at equal cost. By default
    they are the marks, since a new mark closes what went before.
    """
    top, bottom, left, right = gap
    width = right - left + 1
    # Filled from the end, so that the links are read off in order.
    totals = [0.0] * ((bottom - top + 1) * width)
    steps = [(0, 1)] * len(totals)
    cell = len(totals) - 1
    for extra in range(width):
        totals[cell] = extra
        cell -= 1
    for i in range(bottom - 1, top - 1, -1):
        word = old[i]
        totals[cell], steps[cell] = bottom - i, (1, 0)
        cell -= 1
        for j in range(right - 1, left - 1, -1):
            other = new[j]
            best, step = totals[cell + width + 1], (1, 1)
            if word != other:
                best += cost(word, other)
                if leaps and (leap := leaps.get((i, j))):
                    total = totals[cell + leap[0] * width + leap[1]] + leap[2]
                    if total < best + _TIE:
                        best, step = total, leap[:2]
            dropped, added = totals[cell + width] + 1, totals[cell + 1] + 1
            if dropped < best - _TIE:
                best, step = dropped, (1, 0)
            if added < best - _TIE or (
                added < best + _TIE and step == (1, 0) and adds_first(other)
            ):
                best, step = added, (0, 1)
            totals[cell], steps[cell] = best, step
            cell -= 1
    links = []
    i, j = top, left
    while i < bottom or j < right:
        down, across = steps[(i - top) * width + j - left]
        links.append((i, i + down, j, j + across))
        i, j = i + down, j + across
    return links


def respacings(old: list[str], new: list[str], gap: Link) -> Leaps:
    """The words of a gap that are the same on both sides, but for spaces and hyphens."""
    top, bottom, left, right = gap
    return {
        (i, j): (*parts, _RESPACING)
        for i in range(top, bottom)
        for j in range(left, right)
        if old[i][:1] == new[j][:1] != "-"
        and old[i] != new[j]
        and (parts := _respacing(old, new, (i, bottom, j, right)))
    }


def _respacing(old: list[str], new: list[str], gap: Link) -> tuple[int, int] | None:
    """How many tokens at the start of each side spell the same, but for spaces and hyphens."""
    top, bottom, left, right = gap
    first, second = old[top].replace("-", ""), new[left].replace("-", "")
    i, j = top + 1, left + 1
    while first != second:
        if i - top + j - left > _MOST_PARTS:
            return None
        if i < bottom and second.startswith(first):
            first += old[i].replace("-", "")
            i += 1
        elif j < right and first.startswith(second):
            second += new[j].replace("-", "")
            j += 1
        else:
            return None
    return i - top, j - left
