"""The stretches between the shared runs that can be trusted."""

from collections.abc import Iterator

from explaingec.alignment.anchors import Run
from explaingec.alignment.language import Link

_SURE_RUN = 3
_LONGEST_GAP = 14
_SHORTEST_REWRITE = 16


def gaps(runs: list[Run], old: list[str], new: list[str]) -> Iterator[tuple[Link, bool]]:
    """Each stretch to be aligned, and whether it is a rewrite, which is one edit as it stands.

    A run of a word or two may be an accident, so it is left to the weighted alignment.
    """
    i = j = 0
    doubtful: list[Run] = []
    for run in (*runs, (len(old), len(new), _SURE_RUN)):
        a, b, size = run
        if size < _SURE_RUN and (a or b):
            doubtful.append(run)
            continue
        if a - i + b - j >= _SHORTEST_REWRITE:
            yield from _long_gaps((i, a, j, b), doubtful, old, new)
        elif a > i or b > j:
            yield (i, a, j, b), False
        i, j, doubtful = a + size, b + size, []


def _long_gaps(
    gap: Link, runs: list[Run], old: list[str], new: list[str]
) -> Iterator[tuple[Link, bool]]:
    i, end_i, j, end_j = gap
    if _is_rewrite(old[i:end_i], new[j:end_j]):
        if runs and runs[-1][0] + runs[-1][2] == end_i and runs[-1][1] + runs[-1][2] == end_j:
            end_i, end_j, _ = runs[-1]
        yield (i, end_i, j, end_j), True
        return
    for a, b, size in runs:
        if (
            max(a - i, b - j) + size >= _LONGEST_GAP // 2
            and max(end_i - i, end_j - j) > _LONGEST_GAP
        ):
            yield (i, a, j, b), False
            i, j = a + size, b + size
    if i < end_i or j < end_j:
        yield (i, end_i, j, end_j), False


def _is_rewrite(old: list[str], new: list[str]) -> bool:
    return False
