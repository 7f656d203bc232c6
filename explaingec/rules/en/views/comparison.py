"""Comparing: the degree of an adjective, and the words that go with it."""

from typing import Self

from explaingec.rules.en.change import Change
from explaingec.rules.en.morphology import degrees, is_word
from explaingec.rules.en.views.neighbours import Neighbours
from explaingec.rules.views import fact
from explaingec.syntax import NOBODY, Word

_DEGREE = {"more": "JJR", "most": "JJS"}
_COMPARATIVE = ("JJR", "RBR")


def degree_of(forms: tuple[str, ...]) -> tuple[str, str]:
    """An adjective and its degree: JJ, JJR, JJS, or "twice" as in "more better"."""
    *markers, word = forms or ("",)
    base, tag = min(degrees(word), key=lambda pair: (pair[0] == "well", pair), default=(word, "JJ"))
    if not markers:
        return "good" if base == "well" else base, tag
    if markers[1:] or markers[0] not in _DEGREE:
        return "", ""
    return base, _DEGREE[markers[0]] if tag == "JJ" else "twice"


class Degree(Neighbours):
    """An adjective or adverb gains, loses or changes its -er, -est, "more" or "most"."""

    name = "degree"

    def __init__(self, change: Change, extra: tuple[str, ...]) -> None:
        super().__init__(change)
        self._old, self._new = degree_of(change.old + extra), degree_of(change.new + extra)
        self._word = change.word(change.end + len(extra) - 1)

    @classmethod
    def suits(cls, old: str, new: str) -> bool:
        if {old, new} <= {"", *_DEGREE}:
            return old != new
        one, other = degree_of(tuple(old.split())), degree_of(tuple(new.split()))
        is_respelt = one[1] == other[1] and old.count(" ") == new.count(" ")
        return one[0] == other[0] != "" and not is_respelt and all(map(is_word, new.split()))

    @classmethod
    def of(cls, change: Change) -> Self | None:
        view = cls(change, (change.after.form,) if {*change.swap} <= {"", *_DEGREE} else ())
        if not change.covers(view._word) and change.is_corrected(view._word):
            return None
        return view if view._word.upos in ("ADJ", "ADV") or change.old[1:] else None

    @fact
    def degrees(self) -> str:
        """The old and the new degree, as in "JJ>JJR"."""
        return f"{self._old[1]}>{self._new[1]}"

    @fact
    def adjective(self) -> str:
        """Its plain form."""
        return self._new[0]

    @fact
    def form(self) -> list[Word]:
        """Its new form, with any "more" or "most"."""
        return self.sentence.words[self.change.start : self._word.index + 1]

    @fact
    def than(self) -> Word:
        """A "than" that follows it, or its noun."""
        noun = self._word.head if self._word.relation == "amod" else self._word
        word = self.change.word(max(noun.index, self._word.index) + 1)
        return word if word.form == "than" else NOBODY


class Comparing(Neighbours):
    """A word that brings in the other side of a comparison."""

    name = "comparing"

    @fact
    def comparative(self) -> Word:
        """A comparative that has no "than" yet."""
        word = self.nearest(lambda word: word.tag in _COMPARATIVE or word.form == "than")
        return word if word.form != "than" else NOBODY

    @fact
    def equal(self) -> Word:
        """An earlier "same", or the "as" of "as old"."""
        word = self.nearest(lambda word: word.form in ("same", "as"))
        following = self.change.word(word.index + 1)
        is_open = word.relation == "advmod" or following.form in ("many", "much")
        return word if word.form == "same" or (is_open and following.form != "well") else NOBODY

    @fact
    def twin(self) -> Word:
        """If a comparative follows, another one after a "the" that opens a clause."""
        at = self.change.word
        twins = (
            word
            for word in self.sentence.words
            if word.tag in _COMPARATIVE and word is not self.after
            if at(word.index - 1).form == "the" and at(word.index - 2).upos in ("", "PUNCT")
        )
        return next(twins, NOBODY) if self.after.tag in _COMPARATIVE else NOBODY
