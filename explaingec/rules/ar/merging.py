"""Which Arabic words correspond, and which neighbouring changes are one edit."""

from collections.abc import Sequence
from functools import lru_cache
from itertools import pairwise

from rapidfuzz.distance import Indel, Levenshtein

from explaingec.alignment import Change, Language
from explaingec.rules.ar import words
from explaingec.rules.ar.script import LONGEST_WORD, TOKEN, is_mark, letters, loose

_PREPOSITIONS = frozenset(map(loose, words.PREPOSITIONS))
_LINKERS = frozenset(map(loose, words.LINKERS))


def key(token: str) -> str:
    """Most errors are in hamza, ة or ى, and a word with only those still anchors its neighbours."""
    return loose(letters(token)) or token


def _spelling(tokens: Sequence[str]) -> str:
    return loose("".join(letters(token[: 3 * LONGEST_WORD]) for token in tokens[:4]))


def cost(old: str, new: str) -> float:
    """How unlike two words are; adding one and dropping the other would cost 2."""
    return _cost(old[: 3 * LONGEST_WORD], new[: 3 * LONGEST_WORD])


@lru_cache(20_000)
def _cost(old: str, new: str) -> float:
    if is_mark(old) or is_mark(new):
        return 0.8 if is_mark(old) and is_mark(new) else 2.1
    old, new = _spelling([old]), _spelling([new])
    if old in words.ATTACHED and len(new) > 2 and new.startswith(old):
        return 1.8  # It is likelier the start of the next word.
    if old in _PREPOSITIONS and new in _PREPOSITIONS and old != new:
        return 0.8
    return 0.1 + 1.7 * Indel.normalized_distance(old, new)


def joins(changes: Sequence[Change]) -> list[bool]:
    """For changes in a row, whether each but the last is in one edit with the next."""
    keys = [Change((_spelling(change.old),), (_spelling(change.new),)) for change in changes]
    gains = [
        _gain(*first.old, *first.new, *second.old, *second.new) for first, second in pairwise(keys)
    ]
    # A word that was added or dropped between two changed ones belongs to the likelier.
    for at in range(1, len(gains)):
        if gains[at - 1] and gains[at] and not all(changes[at]):
            gains[at - 1 if gains[at - 1] <= gains[at] else at] = 0
    return [gain > 0 for gain in gains]


def _gain(old: str, new: str, next_old: str, next_new: str) -> float:
    """How many letters fewer change when two changes are read as one."""
    if any(side and is_mark(side) for side in (old, new, next_old, next_new)):
        return 0
    if not (old or next_old) or not (new or next_new):
        return 0
    is_future = {old, new} == {"", "سوف"} and next_old and next_new
    is_linker = (not new and replaces_linker(old, next_old, next_new)) or (
        not old and replaces_linker(new, next_new, next_old)
    )
    if is_future or is_linker or _is_preposition_moved(old, new, next_old, next_new):
        return 2
    apart = Levenshtein.distance(old, new) + Levenshtein.distance(next_old, next_new)
    together = Levenshtein.distance(old + next_old, new + next_new)
    if old in words.ATTACHED and not new and next_new.startswith(old):
        return max(1, apart - together)
    shortest = min(len(side) for side in (old, new, next_old, next_new) if side)
    close = 3 * together <= len(old + next_old) + 1
    return apart - together if close and apart - together >= min(2, shortest) else 0


def replaces_linker(linker: str, bare: str, attached: str) -> bool:
    """Whether one side has أو or ثم before a word, and the other has و or ف attached to it."""
    if loose(linker) not in _LINKERS or attached[:1] not in ("و", "ف") or not attached[1:]:
        return False
    bare, attached = loose(bare), loose(attached)
    return Indel.distance(bare, attached[1:]) < min(Indel.distance(bare, attached), len(bare))


def _is_preposition_moved(old: str, new: str, next_old: str, next_new: str) -> bool:
    """Whether a preposition that stands alone replaces an attached one, or the reverse."""
    if old and new:
        return False
    attached, bare = (next_new, next_old) if old else (next_old, next_new)
    preposition = old or new
    if preposition[:1] == attached[:1] in ("و", "ف") and preposition[1:] in _PREPOSITIONS:
        if attached[1:] == bare:
            return True
        preposition, attached = preposition[1:], attached[1:]
    return (
        preposition in _PREPOSITIONS
        and attached[:1] in ("ب", "ل", "ك")
        and attached[:1] != bare[:1]
        and Indel.normalized_similarity(attached[1:], bare) > 0.7
    )


def takes_in(before: str, change: Change, after: str) -> tuple[bool, bool]:
    """An added or dropped Arabic word never draws an unchanged one into its edit."""
    return False, False


def reach(old: str, new: str) -> int:
    """The taxonomy has no tag for word order: a moved word is dropped here and added there."""
    return 0


ARABIC = Language(TOKEN, cost, joins, takes_in, reach, key)
