"""Edits with the rules that are true reasons for them, from the model-labelled sets."""

import csv
import json
import random
import re
import zlib
from collections.abc import Iterator
from pathlib import Path
from typing import NamedTuple

from backends.corpora import Essay
from explaingec import Explanation, Result

PARTS = ("tuning", "held")


class Labelled(NamedTuple):
    """An edit at `start:end` of the source. `rules` are true reasons for it, best first."""

    source: str
    correction: str
    start: int
    end: int
    rules: tuple[str, ...] = ()
    flag: str = ""
    undone: "Labelled | None" = None
    """The corrected paragraph, with this one error put back by a wrong correction."""

    def explanations(self, result: Result) -> list[Explanation]:
        """Those that overlap the edit, which an insertion may only touch."""
        source, start, end = self.source, self.start, self.end

        def overlaps(e: Explanation) -> bool:
            first, last = max(start, e.edit.start), min(end, e.edit.end)
            is_insertion = start == end or not e.edit.original
            return first < last or (is_insertion and not source[last:first].strip())

        near = list(filter(overlaps, result))
        # An insertion next to another edit is not that edit.
        alike = [
            e for e in near if bool(e.edit.original.strip()) == bool(source[start:end].strip())
        ]
        return alike or near


def part_of(name: str, one_in: int = 4) -> str:
    """One text in `one_in` is only for figures, and the others are for reading failures."""
    return PARTS[zlib.crc32(name.encode()) % one_in == one_in - 1]


def table(path: Path) -> list[dict[str, str]]:
    with path.open(encoding="utf-8", newline="") as file:
        return list(csv.DictReader(file, delimiter="\t", quoting=csv.QUOTE_NONE, restval=""))


def _essays(shared: Path) -> dict[tuple[str, int], Essay]:
    found = {}
    for path in sorted((shared / "en/wi").glob("*.jsonl")):
        for line, text in enumerate(path.read_text("utf-8").split("\n")[:-1]):
            record = json.loads(text)
            edits = [tuple(edit) for edit in record["edits"][0][1] if edit[2] is not None]
            found[path.name[0], line] = Essay(record["id"], record["text"], edits)
    return found


def _teachers_edit(essay: Essay, number: int, rules: tuple[str, ...], flag: str) -> Labelled:
    start, end, new = essay.edits[number]
    correction = essay.correction
    at = start + sum(len(text) - (last - first) for first, last, text in essay.edits[:number])
    first = correction.rfind("\n", 0, at) + 1
    before = correction[first:at]
    after = re.match(r"[^\n]*", correction[at + len(new) :])[0]
    texts = (before + words + after for words in (new, essay.text[start:end]))
    undone = Labelled(*texts, len(before), len(before) + len(new), rules, flag)
    return Labelled(essay.text, correction, start, end, rules, flag, undone)


def teachers_edits(shared: Path, part: str) -> Iterator[Labelled]:
    """The labelled edits of Write & Improve's essays."""
    essays = _essays(shared)
    for row in table(shared / "en/wi/rules.tsv"):
        essay = essays[row["level"], int(row["essay"])]
        if part_of(essay.id) == part:
            number = [edit[:2] for edit in essay.edits].index((int(row["start"]), int(row["end"])))
            yield _teachers_edit(essay, number, tuple(row["rules"].split()), row["flag"])


def unlabelled_edits(shared: Path, part: str, count: int, seed: int) -> Iterator[Labelled]:
    """Every edit of some random essays."""
    essays = [essay for essay in _essays(shared).values() if part_of(essay.id) == part]
    for essay in random.Random(seed).sample(essays, count):
        yield from (_teachers_edit(essay, number, (), "") for number in range(len(essay.edits)))


def rewritten_errors(shared: Path, part: str) -> Iterator[Labelled]:
    """The real errors that JFLEG's first rewrite mends."""
    folder = shared / "en/jfleg"
    sources, rewrites = (
        (folder / n).read_text("utf-8").split("\n") for n in ("dev.src", "dev.ref0")
    )
    for row in table(folder / "rules.tsv"):
        if part_of(row["line"]) == part:
            tokens, rewrite = sources[int(row["line"])].split(), rewrites[int(row["line"])].strip()
            first, last = int(row["start"]), int(row["end"])
            end = len(" ".join(tokens[:last]))
            start = end - len(" ".join(tokens[first:last]))
            yield Labelled(
                " ".join(tokens), rewrite, start, end, tuple(row["rules"].split()), row["flag"]
            )
