"""Corrections that mend no error: texts that were cut short, and sentences written anew."""

import re
from typing import Self

from explaingec.alignment.tokens import ADDRESS
from explaingec.rules.en.change import Change
from explaingec.rules.en.morphology import lemmas
from explaingec.rules.en.views.words import EnglishView
from explaingec.rules.en.words import AUXILIARIES

_ADDRESS = re.compile(ADDRESS)
LONG_CHANGE = 4
REWRITTEN_SHARE = 0.55
FEWEST_REWRITTEN = 9


class CutShort(EnglishView):
    """The correction simply stops, where the source went on to a sentence's end."""

    name = "cut-short"
    parsed = False
    takes_any_length = True

    @classmethod
    def suits(cls, old: str, new: str) -> bool:
        return bool(old)

    @classmethod
    def of(cls, change: Change) -> Self | None:
        if not change.ends_correction or not change.old:
            return None
        before, after = change.before_text.strip(), change.after_text.strip()
        if not before.startswith(after) or after.endswith((".", "!", "?")):
            return None
        return cls(change) if before.endswith((".", "!", "?")) or len(change.old) > 2 else None


class Code(EnglishView):
    """An edit of program code or of an address, where no rule of English holds."""

    name = "code"
    parsed = False
    takes_any_length = True

    @classmethod
    def of(cls, change: Change) -> Self | None:
        is_address = any(map(_ADDRESS.fullmatch, change.old)) and any(
            map(_ADDRESS.fullmatch, change.new)
        )
        return cls(change) if is_address or change.sentence.whole.is_code(change.position) else None


class Rewritten(EnglishView):
    """Words of a sentence in which so many are new that the few which match do so by chance."""

    name = "rewritten"
    parsed = False
    takes_any_length = True

    @classmethod
    def suits(cls, old: str, new: str) -> bool:
        return any(map(str.isalnum, old + new))

    @classmethod
    def of(cls, change: Change) -> Self | None:
        is_rewritten = not change.is_part and change.sentence.changes[0].seen_as(
            _is_in_rewritten_sentence
        )
        return cls(change) if is_rewritten or not change.is_placed else None


def _is_in_rewritten_sentence(first: Change) -> bool:
    sentence = first.sentence
    if sum(len(change.old) + len(change.new) for change in sentence.changes) < FEWEST_REWRITTEN:
        return False
    replaced = sum(map(_unrelated_words, sentence.changes))
    both_sides = 2 * len(sentence.tokens) + sum(len(c.old) - len(c.new) for c in sentence.changes)
    return bool(replaced >= FEWEST_REWRITTEN and replaced >= REWRITTEN_SHARE * both_sides)


def _unrelated_words(change: Change) -> int:
    """The words on either side that have no form of themselves on the other."""
    sides = [[w for w in side if w not in AUXILIARIES] for side in (change.old, change.new)]
    if sum(map(len, sides)) > 4 * LONG_CHANGE:
        return sum(map(len, sides))
    known = [set().union(*map(lemmas, side)) for side in reversed(sides)]
    return sum(
        lemmas(word).isdisjoint(other)
        for side, other in zip(sides, known, strict=True)
        for word in side
    )
