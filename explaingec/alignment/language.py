"""What the aligner needs to know about a language."""

import re
from collections.abc import Callable, Sequence
from typing import NamedTuple

from explaingec.alignment.tokens import fold

Link = tuple[int, int, int, int]
"""Tokens that correspond: start and end in the source, then start and end in the correction."""


class Change(NamedTuple):
    """Tokens as they were written, and what became of them. One side may be empty."""

    old: tuple[str, ...]
    new: tuple[str, ...]


class Language(NamedTuple):
    """A language's token rules, costs and merge decisions."""

    token: re.Pattern[str]
    """Matches every character but whitespace, and has no capture groups."""

    cost: Callable[[str, str], float]
    """The cost of replacing one folded token by another; adding or dropping one costs 1."""

    joins: Callable[[Sequence[Change]], Sequence[bool]]
    """For changes in a row, whether each but the last is in one edit with the next."""

    takes_in: Callable[[str, Change, str], tuple[bool, bool]]
    """Whether an added or dropped token is in one edit with the folded token before, and after."""

    reach: Callable[[str, str], int]
    """Over how many tokens a dropped and an added folded token are one word that has moved."""

    key: Callable[[str], str] = fold
    """Folds a token that is not ASCII. Tokens that fold alike anchor the alignment."""
