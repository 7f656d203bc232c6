"""Systems' figures in one table, as text, Markdown, LaTeX or CSV."""

from __future__ import annotations

import io
import re
from collections.abc import Callable, Mapping, Sequence
from typing import Any, NamedTuple

from attrs import evolve, frozen

from explaingec.errors import ConfigError
from explaingec.formats.sheets import write_records
from explaingec.results import printable
from explaingec.scoring.figures import Gleu, Score, laid_out
from explaingec.scoring.metrics.bootstrap import Interval
from explaingec.scoring.verdict_shares import Verdicts

_MARKDOWN_MARKS = re.compile(r"[\\`*_\[\]<>|&~$!]")
_LATEX_MARKS = str.maketrans(
    {mark: f"\\{mark}" for mark in "#$%&_{}"}
    | {"\\": r"\textbackslash{}", "~": r"\textasciitilde{}", "^": r"\textasciicircum{}"}
    | {"<": r"\textless{}", ">": r"\textgreater{}", "|": r"\textbar{}", "[": "{[}", "*": "{*}"}
)

_Rows = Sequence[Sequence[str]]


class Entry(NamedTuple):
    """One row: a system's whole score, or its score under one label."""

    system: str
    score: Score | Gleu | None = None
    interval: Interval | None = None
    """The 95% interval of F or GLEU."""
    label: str = ""
    verdicts: Verdicts | None = None


@frozen
class Table:
    """The systems, in the order in which they were given."""

    entries: tuple[Entry, ...]
    signature: str
    notes: tuple[str, ...]

    def with_verdicts(self, by_system: Mapping[str, Verdicts]) -> Table:
        """The table with columns for the verdicts."""
        entries = (e if e.label else e._replace(verdicts=by_system[e.system]) for e in self.entries)
        judged_by = f"verdicts:{next(iter(by_system.values())).signature}"
        return evolve(
            self, entries=tuple(entries), signature=f"{self.signature} {judged_by}".strip()
        )

    def records(self) -> list[dict[str, Any]]:
        """The rows as plain values, all with the same keys. Rates run from 0 to 1."""
        has_labels = any(entry.label for entry in self.entries)
        records = [_record(entry, has_labels) for entry in self.entries]
        return [dict.fromkeys(records[-1]) | record for record in records]

    def to_dict(self) -> dict[str, Any]:
        """The table as JSON values."""
        return {"systems": self.records(), "signature": self.signature, "notes": list(self.notes)}

    def render(self, format: str = "text") -> str:
        """The table as "text", "markdown", "latex" or "csv", with its signature."""
        if format not in FORMATS:
            raise ConfigError(f"Unknown format {format!r}. Choose from: {', '.join(FORMATS)}.")
        if format == "csv":
            out, about = io.StringIO(), {"signature": self.signature, "notes": " ".join(self.notes)}
            write_records((record | about for record in self.records()), out, ",")
            return out.getvalue()
        score = self.entries[0].score
        headings = _HEADINGS | ({"f": score.name} if score else {})
        shown = list(map(_shown, self.records()))
        rows = [[headings.get(key, key) for key in shown[0]], *([*row.values()] for row in shown)]
        rows = [list(map(printable, row)) for row in rows]
        return _LAYOUTS[format](rows, list(map(printable, [*self.notes, self.signature]))) + "\n"

    def __str__(self) -> str:
        return self.render().rstrip("\n")


_HEADINGS = {"system": "System", "label": "", "low": "95% interval"} | {
    name.lower(): name for name in ("TP", "FP", "FN", "Precision", "Recall", "GLEU", "Deviation")
}


def _record(entry: Entry, has_labels: bool) -> dict[str, Any]:
    record: dict[str, Any] = {"system": entry.system}
    if has_labels:
        record["label"] = entry.label or "Overall"
    if entry.score and entry.interval:
        record |= entry.score.figures() | dict(zip(("low", "high"), entry.interval, strict=True))
    if entry.verdicts:
        record |= {"edits": sum(entry.verdicts.counts.values()), **entry.verdicts.shares}
    return record


def _shown(record: Mapping[str, Any]) -> dict[str, str]:
    cells = {
        key: f"{value:.4f}" if isinstance(value, float) else "-" if value is None else str(value)
        for key, value in record.items()
    }
    if "low" in cells:
        cells["low"] += f" to {cells.pop('high')}"
    return cells


def _markdown(rows: _Rows, footer: Sequence[str]) -> str:
    def plain(text: str) -> str:
        return _MARKDOWN_MARKS.sub(r"\\\g<0>", text)

    header, *body = ([plain(cell) for cell in row] for row in rows)
    rule = ["---", *["---:"] * (len(header) - 1)]
    lines = "\n".join(f"| {' | '.join(row)} |" for row in (header, rule, *body))
    return "\n\n".join([lines, *map(plain, footer)])


def _latex(rows: _Rows, footer: Sequence[str]) -> str:
    header, *body = (" & ".join(c.translate(_LATEX_MARKS) for c in row) + r" \\" for row in rows)
    opening = rf"\begin{{tabular}}{{l{'r' * (len(rows[0]) - 1)}}}"
    lines = [opening, r"\hline", header, r"\hline", *body, r"\hline", r"\end{tabular}"]
    return "\n".join([*lines, *(f"% {line}" for line in footer)])


_LAYOUTS: dict[str, Callable[[_Rows, Sequence[str]], str]] = {
    "text": laid_out,
    "markdown": _markdown,
    "latex": _latex,
}
FORMATS = (*_LAYOUTS, "csv")
