"""How a system's edits compare with the gold ones."""

from collections.abc import Sequence
from typing import NamedTuple

from explaingec.formats.tokenised import TokenEdit
from explaingec.scoring.metrics.counts import Counts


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
