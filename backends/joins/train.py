"""Fit the weights that decide the joins which no rule settles: python -m backends.joins.train

The corpus shows which changes are one edit, but its marks seldom touch. Examples of two edits are
made by setting a mark next to another that starts with the kind of word which followed it.
"""

import argparse
import json
import random
from collections import defaultdict
from collections.abc import Iterator, Sequence
from pathlib import Path
from typing import NamedTuple

from sklearn.feature_extraction import DictVectorizer
from sklearn.linear_model import LogisticRegression

from backends.corpora import Essay
from backends.corpus.marked import marked_essays
from explaingec.alignment import Change
from explaingec.alignment.aligner import changed_links
from explaingec.alignment.anchors import common_runs
from explaingec.alignment.language import Link
from explaingec.alignment.merging import rows
from explaingec.alignment.tokens import tokenise
from explaingec.rules.en.merging import ENGLISH, WEIGHTS
from explaingec.rules.en.merging.joins import features, ruling
from explaingec.rules.en.merging.kinds import Description, describe, label

INVERSE_PENALTY = 0.05
PARTNERS = 3
MARKED_WEIGHT = 3.0
MADE_WEIGHT = 0.3
LEAST_WEIGHT = 0.05


class Row(NamedTuple):
    """Changes with no kept token between them, and the labels of the tokens at its two edges."""

    changes: list[Description]
    marks: list[int]
    """The number of the mark that each change lies in."""
    opening: tuple[str, str]
    closing: tuple[str, str]


def rows_of(essay: Essay) -> Iterator[Row]:
    old, new = tokenise(essay.text, ENGLISH.token), tokenise(essay.correction, ENGLISH.token)
    links = changed_links(common_runs(old.keys, new.keys), old, new, ENGLISH)
    labels = [label(key) for key in (*new.keys, ".")]

    def mark_of(link: Link) -> int:
        start, end = old.bounds[2 * link[0]], old.bounds[2 * max(link[0], link[1] - 1)]
        return min(
            range(len(essay.edits)),
            key=lambda n: max(essay.edits[n][0] - end, start - essay.edits[n][1]),
        )

    for row in rows(links):
        first, last = row[0][2], row[-1][3]
        yield Row(
            [describe(Change(tuple(old.words[a:b]), tuple(new.words[c:d]))) for a, b, c, d in row],
            list(map(mark_of, row)),
            (labels[first - 1], labels[first]),
            (labels[last - 1], labels[last]),
        )


def examples(found: Sequence[Row]) -> Iterator[tuple[list[str], bool, float]]:
    """The features of neighbours that no rule settles, whether they are one edit, and a weight."""
    by_opening = defaultdict(list)
    for row in found:
        by_opening[row.opening].append(row)
    choose = random.Random(0).choice
    for row in found:
        yield from _neighbours(row.changes, row.marks, MARKED_WEIGHT)
        for _ in range(PARTNERS if row.closing in by_opening else 0):
            other = choose(by_opening[row.closing])
            marks = [*row.marks, *(-1 - mark for mark in other.marks)]
            yield from _neighbours(row.changes + other.changes, marks, MADE_WEIGHT)


def _neighbours(
    changes: list[Description], marks: list[int], weight: float
) -> Iterator[tuple[list[str], bool, float]]:
    for at in range(len(changes) - 1):
        if ruling(changes, at) is None:
            yield features(changes, at), marks[at] == marks[at + 1], weight


def fit(essays: Sequence[Essay]) -> dict[str, float]:
    """Weights whose sum for a pair is the log-odds that it is one edit."""
    names, joined, weights = zip(
        *examples([row for e in essays for row in rows_of(e)]), strict=True
    )
    vectoriser = DictVectorizer()
    table = vectoriser.fit_transform(dict.fromkeys(own, 1) for own in names)
    model = LogisticRegression(C=INVERSE_PENALTY, fit_intercept=False, max_iter=500)
    fitted = zip(vectoriser.feature_names_, model.fit(table, joined, weights).coef_[0], strict=True)
    return {name: round(float(weight), 2) for name, weight in fitted if abs(weight) >= LEAST_WEIGHT}


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--output", type=Path, default=WEIGHTS)
    output = parser.parse_args().output
    weights = fit([marked.essay for marked in marked_essays()])
    output.write_text(json.dumps(weights, indent=0) + "\n", encoding="utf-8")
    print(f"{len(weights)} weights written to {output}")


if __name__ == "__main__":
    main()
