"""Lessons about singular and plural."""

from typing import NamedTuple

from explaingec.rules.en.change import Change
from explaingec.rules.en.findings import Family, Finding, found
from explaingec.rules.en.morphology import is_word, singulars
from explaingec.rules.en.phrases import (
    RELATIVES,
    determiner_of,
    finite_verb,
    first_conjunct,
    noun_phrase,
)
from explaingec.rules.en.usage import NOUNS, is_mass, is_plural
from explaingec.rules.en.words import words
from explaingec.syntax import NOBODY, Word

_SINGULAR = words("before_singular")
_PLURAL = words("before_plural")
_ONLY_PLURAL = words("only_before_plural")
_PARTS = words("parts_of_many")


class NumberChange(NamedTuple):
    """A noun made plural or singular."""

    change: Change
    noun: Word
    plural: bool

    @property
    def modifiers(self) -> list[Word]:
        """The words of its phrase that stand before it."""
        return [word for word in noun_phrase(self.noun) if word.index < self.noun.index]

    @property
    def verb(self) -> Word:
        """The verb that shows the noun's number, if the noun is its whole subject."""
        if self.noun.relation not in ("nsubj", "nsubj:pass") or self.noun.child("conj"):
            return NOBODY
        verb = finite_verb(self.noun.head)
        return verb if verb.tag in ("VBZ", "VBP") or verb.form in ("was", "were") else NOBODY

    @property
    def verb_is_plural(self) -> bool:
        """Whether that verb is plural."""
        return self.verb.tag == "VBP" or self.verb.form == "were"


def number_change(change: Change) -> NumberChange | None:
    """The change seen as one of number, unless the new number clashes with the sentence."""
    (old, new), noun = change.swap, change.head
    if not change.is_one_word or noun.upos not in ("NOUN", "PROPN"):
        return None
    plural = old in singulars(new)
    if not (plural or new in singulars(old)) or (is_word(old) and not is_word(new)):
        return None
    view = NumberChange(change, noun, plural)
    takes_either = new in NOUNS["collective"] or new in NOUNS["plural_only"]
    if view.verb and view.verb_is_plural != plural and not takes_either:
        return None
    return view if (_can_be_plural if plural else _can_be_singular)(change) else None


def _can_be_plural(change: Change) -> bool:
    (old, new), noun = change.swap, change.head
    if old in NOUNS["uncountable"] or new in NOUNS["singular_in_s"] or _singular_sign(noun):
        return False
    if noun.relation == "compound" and new not in NOUNS["plural_modifiers"]:
        return False
    # After a plural noun ("our dogs barks") or as all the predicate, it is a verb mistagged.
    is_predicate = noun.relation == "root" and change.before.upos == "ADV"
    return noun.child("compound").tag != "NNS" and not is_predicate


def _can_be_singular(change: Change) -> bool:
    old, new = change.swap
    if old in NOUNS["plural_only"] or old in NOUNS["singular_in_s"]:
        return False
    return new in NOUNS["uncountable"] or not _plural_sign(change.head, strict=True)


def _is_over_one(word: Word) -> bool:
    return word.tag == "CD" and word.form not in ("one", "1")


def _singular_sign(noun: Word) -> Word:
    """The determiner that makes a noun singular: not that of "a few days" or "every ten days"."""
    signs = noun.dependents("det", "nummod", "amod")
    if any(word.form in ("few", "many") or _is_over_one(word) for word in signs):
        return NOBODY
    return next((word for word in signs if word.form in _SINGULAR or word.form == "1"), NOBODY)


def _plural_sign(noun: Word, *, strict: bool = False) -> list[Word]:
    """The number or quantifier that makes a noun plural; with `strict`, whatever the meaning."""
    for word in noun.dependents("det", "det:predet", "nummod", "amod"):
        if word.index > noun.index:
            continue
        if _is_over_one(word):
            is_year = len(word.form) == 4 and word.form.isdigit()
            return [] if is_year or noun.relation == "compound" else word.subtree()
        if word.form in (_ONLY_PLURAL if strict else _PLURAL):
            return [word]
    part, preposition = first_conjunct(noun).head, first_conjunct(noun).child("case")
    always = part.form in ("one", "each", "both", "several", "many", "few")
    if preposition.form == "of" and part.form in _PARTS and (always or not strict):
        article = determiner_of(part)
        if part.index == preposition.index - 1 and article.form != "the":
            return [*([article] if article.index == part.index - 1 >= 0 else []), part, preposition]
    return []


FAMILY = Family(number_change)


@FAMILY.lesson
def plural_after_quantifier(n: NumberChange) -> Finding | None:
    """A number or quantifier asks for the plural."""
    sign = _plural_sign(n.noun) if n.plural else []
    if not sign:
        return None
    always = bool(_plural_sign(n.noun, strict=True))
    return found(sign, "default" if always else "here", sure=always)


@FAMILY.lesson
def plural_general(n: NumberChange) -> Finding | None:
    """More than one, or the whole kind, is meant."""
    if not n.plural:
        return None
    if n.noun.form == "lots" or (n.noun.form in NOUNS["plural_only"] and n.noun.form != "people"):
        return found([], "always")
    if n.noun.form == "others":
        return found(sure=True)
    if n.verb:
        return found([n.verb], "verb", verb=n.verb)
    return found(n.modifiers, "default" if determiner_of(n.noun) else "bare")


@FAMILY.lesson
def singular_after_determiner(n: NumberChange) -> Finding | None:
    """A determiner asks for the singular."""
    sign = NOBODY if n.plural else _singular_sign(n.noun)
    return found([sign], sure=n.noun.form not in NOUNS["uncountable"]) if sign else None


@FAMILY.lesson
def noun_uncountable(n: NumberChange) -> Finding | None:
    """The noun has no plural in this sense."""
    determiner = determiner_of(n.noun).form
    if n.plural or determiner in ("a", "an", "each", "every", "another"):
        return None
    is_modifier = n.noun.relation == "compound"
    if n.noun.form in NOUNS["uncountable"]:
        return found(n.modifiers, sure=not is_modifier)
    # After "kind of", a countable noun is singular too.
    is_listed = n.noun.form in NOUNS["mass"] and n.noun.head.lemma not in ("kind", "type", "sort")
    is_bare = determiner in ("", "some", "any", "no") and not n.noun.child("nummod")
    return found(n.modifiers, "here") if is_listed and is_bare and not is_modifier else None


@FAMILY.lesson
def singular_meaning(n: NumberChange) -> Finding | None:
    """One thing is meant, or the noun describes another."""
    noun = n.noun
    if n.plural or is_plural(noun):
        return None
    is_modifier = noun.relation == "compound" and noun.head.index > noun.index
    # Either word may be a verb mistagged: "firms that engineer plants", "exercise increase it".
    if is_modifier and n.change.before.form in RELATIVES:
        return None
    if is_modifier and not is_mass(noun):
        return found([noun.head], "modifier", phrase=[noun, noun.head])
    if not determiner_of(noun):
        return found(n.modifiers, "mass") if noun.child("case") or is_mass(noun) else None
    return found([n.verb] if n.verb else n.modifiers, "mass" if is_mass(noun) else "default")
