"""Which English words correspond, and which neighbouring changes are one edit.

Rules settle the pairs on which a lesson depends. The rest are left to the weights of
data/joins.json, which backends/joins/train.py fits to teachers' edits.
"""

import json
from collections.abc import Mapping, Sequence
from functools import lru_cache, partial
from typing import NamedTuple

from rapidfuzz.distance import Indel

from explaingec.alignment import Change, Language, fold
from explaingec.models.packaged import data_path, read_text
from explaingec.rules.en import words
from explaingec.rules.en.morphology import is_word, lemmas, same_family, verb_forms
from explaingec.rules.en.tokens import WORD

WEIGHTS = data_path("explaingec.models", "joins-en/joins.json")

_COMPARERS = words.words("comparers")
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
_CLASSES_OF = {
    word: tuple(name for name, members in _CLASSES.items() if word in members)
    for members in _CLASSES.values()
    for word in members
}
_INFLECTIONS = frozenset(["verb-form", "ending"])
_VERBS = frozenset(["verb-form", "auxiliary"])
_HAVE_THEIR_OWN_LESSON = _INFLECTIONS | {"capitals", "spelling", "same-class", "auxiliary"}
_LONGEST_WORD = 40
_CACHED = 16_000
_ALIKE = 0.65
# A little below even odds: a wrong cut spoils two edits, and a wrong join only one.
_JOIN_ABOVE = -0.3


def _is_mark(token: str) -> bool:
    return not token[:1].isalnum() and not token[-1:].isalnum()


class _Word(NamedTuple):
    is_mark: bool
    lemmas: frozenset[str]
    classes: frozenset[str]


@lru_cache(_CACHED)
def _look_up(word: str) -> _Word:
    return _Word(_is_mark(word), lemmas(word), frozenset(_CLASSES_OF.get(word, ())))


def _cost(old: str, new: str) -> float:
    """How unlike two words are; dropping one and adding the other would cost 2."""
    old, new = old[:_LONGEST_WORD], new[:_LONGEST_WORD]
    old_is_mark, old_lemmas, ours = _look_up(old)
    new_is_mark, new_lemmas, theirs = _look_up(new)
    if old_is_mark or new_is_mark:
        return 0.9 if old_is_mark and new_is_mark else 2.05
    distance = Indel.normalized_distance(old, new)
    if not old_lemmas.isdisjoint(new_lemmas):
        return 0.1 + 0.3 * distance
    if not (ours or theirs):
        return 0.15 + 0.6 * distance
    if not ours.isdisjoint(theirs):
        return 0.8 + 0.4 * distance
    return (1.3 if ours and theirs else 1.0) + 0.6 * distance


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
    return _describe("".join(change.old)[:_LONGEST_WORD], "".join(change.new)[:_LONGEST_WORD])


@lru_cache(_CACHED)
def _describe(original: str, replacement: str) -> Description:
    # An invisible token folds to nothing, but is still there.
    old, new = fold(original) or original, fold(replacement) or replacement
    capitals = "".join("C" if side[:1].isupper() else "l" for side in (original, replacement))
    return Description(old, new, _kind(old, new), _label(old), _label(new), capitals)


def _kind(old: str, new: str) -> str:
    if not old or not new:
        name = "mark" if _is_mark(old or new) else _CLASSES_OF.get(old or new, ("word",))[0]
        return f"-{name}" if old else f"+{name}"
    if old == new:
        return "capitals"
    if _is_mark(old) or _is_mark(new):
        return "mark" if _is_mark(old) and _is_mark(new) else "mark-or-word"
    ours, theirs = _CLASSES_OF.get(old, ()), _CLASSES_OF.get(new, ())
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


def _label(word: str) -> str:
    """A function word or a mark itself; of any other word, only its form."""
    if word in _CLASSES_OF or (len(word) <= 1 and _is_mark(word)):
        return word
    if "'" in word:
        return "CONTRACTION"
    if word.endswith("ly"):
        return "ADVERB"
    tags = frozenset().union(*verb_forms(word).values())
    return next((tag for tag in ("VBG", "VBN", "VBD", "VB", "VBZ") if tag in tags), "WORD")


def ruling(first: Description, second: Description) -> bool | None:
    """Whether two neighbouring changes are one edit, where a lesson depends on it."""
    if second.kind == "capitals" and second.capitals in ("lC", "Cl"):
        return _moves_the_capital(first, second)
    if first.is_one_sided:
        in_verb_group = first.kind[1:] in ("auxiliary", "to") and second.kind in _VERBS
        compares = first.old + first.new in _COMPARERS and second.kind == "ending"
        return True if in_verb_group or compares else None
    if first.kind in _HAVE_THEIR_OWN_LESSON:
        if second.kind in _INFLECTIONS and first.kind != "auxiliary":
            return False
        # In "like cat" to "likes a cat", the ending and the article have nothing in common.
        if second.kind[1:] in ("article", "preposition", "to") and first.kind in _INFLECTIONS:
            return False
        if second.kind[1:] == "article" and first.kind == "auxiliary":
            return False
        # Teachers often mark "place" to "places," as one, but it teaches two things.
        if second.kind.endswith("mark") and second.old + second.new not in ("'", "-"):
            return False
    return None


def _moves_the_capital(first: Description, recased: Description) -> bool:
    """Whether a word changes case only because its sentence now starts elsewhere."""
    if first.kind.endswith("mark"):
        # A new comma cannot be the reason for a new capital: "Well i" to "Well, I".
        return (first.old, first.new, recased.capitals) != ("", ",", "lC")
    return first.is_one_sided and first.capitals + recased.capitals in ("CllC", "lCCl")


def features(row: Sequence[Description], at: int) -> list[str]:
    """What bears on whether change `at` of a row is in one edit with the next."""
    first, second = row[at], row[at + 1]
    before = row[at - 1].kind if at else "^"
    after = row[at + 2].kind if at + 2 < len(row) else "$"
    one, two = first.kind, second.kind
    replaced = [change for change in (first, second) if not change.is_one_sided]
    alone = min([Indel.distance(change.old, change.new) for change in replaced], default=0)
    together = Indel.distance(first.old + second.old, first.new + second.new)
    return [
        f"pair {one} {two}",
        f"first {one}",
        f"second {two}",
        f"sides {_side(first)} {_side(second)} {min(len(row), 4)}",
        f"before {before} {one}",
        f"after {two} {after}",
        f"before-second {before} {two}",
        f"first-after {one} {after}",
        f"first-old {first.old_label} {two}",
        f"first-new {first.new_label} {two}",
        f"second-old {one} {second.old_label}",
        f"second-new {one} {second.new_label}",
        f"olds {first.old_label} {second.old_label}",
        f"news {first.new_label} {second.new_label}",
        f"capitals {first.capitals} {second.capitals} {'mark' in one} {'mark' in two}",
        f"respaced {together < alone} {together <= 2}",
    ]


def _side(change: Description) -> str:
    return change.kind[0] if change.is_one_sided else "="


def _joins(weights: Mapping[str, float], changes: Sequence[Change]) -> list[bool]:
    row = [describe(change) for change in changes]
    joined = []
    for at in range(len(row) - 1):
        verdict = ruling(row[at], row[at + 1])
        if verdict is None:
            odds = sum([weights.get(feature, 0.0) for feature in features(row, at)])
            verdict = odds > _JOIN_ABOVE
        joined.append(verdict)
    return joined


def _takes_in(before: str, change: Change, after: str) -> tuple[bool, bool]:
    """The apostrophe of "parents'" is part of its noun; "has went" is one faulty verb."""
    token = fold("".join(change.old + change.new))
    if token == "'":
        return before.endswith("s"), False
    if change.old and token in words.HAVE:
        readings = verb_forms(after[:_LONGEST_WORD]).values()
        return False, any("VBD" in tags and "VBN" not in tags for tags in readings)
    return False, False


def _reach(old: str, new: str) -> int:
    """Over how many tokens a dropped word and an added one are the same word, moved."""
    old, new = old[:_LONGEST_WORD], new[:_LONGEST_WORD]
    old_is_mark, old_lemmas, ours = _look_up(old)
    new_is_mark, new_lemmas, theirs = _look_up(new)
    if old_is_mark or new_is_mark:
        return 0
    if old == new:
        # The commoner a word is, the likelier that it was dropped and added by coincidence.
        return 1 if "article" in ours or "to" in ours else 3 if ours else 7
    if ours or theirs:
        return 1 if "auxiliary" in ours and "auxiliary" in theirs else 0
    related = not old_lemmas.isdisjoint(new_lemmas)
    return 5 if related or Indel.normalized_similarity(old, new) > 0.75 else 0


def english(weights: Mapping[str, float]) -> Language:
    """English, with these weights for the joins that no rule settles."""
    return Language(WORD, _cost, partial(_joins, weights), _takes_in, _reach)


ENGLISH = english(json.loads(read_text(WEIGHTS)))
