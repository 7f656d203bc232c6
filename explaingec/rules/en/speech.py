"""Quotation marks in a text, and the words between them."""

import re

from explaingec.alignment import fold
from explaingec.rules.en.tokens import LONGEST_SENTENCE
from explaingec.rules.en.words import words


def quote_side(text: str, at: int) -> str:
    """The quotation mark at this place, curled as it opens or closes a quotation."""
    line = text[max(0, at - LONGEST_SENTENCE) : at + 1].rpartition("\n")[2]
    return line[-1] if line[-1] in "\u201c\u201d" else "\u201d\u201c"[fold(line).count('"') % 2]


def quotes_sentence(text: str, at: int) -> bool:
    """Whether the quotation mark at this place opens or closes words that read as speech."""
    if quote_side(text, at) == "\u201c":
        quoted = fold(text[at + 1 : at + LONGEST_SENTENCE]).partition('"')[0]
    else:
        quoted = fold(text[max(0, at - LONGEST_SENTENCE) : at]).rpartition('"')[2]
    said = re.findall(r"\w+", quoted.lower())
    return len(said) > 3 and ("?" in quoted or not words("speakers").isdisjoint(said))
