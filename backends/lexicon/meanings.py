"""Nouns by what they mostly mean. written/meanings.toml defines each class."""

from collections.abc import Iterator
from functools import cache
from pathlib import Path

from backends.lexicon import vocabulary
from backends.lexicon.lists import OWN, Built, mended, word_list, written
from backends.lexicon.sources import wordnet

MOSTLY = 0.6


@cache
def members(shared: Path, name: str) -> frozenset[str]:
    spec = written("meanings")[name]
    under, outside = wordnet.kind_of(spec.get("under", "")), wordnet.kind_of(spec.get("not", ""))

    def fits(sense: wordnet.Synset) -> bool:
        return under(sense) and not outside(sense)

    least = spec.get("share", MOSTLY)
    found = {w for w in vocabulary.usual(shared, "NOUN") if wordnet.share(w, "NOUN", fits) >= least}
    if "within" in spec:
        found &= members(shared, spec["within"])
    for other in spec.get("without", "").split():
        found -= members(shared, other)
    # What is added to a narrow class, such as jobs, belongs to the wide one too.
    for narrow in spec.get("with", "").split():
        found.update(written("meanings")[narrow]["add"].split())
    return frozenset(mended(found, spec))


def build(shared: Path) -> Iterator[Built]:
    for name, spec in written("meanings").items():
        derived = vocabulary.CREDITS if "under" in spec else ()
        yield word_list(name, spec["about"], (*derived, OWN), members(shared, name))
