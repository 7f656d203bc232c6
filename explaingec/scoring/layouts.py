"""A score printed as the older scorers print theirs, for the scripts that read them."""

from itertools import product

from explaingec.formats.m2 import Sentence
from explaingec.results import printable
from explaingec.scoring.figures import Score
from explaingec.scoring.metrics.spans import SpanScorer

_RULE = "-" * 40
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


def errant_trials(
    number: int, own: Sentence, gold: Sentence, scorer: SpanScorer, beta: float
) -> str:
    """As errant_compare -v: how a sentence scores for each pair of annotators, and the choice."""
    pairs = list(product(own.annotators, gold.annotators))
    trials = [scorer.trial(own.annotators[h], gold.annotators[r]) for h, r in pairs]
    lines = [_RULE, f"Original sentence {number}: {gold.text}"]
    for (h, r), (outcome, totals) in zip(pairs, trials, strict=True):
        lines += [_RULE, f"SENTENCE {number} - HYP {h} - REF {r}"]
        for side, edits in (("HYPOTHESIS", own.annotators[h]), ("REFERENCE", gold.annotators[r])):
            found = sorted(scorer.identities(edits).items())
            listed = [(*place, same[0].type) for place, same in found]
            lines.append(f"{side + ' EDITS':17}: {listed}")
        for scope, counts in (("Local", outcome.counts), ("Global", totals)):
            cells = _cells(Score(*counts, beta, ""))
            lines.append(f"{scope + ' TP/FP/FN':17}: {' '.join(cells[:3])}")
            lines.append(f"{scope} P/R/F{float(beta)}  : {' '.join(cells[3:])}")
    best = scorer.choice([totals for _, totals in trials])
    (h, r), outcome = pairs[best], trials[best][0]
    lines += [_RULE, f"^^ HYP {h}, REF {r} chosen for sentence {number}", "Local results:"]
    # The types come in the order of the system's edits, a hit under the gold edit's type.
    made, right = scorer.identities(own.annotators[h]), scorer.identities(gold.annotators[r])
    met = [edit for place in {**made, **right} for edit in right.get(place) or made[place]]
    rows = [["Category", "TP", "FP", "FN"]]
    for name in dict.fromkeys(edit.type for edit in met):
        rows.append([name, *(str(sum(e.type == name for e in edits)) for edits in outcome)])
    widths = [max(map(len, column)) + 3 for column in zip(*rows, strict=True)]
    lines += ("".join(map(str.rjust, row, widths)) for row in rows)
    return "".join(f"{printable(line)}\n" for line in lines)


def m2scorer_layout(score: Score) -> str:
    """As the CoNLL-2014 scorer: three lines."""
    rates = {"Precision": score.precision, "Recall": score.recall, f"F_{score.beta:.1f}": score.f}
    return "\n".join(f"{name:12}: {rate:.4f}" for name, rate in rates.items())


def _cells(score: Score) -> list[str]:
    return ["-" if figure is None else str(round(figure, 4)) for figure in score.figures().values()]
