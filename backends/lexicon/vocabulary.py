"""The words that a learner may write, by class and by level; and names."""

from collections.abc import Iterator
from functools import cache
from pathlib import Path

from backends.lexicon.lists import OWN, Built, mended, table, word_list, written
from backends.lexicon.sources import cefrj, inflections, scowl, wordnet

CLASSES = {"NOUN": "noun", "VERB": "verb", "ADJ": "adjective", "ADV": "adverb"}


@cache
def lemmas(word_class: str) -> frozenset[str]:
    known = scowl.words(scowl.LARGE if word_class == "ADV" else scowl.LEARNER)
    found = {w for w in known & wordnet.lemmas(word_class).keys() if wordnet.senses(w, word_class)}
    if word_class == "NOUN":
        # WordNet lists "parts" and "men" for special senses, which would hide the ordinary ones.
        found -= {plural for noun in found for plural in inflections.plurals(noun) - {noun}}
    return frozenset(mended(found, written("classes")[CLASSES[word_class]]))


def build(shared: Path) -> Iterator[Built]:
    for word_class, name in CLASSES.items():
        about = f"Lemmas that are {name}s in some sense, however rare."
        taught = {word for word, kind, _ in cefrj.entries(shared) if kind == name}
        words = mended(lemmas(word_class) | taught, written("classes")[name])
        yield word_list(name, about, (wordnet.CREDIT, scowl.CREDIT, cefrj.CREDIT), words)
    for name, names in written("names").items():
        yield word_list(name, names["about"], (OWN,), set(names["add"].split()))
    about = "A lemma, then the lowest CEFR level (A1 to B2) at which it is learnt."
    yield table("levels", about, (cefrj.CREDIT,), cefrj.levels(shared).items())
