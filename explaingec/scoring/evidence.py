"""A backend against EXPECT records, overall and broken down as in the paper."""

from bisect import bisect_right
from collections.abc import Mapping, Sequence
from typing import Any

from attrs import frozen

from explaingec.explainer import Explainer
from explaingec.formats.expect import PLACEHOLDER, Label, Record
from explaingec.scoring.metrics.counts import Counts
from explaingec.scoring.metrics.evidence import EvidenceScore, score_by_type, score_evidence
from explaingec.syntax import Parser
from explaingec.syntax.bundled import BundledParser

LENGTHS = {
    "under 10": 0,
    "10 to 19": 10,
    "20 to 29": 20,
    "30 to 39": 30,
    "40 to 59": 40,
    "60 or more": 60,
}
DISTANCES = ("first order", "second order", "further")

Table = Mapping[str, tuple[int, Counts]]
"""For each group, its number of rows and the counts of its items."""


@frozen
class EvidenceReport:
    """How well a backend's types and evidence match the labels."""

    signature: str
    overall: EvidenceScore
    by_type: Table
    by_length: Table
    """By the number of tokens in the source."""
    by_distance: Table
    """Rows with evidence, by how far from the edit in the tree their furthest evidence word is."""

    def to_dict(self) -> dict[str, Any]:
        """The report as JSON values. Rates run from 0 to 1."""
        tables = {
            "by_type": self.by_type,
            "by_length": self.by_length,
            "by_distance": self.by_distance,
        }
        return {
            "signature": self.signature,
            **self.overall.to_dict(),
            **{
                name: {
                    group: {
                        "rows": rows,
                        "precision": c.precision,
                        "recall": c.recall,
                        "f0.5": c.f(),
                    }
                    for group, (rows, c) in table.items()
                }
                for name, table in tables.items()
            },
        }


def predicted_label(explainer: Explainer, record: Record) -> Label:
    """The explainer's type and evidence for a record, from its source and its edit alone."""
    (explanation,) = explainer.explain_edits(record.pair.source, record.pair.edits)
    return Label(explanation.type, record.tokens_of(explanation.evidence))


def evaluate_evidence(explainer: Explainer, records: Sequence[Record]) -> EvidenceReport:
    """Score an explainer on labelled records."""
    rows = [(predicted_label(explainer, record), record.label) for record in records]
    parser = BundledParser()
    lengths = (len(record.pair.source.split()) for record in records)
    by_length = [bisect_right(list(LENGTHS.values()), length) - 1 for length in lengths]
    by_distance = [_distance(record, parser) for record in records]
    return EvidenceReport(
        explainer.signature,
        score_evidence(rows),
        score_by_type(rows),
        _grouped(rows, by_length, list(LENGTHS)),
        _grouped(rows, by_distance, DISTANCES),
    )


def _grouped(
    rows: Sequence[tuple[Label, Label]], groups: Sequence[int], names: Sequence[str]
) -> Table:
    members = {
        name: [row for row, group in zip(rows, groups, strict=True) if group == number]
        for number, name in enumerate(names)
    }
    return {name: (len(own), score_evidence(own).counts) for name, own in members.items() if own}


def _distance(record: Record, parser: Parser) -> int:
    """The row's place in DISTANCES, by the file's own parse if it has one; -1 with no evidence."""
    if not record.label.items:
        return -1
    orders = record.orders or _orders(record, parser)
    furthest = max(orders.get(index, 4) for index in record.label.evidence)
    return max(furthest - 2, 0)


def _orders(record: Record, parser: Parser) -> dict[int, int]:
    """1 for the edit, 2 for its neighbours in the tree and 3 for theirs."""
    kept = [index for index, token in enumerate(record.target) if token != PLACEHOLDER]
    (parse,) = parser.parse([[record.target[index] for index in kept]])
    arcs = [(index, kept[head - 1]) for index, head in zip(kept, parse.heads, strict=True) if head]
    orders = {index: 1 for index in range(len(record.target)) if index not in record.places}
    # A deletion is in no tree, so it hangs on the word after it.
    arcs += [(index, index + 1) for index in orders if record.target[index] == PLACEHOLDER]
    for order in (2, 3):
        reached = [b for arc in arcs for a, b in (arc, arc[::-1]) if a in orders]
        orders = dict.fromkeys(reached, order) | orders
    return orders
