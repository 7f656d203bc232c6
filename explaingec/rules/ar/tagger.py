"""The tags of one edit: punctuation first, then the words by their bare letters."""

import unicodedata
from collections import Counter
from collections.abc import Iterator, Sequence
from functools import lru_cache, partial

from rapidfuzz.distance import Postfix, Prefix

from explaingec.rules.ar import words
from explaingec.rules.ar.faults import NO_CHANGE, Fault, Path
from explaingec.rules.ar.lexicon import Lexicon
from explaingec.rules.ar.paths import shortest_path
from explaingec.rules.ar.phrases import added_or_dropped, phrase_path
from explaingec.rules.ar.script import (
    DAGGER_ALIF,
    FOREIGN,
    TATWEEL,
    TOKEN,
    VOWEL_MARKS,
    is_mark,
    letters,
    visible,
)

_LONGEST_CACHED = 100
_ARABIC_MARKS = {",": "،", ";": "؛", "?": "؟"}
_CASE_VOWELS = frozenset("\u064b\u064c\u064d\u064e\u064f\u0650\u0652")


class Tagger:
    """Tags edits out of context, and remembers the short ones."""

    def __init__(self, lexicon: Lexicon) -> None:
        self.lexicon = lexicon
        self._word_path = lru_cache(20_000)(partial(shortest_path, lexicon=lexicon))
        self._cached = lru_cache(20_000)(self._tag)

    def tag(self, old: str, new: str) -> Path:
        """The likeliest account of a change to whole words. It has at least one fault."""
        return (self._cached if len(old) + len(new) <= _LONGEST_CACHED else self._tag)(old, new)

    def _tag(self, old: str, new: str) -> Path:
        old_marks, old_words = _marks_and_words(old)
        new_marks, new_words = _marks_and_words(new)
        path = self._words(*_changed(old_words, new_words))
        if old_marks != new_marks:
            path = path.then(Path(0.1, tuple(_punctuation(old_marks, new_marks)), "punctuation"))
        path = _with_foreign_letters(path, old, new)
        return path if path.faults else Path(0.1, (_same_letters(old, new),), "marks")

    def _words(self, old: Sequence[str], new: Sequence[str]) -> Path:
        if old and new:
            if max(map(len, (*old, *new))) > _LONGEST_CACHED:
                return phrase_path(old, new, self._word_path.__wrapped__, self.lexicon)
            return phrase_path(old, new, self._word_path, self.lexicon)
        if old or new:
            return Path(1.0, (added_or_dropped(" ".join(old), " ".join(new)),), "whole-word")
        return NO_CHANGE


def _marks_and_words(text: str) -> tuple[list[str], list[str]]:
    tokens = [(token, _with_capitals(token)) for token in TOKEN.findall(text)]
    marks = [token for token, bare in tokens if bare and is_mark(bare)]
    return marks, [word for _, bare in tokens if not is_mark(bare) for word in bare.split()]


def _with_foreign_letters(path: Path, old: str, new: str) -> Path:
    """Bare letters hide a Persian keyboard's, which are a fault beside any other."""
    typed = [letter for letter in FOREIGN if letter in old and letter not in new]
    if not typed or not new.strip() or any(fault.tag == "SW" for fault in path.faults):
        return path
    # The Persian ya has no dots at the end of a word, so it stands for ى too.
    is_maqsura = "ی" in old and any(fault[2:4] == ("ي", "ى") for fault in path.faults)
    others = [fault for fault in path.faults if not (is_maqsura and fault[2:4] == ("ي", "ى"))]
    meant = "ى" if is_maqsura and typed[0] == "ی" else FOREIGN[typed[0]]
    foreign = Fault("OR", "foreign-letter", typed[0], meant)
    return Path(path.cost + 0.1, (*others, foreign), path.route if others else "marks")


def _with_capitals(token: str) -> str:
    """The bare letters, with any dagger alif spelt out; but a Latin word as it was typed."""
    bare = letters(token)
    if DAGGER_ALIF in token and not any(map(bare.__contains__, words.UNWRITTEN_ALIF)):
        bare = letters(token.replace("ى" + DAGGER_ALIF, "ى").replace(DAGGER_ALIF, "ا"))
    return token if bare == token.lower() else bare


def _changed(old: list[str], new: list[str]) -> tuple[list[str], list[str]]:
    """Both sides without the words that they begin and end with alike."""
    head = Prefix.similarity(old, new)
    tail = Postfix.similarity(old[head:], new[head:])
    return old[head : len(old) - tail], new[head : len(new) - tail]


def _punctuation(old: list[str], new: list[str]) -> Iterator[Fault]:
    dropped = " ".join((Counter(old) - Counter(new)).elements())
    added = " ".join((Counter(new) - Counter(old)).elements())
    if dropped and added:
        kind = "mark-latin" if _ARABIC_MARKS.get(dropped) == added else "mark-replaced"
        yield Fault("PC", kind, dropped, added)
    elif added:
        yield Fault("PM", "mark-missing", "", added)
    elif dropped:
        yield Fault("PT", "mark-extra", dropped)
    else:
        yield Fault("PC", "mark-moved")


def _same_letters(old: str, new: str) -> Fault:
    """What changed when the letters and marks did not: spaces, vowel marks or letter shapes."""
    first, second = "".join(old.split()), "".join(new.split())
    if first == second:
        if len(new) == len(old):
            return Fault("SP", "spacing")
        return Fault("MG", "space-missing") if len(new) > len(old) else Fault("SP", "space-extra")
    if visible(first) == visible(second):
        growth = len(second) - len(first)
        return Fault("OM" if growth > 0 else "OD" if growth else "OR", "invisible")
    if (DAGGER_ALIF in first) != (DAGGER_ALIF in second) and letters(first) != letters(second):
        return Fault("OS" if DAGGER_ALIF in first else "OG", "dagger-alif")
    if first.count(TATWEEL) > second.count(TATWEEL):
        return Fault("OD", "tatweel")
    first, second = (
        unicodedata.normalize("NFKC", text[:_LONGEST_CACHED]) for text in (first, second)
    )
    before, after = VOWEL_MARKS.findall(first), VOWEL_MARKS.findall(second)
    if VOWEL_MARKS.sub("", first) != VOWEL_MARKS.sub("", second) or first == second:
        is_moved = sorted(map(is_mark, first)) == sorted(map(is_mark, second))
        if is_moved and sorted(first) == sorted(second) and first != second:
            return Fault("PC", "mark-moved")
        return Fault("OR", "characters")
    if len(before) != len(after):
        return (
            Fault("OM", "vowels-added")
            if len(after) > len(before)
            else Fault("OD", "vowels-dropped")
        )
    if sorted(first) == sorted(second) and before == after and "\u064b" in before:
        return Fault("OR", "tanwin-moved")
    if first[:-1] == second[:-1] and {first[-1], second[-1]} <= _CASE_VOWELS:
        return Fault("XC", "final-vowel", first[-1], second[-1])
    return Fault("OR", "vowels-replaced")
