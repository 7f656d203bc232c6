"""Which English words correspond, and which neighbouring changes are one edit."""

from collections.abc import Sequence
from functools import lru_cache
from itertools import pairwise

from rapidfuzz.distance import Indel

from explaingec.alignment import Change, Language
from explaingec.rules.en import words
from explaingec.rules.en.morphology import lemmas, same_family, verb_forms
from explaingec.rules.en.tokens import WORD

_CLASSES = (
    words.AUXILIARIES,
    words.PREPOSITIONS,
    words.DETERMINERS | words.ARTICLES | words.POSSESSIVES,
    words.PRONOUNS,
    words.CONJUNCTIONS,
)


def _is_mark(token: str) -> bool:
    return not token[:1].isalnum() and not token[-1:].isalnum()


@lru_cache(20000)
def _classes(word: str) -> frozenset[int]:
    return frozenset(n for n, c in enumerate(_CLASSES) if word in c)


@lru_cache(20000)
def cost(old: str, new: str) -> float:
    if _is_mark(old) or _is_mark(new):
        return 0.9 if _is_mark(old) and _is_mark(new) else 1.95
    distance = Indel.normalized_distance(old, new)
    if not lemmas(old).isdisjoint(lemmas(new)):
        return 0.4 + 0.3 * distance
    a, b = _classes(old), _classes(new)
    if a & b:
        return 0.8 + 0.4 * distance
    if a or b:
        return (1.1 if a and b else 1.2) + 0.6 * distance
    return 0.5 + 0.9 * distance


def joins(changes: Sequence[Change]) -> list[bool]:
    return [not (a.old and a.new and b.old and b.new) for a, b in pairwise(changes)]


def takes_in(change: Change, word: str) -> bool:
    return False


ENGLISH = Language(WORD, cost, joins, takes_in)
