"""Draw random word edits with their messages, for a judge who has not seen the code.

python -m benchmarks.messages SHARED essays|systems [--size N] [--seed N] [--tuning]

`essays` are the raw Write & Improve essays set aside, with their teachers' corrections; `systems`
is the output of four systems on CoNLL-2014. With --tuning, the sample comes from the other essays
or the other (even) lines, which are the only ones to read when mending rules.
"""

import argparse
import random
from collections.abc import Iterator
from pathlib import Path

from backends.corpora import essays
from explaingec import Explainer, Explanation, Result
from explaingec.results import Pair
from explaingec.rules.en.checks.surface import LESSONS as SURFACE
from explaingec.rules.en.lessons import GENERAL
from explaingec.rules.offsets import Offsets

CONTEXT = 110
SYSTEMS = ("CTC-Copy", "GECToR-2024", "T5-11B", "Chat-LLaMa-2-7B-FT")


def pairs_of(shared: Path, kind: str, tuning: bool) -> list[tuple[str, str]]:
    if kind == "essays":
        return [(e.text, e.correction) for e in essays(shared) if e.set_aside != tuning]
    source, *outputs = (
        (shared / "en" / "conll14" / f"{name}.txt").read_text("utf-8").splitlines()
        for name in ("source", *SYSTEMS)
    )
    lines = range(0 if tuning else 1, len(source), 2)
    return [(source[line], output[line]) for output in outputs for line in lines]


def word_edits(result: Result) -> Iterator[tuple[Explanation, str]]:
    """The edits that are not of punctuation, case or spelling, each in its corrected context."""
    offsets = Offsets(Pair(result.source, result.correction, result.edits))
    for number, e in enumerate(result):
        letters = [
            "".join(filter(str.isalnum, t.lower())) for t in (e.edit.original, e.edit.replacement)
        ]
        if e.lesson not in SURFACE and (letters[0] != letters[1] or e.lesson):
            start, end = offsets.in_correction(number)
            before, after = (
                result.correction[max(0, start - CONTEXT) : start],
                result.correction[end:],
            )
            marked = f"{before}[{e.edit.original}>{e.edit.replacement}]{after[: CONTEXT // 2]}"
            yield e, " ".join(marked.split())


def main() -> None:
    cli = argparse.ArgumentParser(
        description=__doc__, formatter_class=argparse.RawTextHelpFormatter
    )
    cli.add_argument("shared", type=Path)
    cli.add_argument("kind", choices=["essays", "systems"])
    cli.add_argument("--size", type=int, default=200)
    cli.add_argument("--seed", type=int, default=0)
    cli.add_argument("--tuning", action="store_true")
    cli.add_argument("--backend")
    args = cli.parse_args()
    chance = random.Random(args.seed)
    pairs = pairs_of(args.shared, args.kind, args.tuning)
    pairs = chance.sample(pairs, min(len(pairs), args.size * (1 if args.kind == "essays" else 10)))
    results = Explainer("en", args.backend).explain_many(pairs)
    sample = chance.sample([edit for result in results for edit in word_edits(result)], args.size)
    for number, (e, context) in enumerate(sample, 1):
        print(f"{number}. {context}\n   {e.lesson}: {e.message}")
    specific = sum(e.lesson is not None and e.lesson not in GENERAL for e, _ in sample)
    print(f"{specific} of {len(sample)} have a specific lesson")


if __name__ == "__main__":
    main()
