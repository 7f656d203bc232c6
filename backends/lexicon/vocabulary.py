"""The words that a learner may write, by class and by level; and names."""

from collections.abc import Iterator
from functools import cache
from pathlib import Path

from backends.lexicon.lists import OWN, Built, mended, table, word_list, written
from backends.lexicon.sources import cefrj, inflections, scowl, treebanks, wordnet

CREDITS = (wordnet.CREDIT, scowl.CREDIT, cefrj.CREDIT, treebanks.CREDIT)
CLASSES = {"NOUN": "noun", "VERB": "verb", "ADJ": "adjective", "ADV": "adverb"}


@cache
def lemmas(word_class: str) -> frozenset[str]:
    known = scowl.words(scowl.LARGE if word_class == "ADV" else scowl.LEARNER)
    found = {w for w in known & wordnet.lemmas(word_class).keys() if wordnet.senses(w, word_class)}
    if word_class == "NOUN":
        # WordNet lists "parts" and "men" for special senses, which would hide the ordinary ones.
        found -= {plural for noun in found for plural in inflections.plurals(noun) - {noun}}
    return frozenset(mended(found, written("classes")[CLASSES[word_class]]))


def _is_usually(shared: Path, word: str, word_class: str) -> bool:
    seen = {
        kind: wordnet.times_tagged(word, kind) + treebanks.uses(shared)[word, kind]["all"]
        for kind in CLASSES
    }
    if sum(seen.values()) >= 3:
        return seen[word_class] >= 0.2 * sum(seen.values())
    # With no counts, go by the usual drift: adjectives get used as nouns, and nouns as verbs.
    lender = {"NOUN": "ADJ", "VERB": "NOUN"}[word_class]
    return word not in lemmas(lender) or word.endswith(("ist", "ian", "ate"))


@cache
def usual(shared: Path, word_class: str) -> frozenset[str]:
    """The nouns or verbs that are often so: not "a temporary", nor "to shoulder"."""
    name = CLASSES[word_class]
    taught = {word for word, kind, _ in cefrj.entries(shared) if kind == name}
    found = (w for w in lemmas(word_class) if w in taught or _is_usually(shared, w, word_class))
    return frozenset(found) - set(written("classes")[name].get("rare", "").split())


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
