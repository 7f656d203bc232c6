"""Span scoring, as in the BEA-2019 shared task."""

from collections.abc import Collection, Hashable, Iterable, Sequence
from copy import copy
from functools import reduce
from typing import Any

from explaingec.formats.tokenised import UNKNOWN, TokenEdit
from explaingec.scoring.metrics.counts import Counts
from explaingec.scoring.metrics.edits import Outcome

MODES = ("correction", "typed-correction", "span-detection", "token-detection")
SIZES = ("all", "single", "multi")

_Edits = dict[Hashable, TokenEdit]
"""Edits by what makes two of them the same."""
_Matches = tuple[list[TokenEdit], list[TokenEdit], list[TokenEdit]]


class SpanScorer:
    """Scores the sentences of one corpus in order, since each choice rests on the totals so far."""

    def __init__(self, beta: float, mode: str, size: str, without: Collection[str]) -> None:
        detects = mode.endswith("detection")
        self._beta, self._mode, self._size = beta, mode, size
        self._fields = 4 if mode == "typed-correction" else 3
        self._without = {*without} if detects else {*without, UNKNOWN}
        self._match = self._detected if detects else self._corrected
        self._totals = (0, 0, 0)

    def add(
        self, systems: Iterable[Sequence[TokenEdit]], annotators: Collection[Sequence[TokenEdit]]
    ) -> Outcome:
        """The outcome for the pair of a system's edits and an annotator's that scores best."""
        if self._size != "all":
            systems, annotators = self._sized(systems), self._sized(annotators)
        tp, fp, fn = self._totals
        best = None
        for edits in systems:
            own = self._scored(edits) if edits else {}
            for gold in annotators:
                hits, extras, misses = matches = self._match(own, gold)
                totals = tp + len(hits), fp + len(extras), fn + len(misses)
                if best is None or self._is_better(totals, best):
                    best, chosen = totals, matches
        self._totals = best or self._totals
        return tuple.__new__(Outcome, chosen)

    def trial(self, own: Sequence[TokenEdit], gold: Sequence[TokenEdit]) -> tuple[Outcome, Counts]:
        """The outcome for one pair, and the totals that choosing it would give."""
        scorer = copy(self)
        return scorer.add([own], [gold]), Counts(*scorer._totals)

    def choice(self, totals: Sequence[Counts]) -> int:
        """Which of some trials' totals `add` chooses."""
        return reduce(
            lambda best, at: at if self._is_better(totals[at], totals[best]) else best,
            range(len(totals)),
        )

    def identities(self, edits: Sequence[TokenEdit]) -> dict[tuple[Any, ...], list[TokenEdit]]:
        """The edits that are scored, by what a match must share with them."""
        found: dict[tuple[Any, ...], list[TokenEdit]] = {}
        for edit in self._scored(
            edits if self._size == "all" else self._sized([edits])[0]
        ).values():
            text = "||".join(edit.corrections)
            places: list[tuple[Any, ...]] = [edit[:2]]
            if self._mode == "token-detection":
                places = [(at, at + 1) for at in _tokens_charged(edit)]
            elif self._mode.endswith("correction"):
                places = [(*edit[:2], *edit[3 : self._fields], text)]
            for place in places:
                found.setdefault(place, []).append(edit)
        return found

    def _is_better(self, totals: tuple[int, int, int], best: tuple[int, int, int]) -> bool:
        (tp, fp, fn), (best_tp, best_fp, best_fn) = totals, best
        if tp <= best_tp and fp >= best_fp and fn >= best_fn:
            return False
        if tp >= best_tp and fp <= best_fp and fn <= best_fn:
            return True
        # errant_compare's choices show that it compares F at four places.
        f, best_f = round(Counts(*totals).f(self._beta), 4), round(Counts(*best).f(self._beta), 4)
        return (f, tp, -fp, -fn) > (best_f, best_tp, -best_fp, -best_fn)

    def _sized(self, sets: Iterable[Sequence[TokenEdit]]) -> list[list[TokenEdit]]:
        return [[edit for edit in edits if _size(edit) == self._size] for edits in sets]

    def _scored(self, edits: Sequence[TokenEdit]) -> _Edits:
        scored: _Edits = {}
        without, fields = self._without, self._fields
        for edit in edits:
            if edit.type not in without:
                scored.setdefault(edit[:fields], edit)
        return scored

    def _corrected(self, own: _Edits, gold: Sequence[TokenEdit]) -> _Matches:
        if not gold:
            return [], [*own.values()], []
        if not own:
            return [], [], [*self._scored(gold).values()]
        hits: list[TokenEdit] = []
        misses: _Edits = {}
        left, without, fields = own.copy(), self._without, self._fields
        for edit in gold:
            if edit.type not in without:
                identity = edit[:fields]
                if identity not in own:
                    misses.setdefault(identity, edit)
                elif left.pop(identity, None):
                    hits.append(edit)
        matches = hits, [*left.values()], [*misses.values()]
        if left and misses:
            for edit in matches[1] + matches[2]:
                if len(edit.corrections) > 1:
                    return self._with_alternatives(*matches)
        return matches

    def _with_alternatives(
        self, hits: list[TokenEdit], extras: list[TokenEdit], misses: list[TokenEdit]
    ) -> _Matches:
        unmatched = []
        for edit in extras:
            for gold in misses:
                shared = {*gold.corrections} & {*edit.corrections}
                same_type = self._mode != "typed-correction" or gold.type == edit.type
                if shared and gold[:2] == edit[:2] and same_type:
                    hits.append(gold)
                    misses.remove(gold)
                    break
            else:
                unmatched.append(edit)
        return hits, unmatched, misses

    def _detected(self, own: _Edits, gold: Sequence[TokenEdit]) -> _Matches:
        found, wanted = self._places(own), self._places(self._scored(gold))
        found_at, wanted_at = dict(found), dict(wanted)
        return (
            [edit for place, edit in wanted if place in found_at],
            [edit for place, edit in found if place not in wanted_at],
            [edit for place, edit in wanted if place not in found_at],
        )

    def _places(self, edits: _Edits) -> list[tuple[Hashable, TokenEdit]]:
        if self._mode == "span-detection":
            return [(edit[:2], edit) for edit in edits.values()]
        return [(at, edit) for edit in edits.values() for at in _tokens_charged(edit)]


def _tokens_charged(edit: TokenEdit) -> range:
    """An insertion is charged to the token on its right."""
    return range(edit.start, max(edit.end, edit.start + 1))


def _size(edit: TokenEdit) -> str:
    return "multi" if edit.end - edit.start > 1 or " " in edit.corrections[0] else "single"
