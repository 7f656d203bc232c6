"""Words that change only their letter case."""

from __future__ import annotations

import re
from typing import Self

from explaingec.rules.en.change import Change
from explaingec.rules.en.morphology import is_name, is_word, singulars
from explaingec.rules.en.quoting import Token
from explaingec.rules.en.sentence import is_mark
from explaingec.rules.en.tokens import TOKEN
from explaingec.rules.en.views.gaps import token_at
from explaingec.rules.en.views.words import EnglishView
from explaingec.rules.en.words import words
from explaingec.rules.views import fact

_OPENS = re.compile(r"(?:\A|[.!?\n])[\s\"'\u201c\u201d(]*\Z")
_AFTER_STOP = re.compile(r"(?:\A|\w\w[a-z][.!?]\s|\b[a-z]{2}[.!?]\s|\n\s*\n)\s*\Z")
_OPENS_SPEECH = re.compile(r"[,:] ?[\"\u201c'\u2018]\Z")


class Recased(EnglishView):
    """A word, or the first of several, that gains or loses a capital."""

    name = "capital"
    parsed = False
    was: str
    token: Token

    @classmethod
    def suits(cls, old: str, new: str) -> bool:
        return not (old or new)

    @classmethod
    def of(cls, change: Change) -> Self | None:
        if change.old_tokens == change.new_tokens:
            for old, new in zip(
                TOKEN.findall(change.before_text), TOKEN.finditer(change.after_text), strict=True
            ):
                if old != new[0] and old.lower() == new[0].lower():
                    view = cls(change)
                    view.was, view.token = old, token_at(change, new.start())
                    return view if view.word == new[0] else None
        return None

    def _near(self, step: int) -> str:
        tokens, at = self.token.sentence.tokens, self.token.place + step
        return tokens[at] if 0 <= at < len(tokens) else ""

    @property
    def _earlier(self) -> str:
        start = self.token.sentence.starts[self.token.place]
        return self.token.sentence.text[max(0, start - 40) : start]

    @fact
    def word(self) -> str:
        """The word as the correction writes it."""
        return self._near(0)

    @fact
    def form(self) -> set[str]:
        """The word in lower case, and its singular."""
        form = self.word.lower().rstrip(".")
        return {form, *(s for s in singulars(form) if len(s) > 4 or not is_word(form))}

    @fact
    def shift(self) -> str:
        """ "raised", "lowered", "all-raised", "all-lowered" or "inner"."""
        if self.was[1:] == self.word[1:] or (self.word.istitle() and self.was[0].islower()):
            return "raised" if self.word[0].isupper() else "lowered"
        return (
            "all-raised"
            if self.word.isupper()
            else "all-lowered"
            if self.was.isupper()
            else "inner"
        )

    @fact
    def entry(self) -> str:
        """How the dictionary has it: as a "name", as an "ordinary" word, or not at all."""
        form = self.word.lower().rstrip(".")
        if form in words("newer-words") or (is_word(form) and not is_name(form)):
            return "ordinary"
        return "name" if is_word(form) else ""

    @fact
    def is_plural(self) -> bool:
        """Whether it is the plural of a noun."""
        return not words("built.noun").isdisjoint(singulars(self.word.lower()))

    @fact
    def is_short(self) -> bool:
        """Whether it is short enough to be initials."""
        return len(self.word.replace(".", "")) <= 4

    @fact
    def opens(self) -> bool:
        """Whether it is the first word of its sentence."""
        return all(map(is_mark, self.token.sentence.forms[: self.token.place]))

    @fact
    def is_after_stop(self) -> bool:
        """Whether a sentence or a paragraph has surely ended before it."""
        word = self._earlier.split()[-1:]
        return bool(_AFTER_STOP.search(self._earlier)) and words("abbreviations").isdisjoint(word)

    @fact
    def opens_speech(self) -> bool:
        """Whether it is the first word of a quotation that a comma or a colon brings in."""
        return bool(_OPENS_SPEECH.search(self._earlier))

    @fact
    def left(self) -> str:
        """The token before it, in lower case. A new line counts as one."""
        return (
            "\n"
            if self._earlier.rstrip(" ").endswith("\n")
            else self.token.sentence.forms[self.token.place - 1]
            if self.token.place
            else ""
        )

    @fact
    def whole_name(self) -> list[Token]:
        """It and the words with capitals that stand with it, if there are any."""
        ends = []
        for step in (-1, 1):
            end = at = 0
            while abs(at) < 8 and (word := self._near(at := at + step)):
                is_first = (
                    self.token.place + at == 0
                    and not is_name(word.lower())
                    and word.lower() not in words("name-openers")
                )
                if word[0].isupper() and word != "I" and not is_first:
                    end = at
                elif word not in words("inside-names"):
                    break
            ends.append(self.token.place + end)
        return (
            [Token(self.token.sentence, at) for at in range(ends[0], ends[1] + 1)]
            if ends[0] < ends[1]
            else []
        )

    @fact
    def moved_start(self) -> Change | None:
        """The edit just before it, if that is what moved the start of the sentence."""
        offsets, number = self.change.offsets, self.change.number
        source, start = offsets.pair.source, self.change.edit.start
        if not number or bool(_OPENS.search(source[max(0, start - 40) : start])) == self.opens:
            return None
        cause = offsets.pair.edits[number - 1]
        is_next = start - cause.end < 4 and not source[cause.end : start].strip(' ,"')
        return Change(cause, number - 1, offsets) if is_next else None
