"""Choosing a model's evidence threshold on rows that it has not seen."""

from collections.abc import Sequence
from pathlib import Path

from backends.heuristic import train as heuristic
from backends.heuristic.fitting import rows_of
from explaingec.backends.registry import create_backend
from explaingec.formats.expect import Record
from explaingec.modelfolder import BUNDLED, write_model
from explaingec.syntax.bundled import BundledParser


def logistic_folder(train: Sequence[Record], dev: Sequence[Record], folder: Path) -> Path:
    """A logistic model of just these rows: the bundled one has seen all of dev."""
    parser = BundledParser()
    rows = rows_of(train, parser, annotated=False) + rows_of(dev, parser, annotated=True)
    write_model(folder, "heuristic", heuristic.fit(rows))
    return folder


def threshold_of(kind: str, folder: Path, unseen: Sequence[Record], logistic: Path | None) -> float:
    """The threshold with the best F0.5, for the model as its backend runs it."""
    options = {"model": folder, "heuristic_model": logistic or BUNDLED / "heuristic-en"}
    model = create_backend(kind, "en", options).model
    rows = rows_of(unseen, BundledParser(), annotated=True)
    chances = model.chances([row.case for row in rows])
    return heuristic.best_threshold(list(zip(rows, chances, strict=True)))
