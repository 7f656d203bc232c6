"""Which of MaxMatch's equally good paths the CoNLL-2014 scorer takes.

They all give the same counts, until edits of spaces or case alone are dropped: such a change is
dropped as an edit of its own, and counted as part of a larger one. That scorer sweeps over a list
of arcs, single steps before longer ones, until nothing improves, so the path found first wins.
"""

from collections.abc import Iterator, Sequence
from typing import NamedTuple

from explaingec.scoring.metrics.lattice import Arc, Lattice, Trail, columns

# That scorer's work grows as the cube of the points, so it has no answer to match beyond this.
_MOST_POINTS = 20_000

_Point = tuple[int, int]


class _Path(NamedTuple):
    """The best path to a point. Of two, the lesser is cheaper, or else is found sooner."""

    gold: int
    """Negated."""
    steps: int
    edits: int
    sweep: int
    is_long: bool
    """Whether its last arc has several steps, so that a single step must wait for a new sweep."""
    via: _Point
    origin: _Point
    """Where its last arc starts."""


_Growing = dict[tuple[int, bool], tuple[int, int, int, int, _Point]]
"""The best unfinished arc for each number of keeps, with or without a change so far."""


def first_found(lattice: Lattice, arcs: Sequence[Arc], most_keeps: int) -> Trail:
    """That scorer's path; None if the lattice is too large, or it counts a gold edit twice."""
    if sum(map(int.bit_count, lattice.points)) > _MOST_POINTS:
        return None
    golden: dict[_Point, dict[_Point, Arc]] = {}
    for arc in arcs:
        golden.setdefault((arc.end, arc.last), {})[arc.start, arc.first] = arc
    best = {(0, 0): _Path(0, 0, 0, 0, False, (0, 0), (0, 0))}
    growing: dict[_Point, _Growing] = {(0, 0): {}}
    for point in [(i, j) for i, row in enumerate(lattice.points) for j in columns(row)][1:]:
        steps = list(_steps_into(point, lattice))
        growing[point] = {}
        paths = [
            path
            for via, is_keep in steps
            for path in _stepped(best[via], growing[via], growing[point], via, is_keep, most_keeps)
        ]
        best[point] = min([*paths, *(_by_gold(best[a], a, steps) for a in golden.get(point, ()))])
    return _trail(best, golden)


def _steps_into(point: _Point, lattice: Lattice) -> Iterator[tuple[_Point, bool]]:
    i, j = point
    if lattice.diagonal[i] >> j & 1:
        yield (i - 1, j - 1), bool(lattice.equal[i] >> j & 1)
    if lattice.down[i] >> j & 1:
        yield (i - 1, j), False
    if lattice.right[i] >> j & 1:
        yield (i, j - 1), False


def _stepped(
    path: _Path, before: _Growing, after: _Growing, via: _Point, is_keep: bool, most_keeps: int
) -> Iterator[_Path]:
    """The paths that end with one step from `via`. The arcs that may grow on go into `after`."""
    gold, steps, edits, sweep, is_long, _, _ = path
    yield _Path(gold, steps + 1, edits + (not is_keep), sweep + is_long, False, via, via)
    started = (0, False), (gold, steps, edits, sweep, via)
    for (keeps, is_changed), (gold, steps, edits, sweep, origin) in [started, *before.items()]:
        kind = keeps + is_keep, is_changed or not is_keep
        if kind[0] <= most_keeps:
            arc = gold, steps + 1, edits, sweep, origin
            after[kind] = min(after.get(kind, arc), arc)
            if kind[1] and origin != via:
                yield _Path(gold, steps + 1, edits + 1, sweep, True, via, origin)


def _by_gold(path: _Path, origin: _Point, steps: Sequence[tuple[_Point, bool]]) -> _Path:
    via = next(via for via, _ in steps if via[0] >= origin[0] and via[1] >= origin[1])
    is_long = via != origin
    sweep = path.sweep + (path.is_long and not is_long)
    return _Path(path.gold - 1, path.steps, path.edits, sweep, is_long, via, origin)


def _trail(best: dict[_Point, _Path], golden: dict[_Point, dict[_Point, Arc]]) -> Trail:
    spans, used, point = [], [], max(best)
    while point != (0, 0):
        origin = best[point].origin
        spans.append((origin[0], point[0], origin[1], point[1]))
        if arc := golden.get(point, {}).get(origin):
            used.append((arc.start, arc.end, arc.gold))
        point = origin
    trail: Trail = None
    for span in reversed(spans):
        trail = trail, *span
    return trail if len(set(used)) == len(used) else None
