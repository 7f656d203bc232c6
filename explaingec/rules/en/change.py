"""An edit in a clean context: the corrected sentence, with only this edit undone."""

from __future__ import annotations

import copy
import re
from bisect import bisect_left, bisect_right
from collections import Counter
from collections.abc import Callable, Iterable, Iterator, Sequence
from functools import cached_property
from itertools import groupby, islice
from typing import Any, TypeVar

from explaingec.alignment import fold
from explaingec.results import Edit, Pair, Span
from explaingec.rules.en.tokens import LONGEST_SENTENCE, TOKEN, WORD, sentences
from explaingec.rules.en.words import FULL_FORMS
from explaingec.rules.offsets import Offsets
from explaingec.syntax import NOBODY, Parser, Word, tree

View = TypeVar("View")

LONGEST_WORD = 40
# Checks look at all the changes of a sentence, and a caller may give it any number.
MOST_CHANGES = 200
_WORD_START = re.compile(rf"\S{{0,{LONGEST_WORD}}}")
_CLITIC = re.compile(r"n['`]t|['`](?:s|m|d|re|ve|ll)|'")


def plain(token: str) -> str:
    """A token as rules see it: folded, and written in full if it is a short form."""
    folded = fold(token).replace("`", "'")
    return FULL_FORMS.get(folded, folded)


def is_mark(form: str) -> bool:
    """Whether a token is punctuation or a symbol."""
    return not form[:1].isalnum() and not any(map(str.isalnum, form))


class Sentence:
    """One sentence of the correction. It is parsed only if one of its edits needs that."""

    def __init__(self, text: str, start: int, end: int) -> None:
        matches = list(TOKEN.finditer(text, start, end))
        self.text = text
        self.is_giant_token = end - start > LONGEST_SENTENCE
        self.tokens = [match[0] for match in matches]
        self.starts = [match.start() for match in matches]
        self.words: list[Word] = []
        self.changes: list[Change] = []

    def span(self, index: int) -> tuple[int, int]:
        """Where a token stands in the correction."""
        return self.starts[index], self.starts[index] + len(self.tokens[index])

    def quote(self, first: int, last: int) -> str:
        """The text from one token to another, never cut inside a contraction or a compound."""
        while first > 0 and self._is_joined_on(first):
            first -= 1
        while last + 1 < len(self.tokens) and self._is_joined_on(last + 1):
            # The subject of "you'll" is "you".
            if self.tokens[last + 1][0] not in "nN-" and self.tokens[last] != "-":
                break
            last += 1
        return self.text[self.starts[first] : self.span(last)[1]]

    def afresh(self) -> Sentence:
        """The same tokens, with no parse and no changes."""
        twin = copy.copy(self)
        twin.words, twin.changes = [], []
        return twin

    def release(self) -> None:
        """Drop the parse. Its words point at each other, so it would wait for the collector."""
        for word in self.words:
            word.children.clear()
        for change in self.changes:
            change.__dict__.clear()
        self.words, self.changes = [], []

    def _is_joined_on(self, index: int) -> bool:
        """Whether the token is of one word with the token before it."""
        form = fold(self.tokens[index])
        if "-" in (form, self.tokens[index - 1]):
            hyphen = self.starts[index if form == "-" else index - 1]
            return self.text[hyphen - 1 : hyphen + 2].replace("-", "a").isalnum()
        return form != "'" and _CLITIC.fullmatch(form) is not None


class Change:
    """One edit, as the words `old` that became the words `new`, at `start:end` of a sentence.

    Whatever the edit carries besides (spaces, unchanged words, marks at its ends) is trimmed,
    and an edit inside a word is widened to the word.
    """

    sentence: Sentence
    start: int
    end: int

    def __init__(self, edit: Edit, number: int, offsets: Offsets) -> None:
        self.edit = edit
        self._number = number
        self._views: dict[object, Any] = {}
        self._offsets = offsets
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
        self._old_range, self._new_range = _difference(self.old_tokens, self.new_tokens)
        self.old = tuple(self.old_tokens[self._old_range])
        self.new = tuple(self.new_tokens[self._new_range])
        self.swap = (" ".join(self.old), " ".join(self.new))
        self.is_one_word = len(self.old) == len(self.new) == 1
        first = self._new_range.start
        within = self._new[first].start() if first < len(self._new) else len(self.after_text)
        self.text_start = start - len(lead)
        self.position = self.text_start + within if self.old or self.new else start
        self.ends_correction = end == len(correction) or correction[end : end + 80].isspace()

    @property
    def surroundings(self) -> tuple[str, str]:
        """A little of the correction on each side of the edit."""
        start, end = self._offsets.in_correction(self._number)
        text, reach = self._offsets.pair.correction, 2 * LONGEST_WORD
        return text[max(0, start - reach) : start], text[end : end + reach]

    @property
    def marks(self) -> tuple[list[str], list[str]]:
        """The marks that the edit removes and adds, outside any words that it changes."""
        sides = (self.old_tokens, self.old), (self.new_tokens, self.new)
        old, new = (Counter(filter(is_mark, tokens)) - Counter(core) for tokens, core in sides)
        return list((old - new).elements()), list((new - old).elements())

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

    @property
    def is_placed(self) -> bool:
        """Whether its sentence holds all the new words, as it does unless they run over its end."""
        tokens = self.sentence.tokens
        if not tokens or self.sentence.is_giant_token:
            return False
        return tuple(map(plain, tokens[self.start : self.end])) == self.new

    def seen_as(self, view: Callable[[Change], View]) -> View:
        """What `view` makes of this change, worked out once for all the rules that ask."""
        if view not in self._views:
            self._views[view] = view(self)
        seen: View = self._views[view]
        return seen

    def word(self, index: int) -> Word:
        """A word of the parsed sentence, or NOBODY past its ends."""
        words = self.sentence.words
        return words[index] if 0 <= index < len(words) else NOBODY

    @cached_property
    def words(self) -> list[Word]:
        """The new words, parsed."""
        return self.sentence.words[self.start : self.end]

    @cached_property
    def before(self) -> Word:
        """The word before the change."""
        return self.word(self.start - 1)

    @cached_property
    def after(self) -> Word:
        """The word after the change."""
        return self.word(self.end)

    @cached_property
    def head(self) -> Word:
        """The new word that stands highest in the tree; NOBODY for a deletion."""
        tops = [word for word in self.words if not self.covers(word.head)]
        return min(tops, key=lambda word: not word.children, default=NOBODY)

    def covers(self, word: Word) -> bool:
        """Whether it is one of the new words."""
        return self.start <= word.index < self.end

    @cached_property
    def texts(self) -> tuple[str, str]:
        """The old and the new words as written, with the whole of any contraction."""
        old, new = self._old_range, self._new_range
        edges = (self._old[old.start : old.stop][:1], self._new[new.start : new.stop][:1])
        left = int(old.start > 0 and new.start > 0 and any(map(_has_clitic, edges)))
        right = int(old.stop > old.start and _has_clitic(self._old[old.stop : old.stop + 1], "'"))
        right |= new.stop > new.start and _has_clitic(self._new[new.stop : new.stop + 1], "'")
        first = old.start - left
        # In "I;m" for "I'm", the word lies behind a mark.
        if left and first > 0 and is_mark(self.old_tokens[first]):
            first -= self._old[first - 1].end() == self._old[first].start()
        return (
            _written(self._old[first : old.stop + right]),
            _written(self._new[new.start - left : new.stop + right]),
        )

    def evidence(self, indices: Iterable[int]) -> tuple[Span, ...]:
        """The spans of the source that hold these words of the sentence."""
        outside = (i for i in sorted(set(indices)) if i >= 0 and not self.start <= i < self.end)
        return self._offsets.in_source(map(self.sentence.span, outside), self._number)


def changes_of(pair: Pair) -> list[Change]:
    """Each edit of a pair, placed in its sentence."""
    return list(each_change(pair))


def each_change(pair: Pair) -> Iterator[Change]:
    """The same, made a sentence at a time. Once the next sentence starts, one may be released."""
    offsets = Offsets(pair)
    spans = sentences(pair.correction) or [(0, 0)]
    ends = [end for _, end in spans]
    changes = (Change(edit, number, offsets) for number, edit in enumerate(pair.edits))
    at = 0

    def sentence_of(change: Change) -> int:
        nonlocal at
        at = bisect_right(ends, change.position, at, len(spans) - 1)
        return at

    for number, group in groupby(changes, sentence_of):
        sentence = Sentence(pair.correction, *spans[number])
        while batch := list(islice(group, MOST_CHANGES)):
            for change in batch:
                change.place(sentence)
            yield from batch
            sentence = sentence.afresh() if len(batch) == MOST_CHANGES else sentence


def parse(changes: Iterable[Change], parser: Parser) -> None:
    """Parse the sentences of these changes, each once."""
    waiting = [s for s in dict.fromkeys(change.sentence for change in changes) if not s.words]
    if waiting:
        for sentence, parsed in zip(
            waiting, parser.parse([s.tokens for s in waiting]), strict=True
        ):
            sentence.words = tree(list(map(plain, sentence.tokens)), parsed)


def _word_start(text: str) -> str:
    match = _WORD_START.match(text)
    return match[0] if match else ""


def _difference(old: Sequence[str], new: Sequence[str]) -> tuple[slice, slice]:
    """What is left of two token lists without their common ends and the marks at their ends."""
    i, j, old_end, new_end = 0, 0, len(old), len(new)
    while True:
        if i < old_end and j < new_end and old[i] == new[j]:
            i, j = i + 1, j + 1
        elif i < old_end and j < new_end and old[old_end - 1] == new[new_end - 1]:
            old_end, new_end = old_end - 1, new_end - 1
        elif i < old_end and _is_loose(old, i):
            i += 1
        elif j < new_end and _is_loose(new, j):
            j += 1
        elif i < old_end and _is_loose(old, old_end - 1):
            old_end -= 1
        elif j < new_end and _is_loose(new, new_end - 1):
            new_end -= 1
        else:
            return slice(i, old_end), slice(j, new_end)


def _is_loose(tokens: Sequence[str], index: int) -> bool:
    """Whether it is a mark that is no part of a word, as the apostrophe of "parents'" is."""
    if tokens[index] == "'" and index > 0 and tokens[index - 1].endswith("s"):
        return False
    return is_mark(tokens[index]) and tokens[index] != "&"


def _has_clitic(tokens: Sequence[re.Match[str]], besides: str = "") -> bool:
    return any(_CLITIC.fullmatch(form := fold(t[0])) and form != besides for t in tokens)


def _written(tokens: Sequence[re.Match[str]]) -> str:
    return tokens[0].string[tokens[0].start() : tokens[-1].end()] if tokens else ""
