"""The first sound of a word, which chooses between "a" and "an"."""

import re
import unicodedata

from explaingec.rules.en.morphology import is_name, is_word
from explaingec.rules.en.words import words

_VOWEL_LETTERS = "aefhilmnorsx"
_VOWEL_NUMBER = re.compile(r"8|1[18](\d\d)?(\D|$)")


def article_for(written: str) -> str:
    """Which of "a" and "an" the first sound of a word asks for; "" if that is not clear."""
    word = unicodedata.normalize("NFD", written.lower())
    if not word[:1].isalpha():
        return "" if not word[:1].isdigit() else "an" if _VOWEL_NUMBER.match(word) else "a"
    is_short_form = written.isupper() and (is_name(word) or not is_word(word))
    # A few capitals are read as letters ("an MP"), and more may be a word ("a NATO base").
    if len(word) == 1 or (is_short_form and len(word) <= 3):
        return "an" if word[0] in _VOWEL_LETTERS else "a"
    if is_short_form or word.startswith(("herb", "histori")):
        return ""
    if word[0] in "aeiou":
        is_glide = word in words("built.a-before") or word.startswith(("eu", "use", "univ"))
        return "a" if is_glide else "an"
    return "an" if word in words("built.an-before") else "a"
