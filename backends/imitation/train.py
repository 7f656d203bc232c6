"""Train the logistic models of the `expect` convention on EXPECT records.

python -m backends.imitation.train --train TRAIN.jsonl --dev DEV.jsonl --output FOLDER
python -m backends.imitation.train --shared ../shared --output FOLDER

Dev's rows set the convention; without them, train's do. The threshold is chosen on out-of-fold
predictions, whose figures are printed.
"""

import argparse
import json
from collections.abc import Sequence
from pathlib import Path
from tempfile import TemporaryDirectory

import attrs

from backends.imitation.fitting import Row, fit_changes, fit_words, rows_of
from backends.splits import fold_of, records, splits
from explaingec.backends.heuristic.imitator import LogisticChances
from explaingec.backends.imitation import Chances, Decision
from explaingec.formats.expect import Label
from explaingec.models.folder import ModelFolder, write_model
from explaingec.rules.en.types import TYPES
from explaingec.scoring.metrics.evidence import EvidenceScore, score_evidence
from explaingec.syntax.bundled import BundledParser

FOLDS = 4
THRESHOLDS = [step / 20 for step in range(2, 17)]


def write_imitator(folder: Path, rows: Sequence[Row], decision: Decision, **about) -> Path:
    files = {
        "changes.npz": fit_changes(rows),
        "words.npz": fit_words(rows),
        "settings.json": json.dumps({"types": TYPES, "decision": attrs.asdict(decision)}).encode(),
    }
    write_model(folder, "heuristic", files, conventions=["expect"], **about)
    return folder


def tuned(decision: Decision, unseen: Sequence[tuple[Row, Chances]]) -> Decision:
    """With the threshold of the best F0.5."""

    def score(candidate: Decision) -> EvidenceScore:
        answers = ((row, candidate.imitation(chances)) for row, chances in unseen)
        return score_evidence(
            [(Label(a.type, row.tokens(a.evidence)), row.record.label) for row, a in answers]
        )

    candidates = [attrs.evolve(decision, threshold=value) for value in THRESHOLDS]
    best = max(candidates, key=lambda candidate: score(candidate).counts.f())
    found = score(best)
    print(
        f"{found.rows} unseen rows, threshold {best.threshold}: F0.5 {found.counts.f():.2%}, "
        f"exact match {found.exact_match:.2%}, label accuracy {found.label_accuracy:.2%}"
    )
    return best


def out_of_fold(rows: Sequence[Row], draft: Path) -> list[tuple[Row, Chances]]:
    """The rows that set the convention, each with the chances of a model that has not seen it."""
    has_dev, unseen = any(row.annotated for row in rows), []
    for fold in range(FOLDS):
        write_imitator(
            draft, [row for row in rows if fold_of(row.record, FOLDS) != fold], Decision()
        )
        chances = LogisticChances(ModelFolder(draft, "heuristic"))
        own = (row for row in rows if fold_of(row.record, FOLDS) == fold)
        unseen += [(row, chances(row.case)) for row in own if row.annotated == has_dev]
    return unseen


def main(argv: Sequence[str] | None = None) -> None:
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
    args = cli.parse_args(argv)
    if args.shared:
        train, _, dev = splits(args.shared)
    else:
        train, dev = records(args.train), records(args.dev) if args.dev else []
    dev = [] if args.train_alone else dev
    parser = BundledParser(args.parser) if args.parser else BundledParser()
    rows = rows_of(train, parser, annotated=False) + rows_of(dev, parser, annotated=True)
    with TemporaryDirectory() as draft:
        decision = tuned(Decision(), out_of_fold(rows, Path(draft)))
    write_imitator(args.output, rows, decision, trained_on={"train": len(train), "dev": len(dev)})


if __name__ == "__main__":
    main()
