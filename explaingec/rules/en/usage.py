"""Questions about how a particular word is used."""

from functools import cache, lru_cache

from explaingec.rules.en.words import words
from explaingec.syntax import Word

_ABSTRACT_ENDINGS = tuple(words("abstract-endings"))
_COUNTED = (
    ("never", "nouns.uncountable"),
    ("seldom", "nouns.seldom-counted"),
    ("either", "nouns.mass"),
    ("always", "nouns.countable"),
    ("always", "nouns.person"),
    ("seldom", "nouns.sports"),
    ("seldom", "nouns.subjects"),
)
_AFTER = {"VERB": "after-verb", "ADJ": "after-adjective", "NOUN": "after-noun"}


def takes(word: Word, preposition: str) -> bool:
    """Whether the preposition is one that this verb, adjective or noun chooses."""
    is_passive = word.tag == "VBN" and word.child("aux").lemma != "have"
    is_refused = word.lemma in listed_with("never-before", preposition)
    if is_refused and word.upos != "NOUN" and not is_passive:
        return False
    entries = [
        (word.lemma, word.upos),
        (word.form, "ADJ" if word.tag in ("VBN", "RB") else word.upos),
    ]
    return any(
        entry in listed_with(_AFTER.get(upos, ""), preposition)
        or preposition in _selected().get(f"{entry}/{upos}", "").split()
        for entry, upos in entries
    )


@lru_cache(1_000)
def listed_with(table: str, preposition: str) -> frozenset[str]:
    """The words that a table lists under a preposition."""
    name = f"{table}.{preposition}"
    return words(name) if name in words else frozenset()


@cache
def _selected() -> dict[str, str]:
    return {row[0]: row[1] for row in words.rows("built/prepositions")}


def counted(noun: Word) -> str:
    """How often the noun is countable: never, seldom, either, usually or always; or "plural"."""
    if noun.upos not in ("NOUN", "PROPN") and noun.tag != "VBG":
        return ""
    if is_plural(noun) and noun.form not in words("nouns.singular-in-s"):
        return "plural"
    return counting(noun.form, noun.sentence.forms[noun.index - 1] if noun.index else "")


def counting(singular: str, previous: str = "") -> str:
    """The same of a singular noun, with no context but the word before it."""
    if (compound := f"{previous} {singular}") in words("nouns.counted-compounds"):
        return "always"
    if compound in words("nouns.uncounted-compounds"):
        return "seldom"
    for often, name in _COUNTED:
        if singular in words(name):
            return often
    return "either" if singular.endswith(_ABSTRACT_ENDINGS) else "usually"


def is_mass(noun: Word) -> bool:
    """Whether the noun may stand in the singular with no article. It errs towards yes."""
    often = counting(noun.form)
    if often != "usually":
        return often != "always"
    return noun.form in words("built.mass")


def is_plural(noun: Word) -> bool:
    """Whether the noun is plural, with a plural ending or without ("police")."""
    return noun.tag in ("NNS", "NNPS") or noun.form in words("nouns.plural-only")


def is_person(noun: Word) -> bool:
    """Whether the word is known to stand for a person or for people."""
    return noun.lemma in words("nouns.person") or noun.form in words("anyone")


def is_time(noun: Word) -> bool:
    """Whether the word names a time: a day, a date, a year, an hour or a period."""
    own = (noun.lemma, noun.form)
    if not (words("nouns.time").isdisjoint(own) and words("nouns.days").isdisjoint(own)):
        return True
    if noun.upos == "NOUN" and noun.lemma in words("built.time-period"):
        return True
    if noun.form in words("nouns.months") or noun.form.rstrip("s") in words("nouns.days"):
        return noun.upos != "AUX"
    digits = noun.form.removesuffix("s")
    is_year = len(digits) == 4 and digits.isdigit() and digits[:2] in ("17", "18", "19", "20")
    is_hour = noun.form[:1].isdigit() and (":" in noun.form or noun.form.endswith(("am", "pm")))
    return is_year or is_hour or noun.form in words("nouns.after-hours")
