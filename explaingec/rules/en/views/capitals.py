"""Words that change only their letter case."""

import re
from typing import Self

from explaingec.alignment import fold
from explaingec.rules.en.change import Change
from explaingec.rules.en.morphology import is_name, is_word, singulars
from explaingec.rules.en.quoting import Token
from explaingec.rules.en.sentence import is_mark
from explaingec.rules.en.tokens import TOKEN
from explaingec.rules.en.views.gaps import token_at
from explaingec.rules.en.views.words import EnglishView
from explaingec.rules.en.words import words
from explaingec.rules.views import fact

REACH = 40
_OPENED = re.compile(r"(?:\A|[.!?\n])[\s\"'\u201c\u201d(]*\Z")
_AFTER_STOP = re.compile(r"(?:\A|(?<!\.)\b[a-z]{2,}(?<!etc)[.!?]\s|\n\s*\n)\s*\Z")
_OPENS_SPEECH = re.compile(r"[,:] ?[\"\u201c'\u2018]\Z")


class Recased(EnglishView):
    """A word, or the first of several, that gains or loses a capital."""

    name = "capital"
    parsed = False
    was: str
    at: int

    @classmethod
    def suits(cls, old: str, new: str) -> bool:
        return not (old or new)

    @classmethod
    def of(cls, change: Change) -> Self | None:
        olds = TOKEN.findall(change.before_text) if change.old_tokens == change.new_tokens else ()
        for old, new in zip(olds, TOKEN.finditer(change.after_text), strict=False):
            if old != new[0] and old.lower() == new[0].lower():
                view = cls(change)
                view.was, (view.sentence, view.at) = old, token_at(change, new.start())
                return view if view._token == new[0] else None
        return None

    @property
    def _token(self) -> str:
        return "".join(self.sentence.tokens[self.at : self.at + 1])

    @fact
    def word(self) -> str:
        """The word as the correction writes it, with any "n't"."""
        ending = "".join(self.sentence.tokens[self.at + 1 : self.at + 2])
        return self._token + ending * (fold(ending) == "n't")

    @fact
    def follows_small_word(self) -> bool:
        """Whether the token before it is a word with no capital."""
        return self.at > 0 and self.sentence.tokens[self.at - 1].islower()

    @fact
    def form(self) -> set[str]:
        """The word in lower case, and its singular."""
        form = self._token.lower().rstrip(".")
        return {form, *(s for s in singulars(form) if len(s) > 4 or not is_word(form))}

    @fact
    def shift(self) -> str:
        """It is "raised", "lowered", "to-initials", "from-capitals", or loses "inner" capitals."""
        was, word = self.was, self._token
        if was[1:] == word[1:] or (was[0].islower() and word[0].isupper() and not word.isupper()):
            return "raised" if word[0].isupper() else "lowered"
        if word[1:].islower() and not was.isupper():
            return "inner"
        if len(word.replace(".", "")) <= 4:
            return "to-initials" if word.isupper() else "inner" * word[1:].islower()
        return "from-capitals" if was.isupper() else ""

    @fact
    def entry(self) -> str:
        """How the dictionary has it: as a "name", an "ordinary" word, a "plural", or not at all."""
        form = self._token.lower().rstrip(".")
        if form in words("newer-words") or (is_word(form) and not is_name(form)):
            return "plural" if singulars(form) & words("built.noun") else "ordinary"
        return "name" if is_word(form) else ""

    @fact
    def position(self) -> str:
        """First "after-stop", or otherwise "first"; first of "speech" or a "line"; or "inside"."""
        start = self.sentence.starts[self.at]
        earlier = self.sentence.text[max(0, start - REACH) : start]
        if all(map(is_mark, self.sentence.forms[: self.at])):
            return "after-stop" if _AFTER_STOP.search(earlier) else "first"
        if _OPENS_SPEECH.search(earlier):
            return "speech"
        return "line" if earlier.rstrip(" ").endswith("\n") else "inside"

    @fact
    def left(self) -> str:
        """The token before it in its sentence, in lower case."""
        return self.sentence.forms[self.at - 1] if self.at else ""

    @fact
    def right(self) -> str:
        """The token after it, in lower case."""
        return "".join(self.sentence.forms[self.at + 1 : self.at + 2])

    @fact
    def whole_name(self) -> list[Token]:
        """It and the words with capitals that stand with it, if there are any."""
        tokens, forms, places = self.sentence.tokens, self.sentence.forms, [self.at]
        is_opening_name = is_name(forms[0]) or forms[0] in words("name-openers")
        for way in (range(self.at - 1, -is_opening_name, -1), range(self.at + 1, len(tokens))):
            for at in way:
                if tokens[at][0].isupper() and tokens[at] != "I":
                    places.append(at)
                elif forms[at] not in words("inside-names"):
                    break
        name = range(min(places), max(places) + 1) if places[1:] else ()
        return [Token(self.sentence, at) for at in name]

    @fact
    def moved_start(self) -> Change | None:
        """The edit just before it, if that is what moved the start of the sentence."""
        offsets, number = self.change.offsets, self.change.number
        source, start = offsets.pair.source, self.change.edit.start
        had_opened = bool(_OPENED.search(source[max(0, start - REACH) : start]))
        if not number or had_opened == (self.position in ("after-stop", "first")):
            return None
        cause = offsets.pair.edits[number - 1]
        is_next = start - cause.end < 4 and not source[cause.end : start].strip(' ,"')
        return Change(cause, number - 1, offsets) if is_next else None
