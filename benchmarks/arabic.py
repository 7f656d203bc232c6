"""Arabic alignment and speed on ZAEBUC, and a random sample of explanations to judge.

Run from the repository root: python -m benchmarks.arabic SHARED align|speed|sample [--split train]
"""

import argparse
import gc
import os
import random
import subprocess
import sys
import tempfile
import time
from collections.abc import Iterator
from contextlib import contextmanager
from itertools import accumulate
from pathlib import Path
from unittest import mock

from benchmarks.arabic_rules import essay_pairs, is_read
from explaingec import Explainer
from explaingec.alignment import align
from explaingec.backends.databases import download_path
from explaingec.rules.ar.merging import ARABIC

FIRST_RESULT = """
import resource
from explaingec import Explainer
Explainer("ar").explain("رأيت سيارة أحمر", "رأيت سيارة حمراء")
usage = resource.getrusage(resource.RUSAGE_SELF)
peak = next(line for line in open("/proc/self/status") if line.startswith("VmHWM")).split()[1]
print(f"start to first result: {usage.ru_utime + usage.ru_stime:.2f} s, {int(peak) // 1024} MB")
"""


def essays(folder: Path, split: str) -> list[tuple[str, str]]:
    sides = ((folder / f"{split}.{side}.txt").read_text("utf-8") for side in ("raw", "cor"))
    return list(zip(*map(str.splitlines, sides), strict=True))


def placed(rows: list[tuple[str, str]]) -> set[tuple[int, str, str]]:
    """The changed rows, each with the number of source words before it."""
    starts = accumulate((len(old.split()) for old, _ in rows), initial=0)
    return {(at, old, new) for at, (old, new) in zip(starts, rows, strict=False) if old != new}


def alignment(folder: Path, split: str) -> None:
    """A changed pair agrees if it has the same place, source words and corrected words."""
    blocks = essay_pairs(folder.parents[1], split)
    agreed = ours = theirs = 0
    for (source, correction), block in zip(essays(folder, split), blocks, strict=True):
        marked = placed(block)
        found = {
            (len(source[: edit.start].split()), edit.original.strip(), edit.replacement.strip())
            for edit in align(source, correction, ARABIC)
        }
        agreed, ours, theirs = agreed + len(found & marked), ours + len(found), theirs + len(marked)
    print(f"P {agreed / ours:.4f}  R {agreed / theirs:.4f}  F1 {2 * agreed / (ours + theirs):.4f}")


@contextmanager
def without_catalogue() -> Iterator[None]:
    """Importing CAMeL Tools would otherwise download one, and make a folder in the home."""
    with tempfile.TemporaryDirectory() as folder:
        stub = '{"version": "1.6", "packages": {}, "components": {}}'
        Path(folder, "catalogue.json").write_text(stub)
        with mock.patch.dict(os.environ, CAMELTOOLS_DATA=folder, HOME=folder):
            yield


def speed(folder: Path, split: str) -> None:
    subprocess.run([sys.executable, "-c", FIRST_RESULT], check=True)
    with without_catalogue():
        from camel_tools.morphology.analyzer import Analyzer
        from camel_tools.morphology.database import MorphologyDB
    analyzer, explainer = Analyzer(MorphologyDB(str(download_path()), "a")), Explainer("ar")
    explainer.explain("قلم", "أقلام")
    gc.freeze()  # Neither is to pay for scanning the other's database.
    ours = theirs = count = 0
    # Essay by essay in turn, so that a busy machine slows both alike.
    for source, correction in essays(folder, split):
        started = time.process_time()
        explainer.explain(source, correction)
        between = time.process_time()
        for word in source.split():
            analyzer.analyze(word)
        ours, theirs = ours + between - started, theirs + time.process_time() - between
        count += len(source.split())
    ours, theirs = ours / count, theirs / count
    print(f"{1e6 * ours:.0f} µs a word; analyze() {1e6 * theirs:.0f} µs; ratio {ours / theirs:.2f}")


def sample(folder: Path, seed: int, size: int) -> None:
    """Edits of the essays whose failures are never read, with messages in each language in turn."""
    explainers = Explainer("ar"), Explainer("ar", message_lang="ar")
    edits = []
    for split in ("train", "dev"):
        for pair in (p for n, p in enumerate(essays(folder, split)) if not is_read(split, n)):
            shift = 0
            for found in zip(*(explainer.explain(*pair) for explainer in explainers), strict=True):
                edit = found[0].edit
                edits.append((pair, edit.start + shift, found))
                shift += len(edit.replacement) - len(edit.original)
    chosen = random.Random(seed).sample(edits, size)
    for number, ((source, correction), start, both) in enumerate(chosen, 1):
        found = both[number % 2]
        print(f"#{number}")
        print("source:    ", marked(source, found.edit.start, found.edit.original))
        print("correction:", marked(correction, start, found.edit.replacement))
        print(f'edit:       "{found.edit.original}" -> "{found.edit.replacement}"')
        print(f"verdict:    {found.verdict or '(none)'}\nmessage:    {found.message}\n")


def marked(text: str, start: int, changed: str) -> str:
    before, after = text[:start].split()[-25:], text[start + len(changed) :].split()[:8]
    return " ".join([*before, f"[[{changed.strip()}]]", *after])


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("shared", type=Path, help="the folder that holds ar/zaebuc")
    parser.add_argument("job", choices=["align", "speed", "sample"])
    parser.add_argument("--split", choices=["train", "dev"], default="dev")
    parser.add_argument("--seed", type=int, default=0)
    parser.add_argument("--size", type=int, default=300)
    options = parser.parse_args()
    folder = options.shared / "ar" / "zaebuc"
    if options.job == "sample":
        sample(folder, options.seed, options.size)
    else:
        {"align": alignment, "speed": speed}[options.job](folder, options.split)


if __name__ == "__main__":
    main()
