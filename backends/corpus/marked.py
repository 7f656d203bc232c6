"""The model-written essays, whose corrections are marked ``[old>new|rule|verdict]``."""

import re
import zlib
from collections.abc import Iterator
from pathlib import Path
from typing import NamedTuple

from backends.corpora import Essay
from explaingec.results import Edit, Pair
from explaingec.rules.en.change import Change, changes_of
from explaingec.rules.en.lessons import BOOK
from explaingec.rules.examples import read_example
from explaingec.syntax import Parser

FOLDER = Path(__file__).with_name("essays")
_MARK = re.compile(r"\[([^\[\]>|]*)>([^\[\]>|]*)\|([\w-]+)\|([\w-]+)\]")
_HEADER = re.compile(r"^# id=(\S+).*\n", re.M)


class MarkedEssay(NamedTuple):
    """An essay, and for each of its edits the rule and the verdict; "-" is none."""

    essay: Essay
    labels: list[tuple[str, str]]

    def fold(self, folds: int) -> int:
        """Its part, in a cross-validation."""
        return zlib.crc32(self.essay.id.encode()) % folds

    def changes(self, parser: Parser) -> list[Change]:
        """Its edits, as a backend sees them."""
        text = self.essay.text
        edits = tuple(
            Edit(start, end, text[start:end], new) for start, end, new in self.essay.edits
        )
        return changes_of(Pair(text, self.essay.correction, edits), parser)


def rule_examples() -> Iterator[MarkedEssay]:
    """The `must` examples of the rule book that have one edit."""
    for rule in BOOK.rules.values():
        for marked in rule.examples if rule.verdict != "wrong" else ():
            source, correction, start, end, _ = read_example(marked)
            new = correction[start : len(correction) - len(source) + end]
            essay = Essay(marked, source, [(start, end, new)])
            if marked.count("[") == 1 and essay.correction == correction != source:
                yield MarkedEssay(essay, [(rule.name, rule.verdict)])


def is_kept_from_network(essay: MarkedEssay) -> bool:
    """The network never learns from these, so that its judge can be fitted on them."""
    return essay.fold(3) == 0


def marked_essays(folder: Path | None = None) -> list[MarkedEssay]:
    """Every essay of the corpus, in the order of its files."""
    found = []
    for path in sorted((folder or FOLDER).glob("*.txt")):
        _, *parts = _HEADER.split(path.read_text("utf-8"))
        found += map(read_marked, parts[::2], parts[1::2])
    return found


def read_marked(name: str, marked: str) -> MarkedEssay:
    """A word that is added or dropped between two spaces takes one of them with it."""
    text, done, edits, labels = "", 0, [], []
    marked = marked.strip()
    for mark in _MARK.finditer(marked):
        text += marked[done : mark.start()]
        (old, new, *label), done = mark.groups(), mark.end()
        if not (old and new) and (old + new).strip() == old + new:
            if marked[: mark.start()][-1:] in " \n" and marked[done : done + 1] == " ":
                old, new, done = old and f"{old} ", new and f"{new} ", done + 1
            elif text.endswith(" ") and marked[done : done + 1] in ".,;:!?":
                text, old, new = text[:-1], old and f" {old}", new and f" {new}"
        edits.append((len(text), len(text) + len(old), new))
        labels.append(tuple(label))
        text += old
    return MarkedEssay(Essay(name, text + marked[done:], edits), labels)
