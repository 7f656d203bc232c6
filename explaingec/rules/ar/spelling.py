"""The orthographic edits that turn one word into another."""

import re
from collections.abc import Iterable
from functools import lru_cache
from typing import NamedTuple

from rapidfuzz.distance import Postfix, Prefix

from explaingec.rules.ar import words
from explaingec.rules.ar.faults import Fault
from explaingec.rules.ar.script import HAMZAS, LONG_VOWELS, PROCLITICS, loose

SLIGHT = 0.3
"""The cost of the slips that need no analysis to be believed: OH, OT, OA and OW."""

_SEATS = HAMZAS | frozenset("اويى")
_HAMZA_SPELLINGS = frozenset(
    frozenset((letter, pair))
    for letter, pairs in {
        "آ": "ءا أا اا أأ ئا",
        "ئ": "ىء يء ىئ",
        "ؤ": "وء",
        "أ": "اء ءا ئا",
    }.items()
    for pair in pairs.split()
)
_WORD_STARTS = frozenset(["", "لل", "ولل", *(proclitic + "ال" for proclitic in PROCLITICS)])
STEM_STARTS = _WORD_STARTS | PROCLITICS
_VERB_STARTS = frozenset(c + p for c in ("", "و", "ف") for p in ("", "س", "ل"))
_HAMZA_KINDS = {
    "أ": "hamza-above",
    "إ": "hamza-below",
    "آ": "madda",
    "ء": "hamza-alone",
    "ؤ": "hamza-on-waw",
    "ئ": "hamza-on-ya",
}
# Forms VII, VIII and X, their verbal nouns, and the few other nouns that have hamzat al-wasl.
_WASL = re.compile("است...|ا[^او]ت[^ا].|ا[زضص][دط]..|ان[^و].[^و]|ات[^س]ا.|اطلاع|اسم|ابن|اثن|امرأ")
_VARIANT = re.compile("|".join(first for first, _ in words.VARIANTS))
_STEPS = ((1, 1), (1, 0), (0, 1), (2, 2), (2, 1), (1, 2))
_LONGEST_SHUFFLE = 4
_UNREACHED = (float("inf"),)


class Slip(NamedTuple):
    """Letters of the source, from `start`, and what replaces them."""

    start: int
    cost: float
    fault: Fault


def corrected(word: str, chosen: Iterable[Slip]) -> str:
    """The word with some of its slips put right."""
    for start, _, fault in reversed(list(chosen)):
        word = word[:start] + fault.new + word[start + len(fault.old) :]
    return word


def is_variant(old: str, new: str) -> bool:
    """Whether both are accepted spellings of one word, with the same clitics and ending."""
    return _VARIANT.search(old) is not None and any(
        first in old and old.replace(first, second) == new and _is_whole(old, first)
        for first, second in words.VARIANTS
    )


def _is_whole(word: str, stem: str) -> bool:
    before, _, after = word.partition(stem)
    if stem in ("مائة", "مئة"):
        return not after  # The hundreds join their number: خمسمائة.
    return before in STEM_STARTS and (not after or stem[-1] not in "ةاى")


def slips(old: str, new: str) -> tuple[Slip, ...]:
    """The cheapest orthographic edits, in order."""
    found, shift = [], 0
    for start, cost, fault in _unplaced(old, new):
        found.append(Slip(start, cost, Fault(*fault[:5], new, start + shift)))
        shift += len(fault.new) - len(fault.old)
    return tuple(found)


def _unplaced(old: str, new: str) -> tuple[Slip, ...]:
    if loose(old) == loose(new):
        pairs = enumerate(zip(old, new, strict=True))
        return tuple(_replaced(old, new, at, at) for at, (x, y) in pairs if x != y)
    start = Prefix.similarity(old, new)
    tail = Postfix.similarity(old[start:], new[start:])
    end_old, end_new = len(old) - tail, len(new) - tail
    first, second = old[start:end_old], new[start:end_new]
    if 2 < len(first) <= _LONGEST_SHUFFLE and sorted(first) == sorted(second):
        return (Slip(start, 0.5 * len(first), Fault("OC", "order", first, second)),)
    return _cheapest(old, new, start, end_old, end_new)


def _cheapest(old: str, new: str, start: int, end_old: int, end_new: int) -> tuple[Slip, ...]:
    best: dict[tuple[int, int], tuple[float, tuple[Slip, ...]]] = {(start, start): (0.0, ())}
    for i in range(start, end_old + 1):
        for j in range(start, end_new + 1):
            if (i, j) not in best:
                continue
            cost, path = best[i, j]
            if i < end_old and j < end_new and old[i] == new[j]:
                if cost < best.get((i + 1, j + 1), _UNREACHED)[0]:
                    best[i + 1, j + 1] = cost, path
                continue
            for down, across in _STEPS:
                cell = i + down, j + across
                if cell[0] > end_old or cell[1] > end_new:
                    continue
                known = best.get(cell, _UNREACHED)[0]
                slip = _slip(old, new, i, j, down, across) if known > cost + SLIGHT else None
                if slip and cost + slip.cost < known:
                    best[cell] = cost + slip.cost, (*path, slip)
    return best[end_old, end_new][1]


def _slip(old: str, new: str, i: int, j: int, down: int, across: int) -> Slip | None:
    if down + across == 1:
        return _extra(old, new, i, j) if down else _missing(old, new, i, j)
    if down + across == 2:
        return _replaced(old, new, i, j)
    first, second = old[i : i + down], new[j : j + across]
    if first == second[::-1]:
        return Slip(i, 1.0, Fault("OC", "order", first, second))
    if second == "ة" and i + down == len(old) and first in ("تن", "تا"):
        tag, kind = ("ON", "tanwin") if first == "تن" else ("OT", "ta-marbuta-for-ta")
        return Slip(i, 0.8, Fault(tag, kind, first, second))
    if down != across and frozenset((first, second)) in _HAMZA_SPELLINGS:
        kind = next((_HAMZA_KINDS[c] for c in second if c in HAMZAS), "hamza-none")
        return Slip(i, SLIGHT, Fault("OH", kind, first, second))
    return None


def _replaced(old: str, new: str, i: int, j: int) -> Slip:
    x, y = old[i], new[j]
    is_final = i == len(old) - 1 and j == len(new) - 1
    starts_word = new[:j] in _WORD_STARTS or _is_wasl_after_clitic(new, j)
    # No word begins with a hamza on ي or و, so يذهب for أذهب is no slip of the hamza.
    starts_verb = new[:j] in _VERB_STARTS and "أ" in (x, y) and len(new) - j > 2
    cost, tag, kind = _replacement(x, y, is_final, starts_word, starts_verb)
    return Slip(i, cost, Fault(tag, kind, x, y))


@lru_cache(4096)
def _replacement(
    x: str, y: str, is_final: bool, starts_word: bool, starts_verb: bool
) -> tuple[float, str, str]:
    pair = {x, y}
    if pair <= _SEATS and pair & HAMZAS:
        if starts_verb and pair & {"ي", "و"}:
            return 1.3, "OR", "letter-replaced"
        if y not in HAMZAS:
            return SLIGHT, "OH", "hamza-wasl" if starts_word and y == "ا" else "hamza-none"
        return SLIGHT, "OH", _HAMZA_KINDS[y]
    if pair in ({"ة", "ه"}, {"ة", "ت"}):
        if y == "ة":
            return SLIGHT, "OT", "ta-marbuta-for-ha" if x == "ه" else "ta-marbuta-for-ta"
        return SLIGHT, "OT", "not-ta-marbuta"
    if pair in ({"ى", "ي"}, {"ى", "ا"}):
        return SLIGHT, "OA", "alif-maqsura" if y == "ى" else "not-alif-maqsura"
    if is_final and x == "ن" and y in "اى":
        return 0.7, "ON", "tanwin"
    sounds_alike = x + y in words.SOUND_ALIKE or y + x in words.SOUND_ALIKE
    return 0.9 if sounds_alike else 1.3, "OR", "letter-replaced"


def _extra(old: str, new: str, i: int, j: int) -> Slip:
    letter, is_final = old[i], i == len(old) - 1 and j == len(new)
    if is_final and old.endswith("وا") and new.endswith("و"):
        return Slip(i, SLIGHT, Fault("OW", "silent-alif-extra", letter))
    if letter == "ء":
        return Slip(i, 2 * SLIGHT, Fault("OH", "hamza-extra", letter))
    if is_final and letter == "ن" and len(new) > 2 and new[-1] not in "وين":
        return Slip(i, 1.0, Fault("ON", "tanwin", letter))
    if is_final and letter == "ا" and new.endswith("اء"):
        return Slip(i, 0.7, Fault("OD", "alif-after-hamza", letter))
    if _is_long_vowel(old, i):
        return Slip(i, 1.2, Fault("OG", "vowel-extra", letter))
    return Slip(i, 1.3, Fault("OD", "letter-extra", letter))


def _missing(old: str, new: str, i: int, j: int) -> Slip:
    letter, is_final = new[j], j == len(new) - 1 and i == len(old)
    if is_final and new.endswith("وا") and old.endswith("و"):
        return Slip(i, SLIGHT, Fault("OW", "silent-alif-missing", "", letter))
    if letter == "ء":
        return Slip(i, 2 * SLIGHT, Fault("OH", "hamza-missing", "", letter))
    if letter in "ئؤ":
        return Slip(i, 1.0, Fault("OH", "hamza-missing", "", letter))
    if _is_long_vowel(new, j):
        return Slip(i, 1.2, Fault("OS", "vowel-missing", "", letter))
    if _is_alif_of_article(new, j):
        return Slip(i, 0.7, Fault("OM", "article-alif", "", letter))
    return Slip(i, 1.3, Fault("OM", "letter-missing", "", letter))


def _is_alif_of_article(word: str, at: int) -> bool:
    return word[:at] in PROCLITICS and word.startswith("ال", at) and len(word) - at > 4


def _is_wasl_after_clitic(word: str, at: int) -> bool:
    """The alif of باستخدام, which is no long vowel, as that of باب is."""
    return word[:at] in PROCLITICS and bool(_WASL.match(word, at) or _is_alif_of_article(word, at))


def _is_long_vowel(word: str, at: int) -> bool:
    """Whether ا, و or ي lengthens a vowel here, and is not a consonant or a seat."""
    letter, before, after = word[at], word[:at], word[at + 1 :]
    if letter not in LONG_VOWELS or not before:
        return False
    if letter == "ا":
        is_doubled = any(
            loose(word[start : start + 2]) == "اا" and word[:start] in STEM_STARTS
            for start in (at - 1, at)
        )
        return not (is_doubled or before in _WORD_STARTS or _is_wasl_after_clitic(word, at))
    if before in _VERB_STARTS and len(after) > 3:
        return False
    return before[-1] != "ا" and after[:1] not in ("ا", "ة")
