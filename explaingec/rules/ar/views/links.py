"""The small words that link others: أن, relatives, pronouns, و and ف."""

from __future__ import annotations

from itertools import pairwise, takewhile

from explaingec.rules.ar import words
from explaingec.rules.ar.context import Word
from explaingec.rules.ar.noun_phrases import before_phrase, phrase, topic
from explaingec.rules.ar.script import is_mark, letters, loose
from explaingec.rules.ar.views.words import ArabicView
from explaingec.rules.ar.words import listed
from explaingec.rules.views import fact, lazy

_FARTHEST_GOVERNOR = 5
_SOURCE_WINDOW = 40


class Link(ArabicView, tags="XM XT SF SW"):
    """A word, conjunction or attached pronoun is added, taken out or replaced."""

    name = "link"

    @lazy
    def _next(self) -> Word | None:
        """The word that the link leads to: its own, if it is attached."""
        is_attached = self.part.fault.tag == "SF" and self.part.word and len(self.word) > 1
        return self.part.word if is_attached else self.after

    @fact
    def gained(self) -> str:
        """The word or letter put in, in its loose spelling."""
        return loose(self.now)

    @fact
    def lost(self) -> str:
        """The one taken out."""
        return loose(self.was)

    @fact
    def host(self) -> str:
        """What an attached pronoun is on: "anna", "lianna", "verb", "preposition" or "noun"."""
        word, reading = self.part.word, self.part.reading
        if not (word and reading and self.fault.startswith("pronoun")):
            return ""
        if word.is_inna:
            return (
                "anna"
                if word.letters.lstrip("وفب").startswith("أن")
                else "lianna"
                if "لأن" in word.letters
                else ""
            )
        return {"verb": "verb", "prep": "preposition"}.get(reading.pos, "noun")

    @fact
    def next_kind(self) -> str:
        """What follows: an "imperfect", another "verb" or its particle, or a "noun"."""
        word = self._next
        if word is None:
            return ""
        verb = word.verb or (word.readings[0] if word.is_kana and word.pos == "verb" else None)
        if verb:
            return "imperfect" if verb.aspect == "i" and not verb.particle else "verb"
        if word.base in words.PREVERBS:
            return "imperfect" if word.base == "لا" else "verb"
        return "noun" if word.nominal or word.base in words.PRONOUNS else ""

    @fact
    def next_is_definite(self) -> bool:
        """Whether a definite noun follows, or an idafa that ends in one."""
        nouns = takewhile(lambda word: word.is_bare_noun, self.part.around.after[:2])
        return any(word.nominal and word.nominal.is_definite for word in nouns)

    def _nearest(self, name: str, farthest: int) -> Word | None:
        wanted = listed(name)
        for word in self.part.around.clause[:farthest]:
            if any(a.family in wanted for a in word.readings[:2]):
                return word
            if word.verb:
                break
        return None

    @fact
    def wanting(self) -> Word | None:
        """A word such as أراد or يجب, shortly before."""
        return self._nearest("before-an", _FARTHEST_GOVERNOR)

    @fact
    def knowing(self) -> Word | None:
        """A verb such as عرف, shortly before."""
        return self._nearest("knowing", 3)

    @fact
    def noun_before(self) -> str:
        """Whether the word before is a "definite" or an "indefinite" noun."""
        noun = self.before.nominal if self.before else None
        if noun is None or noun.pos == "noun_prop":
            return ""
        return "definite" if noun.is_definite else "indefinite"

    @fact
    def has_verb(self) -> bool:
        """Whether a verb comes earlier in the clause."""
        return any(word.verb for word in self.part.around.clause)

    @fact
    def had_mark(self) -> bool:
        """Whether the learner's word opens the text or follows a punctuation mark."""
        edit, source = self.change.edit, self.change.offsets.pair.source
        last = source[max(0, edit.start - _SOURCE_WINDOW) : edit.start].rstrip()[-1:]
        return not last or is_mark(last) or any(map(is_mark, edit.original.split()[:1]))

    @fact
    def is_listed(self) -> bool:
        """Whether it is a noun after a definite one, in a row of nouns that و joins."""
        word, around = self.part.word, self.part.around
        if not (word and word.nominal) or word.is_adjective or word.nominal.is_human:
            return False
        is_row = any(w.is_linked and w.nominal for w in (*around.before[:2], *around.after[:2]))
        return is_row and self.noun_before == "definite"

    @fact
    def is_radical(self) -> bool:
        """Whether the new first letter is likeliest a part of the word, and no conjunction."""
        word = self.part.word
        if not word or len(self.word) == 1 or word.is_linked:
            return False
        return not any(a.conjunction for a in word.readings)

    @fact
    def follows_subject(self) -> bool:
        """Whether the phrase before it opens the clause, or stands straight after its verb."""
        before = self.part.around.before
        found = phrase(before)
        is_bare = bool(found) and found[-1].is_bare_noun
        return any(topic(before)) or (
            is_bare and any(w.verb for w in before_phrase(before, found)[:1])
        )

    @fact
    def opens_with_min(self) -> bool:
        """Whether all of the clause before it is a phrase with من."""
        clause = self.part.around.clause
        return bool(clause) and clause[-1].base == "من" and not self.has_verb

    @fact
    def relative(self) -> Word | None:
        """The relative pronoun that opens the clause."""
        clause = self.part.around.clause[:6]
        return next((w for w in clause if w.readings and w.readings[0].family == "relative"), None)

    @fact
    def is_repeated(self) -> bool:
        """Whether the word taken out stands next to itself."""
        near = (loose(word.letters) for word in (self.before, self.after) if word)
        return self.lost in near and not self.new and self.was not in words.ADVERBS

    @fact
    def opener(self) -> Word | None:
        """The أما or conditional that the sentence has not yet answered with ف."""
        for word in self.part.around.before:
            if word.base in listed("answered"):
                return word
            if word.is_linked and word.letters[:1] == "ف":
                break
        return None

    @fact
    def opened_by(self) -> str:
        """Its letters."""
        return self.opener.base if self.opener else ""

    @fact
    def needs_fa(self) -> bool:
        """Whether the answer is of a kind that cannot itself be a condition."""
        word = self._next
        if word is None or not word.readings:
            return False
        best = word.readings[0]
        is_marked = word.base in listed("fa-starters") or word.is_inna
        return is_marked or best.particle == "س" or best.aspect == "c" or best.pos == "pron"


class Order(ArabicView, tags="XM XT"):
    """Two neighbours change places."""

    name = "order"
    is_whole = True

    def applies(self) -> bool:
        return self.fault in ("moved", "word-moved") and bool(self.pair)

    @lazy
    def pair(self) -> list[Word]:
        """The two words of the correction that the learner had the other way round."""
        change, around = self.change, self.change.around
        row = [*around.before[:2][::-1], *change.words, *around.after[:2]]
        edit, source = change.edit, change.offsets.pair.source
        written = letters(source[max(0, edit.start - _SOURCE_WINDOW) : edit.end + _SOURCE_WINDOW])
        for first, second in pairwise(row):
            is_moved = self.fault == "moved" or self.was + self.now in (first.text, second.text)
            if is_moved and f"{second.letters} {first.letters}" in written:
                return [first, second]
        return []

    @fact
    def first(self) -> str:
        """The word that now comes first."""
        return self.pair[0].text

    @fact
    def second(self) -> str:
        """The other."""
        return self.pair[1].text

    @fact
    def phrase(self) -> str:
        """What they now make: a noun and its "adjective", or a "preposition" and its noun."""
        first, second = self.pair
        if first.base in words.PREPOSITIONS and second.is_bare_noun:
            return "preposition"
        if not (first.nominal and second.nominal) or first.is_adjective or not second.is_adjective:
            return ""
        return "adjective" if first.nominal.is_definite == second.nominal.is_definite else ""
