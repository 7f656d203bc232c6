"""SCOWL's spelling lists, from Debian's `scowl`. A list's size says how rare its words are."""

from functools import cache
from pathlib import Path

FOLDER = Path("/usr/share/dict/scowl")
CREDIT = "SCOWL (Kevin Atkinson)"
COMMON, LEARNER, LARGE = 35, 50, 60


@cache
def entries(size: int, *varieties: str, kind: str = "words") -> frozenset[str]:
    """Up to that size. The variety "english" holds what all the others share."""
    paths = (path for variety in varieties for path in FOLDER.glob(f"{variety}-{kind}.*"))
    kept = (path for path in paths if int(path.suffix[1:]) <= size)
    return frozenset(word for path in kept for word in path.read_text("utf-8").split())


@cache
def words(size: int = LEARNER) -> frozenset[str]:
    """Every form of the ordinary words of British and American English."""
    listed = entries(size, "english", "british", "american")
    return frozenset(w for w in listed if len(w) > 1 and w.isascii() and w.isalpha())


def dictionary() -> list[str]:
    """Words, names and abbreviations. A possessive is how the rules know what can be a noun."""
    varieties = ("english", "british", "american", "variant_[12]", "british_variant_[12]")
    listed = entries(LEARNER, *varieties, "special", kind="*")
    # Single letters and the possessives of names are listed too, but say nothing.
    kept = (w for w in listed if len(w) > 1 and not (w[0].isupper() and w.endswith("'s")))
    return sorted({*kept, "a", "I"})
