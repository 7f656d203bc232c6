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


def words(name: str) -> frozenset[str]:
    """A list of data/words.toml."""
    return word_set(_LISTS[name])


ARTICLES = words("articles")
DETERMINERS = words("determiners")
PREPOSITIONS = words("prepositions")
PARTICLES = words("particles")
MODALS = words("modals")
BE = words("be")
HAVE = words("have")
DO = words("do")
AUXILIARIES = MODALS | BE | HAVE | DO
PRONOUNS = words("pronouns")
POSSESSIVES = words("possessives")
NEGATIVES = words("negatives")
CONJUNCTIONS = words("conjunctions")
CONTRACTED_WITH_S = words("contracted_with_s")
FULL_FORMS: dict[str, str] = _LISTS["full_forms"]
PAST_MODALS: dict[str, str] = _LISTS["past_modals"]
MARK_NAMES: dict[str, str] = _LISTS["mark_names"]
PRONOUN_FORMS: dict[str, list[str]] = {
    person: forms.split() for person, forms in _LISTS["pronoun_forms"].items()
}
