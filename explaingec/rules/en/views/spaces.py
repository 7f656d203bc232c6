"""The same letters or digits, with other spaces, hyphens, apostrophes or signs."""

import re
from typing import Self

from rapidfuzz.distance import Prefix

from explaingec.alignment import fold
from explaingec.rules.en.change import Change
from explaingec.rules.en.meanings import term
from explaingec.rules.en.morphology import lemmas
from explaingec.rules.en.speech import quote_side
from explaingec.rules.en.views.irregulars import is_known
from explaingec.rules.en.views.words import EnglishView
from explaingec.rules.en.words import words
from explaingec.rules.views import Term, fact, lazy

_OUTER_MARKS = '.,;:!?"()\u201c\u201d \n'
_JOINS = re.compile(r"[\s-]+")
_LONGEST = 80


def _kind_in(table: str, text: str) -> str:
    kinds = words.table(table).items() if len(text) < _LONGEST else ()
    return next((kind for kind, pattern in kinds if re.fullmatch(pattern, text, re.DOTALL)), "")


def _is_tokenising(change: Change) -> bool:
    """Whether it is, or undoes, a correction that spaces its marks out as scorers want them."""
    made = change.made_from or change
    edit, sentence = made.edit, made.sentence
    if made.key != ("", "") or edit.replacement.count(" ") <= edit.original.count(" "):
        return False
    tokens = zip(sentence.starts, sentence.tokens, strict=True)
    marks = [at for at, token in tokens if token in ",.?!"]
    is_inside_word = "-" in edit.original or "'" in edit.original
    return len(marks) + is_inside_word > 1 and all(sentence.text[at - 1] == " " for at in marks)


class Respaced(EnglishView):
    """The first place where only the white space changes."""

    name = "space"
    parsed = False
    sides: list[str]
    """Two characters before the place, the old space, the new one, and two characters after."""

    @classmethod
    def suits(cls, old: str, new: str) -> bool:
        return not (old or new)

    @classmethod
    def of(cls, change: Change) -> Self | None:
        before, old, new, after = change.passage
        if fold(old) == fold(new) or "".join(fold(old).split()) != "".join(fold(new).split()):
            return None
        if change.made_from and _is_tokenising(change):
            return None
        old, new = before + old + after, before + new + after
        at = len(new[: Prefix.similarity(old, new)].rstrip())
        spaces = [text[at : len(text) - len(text[at:].lstrip())] for text in (old, new)]
        end = at + len(spaces[1])
        origin = change.offsets.in_correction(change.number)[0] - len(before)
        left, right = (
            quote_side(change.sentence.text, origin + i)
            if fold(new[i : i + 1]) == '"'
            else fold(new[i : i + 1])
            for i in (at - 1, end)
        )
        view = cls(change)
        view.sides = [
            new[max(0, at - 2) : max(0, at - 1)] + left,
            *spaces,
            right + fold(new[end + 1 : end + 2]),
        ]
        return view

    @fact
    def kind(self) -> str:
        """The first of the `space-changes` that it is."""
        kind = _kind_in("space-changes", "{}[{}>{}]{}".format(*self.sides))
        return "" if kind == "dash" and _is_tokenising(self.change) else kind

    @fact
    def left_mark(self) -> Term | None:
        """The name of the mark before the place."""
        return term("writing", "marks", self.sides[0][-1:])

    @fact
    def right_mark(self) -> Term | None:
        """The name of the mark after the place."""
        return term("writing", "marks", self.sides[3][:1])


class Written(EnglishView):
    """Words that are quoted whole, with their hyphens, apostrophes and signs."""

    parsed = False

    @classmethod
    def of(cls, change: Change) -> Self | None:
        return None if _is_tokenising(change) else cls(change)

    @property
    def leaves_out_marks(self) -> bool:
        return False

    @fact
    def old(self) -> str:
        """The learner's words."""
        return self.change.before_text.strip(_OUTER_MARKS)

    @fact
    def new(self) -> str:
        """The correction's words."""
        return self.change.after_text.strip(_OUTER_MARKS)

    @fact
    def last_word(self) -> str:
        """The word before it, in lower case; empty after a mark."""
        start = self.change.text_start
        before = re.search(r"(\w+) +\Z", self.sentence.text[max(0, start - _LONGEST) : start])
        return before[1].lower() if before and self.change.after_text[0].isalnum() else ""

    @lazy
    def both(self) -> str:
        """The two sides in lower case, as the patterns of the word lists see them."""
        return fold(f"{self.old}>{self.new}")


class Number(Written):
    """A number, a price or a time, written in another form."""

    name = "number"

    @classmethod
    def suits(cls, old: str, new: str) -> bool:
        return not (old or new) or any(map(str.isdigit, old + new)) or "years" in old

    @fact
    def kind(self) -> str:
        """The first of the `number-changes` that it is."""
        return _kind_in("number-changes", self.both) if re.search(r"\d|-old", self.both) else ""


class ShortForm(Written):
    """A contraction that is repaired, made, or written in full."""

    name = "short-form"

    @classmethod
    def suits(cls, old: str, new: str) -> bool:
        sides = old.split()[-1:] + new.split()[-1:]
        return not sides or not words("short-endings").isdisjoint(sides)

    @fact
    def kind(self) -> str:
        """Whether it is "lengthened" or "shortened"; or "mended", or so from "another-word"."""
        old, new = fold(self.old), fold(self.new)
        is_mended = re.sub("[ '\";,*]", "", old) == new.replace("'", "") and self._in_full(new)
        if is_mended and old.replace(" ", "") != new and old not in words("other-words"):
            return "another-word" if old in words("words-too") else "mended"
        if new.replace("can not", "cannot") in self._in_full(old):
            return "lengthened"
        is_short = old.replace("can not", "cannot") in self._in_full(new)
        is_for_is = self.change.key == ("'s", "is") and not old.endswith("s's")
        return "shortened" if is_short else "lengthened" * is_for_is

    def _in_full(self, short: str) -> list[str]:
        host, ending = re.findall(r"(.*?)(n't|'\w+|)$", short[:_LONGEST])[0]
        if short in (odd := words.table("odd-short-forms")):
            return [odd[short]]
        hosts = words("not-hosts" if ending == "n't" else "short-hosts")
        full = words.table("short-forms").get(ending, "").split()
        return [f"{host} {word}" for word in full] if host.rpartition(" ")[2] in hosts else []

    @fact
    def full(self) -> str:
        """What the new short form stands for."""
        return re.sub(r"\bi\b", "I", " / ".join(self._in_full(fold(self.new))))


class Compound(Written):
    """Words that are joined, parted or hyphenated."""

    name = "compound"

    @classmethod
    def suits(cls, old: str, new: str) -> bool:
        return len({_JOINS.sub("", re.sub("^all ", "al", side)) for side in (old, new)}) == 1

    @classmethod
    def of(cls, change: Change) -> Self | None:
        view = cls(change)
        old, _, new = view.both.partition(">")
        is_fit = old != new and cls.suits(old, new) and view.shift
        return view if is_fit and not _is_tokenising(change) else None

    @fact
    def shift(self) -> str:
        """The first of the `compound-changes` that it is."""
        return _kind_in("compound-changes", self.both)

    @fact
    def apart(self) -> str:
        """The parts, with spaces between them."""
        return max((_JOINS.sub(" ", side) for side in self.both.split(">")), key=len)

    @fact
    def together(self) -> str:
        """The side with the fewest spaces, in lower case."""
        return min(self.both.split(">"), key=lambda side: (side.count(" "), len(side)))

    @fact
    def first(self) -> str:
        """The first part."""
        return self.apart.split()[0]

    @fact
    def last(self) -> str:
        """The last part."""
        return self.apart.split()[-1]

    @fact
    def traits(self) -> set[str]:
        """Whether it "is-word" when joined, "was-word", "has-hyphen", or "starts-with-adverb"."""
        traits = {
            "is-word": is_known(self.together.replace("-", "")),
            "was-word": is_known(self.old.lower()),
            "of-words": all(map(is_known, self.apart.split())),
            "has-hyphen": "-" in self.both,
            "starts-with-adverb": self.first.endswith("ly")
            and self.first not in words("adjectives-in-ly"),
        }
        return {trait for trait, holds in traits.items() if holds}

    @fact
    def next_word(self) -> str:
        """The word after it, in lower case; empty before a mark."""
        end = self.change.text_start + len(self.change.after_text)
        after = re.match(r" +([A-Za-z]+)", self.sentence.text[end : end + _LONGEST])
        return after[1].lower() if after and self.change.after_text[-1].isalnum() else ""

    @fact
    def noun(self) -> str:
        """That word, if it can be a noun which the compound describes."""
        form = self.next_word
        return (
            form if form not in words("small-words") and lemmas(form) & words("built.noun") else ""
        )

    @fact
    def together_means(self) -> Term | None:
        """What it means as one word, where it means something else as two."""
        return term("writing", "compounds", self.apart, "together")

    @fact
    def apart_means(self) -> Term | None:
        """What it means as two words."""
        return term("writing", "compounds", self.apart, "apart")
