"""Which changes in a row are one edit, by the rules of Felice et al. (2016) or more simply."""

import re
from collections.abc import Callable, Iterator, Sequence
from itertools import groupby
from string import punctuation

from rapidfuzz.distance import Indel

from explaingec.alignment.language import Link
from explaingec.alignment.merging import rows, spanning
from explaingec.errant.words import CONTENT, part_of_speech
from explaingec.syntax import Word

Merge = Callable[[list[Link], Sequence[Word], Sequence[Word]], list[Link]]

_SIMILAR = 0.75
_VERB_GROUP = {"AUX", "PART", "VERB"}
_JOINERS = re.compile("['-]")
# The rules try every stretch of a row, and a longer row is a rewrite.
_LONGEST_ROW = 80


def _operation(link: Link) -> str:
    i, end_i, j, end_j = link
    if i == end_i or j == end_j:
        return "add" if i == end_i else "drop"
    return "replace" if end_i - i == 1 else "reorder"


def _whole(row: list[Link]) -> list[Link]:
    return [spanning(row[0], row[-1])]


def _by_rules(links: list[Link], old: Sequence[Word], new: Sequence[Word]) -> list[Link]:
    edits: list[Link] = []
    for row in rows(links):
        for is_reordered, group in groupby(row, lambda link: _operation(link) == "reorder"):
            part = list(group)
            edits += part if is_reordered else _Row(old, new).edits(part)
    return edits


class _Row:
    """The rules. The longest stretch that one of them speaks of is settled first."""

    def __init__(self, old: Sequence[Word], new: Sequence[Word]) -> None:
        self._old, self._new = old, new

    def edits(self, row: list[Link]) -> list[Link]:
        if len(row) < 2:
            return row
        operations = list(map(_operation, row))
        if len(row) > _LONGEST_ROW or {*operations} in ({"add"}, {"drop"}):
            return _whole(row)
        if "replace" not in operations:
            return row
        for first, end in _stretches(len(row)):
            if "replace" in operations[first:end] and (edit := self._settled(row, first, end)):
                start, stop = edit
                middle = _whole(row[start:stop]) if start < stop else []
                return [*self.edits(row[:start]), *middle, *self.edits(row[stop:])]
        old, new = self._sides(row)
        has_content = any(part_of_speech(word) in {*CONTENT, "AUX"} for word in (*old, *new))
        return _whole(row) if has_content else row

    def _settled(self, row: list[Link], first: int, end: int) -> tuple[int, int] | None:
        """The changes that this stretch shows to be one edit; an empty range is a boundary."""
        old, new = self._sides(row[first:end])
        if first == 0 and "POS" in (old[0].tag, new[0].tag):
            return 0, 1
        if "POS" in (old[-1].tag, new[-1].tag):
            return end - 2, end
        if old[-1].form.lower() == new[-1].form.lower():
            if first == 0 and (_takes_capital(old, new) or _takes_capital(new, old)):
                return first, end
            if any(len(side) > 1 and _is_mark(side[-2]) for side in (old, new)):
                return end - 2, end
        if _letters(old) == _letters(new):
            return first, end
        classes = set(map(part_of_speech, (*old, *new)))
        if len(old) != len(new) and (len(classes) == 1 or classes <= _VERB_GROUP):
            return first, end
        if end - first > 2:
            return None
        at = 0 if _operation(row[first]) == "replace" else -1
        if (
            len(old) == len(new)
            or Indel.normalized_similarity(old[at].form, new[at].form) > _SIMILAR
        ):
            return first + 1, first + 1
        last_old, last_new = self._sides(row[-1:])
        if end == len(row) and "DET" in map(part_of_speech, (*last_old, *last_new)):
            return end - 1, end
        return None

    def _sides(self, links: list[Link]) -> tuple[Sequence[Word], Sequence[Word]]:
        i, end_i, j, end_j = spanning(links[0], links[-1])
        return self._old[i:end_i], self._new[j:end_j]


def _stretches(length: int) -> Iterator[tuple[int, int]]:
    for size in range(length, 1, -1):
        yield from ((first, first + size) for first in range(length - size + 1))


def _takes_capital(alone: Sequence[Word], phrase: Sequence[Word]) -> bool:
    """As in "Cats" and "The cats", where the capital moves to the new first word."""
    return len(alone) == 1 and phrase[0].form[0].isupper()


def _is_mark(word: Word) -> bool:
    return word.upos == "PUNCT" or word.form in punctuation


def _letters(words: Sequence[Word]) -> str:
    return _JOINERS.sub("", "".join(word.form for word in words).lower())


def _alike(links: list[Link], old: Sequence[Word], new: Sequence[Word]) -> list[Link]:
    parts = (list(part) for row in rows(links) for _, part in groupby(row, _operation))
    return [spanning(part[0], part[-1]) for part in parts]


MERGES: dict[str, Merge] = {
    "rules": _by_rules,
    "all-split": lambda links, old, new: links,
    "all-merge": lambda links, old, new: [spanning(row[0], row[-1]) for row in rows(links)],
    "all-equal": _alike,
}
