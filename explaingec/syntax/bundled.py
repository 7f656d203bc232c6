"""The bundled tagger and parser, run by onnxruntime."""

import json
import struct
from collections import defaultdict
from collections.abc import Callable, Sequence
from functools import lru_cache
from itertools import chain, count
from pathlib import Path
from typing import TYPE_CHECKING

from explaingec.alignment import fold
from explaingec.models.caching import loaded_once, word_cache
from explaingec.models.folder import BUNDLED, ModelFolder
from explaingec.syntax.encoding import ROOT, encode
from explaingec.syntax.lemmas import lemma_of
from explaingec.syntax.tree import Parse

if TYPE_CHECKING:
    import numpy as np

BATCH_TOKENS = 1024
CACHED_TOKENS = 20_000
LONGEST_TOKEN = 40
_PACK_KEYS = struct.Struct("4q").pack


class BundledParser:
    """A small English parser. The weights load at the first parse."""

    def __init__(self, folder: Path = BUNDLED / "parser-en") -> None:
        self._folder = ModelFolder(folder, "parser")

    @property
    def signature(self) -> str:
        """The model and a checksum of its weights."""
        return self._folder.signature

    def parse(self, sentences: Sequence[Sequence[str]]) -> list[Parse]:
        """One parse for each sentence. Those of equal length run together, with no padding."""
        if len(sentences) == 1 and sentences[0]:
            parsed: list[Parse] = self._network.parse(sentences)
            return parsed
        by_length = defaultdict(list)
        for number, tokens in enumerate(sentences):
            by_length[len(tokens)].append(number)
        parses = dict.fromkeys(by_length.pop(0, []), Parse((), (), (), (), (), ()))
        for length, numbers in by_length.items():
            step = max(1, BATCH_TOKENS // length)
            for start in range(0, len(numbers), step):
                batch = numbers[start : start + step]
                parsed = self._network.parse([sentences[number] for number in batch])
                parses.update(zip(batch, parsed, strict=True))
        return [parses[number] for number in range(len(sentences))]

    @loaded_once
    def _network(self) -> "_Network":
        return _Network(self._folder)


class _Network:
    def __init__(self, folder: ModelFolder) -> None:
        from explaingec.models.runtime import session

        tables = json.loads(folder.read("tables.json"))
        keys = dict(zip(tables["keys"], count()))
        endings = tables["endings"]
        # Optimising this graph gains nothing, and would double the time to load it.
        self._session = session(folder.read("parser.onnx"), optimise=False)
        self._tags = [tag.split() for tag in tables["tags"]]
        self._relations = tables["relations"]
        self._encode: Callable[[str], bytes] = word_cache(CACHED_TOKENS)(
            lambda token: _PACK_KEYS(*encode(token, keys))
        )
        self._lemma: Callable[[str, str], str] = lru_cache(CACHED_TOKENS)(
            lambda token, tag: lemma_of(fold(token), tag, endings)
        )

    def parse(self, sentences: Sequence[Sequence[str]]) -> list[Parse]:
        import numpy as np

        if max(map(len, chain.from_iterable(sentences))) > LONGEST_TOKEN:
            sentences = [[token[:LONGEST_TOKEN] for token in tokens] for tokens in sentences]
        packed = b"".join([b"".join(map(self._encode, (ROOT, *tokens))) for tokens in sentences])
        keys = np.frombuffer(packed, np.int64).reshape(len(sentences), -1, 4)
        best, arcs = self._session.run(["best", "arcs"], {"keys": keys})
        parses = []
        for row, (joint, heads, labels) in enumerate(best.tolist()):
            upos, tags, features = zip(*[self._tags[tag] for tag in joint], strict=True)
            relations = [self._relations[label] for label in labels]
            if not is_tree(heads):
                make_tree(heads, arcs[row])
            while "root" in relations:
                relations[relations.index("root")] = "parataxis"
            relations[heads.index(0)] = "root"
            lemmas = list(map(self._lemma, sentences[row], tags))
            parses.append(Parse(lemmas, upos, tags, features, heads, relations))
        return parses


def is_tree(heads: list[int]) -> bool:
    """Whether there is one root, and every word leads up to it."""
    if heads.count(0) != 1:
        return False
    if len(heads) > 255:
        return len(_attached(heads)) == len(heads)
    # Each round replaces a word's ancestor by the one twice as far up. Only a cycle stays above 0.
    ancestors = bytes([0, *heads])
    for _ in range(len(heads).bit_length()):
        ancestors = ancestors.translate(ancestors.ljust(256))
    return not any(ancestors)


def make_tree(heads: list[int], arcs: "np.ndarray") -> None:
    """Mend, in place and at the least loss of score, best arcs that have a cycle or no one root."""
    if heads.count(0) != 1:
        roots = [i for i, head in enumerate(heads) if head == 0] or range(len(heads))
        root = max(roots, key=lambda i: arcs[i, 0] - arcs[i, 1:].max())
        heads[:] = [head or -1 for head in heads]
        heads[root] = 0
    while True:
        attached = _attached(heads)
        if len(attached) == len(heads):
            break
        loose = sorted(set(range(len(heads))).difference(attached))
        gains = arcs[loose][:, [i + 1 for i in attached]] - arcs[loose, 1:].max(1, keepdims=True)
        word, head = divmod(int(gains.argmax()), len(attached))
        heads[loose[word]] = attached[head] + 1


def _attached(heads: Sequence[int]) -> list[int]:
    """The words that can be reached from the root."""
    children: list[list[int]] = [[] for _ in range(len(heads) + 2)]
    for word, head in enumerate(heads):
        children[head].append(word)
    reached = children[0]
    for word in reached:
        reached += children[word + 1]
    return reached
