"""The model-written essays, whose corrections are marked ``[old>new|rule|verdict]``."""

import re
from pathlib import Path
from typing import NamedTuple

from backends.corpora import Essay

FOLDER = Path(__file__).with_name("essays")
_MARK = re.compile(r"\[([^\[\]>|]*)>([^\[\]>|]*)\|([\w-]+)\|([\w-]+)\]")
_HEADER = re.compile(r"^# id=(\S+).*\n", re.M)


class MarkedEssay(NamedTuple):
    """An essay, and for each of its edits the rule and the verdict; "-" is none."""

    essay: Essay
    labels: list[tuple[str, str]]


def marked_essays(folder: Path = FOLDER) -> list[MarkedEssay]:
    """Every essay of the corpus, in the order of its files."""
    found = []
    for path in sorted(folder.glob("*.txt")):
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
