"""From changed tokens to edits of characters, with every change of whitespace accounted for."""

from collections.abc import Iterator

from explaingec.alignment.language import Link
from explaingec.alignment.tokens import Tokens
from explaingec.results import Edit

_Spans = tuple[int, int, int, int]
"""Characters that correspond: start and end in the source, then in the correction."""


def edits_of(links: list[Link], old: Tokens, new: Tokens, offset: int) -> tuple[Edit, ...]:
    """The edits for the changed links, in a source that has `offset` characters before `old`."""
    edits: list[Edit] = []
    for start, end, first, last in _spans(links, old, new):
        original, replacement = old.text[start:end], new.text[first:last]
        if original == replacement:
            continue
        start, end = start + offset, end + offset
        if edits and edits[-1].start == end:
            replacement = edits.pop().replacement + replacement
        edits.append(Edit(start, end, original, replacement))
    return tuple(edits)


def _spans(links: list[Link], old: Tokens, new: Tokens) -> Iterator[_Spans]:
    ours, theirs = old.bounds, new.bounds
    p = q = 0  # The characters accounted for, in the source and in the correction.
    a = b = 0  # The tokens likewise.
    for at, (i, end_i, j, end_j) in enumerate(links):
        if a < i:
            end_p, end_q = ours[2 * i - 1], theirs[2 * j - 1]
            if old.text[p:end_p] != new.text[q:end_q]:
                yield from _among_kept(old, new, (a, i, b, j), p, q)
            p, q = end_p, end_q
        if i < end_i and j < end_j:
            start_p, start_q = ours[2 * i], theirs[2 * j]
            if old.text[p:start_p] != new.text[q:start_q]:
                spacing = _without_shared_space(old.text, new.text, (p, start_p, q, start_q))
                if _changes_spacing(old.words[i], new.words[j]):
                    start_p, start_q = spacing[0], spacing[2]
                else:
                    yield spacing
            p, q = ours[2 * end_i - 1], theirs[2 * end_j - 1]
            is_last_in_row = at + 1 == len(links) or links[at + 1][0] > end_i
            if is_last_in_row and _changes_spacing(old.words[end_i - 1], new.words[end_j - 1]):
                end_p, end_q = ours[2 * end_i], theirs[2 * end_j]
                if old.text[p:end_p] != new.text[q:end_q]:
                    p, q = end_p, end_q
            yield start_p, p, start_q, q
        else:
            follows_space = p < ours[2 * i] or q < theirs[2 * j]
            if follows_space and at + 1 < len(links) and _is_one_sided_at(links[at + 1], end_i):
                end_p = ours[2 * end_i - 1] if i < end_i else p
                end_q = theirs[2 * end_j - 1] if j < end_j else q
            else:
                end_p, end_q = ours[2 * end_i], theirs[2 * end_j]
            yield _without_shared_space(old.text, new.text, (p, end_p, q, end_q))
            p, q = end_p, end_q
        a, b = end_i, end_j
    if old.text[p:] != new.text[q:]:
        yield from _among_kept(old, new, (a, len(old.words), b, len(new.words)), p, q)
        if a < len(old.words):
            p, q = ours[-2], theirs[-2]
        yield _without_shared_space(old.text, new.text, (p, ours[-1], q, theirs[-1]))


def _changes_spacing(old: str, new: str) -> bool:
    """Marks are spaced unlike words, so a word for a mark ("/" to " or ") brings its spaces."""
    return old[0].isalnum() != new[0].isalnum()


def _is_one_sided_at(link: Link, token: int) -> bool:
    i, end_i, j, end_j = link
    return i == token and (i == end_i or j == end_j)


def _among_kept(old: Tokens, new: Tokens, kept: Link, p: int, q: int) -> Iterator[_Spans]:
    """The changes of whitespace before each kept token."""
    top, bottom, left, right = kept
    for i, j in zip(range(top, bottom), range(left, right), strict=True):
        start_p, start_q = old.bounds[2 * i], new.bounds[2 * j]
        if old.text[p:start_p] != new.text[q:start_q]:
            yield _without_shared_space(old.text, new.text, (p, start_p, q, start_q))
        p, q = old.bounds[2 * i + 1], new.bounds[2 * j + 1]


def _without_shared_space(source: str, correction: str, spans: _Spans) -> _Spans:
    """Trim the left first, so that an added or dropped word keeps the space after it."""
    start, end, first, last = spans
    while start < end and first < last and source[start] == correction[first]:
        start, first = start + 1, first + 1
    while start < end and first < last and source[end - 1] == correction[last - 1]:
        end, last = end - 1, last - 1
    return start, end, first, last
