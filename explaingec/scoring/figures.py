"""What scoring gives back."""

from __future__ import annotations

import math
from collections.abc import Mapping, Sequence
from typing import Any, Generic, TypeVar

from attrs import field, frozen

from explaingec.results import printable
from explaingec.scoring.metrics.bootstrap import LEVEL, Interval, Uncertainty
from explaingec.scoring.metrics.counts import Counts


@frozen
class Score:
    """A system's counts and rates. Rates run from 0 to 1."""

    tp: int
    fp: int
    fn: int
    beta: float
    signature: str
    """Everything that the figure depends on. Cite it with the figure."""
    by_type: Mapping[str, Score] = field(factory=dict, repr=False)
    """A row for each type, lesson or tag, if a table was asked for; the largest first."""
    notes: tuple[str, ...] = field(default=(), repr=False)
    """What a reader must know before trusting the figure."""

    @property
    def counts(self) -> Counts:
        """The three counts together."""
        return Counts(self.tp, self.fp, self.fn)

    @property
    def precision(self) -> float:
        """The share of the system's edits that are right; 1 when it made none."""
        return self.counts.precision

    @property
    def recall(self) -> float:
        """The share of the gold edits that it made; 1 when there are none."""
        return self.counts.recall

    @property
    def f(self) -> float:
        """The F score at `beta`."""
        return self.counts.f(self.beta)

    @property
    def name(self) -> str:
        """What `value` is called."""
        return f"F{self.beta:g}"

    @property
    def value(self) -> float:
        """The figure by which systems are ranked."""
        return self.f

    def figures(self) -> dict[str, float | None]:
        """The counts and rates alone, with None for a rate that means nothing."""
        found = {
            name: getattr(self, name) for name in (*Counts._fields, "precision", "recall", "f")
        }
        return {name: None if math.isnan(figure) else figure for name, figure in found.items()}

    def to_dict(self) -> dict[str, Any]:
        """The score as JSON values."""
        return {**self.figures(), "beta": self.beta, **_common(self)}

    def __str__(self) -> str:
        rows = [["", "TP", "FP", "FN", "Precision", "Recall", self.name]]
        for name, row in [*self.by_type.items(), ("Overall", self)]:
            rates = (
                "-" if math.isnan(r) else f"{r:.4f}" for r in (row.precision, row.recall, row.f)
            )
            rows.append([name, *map(str, row.counts), *rates])
        return laid_out(rows, [*self.notes, self.signature])


@frozen
class RecallOnly(Score):
    """A row of gold types for a system whose own edits have none. What it cannot tell is NaN."""

    @property
    def precision(self) -> float:
        """NaN, since no false positive can be put in its row."""
        return math.nan

    @property
    def recall(self) -> float:
        """The share of the gold edits that it made; NaN in the row of false positives."""
        return self.counts.recall if self.tp or self.fn else math.nan

    @property
    def f(self) -> float:
        """NaN, as the precision is."""
        return math.nan


@frozen
class Gleu:
    """A system's GLEU, from 0 to 1."""

    gleu: float
    deviation: float
    """The standard deviation over the draws of references."""
    signature: str
    sentences: tuple[float, ...] = field(repr=False)
    """Each sentence's own GLEU. The corpus's is not their mean."""
    notes: tuple[str, ...] = field(default=(), repr=False)

    name = "GLEU"

    @property
    def value(self) -> float:
        """The figure by which systems are ranked."""
        return self.gleu

    def figures(self) -> dict[str, float | None]:
        """The corpus's figures alone."""
        return {"deviation": self.deviation, "gleu": self.gleu}

    def to_dict(self) -> dict[str, Any]:
        """The corpus's score as JSON values."""
        return {**self.figures(), "signature": self.signature, "notes": list(self.notes)}

    def __str__(self) -> str:
        rows = [["", "GLEU", "Deviation"], ["Overall", f"{self.gleu:.6f}", f"{self.deviation:.6f}"]]
        return laid_out(rows, [*self.notes, self.signature])


S = TypeVar("S", bound=Score | Gleu)


@frozen
class Difference(Generic[S]):
    """Two systems' scores on the same sentences, and how sure the gap between them is."""

    a: S
    b: S
    uncertainty: Uncertainty

    @property
    def difference(self) -> float:
        """B's F or GLEU less A's."""
        return self.b.value - self.a.value

    @property
    def interval(self) -> Interval:
        """The 95% interval of the difference."""
        return self.uncertainty.difference

    @property
    def p(self) -> float:
        """The two-sided p-value."""
        return self.uncertainty.p

    @property
    def significant(self) -> bool:
        """Whether p is under 0.05."""
        return self.p < 1 - LEVEL

    def figures(self) -> dict[str, Any]:
        """The scores, intervals and verdict alone."""
        return {
            "a": {**self.a.figures(), "interval": list(self.uncertainty.a)},
            "b": {**self.b.figures(), "interval": list(self.uncertainty.b)},
            "difference": self.difference,
            "interval": list(self.interval),
            "p": self.p,
            "significant": self.significant,
        }


@frozen
class Comparison(Difference[S]):
    """The overall difference, with one for each type."""

    signature: str
    by_type: Mapping[str, Difference[S]] = field(repr=False)
    notes: tuple[str, ...] = field(repr=False)

    def to_dict(self) -> dict[str, Any]:
        """The comparison as JSON values."""
        beta = {"beta": self.a.beta} if isinstance(self.a, Score) else {}
        return {**self.figures(), **beta, **_common(self)}

    def __str__(self) -> str:
        f = self.a.name
        rows = [["", f"{f} of A", f"{f} of B", "B - A", "95% interval", "p", ""]]
        named: list[tuple[str, Difference[S]]] = [*self.by_type.items(), ("Overall", self)]
        for name, row in named:
            interval = "{:+.4f} to {:+.4f}".format(*row.interval)
            scores = f"{row.a.value:.4f}", f"{row.b.value:.4f}", f"{row.difference:+.4f}"
            rows.append([name, *scores, interval, f"{row.p:.3f}", "*" * row.significant])
        verdict = f"{'B' if self.difference > 0 else 'A'} is significantly better (* p < 0.05)."
        lines = [
            verdict if self.significant else "The overall difference is not significant.",
            "95% intervals of {}: A {:.4f} to {:.4f}, B {:.4f} to {:.4f}.".format(
                f, *self.uncertainty.a, *self.uncertainty.b
            ),
        ]
        return laid_out(rows, [*lines, *self.notes, self.signature])


def _common(figure: Score | Comparison[Any]) -> dict[str, Any]:
    table = {name: row.figures() for name, row in figure.by_type.items()}
    return {"signature": figure.signature, "notes": list(figure.notes), "by_type": table}


def laid_out(rows: Sequence[Sequence[str]], footer: Sequence[str]) -> str:
    """Columns of text, the first set left and the others right, and some lines under them."""
    rows = [list(map(printable, row)) for row in rows]
    widths = [max(map(len, column)) for column in zip(*rows, strict=True)]
    lines = [
        "  ".join([row[0].ljust(widths[0]), *map(str.rjust, row[1:], widths[1:])]).rstrip()
        for row in rows
    ]
    return "\n".join([*lines, "", *map(printable, footer)])
