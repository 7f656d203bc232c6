"""A parsed word, as the style sees it. ERRANT's parser has conventions of its own."""

from collections.abc import Sequence
from pathlib import Path

import rtoml

from explaingec.syntax import Parser, Word, tree

_DATA = rtoml.load(Path(__file__).with_suffix(".toml"))
_CLASSES: dict[str, str] = {
    tag: name for name, tags in _DATA["classes"].items() for tag in tags.split()
}
_SUBORDINATORS = frozenset(_DATA["subordinators"])
_OWN_LEMMAS = frozenset(_DATA["own_lemmas"])
_ROLES: dict[str, str] = _DATA["roles"]
# The parser's work grows as the square of a sentence's length.
_LONGEST_PARSE = 250

CONTRACTIONS = frozenset(_DATA["contractions"])
CLIPPED: dict[str, str] = _DATA["clipped"]
WHOLE = frozenset(_DATA["whole"].split())
SPLIT = {word.replace("|", ""): word.index("|") for word in _DATA["split"].split()}
CONTENT = frozenset(["ADJ", "ADV", "NOUN", "VERB"])


def parsed(sentences: Sequence[Sequence[str]], parser: Parser) -> list[list[Word]]:
    """The words of each sentence."""
    pieces = [
        (number, tokens[start : start + _LONGEST_PARSE])
        for number, tokens in enumerate(sentences)
        for start in range(0, len(tokens), _LONGEST_PARSE)
    ]
    words: list[list[Word]] = [[] for _ in sentences]
    for (number, tokens), parse in zip(pieces, parser.parse([p[1] for p in pieces]), strict=True):
        words[number] += tree(tokens, parse)
    return words


def lemma(word: Word) -> str:
    """Its dictionary form."""
    form = word.form.lower()
    if form in _OWN_LEMMAS:
        return form
    return word.form if word.upos == "PROPN" else word.lemma


def part_of_speech(word: Word) -> str:
    """Its universal tag, which guides alignment and merging."""
    if word.form.lower() in _SUBORDINATORS:
        return "SCONJ"
    if word.upos == "SCONJ" and _is_before_gerund(word):
        return "ADP"
    return "PRON" if word.upos == "DET" and not word.relation.startswith("det") else word.upos


def word_class(word: Word) -> str:
    """The class that names its type, or "" if it has none."""
    return _CLASSES.get(word.tag, "")


def role(word: Word) -> str:
    """The class that its place in the sentence shows, or ""."""
    if word.upos == "ADJ" and (word.relation == "xcomp" or word.child("cop")):
        return "ADJ"
    if word.relation == "mark" and _is_before_gerund(word):
        return "PREP"
    return "" if word.upos == "PART" else _ROLES.get(word.relation, "")


def is_auxiliary(word: Word) -> bool:
    """Whether it helps a verb, as the "to" of an infinitive does too."""
    return word.relation.startswith("aux") or word.tag == "TO"


def _is_before_gerund(word: Word) -> bool:
    verb = word.head.child("cop", "aux", "aux:pass") or word.head
    return verb.tag == "VBG" and word.form.lower() not in ("while", "if", "that")
