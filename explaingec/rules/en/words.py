"""The word lists of data/words.toml."""

import tomllib
from pathlib import Path
from typing import Any

DATA = Path(__file__).parent / "data"


def read_data(name: str) -> dict[str, Any]:
    """One of the TOML files in data/."""
    return tomllib.loads((DATA / f"{name}.toml").read_text(encoding="utf-8"))


def word_set(words: str) -> frozenset[str]:
    """The entries of a list in a data file."""
    return frozenset(word.replace("_", " ") for word in words.split())


_LISTS = read_data("words")

ARTICLES = word_set(_LISTS["articles"])
DETERMINERS = word_set(_LISTS["determiners"])
PREPOSITIONS = word_set(_LISTS["prepositions"])
PARTICLES = word_set(_LISTS["particles"])
MODALS = word_set(_LISTS["modals"])
BE = word_set(_LISTS["be"])
HAVE = word_set(_LISTS["have"])
DO = word_set(_LISTS["do"])
AUXILIARIES = MODALS | BE | HAVE | DO
PRONOUNS = word_set(_LISTS["pronouns"])
POSSESSIVES = word_set(_LISTS["possessives"])
NEGATIVES = word_set(_LISTS["negatives"])
CONJUNCTIONS = word_set(_LISTS["conjunctions"])
FULL_FORMS: dict[str, str] = _LISTS["full_forms"]
PAST_MODALS: dict[str, str] = _LISTS["past_modals"]
MARK_NAMES: dict[str, str] = _LISTS["mark_names"]
PRONOUN_FORMS: dict[str, list[str]] = {
    person: forms.split() for person, forms in _LISTS["pronoun_forms"].items()
}


def words(name: str) -> frozenset[str]:
    """A list of data/words.toml."""
    return word_set(_LISTS[name])
