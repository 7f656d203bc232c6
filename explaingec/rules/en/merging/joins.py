"""Which neighbouring changes are one edit. Rules settle most, and fitted weights the rest."""

from collections.abc import Mapping, Sequence
from itertools import pairwise

from rapidfuzz.distance import Indel

from explaingec.alignment import Change, fold
from explaingec.rules.en import words
from explaingec.rules.en.merging.kinds import LONGEST_WORD, Description, describe
from explaingec.rules.en.morphology import verb_forms

_COMPARERS = words.words("comparers")
_FOR_APOSTROPHE = frozenset('";*')
_VERBS = frozenset(["verb-form", "auxiliary"])
_OF_ONE_WORD = frozenset(["capitals", "spelling", "apostrophe", "ending", "verb-form", "kindred"])
# A little below even odds: a wrong cut spoils two edits, and a wrong join only one.
_JOIN_ABOVE = -0.7


def ruling(first: Description, second: Description) -> bool | None:
    """Whether two neighbouring changes are one edit, where grammar or habit settles it."""
    one, two = first.kind, second.kind
    if (
        not second.is_one_sided
        and second.capitals in ("lC", "Cl")
        and (two == "capitals" or one.endswith("mark"))
    ):
        return _moves_the_capital(first, second)
    if _is_one_form(first, second):
        return True
    if "mark" in (one.lstrip("+-"), two.lstrip("+-")):
        return _with_a_mark(first, second)
    if first.is_one_sided and second.is_one_sided:
        return True if one[0] == two[0] == "+" and one != "+article" else None
    if second.is_one_sided:
        return _with_what_follows(one, two)
    # A word that is only respelt or inflected has its own reason, and so has a function word.
    if two in _OF_ONE_WORD:
        return two == "kindred" and one in ("+word", "-word", "+to", "+auxiliary", "-auxiliary")
    if two == "same-class":
        return one[1:] in ("word", "conjunction", "determiner", "mark")
    if two == "auxiliary":
        return False
    return False if one in (*_OF_ONE_WORD, "same-class", "auxiliary") else None


def _is_one_form(first: Description, second: Description) -> bool:
    """Whether they make one verb group, one comparison, or one link in place of another."""
    if {first.kind, second.kind} in ({"+mark", "-conjunction"}, {"-mark", "+conjunction"}):
        return True
    if first.is_one_sided:
        compares = first.old + first.new in _COMPARERS and second.kind == "ending"
        return compares or (first.kind[1:] in ("auxiliary", "to") and second.kind in _VERBS)
    return first.kind in (*_VERBS, "apostrophe") and second.kind in (
        "+auxiliary",
        "+negator",
        "-negator",
    )


def _with_what_follows(replaced: str, after: str) -> bool | None:
    """Words added after a replaced one complete it. What follows a new ending is another matter."""
    if replaced in ("ending", "verb-form", "capitals", "spelling"):
        return after in ("+word", "+pronoun", "+conjunction")
    if after == "-article" or (replaced, after) == ("auxiliary", "+article"):
        return False
    return True if after[0] == "+" or replaced == "auxiliary" else None


def _with_a_mark(first: Description, second: Description) -> bool | None:
    """A mark has its own reason, unless it is part of a word, or of the new words round it."""
    one, two = first.kind, second.kind
    if {first.old + first.new, second.old + second.new} & {"'", "-"}:
        return True
    if "'" in first.new + second.new and not _FOR_APOSTROPHE.isdisjoint((first.old, second.old)):
        return True
    if two == "+mark":
        return one in ("+word", "+determiner", "other-word", "kindred", "same-class")
    if one.endswith("mark") and two[0] == "+":
        return two != "+preposition"
    return None if one[0] == two[0] == "-" else False


def _moves_the_capital(first: Description, recased: Description) -> bool:
    """Whether a word changes case only because its sentence now starts elsewhere."""
    if first.kind.endswith("mark"):
        # A new comma cannot be the reason for a new capital: "Well i" to "Well, I".
        is_new_comma = (first.old, first.new, recased.capitals) == ("", ",", "lC")
        return not is_new_comma and (recased.new != "i" or first.new in (".", "!", "?"))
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


def joined(weights: Mapping[str, float], changes: Sequence[Change]) -> list[bool]:
    row = [describe(change) for change in changes]
    verdicts = []
    for at in range(len(row) - 1):
        verdict = ruling(row[at], row[at + 1])
        if verdict is None:
            odds = sum([weights.get(feature, 0.0) for feature in features(row, at)])
            verdict = odds > _JOIN_ABOVE
        verdicts.append(verdict)
    return verdicts


def joined_only_by_grammar(changes: Sequence[Change]) -> list[bool]:
    """The same, where only one form, or a moved capital, is one edit."""
    return [
        _is_one_form(first, second) or (second.kind == "capitals" and bool(ruling(first, second)))
        for first, second in pairwise(map(describe, changes))
    ]


def takes_in(before: str, change: Change, after: str) -> tuple[bool, bool]:
    """The apostrophe of "parents'" is part of its noun; "has went" is one faulty verb."""
    token = fold("".join(change.old + change.new))
    if token == "'":
        return before.endswith("s"), False
    if change.old and token in words.HAVE:
        readings = verb_forms(after[:LONGEST_WORD]).values()
        return False, any("VBD" in tags and "VBN" not in tags for tags in readings)
    return False, False
