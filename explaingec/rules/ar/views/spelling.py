"""A slip of spelling, weighed against what the database knows of both spellings."""

from __future__ import annotations

from explaingec.rules.ar import words
from explaingec.rules.ar.analyses import Analysis
from explaingec.rules.ar.lexicon import Lexicon
from explaingec.rules.ar.views.words import ArabicView
from explaingec.rules.views import fact, lazy

_NO_WORD = -20.0
_EVERYDAY = -3.7
_LIKELIER = 0.5
_FAR_LIKELIER = 1.7
_BEFORE_NOUN = words.PREPOSITIONS - {"من", "حتى", "منذ"}
_BEFORE_SHORT_VERB = words.SUBJUNCTIVE | words.JUSSIVE | {"لا"}


def spelt_so(word: str, lexicon: Lexicon) -> list[Analysis]:
    """The readings that have just these letters, but for commands, which context must show."""
    return [
        a
        for a in lexicon.readings(word)
        if a.spelling == word and a.aspect != "c" and not _is_badly_seated(a)
    ]


def _is_badly_seated(reading: Analysis) -> bool:
    """The database also lists common misspellings of a final hamza, such as شئ and سيء."""
    lemma, last = reading.lemma, reading.spelling[-1:]
    follows_kasra = "ِ" in lemma[-3:-1] and lemma[-2] != "ي"
    return lemma[-1:] in ("ء", "ئ") and last == ("ء" if follows_kasra else "ئ")


def is_far_fetched(reading: Analysis) -> bool:
    """Nearly any letters can be read as a dual or feminine plural verb."""
    return reading.pos == "verb" and (
        reading.number == "d" or reading.inflection[1:3] == ("f", "p")
    )


class Spelling(ArabicView):
    """The facts of any slip in a word that the correction spells rightly."""

    stands_alone = True

    def applies(self) -> bool:
        word, fault = self.part.word, self.part.fault
        if not (word and fault.word and fault.word in word.letters) or fault.kind == "variant":
            return False
        self.letters = word.letters
        self.at = word.letters.rfind(fault.word) + fault.at
        self.readings = spelt_so(word.letters, self.change.lexicon)
        return bool(self.readings)

    @property
    def is_certain(self) -> bool:
        return self.lead >= _FAR_LIKELIER

    @property
    def right(self) -> Analysis:
        """The likeliest reading of the new word."""
        return self.readings[0]

    @property
    def stem_start(self) -> int:
        """How many letters its clitics and article have."""
        right = self.right
        article = 0 if not right.article else 1 if right.particle == "ل" else 2
        return len(right.conjunction) + len(right.particle) + article

    @lazy
    def rivals(self) -> list[Analysis]:
        """The readings of the word with only this slip put back."""
        found = spelt_so(self.misspelt, self.change.lexicon)
        if self.previous in _BEFORE_NOUN and self.right.is_nominal:
            found = [a for a in found if a.pos != "verb"]
        if self.was == "ه" and any(old.startswith("ال") for old in self.change.old_words[-1:]):
            return [a for a in found if not (a.is_nominal and a.pronoun)]
        if self.misspelt.endswith("وا") and self.previous not in _BEFORE_SHORT_VERB:
            return [a for a in found if a.aspect != "i" or a.conjunction or a.particle]
        return found

    @lazy
    def lead(self) -> float:
        """How much likelier the new spelling is, as a power of ten."""
        rivals = (a.likelihood - is_far_fetched(a) for a in self.rivals)
        return self.right.likelihood - max(rivals, default=_NO_WORD)

    @fact
    def misspelt(self) -> str:
        """The new word with only this slip put back."""
        return self.letters[: self.at] + self.was + self.letters[self.at + len(self.now) :]

    @fact
    def mends(self) -> bool:
        """Whether the old spelling is no word, or a much rarer one."""
        is_everyday = any(a.likelihood > _EVERYDAY and not a.pronoun for a in self.rivals)
        return self.lead >= (_FAR_LIKELIER if is_everyday else _LIKELIER)

    @fact
    def is_either(self) -> bool:
        """Whether both spellings are words, and about as common."""
        differs = any(a.lemma != self.right.lemma or not a.is_nominal for a in self.rivals)
        return differs and self.lead > -_FAR_LIKELIER and not self.mends

    @fact
    def is_final(self) -> bool:
        """Whether the slip ends the word."""
        return self.at + len(self.now) == len(self.letters)

    @fact
    def letter_before(self) -> str:
        """The letter before the slip."""
        return self.letters[self.at - 1 : self.at]

    @fact
    def letter_after(self) -> str:
        """The letter after it."""
        return self.letters[self.at + len(self.now) :][:1]

    @fact
    def core(self) -> str:
        """The new word without its clitics and article."""
        return self.right.core

    @fact
    def lemma(self) -> str:
        """Its dictionary form, without vowels."""
        return self.right.bare_lemma

    @fact
    def pos(self) -> str:
        """Its class: "verb", "noun", which takes in adjectives, "name" or "particle"."""
        pos = self.right.pos
        if pos == "noun_prop":
            return "name"
        return "noun" if self.right.is_nominal else pos if pos == "verb" else "particle"

    @fact
    def root(self) -> str:
        """Its root, if the database shows every letter."""
        root = self.right.root
        return " ".join(root) if "#" not in root and self.pos in ("verb", "noun") else ""


class Ta(Spelling, tags="OT"):
    """ة against ه or ت."""

    name = "ta"

    @property
    def is_certain(self) -> bool:
        return super().is_certain or (self.was == "ه" and self.mends and not self._may_be_his)

    @lazy
    def _may_be_his(self) -> bool:
        """Whether ه could be a pronoun on a likely noun, verb or preposition, where it stands."""
        around, right = self.part.around, self.right
        following = around.following.nominal if around.following else None
        if following and not following.is_definite and following.ending == "ة":
            return False
        previous = around.before[0].nominal if around.before else None
        if previous and previous.gender == "f" and any(a.pos == "adj" for a in self.readings):
            return False
        return any(a.pos != "adj" and a.likelihood > right.likelihood - 1 for a in self.rivals)

    @fact
    def mends(self) -> bool:
        """Whether the old spelling is no word, or unlikely here. ه for ة is the usual slip."""
        if self.was == "ه" and self.rivals:
            return self.lead > 0.2 or (self.lead > -1 and not self._may_be_his)
        return self.lead >= (_FAR_LIKELIER if self.now == "ه" else _LIKELIER)

    @fact
    def is_either(self) -> bool:
        """Whether both spellings are words."""
        return bool(self.rivals) and not self.mends

    @fact
    def ending(self) -> str:
        """What the letter is: "pronoun", "before-pronoun", "plural", "suffix" or "stem"."""
        right = self.right
        if right.pronoun:
            return "pronoun" if self.is_final else "before-pronoun"
        if right.ending == "ات":
            return "plural"
        return "suffix" if right.ending or self.now == "ة" else "stem"
