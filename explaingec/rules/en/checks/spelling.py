"""Words that stay the same words, written another way: spelling, spacing and contractions."""

import re

from rapidfuzz.distance import OSA

from explaingec.alignment import fold
from explaingec.rules.en.change import Change
from explaingec.rules.en.findings import Settled, found
from explaingec.rules.en.morphology import (
    IRREGULAR_ADJECTIVES,
    IRREGULAR_NOUNS,
    IRREGULAR_VERBS,
    is_word,
    lemmas,
    singulars,
)
from explaingec.rules.en.usage import CONFUSED, VARIANTS
from explaingec.rules.en.words import CONTRACTED_WITH_S

LEAST_LIKENESS = 0.5

_CONTRACTED_ENDINGS = ("t", "m", "re", "ve", "ll", "d")
_FULL_WORDS = {"'s": ("is", "has", "us"), "'d": ("would", "had")}
_IRREGULAR = frozenset([*IRREGULAR_VERBS, *IRREGULAR_NOUNS, *IRREGULAR_ADJECTIVES])
_FOR_APOSTROPHE = re.compile(r'(?<=\w)[";,*](?=\w)')
_NOT_LETTERS = re.compile(r"[\s'-]+")
# British endings with their American ones: colour, travelled, realise, centre, defence.
_REGIONAL = (
    (re.compile(r"(?<=\w\w)our"), "or"),
    (re.compile(r"(?<=\w\w\w)ell"), "el"),
    (re.compile(r"(?<=\w\w\w[iy])s(?=[eai])"), "z"),
    (re.compile(r"(?<=[tb])re(?=s?$)"), "er"),
    (re.compile(r"(?<=fen)ce"), "se"),
)


def respelt(change: Change) -> Settled | None:
    """The lesson of a replacement that only respells; None if it is of other words or forms."""
    old, new = map(fold, change.texts)
    if old != new and _FOR_APOSTROPHE.sub("'", old) == new:
        return _apostrophes(old, new)
    if _NOT_LETTERS.sub("", old) == _NOT_LETTERS.sub("", new):
        return _apostrophes(old, new) if "'" in old + new else _spaces(change, old, new)
    if old.rstrip(".") == new.rstrip("."):
        return "punctuation", found()
    if len(change.old) != 1:
        return None
    if change.new[1:] == ("not",) and "'" in new:
        # "coudnt" is misspelt, but "dont" for "doesn't" is an error of agreement as well.
        is_slip = not is_word(old) and OSA.distance(old, new) <= 2 and old[:3] == new[:3]
        return ("spelling", found()) if is_slip else None
    if len(change.new) != 1:
        return None
    old, new = change.old[0], change.new[0]
    if new in _FULL_WORDS.get(old, ()) or old in _FULL_WORDS.get(new, ()):
        return "contraction", found([], "full" if old in _FULL_WORDS else "short")
    if _are_variants(old, new):
        return None, found([], "variant")
    is_right = is_word(new) or change.texts[1][0].isupper()
    return ("spelling", found()) if is_right and _is_misspelling(old, new) else None


def _spaces(change: Change, old: str, new: str) -> Settled:
    if old.count("-") != new.count("-"):
        wording = "hyphen" if new.count("-") > old.count("-") else "no-hyphen"
    else:
        wording = "one-word" if " " not in new else "apart" if " " not in old else "default"
    return "spacing", found([], wording, words=change.texts[1])


def _apostrophes(old: str, new: str) -> Settled | None:
    """None for "it's" against "its", and for what may be a possessive: those need the parse."""
    if (old, new) in CONFUSED or "'" not in new:
        return None
    base, _, ending = new.replace(" ", "").rpartition("'")
    if ending in _CONTRACTED_ENDINGS or (ending == "s" and base in CONTRACTED_WITH_S):
        return "contraction", found([], "apostrophe")
    return ("spelling", found()) if ending not in ("s", "") else None


def _are_variants(old: str, new: str) -> bool:
    if (old, new) in CONFUSED:
        return False
    if (old, new) in VARIANTS:
        return True
    return is_word(old) and is_word(new) and _american(old) == _american(new)


def _american(word: str) -> str:
    for british, american in _REGIONAL:
        word = british.sub(american, word)
    return word


def _is_misspelling(old: str, new: str) -> bool:
    if not (old.isalpha() and new.isalpha()) or is_word(old):
        return False
    return OSA.normalized_similarity(old, new) >= LEAST_LIKENESS and not _is_coined_form(old, new)


def _is_coined_form(old: str, new: str) -> bool:
    """Whether a word that no dictionary has is an error of grammar: "goed", "informations"."""
    if new in singulars(old):
        return True
    shared = lemmas(old) & lemmas(new)
    if not shared or old in singulars(new):
        return False
    # "stoped" and "countrys" have the right ending, wrongly joined on.
    same_ending = old[-2:] == new[-2:] or old[-1] == new[-1] == "s"
    return not same_ending or (new.endswith("ves") and not shared.isdisjoint(_IRREGULAR))
