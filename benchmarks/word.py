"""The CPU that marked Word essays take to get their comments, against the same texts as CSV.

python -m benchmarks.word SHARED

Each essay has its teacher's edits as tracked changes, inside a file that Word saved.
"""

import csv
import json
import sys
import tempfile
from itertools import count, islice
from pathlib import Path

import docx

from benchmarks.processes import compile_package, run
from explaingec import Edit, Explanation, Result
from explaingec.formats.word.composing import tracked_paragraphs
from explaingec.results import apply_edits

REPEATS = 3


def essays(shared):
    with (shared / "en/wi/B.train.jsonl").open(encoding="utf-8") as lines:
        for record in map(json.loads, lines):
            text, marked = record["text"], record["edits"][0][1]
            edits = [Edit(a, b, text[a:b], new) for a, b, new in marked if new is not None]
            bare = [Explanation(edit, [], [], None, "", 0) for edit in edits]
            yield Result(text, apply_edits(text, edits), bare)


def write_class(shared, folder, size):
    folder.mkdir()
    with folder.with_suffix(".csv").open("w", encoding="utf-8", newline="") as out:
        table = csv.writer(out)
        table.writerow(["source", "correction"])
        for number, essay in enumerate(islice(essays(shared), size)):
            table.writerow([essay.source, essay.correction])
            document = docx.Document(shared / "docx/RP002-Deleted-Text-Accepted.docx")
            document.element.body[:-1] = tracked_paragraphs(essay, "Teacher", map(str, count()))
            document.save(folder / f"pupil-{number:03}.docx")


def main(shared, scratch):
    compile_package()
    explain = [sys.executable, "-m", "explaingec", "explain"]
    seconds = {}
    for size in (25, 250):
        folder = scratch / f"class-{size}"
        write_class(shared, folder, size)
        commands = {
            "CSV": [folder.with_suffix(".csv")],
            "Word": [folder, "--output", scratch / f"out-{size}"],
        }
        for name, command in commands.items():
            seconds[name, size] = min(run(*explain, *command).seconds for _ in range(REPEATS))
        table, word = seconds["CSV", size], seconds["Word", size]
        print(f"{size} essays: CSV {table:.2f} s, Word {word:.2f} s, {word / table:.2f} times")
    print(f"250 Word essays take {seconds['Word', 250] / seconds['Word', 25]:.1f} times 25")


if __name__ == "__main__":
    with tempfile.TemporaryDirectory() as scratch:
        main(Path(sys.argv[1]), Path(scratch))
