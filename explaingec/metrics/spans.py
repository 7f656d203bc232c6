"""Span scoring, as in the BEA-2019 shared task."""

from collections.abc import Collection, Hashable, Iterable, Sequence

from explaingec.metrics.counts import Counts
from explaingec.metrics.edits import UNKNOWN, Outcome, TokenEdit

MODES = ("correction", "typed-correction", "span-detection", "token-detection")
SIZES = ("all", "single", "multi")

_Items = dict[Hashable, list[TokenEdit]]


class SpanScorer:
    """Scores the sentences of one corpus in order, since each choice rests on the totals so far."""

    def __init__(self, beta: float, mode: str, size: str, without: Collection[str]) -> None:
        self._beta, self._mode, self._size = beta, mode, size
        self._detects = mode.endswith("detection")
        self._without = {*without} if self._detects else {*without, UNKNOWN}
        self._totals = (0, 0, 0)

    def add(
        self, systems: Iterable[Sequence[TokenEdit]], annotators: Iterable[Sequence[TokenEdit]]
    ) -> Outcome:
        """The outcome for the pair of a system's edits and an annotator's that scores best."""
        golds = [self._items(edits) for edits in annotators]
        outcomes = [self._match(own, gold) for own in map(self._items, systems) for gold in golds]
        best = outcomes[0] if len(outcomes) == 1 else max(outcomes, key=self._rank)
        self._totals = self._with(best)
        return best

    def _with(self, outcome: Outcome) -> tuple[int, int, int]:
        tp, fp, fn = self._totals
        return tp + len(outcome.hits), fp + len(outcome.extras), fn + len(outcome.misses)

    def _rank(self, outcome: Outcome) -> tuple[float, int, int, int]:
        tp, fp, fn = self._with(outcome)
        # errant_compare's choices show that it compares F at four places.
        return round(Counts(tp, fp, fn).f(self._beta), 4), tp, -fp, -fn

    def _items(self, edits: Sequence[TokenEdit]) -> _Items:
        """The edits that are scored, by their place."""
        items: _Items = {}
        typed, by_token = self._mode == "typed-correction", self._mode == "token-detection"
        seen = set()
        for edit in edits:
            start, end, _, kind = edit
            identity = edit if typed else edit[:3]
            if kind in self._without or identity in seen:
                continue
            if self._size != "all" and self._size != _size_of(edit):
                continue
            seen.add(identity)
            if by_token:
                # An insertion is charged to the token on its right.
                for token in range(start, max(end, start + 1)):
                    items.setdefault(token, []).append(edit)
            else:
                items.setdefault((start, end, typed and kind), []).append(edit)
        return items

    def _match(self, system: _Items, gold: _Items) -> Outcome:
        hits: list[TokenEdit] = []
        extras: list[TokenEdit] = []
        misses = [edit for place, edits in gold.items() if place not in system for edit in edits]
        for place, proposed in system.items():
            if place not in gold:
                extras += proposed
            elif self._detects or proposed == gold[place]:
                hits += gold[place]
            else:
                waiting = gold[place].copy()
                for edit in proposed:
                    same = [g for g in waiting if not {*g.corrections}.isdisjoint(edit.corrections)]
                    if same:
                        hits.append(min(same, key=lambda g: len(g.corrections)))
                        waiting.remove(hits[-1])
                    else:
                        extras.append(edit)
                misses += waiting
        return Outcome(hits, extras, misses)


def _size_of(edit: TokenEdit) -> str:
    return "multi" if edit.end - edit.start > 1 or " " in edit.corrections[0] else "single"
