"""The word lists of data/words.toml."""

from typing import Any

from explaingec.models.packaged import data_path, read_table


def read_data(name: str) -> dict[str, Any]:
    """One of the TOML files in data/."""
    return read_table(data_path(__package__, f"data/{name}.toml"))


_DATA = read_data("words")
_LISTS = {name: frozenset(words.split()) for name, words in _DATA["lists"].items()}

PREPOSITIONS = _LISTS["prepositions"]
GENITIVE_HEADS = _LISTS["genitive_heads"]
PARTICLES = _LISTS["particles"]
INNA = _LISTS["inna"]
KANA = _LISTS["kana"]
SUBJUNCTIVE = _LISTS["subjunctive"]
JUSSIVE = _LISTS["jussive"]
PREVERBS = _LISTS["preverbs"]
INTRANSITIVE = _LISTS["intransitive"]
PASSIVES = _LISTS["passives"]
SETTINGS = _LISTS["settings"]
PLACES = _LISTS["places"]
LINKERS = _LISTS["linkers"]
FEMININES = _LISTS["feminines"]
PLURAL_COUNTERS = _LISTS["plural_counters"]
FIVE_NOUNS = _LISTS["five_nouns"]
ADVERBS = _LISTS["adverbs"]
ELATIVES = _LISTS["elatives"]
SOUND_ALIKE = _LISTS["sound_alike"]
ATTACHED = _LISTS["attached"]
FUNCTION_WORDS = PREPOSITIONS | PARTICLES | INNA | SUBJUNCTIVE | JUSSIVE | PREVERBS

CONTRACTIONS: dict[str, str] = _DATA["contractions"]
FAMILIES: dict[str, str] = _DATA["families"]
PRONOUN_SUFFIXES: dict[str, str] = _DATA["pronoun_suffixes"]
PRONOUNS: dict[str, tuple[str, str, str]] = {
    word: (pos, family, features)
    for pos, families in _DATA["pronouns"].items()
    for family, members in families.items()
    for word, features in members.items()
}
"""Each separate pronoun's part of speech, family, and person, gender and number."""
DEMONSTRATIVES = frozenset(word for word, entry in PRONOUNS.items() if entry[0] == "pron_dem")
