"""Fit explaingec/rules/en/data/joins.json to the teachers' edits of the essays not set aside.

Run from the repository root: python -m backends.joins.train SHARED
"""

import argparse
import json
from collections.abc import Iterable, Iterator
from itertools import accumulate
from pathlib import Path

import numpy as np
from sklearn.feature_extraction import DictVectorizer
from sklearn.linear_model import LogisticRegression

from backends.corpora import Essay, essays
from explaingec.alignment import Change
from explaingec.alignment.aligner import changed_links
from explaingec.alignment.anchors import common_runs
from explaingec.alignment.language import Link
from explaingec.alignment.merging import rows
from explaingec.alignment.tokens import tokenise
from explaingec.rules.en.merging import ENGLISH, WEIGHTS, describe, features, ruling

INVERSE_PENALTY = 0.5


def marked_spans(essay: Essay) -> list[Link]:
    """The teacher's edits in the essay and in its correction, counting visible characters."""
    visible = [0, *accumulate(not character.isspace() for character in essay.text)]
    spans, shift = [], 0
    for start, end, replacement in essay.edits:
        first, last, size = visible[start], visible[end], len("".join(replacement.split()))
        spans.append((first, last, first + shift, first + shift + size))
        shift += size - (last - first)
    return spans


def examples(essay: Essay) -> Iterator[tuple[list[str], bool]]:
    """Each pair of neighbours that no rule settles, and whether the teacher made it one edit."""
    old, new = tokenise(essay.text, ENGLISH.token), tokenise(essay.correction, ENGLISH.token)
    ours, theirs = ([0, *accumulate(map(len, side.words))] for side in (old, new))
    spans = marked_spans(essay)

    def owners(link: Link) -> set[Link]:
        i, end_i, j, end_j = ours[link[0]], ours[link[1]], theirs[link[2]], theirs[link[3]]
        return {s for s in spans if s[0] <= i and end_i <= s[1] and s[2] <= j and end_j <= s[3]}

    for row in rows(changed_links(common_runs(old.keys, new.keys), old, new, ENGLISH)):
        described = [
            describe(Change(tuple(old.words[i:end_i]), tuple(new.words[j:end_j])))
            for i, end_i, j, end_j in row
        ]
        for at in range(len(row) - 1):
            first, second = owners(row[at]), owners(row[at + 1])
            if first and second and ruling(described[at], described[at + 1]) is None:
                yield features(described, at), first == second


def fit(training: Iterable[Essay]) -> dict[str, float]:
    """Sparse weights, whose sum for a pair is the log-odds that it is one edit."""
    found = [example for essay in training for example in examples(essay)]
    vectoriser = DictVectorizer()
    table = vectoriser.fit_transform(dict.fromkeys(names, 1) for names, _ in found)
    # liblinear takes only 32-bit indices.
    table.indices, table.indptr = table.indices.astype(np.int32), table.indptr.astype(np.int32)
    # Before scikit-learn 1.8, whose default penalty is "l2", l1_ratio is ignored here.
    is_old = LogisticRegression().get_params().get("penalty") == "l2"
    lasso = {"penalty": "l1"} if is_old else {"l1_ratio": 1}
    model = LogisticRegression(
        C=INVERSE_PENALTY, **lasso, solver="liblinear", fit_intercept=False, random_state=0
    ).fit(table, [joined for _, joined in found])
    rounded = (round(float(weight), 2) for weight in model.coef_[0])
    return {name: w for name, w in zip(vectoriser.feature_names_, rounded, strict=True) if w}


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("shared", type=Path, help="the folder that holds en/wi")
    weights = fit(essay for essay in essays(parser.parse_args().shared) if not essay.set_aside)
    WEIGHTS.write_text(json.dumps(weights, indent=0) + "\n", encoding="utf-8")
    print(f"{len(weights)} weights written to {WEIGHTS}")


if __name__ == "__main__":
    main()
