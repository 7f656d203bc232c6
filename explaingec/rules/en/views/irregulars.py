"""Regular endings on irregular words, and the British and American forms of one word."""

import re
from functools import cache
from typing import Self

from explaingec.rules.en import morphology
from explaingec.rules.en.change import Change
from explaingec.rules.en.views.words import EnglishView
from explaingec.rules.en.words import words
from explaingec.rules.views import fact, lazy

Entry = tuple[str, str, list[list[str]]]
"""A word's class, its plain form, and its other forms."""
_ADVERBS = {"er": "more", "est": "most"}
_CLASSES = (
    ("verb", morphology.IRREGULAR_VERBS, ("ed", "ed")),
    ("noun", morphology.IRREGULAR_NOUNS, ("s",)),
    ("adjective", morphology.IRREGULAR_ADJECTIVES, ("er", "est")),
)


def is_known(word: str) -> bool:
    """Whether a writer may have meant it. "planing" is in the dictionary, but hardly ever meant."""
    is_listed = morphology.is_word(word) or word in words("newer-words")
    return is_listed and word not in words("seldom-meant")


@cache
def _entries() -> dict[str, list[tuple[Entry, str]]]:
    found: dict[str, list[tuple[Entry, str]]] = {}
    for word_class, table, endings in _CLASSES:
        for base, columns in table.items():
            for column, ending in zip(columns, endings, strict=True):
                for form in column:
                    found.setdefault(form, []).append(((word_class, base, columns), ending))
    return found


def regularised(old: str, new: str) -> Entry | None:
    """The irregular word, if `old` is made as "teached" or "taughted" is, and `new` is meant."""
    for entry, ending in () if new.endswith("ves") else _entries().get(new, ()):
        right = [form for column in entry[2] for form in column]
        for word in (entry[1], *right) if old not in right else ():
            starts = (word, f"{word}e", word + word[-1], re.sub("y$", "i", word.removesuffix("e")))
            if old in (f"{_ADVERBS.get(ending)} {entry[1]}", *(start + ending for start in starts)):
                return entry
    return None


class Regularised(EnglishView):
    """An irregular verb, noun or adjective that was given a regular ending."""

    name = "regularised"
    parsed = False
    entry: Entry

    @classmethod
    def suits(cls, old: str, new: str) -> bool:
        return regularised(old, new) is not None and old not in words("not-regularised")

    @classmethod
    def of(cls, change: Change) -> Self | None:
        view, entry = cls(change), regularised(*change.key)
        if entry is None or not (view.new.islower() or change.start == 0):
            return None
        view.entry = entry
        return view

    @fact
    def word_class(self) -> str:
        """Whether it is a "verb", a "noun" or an "adjective"."""
        return self.entry[0]

    @fact
    def base(self) -> str:
        """The plain form."""
        return self.entry[1]

    @fact
    def form(self) -> str:
        """Whether the right form is "unchanged", surely a "participle", or some "other"."""
        change, columns = self.change, self.entry[2]
        if all(self.base in column for column in columns):
            return "unchanged"
        near = set(change.sentence.forms[max(0, change.start - 2) : change.start])
        is_helped = change.key[1] in columns[-1] and near & (words("have") | words("be"))
        return "participle" if is_helped or change.key[1] not in columns[0] else "other"

    @fact
    def is_real(self) -> bool:
        """Whether the learner's form is right in some other use, as "peoples" is."""
        return " " in self.change.key[0] or is_known(self.change.key[0])


@cache
def _variants() -> dict[tuple[str, str], str]:
    """The kind of each pair of a British and an American form."""
    regional = {
        (british.replace("_", " ") + ending, american.replace("_", " ") + ending): "word"
        for british, partners in words.table("regional").items()
        for american in partners.split()
        for ending in ("", "s")
    }
    rows = words.rows("built/variants")
    return regional | {(row[0], row[1]): row[2] if row[2:] else "spelling" for row in rows}


class Variant(EnglishView):
    """The British and the American form of a word."""

    name = "variant"
    parsed = False

    @classmethod
    def suits(cls, old: str, new: str) -> bool:
        return bool(old and new) and ((old, new) in _variants() or (new, old) in _variants())

    @lazy
    def _pair(self) -> tuple[str, str]:
        old, new = self.change.key
        return (old, new) if (old, new) in _variants() else (new, old)

    @fact
    def british(self) -> str:
        """The British form."""
        return self._pair[0]

    @fact
    def american(self) -> str:
        """The American form."""
        return self._pair[1]

    @fact
    def kind(self) -> str:
        """A "spelling"; "both" if one is right everywhere; a spelling in one "sense"; a "word"."""
        return _variants()[self._pair]


class VariantInUse(Variant):
    """The same, where the two may also be different words, so that other rules come first."""

    name = "variant-in-use"
    parsed = True
