"""ERRANT's tokens, which are spaCy's: marks come off a word's ends, but few out of its middle."""

import re
from collections.abc import Iterator

from explaingec.errant.words import SPLIT, WHOLE
from explaingec.models.caching import word_cache

_KEPT = re.compile(
    r"(?:[A-Z]\.)+|[a-z]\.|[:;=]-?[()DP]|\d++(?:[.,:/]\d++)*+|\.{2,}|-{2,}|['\u2019][sS]"
)
_ADDRESS = re.compile(
    r"(?:\w{2,9}://)?(?:[^\s@]{1,64}@)?(?:[\w-]{1,63}\.){1,9}[a-z]{2,}(?:[/?#:]\S*)?"
)
_OPENER = re.compile(r"\.{2,}|\+(?!\d)|[^\w./@^|~+\\\u00b0-]|_")
_CLOSER = re.compile(
    r"(?:\.{2,}|['\u2019][sS]|[^\w./@^|~+=%$\u20ac\u00a3\\\u00b0-]|_"
    r"|(?<=\d)(?:[%+$\u20ac\u00a3]|k?[mg]|[cm]m|km/h|mph|[KMG]B|[ap]m|[ap]\.m\.)"
    r"|(?:(?<=[^A-Z./\\-])|(?<=[A-Z]{2}))\.)\Z"
)
_INSIDE = re.compile(
    r"(\.{2,}|\u2026|(?<=\d)[-+*^](?=[\d-])|(?<=[a-z'\"\u2019\u201d])\.(?=[A-Z'\"\u201c])"
    r"|(?<=[^\W\d]),(?=[^\W\d])|(?<=\w)(?:-{1,3}|[\u2013\u2014~:<>=/])(?=[^\W\d]))"
)
_CLITIC = re.compile(r"(?i)([a-z]+?)(n['\u2019]t|['\u2019](?:m|d|re|ve|ll))")
_LONGEST_CHUNK = 200


def tokenise(text: str) -> str:
    """The text's tokens, joined by spaces."""
    return " ".join(map(_cut, text.split()))


@word_cache(16384)
def _cut(chunk: str) -> str:
    if len(chunk) > _LONGEST_CHUNK:
        return chunk
    head: list[str] = []
    tail: list[str] = []
    while chunk and chunk not in WHOLE and not _KEPT.fullmatch(chunk):
        if mark := _OPENER.match(chunk):
            head.append(mark[0])
            chunk = chunk[mark.end() :]
        elif mark := _CLOSER.search(chunk):
            tail.append(mark[0])
            chunk = chunk[: mark.start()]
        else:
            break
    return " ".join(filter(None, [*head, *_middle(chunk), *reversed(tail)]))


def _middle(chunk: str) -> Iterator[str]:
    if cut := SPLIT.get(chunk[:1].lower() + chunk[1:]):
        yield from (chunk[:cut], chunk[cut:])
    elif contraction := _CLITIC.fullmatch(chunk):
        yield from contraction.groups()
    elif chunk in WHOLE or _ADDRESS.fullmatch(chunk):
        yield chunk
    else:
        yield from _INSIDE.split(chunk)
