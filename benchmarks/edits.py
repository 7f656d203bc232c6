"""How often an edit has the span and the replacement that the teacher gave it.

Run from the repository root: python -m benchmarks.edits SHARED [--tuning]
"""

import argparse
import time
from collections.abc import Iterable
from itertools import accumulate
from pathlib import Path

from backends.corpora import essays
from explaingec.alignment import align
from explaingec.rules.en.merging import ENGLISH

Marking = tuple[int, int, str]


def without_whitespace(text: str, edits: Iterable[Marking]) -> set[Marking]:
    """Edits with offsets counted in visible characters, less those that change none."""
    visible = [0, *accumulate(not character.isspace() for character in text)]
    return {
        (visible[start], visible[end], "".join(replacement.split()))
        for start, end, replacement in edits
        if "".join(replacement.split()) != "".join(text[start:end].split())
    }


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("shared", type=Path, help="the folder that holds en/wi")
    parser.add_argument("--tuning", action="store_true", help="use the essays not set aside")
    options = parser.parse_args()
    chosen = [essay for essay in essays(options.shared) if essay.set_aside != options.tuning]
    agreed = ours = theirs = 0
    seconds = 0.0
    for essay in chosen:
        correction = essay.correction
        started = time.process_time()
        edits = align(essay.text, correction, ENGLISH)
        seconds += time.process_time() - started
        found = without_whitespace(essay.text, ((e.start, e.end, e.replacement) for e in edits))
        marked = without_whitespace(essay.text, essay.edits)
        agreed, ours, theirs = agreed + len(found & marked), ours + len(found), theirs + len(marked)
    print(f"{len(chosen)} essays, {theirs} edits, {1000 * seconds / len(chosen):.2f} ms an essay")
    print(f"P {agreed / ours:.4f}  R {agreed / theirs:.4f}  F1 {2 * agreed / (ours + theirs):.4f}")


if __name__ == "__main__":
    main()
