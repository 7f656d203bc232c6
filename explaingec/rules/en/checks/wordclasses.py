"""Lessons about one word class used for another."""

from typing import NamedTuple

from explaingec.rules.en.change import Change
from explaingec.rules.en.findings import Family, Finding, found
from explaingec.rules.en.morphology import (
    degrees,
    is_noun,
    is_verb,
    is_word,
    same_family,
    singulars,
    verb_forms,
)
from explaingec.rules.en.phrases import (
    SUBJECT,
    determiner_of,
    first_conjunct,
    noun_phrase,
    object_of,
    subject_of,
)
from explaingec.rules.en.usage import NOUNS, VERBS
from explaingec.rules.en.words import DETERMINERS, PREPOSITIONS, PRONOUNS, words
from explaingec.syntax import NOBODY, Word

_LY_ADJECTIVES = words("ly_adjectives")
_FLAT_ADVERBS = words("flat_adverbs")
_ADJECTIVE_ENDINGS = tuple(words("adjective_endings"))
_NOUN_ENDINGS = tuple(words("noun_endings"))
_CLOSED = DETERMINERS | PREPOSITIONS | PRONOUNS


class ClassChange(NamedTuple):
    """A word replaced by another of its family."""

    change: Change
    old: str
    word: Word

    @property
    def role(self) -> Word:
        """The word, or the first of a list that it is in."""
        first = first_conjunct(self.word)
        return (
            first if first.upos == self.word.upos and not self.word.child(*SUBJECT) else self.word
        )

    @property
    def old_is_adverb(self) -> bool:
        """Whether the old word was an adverb."""
        return self.old == "well" or (self.old.endswith("ly") and self.old not in _LY_ADJECTIVES)

    @property
    def old_is_noun(self) -> bool:
        """Whether the old word can be a noun."""
        return any(map(is_noun, (self.old, *singulars(self.old)))) and not self.old.endswith("ing")


def class_change(change: Change) -> ClassChange | None:
    """The change seen as one of word class."""
    if not change.is_one_word:
        return None
    old, new = change.swap
    if (
        old in _CLOSED
        or new in _CLOSED
        or not (is_word(new) and (is_word(old) or new in singulars(old)))
    ):
        return None
    if old in singulars(new) and change.head.upos != "VERB":
        return None
    if same_family(old, new) or {old, new} == {"good", "well"}:
        return ClassChange(change, old, change.head)
    return None


FAMILY = Family(class_change)


@FAMILY.lesson
def adjective_ed_ing(c: ClassChange) -> Finding | None:
    """-ed is how one feels, and -ing is what causes it."""
    new = c.word.form
    if {c.old[-2:], new[-2:]} != {"ed", "ng"} or object_of(c.word):
        return None
    if (verb_forms(c.old).keys() & verb_forms(new).keys()).isdisjoint(VERBS["feeling"]):
        return None
    role = c.role
    described = (
        role.head
        if role.relation == "amod"
        else subject_of(role) or object_of(role.head) or subject_of(role.head)
    )
    feels = described.upos in ("PRON", "PROPN") or described.lemma in NOUNS["person"] | NOUNS[
        "collective"
    ] | {"people"}
    if new.endswith("ed") and described and not feels:
        return None
    return found(noun_phrase(described), "ed" if new.endswith("ed") else "ing", sure=True)


@FAMILY.lesson
def adverb_needed(c: ClassChange) -> Finding | None:
    """An adverb describes a verb, an adjective or the whole clause."""
    new, described = c.word.form, c.role.head
    is_adverb = new == "well" or (new.endswith("ly") and new not in _LY_ADJECTIVES)
    if c.word.upos != "ADV" or not is_adverb or c.old_is_adverb or c.old in _FLAT_ADVERBS:
        return None
    if c.change.after.form == "," and c.change.before.upos in ("", "PUNCT", "CCONJ"):
        return found([], "clause", sure=True)
    if c.change.after.upos == "ADJ":
        return found([c.change.after], "adjective", sure=True)
    if described.upos != "VERB":
        return found([described], "adjective") if described.upos == "ADJ" else None
    if (
        described.lemma in VERBS["linking"]
        and described is c.change.before
        and c.change.after.upos == "PUNCT"
    ):
        return None
    return found([described], sure=True)


@FAMILY.lesson
def adjective_needed(c: ClassChange) -> Finding | None:
    """An adjective describes a noun, before it or after a linking verb."""
    role = c.role
    if c.word.tag != "JJ" or degrees(c.old) or _is_only_adjective(c.old):
        return None
    plural = c.word.form in singulars(c.old)
    if {c.old[-2:], c.word.form[-2:]} == {"ed", "ng"} and c.word.form.endswith(("ed", "ing")):
        return None
    if c.change.before.tag == "PRP" and verb_forms(c.word.form):
        return None
    if (
        c.old.endswith(("ing", *_ADJECTIVE_ENDINGS))
        and not c.old_is_noun
        and role.relation != "amod"
    ):
        return found([], "other")
    between = c.change.sentence.words[c.word.index : role.head.index]
    if (
        role.relation == "amod"
        and between
        and all(w.upos not in ("ADP", "DET", "PART") for w in between)
    ):
        return found([role.head], "plural" if plural else "default", sure=c.old_is_adverb or plural)
    link = role.child("cop")
    if (
        not link
        and role.relation == "xcomp"
        and role.head.lemma in VERBS["linking"] | {"make", "keep", "find"}
    ):
        link = role.head
    if link:
        return found([link], "plural" if plural else "linked", sure=c.old_is_adverb or plural)
    return None


def _is_only_adjective(word: str) -> bool:
    return word.endswith(_ADJECTIVE_ENDINGS) and not is_noun(word) and not is_verb(word)


@FAMILY.lesson
def noun_needed(c: ClassChange) -> Finding | None:
    """The place in the sentence is a noun's."""
    noun, role = c.word, c.role
    if noun.upos != "NOUN" or noun.form in singulars(c.old) or role.relation == "compound":
        return None
    if c.old_is_noun and not is_verb(c.old) and c.old.rstrip("s").endswith(_NOUN_ENDINGS):
        return None
    if noun.form.endswith("ing") and verb_forms(c.old).keys() & verb_forms(noun.form).keys():
        return None
    sure = not c.old_is_noun and not c.old.endswith("ing")
    wording = "default" if sure else "other"
    sign = determiner_of(noun) or noun.child("amod") or role.child("case") or NOBODY
    if not sign and role.relation == "obj":
        sign = role.head
    return found([sign], wording, sure=sure)


@FAMILY.lesson
def verb_needed(c: ClassChange) -> Finding | None:
    """The place in the sentence is a verb's."""
    verb = c.word
    if verb.upos != "VERB" or verb_forms(c.old).keys() & verb_forms(verb.form).keys():
        return None
    if not verb_forms(verb.form) or (c.change.before.upos in ("DET", "ADJ") and verb.tag != "VBG"):
        return None
    if verb_forms(c.old) and not c.old_is_noun:
        return None
    sign = verb.child("aux", "mark") or subject_of(verb)
    return found([sign], sure=not verb_forms(c.old) and verb.tag not in ("VBN", "VBG"))
