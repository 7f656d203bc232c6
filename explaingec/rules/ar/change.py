"""An Arabic edit in its sentence, and each of its faults as the rules see it."""

from __future__ import annotations

from collections.abc import Callable
from typing import Any, TypeVar

from explaingec.rules.ar.analyses import Analysis
from explaingec.rules.ar.context import Context, Site, Word, context_of, site_of
from explaingec.rules.ar.faults import Fault
from explaingec.rules.ar.moves import as_moved
from explaingec.rules.ar.script import TOKEN, is_mark, letters
from explaingec.rules.ar.tagger import Tagger
from explaingec.rules.offsets import Offsets
from explaingec.rules.views import lazy

T = TypeVar("T")

NOWHERE = -1000
"""The place of a word that stands only in an undone edit."""
_MOST_CHARACTERS = 200
_MOST_FAULTS = 6
_PASSAGE = 80
_TOPIC_WINDOW = 500


class Change:
    """An edit in the corrected text; or if `is_undone`, the edit that would put it back."""

    def __init__(
        self, offsets: Offsets, number: int, tagger: Tagger, *, is_undone: bool = False
    ) -> None:
        self.offsets, self.number, self.tagger, self.is_undone = offsets, number, tagger, is_undone
        self.lexicon, self.correction = tagger.lexicon, offsets.pair.correction
        self.edit = offsets.pair.edits[number]
        site = site_of(self.edit.original, self.correction, *offsets.in_correction(number))
        self.start, self.end = site.start, site.start + len(site.new)
        self.site = Site(site.new, site.old, NOWHERE) if is_undone else site
        self.path = tagger.tag(self.site.old, self.site.new)
        self.old, self.new = self.site.old.strip(), self.site.new.strip()

    def undone(self) -> Change:
        """The opposite edit, among the same words."""
        return Change(self.offsets, self.number, self.tagger, is_undone=True)

    def parts(self) -> list[Part]:
        """One for each fault."""
        faults = self.path.faults[:_MOST_FAULTS]
        if self.path.route == "whole-word" and not self.is_undone:
            pair = self.offsets.pair
            faults = tuple(
                as_moved(f, pair, self.number, self.lexicon) if f.tag in ("XM", "XT") else f
                for f in faults
            )
        return [Part(self, fault) for fault in faults]

    @lazy
    def words(self) -> list[Word]:
        """The new tokens."""
        tokens = TOKEN.finditer(self.site.new[:_MOST_CHARACTERS])
        return [Word(token[0], self.site.start + token.start(), self.lexicon) for token in tokens]

    @lazy
    def old_words(self) -> list[str]:
        """The bare letters of the old words."""
        return [letters(t) for t in TOKEN.findall(self.old[:_MOST_CHARACTERS]) if not is_mark(t)]

    @lazy
    def around(self) -> Context:
        """The sentence round the whole edit."""
        return context_of(self.correction, self.start, self.end, self.lexicon)

    @lazy
    def earlier(self) -> list[Word]:
        """The end of the sentence before, nearest first."""
        around = self.around
        start = around.before[-1].start if around.before else self.start
        stop = len(self.correction[max(0, start - 4) : start].rstrip()) + max(0, start - 4) - 1
        if not around.is_whole or stop <= 0:
            return []
        return context_of(self.correction, stop, stop, self.lexicon).before

    def mentions(self, word: Word) -> int:
        """How often a word's stem stands in the text nearby, as that of its topic does."""
        near = self.correction[max(0, self.start - _TOPIC_WINDOW) : self.end + _TOPIC_WINDOW]
        return near.count(word.readings[0].stem) if word.readings else 0

    def writer_of(self, word: Word) -> Change | None:
        """The other edit that wrote a word of the correction."""
        number = self.offsets.writer(word.start, word.end) if word.start >= 0 else None
        if number is None or number == self.number:
            return None
        return Change(self.offsets, number, self.tagger)


class Part:
    """One fault of an edit, with the word that it is in."""

    def __init__(self, change: Change, fault: Fault) -> None:
        self.change, self.fault = change, fault

    @property
    def key(self) -> tuple[str, str]:
        """The whole edit's words."""
        return self.change.old, self.change.new

    @property
    def passage(self) -> tuple[str, str, str, str]:
        """Some of the correction before the edit, its two sides, and some after it."""
        change = self.change
        before = change.correction[max(0, change.start - _PASSAGE) : change.start]
        after = change.correction[change.end : change.end + _PASSAGE]
        return before, change.site.old, change.site.new, after

    def seen_as(self, view: Callable[[Any], T]) -> T:
        """What `view` makes of it. Each part is searched once, so nothing is kept."""
        return view(self)

    @lazy
    def word(self) -> Word | None:
        """The new token that has the fault, if one has."""
        fault, tokens = self.fault, self.change.words
        if len(tokens) == 1:
            return tokens[0] if tokens[0].is_mark == (fault.tag[0] == "P") else None
        wanted = fault.word or (fault.readings[1].spelling if fault.readings else fault.new)
        holders = [token for token in tokens if wanted in token.letters and not token.is_mark]
        exact = [token for token in holders if token.letters == wanted]
        return (exact or holders)[0] if holders and (wanted or len(holders) == 1) else None

    @lazy
    def around(self) -> Context:
        """The sentence round that token, or else round the whole edit."""
        outer, tokens = self.change.around, self.change.words
        if len(tokens) < 2 or self.word is None:
            return outer
        at = tokens.index(self.word)
        before = [*reversed(tokens[:at]), *outer.before]
        return Context(before, [*tokens[at + 1 :], *outer.after], outer.is_whole)

    @lazy
    def reading(self) -> Analysis | None:
        """How the new token is read: as the path has it, or else in its likeliest way."""
        word = self.word
        if word and word.readings and word.readings[0].spelling != word.letters:
            return None  # A misspelt correction teaches no grammar.
        if self.fault.readings:
            return self.fault.readings[1]
        return word.readings[0] if word and word.readings else None
