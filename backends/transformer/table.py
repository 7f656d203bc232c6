"""Print the trained methods beside the paper's Table 3 and a baseline, as Markdown."""

import argparse
import json
from collections.abc import Sequence
from pathlib import Path

from backends.splits import records
from backends.transformer.methods import METHODS
from explaingec import Explainer
from explaingec.formats.expect import Label, Record
from explaingec.models.folder import MANIFEST
from explaingec.scoring.evidence import predicted_label
from explaingec.scoring.metrics.evidence import score_evidence

COLUMNS = ("P", "R", "F0.5", "EM", "Acc")


def neighbours(record: Record) -> Label:
    """The word on each side of the edit, with the true type: no such baseline can do better."""
    edit = set(range(len(record.target))) - record.places.keys()
    return Label(record.label.type, frozenset({min(edit) - 1, max(edit) + 1} & set(record.places)))


def figures(labels: Sequence[Label], test: Sequence[Record]) -> list[str]:
    score = score_evidence([(label, r.label) for label, r in zip(labels, test, strict=True)])
    counts = score.counts
    rates = (counts.precision, counts.recall, counts.f(), score.exact_match, score.label_accuracy)
    return [f"{100 * rate:.1f}" for rate in rates]


def print_row(*cells: object) -> None:
    print("|", " | ".join(map(str, cells)), "|", flush=True)


def main(argv: Sequence[str] | None = None) -> None:
    cli = argparse.ArgumentParser(description=__doc__)
    cli.add_argument("test", type=Path, help="EXPECT records")
    cli.add_argument("--runs", type=Path, default=Path("runs"), help="holds METHOD/model")
    options = cli.parse_args(argv)
    test = records(options.test)
    header = ["method", *COLUMNS, "CPU s", *(f"paper {name}" for name in COLUMNS)]
    print_row(*header)
    print_row(*["---"] * len(header))
    print_row("neighbours", *figures(list(map(neighbours, test)), test), *[""] * (1 + len(COLUMNS)))
    for name, method in METHODS.items():
        folder = options.runs / name / "model"
        if method.paper and folder.is_dir():
            manifest = json.loads((folder / MANIFEST).read_bytes())
            explainer = Explainer("en", manifest["kind"], model=folder, convention="expect")
            own = figures([predicted_label(explainer, record) for record in test], test)
            print_row(
                f"`{name}`", *own, manifest["cpu_seconds"], *map("{:.2f}".format, method.paper)
            )


if __name__ == "__main__":
    main()
