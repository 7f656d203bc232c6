"""Lessons that the characters alone decide, with no parse and no model."""

import unicodedata
from collections import Counter

from explaingec.alignment import fold
from explaingec.rules.en.change import Change, is_mark
from explaingec.rules.en.checks.spelling import respelt
from explaingec.rules.en.findings import Settled, found
from explaingec.rules.en.morphology import is_name
from explaingec.rules.en.usage import NOUNS
from explaingec.rules.en.words import MARK_NAMES

LESSONS = ("capitals", "contraction", "punctuation", "spacing", "spelling")
MOST_WORDS = 12

_NAMED = NOUNS["days"] | NOUNS["months"] | NOUNS["languages"] | NOUNS["names_without_the"]
_QUOTES = frozenset("'\"")
_OUTER_MARKS = '.,;:!?"() '


def settle(change: Change) -> Settled | None:
    """The lesson of a change in how words are written; None if the words themselves change."""
    if change.old and change.new and len(change.old) + len(change.new) <= MOST_WORDS:
        return respelt(change)
    return None if change.old or change.new else _same_words(change)


def _same_words(change: Change) -> Settled:
    if change.before_text == change.after_text:
        return None, found([], "same")
    old_chunks, new_chunks = change.before_text.split(), change.after_text.split()
    before, after = "".join(old_chunks), "".join(new_chunks)
    if before == after:
        more = len(new_chunks) - len(old_chunks)
        wording = "add-space" if more > 0 else "remove-space" if more < 0 else "default"
        return "spacing", found([], wording, words=change.after_text)
    if change.old_tokens != change.new_tokens:
        return _marks(change)
    if fold(before) != fold(after):
        is_short = fold(after).count("'") > fold(before).count("'")
        return "contraction", found([], "short" if is_short else "full")
    return (None, found([], "style")) if _case_of(before) == _case_of(after) else _capitals(change)


def _case_of(text: str) -> list[bool]:
    # A character at a time, since normalising sorts a row of accents in quadratic time.
    return [c.isupper() for one in text for c in unicodedata.normalize("NFKD", one) if c.isalpha()]


def _capitals(change: Change) -> Settled:
    old, new = (text.strip(_OUTER_MARKS) for text in (change.before_text, change.after_text))
    word = fold(new).partition("'")[0]
    if old[1:] != new[1:] or not word.isalpha():
        return "capitals", found()
    sentence = change.sentence
    opening = next((i for i, token in enumerate(sentence.tokens) if not is_mark(token)), None)
    place = change.text_start + change.after_text.index(new)
    opens_sentence = opening is not None and sentence.starts[opening] == place
    if new[0].islower():
        is_wrong = opens_sentence or word == "i" or is_name(word)
        return (None, found()) if is_wrong else ("capitals", found([], "small", word=new))
    if word == "i" or opens_sentence:
        return "capitals", found([], "i" if word == "i" else "sentence", word=new)
    return "capitals", found([], "name" if is_name(word) or word in _NAMED else "capital", word=new)


def _marks(change: Change) -> Settled:
    before, after = (Counter(filter(is_mark, t)) for t in (change.old_tokens, change.new_tokens))
    old, new = list((before - after).elements()), list((after - before).elements())
    words = change.after_text.strip(_OUTER_MARKS)
    if set(old + new) == {"-"} and words[:1].isalnum() and words[-1:].isalnum():
        return "spacing", found([], "hyphen" if new else "no-hyphen", words=words)
    if old and new and _QUOTES.issuperset(old + new):
        return None, found([], "style")
    names = [MARK_NAMES.get(mark, "") for mark in old + new]
    if len(old) > 1 or len(new) > 1 or not names or not all(names):
        return "punctuation", found()
    wording = "changed" if old and new else "added" if new else "removed"
    word = _word_before(change, (new or old)[0], in_new=bool(new))
    place = f'after "{word}"' if word else "here"
    return "punctuation", found([], wording, first=names[0], second=names[-1], where=place)


def _word_before(change: Change, mark: str, *, in_new: bool) -> str:
    """The word that the mark follows, if that is clear."""
    text = change.after_text if in_new else change.before_text
    if text.count(mark) != 1:
        return ""
    chunks = text.partition(mark)[0].split()
    word = chunks[-1] if chunks else change.previous_token
    return word if word[:1].isalnum() and word[-1:].isalnum() else ""
