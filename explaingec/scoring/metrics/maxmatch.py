"""MaxMatch (Dahlmeier and Ng 2012), as the CoNLL-2014 scorer applies it.

That scorer lists an arc for every pair of lattice points, which takes hours on a hypothesis that
repeats itself. Only arcs that equal a gold edit need listing: the others grow a step at a time,
so each point is visited once.
"""

from __future__ import annotations

from collections.abc import Iterable, Iterator, Sequence

from explaingec.formats.tokenised import TokenEdit
from explaingec.scoring.metrics.edits import Outcome
from explaingec.scoring.metrics.lattice import Arc, Lattice, Trail, build_lattice, columns
from explaingec.scoring.metrics.ties import first_found

# A path's cost is one integer. From the top, its fields are: gold arcs (negated), the length of
# the other arcs, their edits, and the keeps in the last edit, which can grow while it has few.
_EDIT, _STEP, _GOLD = 1 << 24, 1 << 48, 1 << 72
_KEEPS = _EDIT - 1
# Each subset of the gold insertions at one place is a state, so more than this match in order.
_UNORDERED_INSERTIONS = 4


_Row = dict[int, tuple[int, Trail]]
"""For each column, the cost and the edits of the best path there."""


class MaxMatchScorer:
    """Scores the sentences of one corpus in order, since each choice rests on the totals so far."""

    def __init__(self, beta: float, max_unchanged_words: int, ignore_whitespace_casing: bool):
        self._weight = beta * beta
        self._most_keeps = min(max_unchanged_words, _KEEPS - 1)
        self._lenient = ignore_whitespace_casing
        self._totals = (0, 0, 0)

    def add(
        self, source: list[str], hypothesis: list[str], annotators: Iterable[Sequence[TokenEdit]]
    ) -> Outcome:
        """The outcome against the annotator who gives the best score; the first wins a tie."""
        if source == hypothesis:
            outcomes = [Outcome((), (), gold) for gold in annotators]
        else:
            outcomes = list(self._outcomes(source, hypothesis, annotators))
        best = max(outcomes, key=self._rank)
        self._totals = self._with(best)
        return best

    def _outcomes(
        self, source: list[str], hypothesis: list[str], annotators: Iterable[Sequence[TokenEdit]]
    ) -> Iterator[Outcome]:
        lattice = build_lattice(source, hypothesis)
        proposals: dict[tuple[Arc, ...], list[TokenEdit]] = {}
        for gold in annotators:
            arcs = tuple(_gold_arcs(lattice, hypothesis, gold, self._most_keeps))
            if arcs not in proposals:
                trail = first_found(lattice, arcs, self._most_keeps) if self._lenient else None
                trail = trail or _best_path(lattice, arcs, self._most_keeps)
                proposals[arcs] = self._edits(trail, source, hypothesis)
            yield _matched(proposals[arcs], gold)

    def _edits(self, trail: Trail, source: list[str], hypothesis: list[str]) -> list[TokenEdit]:
        edits = []
        while trail:
            trail, start, end, first, last = trail
            old, new = source[start:end], hypothesis[first:last]
            if old != new and not (self._lenient and "".join(old).lower() == "".join(new).lower()):
                edits.append(TokenEdit(start, end, (" ".join(new),)))
        return edits[::-1]

    def _with(self, outcome: Outcome) -> tuple[int, int, int]:
        correct, proposed, gold = self._totals
        tp, fp, fn = map(len, outcome)
        return correct + tp, proposed + tp + fp, gold + tp + fn

    def _rank(self, outcome: Outcome) -> tuple[float, int, float]:
        # F comes from one division here, so that equal scores tie exactly.
        correct, proposed, gold = self._with(outcome)
        size = proposed + self._weight * gold
        return (1 + self._weight) * correct / size if size else 1.0, correct, -size


def _matched(proposed: Sequence[TokenEdit], gold: Sequence[TokenEdit]) -> Outcome:
    """Match in order: a gold edit that has been passed over stays missed."""
    misses: list[TokenEdit] = []
    hits, extras, done = [], [], 0
    for edit in proposed:
        for at in range(done, len(gold)):
            if gold[at][:2] == edit[:2] and edit.corrections[0] in gold[at].corrections:
                hits.append(gold[at])
                misses += gold[done:at]
                done = at + 1
                break
        else:
            extras.append(edit)
    return Outcome(hits, extras, [*misses, *gold[done:]])


def _gold_arcs(
    lattice: Lattice, hypothesis: list[str], gold: Sequence[TokenEdit], most_keeps: int
) -> Iterator[Arc]:
    numbers: dict[tuple[int, int], int] = {}
    for start, end, corrections, _ in gold:
        number = numbers[start, end] = numbers.get((start, end), -1) + 1
        for tokens in map(str.split, corrections):
            for first in columns(lattice.points[start] & lattice.points[end] >> len(tokens)):
                last = first + len(tokens)
                if hypothesis[first:last] == tokens:
                    arc = Arc(start, end, first, last, number)
                    if _is_arc(lattice, arc, most_keeps):
                        yield arc


def _is_arc(lattice: Lattice, arc: Arc, most_keeps: int) -> bool:
    """Whether steps of the lattice join the two points, with few enough keeps."""
    start, end, first, last, _ = arc
    if end - start == last - first and all(
        (lattice.diagonal[start + n] & lattice.equal[start + n]) >> first + n & 1
        for n in range(1, end - start + 1)
    ):
        return end - start == 1
    above: dict[int, int] = {}
    for i in range(start, end + 1):
        keeps = {first: 0} if i == start else {}
        for j in range(first, last + 1):
            ways = []
            if j - 1 in above and lattice.diagonal[i] >> j & 1:
                ways.append(above[j - 1] + (lattice.equal[i] >> j & 1))
            if j in above and lattice.down[i] >> j & 1:
                ways.append(above[j])
            if j - 1 in keeps and lattice.right[i] >> j & 1:
                ways.append(keeps[j - 1])
            if ways:
                keeps[j] = min(ways)
        above = keeps
    return last in above and above[last] <= most_keeps


def _best_path(lattice: Lattice, arcs: Sequence[Arc], most_keeps: int) -> Trail:
    """The path with the most gold arcs, then the shortest other arcs, then the fewest edits."""
    leaving: dict[int, list[Arc]] = {}
    insertions: dict[int, list[Arc]] = {}
    for arc in arcs:
        (insertions if arc.start == arc.end else leaving).setdefault(arc.start, []).append(arc)
    arrived: dict[int, _Row] = {0: {0: (most_keeps + 1, None)}}
    above: _Row = {}
    for i, (_, diagonal, down, right, equal) in enumerate(zip(*lattice, strict=True)):
        row = arrived.pop(i, {})
        for j, (cost, trail) in above.items():
            if down >> j & 1:
                _change(row, cost, trail, (i - 1, i, j, j), most_keeps)
            if diagonal >> j & 2:
                if not equal >> j & 2:
                    _change(row, cost, trail, (i - 1, i, j, j + 1), most_keeps)
                    continue
                cost += _STEP + (cost & _KEEPS <= most_keeps)
                if j + 1 not in row or cost < row[j + 1][0]:
                    row[j + 1] = cost, trail
        if right:
            _insert(row, i, right, insertions.get(i, ()), most_keeps)
        for arc in leaving.get(i, ()):
            _follow(arc, row, arrived.setdefault(arc.end, {}), most_keeps)
        above = row
    return above[max(above)][1]


def _change(
    row: _Row, cost: int, trail: Trail, step: tuple[int, int, int, int], most_keeps: int
) -> None:
    """Offer a step that is no keep: it extends the last edit if it may, or else starts one."""
    start, end, first, last = step
    if trail and cost & _KEEPS <= most_keeps:
        cost += _STEP
        trail, start, _, first, _ = trail
    else:
        cost += _STEP + _EDIT - (cost & _KEEPS)
    if last not in row or cost < row[last][0]:
        row[last] = cost, (trail, start, end, first, last)


def _follow(arc: Arc, origins: _Row, row: _Row, most_keeps: int) -> None:
    if arc.first in origins:
        cost, trail = origins[arc.first]
        cost += most_keeps + 1 - (cost & _KEEPS) - _GOLD
        if arc.last not in row or cost < row[arc.last][0]:
            row[arc.last] = cost, (trail, *arc[:4])


def _insert(row: _Row, i: int, right: int, arcs: Sequence[Arc], most_keeps: int) -> None:
    """Go along the row, with a layer for each set of gold insertions used, as each counts once."""
    in_order = any(arc.gold >= _UNORDERED_INSERTIONS for arc in arcs)
    layers = {0: row}
    while layers:
        used = min(layers)
        layer = layers.pop(used)
        for j in columns(right):
            if j - 1 in layer:
                _change(layer, *layer[j - 1], (i, i, j - 1, j), most_keeps)
        for arc in arcs:
            if not used >> arc.gold & 1:
                after = (2 << arc.gold) - 1 if in_order else used | 1 << arc.gold
                _follow(arc, layer, layers.setdefault(after, {}), most_keeps)
        if used:
            row.update({j: best for j, best in layer.items() if best[0] < row[j][0]})
