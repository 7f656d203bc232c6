"""WordNet 3.0, from Debian's `wordnet-base`, with each sense weighed by how often it is meant."""

import re
from collections.abc import Callable, Iterator
from functools import cache
from pathlib import Path
from typing import NamedTuple

FOLDER = Path("/usr/share/wordnet")
CREDIT = "WordNet 3.0 (Princeton University)"
FILES = {"NOUN": "noun", "VERB": "verb", "ADJ": "adj", "ADV": "adv"}
_POINTER_CLASSES = {"n": "NOUN", "v": "VERB", "a": "ADJ", "s": "ADJ", "r": "ADV"}
_KEY_CLASSES = {"1": "NOUN", "2": "VERB", "3": "ADJ", "4": "ADV", "5": "ADJ"}

Address = tuple[str, str]


class Pointer(NamedTuple):
    """`source` and `target` count a synset's words from 1; 0 stands for them all."""

    symbol: str
    to: Address
    source: int
    target: int


class Synset(NamedTuple):
    address: Address
    topic: int
    words: list[str]
    pointers: list[Pointer]
    frames: list[tuple[int, int]]
    definition: str

    def frames_of(self, verb: str) -> set[int]:
        return {frame for frame, word in self.frames if word in (0, self.words.index(verb) + 1)}


def _rows(name: str) -> Iterator[str]:
    lines = (FOLDER / name).read_text("utf-8").splitlines()
    return (line for line in lines if not line.startswith(" "))


def _synset(word_class: str, line: str) -> Synset:
    head, _, gloss = line.partition(" | ")
    offset, topic, _, count, *rest = head.split()
    start = 2 * int(count, 16) + 1
    end = start + 4 * int(rest[start - 1])
    words = [word.partition("(")[0] for word in rest[: start - 1 : 2]]
    pointers = [
        Pointer(symbol, (_POINTER_CLASSES[letter], to), int(pair[:2], 16), int(pair[2:], 16))
        for symbol, to, letter, pair in (rest[i : i + 4] for i in range(start, end, 4))
    ]
    frames = [(int(rest[i + 1]), int(rest[i + 2], 16)) for i in range(end + 1, len(rest), 3)]
    definition = re.split('[;:] "', gloss)[0].strip()
    return Synset((word_class, offset), int(topic), words, pointers, frames, definition)


@cache
def synsets() -> dict[Address, Synset]:
    read = (_synset(kind, row) for kind, name in FILES.items() for row in _rows(f"data.{name}"))
    return {synset.address: synset for synset in read}


@cache
def lemmas(word_class: str) -> dict[str, list[Synset]]:
    """Each lemma in lower case, with its senses from the commonest down."""
    rows = (row.split() for row in _rows(f"index.{FILES[word_class]}"))
    return {row[0]: [synsets()[word_class, at] for at in row[-int(row[2]) :]] for row in rows}


@cache
def _tag_counts() -> dict[tuple[str, str, int], int]:
    rows = (row.replace("%", " ").split() for row in _rows("cntlist.rev"))
    return {(lemma, _KEY_CLASSES[key[0]], int(rank)): int(n) for lemma, key, rank, n in rows}


def times_tagged(lemma: str, word_class: str) -> int:
    ranks = range(1, len(lemmas(word_class).get(lemma, [])) + 1)
    return sum(_tag_counts().get((lemma, word_class, rank), 0) for rank in ranks)


@cache
def senses(lemma: str, word_class: str) -> list[tuple[Synset, float]]:
    """The senses that are written in lower case, with weights that add up to one."""
    # Senses that were never counted are in no sure order, so rank counts for little.
    weighed = [
        (synset, _tag_counts().get((lemma, word_class, rank), 0) + rank**-0.7)
        for rank, synset in enumerate(lemmas(word_class).get(lemma, []), 1)
        if lemma in synset.words
    ]
    total = sum(weight for _, weight in weighed)
    return [(synset, weight / total) for synset, weight in weighed]


def share(lemma: str, word_class: str, fits: Callable[[Synset], object]) -> float:
    """How much of the word's use is in senses that fit."""
    return sum(weight for synset, weight in senses(lemma, word_class) if fits(synset))


@cache
def ancestors(address: Address) -> frozenset[Address]:
    """The synset itself, and all that it is a kind of."""
    parents = (p.to for p in synsets()[address].pointers if p.symbol == "@")
    return frozenset({address}).union(*map(ancestors, parents))


def kind_of(names: str) -> Callable[[Synset], bool]:
    """A test for being under any of these noun senses, which are named as in "room.1 way.6"."""
    pairs = (name.split(".") for name in names.split())
    roots = {lemmas("NOUN")[lemma][int(rank) - 1].address for lemma, rank in pairs}
    return lambda synset: not roots.isdisjoint(ancestors(synset.address))
