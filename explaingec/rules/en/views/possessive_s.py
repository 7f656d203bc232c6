"""A possessive 's or apostrophe that is added, removed or moved."""

from typing import Self

from explaingec.rules.en.change import Change
from explaingec.rules.en.morphology import singulars
from explaingec.rules.en.phrases import noun_opened_by, noun_phrase
from explaingec.rules.en.views.noun_phrases import is_prose
from explaingec.rules.en.views.words import EnglishView
from explaingec.rules.en.words import words
from explaingec.rules.views import fact
from explaingec.syntax import NOBODY, Word

_MARKS = ("'s", "'")


def _parts(side: str) -> tuple[str, str]:
    """The words of one side of an edit, and the possessive mark at their end."""
    noun, _, mark = side.rpartition(" ")
    return (noun, mark) if mark in _MARKS else (side, "")


class Apostrophe(EnglishView):
    """A noun gains, loses or moves its apostrophe."""

    name = "apostrophe"

    @classmethod
    def suits(cls, old: str, new: str) -> bool:
        (first, old_mark), (second, new_mark) = _parts(old), _parts(new)
        is_one_noun = first == second or first in singulars(second) or second in singulars(first)
        return bool(old_mark or new_mark) and is_one_noun

    @classmethod
    def of(cls, change: Change) -> Self | None:
        view = cls(change)
        is_word = bool(change.old or change.new) and is_prose(view.noun)
        is_noun = view.noun.upos in ("NOUN", "PROPN") or view.noun.form.endswith(("one", "body"))
        is_word = (
            is_word and change.after.form != "'" and view.noun.form not in words("no-noun-number")
        )
        return view if is_word and (is_noun or view.noun.form in ("else", "other")) else None

    @fact
    def marks(self) -> str:
        """The old and the new mark, with ">" between them."""
        return ">".join(_parts(side)[1] for side in self.change.key)

    @fact
    def noun(self) -> Word:
        """The noun that has or had the mark."""
        return self.change.word(self.change.end - 1 - (not self.marks.endswith(">")))

    @fact
    def lead(self) -> Word:
        """The token before that noun's phrase."""
        return self.change.word(self.phrase[0].index - 1)

    @fact
    def opener(self) -> Word:
        """The first word of that noun's phrase."""
        return self.phrase[0]

    @fact
    def is_bare(self) -> bool:
        """Whether that phrase starts with no determiner and no name."""
        is_opened = self.lead.tag in ("DT", "PRP$", "POS", "CD", "JJ", "NN", "NNP", "HYPH")
        return self.opener.tag in ("NN", "NNS", "JJ") and not is_opened

    @fact
    def fellow_owner(self) -> Word:
        """The next noun with a mark, if "and", "or" or a comma joins this one to it."""
        near = self.sentence.words[self.change.end + 1 : self.change.end + 5]
        mark = next((word for word in near if word.form in _MARKS and word.tag == "POS"), NOBODY)
        is_joined = mark and self.after.form in ("and", "or", ",", "/")
        return self.change.word(mark.index - 1) if is_joined else NOBODY

    @fact
    def ends_in_s(self) -> bool:
        """Whether that noun ends in -s."""
        return self.noun.form.endswith("s")

    @fact
    def is_renumbered(self) -> bool:
        """Whether the letters before the mark change too."""
        return bool(_parts(self.change.key[1])[0])

    @fact
    def owned(self) -> Word:
        """The noun whose phrase comes next."""
        after = self.after
        starts_phrase = after.upos in ("NOUN", "PROPN", "ADJ", "NUM") or after.tag == "RBS"
        noun = noun_opened_by(after) if starts_phrase else NOBODY
        return noun if noun.upos in ("NOUN", "PROPN") else NOBODY

    @fact
    def phrase(self) -> list[Word]:
        """The noun with its mark, and what it owns or describes."""
        start = noun_phrase(self.noun)[0].index
        return self.sentence.words[start : max(self.change.end, self.owned.index + 1)]


class OwnerMoved(EnglishView):
    """An owner moves between "'s" and a phrase with "of", in one edit or in two."""

    name = "owner-moved"

    @classmethod
    def suits(cls, old: str, new: str) -> bool:
        first, second = old.split(), new.split()
        is_half = len(first) > 1 and first[0] == "of" and not second
        return is_half or {*first}.isdisjoint(_MARKS) != {*second}.isdisjoint(_MARKS)

    @classmethod
    def of(cls, change: Change) -> Self | None:
        view = cls(change)
        near = [c for c in change.others if abs(c.start - change.start) <= 6]
        is_moved = _is_move(change, change) or any(_is_move(change, c) for c in near)
        return view if is_moved or view.first_half else None

    @fact
    def first_half(self) -> Change | None:
        """The edit that wrote "Tom's", where this one only removes "of Tom"."""
        near = (c for c in self.change.others if 0 <= self.change.start - c.end <= 4)
        return next((c for c in near if _is_move(c, self.change)), None)

    @fact
    def owner(self) -> Word:
        """The owner in the corrected sentence, if it has the mark."""
        new = (self.first_half or self.change).words
        return next((self.change.word(w.index - 1) for w in new if w.form in _MARKS), NOBODY)

    @fact
    def phrase(self) -> list[Word]:
        """The corrected phrase."""
        if not self.owner:
            return self.change.words
        owned = noun_opened_by(self.change.word(self.owner.index + 2))
        return self.sentence.words[noun_phrase(self.owner)[0].index : owned.index + 1]


def _is_move(marked: Change, other: Change) -> bool:
    """Whether a word has the mark on one side of an edit, and follows "of" on another's other."""
    for with_mark, with_of in ((marked.new, other.old), (marked.old, other.new)):
        owners = {with_mark[n - 1] for n in range(1, len(with_mark)) if with_mark[n] in _MARKS}
        if "of" in with_of and not owners.isdisjoint(with_of[with_of.index("of") :]):
            return True
    return False
