"""Edits of tokens, as M2 files hold them and the scorers compare them."""

from collections.abc import Sequence
from typing import NamedTuple

from explaingec.metrics.counts import Counts

UNKNOWN = "UNK"
"""The type of an error that was marked but not corrected."""


class TokenEdit(NamedTuple):
    """``tokens[start:end]`` becomes any one of `corrections`, each of tokens joined by spaces."""

    start: int
    end: int
    corrections: tuple[str, ...]
    type: str = ""

    @property
    def operation(self) -> str:
        """M for missing tokens, U for unnecessary ones and R for replaced ones."""
        return "M" if self.start == self.end else "R" if self.corrections[0] else "U"


class Outcome(NamedTuple):
    """How a system did on one sentence, against one annotator."""

    hits: Sequence[TokenEdit]
    """The gold edits that it made."""
    extras: Sequence[TokenEdit]
    """Its other edits."""
    misses: Sequence[TokenEdit]
    """The other gold edits."""

    @property
    def counts(self) -> Counts:
        """The number of each."""
        return Counts(len(self.hits), len(self.extras), len(self.misses))
