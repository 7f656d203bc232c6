"""Which neighbouring changes are one edit. Rules settle most, and fitted weights the rest."""

from collections.abc import Mapping, Sequence
from itertools import pairwise, takewhile

from rapidfuzz.distance import Indel

from explaingec.alignment import Change, fold
from explaingec.rules.en import words
from explaingec.rules.en.merging.kinds import LONGEST_WORD, Description, describe
from explaingec.rules.en.morphology import verb_forms

_COMPARERS = words.words("comparers")
_FOR_APOSTROPHE = frozenset('";*')
_VERBS = frozenset(["verb-form", "auxiliary"])
_OF_ONE_WORD = frozenset(["capitals", "spelling", "apostrophe", "ending", "verb-form", "kindred"])
# "anyone" to "no one", "quickly" to "more quickly", "in anger" to "angrily".
_BEFORE_KINDRED = frozenset(
    [sign + name for sign in "+-" for name in ("word", "auxiliary", "determiner")]
    + ["+to", "+negator", "-preposition"]
)
_APART_FROM = {
    "auxiliary": ("+article",),
    "apostrophe": ("-word",),
    "kindred": ("-to", "-preposition", "-auxiliary"),
    "same-class": ("-auxiliary",),
}
# A little below even odds: a wrong cut spoils two edits, and a wrong join only one.
_JOIN_ABOVE = -0.7
_LONGEST_OPENING = 12


def ruling(row: Sequence[Description], at: int) -> bool | None:
    """Whether change `at` of a row and the next are one edit, where grammar or habit settles it."""
    first, second = row[at], row[at + 1]
    after = row[at + 2].kind if at + 2 < len(row) else ""
    if (second.kind, after) == ("+mark", "capitals") and not first.is_one_sided:
        # A full stop goes with the capital after it.
        return False
    earlier = row[max(0, at - _LONGEST_OPENING) : at + 1]
    if at and second.kind == "capitals" and _opens_with_several(earlier, second):
        return True
    if at and (row[at - 1].kind, first.kind) == ("-preposition", "-article"):
        # "in a polite way" to "politely".
        return second.kind == "kindred" or _of_the_pair(first, second)
    return _of_the_pair(first, second)


def _opens_with_several(earlier: Sequence[Description], recased: Description) -> bool:
    """Whether the capital moves over several words, as from "Because" to "It is because"."""
    run = list(takewhile(lambda change: _side(change) == _side(earlier[-1]), reversed(earlier)))
    opening = next((change for change in reversed(run) if "mark" not in change.kind), None)
    return bool(opening and opening.is_one_sided and _moves_the_capital(opening, recased))


def _of_the_pair(first: Description, second: Description) -> bool | None:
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
        if (one, two) == ("+article", "+preposition"):
            return False
        is_one_phrase = one[0] == two[0] == "+" and one != "+article"
        return is_one_phrase or one == two == "-auxiliary" or None
    if second.is_one_sided:
        return _with_what_follows(one, two)
    # A word that is only respelt or inflected has its own reason, and so has a function word.
    if two in _OF_ONE_WORD:
        return two == "kindred" and one in _BEFORE_KINDRED
    if two == "same-class":
        is_compound = (first.old, second.old) == ("out", "of") or one == "-auxiliary"
        return is_compound or one[1:] in ("word", "conjunction", "determiner", "mark")
    if two == "auxiliary" or (one, two) in (("other-word", "other-class"), ("+to", "other-word")):
        return False
    return False if one in (*_OF_ONE_WORD, "same-class", "auxiliary") else None


def _is_one_form(first: Description, second: Description) -> bool:
    """Whether they make one verb group, one comparison, or one link in place of another."""
    if {first.kind, second.kind} in ({"+mark", "-conjunction"}, {"-mark", "+conjunction"}):
        return first.kind != "+mark" or second.old in ("and", "or")
    if first.is_one_sided:
        word = first.old + first.new
        is_helper = first.kind[1:] in ("auxiliary", "to") or word.endswith("n't")
        compares = word in _COMPARERS and second.kind == "ending"
        return compares or (is_helper and second.kind in _VERBS)
    if first.kind == "apostrophe" and second.kind == "verb-form":
        return first.old.removeprefix(first.new) in ("'m", "'re", "'ve")
    return first.kind in (*_VERBS, "apostrophe") and second.kind in (
        "+auxiliary",
        "+negator",
        "-negator",
    )


def _with_what_follows(replaced: str, after: str) -> bool | None:
    """Words added after a replaced one complete it. What follows a new ending is another matter."""
    if replaced in ("ending", "verb-form", "capitals", "spelling"):
        return after in ("+word", "+pronoun", "+conjunction")
    if after == "-article" or after in _APART_FROM.get(replaced, ()):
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
        return one in (
            "+word",
            "+determiner",
            "+preposition",
            "other-word",
            "kindred",
            "same-class",
        )
    if one.endswith("mark") and two[0] == "+":
        is_apart = two == "+preposition" or (one, two) == ("+mark", "+article")
        return one == "-mark" or not is_apart
    return None if one[0] == two[0] == "-" else False


def _moves_the_capital(first: Description, recased: Description) -> bool:
    """Whether a word changes case only because its sentence now starts elsewhere."""
    if first.kind.endswith("mark"):
        # A new comma is no reason for a change of case, and "I" is a capital wherever it stands.
        return (first.old, first.new) != ("", ",") and recased.new != "i"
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
        verdict = ruling(row, at)
        if verdict is None:
            odds = sum([weights.get(feature, 0.0) for feature in features(row, at)])
            verdict = odds > _JOIN_ABOVE
        verdicts.append(verdict)
    return verdicts


def joined_only_by_grammar(changes: Sequence[Change]) -> list[bool]:
    """The same, where only one form, or a moved capital, is one edit."""
    return [
        _is_one_form(first, second)
        or (second.kind == "capitals" and bool(_of_the_pair(first, second)))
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
