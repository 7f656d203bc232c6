"""What kind of change one token undergoes, as far as the words alone show."""

from functools import lru_cache
from typing import NamedTuple

from rapidfuzz.distance import Indel

from explaingec.alignment import Change, fold
from explaingec.rules.en import words
from explaingec.rules.en.morphology import is_word, lemmas, same_family, verb_forms

LONGEST_WORD = 40
CACHED = 16_000
_ALIKE = 0.65
_CLASSES = {
    "to": frozenset(["to"]),
    "auxiliary": words.AUXILIARIES,
    "article": words.ARTICLES | words.POSSESSIVES,
    "preposition": words.PREPOSITIONS,
    "pronoun": words.PRONOUNS,
    "negator": words.words("negators"),
    "determiner": words.DETERMINERS | words.POSSESSIVES,
    "conjunction": words.CONJUNCTIONS,
}
CLASSES_OF = {
    word: tuple(name for name, members in _CLASSES.items() if word in members)
    for members in _CLASSES.values()
    for word in members
}


def is_mark(token: str) -> bool:
    return not token[:1].isalnum() and not token[-1:].isalnum()


class Description(NamedTuple):
    """A change, as the rules and the weights see it."""

    old: str
    new: str
    kind: str
    """What happened to a replaced word; or "+" or "-" and the class of one added or dropped."""
    old_label: str
    new_label: str
    capitals: str
    """For each side, "C" if it starts with a capital and "l" if not."""

    @property
    def is_one_sided(self) -> bool:
        return not (self.old and self.new)


def describe(change: Change) -> Description:
    """What kind of change it is."""
    return _describe("".join(change.old)[:LONGEST_WORD], "".join(change.new)[:LONGEST_WORD])


@lru_cache(CACHED)
def _describe(original: str, replacement: str) -> Description:
    # An invisible token folds to nothing, but is still there.
    old, new = fold(original) or original, fold(replacement) or replacement
    capitals = "".join("C" if side[:1].isupper() else "l" for side in (original, replacement))
    return Description(old, new, _kind(old, new), label(old), label(new), capitals)


def _kind(old: str, new: str) -> str:
    if not old or not new:
        name = "mark" if is_mark(old or new) else CLASSES_OF.get(old or new, ("word",))[0]
        return f"-{name}" if old else f"+{name}"
    if old == new:
        return "capitals"
    if is_mark(old) or is_mark(new):
        return "mark" if is_mark(old) and is_mark(new) else "mark-or-word"
    ours, theirs = CLASSES_OF.get(old, ()), CLASSES_OF.get(new, ())
    if any(name in theirs for name in ours):
        return "auxiliary" if "auxiliary" in ours else "same-class"
    if not verb_forms(old).keys().isdisjoint(verb_forms(new)):
        return "verb-form"
    if not lemmas(old).isdisjoint(lemmas(new)):
        return "ending"
    if "'" in old + new and old.partition("'")[0][:2] == new.partition("'")[0][:2]:
        return "apostrophe"
    if Indel.normalized_similarity(old, new) > _ALIKE:
        return "kindred" if is_word(old) else "spelling"
    if same_family(old, new):
        return "kindred"
    return "other-class" if ours and theirs else "other-word"


def label(word: str) -> str:
    """A function word or a mark itself; of any other word, only its form."""
    if word in CLASSES_OF or (len(word) <= 1 and is_mark(word)):
        return word
    if "'" in word:
        return "CONTRACTION"
    if word.endswith("ly"):
        return "ADVERB"
    tags = frozenset().union(*verb_forms(word).values())
    return next((tag for tag in ("VBG", "VBN", "VBD", "VB", "VBZ") if tag in tags), "WORD")
