"""What a parser returns, and the tree of words that rules walk."""

from __future__ import annotations

from collections.abc import Iterator, Sequence
from operator import attrgetter
from typing import Any, NamedTuple, NoReturn, Protocol

_INDEX = attrgetter("index")


class Parse(NamedTuple):
    """One sentence in Universal Dependencies, a column a field as in CoNLL-U."""

    lemmas: Sequence[str]
    upos: Sequence[str]
    tags: Sequence[str]
    """Penn Treebank tags."""
    features: Sequence[str]
    """Morphological features, such as ``Number=Sing|Person=3``."""
    heads: Sequence[int]
    """Counted from 1; the root's head is 0. The heads form a tree."""
    relations: Sequence[str]


class Parser(Protocol):
    """Tags and parses sentences that are already split into tokens."""

    @property
    def signature(self) -> str:
        """The parser's name and model, to cite with a figure."""

    def parse(self, sentences: Sequence[Sequence[str]]) -> list[Parse]:
        """One parse for each sentence, in order, with one entry for each token."""


class Word:
    """A token with its analysis and its place in the tree."""

    __slots__ = (
        "children",
        "features",
        "form",
        "head",
        "index",
        "lemma",
        "relation",
        "sentence",
        "tag",
        "upos",
    )

    def __init__(
        self, index: int, form: str, lemma: str, upos: str, tag: str, features: str, relation: str
    ) -> None:
        self.index = index
        self.form = form
        self.lemma = lemma
        self.upos = upos
        self.tag = tag
        self.features = features
        self.relation = relation
        self.head: Word = NOBODY if index >= 0 else self
        self.children: list[Word] = []
        self.sentence: Any = None

    def __repr__(self) -> str:
        return f"{self.form}/{self.tag}/{self.relation}>{self.head.form}"

    def child(self, *relations: str) -> Word:
        """The first dependent with one of these relations."""
        for child in self.children:
            if child.relation in relations:
                return child
        return NOBODY

    def dependents(self, *relations: str) -> list[Word]:
        """Every dependent with one of these relations."""
        return [child for child in self.children if child.relation in relations]

    def ancestors(self) -> Iterator[Word]:
        """The head, its head, and so on up to the root."""
        word = self.head
        while word:
            yield word
            word = word.head

    def subtree(self) -> list[Word]:
        """This word and all that depends on it, in sentence order."""
        words = [self]
        for word in words:
            words += word.children
        return sorted(words, key=_INDEX)


class _Nobody(Word):
    def __bool__(self) -> bool:
        return False


NOBODY: Word = _Nobody(-1, "", "", "", "", "", "")
"""Stands where there is no word (above the root, past either end). It is false and matches
nothing, so a rule can read ``verb.head.child("nsubj").tag`` without a test at each step."""


class UnparsedError(Exception):
    """Something was asked of a word that only a parse can tell."""


class UnparsedWord(Word):
    """A token that has only its form and its place, for finding what can be told without more."""

    __slots__ = ()

    def __init__(self, index: int, form: str, sentence: object) -> None:
        self.index, self.form, self.sentence = index, form, sentence

    def __getattr__(self, name: str) -> NoReturn:
        raise UnparsedError(name)


def tree(forms: Sequence[str], parse: Parse, sentence: object = None) -> list[Word]:
    """The words of a parsed sentence, linked to their heads and dependents."""
    columns = (parse.lemmas, parse.upos, parse.tags, parse.features, parse.relations)
    words = list(map(Word, range(len(forms)), forms, *columns))
    for word, head in zip(words, parse.heads, strict=True):
        word.sentence = sentence
        if head:
            word.head = words[head - 1]
            word.head.children.append(word)
    return words
