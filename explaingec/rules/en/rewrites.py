"""Corrections that mend no error: texts that were cut short, and sentences written anew."""

from explaingec.rules.en.change import Change, Sentence
from explaingec.rules.en.morphology import lemmas
from explaingec.rules.en.words import AUXILIARIES

LONG_CHANGE = 4
REWRITTEN_SHARE = 0.55
FEWEST_REWRITTEN = 9


def is_cut_short(change: Change) -> bool:
    """Whether the correction simply stops, where the source went on to a sentence's end."""
    if not change.ends_correction or not change.old:
        return False
    before, after = change.before_text.strip(), change.after_text.strip()
    if not before.startswith(after) or after.endswith((".", "!", "?")):
        return False
    return before.endswith((".", "!", "?")) or len(change.old) > 2


def is_rewritten(sentence: Sentence) -> bool:
    """Whether so many words are new that the few which match do so by chance."""
    if sum(len(change.old) + len(change.new) for change in sentence.changes) < FEWEST_REWRITTEN:
        return False
    replaced = sum(map(_unrelated_words, sentence.changes))
    both_sides = 2 * len(sentence.tokens) + sum(len(c.old) - len(c.new) for c in sentence.changes)
    return replaced >= FEWEST_REWRITTEN and replaced >= REWRITTEN_SHARE * both_sides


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
