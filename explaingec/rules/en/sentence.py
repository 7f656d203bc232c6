"""The sentences of a corrected text, which are cut into tokens and parsed only when asked for."""

from __future__ import annotations

import copy
import re
from bisect import bisect_right
from collections.abc import Iterable
from functools import lru_cache
from typing import Any

from explaingec.alignment import fold
from explaingec.models.caching import word_cache
from explaingec.rules.en.markdown import code_bounds, without_signs
from explaingec.rules.en.morphology import CACHED_WORDS, verb_forms
from explaingec.rules.en.tokens import LONGEST_SENTENCE, TOKEN, sentences
from explaingec.rules.en.words import FULL_FORMS
from explaingec.rules.views import lazy
from explaingec.syntax import Parser, Word, tree

_INFLECTED = frozenset({"VBD", "VBG", "VBN", "VBZ"})
CLITIC = re.compile(r"n['`]t|['`](?:s|m|d|re|ve|ll)|'")


@word_cache(20_000)
def plain(token: str) -> str:
    """A token as rules see it: folded, and written in full if it is a short form."""
    folded = fold(token).replace("`", "'")
    return FULL_FORMS.get(folded, folded)


def is_mark(form: str) -> bool:
    """Whether a token is punctuation or a symbol."""
    return not form[:1].isalnum() and not any(map(str.isalnum, form))


class Text:
    """A correction, and those of its sentences that are in use."""

    def __init__(self, text: str, parser: Parser) -> None:
        self.text = without_signs(text)
        self.parser = parser
        self.spans = sentences(self.text) or [(0, 0)]
        self._made: dict[int, Sentence] = {}

    @lazy
    def _code(self) -> list[int]:
        return code_bounds(self.text) if "`" in self.text else []

    def is_code(self, place: int) -> bool:
        """Whether a character lies between backticks."""
        return bisect_right(self._code, place) % 2 == 1

    def sentence(self, number: int) -> Sentence:
        """A sentence, counted from 0."""
        if number not in self._made:
            self._made[number] = Sentence(self, number)
        return self._made[number]

    def release(self, last: int) -> None:
        """Let go of the sentences up to this one."""
        for number in [number for number in self._made if number <= last]:
            self._made.pop(number).release()


class Sentence:
    """One sentence of the correction."""

    def __init__(self, whole: Text, number: int) -> None:
        self.whole = whole
        self.number = number
        self.text = whole.text
        """The whole correction, in which `starts` count."""
        self.start, self.end = whole.spans[number]
        matches = list(TOKEN.finditer(self.text, self.start, self.end))
        self.is_giant_token = self.end - self.start > LONGEST_SENTENCE
        self.tokens = list(map(re.Match.group, matches))
        self.starts = list(map(re.Match.start, matches))
        self.changes: list[Any] = []
        """The changes in it. A rule may read only those of its own change's sentence."""

    @lazy
    def forms(self) -> list[str]:
        """The tokens as rules see them. They need no parse."""
        return list(map(plain, self.tokens))

    @lazy
    def words(self) -> list[Word]:
        """The parsed tokens. `parse` makes those of many sentences for less."""
        parse([self])
        return self.words

    def earlier(self, most: int) -> list[Sentence]:
        """Up to `most` sentences before this one, the nearest first."""
        numbers = range(self.number - 1, max(-1, self.number - 1 - most), -1)
        return [s for s in map(self.whole.sentence, numbers) if s.tokens and not s.is_giant_token]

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
        vars(twin).pop("words", None)
        twin.changes = []
        return twin

    def release(self) -> None:
        """Drop the parse. Its words point at each other, so it would wait for the collector."""
        for word in vars(self).pop("words", ()):
            word.children.clear()
        for change in self.changes:
            for one in (*change.parts, change):
                vars(one).clear()
        self.changes = []

    def _is_joined_on(self, index: int) -> bool:
        """Whether the token is of one word with the token before it."""
        form = fold(self.tokens[index])
        if "-" in (form, self.tokens[index - 1]):
            hyphen = self.starts[index if form == "-" else index - 1]
            return self.text[hyphen - 1 : hyphen + 2].replace("-", "a").isalnum()
        return form != "'" and CLITIC.fullmatch(form) is not None


def parse(wanted: Iterable[Sentence]) -> None:
    """Parse these sentences, which have one parser, each once."""
    if waiting := [s for s in dict.fromkeys(wanted) if "words" not in vars(s)]:
        parses = waiting[0].whole.parser.parse([s.tokens for s in waiting])
        for sentence, parsed in zip(waiting, parses, strict=True):
            sentence.words = tree(sentence.forms, parsed, sentence)
            for word in sentence.words:
                if word.tag in _INFLECTED:
                    word.lemma = _checked_lemma(word.form, word.tag, word.lemma)


@lru_cache(CACHED_WORDS)
def _checked_lemma(form: str, tag: str, guess: str) -> str:
    """A parser guesses lemmas from endings, and so gives "smil" for "smiled"."""
    fitting = [verb for verb, tags in verb_forms(form).items() if tag in tags]
    return guess if guess in fitting else min(fitting, default=guess)


def release(done: Iterable[Sentence]) -> None:
    """Let go of these sentences, and of the earlier ones that rules looked at."""
    for sentence in list(dict.fromkeys(done)):
        sentence.release()
        sentence.whole.release(sentence.number)
