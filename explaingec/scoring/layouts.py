"""A score printed as the older scorers print theirs, for the scripts that read them."""

from explaingec.results import printable
from explaingec.scoring.figures import Score

_TITLES = {
    "correction": "Span-Based Correction",
    "typed-correction": "Span-Based Correction + Classification",
    "span-detection": "Span-Based Detection",
    "token-detection": "Token-Based Detection",
}


def errant_layout(score: Score, mode: str) -> str:
    """As errant_compare: a table by type if there is one, then the totals with tabs."""
    title, f = f" {_TITLES[mode]} ", f"F{float(score.beta)}"
    lines = []
    if score.by_type:
        rows = [["Category", "TP", "FP", "FN", "P", "R", f]]
        rows += ([printable(name), *_cells(row)] for name, row in sorted(score.by_type.items()))
        lines += ["", f"{title:=^66}"]
        lines += (" ".join([f"{r[0]:14}", *(f"{c:8}" for c in r[1:-1]), r[-1]]) for r in rows)
    header = "\t".join(["TP", "FP", "FN", "Prec", "Rec", f])
    return "\n".join([*lines, "", f"{title:=^46}", header, "\t".join(_cells(score)), "=" * 46, ""])


def m2scorer_layout(score: Score) -> str:
    """As the CoNLL-2014 scorer: three lines."""
    rates = {"Precision": score.precision, "Recall": score.recall, f"F_{score.beta:.1f}": score.f}
    return "\n".join(f"{name:12}: {rate:.4f}" for name, rate in rates.items())


def _cells(score: Score) -> list[str]:
    return ["-" if figure is None else str(round(figure, 4)) for figure in score.figures().values()]
