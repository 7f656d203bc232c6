"""A text as its reader sees it: without HTML, and with one kind of space."""

import re
from array import array
from bisect import bisect_right
from collections.abc import Iterator
from functools import cache
from typing import Any

from explaingec.models.packaged import data_path, read_table

_ODD_SPACES = "\xa0\u2000-\u200a\u202f\u205f\u3000"
_UNSEEN = "\xad\u200b\u2060\ufeff"
_ODD = re.compile(f"[{_ODD_SPACES}{_UNSEEN}]")
_SUSPECT = re.compile(f"[<&{_ODD_SPACES}{_UNSEEN}]")
_ENTITY = r"&(?:[a-z][a-z0-9]{1,30}|#[0-9]{1,7}|#x[0-9a-f]{1,6});"
# An attribute needs its value, or "a <b and c> d" would be a tag.
_ATTRIBUTES = r"""(?:\s++[\w:-]++\s*+=\s*+(?:"[^"<]*+"|'[^'<]*+'|[^\s"'<>]++))*+\s*+/?>"""

_Piece = tuple[int, int, str]
"""A span of the written text, and what is seen of it."""


def has_markup(text: str) -> bool:
    """Whether it holds a tag, an entity, or a space that is not the ordinary one."""
    if text.isascii() and "<" not in text and "&" not in text:
        return False
    return bool(_SUSPECT.search(text) and _patterns()[0].search(text))


def seen(text: str) -> str:
    """What a reader sees of the text."""
    return Seen(text).text if has_markup(text) else text


class Seen:
    """`text` is what is seen. Its character `n` was written from `starts[n]` to `ends[n]`."""

    def __init__(self, written: str) -> None:
        self.written = written
        self.starts, self.ends = array("l"), array("l")
        parts, done = [], 0
        for start, end, text in [*_pieces(written), (len(written), len(written), "")]:
            parts += [written[done:start], text]
            self.starts.extend(range(done, start))
            self.ends.extend(range(done + 1, start + 1))
            for at in range(len(text)):
                self.starts.append(end if at else start)
                self.ends.append(end)
            done = end
        self.text = "".join(parts)

    def place(self, offset: int) -> int:
        """Where an offset of the written text falls in the seen one."""
        return bisect_right(self.ends, offset)

    def span(self, start: int, end: int, leans_on_next: bool = False) -> tuple[int, int]:
        """Where some seen text was written, less the tags around it.

        An empty span lies just after the character before it, or else just before the next.
        """
        if start < end:
            return self.starts[start], self.ends[end - 1]
        if start < len(self.text) and (leans_on_next or not start):
            return self.starts[start], self.starts[start]
        return (self.ends[start - 1],) * 2 if start else (0, 0)


def _pieces(written: str) -> Iterator[_Piece]:
    """Every span that is not seen as written. Tags and spaces in a row make one gap."""
    gap: list[tuple[int, int, str]] = []
    for match in _patterns()[1].finditer(written):
        start, end, text = *match.span(), _meaning(match)
        is_letter = bool(text.strip())
        if gap and (gap[-1][1] < start or is_letter):
            yield from _closed(gap, written)
            gap = []
        if not is_letter:
            gap.append((start, end, text))
        elif text != match[0]:
            yield start, end, text
    yield from _closed(gap, written)


def _meaning(match: re.Match[str]) -> str:
    text = match[0]
    if text[0] == "<":
        name = (match["name"] or "").lower()
        return "\n\n" if name in _tags("blocks") else "\n" * (name in _tags("breaks"))
    if text[0] == "&":
        from html import unescape

        text = unescape(text)
    return _ODD.sub(lambda odd: "" if odd[0] in _UNSEEN else " ", text)


def _closed(gap: list[_Piece], written: str) -> Iterator[_Piece]:
    """The gap as one space or break, which its first space stands for."""
    if all(text == written[start:end] for start, end, text in gap):
        return
    if not gap[0][0] or gap[-1][1] == len(written):
        gap = [(start, end, "" if written[start] == "<" else text) for start, end, text in gap]
    spaces = "".join(text for _, _, text in gap)
    left = "\n" * min(2, spaces.count("\n")) or " "
    for start, end, text in gap:
        yield start, end, text and left
        left = "" if text else left


@cache
def _tags(kind: str) -> frozenset[str]:
    table: dict[str, Any] = read_table(data_path(__package__, "data/markup.toml"))
    return frozenset(table[kind].split())


@cache
def _patterns() -> tuple[re.Pattern[str], re.Pattern[str]]:
    """One that finds markup, and one that finds the ordinary spaces too."""
    names = "|".join(sorted(_tags("blocks") | _tags("breaks") | _tags("inline")))
    markup = (
        rf"<(?P<unread>{'|'.join(sorted(_tags('unread')))}){_ATTRIBUTES}[^<]*+</(?P=unread)>"
        rf"|</?(?P<name>{names}){_ATTRIBUTES}|<!(?:--|doctype|\[)[^<>]*+>|{_ENTITY}|{_ODD.pattern}"
    )
    return re.compile(markup, re.I), re.compile(rf"{markup}|[ \t\r\n]++", re.I)
