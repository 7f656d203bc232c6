"""Train one of the methods on EXPECT, and write it as a model folder. See docs/research.md."""

import argparse
from collections.abc import Sequence
from pathlib import Path

from transformers import logging

from backends.splits import fold_of, records, splits
from backends.transformer.distilling import unlabelled_changes
from backends.transformer.methods import METHODS
from backends.transformer.recipe import Recipe
from backends.transformer.run import Run
from backends.transformer.tuning import logistic_folder, tuned_as_run
from explaingec.backends.onnx.encoding import WIDEST_WINDOW
from explaingec.errors import ExplainGECError

ENCODER = "sentence-transformers/all-MiniLM-L6-v2"
GENERATOR = "google-t5/t5-small"
FOLDS = 5


def train_and_write(options: argparse.Namespace) -> None:
    if options.shared:
        train, _, dev = splits(options.shared)
    else:
        train, dev = records(options.train), records(options.dev)
    base = options.base or (GENERATOR if options.method == "generation" else ENCODER)
    recipe = Recipe(
        options.method,
        base,
        options.layers,
        tuple(options.window),
        options.rate,
        options.dropout,
        options.seed,
        options.trim,
        options.masked_passes,
    )
    folder = options.run or Path("runs", recipe.name)
    seen = [record for record in dev if options.dev_passes and fold_of(record, FOLDS)]
    unseen = [record for record in dev if not (options.dev_passes and fold_of(record, FOLDS))]
    if not (train and unseen):
        raise SystemExit("There are too few rows to train on and to choose the threshold with.")
    run = Run(recipe, train, dev, folder)
    if options.unlabelled:
        run.changes += unlabelled_changes(options.shared, options.unlabelled, options.seed)
    if options.teacher:
        run.ask(options.teacher)
    run.learn_train(options.passes, options.teacher_passes)
    if seen:
        run.learn_dev("tuning", seen, options.dev_passes)
    files = run.task.files(run.sample, quantised=not options.float)
    folders = {"model": folder / "tuning"}
    run.write(folders["model"], files, recipe.method.decision)
    if recipe.method.decision.logistic_share:
        folders["heuristic_model"] = logistic_folder(train, seen, folder / "logistic")
    decision = tuned_as_run(run.task.kind, folders, unseen)
    if seen and not options.as_teacher:
        run.learn_train(options.passes, options.teacher_passes)
        seen = dev
        run.learn_dev("dev", dev, options.dev_passes)
        files = run.task.files(run.sample, quantised=not options.float)
    output = options.output or folder / "model"
    rows = {"train": len(train), "dev": len(seen), "teacher's answers": len(run.answered)}
    run.write(output, files, decision, trained_on=rows)
    print(f'Wrote {output}, for backend = "{run.task.kind}".')


def main(argv: Sequence[str] | None = None) -> None:
    cli = argparse.ArgumentParser(description=__doc__)
    add = cli.add_argument
    add("method", choices=METHODS)
    add("--shared", type=Path, help="a folder with en/expect and en/wi, for --train and --dev")
    add("--train", type=Path, help="EXPECT records to learn from")
    add("--dev", type=Path, help="EXPECT records to choose the threshold on")
    add("--run", type=Path, help="the folder for checkpoints (default: runs/METHOD)")
    add("--output", type=Path, help="the model folder (default: model, in the run's folder)")
    add("--base", help=f"a Hugging Face name or folder (default: {ENCODER} or {GENERATOR})")
    add("--layers", type=int, help="keep only this many of the lowest layers")
    add("--window", type=int, nargs=2, default=[WIDEST_WINDOW] * 2, metavar=("BEFORE", "AFTER"))
    add("--passes", type=int, default=2, help="over train (default: 2)")
    add("--dev-passes", type=int, default=0, help="over dev, which is not the paper's setting")
    add("--as-teacher", action="store_true", help="never learn the dev rows kept for tuning")
    add("--teacher", type=Path, help="a model folder whose answers are learnt after train")
    add("--teacher-passes", type=int, default=2, help="over its answers (default: 2)")
    add("--masked-passes", type=int, default=0, help="of guessing masked words, before all else")
    add("--unlabelled", type=int, default=0, help="edits of en/wi to add for those two")
    add("--trim", action="store_true", help="keep only the word pieces that train uses")
    add("--rate", type=float, default=1e-4, help="the encoder's peak learning rate")
    add("--dropout", type=float, default=0.1)
    add("--seed", type=int, default=0)
    add("--float", action="store_true", help="export float32 weights in place of int8")
    options = cli.parse_args(argv)
    if not (options.shared or (options.train and options.dev)):
        cli.error("give --shared, or --train and --dev")
    if not all(1 <= side <= WIDEST_WINDOW for side in options.window):
        cli.error(f"each side of --window must be 1 to {WIDEST_WINDOW}")
    counts = options.dev_passes, options.teacher_passes, options.masked_passes, options.unlabelled
    if options.passes < 1 or min(counts) < 0 or (options.layers or 1) < 1:
        cli.error("--passes and --layers must be 1 or more, and other counts 0 or more")
    if options.unlabelled and not (options.shared and (options.teacher or options.masked_passes)):
        cli.error("--unlabelled needs --shared, and --teacher or --masked-passes")
    for_encoders = options.teacher, options.masked_passes, options.trim
    if options.method == "generation" and any(for_encoders):
        cli.error("--teacher, --masked-passes and --trim are not for the generation method")
    logging.set_verbosity_error()
    try:
        train_and_write(options)
    except (ExplainGECError, OSError) as error:
        raise SystemExit(str(error)) from error


if __name__ == "__main__":
    main()
