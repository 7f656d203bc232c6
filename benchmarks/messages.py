"""A random sample of English messages, for a judge who sees only the texts and the messages.

python -m benchmarks.messages SHARED --seed 1 [--count 400] [--tuning] [--backend onnx]

Three edits in four are from Write & Improve, and the others by four systems on CoNLL-2014.
"""

import argparse
import random
from collections.abc import Iterator
from pathlib import Path

from backends.corpora import essays
from benchmarks.labels import part_of
from benchmarks.speed import english_texts
from explaingec import Explainer, Explanation, Result

CONTEXT = 160


def sample(explainer: Explainer, pairs: list, count: int, seed: int) -> list:
    """`count` random edits of as many random pairs."""
    chance = random.Random(seed)
    results = explainer.explain_many(chance.sample(pairs, min(len(pairs), count)))
    return chance.sample([(result, e) for result in results for e in result], count)


def lines(result: Result, e: Explanation) -> Iterator[str]:
    new = result.in_correction(e)
    before = result.correction[max(0, new.start - CONTEXT) : new.start]
    after = result.correction[new.end : new.end + CONTEXT // 2]
    yield f"learner:   {result.sentence(e).text}"
    yield f"corrected: {before}[{e.edit.original}>{e.edit.replacement}]{after}"
    claim = e.verdict if e.rule else "no reason claimed"
    yield f"message ({claim}): {e.message}"


def main() -> None:
    cli = argparse.ArgumentParser(
        description=__doc__, formatter_class=argparse.RawTextHelpFormatter
    )
    cli.add_argument("shared", type=Path)
    cli.add_argument("--seed", type=int, required=True)
    cli.add_argument("--count", type=int, default=400)
    cli.add_argument("--backend")
    cli.add_argument("--tuning", action="store_true", help="use the texts that may be read")
    args = cli.parse_args()
    explainer, part = Explainer("en", args.backend), "tuning" if args.tuning else "held"
    taught = [(e.text, e.correction) for e in essays(args.shared) if part_of(e.id) == part]
    machine = [p for p in english_texts(args.shared)[0] if p[0] != p[1] and part_of(p[0]) == part]
    chosen = sample(explainer, taught, args.count - args.count // 4, args.seed)
    chosen += sample(explainer, machine, args.count // 4, args.seed)
    for number, (result, e) in enumerate(chosen, 1):
        print(f"#{number}", *(" ".join(line.split()) for line in lines(result, e)), sep="\n")


if __name__ == "__main__":
    main()
