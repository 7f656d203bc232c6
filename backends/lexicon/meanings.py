"""Nouns by what they mostly mean. written/meanings.toml defines each class."""

import re
from collections.abc import Iterator
from functools import cache
from pathlib import Path

from backends.lexicon import vocabulary
from backends.lexicon.lists import OWN, Built, mended, word_list, written
from backends.lexicon.sources import scowl, wordnet

MOSTLY = 0.6


@cache
def members(name: str) -> frozenset[str]:
    spec = written("meanings")[name]
    under, outside = wordnet.kind_of(spec.get("under", "")), wordnet.kind_of(spec.get("not", ""))

    def fits(sense: wordnet.Synset) -> bool:
        defined = "defined" in spec and re.match(spec["defined"], sense.definition)
        return bool(under(sense) or defined) and not outside(sense)

    least = spec.get("share", MOSTLY)
    found = {w for w in vocabulary.lemmas("NOUN") if wordnet.share(w, "NOUN", fits) >= least}
    if "within" in spec:
        found &= members(spec["within"])
    for other in spec.get("without", "").split():
        found -= members(other)
    # What is added to a narrow class, such as jobs, belongs to the wide one too.
    for narrow in spec.get("with", "").split():
        found.update(written("meanings")[narrow]["add"].split())
    return frozenset(mended(found - set(written("classes")["rarely-nouns"].split()), spec))


def build(shared: Path) -> Iterator[Built]:
    for name, spec in written("meanings").items():
        derived = (wordnet.CREDIT, scowl.CREDIT) if "under" in spec else ()
        yield word_list(name, spec["about"], (*derived, OWN), members(name))
