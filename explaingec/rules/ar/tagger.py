"""The tags of one edit: punctuation first, then the words by their bare letters."""

import unicodedata
from collections import Counter
from collections.abc import Iterator, Sequence
from functools import lru_cache, partial

from rapidfuzz.distance import Postfix, Prefix

from explaingec.rules.ar.findings import NO_CHANGE, Finding, Path
from explaingec.rules.ar.lexicon import Lexicon
from explaingec.rules.ar.paths import shortest_path
from explaingec.rules.ar.phrases import added_or_dropped, phrase_path
from explaingec.rules.ar.script import TATWEEL, TOKEN, VOWEL_MARKS, is_mark, letters, visible

_LONGEST_CACHED = 100
_ARABIC_MARKS = {",": "،", ";": "؛", "?": "؟"}
_CASE_VOWELS = frozenset("\u064b\u064c\u064d\u064e\u064f\u0650\u0652")


class Tagger:
    """Tags edits out of context, and remembers the short ones."""

    def __init__(self, lexicon: Lexicon) -> None:
        self._lexicon = lexicon
        self._word_path = lru_cache(20_000)(partial(shortest_path, lexicon=lexicon))
        self._cached = lru_cache(20_000)(self._tag)

    def tag(self, old: str, new: str) -> Path:
        """The likeliest account of a change to whole words. It has at least one finding."""
        return (self._cached if len(old) + len(new) <= _LONGEST_CACHED else self._tag)(old, new)

    def _tag(self, old: str, new: str) -> Path:
        old_marks, old_words = _marks_and_words(old)
        new_marks, new_words = _marks_and_words(new)
        path = self._words(*_changed(old_words, new_words))
        if old_marks != new_marks:
            path = path.then(Path(0.1, tuple(_punctuation(old_marks, new_marks)), "punctuation"))
        return path if path.findings else Path(0.1, (_same_letters(old, new),), "marks")

    def _words(self, old: Sequence[str], new: Sequence[str]) -> Path:
        if old and new:
            if max(map(len, (*old, *new))) > _LONGEST_CACHED:
                return phrase_path(old, new, self._word_path.__wrapped__, self._lexicon)
            return phrase_path(old, new, self._word_path, self._lexicon)
        if old or new:
            return Path(1.0, (added_or_dropped(" ".join(old), " ".join(new)),), "whole-word")
        return NO_CHANGE


def _marks_and_words(text: str) -> tuple[list[str], list[str]]:
    tokens = [(token, _with_capitals(token)) for token in TOKEN.findall(text)]
    marks = [token for token, bare in tokens if bare and is_mark(bare)]
    return marks, [word for _, bare in tokens if not is_mark(bare) for word in bare.split()]


def _with_capitals(token: str) -> str:
    """The bare letters, but a Latin word as it was typed."""
    bare = letters(token)
    return token if bare == token.lower() else bare


def _changed(old: list[str], new: list[str]) -> tuple[list[str], list[str]]:
    """Both sides without the words that they begin and end with alike."""
    head = Prefix.similarity(old, new)
    tail = Postfix.similarity(old[head:], new[head:])
    return old[head : len(old) - tail], new[head : len(new) - tail]


def _punctuation(old: list[str], new: list[str]) -> Iterator[Finding]:
    dropped = " ".join((Counter(old) - Counter(new)).elements())
    added = " ".join((Counter(new) - Counter(old)).elements())
    if dropped and added:
        reason = "mark-latin" if _ARABIC_MARKS.get(dropped) == added else "mark-replaced"
        yield Finding("PC", reason, dropped, added)
    elif added:
        yield Finding("PM", "mark-missing", "", added)
    elif dropped:
        yield Finding("PT", "mark-extra", dropped)
    else:
        yield Finding("PC", "mark-moved")


def _same_letters(old: str, new: str) -> Finding:
    """What changed when the letters and marks did not: spaces, vowel marks or letter shapes."""
    first, second = "".join(old.split()), "".join(new.split())
    if first == second:
        if len(new) == len(old):
            return Finding("SP", "spacing")
        return (
            Finding("MG", "space-missing") if len(new) > len(old) else Finding("SP", "space-extra")
        )
    if visible(first) == visible(second):
        growth = len(second) - len(first)
        return Finding("OM" if growth > 0 else "OD" if growth else "OR", "invisible")
    if first.count(TATWEEL) > second.count(TATWEEL):
        return Finding("OD", "tatweel")
    first, second = (
        unicodedata.normalize("NFKC", text[:_LONGEST_CACHED]) for text in (first, second)
    )
    before, after = VOWEL_MARKS.findall(first), VOWEL_MARKS.findall(second)
    if VOWEL_MARKS.sub("", first) != VOWEL_MARKS.sub("", second) or first == second:
        is_moved = sorted(map(is_mark, first)) == sorted(map(is_mark, second))
        if is_moved and sorted(first) == sorted(second) and first != second:
            return Finding("PC", "mark-moved")
        return Finding("OR", "characters")
    if len(before) != len(after):
        return (
            Finding("OM", "vowels-added")
            if len(after) > len(before)
            else Finding("OD", "vowels-dropped")
        )
    if first[:-1] == second[:-1] and {first[-1], second[-1]} <= _CASE_VOWELS:
        return Finding("XC", "final-vowel")
    return Finding("OR", "vowels-replaced")
