"""What the aligner needs to know about a language."""

import re
from collections.abc import Callable, Sequence
from typing import NamedTuple

Link = tuple[int, int, int, int]
"""Tokens that correspond: start and end in the source, then start and end in the correction."""


class Change(NamedTuple):
    """Folded tokens and what became of them. One side may be empty.

    The sides are equal when only case or the style of a mark changed.
    """

    old: tuple[str, ...]
    new: tuple[str, ...]


class Language(NamedTuple):
    """A language's token rules, costs and merge decisions. All see folded tokens."""

    token: re.Pattern[str]
    """Matches every character but whitespace, and has no capture groups."""

    cost: Callable[[str, str], float]
    """The cost of replacing a token by another, where adding or dropping one costs 1."""

    joins: Callable[[Sequence[Change]], Sequence[bool]]
    """For changes in a row, whether each but the last is in one edit with the next."""

    takes_in: Callable[[Change, str], bool]
    """Whether an added or dropped stretch is in one edit with the unchanged word after it."""
