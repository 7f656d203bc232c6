"""Lessons about determiners and quantifiers other than the articles."""

from typing import NamedTuple

from explaingec.rules.en.change import Change
from explaingec.rules.en.findings import Family, Finding, found
from explaingec.rules.en.phrases import clause_of, noun_opened_by, of_phrase
from explaingec.rules.en.usage import is_mass, is_plural
from explaingec.rules.en.words import ARTICLES, DETERMINERS, POSSESSIVES, words
from explaingec.syntax import Word

_ANY = DETERMINERS | words("quantifiers") | POSSESSIVES
_SINGULAR = words("before_singular")
_PLURAL = words("only_before_plural")
_UNCOUNTABLE = words("before_uncountable")
_NUMBER_PAIRS = (
    {"this", "these"},
    {"that", "those"},
    {"this", "those"},
    {"that", "these"},
    {"another", "other"},
    {"every", "all"},
    {"each", "all"},
)


class DeterminerChange(NamedTuple):
    """A determiner changed, and the noun that follows it."""

    change: Change
    old: str
    new: str
    noun: Word
    rest: list[Word]
    partitive: bool = False
    """Whether "of" stands between them, so that they need not agree."""


def determiner_change(change: Change) -> DeterminerChange | None:
    """The change seen as one of determiner, unless the new one clashes with its noun."""
    old, new = change.swap
    if not ((old in _ANY or not old) and (new in _ANY or not new)):
        return None
    noun = noun_opened_by(change.after)
    if change.after.form == "of" and (whole := of_phrase(change.head)):
        return DeterminerChange(
            change,
            old,
            new,
            whole,
            change.sentence.words[change.end : whole.index + 1],
            partitive=True,
        )
    if noun.upos != "NOUN" or (len(change.new) == 1 and change.head.head is not noun):
        return None
    view = DeterminerChange(
        change, old, new, noun, change.sentence.words[change.end : noun.index + 1]
    )
    counted = bool(noun.child("nummod")) or change.after.form == "few"
    if is_plural(view.noun) and not counted and (new in _SINGULAR or new == "much"):
        return None
    return None if new in _PLURAL and not is_plural(view.noun) else view


FAMILY = Family(determiner_change)


@FAMILY.lesson
def determiner_agreement(d: DeterminerChange) -> Finding | None:
    """The determiner now has its noun's number."""
    if d.old == "others" and d.new == "other":
        return found(d.rest, "other", sure=True, phrase=[*d.change.words, *d.rest])
    if d.partitive or {d.old, d.new} not in _NUMBER_PAIRS:
        return None
    if is_plural(d.noun) and d.old in _SINGULAR:
        return found(d.rest, "plural", sure=True, noun=d.noun)
    if (
        not is_plural(d.noun)
        and d.new in _SINGULAR
        and (d.old in _PLURAL or len(d.noun.dependents("det")) == 1)
    ):
        return found(d.rest, "singular", sure=True, noun=d.noun)
    return None


@FAMILY.lesson
def quantifier_countability(d: DeterminerChange) -> Finding | None:
    """The old quantifier was for the other kind of noun."""
    old, new = d.old.removeprefix("a "), d.new.removeprefix("a ")
    neutral = new in ("lot of", "lots of", "plenty of")
    if d.partitive:
        return None
    if is_plural(d.noun) and old in _UNCOUNTABLE and (new in _PLURAL or neutral):
        return found(d.rest, "countable", sure=True, noun=d.noun)
    uncountable = not is_plural(d.noun) and (is_mass(d.noun) or not neutral)
    if uncountable and old in ("many", "few", "fewer") and (new in _UNCOUNTABLE or neutral):
        return found(d.rest, "uncountable", sure=True, noun=d.noun)
    return None


@FAMILY.lesson
def determiner_choice(d: DeterminerChange) -> Finding | None:
    """Another determiner gives the meaning."""
    if {d.old, d.new} <= {"", *ARTICLES} or d.new in POSSESSIVES or not (d.old and d.new):
        return None
    if {d.old, d.new} in _NUMBER_PAIRS:
        return None
    negative = clause_of(d.noun.head).child("advmod").form in ("not", "never")
    if negative and d.new == "some":
        return None
    if negative and (d.old, d.new) == ("some", "any"):
        return found(d.rest, "negative", sure=True)
    return found(d.rest, phrase=[*d.change.words, *d.rest])
