"""The evidence metric of the EXPECT paper. An item is a token of the correction with a type."""

from collections.abc import Sequence

from attrs import frozen

from explaingec.formats.expect import Label
from explaingec.rules.en.types import OTHERS
from explaingec.scoring.metrics.counts import Counts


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
