"""Regular endings on irregular words, and the British and American forms of one word."""

from __future__ import annotations

from collections.abc import Iterator
from functools import cache
from typing import NamedTuple, Self

from explaingec.rules.en.change import Change
from explaingec.rules.en.morphology import (
    IRREGULAR_ADJECTIVES,
    IRREGULAR_NOUNS,
    IRREGULAR_VERBS,
    is_word,
)
from explaingec.rules.en.views.words import EnglishView
from explaingec.rules.en.words import words
from explaingec.rules.views import fact, lazy


class Irregular(NamedTuple):
    """A word whose forms must be learnt."""

    word_class: str
    base: str
    forms: list[list[str]]


def _regular(word: str, ending: str) -> Iterator[str]:
    yield from (word + ending, f"{word}e{ending}", word + word[-1] + ending)
    yield word[:-1] + {"e": "", "y": "i"}.get(word[-1], word[-1]) + ending


@cache
def _coinages() -> dict[tuple[str, str], Irregular]:
    """What a learner may make of each irregular form: "teached" and "taughted" for "taught"."""
    found = {}
    for word_class, table, endings in (
        ("verb", IRREGULAR_VERBS, ["ed", "ed"]),
        ("noun", IRREGULAR_NOUNS, ["s"]),
        ("adjective", IRREGULAR_ADJECTIVES, ["er", "est"]),
    ):
        for base, forms in table.items():
            if forms[0][0].endswith("ves"):
                continue
            entry, right = Irregular(word_class, base, forms), sum(forms, [])
            for column, ending in zip(forms, endings, strict=True):
                made = {new for word in (base, *right) for new in _regular(word, ending)}
                made |= (
                    {f"{'more' if ending == 'er' else 'most'} {base}"}
                    if ending in "er est"
                    else set()
                )
                found |= {(old, new): entry for old in made.difference(right) for new in column}
    return found


def regularised(old: str, new: str) -> Irregular | None:
    """The irregular word, if `old` gives it a regular ending and `new` is the form meant."""
    return (
        _coinages().get((old, new))
        if old.endswith(("ed", "s", "er", "est")) or " " in old
        else None
    )


class Regularised(EnglishView):
    """An irregular verb, noun or adjective that was given a regular ending."""

    name = "regularised"
    parsed = False

    @classmethod
    def suits(cls, old: str, new: str) -> bool:
        return regularised(old, new) is not None and old not in words("not-regularised")

    @classmethod
    def of(cls, change: Change) -> Self | None:
        return cls(change) if change.texts[1].islower() or change.start == 0 else None

    @lazy
    def _entry(self) -> Irregular:
        return _coinages()[self.change.key]

    @fact
    def word_class(self) -> str:
        """ "verb", "noun" or "adjective"."""
        return self._entry.word_class

    @fact
    def base(self) -> str:
        """The plain form."""
        return self._entry.base

    @fact
    def is_unchanged(self) -> bool:
        """Whether the right form is the same as the plain one."""
        return all(self.base in column for column in self._entry.forms)

    @fact
    def second(self) -> str:
        """The past, the plural or the comparative."""
        return self._form(0)

    @fact
    def third(self) -> str:
        """The past participle or the superlative."""
        return self._form(-1)

    def _form(self, column: int) -> str:
        forms = self._entry.forms[column]
        return self.change.key[1] if self.change.key[1] in forms else forms[0]

    @fact
    def is_participle(self) -> bool:
        """Whether the form is a past participle here."""
        near = self.change.sentence.forms[max(0, self.change.start - 2) : self.change.start]
        if self.second != self.third:
            return self.change.key[1] == self.third
        return not (words("have") | words("be")).isdisjoint(near)

    @fact
    def is_real(self) -> bool:
        """Whether the learner's form is right in some other use, as "peoples" is."""
        old = self.change.key[0]
        return " " in old or (is_word(old) and old not in words("seldom-meant"))


@cache
def _variants() -> dict[frozenset[str], tuple[str, str, str]]:
    rows = [[*row, "spelling"][:3] for row in words.rows("built/variants")]
    for british, partners in words.table("regional").items():
        for american in partners.split():
            rows += [
                [f"{british}{s}".replace("_", " "), f"{american}{s}".replace("_", " "), "word"]
                for s in ("", "s")
            ]
    return {
        frozenset([british, american]): (british, american, kind)
        for british, american, kind in reversed(rows)
    }


class Variant(EnglishView):
    """The British and the American form of a word."""

    name = "variant"
    parsed = False

    @classmethod
    def suits(cls, old: str, new: str) -> bool:
        return frozenset([old, new]) in _variants()

    @fact
    def british(self) -> str:
        """The British form."""
        return _variants()[frozenset(self.change.key)][0]

    @fact
    def american(self) -> str:
        """The American form."""
        return _variants()[frozenset(self.change.key)][1]

    @fact
    def kind(self) -> str:
        """ "spelling"; "both" if one is right everywhere; "sense" if only in one sense; "word"."""
        return _variants()[frozenset(self.change.key)][2]


class VariantInUse(Variant):
    """The same, where the two may also be different words, so that other rules come first."""

    name = "variant-in-use"
    parsed = True
