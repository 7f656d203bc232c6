"""What a backend must do."""

from collections.abc import Sequence
from typing import Protocol

from explaingec.results import Explanation, Pair


class Backend(Protocol):
    """Explains edits. Its constructor takes the options of the config, as keyword arguments.

    It may be called from several threads at once, and a pair's explanations must not depend on
    what else is in the batch.
    """

    @property
    def languages(self) -> Sequence[str]:
        """The codes of the languages that it explains."""

    @property
    def signature(self) -> str:
        """Its models and options, as ``key:value`` parts joined by "|"."""

    def explain(self, pairs: Sequence[Pair]) -> Sequence[Sequence[Explanation]]:
        """For each pair, one explanation for each of its edits, in order."""
