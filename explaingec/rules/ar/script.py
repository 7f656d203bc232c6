"""Arabic tokens, and the bare letters that rules compare."""

import re
import unicodedata

from explaingec.alignment import fold
from explaingec.alignment.tokens import ADDRESS, LETTER, NUMBER, SYMBOL

TOKEN = re.compile(rf"[\u0621-\u0652]++(?!{LETTER}|@)|{ADDRESS}|{NUMBER}|{LETTER}++|{SYMBOL}")
LONGEST_WORD = 24
"""No Arabic word is longer, so no search looks at more letters than this."""

HAMZAS = frozenset("ءأإآؤئ")
LONG_VOWELS = frozenset("اوي")
PROCLITICS = frozenset(c + p for c in ("", "و", "ف") for p in ("", "ب", "ك", "ل"))
TATWEEL = "\u0640"
DAGGER_ALIF = "\u0670"
VOWEL_MARKS = re.compile("[\u0610-\u061a\u064b-\u065f\u0670\u06d6-\u06ed]")

_BARE = re.compile("[\u0621-\u063a\u0641-\u064a]+")
FOREIGN = dict(zip("کڪیےھہەۃ", "ككييهههة", strict=True))
"""The letters of Persian and Urdu keyboards, and the Arabic ones that they look like."""
_LETTERS = str.maketrans({**FOREIGN, "ٱ": "ا", TATWEEL: ""})


def is_arabic(word: str) -> bool:
    """Whether a word is made of Arabic letters alone."""
    return _BARE.fullmatch(word) is not None


def letters(token: str) -> str:
    """A token without vowel marks, tatweel or presentation forms."""
    if is_arabic(token):
        return token
    return VOWEL_MARKS.sub("", fold(token)).translate(_LETTERS).strip()


def loose(word: str) -> str:
    """Bare letters, without the distinctions that writers most often neglect."""
    # Five replacements take a third of the time of one `translate`.
    word = word.replace("أ", "ا").replace("إ", "ا").replace("آ", "ا")
    return word.replace("ى", "ي").replace("ة", "ه")


def visible(text: str) -> str:
    """The text without spaces, direction marks and other characters that print nothing."""
    return "".join(c for c in text if not c.isspace() and unicodedata.category(c) != "Cf")


def is_mark(token: str) -> bool:
    """Whether a token is punctuation or a symbol."""
    return not token[:1].isalnum() and not any(map(str.isalnum, token))
