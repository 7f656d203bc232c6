"""What a model is told about a word besides its spelling. Each feature gets an embedding."""

from collections.abc import Callable
from typing import NamedTuple

from rapidfuzz.distance import Indel, Prefix

from explaingec.rules.en import morphology
from explaingec.rules.en.change import LONGEST_WORD, Change
from explaingec.syntax import Word

LONGEST_PATH = 4


class Slot(NamedTuple):
    """A word of the input."""

    text: str
    side: str
    """Either "old" or "new" within the edit, and empty in its context."""
    place: int
    """Its index in the corrected sentence, or -1."""


Describe = Callable[[Slot], tuple[str, ...]]


def correction(change: Change) -> Describe:
    """The paper's correction embedding: whether the word is part of the edit."""
    return lambda slot: (f"edit {bool(slot.side)}",)


def order(change: Change) -> Describe:
    """The paper's syntactic vector: whether the word is one or two arcs from the edit."""
    orders: dict[int, int] = {}
    reached = _anchors(change)
    for steps in (1, 2):
        reached = [near for word in reached for near in (word.head, *word.children) if near]
        orders = {word.index: steps for word in reached} | orders
    return lambda slot: (f"order {0 if slot.side else orders.get(slot.place, 'far')}",)


def offset(change: Change) -> Describe:
    """How many words stand between it and the edit, and what kind of edit that is."""
    kind = f"{min(len(change.old), 2)}>{min(len(change.new), 2)}"

    def describe(slot: Slot) -> tuple[str, ...]:
        edge = change.start if slot.place < change.start else change.end - 1
        place = slot.side or slot.place - edge
        return f"at {place}", f"at {place} of {kind}"

    return describe


def tags(change: Change) -> Describe:
    """The parser's tag and relation or, for the learner's words, what the dictionary allows."""

    def describe(slot: Slot) -> tuple[str, ...]:
        if word := change.word(slot.place):
            return f"tag {word.tag}", f"relation {word.relation}"
        text = slot.text[:LONGEST_WORD]
        forms = sorted({tag for tags in morphology.verb_forms(text).values() for tag in tags})
        plural = any(map(morphology.is_noun, morphology.singulars(text)))
        kind = (morphology.is_word(text), morphology.is_noun(text), plural)
        return f"verb {forms}", f"noun {kind}"

    return describe


def path(change: Change) -> Describe:
    """The way from the edit to the word in the tree, or how the edit's two sides are related."""
    anchor = change.head or change.after or change.before
    ups = {word.index: (n, word) for n, word in enumerate([anchor, *anchor.ancestors()])}
    likeness = _likeness(" ".join(change.old)[:LONGEST_WORD], " ".join(change.new)[:LONGEST_WORD])

    def describe(slot: Slot) -> tuple[str, ...]:
        if slot.side:
            return likeness
        word, downs = change.word(slot.place), []
        while word and word.index not in ups:
            downs.append(word.relation)
            word = word.head
        up = ups[word.index][0] if word else LONGEST_PATH
        side = "left" if slot.place < change.start else "right"
        if up + len(downs) > LONGEST_PATH:
            return "far", f"far {side}", ""
        shape = f"{up} up {len(downs)} down"
        return (
            f"{shape} {side}",
            f"{up} up, by {downs[-1] if downs else ''} {side}",
            f"{shape} from {anchor.relation}",
        )

    return describe


def _likeness(old: str, new: str) -> tuple[str, ...]:
    shared = Prefix.similarity(old, new)
    if not (old and new):
        kinship = "none"
    elif not morphology.lemmas(old).isdisjoint(morphology.lemmas(new)):
        kinship = "lemma"
    else:
        kinship = "family" if morphology.same_family(old, new) else "other"
    return (
        f"kin {kinship}",
        f"alike {round(5 * Indel.normalized_similarity(old, new))}",
        f"ending {old[shared:][-3:]}>{new[shared:][-3:]}" if shared > 2 else "",
    )


def _anchors(change: Change) -> list[Word]:
    """The new words or, as a deletion leaves none in the tree, the word next to it."""
    return change.words or [change.after or change.before]


FEATURES: dict[str, Callable[[Change], Describe]] = {
    "correction": correction,
    "order": order,
    "offset": offset,
    "tags": tags,
    "path": path,
}
