"""An ال that is added or taken out, and the phrase that the word is in."""

from __future__ import annotations

from explaingec.rules.ar import words
from explaingec.rules.ar.agreement import called_for, form_of, matches
from explaingec.rules.ar.change import Change
from explaingec.rules.ar.context import Word
from explaingec.rules.ar.inflection import written_case
from explaingec.rules.ar.noun_phrases import described
from explaingec.rules.ar.views.words import ArabicView
from explaingec.rules.ar.words import listed
from explaingec.rules.views import fact


class Article(ArabicView, tags="XF"):
    """A change of definiteness."""

    name = "article"

    def applies(self) -> bool:
        reading, word = self.part.reading, self.part.word
        if not (reading and word):
            return False
        self._new, self._word = reading, word
        self._is_bare = not (reading.conjunction or reading.particle)
        self._is_adjective = word.describes(reading)
        return True

    @property
    def is_certain(self) -> bool:
        if self.noun:
            return self._is_governed(self.part.around.before[1:], self.noun)
        return bool(self.is_name or self.demonstrative) or self._is_governed(
            self.part.around.before, self._word
        )

    def _is_governed(self, before: list[Word], word: Word) -> bool:
        """Whether a preposition shows that the word is no subject of a sentence."""
        is_prefixed = bool(word.readings and word.readings[0].particle)
        return is_prefixed or any(w.base in words.PREPOSITIONS for w in before[:1])

    @fact
    def is_added(self) -> bool:
        """Whether the correction has the article."""
        return self._new.article

    @fact
    def is_name(self) -> bool:
        """Whether it is a name that never has ال, and now has none."""
        return not self.is_added and self._word.is_one_of(listed("bare-names"))

    @fact
    def demonstrative(self) -> Word | None:
        """The demonstrative just before. ذلك mostly stands for a whole clause, and is left out."""
        is_pointer = self.before and self.before.pos == "pron_dem" and self.previous != "ذلك"
        return self.before if is_pointer and self._is_bare else None

    @fact
    def noun(self) -> Word | None:
        """The noun that the word describes, if it is an adjective that now agrees with it."""
        if not (self._is_bare and self._is_adjective) or self._new.pronoun:
            return None
        nouns = described(self.part.around.before, self.is_added)
        return next((noun for noun in nouns if matches(called_for(noun), form_of(self._new))), None)

    @fact
    def changed_noun(self) -> Change | None:
        """The edit that changed that noun's definiteness."""
        return self.earlier_change(self.noun, "XF")

    @fact
    def has_predicate(self) -> bool:
        """Whether the clause has a verb or preposition that keeps the word from being its خبر."""
        around = self.part.around
        clause = around.clause
        is_linking = any(w.is_kana or w.is_inna for w in clause[:4])
        is_inside = any(
            w.verb or w.pos == "prep" or (w.nominal and w.nominal.particle) for w in clause
        )
        is_prefixed = bool(
            self.before and self.before.readings and self.before.readings[0].particle
        )
        goes_on = any(
            w.verb or (w.is_bare_noun and not w.letters.startswith("ال")) for w in around.after[:1]
        )
        return is_prefixed or (is_inside and not is_linking) or (goes_on and not self.demonstrative)

    @fact
    def topic(self) -> Word | None:
        """A definite noun just before an adjective that loses its ال."""
        noun = self.before.nominal if self.before else None
        is_predicate = self._is_bare and self._is_adjective and not self.is_added
        return self.before if is_predicate and noun and noun.is_definite else None

    @fact
    def adjective(self) -> Word | None:
        """An adjective just after, which is as definite as the word now is."""
        word = self.part.around.following
        if not (word and word.nominal and word.is_adjective) or self._new.pronoun:
            return None
        agrees = matches(called_for(self._word), form_of(word.nominal))
        return word if agrees and word.nominal.article == self.is_added else None

    @fact
    def owner(self) -> Word | None:
        """A noun just after, which can be the second term of an idafa."""
        around = self.part.around
        word = around.following
        if written_case(self._new) == "accusative" or not self._new.is_nominal or not word:
            return None
        if self._new.family == "غير":
            return word
        is_definite = word.nominal and (word.nominal.is_definite or word.pos == "noun_prop")
        is_chain = any(w.is_bare_noun and w.letters.startswith("ال") for w in around.after[1:2])
        is_describing = word.is_adjective or (self._is_adjective and self.previous == "من")
        return word if (is_definite or is_chain) and not is_describing else None

    @fact
    def first_term(self) -> Word | None:
        """An indefinite noun just before, with which the word makes an idafa."""
        before = self.before
        if not before or not self._is_bare or self._is_adjective:
            return None
        noun = before.nominal
        is_open = noun and not (noun.is_definite or written_case(noun) or before.is_adjective)
        return before if is_open or before.base in words.ELATIVES else None

    @fact
    def is_noun(self) -> bool:
        """Whether it is a noun, and not the first term of an idafa."""
        return self._new.is_nominal and not self._is_adjective and not self.owner

    @fact
    def may_be_indefinite(self) -> bool:
        """Whether the old word reads as an indefinite noun. ل for لل is mostly a slip."""
        new = self._new
        is_slip = new.particle == "ل" and new.number == "s" and not new.is_human
        is_reworded = any(fault.tag in ("SW", "MI") for fault in self.change.path.faults)
        return not (is_slip or is_reworded or (self.after and self.after.pos == "pron_rel"))
