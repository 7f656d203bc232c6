"""Telling a sentence that names someone, which could show the class who wrote it."""

import re
from collections.abc import Iterator

from explaingec.formats.roles import cell_of, usual_title
from explaingec.formats.rows import Row

_WORD = re.compile(r"[^\W\d_]{2,}")
_ADDRESS = re.compile(r"\S@\S|\d(?:[ -]?\d){6}")
_NO_PERSON = (
    "built.country",
    "built.city",
    "built.language-or-nationality",
    "nouns.days",
    "nouns.months",
)
_FIRST_NAMES = ("built.first-name-male", "built.first-name-female")


class Names:
    """The words of a class's names, and for English whatever else looks like a person's."""

    def __init__(self, lang: str) -> None:
        self._is_english = lang == "en"
        self._words: set[str] = set()

    def learn(self, row: Row, pupil: str | None) -> None:
        """Note the row's pupil, even if no flag names the column. A file may bear the name."""
        for title in (pupil, usual_title("pupil", row.columns), "file"):
            self._words.update(_WORD.findall(cell_of(row, title).casefold()))

    def are_in(self, text: str) -> bool:
        """Whether the text has a name, an e-mail address or a telephone number."""
        return bool(_ADDRESS.search(text)) or any(self._names(text))

    def _names(self, text: str) -> Iterator[bool]:
        for match in _WORD.finditer(text):
            word = match[0]
            if not self._is_english:
                yield word.casefold() in self._words
            else:
                is_first = text[: match.start()].rstrip(" \n\"“'‘(")[-1:] in ".!?"
                yield _is_english_name(word, is_first, word.casefold() in self._words)


def _is_english_name(word: str, is_first: bool, is_a_pupils: bool) -> bool:
    from explaingec.rules.en.morphology import is_name, is_word
    from explaingec.rules.en.words import words

    lower = word.lower()
    is_common = is_word(lower) and not is_name(lower)
    if word.islower():
        return is_a_pupils and not is_common
    if is_a_pupils:
        return True
    if any(lower in words(name) for name in _NO_PERSON):
        return False
    return not (is_first and is_common) or any(lower in words(name) for name in _FIRST_NAMES)
