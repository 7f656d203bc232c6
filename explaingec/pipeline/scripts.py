"""Telling a text of another language by its letters."""

import re
from functools import cache

from explaingec.results import Edit

_SCRIPTS = {
    "en": "A-Za-z\xaa\xba\xc0-\xd6\xd8-\xf6\xf8-\u02ff\u1e00-\u1eff\ufb00-\ufb06\uff21-\uff5a",
    "ar": "\u0620-\u064a\u066e-\u06d3\u0750-\u077f\u08a0-\u08c9\ufb50-\ufdfb\ufe70-\ufefc",
}
_CONTEXT = 60
_SAMPLE = 2000


def language_of(text: str) -> str | None:
    """The language in whose script most of the first words are, if it is one of ours."""
    words = text[:_SAMPLE].split()
    for lang in _SCRIPTS:
        own, foreign = (sum(map(bool, map(letters.search, words))) for letters in _letters(lang))
        if own > foreign:
            return lang
    return None


def may_be_in(text: str, lang: str) -> bool:
    """Whether the text can be taken for the language. Arabic may hold any number of Latin terms."""
    if lang == "ar":
        return bool(_letters(lang)[0].search(text))
    return language_of(text) == lang


def has_foreign_letters(text: str, lang: str) -> bool:
    """Whether any letter is of another script than the language's."""
    return not (lang == "en" and text.isascii()) and bool(_letters(lang)[1].search(text))


def is_foreign(source: str, edit: Edit, lang: str) -> bool:
    """Whether it changes foreign words for foreign words, or stands among them and has no other."""
    own, foreign = _letters(lang)
    if own.search(edit.original) or own.search(edit.replacement):
        return False
    if foreign.search(edit.original) and foreign.search(edit.replacement):
        return True
    before = source[max(0, edit.start - _CONTEXT) : edit.start].rpartition("\n")[2]
    after = source[edit.end : edit.end + _CONTEXT].partition("\n")[0]
    around = before + edit.original + edit.replacement + after
    return len(foreign.findall(around)) > 2 * len(own.findall(around))


@cache
def _letters(lang: str) -> tuple[re.Pattern[str], re.Pattern[str]]:
    """The language's own letters, and all others."""
    return re.compile(f"[{_SCRIPTS[lang]}]"), re.compile(rf"[^\W\d_²³¹¼-¾{_SCRIPTS[lang]}]")
