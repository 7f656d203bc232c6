"""The facts of a noun phrase, which the views of determiners and of number share."""

import re

from explaingec.rules.en.change import Change
from explaingec.rules.en.morphology import verb_forms
from explaingec.rules.en.phrases import FINITE, SUBJECT, determiner_of, first_conjunct, noun_phrase
from explaingec.rules.en.views.words import EnglishView
from explaingec.rules.en.words import words
from explaingec.rules.views import fact
from explaingec.syntax import Word

_CODE = re.compile(r"[_/\\@=`#]|\w\.[a-z]")
_DESCRIBING = ("JJ", "JJR", "NN", "NNP", "NNS", "VBN", "VBG")
_ROLES = (*SUBJECT, "obj", "iobj", "obl", "nmod", "obl:agent", "xcomp")


def is_prose(word: Word) -> bool:
    """Whether it is a word of the text, and no part of an address, a file name or code."""
    if not word:
        return False
    start, end = word.sentence.span(word.index)
    return not _CODE.search(word.sentence.text, max(0, start - 1), end + 2)


def is_capitalised(word: Word) -> bool:
    """Whether it has a capital that its place in the sentence does not explain."""
    if not word or not word.sentence.tokens[word.index][0].isupper():
        return False
    if word.form.removesuffix("s") in words("common-nouns-with-capitals"):
        return False
    is_inside = any(map(str.isalpha, word.sentence.forms[: word.index]))
    return is_inside or (word.upos == "PROPN" and word.form.rstrip("s") not in words("built.noun"))


class NounPhraseView(EnglishView):
    """An edit in the phrase of a noun, which starts at `start`."""

    def __init__(self, change: Change, start: int) -> None:
        super().__init__(change)
        self.start = start

    @fact
    def noun(self) -> Word:
        """The head of the phrase."""
        raise NotImplementedError

    @fact
    def phrase(self) -> list[Word]:
        """The corrected phrase, from its determiner to its noun."""
        last = max([word.index for word in noun_phrase(self.noun)], default=-1)
        return self.sentence.words[self.start : max(last + 1, self.change.end)]

    @fact
    def lead(self) -> Word:
        """The token before the phrase."""
        return self.change.word(self.start - 1)

    @fact
    def is_lead_new(self) -> bool:
        """Whether the correction wrote `lead` too."""
        return self.change.is_corrected(self.lead)

    @fact
    def partitive(self) -> Word:
        """The word before an "of" that leads to the phrase: "one", "kind"."""
        return self.change.word(self.start - 2 if self.lead.form == "of" else -1)

    @fact
    def following(self) -> Word:
        """The token after the phrase."""
        return self.change.word(self.start + len(self.phrase))

    @fact
    def is_name(self) -> bool:
        """Whether the noun is written as a name."""
        return is_capitalised(self.noun)

    @fact
    def may_be_verb(self) -> bool:
        """Whether the noun may be its clause's verb, as in "this means" or "my uncle lives"."""
        noun = self.noun
        if not verb_forms(noun.form) or self.lead.upos in ("ADP", "VERB", "AUX"):
            return False
        is_described = self.change.word(noun.index - 1).tag in ("JJ", "JJS", "PRP$", "POS")
        return not is_described and self.following.tag not in FINITE

    @fact
    def is_described(self) -> bool:
        """Whether an adjective or another noun stands before the noun, to describe it."""
        word = self.change.word(self.noun.index - 1)
        describes = word in self.phrase and word.tag in _DESCRIBING
        return describes and word.form not in words("in-place-of-article")

    @fact
    def is_often_bare(self) -> bool:
        """Whether its neighbours show that a singular needs no determiner: "by car", "page 4"."""
        noun, lead, first = self.noun, self.lead.form, first_conjunct(self.noun)
        return (
            self.is_name
            or (first is not noun and bool(determiner_of(first)))
            or (lead in words("before-bare-noun") and self.lead.relation != "mark")
            or self.lead.tag in ("DT", "PRP$", "POS", "WDT", "CD", "HYPH", "``", "JJ", "JJR")
            or self.following.upos in ("NUM", "PROPN", "NOUN")
            or self.following.form[-1:].isdigit()
            or self.following.form in ("-", "/", lead)
            or (lead, self.following.form) == ("from", "to")
            or self.partitive.lemma in words("before-of-and-bare-noun")
            or any(word.form in words("in-place-of-article") for word in self.phrase)
            or (f"{lead} {noun.lemma}" in words("bare-nouns") and len(self.phrase) <= 2)
        )

    @fact
    def may_stand_bare(self) -> bool:
        """Whether there is any doubt that a countable singular needs a determiner here."""
        noun, first = self.noun, first_conjunct(self.noun)
        return (
            self.is_often_bare
            or not (first.relation in _ROLES or first.child("cop"))
            or (first is noun and self.lead.upos == "CCONJ" and noun.relation not in SUBJECT)
            or any(word.upos == "NUM" for word in self.phrase)
            or self.change.word(self.start - 2).form in ("a", "an", "the")
            or (self.following.tag == "VBG" and not self.following.child("obj"))
            or noun.lemma in words("bare-nouns")
        )
