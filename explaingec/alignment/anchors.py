"""Runs of tokens that the two texts share, found in near-linear time."""

from collections.abc import Iterator
from itertools import islice

from rapidfuzz.distance import LCSseq

from explaingec.alignment.language import Link

Run = tuple[int, int, int]
"""Where equal tokens start in the source and in the correction, and how many they are."""

_WINDOW = 256
_EDGE = 48
_PHRASE = 6
_STRIDE = 3


def common_runs(old: list[str], new: list[str]) -> list[Run]:
    """The shared runs, in order, none touching the next on both sides."""
    if len(old) <= _WINDOW and len(new) <= _WINDOW:
        return _subsequence(old, new)
    runs: list[Run] = []
    for i, j, size in _runs_by_window(old, new):
        if runs and (i - runs[-1][0]) == (j - runs[-1][1]) == runs[-1][2]:
            first, second, earlier = runs.pop()
            runs.append((first, second, earlier + size))
        else:
            runs.append((i, j, size))
    return runs


def _subsequence(old: list[str], new: list[str]) -> list[Run]:
    # Unequal ends keep rapidfuzz from pairing the last tokens first, so each token takes its
    # earliest partner, as a window or a correction that is cut short needs.
    blocks = LCSseq.editops([*old, " "], [*new, "\n"]).as_matching_blocks()
    return [(block.a, block.b, block.size) for block in blocks if block.size]


def _runs_by_window(old: list[str], new: list[str]) -> Iterator[Run]:
    i = j = 0
    while i < len(old) and j < len(new):
        runs = _subsequence(old[i : i + _WINDOW], new[j : j + _WINDOW])
        if i + _WINDOW >= len(old) and j + _WINDOW >= len(new):
            yield from ((i + a, j + b, size) for a, b, size in runs)
            return
        # The far half of a window is aligned without sight of what follows it.
        near = [run for run in runs if max(run[:2]) < _WINDOW // 2]
        if 2 * sum(size for _, _, size in runs) >= _WINDOW and near:
            yield from ((i + a, j + b, size) for a, b, size in near)
            a, b, size = near[-1]
            i, j = i + a + size, j + b + size
            continue
        a, b, size = _next_shared_phrase(old, new, i, j)
        yield from _runs_before_meeting(old, new, (i, a, j, b))
        if size:
            yield a, b, size
        i, j = a + size, b + size


def _runs_before_meeting(old: list[str], new: list[str], stretch: Link) -> Iterator[Run]:
    """The runs of a stretch with no shared phrase; if it is long, only those near its ends."""
    i, end_i, j, end_j = stretch
    parts = [stretch]
    if min(end_i - i, end_j - j) > _WINDOW:
        parts = [(i, i + _EDGE, j, j + _EDGE), (end_i - _EDGE, end_i, end_j - _EDGE, end_j)]
    for i, end_i, j, end_j in parts:
        yield from ((i + a, j + b, size) for a, b, size in _subsequence(old[i:end_i], new[j:end_j]))


def _next_shared_phrase(old: list[str], new: list[str], i: int, j: int) -> Run:
    """Where the texts meet again, at a cost in proportion to the distance; or an empty run."""
    reach = _WINDOW // 2
    while True:
        ours, theirs = old[i : i + reach], new[j : j + reach]
        if shared := set(_phrases(ours, _STRIDE)).intersection(_phrases(theirs, 1)):
            in_ours, in_theirs = _places(shared, ours, _STRIDE), _places(shared, theirs, 1)
            nearest = min(in_ours, key=lambda phrase: in_ours[phrase] + in_theirs[phrase])
            return _run_from(old, new, i + in_ours[nearest], j + in_theirs[nearest])
        if len(ours) < reach and len(theirs) < reach:
            return len(old), len(new), 0
        reach *= 6


def _phrases(keys: list[str], stride: int) -> Iterator[tuple[str, ...]]:
    return zip(*(islice(keys, start, None, stride) for start in range(_PHRASE)), strict=False)


def _places(
    wanted: set[tuple[str, ...]], keys: list[str], stride: int
) -> dict[tuple[str, ...], int]:
    places: dict[tuple[str, ...], int] = {}
    for at, phrase in enumerate(_phrases(keys, stride)):
        if phrase in wanted:
            places.setdefault(phrase, at * stride)
    return places


def _run_from(old: list[str], new: list[str], i: int, j: int) -> Run:
    size, most = _PHRASE, min(len(old) - i, len(new) - j)
    while size < most and old[i + size] == new[j + size]:
        size += 1
    return i, j, size
