"""An edit in a clean context: the corrected sentence, with only this edit undone."""

from __future__ import annotations

import re
from bisect import bisect_left, bisect_right
from collections import Counter
from collections.abc import Callable, Iterable, Iterator, Sequence
from contextlib import contextmanager
from itertools import count, groupby, islice, repeat
from typing import Any, TypeVar

from explaingec.results import Edit, Pair, Span
from explaingec.rules.en.cores import difference, whole_words
from explaingec.rules.en.quoting import Token
from explaingec.rules.en.sentence import Sentence, Text, is_mark, plain
from explaingec.rules.en.tokens import LONGEST_SENTENCE, TOKEN, WORD
from explaingec.rules.offsets import Offsets
from explaingec.rules.views import lazy
from explaingec.syntax import NOBODY, Parser, Word
from explaingec.syntax.tree import UnparsedWord

Seen = TypeVar("Seen")

LONGEST_WORD = 40
# Rules look at all the changes of a sentence, and a caller may give it any number.
MOST_CHANGES = 200
_WORD_START = re.compile(rf"\S{{0,{LONGEST_WORD}}}")


class Change:
    """One edit, as the words `old` that became the words `new`, at `start:end` of a sentence.

    Whatever the edit carries besides (spaces, unchanged words, marks at its ends) is trimmed,
    and an edit inside a word is widened to the word.
    """

    sentence: Sentence
    start: int
    end: int
    is_part = False
    parts: Sequence[Change] = ()
    made_from: Change | None = None
    """The change that this one undoes."""

    def __init__(self, edit: Edit, number: int, offsets: Offsets) -> None:
        self.edit = edit
        self.number = number
        self._views: dict[object, Any] = {}
        self.offsets = offsets
        correction = offsets.pair.correction
        start, end = offsets.in_correction(number)
        lead = _word_start(correction[max(0, start - LONGEST_WORD) : start][::-1])[::-1]
        tail = _word_start(correction[end : end + LONGEST_WORD])
        self.before_text = f"{lead}{edit.original}{tail}"
        self.after_text = f"{lead}{edit.replacement}{tail}"
        self._old = list(TOKEN.finditer(self.before_text))
        self._new = list(TOKEN.finditer(self.after_text))
        self.old_tokens = [plain(match[0]) for match in self._old]
        self.new_tokens = [plain(match[0]) for match in self._new]
        self._old_range, self._new_range = difference(self.old_tokens, self.new_tokens)
        self.old = tuple(self.old_tokens[self._old_range])
        self.new = tuple(self.new_tokens[self._new_range])
        self.swap = (" ".join(self.old), " ".join(self.new))
        self.key = self.swap
        """What a rule's `old` and `new` name: the words or, if none changes, the marks."""
        if not (self.old or self.new):
            self.key = (" ".join(self.marks[0]), " ".join(self.marks[1]))
        self.is_one_word = len(self.old) == len(self.new) == 1
        first = self._new_range.start
        within = self._new[first].start() if first < len(self._new) else len(self.after_text)
        self.text_start = start - len(lead)
        self.position = self.text_start + within if self.old or self.new else start
        self.ends_correction = end == len(correction) or correction[end : end + 80].isspace()

    @property
    def surroundings(self) -> tuple[str, str]:
        """A little of the correction on each side of the edit."""
        start, end = self.offsets.in_correction(self.number)
        text, reach = self.offsets.pair.correction, 2 * LONGEST_WORD
        return text[max(0, start - reach) : start], text[end : end + reach]

    @property
    def passage(self) -> tuple[str, str, str, str]:
        """The two sides of the edit, between its surroundings."""
        before, after = self.surroundings
        return before, self.edit.original, self.edit.replacement, after

    @lazy
    def marks(self) -> tuple[list[str], list[str]]:
        """The marks that the edit removes and adds, outside any words that it changes."""
        old = _outside(self.old_tokens, self._old_range)
        new = _outside(self.new_tokens, self._new_range)
        if len(old) < 2 > len(new):
            return ([], []) if old == new else (old, new)
        removed, added = Counter(old), Counter(new)
        return list((removed - added).elements()), list((added - removed).elements())

    @property
    def previous_token(self) -> str:
        """The whole word or the mark that stands before the edit, in the correction."""
        earlier, _ = self.surroundings
        return WORD.findall(earlier)[-1] if earlier.strip() else ""

    def place(self, sentence: Sentence) -> None:
        """Find the new words in their sentence."""
        self.sentence = sentence
        self.start = bisect_left(sentence.starts, self.position)
        self.end = min(self.start + len(self.new), len(sentence.tokens))
        sentence.changes.append(self)

    def place_among(self, whole: Change, parts: list[Change]) -> None:
        """Find them, as one of the `parts` that stand in for a change of that sentence."""
        sentence = whole.sentence
        # The full stop of ", it" to ". It" ends the sentence before.
        is_earlier = self.position < sentence.start and sentence.number > 0
        self.place(sentence.whole.sentence(sentence.number - 1) if is_earlier else sentence)
        self.sentence.changes.pop()
        self.is_part = True
        whole.parts = [*whole.parts, self]
        fellows = [*whole.others, *(part for part in parts if part is not self)]
        near = (c for c in fellows if (c.position < sentence.start) == is_earlier)
        self.others = sorted(near, key=lambda change: change.position)

    @lazy
    def is_placed(self) -> bool:
        """Whether its sentence holds all the new words, as it does unless they run over its end."""
        tokens = self.sentence.tokens
        if not tokens or self.sentence.is_giant_token:
            return False
        return tuple(self.sentence.forms[self.start : self.end]) == self.new

    def seen_as(self, view: Callable[[Change], Seen]) -> Seen:
        """What `view` makes of this change, worked out once for all the rules that ask."""
        if view not in self._views:
            self._views[view] = view(self)
        seen: Seen = self._views[view]
        return seen

    @contextmanager
    def unparsed(self) -> Iterator[None]:
        """A block in which words have only their forms. What is worked out in it is forgotten."""
        sentence, known = self.sentence, vars(self).copy()
        self._views = {}
        sentence.words = list(map(UnparsedWord, count(), sentence.forms, repeat(sentence)))
        try:
            yield
        finally:
            del sentence.words
            self.__dict__ = known

    def word(self, index: int) -> Word:
        """A word of the parsed sentence, or NOBODY past its ends."""
        words = self.sentence.words
        return words[index] if 0 <= index < len(words) else NOBODY

    @lazy
    def words(self) -> list[Word]:
        """The new words, parsed."""
        return self.sentence.words[self.start : self.end]

    @lazy
    def before(self) -> Word:
        """The word before the change."""
        return self.word(self.start - 1)

    @lazy
    def after(self) -> Word:
        """The word after the change."""
        return self.word(self.end)

    @lazy
    def head(self) -> Word:
        """The new word that stands highest in the tree; NOBODY for a deletion."""
        tops = [word for word in self.words if not self.covers(word.head)]
        return min(tops, key=lambda word: not word.children, default=NOBODY)

    def covers(self, word: Word) -> bool:
        """Whether it is one of the new words."""
        return self.start <= word.index < self.end

    @lazy
    def texts(self) -> tuple[str, str]:
        """The old and the new words as written, with the whole of any contraction."""
        return whole_words(self._old, self._new, self._old_range, self._new_range)

    @lazy
    def others(self) -> list[Change]:
        """The other changes of its sentence."""
        return [change for change in self.sentence.changes if change is not self]

    def edit_of(self, word: Word) -> Change | None:
        """The other change of this sentence that wrote the word."""
        others = self.others if word and word.sentence is self.sentence else ()
        return next((c for c in others if c.covers(word)), None)

    def is_corrected(self, word: Word) -> bool:
        """Whether any edit wrote this word, of any sentence, so that it is not the learner's."""
        return bool(word) and self.offsets.is_corrected(*word.sentence.span(word.index))

    def spans(self, tokens: Iterable[Token]) -> tuple[Span, ...]:
        """The spans of the source that hold these tokens, other than the new words."""
        places = {
            sentence.span(at)
            for sentence, at in tokens
            if sentence is not self.sentence or not self.start <= at < self.end
        }
        return self.offsets.in_source(sorted(places), self.number)

    def evidence(self, indices: Iterable[int]) -> tuple[Span, ...]:
        """The spans of the source that hold these words of the sentence."""
        return self.spans(Token(self.sentence, index) for index in indices if index >= 0)

    def undone(self) -> Change | None:
        """The opposite edit, from the correction to the learner's words; None for a long one."""
        if len(self.edit.original) + len(self.edit.replacement) > LONGEST_SENTENCE:
            return None
        whole, number = self.sentence.whole, self.sentence.number
        start, end = self.offsets.in_correction(self.number)
        # An edit can join its sentence to the one before it or after it.
        first = min(start, whole.spans[max(0, number - 1)][0])
        last = max(end, whole.spans[min(len(whole.spans) - 1, number + 1)][1])
        first, last = (
            max(first, start - 2 * LONGEST_SENTENCE),
            min(last, end + 2 * LONGEST_SENTENCE),
        )
        before, after = whole.text[first:start], whole.text[end:last]
        old, new = self.edit.replacement, self.edit.original
        edit = Edit(start - first, end - first, old, new)
        pair = Pair(before + old + after, before + new + after, (edit,))
        undone = _Undone(edit, 0, Offsets(pair))
        undone.made_from, undone.shift = self, first
        return next(_placed([undone], Text(pair.correction, whole.parser)))


class _Undone(Change):
    """Its source is a part of another change's correction."""

    made_from: Change
    shift: int

    def spans(self, tokens: Iterable[Token]) -> tuple[Span, ...]:
        places = [(s.start + self.shift, s.end + self.shift) for s in super().spans(tokens)]
        return self.made_from.offsets.in_source(places, self.made_from.number)


def changes_of(pair: Pair, parser: Parser) -> list[Change]:
    """Each edit of a pair, placed in its sentence."""
    return list(each_change(pair, parser))


def each_change(pair: Pair, parser: Parser) -> Iterator[Change]:
    """The same, made a sentence at a time. Once the next sentence starts, one may be released."""
    offsets = Offsets(pair)
    changes = (Change(edit, number, offsets) for number, edit in enumerate(pair.edits))
    return _placed(changes, Text(pair.correction, parser))


def _placed(changes: Iterable[Change], text: Text) -> Iterator[Change]:
    ends = [end for _, end in text.spans]
    at = 0

    def sentence_of(change: Change) -> int:
        nonlocal at
        at = bisect_right(ends, change.position, at, len(ends) - 1)
        return at

    for number, group in groupby(changes, sentence_of):
        sentence = text.sentence(number)
        while batch := list(islice(group, MOST_CHANGES)):
            for change in batch:
                change.place(sentence)
            yield from batch
            sentence = sentence.afresh() if len(batch) == MOST_CHANGES else sentence


def _outside(tokens: list[str], core: slice) -> list[str]:
    return list(filter(is_mark, tokens[: core.start] + tokens[core.stop :]))


def _word_start(text: str) -> str:
    match = _WORD_START.match(text)
    return match[0] if match else ""
