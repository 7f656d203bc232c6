"""Readers for the corpora that the models are trained and measured on."""

import gzip
import json
import zlib
from pathlib import Path
from typing import NamedTuple

SET_ASIDE_ONE_IN = 14


class Token(NamedTuple):
    form: str
    lemma: str
    upos: str
    tag: str
    features: str
    head: int
    relation: str


def treebank(path: Path) -> list[list[Token]]:
    """The sentences of a CoNLL-U file, gzipped or not, without ranges and empty nodes."""
    opener = gzip.open if path.suffix == ".gz" else open
    with opener(path, "rt", encoding="utf-8") as file:
        blocks = file.read().split("\n\n")
    rows = ([line.split("\t") for line in block.split("\n")] for block in blocks)
    sentences = (
        [Token(*row[1:6], int(row[6]), row[7]) for row in block if row[0].isdigit()]
        for block in rows
    )
    return [sentence for sentence in sentences if sentence]


class Essay(NamedTuple):
    """A Write & Improve essay with its teacher's edits, less those marked but not corrected."""

    id: str
    text: str
    edits: list[tuple[int, int, str]]

    @property
    def correction(self) -> str:
        pieces, done = [], 0
        for start, end, replacement in self.edits:
            pieces += [self.text[done:start], replacement]
            done = end
        return "".join(pieces) + self.text[done:]

    @property
    def set_aside(self) -> bool:
        """Whether the essay, and every EXPECT row from it, is kept out of training and tuning."""
        return zlib.crc32(self.id.encode()) % SET_ASIDE_ONE_IN == 0


def essays(shared: Path) -> list[Essay]:
    """Every essay of ``shared/en/wi``."""
    found = []
    for path in sorted((shared / "en" / "wi").glob("*.jsonl")):
        with path.open(encoding="utf-8") as file:
            for record in map(json.loads, file):
                edits = [tuple(edit) for edit in record["edits"][0][1] if edit[2] is not None]
                found.append(Essay(record["id"], record["text"], edits))
    return found
