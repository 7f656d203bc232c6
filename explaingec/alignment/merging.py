"""From links between tokens to the units that a teacher would mark."""

from explaingec.alignment.language import Change, Language, Link
from explaingec.alignment.tokens import Tokens

_LONGEST_MOVE = 6


def merge(changes: list[Link], old: Tokens, new: Tokens, language: Language) -> list[Link]:
    """Join the changed links that make one edit."""
    merged: list[Link] = []
    row: list[Link] = []
    at = 0
    while at < len(changes):
        link = changes[at]
        last = _end_of_move(changes, at, old.keys, new.keys) if at + 1 < len(changes) else at
        if row and (last > at or link[0] != row[-1][1]):
            merged += _merge_row(row, old, new, language, link[0])
            row = []
        if last > at:
            merged.append((link[0], changes[last][1], link[2], changes[last][3]))
        else:
            row.append(link)
        at = last + 1
    if row:
        merged += _merge_row(row, old, new, language, len(old.keys))
    return merged


def _end_of_move(changes: list[Link], first: int, old: list[str], new: list[str]) -> int:
    """The last change of a reordering that begins with change `first`, or else `first`."""
    i, end_i, j, end_j = changes[first]
    if (
        not (
            (i < end_i and old[i] in new[j + 1 : j + _LONGEST_MOVE])
            or (j < end_j and new[j] in old[i + 1 : i + _LONGEST_MOVE])
        )
        or old[i:end_i] == new[j:end_j]
    ):
        return first
    for last in range(first + 1, min(len(changes), first + 2 * _LONGEST_MOVE)):
        _, end_i, _, end_j = changes[last]
        if end_i - i > _LONGEST_MOVE:
            break
        if end_i - i == end_j - j and sorted(old[i:end_i]) == sorted(new[j:end_j]):
            words_moved = _words(old[i:end_i]) != _words(new[j:end_j])
            return last if words_moved else first
    return first


def _words(keys: list[str]) -> list[str]:
    return [key for key in keys if key[:1].isalnum()]


def _merge_row(
    row: list[Link], old: Tokens, new: Tokens, language: Language, next_change: int
) -> list[Link]:
    """Merge changes that have no unchanged token between them."""
    merged = row[:1]
    if len(row) > 1:
        joins = language.joins([_change(link, old, new) for link in row])
        for link, joined in zip(row[1:], joins, strict=True):
            if joined:
                merged[-1] = (merged[-1][0], link[1], merged[-1][2], link[3])
            else:
                merged.append(link)
    i, end_i, j, end_j = merged[-1]
    if (i == end_i or j == end_j) and end_i < next_change:
        if language.takes_in(_change(merged[-1], old, new), old.keys[end_i]):
            merged[-1] = (i, end_i + 1, j, end_j + 1)
    return merged


def _change(link: Link, old: Tokens, new: Tokens) -> Change:
    i, end_i, j, end_j = link
    return Change(tuple(old.keys[i:end_i]), tuple(new.keys[j:end_j]))
