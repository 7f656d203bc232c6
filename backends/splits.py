"""The slices of EXPECT that models are trained, tuned and measured on.

Sentences repeat, with another edit each time, so every split is by sentence or by essay.
"""

import re
import zlib
from pathlib import Path
from typing import NamedTuple

from backends.corpora import essays
from explaingec.formats.expect import PLACEHOLDER, Record, read_records

SHINGLE = 24


class Splits(NamedTuple):
    train: list[Record]
    """Model-labelled rows, less those set aside."""
    set_aside: list[Record]
    """The rows of train that come from essays set aside: for final figures only."""
    dev: list[Record]
    """The annotators' labels."""


def records(path: Path) -> list[Record]:
    with path.open(encoding="utf-8") as file:
        return list(read_records(file, str(path)))


def sentence_of(record: Record) -> str:
    """The corrected sentence, which is the same for all its edits."""
    return " ".join(token for token in record.target if token != PLACEHOLDER)


def fold_of(record: Record, folds: int) -> int:
    """The cross-validation fold of a row's sentence."""
    return zlib.crc32(sentence_of(record).encode()) % folds


def letters(text: str) -> str:
    """A text without all that tokenising changes."""
    return re.sub(r"[^a-z]", "", text.lower())


def shingles(text: str, step: int = 1) -> list[str]:
    plain = letters(text)
    return [plain[i : i + SHINGLE] for i in range(0, max(1, len(plain) - SHINGLE + 1), step)]


def splits(shared: Path) -> Splits:
    aside = [essay.correction for essay in essays(shared) if essay.set_aside]
    known = {shingle for text in aside for shingle in shingles(text)}
    joined = " ".join(map(letters, aside))

    def is_set_aside(record: Record) -> bool:
        pieces = shingles(sentence_of(record), step=4)
        if len(pieces[0]) < SHINGLE:
            return pieces[0] in joined
        return 2 * sum(piece in known for piece in pieces) >= len(pieces)

    folder = shared / "en" / "expect"
    parts = {False: [], True: []}
    for record in records(folder / "train.jsonl"):
        parts[is_set_aside(record)].append(record)
    return Splits(parts[False], parts[True], records(folder / "dev.jsonl"))
