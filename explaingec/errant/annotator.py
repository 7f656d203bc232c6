"""From tokenised sentences to typed edits: parse, align, merge, classify."""

from collections.abc import Iterable, Iterator, Sequence
from typing import Any

from explaingec.errant.costs import links
from explaingec.errant.merging import MERGES
from explaingec.errant.types import type_of
from explaingec.errant.words import parsed
from explaingec.errors import ConfigError, InputError
from explaingec.formats.tokenised import UNKNOWN, TokenEdit, applied, in_rounds
from explaingec.pipeline import batches
from explaingec.pipeline.inputs import checked_pair
from explaingec.syntax import Word
from explaingec.syntax.parsers import create_parser

_Texts = tuple[str, str]
_Marked = tuple[str, Sequence[TokenEdit]]

_PAIR_OVERHEAD = 50


class Annotator:
    """Finds and types edits as ERRANT does. A text's tokens are what whitespace parts."""

    def __init__(self, merge: str = "rules", levenshtein: bool = False) -> None:
        if merge not in MERGES:
            raise ConfigError(f"Unknown merge {merge!r}. Choose from: {', '.join(MERGES)}.")
        self._merge, self._levenshtein = merge, levenshtein
        self._parser = create_parser("bundled")

    @property
    def signature(self) -> str:
        """The style, its options and its parser."""
        costs = "levenshtein" if self._levenshtein else "linguistic"
        return f"style:errant({costs},{self._merge})|{self._parser.signature}"

    def annotate(self, source: str, correction: str) -> list[TokenEdit]:
        """The edits that turn the source's tokens into the correction's, in order."""
        return next(self.annotate_many([(source, correction)]))

    def annotate_many(self, pairs: Iterable[_Texts]) -> Iterator[list[TokenEdit]]:
        """The same for each pair, lazily, and faster than a loop."""
        checked = (checked_pair(pair, number) for number, pair in enumerate(pairs, 1))
        return batches.run(self._annotated, checked, _size, jobs=1)

    def classify_many(self, sentences: Iterable[_Marked]) -> Iterator[list[TokenEdit]]:
        """Each source's own edits, with ERRANT's types. One that changes nothing is UNK."""
        return batches.run(self._classified, sentences, _size, jobs=1)

    def _annotated(self, pairs: Sequence[_Texts]) -> list[list[TokenEdit]]:
        return [
            [
                TokenEdit(
                    i,
                    end_i,
                    (" ".join(word.form for word in new[j:end_j]),),
                    type_of(old[i:end_i], new[j:end_j]),
                )
                for i, end_i, j, end_j in MERGES[self._merge](
                    links(old, new, self._levenshtein), old, new
                )
            ]
            for old, new in self._words(pairs)
        ]

    def _classified(self, sentences: Sequence[_Marked]) -> list[list[TokenEdit]]:
        rounds = []
        for number, (source, edits) in enumerate(sentences):
            tokens = source.split()
            if not all(0 <= edit.start <= edit.end <= len(tokens) for edit in edits):
                raise InputError(f"An edit lies outside the {len(tokens)} tokens of its source.")
            for made in in_rounds(tokens, edits):
                rounds.append((number, made, (source, applied(tokens, made))))
        types: dict[tuple[int, object], str] = {}
        words = self._words([texts for _, _, texts in rounds])
        for (number, made, _), (old, new) in zip(rounds, words, strict=True):
            shift = 0
            for edit in made:
                first, size = edit.start + shift, len(edit.corrections[0].split())
                types[number, edit[:3]] = type_of(old[edit.start : edit.end], new[first:][:size])
                shift += size - (edit.end - edit.start)
        return [
            [edit._replace(type=types.get((number, edit[:3]), UNKNOWN)) for edit in edits]
            for number, (_, edits) in enumerate(sentences)
        ]

    def _words(self, pairs: Sequence[_Texts]) -> list[tuple[list[Word], list[Word]]]:
        """Both sides' words, or none where they are the same. A sentence is parsed once."""
        sides = [(tuple(old.split()), tuple(new.split())) for old, new in pairs]
        changed = list(dict.fromkeys(side for pair in sides if pair[0] != pair[1] for side in pair))
        words = dict(zip(changed, parsed(changed, self._parser), strict=True))
        return [(words[old], words[new]) if old != new else ([], []) for old, new in sides]

    def __reduce__(self) -> tuple[Any, ...]:
        """Travel as settings, so that a worker process loads its own parser."""
        return Annotator, (self._merge, self._levenshtein)


def _size(item: _Texts | _Marked) -> int:
    return len(item[0]) + len(item[1]) + _PAIR_OVERHEAD
