"""Numbers in words or digits, by the form of the noun that they count."""

from collections.abc import Sequence

from explaingec.rules.ar.context import Word
from explaingec.rules.ar.words import listed


def counter_before(before: Sequence[Word]) -> str:
    """The kind of a number that ends here: "few" (3-10), "tens" (11-99), "hundreds" or ""."""
    if not before:
        return ""
    last = before[0]
    if last.letters.isdecimal():
        if any(word.is_one_of(listed("dates")) for word in before[1:2]):
            return ""
        number = int(last.letters[-3:])
        if number % 100 in (1, 2) or not last.letters.strip("0٠"):
            return ""
        return "hundreds" if not number % 100 else "few" if number % 100 <= 10 else "tens"
    if last.letters in ("عشر", "عشرة") and any(w.is_one_of(listed("units")) for w in before[1:2]):
        return "tens"
    return next((kind for kind in ("few", "tens", "hundreds") if last.is_one_of(listed(kind))), "")
