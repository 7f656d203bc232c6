"""Train the heuristic backend on EXPECT records and write its model folder.

python -m backends.heuristic.train --train TRAIN.jsonl --dev DEV.jsonl --output FOLDER
python -m backends.heuristic.train --shared ../shared --output FOLDER

Train's rows need lessons. Dev's set the `expect` convention; without them, train does. The judge
and the evidence threshold are fitted on out-of-fold predictions, whose figures are printed.
"""

import argparse
import json
from collections.abc import Iterator, Sequence
from pathlib import Path

import attrs
import numpy as np

from backends.calibration import Ranked, fit_judge, lesson_figures
from backends.heuristic.fitting import Row, fit_changes, fit_words, rows_of
from backends.splits import fold_of, records, splits
from explaingec.backends.heuristic.model import LogisticModel, imitation
from explaingec.formats.expect import Label
from explaingec.models.folder import write_model
from explaingec.scoring.metrics.evidence import score_evidence
from explaingec.syntax.bundled import BundledParser

FOLDS = 4
LESSON_THRESHOLD = 0.42
THRESHOLDS = np.arange(0.3, 0.8, 0.05).round(2).tolist()


def fit(rows: Sequence[Row]) -> dict[str, bytes]:
    """The weight files, with settings that stand until calibration replaces them."""
    settings = {"judge": {"weights": {}, "threshold": 0.5}, "evidence_threshold": 0.5}
    return {
        "changes.npz": fit_changes(rows),
        "words.npz": fit_words(rows),
        "settings.json": json.dumps(settings).encode(),
    }


def out_of_fold(rows: Sequence[Row]) -> Iterator[tuple[list[Row], LogisticModel]]:
    """Each fold's rows, with a model trained on the other folds."""
    for fold in range(FOLDS):
        print(f"fold {fold + 1}/{FOLDS}", flush=True)
        files = fit([row for row in rows if fold_of(row.record, FOLDS) != fold])
        yield (
            [row for row in rows if fold_of(row.record, FOLDS) == fold],
            LogisticModel(files.__getitem__),
        )


def best_threshold(chances: Sequence[tuple[Row, tuple]]) -> float:
    """The evidence threshold with the best F0.5."""
    scores = {}
    for threshold in THRESHOLDS:
        imitated = ((row, imitation(*chance, threshold)) for row, chance in chances)
        labels = [(Label(i.type, row.tokens(i.evidence)), row.record.label) for row, i in imitated]
        scores[threshold] = score_evidence(labels).counts.f(0.5)
    best = max(scores, key=scores.__getitem__)
    print(f"out of fold: evidence F0.5 {scores[best]:.2%} at {best}")
    return best


def calibrated_settings(rows: Sequence[Row]) -> bytes:
    ranked, chances = [], []
    has_dev = any(row.annotated for row in rows)
    for held, model in out_of_fold(rows):
        taught = [row for row in held if row.record.lesson]
        lessons, types = model.rank([row.case for row in taught])
        ranked += (
            Ranked(row.record, row.case.findings, *pair)
            for row, *pair in zip(taught, lessons.tolist(), types.tolist(), strict=True)
        )
        scored = [row for row in held if row.annotated == has_dev]
        chances += zip(scored, model.chances([row.case for row in scored]), strict=True)
    judge = fit_judge(ranked, LESSON_THRESHOLD)
    print("out of fold:", lesson_figures([(r.record, *judge.verdict(*r[1:])) for r in ranked]))
    settings = {"judge": attrs.asdict(judge), "evidence_threshold": best_threshold(chances)}
    return json.dumps(settings, indent=0).encode()


def main() -> None:
    cli = argparse.ArgumentParser(
        description=__doc__, formatter_class=argparse.RawTextHelpFormatter
    )
    source = cli.add_mutually_exclusive_group(required=True)
    source.add_argument("--train", type=Path)
    source.add_argument(
        "--shared", type=Path, help="EXPECT train, less the rows set aside, and dev"
    )
    cli.add_argument("--dev", type=Path)
    cli.add_argument("--train-alone", action="store_true", help="leave dev out, as the paper does")
    cli.add_argument("--parser", type=Path, help="the folder of a parser that you trained")
    cli.add_argument("--output", type=Path, required=True)
    args = cli.parse_args()
    if args.shared:
        train, _, dev = splits(args.shared)
    else:
        train, dev = records(args.train), records(args.dev) if args.dev else []
    dev = [] if args.train_alone else dev
    parser = BundledParser(args.parser) if args.parser else BundledParser()
    rows = rows_of(train, parser, annotated=False) + rows_of(dev, parser, annotated=True)
    files = {**fit(rows), "settings.json": calibrated_settings(rows)}
    write_model(args.output, "heuristic", files, trained_on={"train": len(train), "dev": len(dev)})


if __name__ == "__main__":
    main()
