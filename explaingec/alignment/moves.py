"""Changes that are the two ends of one change of word order."""

from collections.abc import Callable
from itertools import pairwise

from explaingec.alignment.language import Link

_LONGEST_MOVE = 9
_MOST_CHANGES = 8
_DOUBT = 3
_STOPS = frozenset(".!?\u061f")


def moves(
    changes: list[Link], old: list[str], new: list[str], reach: Callable[[str, str], int]
) -> list[bool]:
    """Whether a move ties each change to the one before."""
    tied = [False] * len(changes)
    # A word that is still in its place, respelt or inflected, has not moved.
    loose = [
        at
        for at, (i, end_i, j, end_j) in enumerate(changes)
        if end_i - i <= 1
        and end_j - j <= 1
        and (i == end_i or j == end_j or not (old[i] == new[j] or reach(old[i], new[j])))
    ]
    for place, first in enumerate(loose):
        i, end_i, j, end_j = changes[first]
        for last in loose[place + 1 : place + _MOST_CHANGES]:
            a, end_a, b, end_b = changes[last]
            distance = max(1, min(a - end_i, b - end_j))
            if distance > _LONGEST_MOVE or not _STOPS.isdisjoint(old[end_i:a]):
                break
            if _is_doubtful(changes[first : last + 1], old, new):
                distance += _DOUBT
            if (i < end_i and b < end_b and reach(old[i], new[b]) >= distance) or (
                j < end_j and a < end_a and reach(old[a], new[j]) >= distance
            ):
                tied[first + 1 : last + 1] = [True] * (last - first)
    return tied


def _is_doubtful(changes: list[Link], old: list[str], new: list[str]) -> bool:
    """Whether an end replaces a word, past kept words, and the two do not simply change places."""
    (i, end_i, j, end_j), (a, end_a, b, end_b) = changes[0], changes[-1]
    if old[i:end_i] == new[b:end_b] and new[j:end_j] == old[a:end_a]:
        return False
    is_replaced = (i < end_i and j < end_j) or (a < end_a and b < end_b)
    return is_replaced and any(one[1] < other[0] for one, other in pairwise(changes))
