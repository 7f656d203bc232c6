"""The evidence metric of the EXPECT paper. An item is a token of the correction with a type."""

from collections.abc import Sequence
from typing import NamedTuple

from attrs import frozen

from explaingec.metrics.counts import Counts

OTHERS = "Others"


class Label(NamedTuple):
    """The type of one edit, and the indices of its evidence among the corrected tokens."""

    type: str
    evidence: frozenset[int]

    @property
    def items(self) -> frozenset[tuple[int, str]]:
        """What is scored. The type Others has no items."""
        return frozenset((token, self.type) for token in self.evidence if self.type != OTHERS)

    @property
    def official_type(self) -> str:
        """The type as label accuracy reads it: a row without items is Others."""
        return self.type if self.evidence else OTHERS


@frozen
class EvidenceScore:
    """Micro-averaged figures over some rows. Rates run from 0 to 1."""

    rows: int
    counts: Counts
    exact_match: float
    label_accuracy: float
    type_accuracy: float
    """Plain 15-way accuracy, which, unlike label accuracy, gives no credit for marking nothing."""

    def to_dict(self) -> dict[str, float]:
        """The figures as JSON values."""
        return {
            "rows": self.rows,
            **self.counts._asdict(),
            "precision": self.counts.precision,
            "recall": self.counts.recall,
            "f1": self.counts.f(1),
            "f0.5": self.counts.f(0.5),
            "exact_match": self.exact_match,
            "label_accuracy": self.label_accuracy,
            "type_accuracy": self.type_accuracy,
        }


def score_evidence(rows: Sequence[tuple[Label, Label]]) -> EvidenceScore:
    """Score (predicted, gold) rows."""
    size = max(1, len(rows))
    return EvidenceScore(
        len(rows),
        Counts.total(Counts.between(predicted.items, gold.items) for predicted, gold in rows),
        sum(predicted.items == gold.items for predicted, gold in rows) / size,
        sum(predicted.official_type == gold.official_type for predicted, gold in rows) / size,
        sum(predicted.type == gold.type for predicted, gold in rows) / size,
    )


def score_by_type(rows: Sequence[tuple[Label, Label]]) -> dict[str, tuple[int, Counts]]:
    """For each type, its number of gold rows and the counts of its items. They add up."""
    table = {}
    for name in sorted({label.type for row in rows for label in row} - {OTHERS}):
        table[name] = (
            sum(gold.type == name for _, gold in rows),
            Counts.total(
                Counts.between(*(label.items if label.type == name else set() for label in row))
                for row in rows
            ),
        )
    return table
