"""The CEFR-J Wordlist: the level at which each word is learnt."""

import csv
import gzip
from functools import cache
from pathlib import Path

CREDIT = "CEFR-J Wordlist 1.5 (Yukio Tono, Tokyo University of Foreign Studies)"


@cache
def entries(shared: Path) -> list[tuple[str, str, str]]:
    """Word, part of speech and level, with each spelling of a headword on its own."""
    path = shared / "en/open/cefrj-vocabulary-profile-1.5.csv.gz"
    with gzip.open(path, "rt", encoding="utf-8") as file:
        return [
            (word.strip().lower().replace(" ", "_"), row["pos"], row["CEFR"])
            for row in csv.DictReader(file)
            for word in row["headword"].split("/")
        ]


def levels(shared: Path) -> dict[str, str]:
    """The lowest level of each word."""
    highest_first = sorted(entries(shared), key=lambda entry: entry[2], reverse=True)
    return {word: level for word, _, level in highest_first}
