"""From changed links to the units that a teacher would mark."""

from collections.abc import Iterator

from explaingec.alignment.language import Change, Language, Link
from explaingec.alignment.moves import moves
from explaingec.alignment.tokens import Tokens

_LARGE_EDIT = 5
_LONGEST_ACCIDENT = 5
_SHORT_WORD = 3


def merge(changes: list[Link], old: Tokens, new: Tokens, language: Language) -> list[Link]:
    """Join the changed links that make one edit."""
    if len(changes) > 1:
        tied = moves(changes, old.keys, new.keys, language.reach)
        edits: list[Link] = []
        for link, joined in zip(changes, _joins(changes, tied, old, new, language), strict=True):
            edits.append(spanning(edits.pop(), link) if joined else link)
        changes = _without_accidents(edits, old.keys)
    return _with_neighbours(changes, old, new, language)


def _joins(
    changes: list[Link], tied: list[bool], old: Tokens, new: Tokens, language: Language
) -> list[bool]:
    """Whether each change is in one edit with the one before. The language judges each row."""
    joined = tied.copy()
    first = 0
    for row in rows(changes):
        if len(row) > 1:
            verdicts = language.joins([_change(link, old, new) for link in row])
            for place, verdict in enumerate(verdicts, first + 1):
                joined[place] |= verdict and not _is_beside_move(changes, tied, place, old, new)
        first += len(row)
    return joined


def _is_beside_move(
    changes: list[Link], tied: list[bool], place: int, old: Tokens, new: Tokens
) -> bool:
    """Whether one of two neighbours is an end of a move, and the other a word replaced in place."""
    follows, leads = tied[place - 1], place + 1 < len(tied) and tied[place + 1]
    if follows == leads:
        return follows
    i, end_i, j, end_j = changes[place if follows else place - 1]
    return i < end_i and j < end_j and old.keys[i:end_i] != new.keys[j:end_j]


def _without_accidents(edits: list[Link], old: list[str]) -> list[Link]:
    """Join large edits that only a few short words or marks keep apart."""
    merged = edits[:1]
    for link in edits[1:]:
        earlier = merged[-1]
        kept = link[0] - earlier[1]
        size = min(_size(earlier), _size(link)) if 0 < kept <= _LONGEST_ACCIDENT else -1
        if size >= _LARGE_EDIT * kept and (
            size >= _LARGE_EDIT * _LONGEST_ACCIDENT
            or all(len(key) <= _SHORT_WORD for key in old[earlier[1] : link[0]])
        ):
            merged[-1] = spanning(earlier, link)
        else:
            merged.append(link)
    return merged


def _with_neighbours(edits: list[Link], old: Tokens, new: Tokens, language: Language) -> list[Link]:
    """Widen an added or dropped token over the kept words that it belongs to."""
    for at, (i, end_i, j, end_j) in enumerate(edits):
        if end_i - i + end_j - j != 1:
            continue
        free_from = edits[at - 1][1] if at else 0
        free_to = edits[at + 1][0] if at + 1 < len(edits) else len(old.keys)
        before = old.keys[i - 1] if i > free_from else ""
        after = old.keys[end_i] if end_i < free_to else ""
        left, right = language.takes_in(before, _change(edits[at], old, new), after)
        left, right = left and i > free_from, right and end_i < free_to
        edits[at] = (i - left, end_i + right, j - left, end_j + right)
    return edits


def rows(links: list[Link]) -> Iterator[list[Link]]:
    """Changes with no kept token between them."""
    first = 0
    for at in range(1, len(links) + 1):
        if at == len(links) or links[at][0] != links[at - 1][1]:
            yield links[first:at]
            first = at


def spanning(first: Link, last: Link) -> Link:
    """One link from the start of the first to the end of the last."""
    return first[0], last[1], first[2], last[3]


def _size(link: Link) -> int:
    return link[1] - link[0] + link[3] - link[2]


def _change(link: Link, old: Tokens, new: Tokens) -> Change:
    i, end_i, j, end_j = link
    return Change(tuple(old.words[i:end_i]), tuple(new.words[j:end_j]))
