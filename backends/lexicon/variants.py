"""British and American spellings, paired across SCOWL's lists by their regular differences."""

import re
from collections.abc import Iterator
from functools import cache
from pathlib import Path

from backends.lexicon.lists import OWN, Built, rows_of, table, written
from backends.lexicon.sources import scowl


def _respellings(word: str) -> set[str]:
    return {
        word[: match.start()] + american + word[match.end() :]
        for british, american in written("variants")["changes"].items()
        for match in re.finditer(british, word)
    }


@cache
def pairs() -> list[tuple[str, str, str]]:
    tables = written("variants")
    british, american = (scowl.entries(scowl.LARGE, name) for name in ("british", "american"))
    found = {}
    for word in british & scowl.words(scowl.LARGE):
        once = _respellings(word)
        twice = {again for respelt in once for again in _respellings(respelt)}
        if matches := (once & american or twice & american) - british:
            partner = min(matches)
            # Oxford's spelling, which is British, has -ize too.
            oxford = partner in scowl.entries(scowl.LARGE, "british_z")
            found[word] = (word, partner, "both" if oxford else "")
    for flag in ("plain", "both", "sense"):
        for word, partner in rows_of(tables[flag]):
            found[word] = (word, partner, "" if flag == "plain" else flag)
    return [row for word, row in found.items() if word not in tables["drop"].split()]


def build(shared: Path) -> Iterator[Built]:
    rows = (filter(None, row) for row in pairs())
    yield table("variants", written("variants")["about"], (scowl.CREDIT, OWN), rows)
