"""Counts in plain text, by the words on either side. No tagger's terms touch them."""

import gzip
import re
from collections import Counter
from functools import cache
from pathlib import Path

CREDIT = "counts in Tatoeba (its contributors) and OneStopEnglish (Vajjala and Lučić 2018)"
_PHRASE_ENDS = r"(?= ?[.,?!;]| (?:is|was|and|in|to|for|of|that|on|with|from|at)\b)"
_BEFORE = {
    "bare": "of|with|without|for|about|from|into|in|much|little|enough|more|less",
    "with a": "[Aa]n?|[Aa]nother|[Ee]ach|[Ee]very",
}


@cache
def _text(shared: Path) -> str:
    paths = (shared / f"en/open/{name}.txt.gz" for name in ("tatoeba", "onestop"))
    return "\n".join(gzip.decompress(path.read_bytes()).decode() for path in paths)


@cache
def phrases(shared: Path, use: str) -> Counter[str]:
    """How often each word ends a noun phrase, "bare" or "with a"."""
    # "A kind of car" is no sign that the noun can stand alone.
    text = re.sub(r"\b(kind|sort|type|form)s? of\b", "", _text(shared))
    return Counter(re.findall(rf"\b(?:{_BEFORE[use]}) ([a-z]+){_PHRASE_ENDS}", text))


@cache
def forms(shared: Path) -> Counter[str]:
    return Counter(re.findall(r"\b[a-z]+\b", _text(shared)))
