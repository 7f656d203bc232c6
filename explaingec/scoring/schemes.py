"""Whose error types an M2 file has. Types of different schemes are never equal."""

import re
from collections import Counter
from collections.abc import Iterator
from itertools import tee

from explaingec.formats.m2 import Sentence
from explaingec.formats.tokenised import UNKNOWN

ERRANT, OURS, OTHER = "errant", "explaingec", "other"

_ENOUGH_EDITS = 200
_ERRANT_TYPE = re.compile(
    r"[MRU]:(?:ADJ(?::FORM)?|ADV|CONJ|CONTR|DET|MORPH|NOUN(?::(?:INFL|NUM|POSS))?|ORTH|OTHER|PART"
    r"|PREP|PRON|PUNCT|SPELL|VERB(?::(?:FORM|INFL|SVA|TENSE))?|WO)"
)
# An operation, then a name in title case or Arabic tags.
_OUR_TYPE = re.compile(r"[MRU]:(?:[A-Z][\w -]*[a-z]|[A-Z]{2}(?:\+[A-Z]{2})*)")


def with_scheme(sentences: Iterator[Sentence]) -> tuple[str | None, Iterator[Sentence]]:
    """The scheme of most of the first edits, or None if there is no edit; then every sentence."""
    ahead, sentences = tee(sentences)
    votes: Counter[str] = Counter()
    for sentence in ahead:
        for edits in sentence.annotators.values():
            votes.update(_scheme(edit.type) for edit in edits if edit.type != UNKNOWN)
        if votes.total() >= _ENOUGH_EDITS:
            break
    return max(votes, key=votes.__getitem__, default=None), sentences


def differ(one: str | None, other: str | None) -> bool:
    """Whether both files have types, of different schemes."""
    return bool(one and other and one != other)


def _scheme(name: str) -> str:
    return ERRANT if _ERRANT_TYPE.fullmatch(name) else OURS if _OUR_TYPE.fullmatch(name) else OTHER
