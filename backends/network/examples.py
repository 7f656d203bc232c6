"""Each edit twice: as it was corrected, with its lesson, and undone, as a wrong correction."""

from collections.abc import Sequence
from typing import NamedTuple

import numpy as np

from backends.corpus.errors import with_errors
from backends.corpus.marked import MarkedEssay
from backends.corpus.mistakes import Mistake
from backends.corpus.taught import taught
from backends.transformer.heads import IGNORED
from explaingec.backends.onnx.encoding import Encoder
from explaingec.rules.en.lessons import LESSONS, TYPES
from explaingec.syntax.bundled import BundledParser


class Item(NamedTuple):
    rows: np.ndarray
    lesson: int
    type: int
    is_undone: int


def items_of(essays: Sequence[MarkedEssay], encoder: Encoder, *, by_script: bool) -> list[Item]:
    """Two for each change of words."""
    items = []
    for row in taught(essays, BundledParser(), by_script=by_script):
        change = row.case.change
        if row.case.changes_words and (undone := change.undone()) and undone.is_placed:
            right, wrong = (np.array(encoder.encode(c).rows, np.int32) for c in (change, undone))
            known = row.lesson and (LESSONS.index(row.lesson), TYPES.index(row.type))
            items.append(Item(right, *known or (IGNORED, IGNORED), 0))
            items.append(Item(wrong, IGNORED, IGNORED, 1))
    return items


def scripted_items(
    texts: Sequence[str], mistakes: Sequence[Mistake], count: int, seed: int, encoding: tuple
) -> list[Item]:
    """The items of `count` errors put into some texts. `encoding` makes the encoder."""
    made = list(with_errors(texts, mistakes, count, seed, BundledParser()))
    return items_of(made, Encoder(*encoding), by_script=True)
