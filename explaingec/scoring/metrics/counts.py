"""Counts of hits and misses, which every precision, recall and F figure is made from."""

from __future__ import annotations

from collections.abc import Iterable, Set
from typing import NamedTuple


class Counts(NamedTuple):
    """True positives, false positives and false negatives."""

    tp: int = 0
    fp: int = 0
    fn: int = 0

    @classmethod
    def between(cls, predicted: Set[object], gold: Set[object]) -> Counts:
        """The counts of one set of items against the right one."""
        hits = len(predicted & gold)
        return cls(hits, len(predicted) - hits, len(gold) - hits)

    @classmethod
    def total(cls, counts: Iterable[Counts]) -> Counts:
        """The sum."""
        return cls(*map(sum, zip(*counts, strict=True)))

    @property
    def precision(self) -> float:
        """The share of predictions that are right; 1 when there are none."""
        return self.tp / (self.tp + self.fp) if self.fp else 1.0

    @property
    def recall(self) -> float:
        """The share of right items that were found; 1 when there are none."""
        return self.tp / (self.tp + self.fn) if self.fn else 1.0

    def f(self, beta: float = 0.5) -> float:
        """The F score, in which recall weighs `beta` times as much as precision."""
        precision, recall = self.precision, self.recall
        weighted = beta**2 * precision + recall
        return (1 + beta**2) * precision * recall / weighted if weighted else 0.0
