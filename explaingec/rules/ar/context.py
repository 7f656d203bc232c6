"""An edit as whole words, and the words round it in the corrected text."""

import re
from itertools import takewhile
from typing import NamedTuple

from rapidfuzz.distance import Postfix, Prefix

from explaingec.alignment.tokens import LETTER
from explaingec.rules.ar import words
from explaingec.rules.ar.analyses import Analysis
from explaingec.rules.ar.lexicon import Lexicon
from explaingec.rules.ar.script import LONGEST_WORD, PROCLITICS, TOKEN, is_mark, letters
from explaingec.rules.views import lazy

_LETTERS = re.compile(f"{LETTER}{{0,{2 * LONGEST_WORD}}}")
_PIECES = re.compile(r"\S+|\s+")
_STOPS = frozenset(".!?؟:\n")
_MOST_AFTER = 6
_WINDOW = 160
_CLOSED = words.FUNCTION_WORDS | words.GENITIVE_HEADS | words.ADVERBS | words.PRONOUNS.keys()
_CLOSED |= words.PLACES
_ADJECTIVES = words.listed("adjectives")
_UNLINKED = words.listed("unlinked")


class Site(NamedTuple):
    """What an edit changes, in whole words, and where `new` starts in the correction."""

    old: str
    new: str
    start: int


def site_of(original: str, correction: str, start: int, end: int) -> Site:
    """Widen an edit inside a word to that word, and leave out the words that it keeps."""
    old, new = original, correction[start:end]
    left = _run(correction[max(0, start - 2 * LONGEST_WORD) : start][::-1], 0)[::-1]
    right = _run(correction, end)
    if left and (_run(old + right, 0) or _run(new + right, 0)):
        old, new, start = left + old, left + new, start - len(left)
    if right and (_run(old[-1:], 0) or _run(new[-1:], 0)):
        old, new = old + right, new + right
    if " " in old and " " in new:
        first, second = _PIECES.findall(old), _PIECES.findall(new)
        head = Prefix.similarity(first, second)
        tail = Postfix.similarity(first[head:], second[head:])
        start += sum(map(len, first[:head]))
        old, new = ("".join(side[head : len(side) - tail]) for side in (first, second))
    return Site(old, new, start)


def _run(text: str, start: int) -> str:
    match = _LETTERS.match(text, start)
    return match[0] if match else ""


class Word:
    """A token of the correction. It is analysed only if a rule asks."""

    def __init__(self, text: str, start: int, lexicon: Lexicon) -> None:
        self.text, self.start, self.end = text, start, start + len(text)
        self._lexicon = lexicon

    @lazy
    def letters(self) -> str:
        """Its bare letters."""
        return letters(self.text)

    @lazy
    def base(self) -> str:
        """The letters, without a و or ف before a word of the lists."""
        rest = self.letters[1:]
        is_listed = rest in _CLOSED or rest in words.ELATIVES
        is_joined = self.letters[:1] in ("و", "ف") and is_listed and self.letters not in _CLOSED
        is_joined = is_joined and self.letters not in _UNLINKED
        return rest if is_joined and len(rest) > 1 else self.letters

    def is_one_of(self, listed: frozenset[str]) -> bool:
        """Whether it is a word of the list, with or without a conjunction or preposition."""
        word = self.letters
        return word in listed or (
            word not in _UNLINKED
            and any(word[:at] in PROCLITICS and word[at:] in listed for at in (1, 2))
        )

    @property
    def quoted(self) -> str:
        """The word without its conjunction or preposition; a verb or إن without its pronoun too."""
        if self.base in _CLOSED or not self.readings:
            return self.base
        best = self.readings[0]
        word = self.letters[len(best.conjunction) + len(best.particle) :]
        if best.particle == "ل" and (best.article or best.pos == "pron_rel"):
            word = ("ا" if word[1:].startswith(best.stem.removeprefix("ال")) else "ال") + word
        if self.is_inna:
            return word.removesuffix(best.suffix) if best.pronoun != "1-p" else word
        if best.pos == "verb" and best.pronoun and best.ending in ("", "ت", "ون"):
            return word if best.core[-1] == "ا" else word.removesuffix(best.suffix)
        return self.letters if best.pos == "prep" else word

    @property
    def is_linked(self) -> bool:
        """Whether و or ف is attached to it."""
        if self.letters[:1] not in ("و", "ف") or self.letters in _CLOSED:
            return False
        return self.base != self.letters or not self.readings or bool(self.readings[0].conjunction)

    @property
    def pos(self) -> str:
        """The part of speech of its likeliest reading."""
        return self.readings[0].pos if self.readings else ""

    @property
    def is_mark(self) -> bool:
        """Whether it is punctuation."""
        return is_mark(self.text)

    @lazy
    def readings(self) -> list[Analysis]:
        """Its likely readings, the best first."""
        return self._lexicon.likely(self.letters)

    @lazy
    def nominal(self) -> Analysis | None:
        """Its reading as a noun or adjective, if that is the likeliest."""
        if self.base in _CLOSED or not self.readings or not self.readings[0].is_nominal:
            return None
        best = self.readings[0]
        return None if best.family in words.GENITIVE_HEADS and not best.article else best

    @lazy
    def verb(self) -> Analysis | None:
        """Its reading as a verb, if that is the likeliest."""
        if self.base in _CLOSED or self.base in words.ELATIVES:
            return None
        return next((a for a in self.readings[:1] if a.pos == "verb"), None)

    @property
    def is_bare_noun(self) -> bool:
        """Whether it is a noun or adjective with no conjunction or preposition attached."""
        return bool(self.nominal and not (self.nominal.conjunction or self.nominal.particle))

    @property
    def is_aside(self) -> bool:
        """Whether it is a whole adverbial in one word: أيضا, هناك, له."""
        if self.letters in words.ADVERBS or self.letters in words.PLACES:
            return True
        return any(a.pos == "prep" and a.pronoun and not a.conjunction for a in self.readings[:1])

    @property
    def is_inna(self) -> bool:
        """Whether it is إن or one of its sisters."""
        return any(a.family in words.INNA and not a.is_nominal for a in self.readings[:1])

    @property
    def is_kana(self) -> bool:
        """Whether it is كان or one of its sisters."""
        return self.base not in _CLOSED and any(
            a.pos == "verb" and a.family in words.KANA for a in self.readings[:2]
        )

    def describes(self, reading: Analysis) -> bool:
        """Whether it is an adjective, by its likeliest reading or by the one given."""
        return self.is_adjective or _is_adjective(reading)

    @lazy
    def is_adjective(self) -> bool:
        """Whether it is likelier an adjective than a noun."""
        if self.nominal is None or self.nominal.pronoun or self.nominal.particle:
            return False
        return (
            _is_adjective(self.nominal)
            or self.nominal.pos.startswith("adj")
            or (self.nominal.number == "s" and any(a.pos == "adj" for a in self.readings))
        )


def _is_adjective(reading: Analysis) -> bool:
    is_listed = reading.is_nominal and reading.number == "s" and not reading.pronoun
    return reading.pos == "adj" or (is_listed and reading.bare_lemma in _ADJECTIVES)


class Context(NamedTuple):
    """The rest of the sentence on each side of a word, nearest first, as far as rules look."""

    before: list[Word]
    after: list[Word]
    is_whole: bool
    """Whether `before` reaches the start of the sentence."""

    @property
    def previous(self) -> str:
        """The letters of the token before, without a conjunction."""
        return self.before[0].base if self.before else ""

    @property
    def clause(self) -> list[Word]:
        """The words before, as far back as a mark."""
        return list(takewhile(lambda word: not word.is_mark, self.before))

    @property
    def following(self) -> Word | None:
        """The next word, if it is a noun or adjective with nothing attached in front."""
        return next((word for word in self.after[:1] if word.is_bare_noun), None)


def context_of(correction: str, start: int, end: int, lexicon: Lexicon) -> Context:
    """The words round ``correction[start:end]``."""
    first = max(0, start - _WINDOW)
    stop = max(correction.rfind(mark, first, start) for mark in _STOPS)
    is_whole = stop >= 0 or first == 0
    tokens = TOKEN.finditer(correction, max(first, stop + 1), start)
    before = [Word(match[0], match.start(), lexicon) for match in tokens][not is_whole :]
    after: list[Word] = []
    for match in TOKEN.finditer(correction, end, end + _WINDOW):
        if len(after) == _MOST_AFTER or "\n" in correction[end : match.start()]:
            break
        after.append(Word(match[0], match.start(), lexicon))
    return Context(before[::-1], after, is_whole)


class Governor(NamedTuple):
    """The word that calls for a form, and how it does."""

    word: Word
    link: str
