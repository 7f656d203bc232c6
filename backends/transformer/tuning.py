"""Choosing a network's threshold on rows that it has not seen."""

from collections.abc import Sequence
from pathlib import Path

from backends.imitation.fitting import rows_of
from backends.imitation.train import tuned, write_imitator
from explaingec.backends.imitation import Decision
from explaingec.backends.registry import create_backend
from explaingec.formats.expect import Record
from explaingec.syntax.bundled import BundledParser


def logistic_folder(train: Sequence[Record], dev: Sequence[Record], folder: Path) -> Path:
    """The logistic imitator, fitted to just these rows."""
    parser = BundledParser()
    rows = rows_of(train, parser, annotated=False) + rows_of(dev, parser, annotated=True)
    return write_imitator(folder, rows, Decision())


def tuned_as_run(kind: str, folders: dict[str, Path], unseen: Sequence[Record]) -> Decision:
    """The network's decision with the best threshold, as its backend runs it."""
    imitator = create_backend(kind, "en", {**folders, "convention": "expect"}).imitator
    rows = rows_of(unseen, BundledParser(), annotated=True)
    return tuned(imitator.decision, [(row, imitator.chances(row.case)) for row in rows])
