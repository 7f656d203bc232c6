"""Scoring whole phrases as evidence. Annotators mark stretches, which words scored alone miss."""

from collections.abc import Iterator, Mapping
from itertools import product
from typing import NamedTuple

import numpy as np

from explaingec.backends.choosing import Case
from explaingec.backends.imitation import Chances
from explaingec.rules.en.evidence import candidates
from explaingec.rules.en.quoting import tokens_in
from explaingec.rules.en.types import TYPES

LONGEST_STRETCH = 7
LONGEST_SIZE = 4
LEVELS = (0.15, 0.3, 0.5, 0.7)
_FLOOR = 1e-3

Signs = dict[str, float]


class Side(NamedTuple):
    """What may be marked on one side of the edit, and the signs for it."""

    words: frozenset[int]
    signs: Signs


def options(case: Case, chances: Chances, kind: int) -> tuple[list[Side], list[Side]]:
    """Before the edit and after it: nothing, each stretch, the rules' evidence, the likely words."""
    change = case.change
    own = np.clip(chances.marked[:, kind], _FLOOR, 1 - _FLOOR)
    chance = dict(zip(chances.words, own.tolist(), strict=True))
    odds = dict(zip(chances.words, np.log(own / (1 - own)).tolist(), strict=True))
    named = list(_named(case, chance))
    before = sorted((index for index in chance if index < change.start), reverse=True)
    after = sorted(index for index in chance if index >= change.end)

    def side(name: str, outward: list[int], step: int) -> list[Side]:
        sources: dict[frozenset[int], list[str]] = {frozenset(): ["nothing"]}
        for size in range(1, min(len(outward), LONGEST_STRETCH) + 1):
            sources[frozenset(outward[:size])] = ["stretch"]
        for source, indices in named:
            if words := indices.intersection(outward):
                sources.setdefault(words, ["apart"]).append(source)
        found = []
        for words, names in sources.items():
            names = [*dict.fromkeys(names), f"size {min(len(words), LONGEST_STRETCH)}"]
            signs = {f"{name} {n}": 1.0 for n in names}
            signs |= {f"{name} {n} {TYPES[kind]}": 1.0 for n in names}
            if words:
                far = max(words, key=outward.index)
                edge, beyond = change.word(far), change.word(far + step)
                ends = f"ends {edge.upos}", f"ends {edge.upos} {beyond.upos}", f"by {beyond.upos}"
                is_whole = all(
                    w.index in words for w in edge.children if (w.index - far) * step > 0
                )
                signs |= {f"{name} {n}": 1.0 for n in (*ends, f"whole {is_whole} {edge.upos}")}
                signs["odds"] = sum(odds[index] for index in words)
                signs["least odds"] = min(odds[index] for index in words)
                signs["most odds"] = max(odds[index] for index in words)
                signs["odds beyond"] = odds.get(far + step, -3.0)
            found.append(Side(words, signs))
        return found

    return side("before", before, -1), side("after", after, 1)


def _named(case: Case, chance: Mapping[int, float]) -> Iterator[tuple[str, frozenset[int]]]:
    sentence = case.change.sentence
    for number, finding in enumerate(case.findings):
        tokens = tokens_in(finding.evidence)
        indices = frozenset(index for own, index in tokens if own is sentence)
        yield "other rule" if number else "rule", indices
    for role, phrase in case.change.seen_as(candidates).items():
        yield role, frozenset(word.index for word in phrase)
    for level in LEVELS:
        yield "likely", frozenset(index for index, p in chance.items() if p >= level)


def together(before: Side, after: Side, kind: int) -> Signs:
    """The signs of two sides' sizes. An annotator who marks one side tends to mark the other."""
    sizes = f"sizes {min(len(before.words), LONGEST_SIZE)} {min(len(after.words), LONGEST_SIZE)}"
    return {sizes: 1.0, f"marks {bool(before.words)} {bool(after.words)} {TYPES[kind]}": 1.0}


def rescored(weights: Mapping[str, float], case: Case, chances: Chances) -> Chances:
    """For the likeliest type, each word's chance becomes that of the phrases which hold it."""

    def score(signs: Signs) -> float:
        return sum([weights.get(name, 0.0) * value for name, value in signs.items()])

    kind = int(chances.types.argmax())
    sides = [[(side, score(side.signs)) for side in own] for own in options(case, chances, kind)]
    pairs = list(product(*sides))
    scores = np.array([a + b + score(together(one, other, kind)) for (one, a), (other, b) in pairs])
    shares = np.exp(scores - scores.max())
    totals = dict.fromkeys(chances.words, 0.0)
    for ((one, _), (other, _)), share in zip(pairs, (shares / shares.sum()).tolist(), strict=True):
        for index in one.words | other.words:
            totals[index] += share
    marked = chances.marked.copy()
    marked[:, kind] = list(totals.values())
    return chances._replace(marked=marked)
