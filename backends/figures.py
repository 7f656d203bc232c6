"""The final accuracy figures of an English backend. Never tune on these.

python -m backends.figures SHARED [--backend NAME] [--model FOLDER]
"""

import argparse
from pathlib import Path

from backends.calibration import lesson_figures
from backends.splits import records, sentence_of, splits
from explaingec import Explainer
from explaingec.formats.expect import Label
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
    cli.add_argument("--backend")
    cli.add_argument("--model", type=Path)
    args = cli.parse_args()
    options = {"model": args.model} if args.model else {}
    learner = Explainer("en", args.backend, **options)
    expect = Explainer("en", args.backend, convention="expect", **options)
    print(learner.signature)
    _, set_aside, dev = splits(args.shared)
    test, systems = (records(args.shared / "en/expect" / f"{n}.jsonl") for n in ("test", "systems"))

    rows = [(predicted_label(expect, record), record.label) for record in test]
    show("test, expect convention", rows)
    in_dev = set(map(sentence_of, dev))
    unseen = [row for row, r in zip(rows, test, strict=True) if sentence_of(r) not in in_dev]
    show("test, sentence not in dev", unseen)
    show("systems, learner convention", [(predicted_label(learner, r), r.label) for r in systems])
    answers = [(r, learner.explain_edits(r.pair.source, r.pair.edits)[0]) for r in set_aside]
    print(
        "train set aside,",
        lesson_figures([(r, e.lesson, e.type, e.confidence) for r, e in answers]),
    )


if __name__ == "__main__":
    main()
