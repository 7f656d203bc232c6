"""MaxMatch's lattice: every step on a cheapest path from a source to a hypothesis.

A point (i, j) has i source tokens and j hypothesis tokens behind it. A set of points of one row
is an integer with bit j for column j, so that a row of an edit-distance table takes a few
operations whatever its width (Myers 1999; Hyyrö 2004).
"""

from collections.abc import Iterator, Sequence
from typing import NamedTuple

from explaingec.errors import InputError

MAX_TOKENS = 100_000
MAX_CELLS = 100_000_000
MAX_POINTS = 10_000_000

_Steps = tuple[int, int, int]


class Lattice(NamedTuple):
    """For each row, the points that are entered by each kind of step."""

    points: list[int]
    diagonal: list[int]
    """By keeping or substituting a token."""
    down: list[int]
    """By deleting one."""
    right: list[int]
    """By inserting one."""
    equal: list[int]
    """The columns whose last token is the row's: there a diagonal step is a keep."""


class Arc(NamedTuple):
    """Source tokens, and the hypothesis's tokens that make them a gold edit."""

    start: int
    end: int
    first: int
    last: int
    gold: int
    """Its edit's number among the gold edits of that span."""


Trail = tuple["Trail", int, int, int, int] | None
"""A path's earlier edits, then its last one's span in the source and in the hypothesis."""


def build_lattice(source: Sequence[str], hypothesis: Sequence[str]) -> Lattice:
    """The steps of the cheapest paths when a substitution costs 1, and when it costs 2."""
    if len(hypothesis) > MAX_TOKENS or len(source) * len(hypothesis) > MAX_CELLS:
        raise _too_large(source, hypothesis)
    places = dict.fromkeys(source, 0)
    for j, token in enumerate(hypothesis, 1):
        if token in places:
            places[token] |= 1 << j
    equal = [0, *map(places.__getitem__, source)]
    rows, last = len(equal), 1 << len(hypothesis)
    lattice = Lattice([0] * rows, [0] * rows, [0] * rows, [0] * rows, equal)
    for scheme in (_cheapest_at_one, _cheapest_at_two):
        _trace_back(list(scheme(equal, 2 * last - 2)), last, lattice)
    if sum(map(int.bit_count, lattice.points)) > MAX_POINTS:
        raise _too_large(source, hypothesis)
    return lattice


def columns(points: int) -> Iterator[int]:
    """The members of a set of points, from the left."""
    digits = bin(points)
    last = len(digits) - 1
    at = digits.rfind("1")
    while at > 0:
        yield last - at
        at = digits.rfind("1", 0, at)


def _cheapest_at_one(equal: Sequence[int], full: int) -> Iterator[_Steps]:
    """For each row, the points that a diagonal, down or right step enters at least cost."""
    rises, falls = full, 0
    yield 0, 0, rises
    for same in equal[1:]:
        free = ((((same & rises) + rises) ^ rises) | same | falls) & full
        down = falls | (full & ~(free | rises)) | 1
        rises, falls = ((rises & free) << 1 | ~(free | down << 1)) & full, down << 1 & free
        yield same | (full ^ free), down, rises


def _cheapest_at_two(equal: Sequence[int], full: int) -> Iterator[_Steps]:
    """The same when only a longest common subsequence matters."""
    level = full
    yield 0, 0, level
    for same in equal[1:]:
        gained = level & same
        total = level + gained
        down = (full | 1) & ~((total ^ level ^ gained) >> 1)
        diagonal = same | (down & level)
        level = (total | (level - gained)) & full
        yield diagonal, down, level


def _trace_back(rows: Sequence[_Steps], reached: int, lattice: Lattice) -> None:
    """Add the cheapest steps that lead to the end."""
    points, diagonals, downs, rights, _ = lattice
    for i in range(len(rows) - 1, -1, -1):
        diagonal, down, right = rows[i]
        runs, length = right, 1
        while reached & runs:
            reached |= (reached & runs) >> length
            runs &= runs << length
            length *= 2
        diagonal &= reached
        down &= reached
        points[i] |= reached
        diagonals[i] |= diagonal
        downs[i] |= down
        rights[i] |= right & reached
        reached = diagonal >> 1 | down


def _too_large(source: Sequence[str], hypothesis: Sequence[str]) -> InputError:
    return InputError(
        f"a source of {len(source):,} tokens and a hypothesis of {len(hypothesis):,} are past "
        "MaxMatch's limit. Split the text into sentences, or use the span metric."
    )
