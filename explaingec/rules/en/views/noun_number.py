"""A noun that is made plural or singular."""

from itertools import takewhile
from typing import Self

from explaingec.rules.en.change import Change
from explaingec.rules.en.morphology import is_word, singulars, verb_forms
from explaingec.rules.en.openings import has_tense
from explaingec.rules.en.phrases import (
    determiner_of,
    finite_verb,
    first_conjunct,
    noun_phrase,
    number_of,
    subject_of,
)
from explaingec.rules.en.set_phrases import phrases, set_phrase, was_set_phrase
from explaingec.rules.en.usage import counting
from explaingec.rules.en.views.noun_phrases import NounPhraseView, is_capitalised, is_prose
from explaingec.rules.en.words import words
from explaingec.rules.views import fact, lazy
from explaingec.syntax import NOBODY, Word

_OPENERS = ("DT", "PRP$", "POS")


class NounNumber(NounPhraseView):
    """A common noun changes its number, and nothing else."""

    name = "noun-number"

    def __init__(self, change: Change, noun: Word) -> None:
        super().__init__(change, noun_phrase(noun)[0].index)
        self._noun = noun

    @classmethod
    def suits(cls, old: str, new: str) -> bool:
        if " " in old or " " in new or not (is_word(new) or old in words("counted-like-nouns")):
            return False
        if not words("no-noun-number").isdisjoint((old, new)):
            return False
        return (old in singulars(new) and is_word(old)) or new in singulars(old)

    @classmethod
    def of(cls, change: Change) -> Self | None:
        noun = change.head
        is_listed = not words("counted-like-nouns").isdisjoint(change.key)
        is_common = is_listed or (noun.upos == "NOUN" and not is_capitalised(noun))
        if not (is_common and is_prose(noun)):
            return None
        view = cls(change, noun)
        return None if view._is_mistagged_verb() else view

    @fact
    def noun(self) -> Word:
        """The head of the phrase."""
        return self._noun

    @fact
    def is_plural(self) -> bool:
        """Whether the new noun is the plural."""
        return self.change.key[0] in singulars(self.change.key[1])

    @fact
    def singular(self) -> str:
        """The singular, whichever side has it."""
        return self.change.key[not self.is_plural]

    @fact
    def plural(self) -> str:
        """The plural, whichever side has it."""
        return self.change.key[self.is_plural]

    @fact
    def counted(self) -> str:
        """How often the singular is countable: never, seldom, either, usually or always."""
        return counting(self.singular, self.before.form)

    @fact
    def modifiers(self) -> list[Word]:
        """The words of the phrase before the noun."""
        return [word for word in self.phrase if word.index < self.noun.index]

    @fact
    def is_measure(self) -> bool:
        """Whether a number and this noun describe another noun, as in "a five year old boy"."""
        forms, at = self.sentence.forms, self.noun.index
        is_counted = self.change.word(at - 1 - (self.before.form == "-")).upos == "NUM"
        skipped = len(list(takewhile(words("inside-measures").__contains__, forms[at + 1 :])))
        described = self.change.word(at + 1 + skipped)
        return is_counted and described.upos == "NOUN" and described.relation != "obl:unmarked"

    @fact
    def determiner(self) -> Word:
        """The article, demonstrative or possessive."""
        return determiner_of(self.noun)

    @fact
    def has_several_owners(self) -> bool:
        """Whether that is "our", "their" or a plural with an apostrophe."""
        return self.determiner.form in ("our", "their") or self.determiner.tag == "NNS"

    @fact
    def shares_determiner(self) -> bool:
        """Whether it follows "and" and a noun with a determiner, as in "the cups and plates"."""
        return bool(determiner_of(first_conjunct(self.noun)))

    @fact
    def described(self) -> Word:
        """The next noun, if this one only describes it."""
        noun, head = self.noun, self.noun.head
        is_modifier = noun.relation in ("compound", "amod") and head.index > noun.index
        return head if is_modifier and head.upos == "NOUN" and self._has_tense else NOBODY

    @fact
    def compound(self) -> list[Word]:
        """The phrase, with any noun that it describes."""
        return noun_phrase(self.described) or self.phrase

    @fact
    def sign(self) -> list[Word]:
        """The number or quantifier that gives the noun its number."""
        return self._sign[1]

    @fact
    def sign_kind(self) -> str:
        """What that is: "number", "many", "all", "one of", "lot of" or "one"."""
        return self._sign[0]

    @fact
    def new_sign(self) -> Change | None:
        """The edit that wrote the sign, where the learner's own word allowed their noun."""
        other = self.change.edit_of(self.sign[0]) if self.sign else None
        asked = words("before-plural") if self.is_plural else words("before-singular")
        if other and other.old and (other.old[-1] in asked or not is_word(other.old[-1])):
            return None
        if other and self.sign_kind == "number" and other.new == ("a",):
            return None
        return other if other and other.old[-1:] not in (("much",), ("less",)) else None

    @fact
    def matching_edit(self) -> bool:
        """Whether an article or demonstrative was changed to go with this noun."""
        near = (c for c in self.change.others if self.start <= c.start <= self.start + 1)
        twins = words("number-twins")
        return any(
            {*c.old, *c.new} not in (set(), {"a", "an"})
            and c.start <= self.noun.index
            and twins.issuperset(c.old + c.new)
            for c in near
        )

    @fact
    def verb(self) -> Word:
        """The learner's own verb, if it shows the number of this noun as its whole subject."""
        noun = self.noun
        if noun.relation not in ("nsubj", "nsubj:pass") or noun.child("conj"):
            return NOBODY
        verb = finite_verb(noun.head)
        shows_it = verb.tag in ("VBZ", "VBP") or verb.form in ("was", "were")
        is_alone = {"and", ";"}.isdisjoint(self.sentence.forms[noun.index : verb.index])
        return verb if shows_it and is_alone and not self.change.is_corrected(verb) else NOBODY

    @fact
    def verb_agrees(self) -> str:
        """Which side's noun that verb agrees with: "old", "new", or "" with no such verb."""
        is_plural = self.verb.tag == "VBP" or self.verb.form == "were"
        return "" if not self.verb else "new" if is_plural == self.is_plural else "old"

    @fact
    def plural_subject(self) -> list[Word]:
        """The plural subject that "be" equates with the noun."""
        subject = subject_of(self.noun.child("cop")) if self.noun.child("cop") else NOBODY
        is_plural = number_of(subject) == "plural" and not self.noun.child("case")
        return noun_phrase(subject) if is_plural and not subject.child("conj") else []

    @fact
    def singular_subject(self) -> list[Word]:
        """The singular noun that the learner's own "is" or "was" equates with the noun."""
        verb = self.noun.child("cop")
        if verb.form not in ("is", "was") or self.change.is_corrected(verb):
            return []
        subject = subject_of(verb)
        is_equated = number_of(subject) == "singular" and not self.noun.child("case", "conj")
        is_own = not self.change.is_corrected(subject) and subject.index < verb.index
        is_named = subject.upos != "PRON" and subject.lemma not in words("nouns.activity")
        return noun_phrase(subject) if is_equated and is_own and is_named else []

    @fact
    def is_among_plurals(self) -> bool:
        """Whether it is joined in a list to a plural, and to no singular."""
        first = first_conjunct(self.noun)
        others = [w for w in (first, *first.dependents("conj")) if w is not self.noun]
        return bool(others) and all(word.tag == "NNS" for word in others)

    @fact
    def set_phrase(self) -> list[Word]:
        """The set phrase that has the noun in this number."""
        kinds = ("plural",) if self.is_plural else ("singular", "without-article")
        return max((set_phrase(self.change, phrases(kind)) for kind in kinds), key=len)

    @fact
    def was_set_phrase(self) -> bool:
        """Whether the learner's noun stood in a set phrase."""
        kinds = ("singular", "without-article") if self.is_plural else ("plural",)
        return any(was_set_phrase(self.change, phrases(kind)) for kind in kinds)

    @lazy
    def _has_tense(self) -> bool:
        return has_tense(self.sentence.words)

    def _is_mistagged_verb(self) -> bool:
        """A verb with the wrong ending looks like a noun: "to lives", "this sound good"."""
        before = self.before
        if not verb_forms(self.noun.form) or (before.tag in ("NN", ",") and self.is_among_plurals):
            return False
        if self.singular not in words("built.noun") and before.tag not in _OPENERS:
            return True
        if self.singular in words("as-often-verbs") and before.tag in ("NN", "VBG", "VBZ"):
            return self.is_plural and not self.determiner
        if before.form == "to":
            return self.change.word(before.index - 1).lemma in words("before-infinitive")
        opens = before.form in words("introducing-words") and before.form not in ("this", "these")
        is_described = opens or before.tag in ("JJ", "PRP$", "IN")
        return (
            before.tag == "MD"
            or not (self._has_tense or is_described)
            or (self.may_be_verb and before.tag in ("NNS", "PRP"))
        )

    @lazy
    def _sign(self) -> tuple[str, list[Word]]:
        own = [word for word in reversed(self.modifiers) if word.head is self.noun]
        for word in own:
            if word.tag == "CD" and word.form not in ("one", "1"):
                return ("number", word.subtree()) if self._counts(word) else ("", [])
            for kind, name in (("many", "only-before-plural"), ("one", "before-singular")):
                if word.form in words(name) and not word.child("conj", "case"):
                    return kind, [word]
        part = self.partitive
        if part.form in words("one-of-several") and self.determiner:
            return "one of", [part, self.lead]
        loose = [word for word in own if word.form in words("before-plural-or-uncountable")]
        if loose and self.change.word(loose[0].index + 1).form != ",":
            return "all", loose[:1]
        if part.form in words("parts-of-many"):
            return "lot of", [*noun_phrase(part), self.lead]
        first = first_conjunct(self.noun)
        if first is self.noun or self.determiner:
            return "", []
        shared = NounNumber(self.change, first)._sign
        is_shared = shared[0] in ("many", "lot of") or (shared[0] == "all" and first.tag == "NNS")
        return shared if is_shared else ("", [])

    def _counts(self, number: Word) -> bool:
        """Whether the number counts, and is no label or year: "Windows 11", "the 2020 final"."""
        earlier = self.change.word(number.index - 1)
        is_year = len(number.form) == 4 and number.form.startswith(("19", "20"))
        is_named = earlier.upos in ("PROPN", "NOUN") and number.form.isdigit() and not earlier.index
        is_label = is_named or is_capitalised(earlier) or earlier.form in words("numbered-nouns")
        return not (is_year or is_label or ":" in number.form or number.form in ("0", "zero"))
