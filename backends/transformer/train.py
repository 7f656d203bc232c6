"""Train one of the methods on EXPECT, and write it as a model folder. See docs/research.md."""

import argparse
import json
import random
import zlib
from collections.abc import Sequence
from pathlib import Path

import attrs
import torch
from transformers import logging

from backends.splits import fold_of, records, splits
from backends.transformer.encoder import EncoderTask
from backends.transformer.examples import Names, examples_of
from backends.transformer.fitting import batches, fit
from backends.transformer.generation import GenerationTask
from backends.transformer.methods import METHODS
from backends.transformer.recipe import Recipe
from backends.transformer.tuning import logistic_folder, tuned_as_run
from explaingec.backends.imitation import Decision
from explaingec.backends.neural import SETTINGS, TOKENIZER
from explaingec.backends.onnx.encoding import WIDEST_WINDOW
from explaingec.errors import ExplainGECError
from explaingec.formats.expect import Record
from explaingec.models.folder import write_model

ENCODER = "sentence-transformers/all-MiniLM-L6-v2"
GENERATOR = "google-t5/t5-small"
FOLDS = 5
DEV_RATE = 0.5
"""The learning rate on dev, as a share of that on train."""


class Run:
    """A model in training, with the folder of its checkpoints."""

    def __init__(self, recipe: Recipe, train: list[Record], dev: list[Record], folder: Path):
        self.recipe, self.folder = recipe, folder
        self.names = Names.of(train + dev)
        examples = examples_of(train)
        torch.manual_seed(recipe.seed)
        kind = GenerationTask if recipe.method.head == "generation" else EncoderTask
        self.task = kind(recipe, self.names, examples)
        self.items = [self.task.item(example, by_annotators=False) for example in examples]
        self.sample = self.items[0][0]
        self.seconds = 0.0

    def learn_train(self, passes: int) -> None:
        """Go through train, or pick up the weights of the run that did."""
        self.seconds = self._fit("train", [self.items] * passes, self.recipe.rate)

    def learn_dev(self, name: str, dev: list[Record], passes: int) -> None:
        """Go on with dev, mixed with some of train so that the lessons are not forgotten."""
        items = [self.task.item(example, by_annotators=True) for example in examples_of(dev)]
        chance, replayed = random.Random(self.recipe.seed), min(len(self.items), len(items) // 2)
        mixed = [items + chance.sample(self.items, replayed) for _ in range(passes)]
        self.seconds += self._fit(name, mixed, DEV_RATE * self.recipe.rate)

    def _fit(self, name: str, passes: list[list], rate: float) -> float:
        steps = batches(passes, lambda item: len(item[0]), self.recipe.seed)
        lengths = [[len(item[0]) for item in items] for items in passes]
        data = zlib.crc32(repr((lengths, self.names, self.task.settings)).encode())
        task, recipe = self.task, f"{self.recipe}, {len(steps)} steps, data {data:08x}"
        checkpoint = self.folder / f"{name}.pt"
        return fit(task.network, task.rates(rate), steps, task.loss, checkpoint, recipe)

    def write(self, folder: Path, files: dict[str, bytes], decision: Decision, **about) -> None:
        settings = {
            "layout": attrs.asdict(self.recipe.layout),
            "decision": attrs.asdict(decision),
            **self.names._asdict(),
            **self.task.settings,
        }
        files = files | {
            SETTINGS: json.dumps(settings).encode(),
            TOKENIZER: self.task.tokenizer.encode(),
        }
        about |= {"recipe": self.recipe._asdict(), "cpu_seconds": round(self.seconds)}
        write_model(folder, self.task.kind, files, **about)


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
    )
    folder = options.run or Path("runs", recipe.name)
    seen = [record for record in dev if options.dev_passes and fold_of(record, FOLDS)]
    unseen = [record for record in dev if not (options.dev_passes and fold_of(record, FOLDS))]
    if not (train and unseen):
        raise SystemExit("There are too few rows to train on and to choose the threshold with.")
    run = Run(recipe, train, dev, folder)
    run.learn_train(options.passes)
    if seen:
        run.learn_dev("tuning", seen, options.dev_passes)
    files = run.task.files(run.sample, quantised=not options.float)
    folders = {"model": folder / "tuning"}
    run.write(folders["model"], files, recipe.method.decision)
    if recipe.method.decision.logistic_share:
        folders["heuristic_model"] = logistic_folder(train, seen, folder / "logistic")
    decision = tuned_as_run(run.task.kind, folders, unseen)
    if seen:
        run.learn_train(options.passes)
        run.learn_dev("dev", dev, options.dev_passes)
        files = run.task.files(run.sample, quantised=not options.float)
    output = options.output or folder / "model"
    rows = {"train": len(train), "dev": len(dev) if seen else 0}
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
    add("--rate", type=float, default=1e-4, help="the encoder's peak learning rate")
    add("--dropout", type=float, default=0.1)
    add("--seed", type=int, default=0)
    add("--float", action="store_true", help="export float32 weights in place of int8")
    options = cli.parse_args(argv)
    if not (options.shared or (options.train and options.dev)):
        cli.error("give --shared, or --train and --dev")
    if not all(1 <= side <= WIDEST_WINDOW for side in options.window):
        cli.error(f"each side of --window must be 1 to {WIDEST_WINDOW}")
    if options.passes < 1 or options.dev_passes < 0 or (options.layers or 1) < 1:
        cli.error("--passes and --layers must be 1 or more, and --dev-passes 0 or more")
    logging.set_verbosity_error()
    try:
        train_and_write(options)
    except (ExplainGECError, OSError) as error:
        raise SystemExit(str(error)) from error


if __name__ == "__main__":
    main()
