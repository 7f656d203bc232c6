"""A changed preposition, with its object and the words that may govern it."""

from typing import NamedTuple

from explaingec.rules.en.change import Change
from explaingec.rules.en.phrases import NOMINAL, first_conjunct, noun_opened_by, noun_phrase
from explaingec.rules.en.usage import takes
from explaingec.rules.en.words import PARTICLES, PREPOSITIONS, words
from explaingec.syntax import NOBODY, Word

PLACE_ADVERBS = words("place-adverbs")
_PREPOSITIONS = PREPOSITIONS | PARTICLES | words("phrases.compound-prepositions") | {""}


class PrepositionChange(NamedTuple):
    """A preposition added, removed or swapped, with its object and the words it may depend on."""

    change: Change
    old: str
    new: str
    object: Word
    governors: list[Word]
    """The likeliest first."""

    @property
    def object_phrase(self) -> list[Word]:
        """The words after the preposition, up to the head of its object."""
        last = max((word.index for word in noun_phrase(self.object)), default=0)
        last += self.object.child("fixed").index == last + 1
        return self.change.sentence.words[self.change.end : last + 1]

    @property
    def whole(self) -> list[Word]:
        """The new preposition and its object."""
        return [*self.change.words, *self.object_phrase]

    def chooser(self, preposition: str) -> Word:
        """The governor that is known to take this preposition."""
        return next((word for word in self.governors if takes(word, preposition)), NOBODY)

    @property
    def is_mistaken(self) -> bool:
        """Whether the word before is known to take the old preposition, and not the new one."""
        before = self.change.before
        return before.upos != "NOUN" and takes(before, self.old) and not takes(before, self.new)


def preposition_change(change: Change) -> PrepositionChange | None:
    """The change seen as one of preposition. The "to" of an infinitive is none."""
    old, new = change.swap
    if (change.before.form, old) == ("most", "of the"):
        old = "of"
    if old not in _PREPOSITIONS or new not in _PREPOSITIONS or change.head.upos == "VERB":
        return None
    if (change.head or change.after).tag == "TO" or (
        (new or old) == "to" and change.after.tag == "VB"
    ):
        return None
    preposition = change.head.head if change.head.relation == "fixed" else change.head
    is_attached = preposition.relation in ("case", "mark") and preposition.head.index >= change.end
    head = preposition.head if is_attached else _phrase_after(change)
    governor = first_conjunct(head).head if head and (is_attached or not new) else preposition.head
    if preposition.relation == "mark" and head.child("nsubj", "nsubj:pass"):
        # It is a conjunction ("after we left"), unless a question word follows ("about what").
        if change.after.tag not in ("WP", "WRB", "WDT"):
            return None
        head = change.after
    # In "the world that we live in today", the object has gone before.
    is_adverb = head.upos in ("ADV", "ADP") and head.tag != "WRB" and head.form not in PLACE_ADVERBS
    if (is_adverb and not head.child("cop")) or (
        head.form == "today" and new in ("in", "on", "at")
    ):
        head = NOBODY
    view = PrepositionChange(change, old, new, head, _governors(change, governor))
    return None if _breaks_a_phrase(view) else view


def _breaks_a_phrase(p: PrepositionChange) -> bool:
    """Whether a set phrase, such as "by car", was right and the swap makes none of it."""
    rest = " ".join(word.form for word in p.object_phrase)
    was_set, is_set = (
        f"{word} {rest}" in words("phrases.prepositional") for word in (p.old, p.new)
    )
    is_bare = len(p.object_phrase) == 1 and p.object.tag == "NN"
    return bool(p.new) and was_set and is_bare and not is_set


def _phrase_after(change: Change) -> Word:
    head = noun_opened_by(change.after)
    head = head.head if head.relation == "nmod:poss" else head
    return (
        head if head.upos in NOMINAL or head.tag == "VBG" or head.form in PLACE_ADVERBS else NOBODY
    )


def _governors(change: Change, in_tree: Word) -> list[Word]:
    """The parser often misplaces a preposition, so the words next to its choice count too."""
    candidates = [change.before, in_tree]
    if in_tree.relation in ("obj", "advmod") or (
        in_tree.relation == "xcomp" and in_tree.upos != "VERB"
    ):
        candidates.append(in_tree.head)
    if change.before.relation == "obj":
        candidates.append(change.before.head)
    return [
        word
        for word in dict.fromkeys(candidates)
        if word.upos in ("VERB", "ADJ", "NOUN", "ADV") and word.index < change.start
    ]
