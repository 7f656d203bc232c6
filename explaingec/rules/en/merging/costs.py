"""Which English words correspond: the cost of a replacement, and the reach of a move."""

from functools import lru_cache
from typing import NamedTuple

from rapidfuzz.distance import Indel

from explaingec.rules.en import words
from explaingec.rules.en.merging.kinds import CACHED, CLASSES_OF, LONGEST_WORD, is_mark
from explaingec.rules.en.morphology import lemmas

_SIDE_CHANGERS = words.words("side-changing-marks")


class _Word(NamedTuple):
    is_mark: bool
    lemmas: frozenset[str]
    classes: frozenset[str]


@lru_cache(CACHED)
def _look_up(word: str) -> _Word:
    return _Word(is_mark(word), lemmas(word), frozenset(CLASSES_OF.get(word, ())))


def cost(old: str, new: str) -> float:
    """How unlike two words are; dropping one and adding the other would cost 2."""
    old, new = old[:LONGEST_WORD], new[:LONGEST_WORD]
    old_is_mark, old_lemmas, ours = _look_up(old)
    new_is_mark, new_lemmas, theirs = _look_up(new)
    if old_is_mark or new_is_mark:
        return 0.9 if old_is_mark and new_is_mark else 2.05
    distance = Indel.normalized_distance(old, new)
    if not old_lemmas.isdisjoint(new_lemmas):
        return 0.1 + 0.3 * distance
    if not (ours or theirs):
        return 0.15 + 0.6 * distance
    if not ours.isdisjoint(theirs):
        return 0.8 + 0.4 * distance
    return (1.3 if ours and theirs else 1.0) + 0.6 * distance


def reach(old: str, new: str) -> int:
    """Over how many tokens a dropped word and an added one are the same word, moved."""
    old, new = old[:LONGEST_WORD], new[:LONGEST_WORD]
    old_is_mark, old_lemmas, ours = _look_up(old)
    new_is_mark, new_lemmas, theirs = _look_up(new)
    if old_is_mark or new_is_mark:
        # A sign changes sides with its number, and a mark with a closing quotation mark.
        return int(old == new and old in _SIDE_CHANGERS)
    if old == new:
        # The commoner a word is, the likelier that it was dropped and added by coincidence.
        return 1 if "article" in ours or "to" in ours else 3 if ours else 7
    if ours or theirs:
        return 1 if "auxiliary" in ours and "auxiliary" in theirs else 0
    related = not old_lemmas.isdisjoint(new_lemmas)
    return 5 if related or Indel.normalized_similarity(old, new) > 0.75 else 0
