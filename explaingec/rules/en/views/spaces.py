"""The same letters, with other spaces, hyphens or apostrophes; and the forms of numbers."""

from __future__ import annotations

import re
from itertools import pairwise
from typing import Self

from explaingec.alignment import fold
from explaingec.rules.en.change import Change
from explaingec.rules.en.morphology import lemmas
from explaingec.rules.en.tokens import TOKEN
from explaingec.rules.en.views.gaps import mark_name, quote_side
from explaingec.rules.en.views.spellings import is_known
from explaingec.rules.en.views.words import EnglishView
from explaingec.rules.en.words import words
from explaingec.rules.views import Term, fact

_OUTER_MARKS = '.,;:!?"()\u201c\u201d \n'
_JOINS = re.compile(r"[\s-]+")
_FOR_APOSTROPHE = re.compile(r"[\s'\";,*]")


class Respaced(EnglishView):
    """The first place between two tokens where only the white space changes."""

    name = "space"
    parsed = False
    tokens: tuple[re.Match[str], re.Match[str]]
    spaces: tuple[str, str]
    origin: int

    @classmethod
    def suits(cls, old: str, new: str) -> bool:
        return not (old or new)

    @classmethod
    def of(cls, change: Change) -> Self | None:
        before, *sides, after = change.passage
        if sides[0] == sides[1] or len({"".join(fold(side).split()) for side in sides}) > 1:
            return None
        lead, tail = before[before.rstrip().rfind(" ") + 1 :], re.findall(r"\s*\S*", after)[0]
        texts = [lead + side + tail for side in sides]
        for (a, b), (c, d) in zip(
            *(pairwise(TOKEN.finditer(text)) for text in texts), strict=False
        ):
            if (old := texts[0][a.end() : b.start()]) != (new := texts[1][c.end() : d.start()]):
                view = cls(change)
                view.tokens, view.spaces = (c, d), (old, new)
                view.origin = change.offsets.in_correction(change.number)[0] - len(lead)
                return view
        return None

    def _form(self, side: int) -> str:
        token = self.tokens[side]
        return (
            quote_side(self.change.sentence.text, self.origin + token.start())
            if fold(token[0]) == '"'
            else fold(token[0])
        )

    @fact
    def shift(self) -> str:
        """Whether a space is "added", "removed" or "shortened"; empty for a new or lost line."""
        old, new = self.spaces
        if new.strip(" \xa0") or (old.strip(" \xa0") and new):
            return ""
        return (
            "removed"
            if not new
            else "added"
            if not old
            else "shortened" * (len(new) == 1 < len(old))
        )

    @fact
    def left(self) -> str:
        """The token before the place. A quotation mark is curled to show which way it faces."""
        form = self._form(0)
        return "." if form[-1:] == "." and form[0].isalpha() else form

    @fact
    def right(self) -> str:
        """The token after the place."""
        return self._form(1)

    @fact
    def left_mark(self) -> Term | None:
        """The name of the mark before the place."""
        return mark_name(self.left)

    @fact
    def right_mark(self) -> Term | None:
        """The name of the mark after the place."""
        return mark_name(self.right)

    @fact
    def written(self) -> str:
        """The two tokens, as the correction writes them."""
        first, second = self.tokens
        return first.string[first.start() : second.end()]


class Compound(EnglishView):
    """Words that are joined, parted or hyphenated."""

    name = "compound"
    parsed = False
    forms: tuple[str, str]

    @classmethod
    def suits(cls, old: str, new: str) -> bool:
        return _JOINS.sub("", old) == _JOINS.sub("", new) or "all " in f"{old} {new}"

    @classmethod
    def of(cls, change: Change) -> Self | None:
        view = cls(change)
        view.forms = old, new = fold(view.old), fold(view.new)
        is_same = len({_JOINS.sub("", re.sub("^all ", "al", form)) for form in view.forms}) == 1
        is_words = all(re.fullmatch(r"\w+(?:[ -]\w+)*(?:'s)?", form) for form in view.forms)
        return view if old != new and is_same and is_words else None

    @fact
    def old(self) -> str:
        """The learner's words, with the whole of a compound."""
        return self.change.texts[0] or self.change.before_text.strip(_OUTER_MARKS)

    @fact
    def new(self) -> str:
        """The correction's words, with the whole of a compound."""
        return self.change.texts[1] or self.change.after_text.strip(_OUTER_MARKS)

    @fact
    def shift(self) -> str:
        """ "joined", "parted", "hyphenated" or "unhyphenated"."""
        old, new = self.forms
        if old.count("-") != new.count("-"):
            return (
                "hyphenated"
                if new.count("-") > old.count("-")
                else "unhyphenated"
                if " " in new
                else "joined"
            )
        return "joined" if " " not in new else "parted" if new.count(" ") > old.count(" ") else ""

    @fact
    def parts(self) -> set[str]:
        """Its separate words, on the side that has more."""
        return set(self._parts)

    @property
    def _parts(self) -> list[str]:
        return max((_JOINS.split(form) for form in self.forms), key=len)

    @fact
    def first(self) -> str:
        """The first of those."""
        return self._parts[0]

    @fact
    def last(self) -> str:
        """The last of those."""
        return self._parts[-1]

    @fact
    def apart(self) -> str:
        """The parts with spaces."""
        return " ".join(self._parts)

    @fact
    def together(self) -> str:
        """The side with the fewest spaces, in lower case."""
        return min(self.forms, key=lambda form: (form.count(" "), len(form)))

    @fact
    def is_word(self) -> bool:
        """Whether the parts make a word when they are joined."""
        return is_known("".join(self._parts)) or is_known(self.together)

    @fact
    def is_solid(self) -> bool:
        """Whether the learner wrote them as one word that the dictionary has."""
        return self.forms[0].isalpha() and is_known(self.forms[0])

    @fact
    def has_hyphen(self) -> bool:
        """Whether either side has a hyphen."""
        return "-" in self.old + self.new

    @fact
    def first_is_adverb(self) -> bool:
        """Whether the first part is an adverb in -ly."""
        return self.first.endswith("ly") and self.first not in words("adjectives-in-ly")

    @fact
    def are_words(self) -> bool:
        """Whether each part is an ordinary word, so that this is no name."""
        return all(map(is_known, self._parts)) and self.new[1:].islower()

    @fact
    def next_word(self) -> str:
        """The word after it, if no mark comes between."""
        end = self.change.text_start + self.change.after_text.find(self.new) + len(self.new)
        after = re.match(r" ([A-Za-z]+)", self.change.sentence.text[end : end + 40])
        return after[1] if after else ""

    @fact
    def noun(self) -> str:
        """That word, if it can be a noun which the compound describes."""
        form = self.next_word.lower()
        is_noun = form not in words("small-words") and lemmas(form) & words("built.noun")
        return self.next_word if is_noun else ""

    def _meaning(self, side: int) -> Term | None:
        is_listed = self.apart in words.meanings("writing")["compounds"]
        return (
            Term("writing", ("compounds", self.apart, ("together", "apart")[side]))
            if is_listed
            else None
        )

    @fact
    def together_means(self) -> Term | None:
        """What it means as one word, where it means something else as two."""
        return self._meaning(0)

    @fact
    def apart_means(self) -> Term | None:
        """What it means as two words."""
        return self._meaning(1)


class ShortForm(EnglishView):
    """A contraction that is repaired, made, or written in full."""

    name = "short-form"
    parsed = False

    @classmethod
    def suits(cls, old: str, new: str) -> bool:
        sides = old.split()[-1:] + new.split()[-1:]
        return not sides or not words("short-endings").isdisjoint(sides)

    @classmethod
    def of(cls, change: Change) -> Self | None:
        return cls(change) if "'" in fold(change.before_text + change.after_text) else None

    @fact
    def old(self) -> str:
        """The learner's words, with the whole of a contraction."""
        return self.change.before_text.strip(_OUTER_MARKS)

    @fact
    def new(self) -> str:
        """The correction's words, with the whole of a contraction."""
        return self.change.after_text.strip(_OUTER_MARKS)

    @fact
    def attempt(self) -> str:
        """The learner's words, in lower case."""
        return fold(self.old)

    @fact
    def loses_apostrophe(self) -> bool:
        """Whether a contraction becomes a word that does not exist."""
        host, new = self.attempt.partition("'")[0], fold(self.new)
        return host in words("short-hosts") and new == self.attempt.replace("'", "") and not is_known(new)

    @fact
    def full(self) -> str:
        """The full words, if only the apostrophe of their short form is mended."""
        old, new = self.attempt, fold(self.new)
        if _FOR_APOSTROPHE.sub("", old) != new.replace("'", "") or old.replace(" ", "") == new:
            return ""
        host, ending = re.findall(r"(.*?)(n't|'\w+|)$", new)[0]
        is_host = host in words("short-hosts") or (ending == "n't" and host in words("not-hosts"))
        if new in (odd := words.table("odd-short-forms")):
            return str(odd[new])
        meant = words.table("short-forms").get(ending, "") if is_host else ""
        return " / ".join(f"{'I' if host == 'i' else host} {word}" for word in meant.split())

    @fact
    def shift(self) -> str:
        """ "lengthened" or "shortened", if the words stay the same."""
        change, more = self.change, fold(self.new).count("'") - self.attempt.count("'")
        short, long = change.swap[:: -1 if more > 0 else 1]
        is_verb = change.start and change.sentence.forms[change.start - 1] in words("short-hosts")
        is_same = change.old_tokens == change.new_tokens or (
            (is_verb or more < 0)
            and long
            in [*words.table("short-forms").get(short, "").split(), "us" * (short == "'s") or None]
        )
        return ("shortened" if more > 0 else "lengthened") if more and is_same else ""


class Number(EnglishView):
    """A number, a price or a time, written in another form."""

    name = "number"
    parsed = False

    @classmethod
    def suits(cls, old: str, new: str) -> bool:
        return not (old or new) or any(map(str.isdigit, old + new))

    @fact
    def old(self) -> str:
        """The learner's number, with its signs."""
        return self.change.before_text.strip(_OUTER_MARKS)

    @fact
    def new(self) -> str:
        """The correction's number, with its signs."""
        return self.change.after_text.strip(_OUTER_MARKS)

    @fact
    def form(self) -> str:
        """The name of the first of the `number-forms` that the two sides fit."""
        both = f"{self.old}>{self.new}".lower()
        forms = (
            words.table("number-forms").items() if len(both) < 60 and re.search(r"\d", both) else ()
        )
        return next((name for name, pattern in forms if re.fullmatch(pattern, both)), "")
