"""What it costs to replace a word, or to reorder a few."""

from collections.abc import Iterator, Sequence

from rapidfuzz.distance import Indel

from explaingec.alignment.anchors import common_runs
from explaingec.alignment.language import Link
from explaingec.alignment.weighted import Leaps, cheapest_links
from explaingec.errant.words import CONTENT, lemma, part_of_speech
from explaingec.syntax import Word

_OTHER_LEMMA = 0.499
_OTHER_CONTENT_CLASS = 0.25
_OTHER_CLASS = 0.5
_LONGEST_REORDERING = 12
# So many kept words in a row are seldom an accident, and the words between them align alone.
_SURE_RUN = 4
_MARGIN = _SURE_RUN // 2
_LARGEST_TABLE = 10_000


class Token(str):
    """A word that equals any other of its spelling, and knows what it is in its own sentence."""

    small: str
    lemma: str
    pos: str


def links(old: Sequence[Word], new: Sequence[Word], levenshtein: bool) -> list[Link]:
    """Every link whose two sides differ, in order."""
    before, after = [word.form for word in old], [word.form for word in new]
    found: list[Link] = []
    for top, bottom, left, right in _gaps(before, after):
        if (bottom - top) * (right - left) > _LARGEST_TABLE:
            found.append((top, bottom, left, right))
            continue
        # ERRANT settles ties from the sentence's end, and the aligner from its start.
        ours, theirs = _tokens(old[top:bottom][::-1]), _tokens(new[left:right][::-1])
        backwards = cheapest_links(
            ours,
            theirs,
            (0, len(ours), 0, len(theirs)),
            _one if levenshtein else _cost,
            {} if levenshtein else _reorderings(ours, theirs),
            adds_first=bool,
        )
        found += (
            (bottom - end_i, bottom - i, right - end_j, right - j)
            for i, end_i, j, end_j in reversed(backwards)
            if ours[i:end_i] != theirs[j:end_j]
        )
    return found


def _gaps(old: list[str], new: list[str]) -> Iterator[Link]:
    """The stretches to align, each with two kept words at its ends, which an edit may claim."""
    i = j = 0
    for a, b, size in common_runs(old, new):
        if size >= _SURE_RUN:
            if old[i:a] != new[j:b]:
                yield i, a + _MARGIN, j, b + _MARGIN
            i, j = a + size - _MARGIN, b + size - _MARGIN
    if old[i:] != new[j:]:
        yield i, len(old), j, len(new)


def _tokens(words: Sequence[Word]) -> list[Token]:
    tokens = [Token(word.form) for word in words]
    for token, word in zip(tokens, words, strict=True):
        token.small, token.lemma, token.pos = word.form.lower(), lemma(word), part_of_speech(word)
    return tokens


def _one(old: Token, new: Token) -> float:
    return 1


def _cost(old: Token, new: Token) -> float:
    if old.small == new.small:
        return 0
    cost = Indel.normalized_distance(old, new)
    if old.lemma != new.lemma:
        cost += _OTHER_LEMMA
    if old.pos != new.pos:
        cost += _OTHER_CONTENT_CLASS if old.pos in CONTENT and new.pos in CONTENT else _OTHER_CLASS
    return cost


def _reorderings(old: list[Token], new: list[Token]) -> Leaps:
    """Wherever the next few words of both sides are the same but for their order."""
    ours, theirs = [token.small for token in old], [token.small for token in new]
    leaps = {}
    for i, word in enumerate(ours):
        for j, other in enumerate(theirs):
            if word == other or word not in theirs[j : j + _LONGEST_REORDERING]:
                continue
            for size in range(2, min(len(ours) - i, len(theirs) - j, _LONGEST_REORDERING) + 1):
                if ours[i + size - 1] == theirs[j + size - 1]:
                    break
                if sorted(ours[i : i + size]) == sorted(theirs[j : j + size]):
                    leaps[i, j] = size, size, size - 1.0
                    break
    return leaps
