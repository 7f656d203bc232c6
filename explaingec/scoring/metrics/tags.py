"""Agreement between two sets of Arabic error tags: exact match, and F1 by tag and by class."""

from __future__ import annotations

from collections import defaultdict
from collections.abc import Iterable, Mapping, Sequence, Set
from typing import Any

from attrs import frozen

from explaingec.rules.ar.tags import CLASS_OF, CLASSES
from explaingec.scoring.metrics.counts import Counts


@frozen
class TagScore:
    """How far predicted tags agree with the right ones. Rates run from 0 to 1."""

    rows: int
    exact: int
    by_tag: Mapping[str, Counts]
    by_class: Mapping[str, Counts]
    """A row is right for a class if both sides have some tag of it."""
    unscored: int = 0
    """The rows that have no right answer, and count in no other figure."""

    @property
    def exact_match(self) -> float:
        """The share of rows whose tags are all right; 1 when there are none."""
        return self.exact / self.rows if self.rows else 1.0

    @property
    def micro_f1(self) -> float:
        """The F1 of all tags together."""
        return Counts.total(self.by_tag.values()).f(1)

    @property
    def macro_f1(self) -> float:
        """The mean F1 of the tags that either side uses."""
        return self._mean(dict.fromkeys(self.by_tag, 1))

    @property
    def weighted_f1(self) -> float:
        """The mean F1, each tag weighed by how often it is the right one."""
        return self._mean({tag: counts.tp + counts.fn for tag, counts in self.by_tag.items()})

    def _mean(self, weights: Mapping[str, int]) -> float:
        total = sum(weights.values())
        if not total:
            return float(not self.by_tag)
        return sum(self.by_tag[tag].f(1) * weight for tag, weight in weights.items()) / total

    def to_dict(self) -> dict[str, Any]:
        """The score as JSON values."""
        names = "rows", "unscored", "exact_match", "micro_f1", "macro_f1", "weighted_f1"
        return {
            **{name: getattr(self, name) for name in names},
            "by_tag": {tag: _figures(counts) for tag, counts in self.by_tag.items()},
            "by_class": {name: _figures(counts) for name, counts in self.by_class.items()},
        }

    def __str__(self) -> str:
        lines = []
        for title, table in (("tag", self.by_tag), ("class", self.by_class)):
            lines.append(f"{title:<12}{'TP':>6}{'FP':>6}{'FN':>6}{'P':>8}{'R':>8}{'F1':>8}")
            for name, counts in table.items():
                row = *counts, counts.precision, counts.recall, counts.f(1)
                lines.append("{:<12}{:>6}{:>6}{:>6}{:>8.4f}{:>8.4f}{:>8.4f}".format(name, *row))
            lines.append("")
        lines += [
            f"exact match  {self.exact_match:.4f} ({self.exact} of {self.rows})",
            f"micro F1     {self.micro_f1:.4f}",
            f"macro F1     {self.macro_f1:.4f}",
            f"weighted F1  {self.weighted_f1:.4f}",
        ]
        if self.unscored:
            lines.append(
                f"not scored   {self.unscored} (their tags are empty, UNK or only a class)"
            )
        return "\n".join(lines)


def _figures(counts: Counts) -> dict[str, float]:
    rates = {"precision": counts.precision, "recall": counts.recall, "f": counts.f(1)}
    return {**counts._asdict(), **rates}


def score_tags(rows: Iterable[tuple[Set[str], Sequence[Set[str]]]]) -> TagScore:
    """Score each row's predicted tags against the nearest of its right alternatives."""
    by_tag: dict[str, Counts] = defaultdict(Counts)
    by_class: dict[str, Counts] = defaultdict(Counts)
    count = exact = unscored = 0
    for predicted, alternatives in rows:
        if not alternatives:
            unscored += 1
            continue
        right = min(alternatives, key=lambda tags: len(tags ^ predicted))
        count, exact = count + 1, exact + (right == predicted)
        _tally(by_tag, predicted, right)
        _tally(by_class, *({CLASS_OF.get(tag, "other") for tag in s} for s in (predicted, right)))
    classes = {name: by_class[name] for name in (*CLASSES, "other") if name in by_class}
    return TagScore(count, exact, dict(sorted(by_tag.items())), classes, unscored)


def _tally(table: dict[str, Counts], predicted: Set[str], right: Set[str]) -> None:
    for name in predicted | right:
        found = Counts.between(predicted & {name}, right & {name})
        table[name] = Counts.total([table[name], found])
