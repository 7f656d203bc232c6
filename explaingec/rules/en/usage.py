"""How particular words are used: the lists of data/usage.toml, and questions put to them."""

from collections.abc import Iterator

from explaingec.rules.en.change import Change
from explaingec.rules.en.morphology import lemmas
from explaingec.rules.en.words import POSSESSIVES, read_data, word_set, words
from explaingec.syntax import Word

_TABLES = read_data("usage")
LONGEST_PHRASE = 6
_ABSTRACT_ENDINGS = tuple(words("abstract_endings"))
ANYONE = words("anyone")


def _lists(table: str) -> dict[str, frozenset[str]]:
    return {name: word_set(entries) for name, entries in _TABLES[table].items()}


def _groups(name: str) -> frozenset[tuple[str, str]]:
    groups = (word_set(group) for group in _TABLES["words"][name].split(","))
    return frozenset((a, b) for group in groups for a in group for b in group if a != b)


VERBS = _lists("verbs")
NOUNS = _lists("nouns")
PHRASES = _lists("phrases")
PHRASAL = _lists("phrasal")
COLLOCATIONS = _lists("collocations")
CONFUSED = _groups("confused")
VARIANTS = _groups("variants")
_AFTER = {
    "VERB": _lists("after_verb"),
    "ADJ": _lists("after_adjective"),
    "NOUN": _lists("after_noun"),
}


def takes(word: Word, preposition: str) -> bool:
    """Whether the preposition is one that this verb, adjective or noun chooses."""
    if word.tag in ("VBN", "RB") and word.form in _AFTER["ADJ"].get(preposition, ()):
        return True
    listed = _AFTER.get(word.upos, {}).get(preposition, ())
    return word.lemma in listed or word.form in listed


def is_mass(noun: Word) -> bool:
    """Whether the noun can stand in the singular with no article."""
    known = NOUNS["uncountable"], NOUNS["mass"], NOUNS["subjects"]
    return any(noun.form in nouns for nouns in known) or noun.form.endswith(_ABSTRACT_ENDINGS)


def is_plural(noun: Word) -> bool:
    """Whether the noun is plural, with a plural ending or without ("police")."""
    return noun.tag in ("NNS", "NNPS") or noun.form in NOUNS["plural_only"]


def is_person(noun: Word) -> bool:
    """Whether the word is known to stand for a person or for people."""
    return noun.lemma in NOUNS["person"] or noun.form in ANYONE


def is_time(noun: Word) -> bool:
    """Whether the word names a time: a day, a date, a year, an hour or a period."""
    if any(noun.lemma in NOUNS[kind] or noun.form in NOUNS[kind] for kind in ("time", "days")):
        return True
    if noun.form in NOUNS["months"] or noun.form.rstrip("s") in NOUNS["days"]:
        return noun.upos != "AUX"
    digits = noun.form.removesuffix("s")
    is_year = len(digits) == 4 and digits.isdigit() and digits[:2] in ("17", "18", "19", "20")
    is_hour = noun.form[:1].isdigit() and (":" in noun.form or noun.form.endswith(("am", "pm")))
    return is_year or is_hour or noun.form in ("o'clock", "am", "pm", "a.m.", "p.m.", "a.m", "p.m")


def set_phrase(change: Change, kind: str) -> list[Word]:
    """The longest set phrase of this kind that holds the new words, or that a deletion joins."""
    for stretch in _stretches(change):
        forms = ["my" if word.form in POSSESSIVES else word.form for word in stretch]
        rest = " ".join(forms[1:])
        for first in lemmas(forms[0]) if stretch[0].upos == "VERB" else forms[:1]:
            if f"{first} {rest}" in PHRASES[kind]:
                return stretch
    return []


def _stretches(change: Change) -> Iterator[list[Word]]:
    sentence = change.sentence.words
    first, last = (change.start, change.end) if change.new else (change.start - 1, change.end + 1)
    for length in range(LONGEST_PHRASE, max(2, last - first) - 1, -1):
        for start in range(max(0, last - length), min(first, len(sentence) - length) + 1):
            yield sentence[start : start + length]
