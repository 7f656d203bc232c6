"""From tokenised sentences to typed edits: parse, align, merge, classify."""

from collections.abc import Iterable, Iterator, Sequence
from functools import partial

from explaingec.errant.costs import links
from explaingec.errant.merging import MERGES
from explaingec.errant.types import type_of
from explaingec.errant.words import parsed
from explaingec.errors import ConfigError
from explaingec.formats.tokenised import TokenEdit
from explaingec.pipeline import batches
from explaingec.pipeline.inputs import checked_pair
from explaingec.syntax import Word
from explaingec.syntax.parsers import ParserChoice, create_parser

Texts = tuple[str, str]


class Annotator:
    """Finds and types edits as errant_parallel does. Texts are split into tokens at whitespace."""

    def __init__(
        self, merge: str = "rules", levenshtein: bool = False, parser: ParserChoice = "bundled"
    ) -> None:
        if merge not in MERGES:
            raise ConfigError(f"Unknown merge {merge!r}. Choose from: {', '.join(MERGES)}.")
        self._merge, self._levenshtein = merge, levenshtein
        self._parser = create_parser(parser)

    def annotate(self, source: str, correction: str) -> list[TokenEdit]:
        """The edits that turn the source's tokens into the correction's, in order."""
        return next(self.annotate_many([(source, correction)]))

    def annotate_many(self, pairs: Iterable[Texts]) -> Iterator[list[TokenEdit]]:
        """The same for each pair, lazily, and faster than a loop."""
        checked = (checked_pair(pair, number) for number, pair in enumerate(pairs, 1))
        return batches.run(self._annotate_batch, checked, lambda pair: len("".join(pair)) + 50, 1)

    def _annotate_batch(self, pairs: Sequence[Texts]) -> list[list[TokenEdit]]:
        sides = [(tuple(old.split()), tuple(new.split())) for old, new in pairs]
        changed = list(dict.fromkeys(side for pair in sides if pair[0] != pair[1] for side in pair))
        words = dict(zip(changed, parsed(changed, self._parser), strict=True))
        return [self._edits(words[old], words[new]) if old != new else [] for old, new in sides]

    def _edits(self, old: list[Word], new: list[Word]) -> list[TokenEdit]:
        merged = MERGES[self._merge](links(old, new, self._levenshtein), old, new)
        return [
            TokenEdit(
                i,
                end_i,
                (" ".join(word.form for word in new[j:end_j]),),
                type_of(old[i:end_i], new[j:end_j]),
            )
            for i, end_i, j, end_j in merged
        ]
