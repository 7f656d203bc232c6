"""The words that an edit really changes, without the spaces, marks and words that it carries."""

import re
from collections.abc import Sequence

from explaingec.alignment import fold
from explaingec.rules.en.sentence import CLITIC, is_mark

Tokens = Sequence[re.Match[str]]


def whole_words(old_tokens: Tokens, new_tokens: Tokens, old: slice, new: slice) -> tuple[str, str]:
    """Two stretches of tokens as they are written, with the whole of any contraction."""
    edges = (old_tokens[old.start : old.stop][:1], new_tokens[new.start : new.stop][:1])
    left = int(old.start > 0 and new.start > 0 and any(map(_has_clitic, edges)))
    right = int(old.stop > old.start and _has_clitic(old_tokens[old.stop : old.stop + 1], "'"))
    right |= new.stop > new.start and _has_clitic(new_tokens[new.stop : new.stop + 1], "'")
    first = old.start - left
    # In "I;m" for "I'm", the word lies behind a mark.
    if left and first > 0 and is_mark(old_tokens[first][0]):
        first -= old_tokens[first - 1].end() == old_tokens[first].start()
    return (
        _written(old_tokens[first : old.stop + right]),
        _written(new_tokens[new.start - left : new.stop + right]),
    )


def difference(old: Sequence[str], new: Sequence[str]) -> tuple[slice, slice]:
    """What is left of two token lists without their common ends and the marks at their ends."""
    i, j, old_end, new_end = 0, 0, len(old), len(new)
    while True:
        if i < old_end and j < new_end and old[i] == new[j]:
            i, j = i + 1, j + 1
        elif i < old_end and j < new_end and old[old_end - 1] == new[new_end - 1]:
            old_end, new_end = old_end - 1, new_end - 1
        elif i < old_end and _is_loose(old, i):
            i += 1
        elif j < new_end and _is_loose(new, j):
            j += 1
        elif i < old_end and _is_loose(old, old_end - 1):
            old_end -= 1
        elif j < new_end and _is_loose(new, new_end - 1):
            new_end -= 1
        else:
            return slice(i, old_end), slice(j, new_end)


def _is_loose(tokens: Sequence[str], index: int) -> bool:
    """Whether it is a mark that is no part of a word, as the apostrophe of "parents'" is."""
    if tokens[index] == "'" and index > 0 and tokens[index - 1].endswith("s"):
        return False
    return is_mark(tokens[index]) and tokens[index] != "&"


def _has_clitic(tokens: Tokens, besides: str = "") -> bool:
    return any(CLITIC.fullmatch(form := fold(t[0])) and form != besides for t in tokens)


def _written(tokens: Tokens) -> str:
    return tokens[0].string[tokens[0].start() : tokens[-1].end()] if tokens else ""
