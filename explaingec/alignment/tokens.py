"""What every language's tokens have in common: word characters, symbols and folding."""

import re
import unicodedata
from array import array
from collections.abc import Callable, Sequence
from functools import lru_cache
from itertools import accumulate
from typing import NamedTuple

# `\w` leaves out combining marks, and asking unicodedata for all of them would slow start-up.
_MARKS = (
    r"\u0300-\u036f\u0483-\u0489\u0591-\u05bd\u05bf\u05c1\u05c2\u05c4\u05c5\u05c7"
    r"\u0610-\u061a\u064b-\u065f\u0670\u06d6-\u06dc\u06df-\u06e8\u06ea-\u06ed\u08ca-\u0963"
    r"\u0966-\u0dff\u0e31-\u0e3a\u0e47-\u0e4e\u1ab0-\u1aff\u1dc0-\u1dff\u20d0-\u20ff"
    r"\u3099\u309a\ufe00-\ufe0f\ufe20-\ufe2f"
)
_INVISIBLE = r"\u00ad\u061c\u200b-\u200f\u202a-\u202e\u2060-\u2069\ufeff"

LETTER = rf"[\w{_MARKS}{_INVISIBLE}]"
"""A pattern for one character of a word."""

ADDRESS = (
    r"(?:https?://|ftp://|www\.)[^\s<>\"\u201c\u201d]{0,2000}[\w/=#]"
    r"|\w[\w.+-]{0,63}+@[\w-]{1,63}+(?:\.[\w-]{1,63}+){1,6}"
)
"""A pattern for a URL or an e-mail address. Repeats are bounded so that matching stays linear."""

NUMBER = r"\d++(?:[.,:/]\d++){1,8}"
"""A pattern for a number, time or date with marks inside it."""

SYMBOL = (
    r"\.{2,}+|[!?]{2,}+|-{2,}+|[\U0001f1e6-\U0001f1ff]{2}"
    r"|\S(?:[\ufe0e\ufe0f\u20e3\U0001f3fb-\U0001f3ff\U000e0020-\U000e007f]|\u200d[^\s\w]){0,32}"
)
"""A pattern for an ellipsis, an emoji sequence or any other single character; it goes last."""

_HIDDEN = re.compile(rf"[{_INVISIBLE}\ufe0e\ufe0f]")
_PLAIN_MARKS = str.maketrans(
    dict.fromkeys("\u2018\u2019\u201a\u201b\u2032\u02bc\u00b4`", "'")
    | dict.fromkeys("\u201c\u201d\u201e\u201f\u2033\u00ab\u00bb", '"')
    | dict.fromkeys("\u2010\u2011\u2012\u2212", "-")
)
_LONGEST_CACHED = 64
_MANY_PIECES = 100_000


def fold(token: str) -> str:
    """The form in which tokens are compared: lower case, composed, with plain marks."""
    if token.isascii():
        return token.lower()
    return _fold_cached(token) if len(token) <= _LONGEST_CACHED else _fold(token)


def _fold(token: str) -> str:
    # NFKC would turn an acute accent typed for an apostrophe into a space and a combining mark.
    plain = _HIDDEN.sub("", token).translate(_PLAIN_MARKS)
    # Normalising sorts combining marks in quadratic time, so a giant token goes in pieces.
    pieces = (plain[start : start + 256] for start in range(0, len(plain), 256))
    return "".join(unicodedata.normalize("NFKC", piece) for piece in pieces).lower()


_fold_cached = lru_cache(maxsize=16384)(_fold)


class Tokens(NamedTuple):
    """A stretch of text, cut up. Token `n` lies from `bounds[2 * n]` to `bounds[2 * n + 1]`.

    A last bound marks the end of the stretch, as if one more token began there.
    """

    text: str
    words: list[str]
    keys: list[str]
    bounds: Sequence[int]

    def first(self, count: int) -> "Tokens":
        """The first `count` tokens."""
        return Tokens(self.text, self.words[:count], self.keys[:count], self.bounds)


def tokenise(text: str, pattern: re.Pattern[str], key: Callable[[str], str] = fold) -> Tokens:
    """Cut up a text with a pattern that has no capture groups."""
    pieces = _splitter(pattern).split(text)
    words = pieces[1::2]
    ends = accumulate(map(len, pieces))
    if len(pieces) < _MANY_PIECES:
        keys = [word.lower() if word.isascii() else key(word) for word in words]
        return Tokens(text, words, keys, list(ends))
    # In a long text, an object for every offset, word and key would take most of the memory.
    bounds = array("q", ends)
    del pieces
    shared = {word: word for word in words}
    folded = {word: key(word) for word in shared}
    words = list(map(shared.__getitem__, words))
    return Tokens(text, words, list(map(folded.__getitem__, words)), bounds)


@lru_cache(maxsize=8)
def _splitter(pattern: re.Pattern[str]) -> re.Pattern[str]:
    return re.compile(f"({pattern.pattern})", pattern.flags)
