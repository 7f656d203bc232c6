"""The languages, each with its alignment rules and its default backend."""

import pkgutil
from functools import cache
from typing import TYPE_CHECKING

from explaingec.errors import ConfigError

if TYPE_CHECKING:
    from explaingec.alignment import Language
    from explaingec.rules.wordings import Wordings

_LANGUAGES = {
    "en": ("explaingec.rules.en.merging:ENGLISH", "heuristic"),
    "ar": ("explaingec.rules.ar.merging:ARABIC", "areta"),
}


def alignment_rules(lang: str) -> "Language":
    """The language's token rules and costs."""
    rules: Language = pkgutil.resolve_name(_entry(lang)[0])
    return rules


def default_backend(lang: str) -> str:
    """The name of the backend that is used unless another is asked for."""
    return _entry(lang)[1]


def _entry(lang: str) -> tuple[str, str]:
    if not isinstance(lang, str) or lang not in _LANGUAGES:
        raise ConfigError(f"Unknown language {lang!r}. Choose from: {', '.join(_LANGUAGES)}.")
    return _LANGUAGES[lang]


@cache
def shipped_wordings(lang: str, message_lang: str) -> "Wordings":
    """What the language's own book says, in English if it does not speak `message_lang`."""
    from explaingec.rules.wordings import BOOK_LANGUAGE, Wordings, message_languages

    book = pkgutil.resolve_name(f"explaingec.rules.{lang}.lessons:BOOK")
    return Wordings(
        book, message_lang if message_lang in message_languages(lang) else BOOK_LANGUAGE
    )
