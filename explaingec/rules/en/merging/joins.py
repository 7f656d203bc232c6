"""Which neighbouring changes are one edit. Rules settle most, and fitted weights the rest."""

from collections.abc import Mapping, Sequence

from rapidfuzz.distance import Indel

from explaingec.alignment import Change, fold
from explaingec.rules.en import words
from explaingec.rules.en.merging.kinds import LONGEST_WORD, Description, describe
from explaingec.rules.en.morphology import verb_forms

_COMPARERS = words.words("comparers")
_INFLECTIONS = frozenset(["verb-form", "ending"])
_VERBS = frozenset(["verb-form", "auxiliary"])
_HAVE_THEIR_OWN_LESSON = _INFLECTIONS | {"capitals", "spelling", "same-class", "auxiliary"}
# A little below even odds: a wrong cut spoils two edits, and a wrong join only one.
_JOIN_ABOVE = -0.3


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


def joins(weights: Mapping[str, float], changes: Sequence[Change]) -> list[bool]:
    row = [describe(change) for change in changes]
    joined = []
    for at in range(len(row) - 1):
        verdict = ruling(row[at], row[at + 1])
        if verdict is None:
            odds = sum([weights.get(feature, 0.0) for feature in features(row, at)])
            verdict = odds > _JOIN_ABOVE
        joined.append(verdict)
    return joined


def takes_in(before: str, change: Change, after: str) -> tuple[bool, bool]:
    """The apostrophe of "parents'" is part of its noun; "has went" is one faulty verb."""
    token = fold("".join(change.old + change.new))
    if token == "'":
        return before.endswith("s"), False
    if change.old and token in words.HAVE:
        readings = verb_forms(after[:LONGEST_WORD]).values()
        return False, any("VBD" in tags and "VBN" not in tags for tags in readings)
    return False, False
