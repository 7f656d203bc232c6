"""The lessons and types of English, from data/lessons.toml."""

from explaingec.rules.en.words import read_data

OTHERS = "Others"
_BOOK = read_data("lessons")

ALLOWED_TYPES: dict[str, list[str]] = {n: entry["types"] for n, entry in _BOOK["lessons"].items()}
LESSONS = tuple(ALLOWED_TYPES)
TYPES = tuple(sorted({name for names in ALLOWED_TYPES.values() for name in names}))
WORDINGS: dict[str | None, dict[str, str]] = {
    None: _BOOK["plain"],
    **{name: entry["say"] for name, entry in _BOOK["lessons"].items()},
}
GLOSSES: dict[str, str] = _BOOK["glosses"]
CONTRASTS: dict[str, str] = _BOOK["contrasts"]
GENERAL = frozenset(["word-choice", "word-missing", "word-unneeded", "rephrase"])
"""The lessons that teach no rule."""
