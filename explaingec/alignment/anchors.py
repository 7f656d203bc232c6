"""Runs of tokens that the two texts share, found in near-linear time."""

from collections.abc import Iterator

from rapidfuzz.distance import LCSseq

Run = tuple[int, int, int]
"""Where equal tokens start in the source and in the correction, and how many they are."""

_WINDOW = 256
_LARGEST_TABLE = 2000 * 2000
_PHRASE = 6
_REACH = 200_000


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
        if (a - i) * (b - j) <= _LARGEST_TABLE:
            yield from ((i + x, j + y, n) for x, y, n in _subsequence(old[i:a], new[j:b]))
        if size:
            yield a, b, size
        i, j = a + size, b + size


def _next_shared_phrase(old: list[str], new: list[str], i: int, j: int) -> Run:
    """Where the texts meet again, at a cost in proportion to the distance; or an empty run."""
    seen_old: dict[int, int] = {}
    seen_new: dict[int, int] = {}
    for step in range(min(_REACH, max(len(old) - i, len(new) - j))):
        a, b = i + step, j + step
        if a + _PHRASE <= len(old):
            phrase = hash(tuple(old[a : a + _PHRASE]))
            if phrase in seen_new:
                return _run_from(old, new, a, seen_new[phrase])
            seen_old.setdefault(phrase, a)
        if b + _PHRASE <= len(new):
            phrase = hash(tuple(new[b : b + _PHRASE]))
            if phrase in seen_old:
                return _run_from(old, new, seen_old[phrase], b)
            seen_new.setdefault(phrase, b)
    return min(len(old), i + _REACH), min(len(new), j + _REACH), 0


def _run_from(old: list[str], new: list[str], i: int, j: int) -> Run:
    size, most = _PHRASE, min(len(old) - i, len(new) - j)
    while size < most and old[i + size] == new[j + size]:
        size += 1
    return i, j, size
