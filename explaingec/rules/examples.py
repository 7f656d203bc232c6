"""A rule's examples: sentences with ``[old>new]`` round an edit, and braces round its evidence."""

import re
from typing import NamedTuple

from explaingec.results import Explanation, Result

MARK = re.compile(r"\[([^\[\]>]*)>([^\[\]]*)\]")
_EVIDENCE = re.compile(r"\{([^{}]*)\}")


class Example(NamedTuple):
    """The two texts of a marked sentence."""

    source: str
    correction: str
    start: int
    end: int
    """The place of the first mark in the source. Other marks are only its context."""
    evidence: list[str]

    def explanations(self, result: Result) -> list[Explanation]:
        """Those of the first marked edit, or failing that, those next to it."""
        start, end = self.start, self.end
        near = [e for e in result if e.edit.start <= end + 1 and start - 1 <= e.edit.end]
        return [e for e in near if e.edit.start < end and start < e.edit.end] or near


def read_example(marked: str, *, undone: bool = False) -> Example:
    """The example or, if `undone`, a wrong correction that puts its first error back."""
    evidence = _EVIDENCE.findall(marked)
    marked = _EVIDENCE.sub(r"\1", marked)
    source, start, end = _text(marked, 2 if undone else 1, 2 if undone else 1)
    return Example(source, _text(marked, 1 if undone else 2, 2)[0], start, end, evidence)


def _text(marked: str, first_side: int, other_side: int) -> tuple[str, int, int]:
    """The text with one side of each mark, and where the first stands."""
    text, done, places = "", 0, []
    for number, mark in enumerate(MARK.finditer(marked)):
        text += marked[done : mark.start()]
        words, done = mark[other_side if number else first_side], mark.end()
        # A missing word takes one of the spaces round it with it.
        if not words and mark[0].strip("[>]")[:1].isalnum() and mark[0][-2] != " ":
            if marked[done : done + 1] == " " and text[-1:] in " \n":
                done += 1
            elif text.endswith(" ") and not marked[done : done + 1].isalnum():
                text = text[:-1]
        places.append((len(text), len(text) + len(words)))
        text += words
    return text + marked[done:], *places[0]
