"""A system's output beside the gold sentences, checked to belong with them."""

import os
import reprlib
from collections.abc import Iterable, Iterator
from itertools import zip_longest

from rapidfuzz.distance import Prefix

from explaingec.errors import InputError, InputTypeError
from explaingec.formats.files import File, name_of
from explaingec.formats.likeness import Guard
from explaingec.formats.m2 import Sentence, is_m2, read_m2, spaced
from explaingec.formats.text import marked_lines, peek, undecodable
from explaingec.formats.tokenised import applied
from explaingec.pipeline.inputs import checked_text
from explaingec.scoring.schemes import with_scheme

Hypothesis = File | Iterable[str]
"""A file of M2 or of plain text, or the corrected sentences themselves."""

_SENTENCE_ENDS = (".", "?", "!", "؟")
_ANYWAY = (
    "To score it as it is, make it M2 with `convert SOURCE HYP --to m2 --allow-unrelated`, and use "
    "--metric maxmatch."
)
_UNTOKENISED = (
    "The hypothesis seems not to be tokenised as the gold sentences are, which lowers its score. "
    'Put spaces around its punctuation: "tea ." for "tea.".'
)


class Gold:
    """A gold M2 file. MaxMatch passes over its stray edits, as the CoNLL-2014 scorer does."""

    def __init__(self, path: File, encoding: str, drops_strays: bool) -> None:
        if not isinstance(path, str | os.PathLike):
            raise InputTypeError(f"gold must be the path of an M2 file, not {type(path).__name__}.")
        self.name = name_of(path)
        self.strays: list[int] = []
        lines = marked_lines(path, encoding)
        sentences = read_m2(lines, path, encoding, self.strays if drops_strays else None)
        self.sentences: Iterable[Sentence]
        self.scheme, self.sentences = with_scheme(sentences)


class Output:
    """A system's output, which can be read once. A line of text is a sentence without edits."""

    def __init__(
        self,
        hypothesis: Hypothesis,
        encoding: str,
        name: str = "the hypothesis",
        strays: list[int] | None = None,
    ) -> None:
        self.is_m2 = False
        self.scheme: str | None = None
        self._attached = self._count = 0
        self._is_file = isinstance(hypothesis, str | os.PathLike)
        if isinstance(hypothesis, str | os.PathLike):
            self.name = name_of(hypothesis)
            head, lines = peek(marked_lines(hypothesis, encoding))
            self.is_m2 = is_m2(hypothesis, head)
        elif isinstance(hypothesis, Iterable):
            self.name = name
            lines = (checked_text(text, "hypothesis sentence") for text in hypothesis)
        else:
            raise InputTypeError(
                f"A hypothesis is a path or a list of sentences, not {reprlib.repr(hypothesis)}."
            )
        self._sentences = (
            read_m2(lines, self.name, encoding, strays)
            if self.is_m2
            else (
                Sentence(number, spaced(line), {}, undecodable(line, self.name, number, encoding))
                for number, line in enumerate(lines, 1)
            )
        )
        if self.is_m2:
            self.scheme, self._sentences = with_scheme(self._sentences)

    def beside(
        self, gold: Iterable[Sentence], gold_name: str
    ) -> Iterator[tuple[Sentence, Sentence]]:
        """Each of its sentences with the gold one."""
        pairs = zip_longest(self._sentences, gold)
        guard = Guard(self.name, gold_name, _ANYWAY) if self._is_file and not self.is_m2 else None
        for own, right in pairs:
            if own is None or right is None or own.error or right.error:
                raise self._mismatch(own, right, pairs, gold_name)
            if own.text != right.text:
                if self.is_m2:
                    raise self._mismatch(own, right, pairs, gold_name)
                self._attached += _ends_apart(right.tokens) and _ends_attached(own.tokens)
            self._count += 1
            if guard:
                guard.add(own.line, right.text, own.text)
            yield own, right
        if guard:
            guard.finish()
        if not self._count:
            raise InputError(f"{gold_name} has no sentences. Check the path.")

    def texts(self, source: "Source") -> list[str]:
        """The corrected sentences, checked to belong with the source's."""
        return [corrected(own) for own, _ in self.beside(source.sentences, source.name)]

    @property
    def notes(self) -> tuple[str, ...]:
        """A warning, if most sentences read so far join a last mark that the gold ones part."""
        return (_UNTOKENISED,) * (2 * self._attached > self._count)

    def _mismatch(
        self,
        own: Sentence | None,
        right: Sentence | None,
        rest: Iterable[tuple[Sentence | None, Sentence | None]],
        gold_name: str,
    ) -> InputError:
        for sentence in (right, own):
            if sentence and sentence.error:
                return sentence.error
        ours, theirs = self._count + bool(own), self._count + bool(right)
        for one, other in rest:
            ours, theirs = ours + bool(one), theirs + bool(other)
        message = ""
        if ours != theirs:
            message = (
                f"The number of sentences is {ours} in {self.name} and {theirs} in {gold_name}. "
            )
        if own and right:
            at = Prefix.similarity(own.tokens, right.tokens)
            one_text, other_text = (" ".join(s.tokens[at : at + 5]) for s in (own, right))
            message += (
                f"{self.name}, line {own.line}: sentence {self._count + 1} differs from "
                f'{gold_name}, line {right.line}, at token {at + 1}: "{one_text}" against '
                f'"{other_text}". '
            )
        elif extra := own or right:
            where = f"{self.name if own else gold_name}, line {extra.line}"
            message += f"The first left over is sentence {self._count + 1} ({where}). "
        return InputError(f"{message}Both need the same sentences, in order, tokenised alike.")


class Source(Output):
    """The sentences that systems were given, as plain text or M2."""

    def __init__(self, source: Hypothesis, encoding: str) -> None:
        super().__init__(source, encoding, "the source", strays=[])
        self.sentences = list(self._sentences)
        self.lines = [sentence.text for sentence in self.sentences]


def corrected(sentence: Sentence) -> str:
    """A line of plain text, or the text that the first annotator of an M2 block makes."""
    if not sentence.annotators:
        return sentence.text
    return applied(sentence.tokens, sentence.annotators[min(sentence.annotators)])


def _ends_apart(tokens: list[str]) -> bool:
    return bool(tokens) and tokens[-1] in _SENTENCE_ENDS


def _ends_attached(tokens: list[str]) -> bool:
    return bool(tokens) and len(tokens[-1]) > 1 and tokens[-1].endswith(_SENTENCE_ENDS)
