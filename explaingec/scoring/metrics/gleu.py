"""GLEU (Napoles et al. 2015), as JFLEG's script computes it."""

import random
from collections import Counter
from collections.abc import Iterable, Sequence

import numpy as np
from numpy.typing import NDArray

ORDER = 4
DRAWS = 500
_SEED_STEP = 101

Statistics = NDArray[np.float64]
"""Along the last axis: the two lengths, then a numerator and a denominator for each order."""


def statistics(
    source: Sequence[str], hypothesis: Sequence[str], references: Iterable[Sequence[str]]
) -> list[list[int]]:
    """One sentence's statistics against each reference."""
    orders = range(1, ORDER + 1)
    made = [_ngrams(hypothesis, n) for n in orders]
    kept = [_ngrams(source, n) & own for n, own in zip(orders, made, strict=True)]
    rows = []
    for reference in references:
        row = [len(hypothesis), len(reference)]
        for n, own, unchanged in zip(orders, made, kept, strict=True):
            right = _ngrams(reference, n)
            matched = sum(min(own[gram], right[gram]) for gram in own.keys() & right.keys())
            unwanted = sum(unchanged[gram] for gram in unchanged.keys() - right.keys())
            row += [max(matched - unwanted, 0), own.total()]
        rows.append(row)
    return rows


def gleu_of(sums: Statistics) -> NDArray[np.float64]:
    """BLEU's geometric mean and brevity penalty. Any sum of zero gives 0."""
    safe = np.where(sums > 0, sums, 1)
    brevity = np.minimum(0, 1 - safe[..., 1] / safe[..., 0])
    precision = np.log(safe[..., 2::2] / safe[..., 3::2]).mean(axis=-1)
    return np.where((sums > 0).all(axis=-1), np.exp(brevity + precision), 0)


def sentence_gleu(table: Statistics) -> NDArray[np.float64]:
    """Each sentence's mean over its references. A sum of zero, which is common, counts as 1."""
    means: NDArray[np.float64] = gleu_of(np.maximum(table, 1)).mean(axis=1)
    return means


def drawn_sums(table: Statistics) -> Statistics:
    """The corpus's sums under each draw of a reference for every sentence."""
    sentences, references, _ = table.shape
    rows, starts = table.reshape(sentences * references, -1), np.arange(sentences) * references
    draws = range(DRAWS if references > 1 else 1)
    return np.array(
        [rows[starts + picks(_SEED_STEP * j, references, sentences)].sum(axis=0) for j in draws]
    )


def picks(seed: int, choices: int, count: int) -> NDArray[np.intp]:
    """What `count` calls of `random.randint(0, choices - 1)` give, all at once.

    Each call takes the top bits of 32-bit words until they are in range.
    """
    generator, found = random.Random(seed), np.empty(0, np.intp)
    while len(found) < count:
        words = np.frombuffer(generator.randbytes(4 * count), "<u4") >> 32 - choices.bit_length()
        found = np.concatenate([found, words[words < choices]])
    return found[:count]


def _ngrams(tokens: Sequence[str], n: int) -> Counter[tuple[str, ...]]:
    return Counter(zip(*(tokens[start:] for start in range(n)), strict=False))
