"""Lessons that the characters alone decide, with no parse and no model."""

import unicodedata

from explaingec.alignment import fold
from explaingec.rules.en.change import Change, is_mark
from explaingec.rules.en.checks.punctuation import OUTER_MARKS, repunctuated, respaced
from explaingec.rules.en.checks.spelling import respelt
from explaingec.rules.en.findings import Settled, found
from explaingec.rules.en.morphology import is_name
from explaingec.rules.en.usage import NOUNS

LESSONS = ("capitals", "contraction", "punctuation", "spacing", "spelling")
MOST_WORDS = 12

_NAMED = NOUNS["days"] | NOUNS["months"] | NOUNS["languages"] | NOUNS["names_without_the"]


def settle(change: Change) -> Settled | None:
    """The lesson of a change in how words are written; None if the words themselves change."""
    if change.old and change.new and len(change.old) + len(change.new) <= MOST_WORDS:
        return respelt(change)
    return None if change.old or change.new else _same_words(change)


def _same_words(change: Change) -> Settled:
    if change.before_text == change.after_text:
        return None, found([], "same")
    before, after = ("".join(text.split()) for text in (change.before_text, change.after_text))
    if before == after:
        return "spacing", respaced(change)
    if change.old_tokens != change.new_tokens:
        return repunctuated(change)
    if fold(before) != fold(after):
        is_short = fold(after).count("'") > fold(before).count("'")
        return "contraction", found([], "short" if is_short else "full")
    return (None, found([], "style")) if _case_of(before) == _case_of(after) else _capitals(change)


def _case_of(text: str) -> list[bool]:
    # A character at a time, since normalising sorts a row of accents in quadratic time.
    return [c.isupper() for one in text for c in unicodedata.normalize("NFKD", one) if c.isalpha()]


def _capitals(change: Change) -> Settled:
    old, new = (text.strip(OUTER_MARKS) for text in (change.before_text, change.after_text))
    word = fold(new).partition("'")[0]
    if old[1:] != new[1:] or not word.isalpha():
        return "capitals", found([], "all" if new.isupper() and new.isalpha() else "default")
    sentence = change.sentence
    opening = next((i for i, token in enumerate(sentence.tokens) if not is_mark(token)), None)
    place = change.text_start + change.after_text.index(new)
    opens_sentence = opening is not None and sentence.starts[opening] == place
    if new[0].islower():
        is_wrong = opens_sentence or word == "i" or is_name(word)
        follows_an_edit = any(other.end == change.start > other.start for other in sentence.changes)
        wording = "moved" if follows_an_edit and sentence.changes[0].start == opening else "small"
        return (None, found()) if is_wrong else ("capitals", found([], wording, word=new))
    if word == "i" or opens_sentence:
        return "capitals", found([], "i" if word == "i" else "sentence", word=new)
    return "capitals", found([], "name" if is_name(word) or word in _NAMED else "capital", word=new)
