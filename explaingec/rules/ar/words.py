"""The lists of the Arabic book that the tagger and the views read."""

from explaingec.rules.ar.script import loose
from explaingec.rules.wordlists import word_lists

listed = word_lists("ar")

PREPOSITIONS = listed("prepositions")
GENITIVE_HEADS = listed("genitive-heads")
INNA = listed("inna")
KANA = listed("kana")
SUBJUNCTIVE = listed("subjunctive")
JUSSIVE = listed("jussive")
PREVERBS = listed("preverbs")
INTRANSITIVE = listed("intransitive")
PASSIVES = listed("passives")
SETTINGS = listed("settings")
PLACES = listed("places")
LINKERS = listed("linkers")
FEMININES = listed("feminines")
FIVE_NOUNS = listed("five-nouns")
ADVERBS = listed("adverbs")
ELATIVES = listed("elatives")
SOUND_ALIKE = listed("sound-alike")
ATTACHED = listed("attached")
UNWRITTEN_ALIF = listed("unwritten-alif")
FUNCTION_WORDS = PREPOSITIONS | listed("particles") | INNA | SUBJUNCTIVE | JUSSIVE | PREVERBS

VARIANTS = [
    pair
    for first, second in listed.table("variants").items()
    for pair in ((first, second), (second, first))
]
DIALECT = {loose(word): set(own.split()) for word, own in listed.table("dialect").items()}
CONTRACTIONS: dict[str, str] = listed.table("contractions")
FAMILIES: dict[str, str] = listed.table("families")
PRONOUN_SUFFIXES: dict[str, str] = listed.table("pronoun-suffixes")
PRONOUNS: dict[str, tuple[str, str, str]] = {
    word: (pos, family, features)
    for pos, families in listed.table("pronouns").items()
    for family, members in families.items()
    for word, features in members.items()
}
"""Each separate pronoun's part of speech, family, and person, gender and number."""
DEMONSTRATIVES = frozenset(word for word, entry in PRONOUNS.items() if entry[0] == "pron_dem")
