"""The prepositions that a word selects."""

from collections.abc import Iterator
from pathlib import Path

from backends.lexicon import vocabulary
from backends.lexicon.lists import OWN, Built, rows_of, table, written
from backends.lexicon.sources import erg, treebanks

CREDITS = (erg.CREDIT, *vocabulary.CREDITS, OWN)
PREPOSITIONS = (
    "about after against among as at between for from in into of on over through to towards"
    " upon with"
)
PARTICLES = "across ahead along apart around aside away back down forth forward off out together up"
# These mostly give a time or a place, so their counts say little about the word before them.
ADVERBIAL = "after as at in on over through"


def _governs(verb: str, preposition: str) -> bool:
    """The grammar names "put on" as it does "rely on", so a table tells them apart."""
    doubtful = written("prepositions")["governed"]
    return preposition not in doubtful or verb in doubtful[preposition].split()


def _selected(shared: Path, lemma: str, word_class: str) -> set[str]:
    entries = erg.entries(shared, word_class).get(lemma, [])
    named = {part for e in entries if e.sense[0] not in PARTICLES.split() for part in e.sense}
    seen = treebanks.uses(shared)[lemma, word_class]
    for preposition in PREPOSITIONS.split():
        least = seen["all"] * (0.3 if preposition in ADVERBIAL.split() else 0.15)
        if seen[f"preposition {preposition}"] >= max(4, least):
            named.add(preposition)
    named &= set(PREPOSITIONS.split())
    return {word for word in named if word_class != "VERB" or _governs(lemma, word)}


def _rows(shared: Path, word_class: str) -> Iterator[tuple[str, str]]:
    tables = written("prepositions")[word_class]
    known = {lemma: rest for lemma, *rest in rows_of(tables["add"])}
    lemmas = (
        vocabulary.lemmas("ADJ") if word_class == "ADJ" else vocabulary.usual(shared, word_class)
    )
    for lemma in (lemmas - set(tables["drop"].split())) | known.keys():
        seen = treebanks.uses(shared)[lemma, word_class]
        found = sorted(_selected(shared, lemma, word_class))
        found.sort(key=lambda preposition: -seen[f"preposition {preposition}"])
        if chosen := known.get(lemma, found):
            yield f"{lemma}/{word_class}", " ".join(chosen)


def build(shared: Path) -> Iterator[Built]:
    about = (
        "lemma/CLASS, then the prepositions that it selects, the usual one first. A verb's may come"
        " after its object (accuse of). One that is not listed may still be right."
    )
    rows = (row for word_class in ("VERB", "ADJ", "NOUN") for row in _rows(shared, word_class))
    yield table("prepositions", about, CREDITS, rows)
