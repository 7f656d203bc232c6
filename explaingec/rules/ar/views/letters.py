"""A slip of spelling, weighed against what the database knows of both spellings."""

from __future__ import annotations

from explaingec.rules.ar import words
from explaingec.rules.ar.analyses import Analysis
from explaingec.rules.ar.lexicon import Lexicon
from explaingec.rules.ar.script import letters
from explaingec.rules.ar.views.words import ArabicView, term
from explaingec.rules.ar.words import listed
from explaingec.rules.views import Term, fact, lazy

_NO_WORD = -20.0
_LIKELIER = 0.5
_FAR_LIKELIER = 1.7
_BEFORE_SHORT_VERB = words.SUBJUNCTIVE | words.JUSSIVE | {"لا"}


def spelt_so(word: str, lexicon: Lexicon) -> list[Analysis]:
    """The readings that have just these letters, but for commands, which context must show."""
    return [
        a
        for a in lexicon.readings(word)
        # The database also lists common misspellings of a final hamza, such as شئ.
        if a.spelling == word and a.aspect != "c" and not (a.lemma[-1:] == "ء" and word[-1] == "ئ")
    ]


def _is_far_fetched(reading: Analysis) -> bool:
    """Nearly any letters can be read as a dual or feminine plural verb."""
    return reading.pos == "verb" and (
        reading.number == "d" or reading.inflection[1:3] == ("f", "p")
    )


def lemma_letters(reading: Analysis) -> str:
    """The lemma without its vowels."""
    return letters(reading.lemma)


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
        if self.misspelt.endswith("وا") and self.previous not in _BEFORE_SHORT_VERB:
            return [a for a in found if a.aspect != "i" or a.conjunction or a.particle]
        return found

    @lazy
    def lead(self) -> float:
        """How much likelier the new spelling is, as a power of ten."""
        rivals = (a.likelihood - _is_far_fetched(a) for a in self.rivals)
        return self.right.likelihood - max(rivals, default=_NO_WORD)

    @fact
    def misspelt(self) -> str:
        """The new word with only this slip put back."""
        return self.letters[: self.at] + self.was + self.letters[self.at + len(self.now) :]

    @fact
    def mends(self) -> bool:
        """Whether the old spelling is no word, or a much rarer one."""
        return self.lead >= _LIKELIER

    @fact
    def is_either(self) -> bool:
        """Whether both spellings are words, and about as common."""
        return -_FAR_LIKELIER < self.lead < _LIKELIER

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
        return lemma_letters(self.right)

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


class Letters(Spelling, tags="OA OW OS OG OD OM OR"):
    """Any slip of spelling."""

    name = "letters"

    @property
    def is_certain(self) -> bool:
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
        """Whether the extra letter doubles its neighbour, or is a verb's plural ending."""
        is_plural = self.was == "و" and self.is_final and self.pos == "verb"
        return is_plural or self.was in (self.letter_before, self.letter_after)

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
        return self.fault != "tanwin" or all(map(_is_far_fetched, rivals))


class Typing(ArabicView, tags="OA OW ON OS OG OD OM OR OC OT OH SP MG XM XT PC"):
    """A fault that needs no analysis: of characters, vowel marks, spaces or a word's place."""

    name = "typing"
    stands_alone = True
