"""The final figures of an English backend's types and evidence. Never tune on these.

python -m backends.figures SHARED [--backend NAME] [--model FOLDER] [--convention NAME]
    [--threshold P] [--leniency P]
"""

import argparse
from pathlib import Path

import attrs

from backends.splits import records, sentence_of
from explaingec import Explainer
from explaingec.backends.registry import create_backend, register_backend
from explaingec.formats.expect import Label
from explaingec.models.folder import CONVENTIONS
from explaingec.scoring.evidence import predicted_label
from explaingec.scoring.metrics.evidence import score_evidence


def show(name: str, rows: list[tuple[Label, Label]]) -> None:
    figures = score_evidence(rows).to_dict()
    wanted = ("precision", "recall", "f0.5", "exact_match", "label_accuracy", "type_accuracy")
    print(
        f"{name}, {len(rows)} rows:", ", ".join(f"{key} {100 * figures[key]:.2f}" for key in wanted)
    )


def main() -> None:
    cli = argparse.ArgumentParser(description=__doc__)
    cli.add_argument("shared", type=Path)
    cli.add_argument("--backend", default="heuristic")
    cli.add_argument("--model", type=Path)
    cli.add_argument("--convention", choices=CONVENTIONS, default="expect")
    cli.add_argument("--threshold", type=float, help="for evidence, in place of the model's own")
    cli.add_argument("--leniency", type=float, help="how far it falls if no word would pass")
    args = cli.parse_args()
    options = {"model": args.model} if args.model else {}
    backend = create_backend(args.backend, "en", {**options, "convention": args.convention})
    given = {name: vars(args)[name] for name in ("threshold", "leniency")}
    if changed := {name: value for name, value in given.items() if value is not None}:
        decision = attrs.evolve(backend.imitator.decision, **changed)
        backend.imitator = backend.imitator._replace(decision=decision)
    register_backend("measured", lambda: backend)
    explainer = Explainer("en", "measured")
    print(explainer.signature)
    name = "test" if args.convention == "expect" else "systems"
    dev, labelled = (records(args.shared / f"en/expect/{n}.jsonl") for n in ("dev", name))
    rows = [(predicted_label(explainer, record), record.label) for record in labelled]
    show(name, rows)
    if name == "test":
        in_dev = set(map(sentence_of, dev))
        pairs = zip(rows, labelled, strict=True)
        show("sentence not in dev", [row for row, r in pairs if sentence_of(r) not in in_dev])


if __name__ == "__main__":
    main()
