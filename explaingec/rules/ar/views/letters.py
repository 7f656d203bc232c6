"""Letters that are added, dropped or replaced, and the ways of typing one word."""

from __future__ import annotations

import re

from explaingec.rules.ar import words
from explaingec.rules.ar.views.spelling import Spelling, is_far_fetched, spelt_so
from explaingec.rules.ar.views.words import ArabicView, term
from explaingec.rules.ar.words import listed
from explaingec.rules.views import Term, fact

_LONG_VOWELS = ("ا", "و", "ي", "آ")


class Letters(Spelling, tags="OA OW OS OG OD OM OR"):
    """Any slip of spelling."""

    name = "letters"

    @property
    def is_certain(self) -> bool:
        # The database lacks many nisbas, such as مجتمعي.
        if (self.was == "ي" and self.is_final and self.pos == "noun" and not self.now) or len(
            self.change.words
        ) != len(self.change.old_words):
            return False
        return super().is_certain or (self.relative == "one" and self._follows_plural)

    @property
    def _follows_plural(self) -> bool:
        return bool(self.before and self.before.nominal and self.before.nominal.number == "p")

    @fact
    def is_alone(self) -> bool:
        """Whether no other letter of the word is added, dropped or replaced."""
        return (
            sum(f.tag in ("OS", "OG", "OD", "OM", "OR", "OC") for f in self.change.path.faults) < 2
        )

    @fact
    def is_typo(self) -> bool:
        """Whether the extra letter stands beside a long vowel, or is a verb's plural ending."""
        is_plural = self.was == "و" and self.is_final and self.pos == "verb"
        follows_vowel = self.letter_before in _LONG_VOWELS and self.at > self.stem_start
        return is_plural or follows_vowel or self.letter_after in (self.was, "ا")

    @fact
    def may_be_grammar(self) -> bool:
        """Whether the letter can be a tanwin's alif, or make another likely form of the root."""
        if self.changed == "ا" and self.is_final:
            return any(a.is_nominal and not a.is_definite for a in self.readings)
        return any(a.root == self.right.root and not a.pronoun for a in self.rivals) and not (
            self.is_final or self.is_certain
        )

    @fact
    def is_doubled(self) -> bool:
        """Whether the new letter has a shadda inside the stem, and so is a consonant."""
        return bool(re.search(f"{self.now}[\u064e-\u0650]?\u0651.*[ء-ي]", self.right.lemma))

    @fact
    def changed(self) -> str:
        """The letters taken away, and then those put in."""
        return self.was + self.now

    @fact
    def size(self) -> str:
        """Whether the word, without clitics, has up to "three" letters or "more"."""
        return "three" if len(self.core) <= 3 else "more"

    @fact
    def is_defective(self) -> bool:
        """Whether it is a noun with the article that ends in a root ya, as القاضي does."""
        return self.right.article and self.right.lemma.endswith("ِي")

    @fact
    def is_lemma(self) -> bool:
        """Whether the word stands in its dictionary form."""
        return self.core == self.lemma

    @fact
    def prefix(self) -> str:
        """An attached preposition."""
        return self.right.particle

    @fact
    def may_be_two(self) -> bool:
        """Whether a relative pronoun with one lam would be no word, or follow a dual."""
        return self.mends or self.after_dual

    @fact
    def waw(self) -> str:
        """What a final و is: a verb's "plural", a noun's in an "idafa", or part of the "stem"."""
        if self.right.number == "p" and self.right.ending in ("و", "وا"):
            return "plural" if self.pos == "verb" else "idafa"
        return "stem"

    @fact
    def has_unwritten_alif(self) -> bool:
        """Whether it is a word such as هذا."""
        return any(self.right.stem.removeprefix("ال") == w for w in words.UNWRITTEN_ALIF)

    @fact
    def in_article(self) -> bool:
        """Whether the slip is in the letters of ال."""
        right = self.right
        start = len(right.conjunction + right.particle)
        is_doubled = self.now == "ل" and right.stem[:1] == "ل"
        is_extra = self.changed == "ا" and right.particle == "ل" and not self.now
        return right.article and start <= self.at < self.stem_start + (is_doubled or is_extra)

    @fact
    def relative(self) -> str:
        """For a relative pronoun, how many lams it has: "one" or "two"."""
        if self.right.pos != "pron_rel" or self.right.family != "relative":
            return ""
        return (
            "two" if self.right.number == "d" or self.right.inflection[1:3] == ("f", "p") else "one"
        )

    @fact
    def after_dual(self) -> bool:
        """Whether the noun before is likeliest a dual."""
        noun = self.before.nominal if self.before else None
        return bool(noun and noun.number == "d")

    @fact
    def sounds_alike(self) -> bool:
        """Whether dialects or learners say the two letters alike."""
        return not words.SOUND_ALIKE.isdisjoint((self.was + self.now, self.now + self.was))

    @fact
    def has_same_shape(self) -> bool:
        """Whether only dots tell the two letters apart."""
        pair = {self.was, self.now}
        return len(self.changed) == 2 and any(pair <= set(g) for g in listed("same-shape"))

    @fact
    def old_dots(self) -> Term | None:
        """The dots of the old letter."""
        return _dots(self.was)

    @fact
    def dots(self) -> Term | None:
        """The dots of the new letter."""
        return _dots(self.now)


def _dots(letter: str) -> Term | None:
    return term("dots", next((n for n, own in listed.table("dots").items() if letter in own), ""))


class Tanwin(ArabicView, tags="ON OD OT"):
    """Letters that are written for the tanwin of a known noun."""

    name = "tanwin"

    def applies(self) -> bool:
        if self.fault not in ("tanwin", "alif-after-hamza") and self.was != "تا":
            return False
        word, old = self.part.word, self.change.old_words
        if not word or not any(a.pos != "verb" and not a.is_definite for a in word.readings):
            return False
        rivals = spelt_so(old[-1], self.change.lexicon) if old else []
        return self.fault != "tanwin" or all(map(is_far_fetched, rivals))


class Typing(ArabicView, tags="OA OW ON OS OG OD OM OR OC OT OH SP MG XM XT PC"):
    """A fault that needs no analysis: of characters, vowel marks, spaces or a word's place."""

    name = "typing"
    stands_alone = True
