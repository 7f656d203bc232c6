"""What a row of verbs says: its tense, its aspect and its voice."""

from collections.abc import Sequence, Set
from itertools import pairwise
from typing import NamedTuple

from explaingec.models.caching import word_cache
from explaingec.rules.en.morphology import CACHED_WORDS, verb_forms
from explaingec.rules.en.phrases import (
    finite_verb,
    first_conjunct,
)
from explaingec.rules.en.words import BE, DO, HAVE, MODALS
from explaingec.syntax import Word

_TENSES = {"VBD": "past", "VBZ": "present", "VBP": "present"}


def tags_of(form: str, lemmas: Set[str] = frozenset()) -> frozenset[str]:
    """Every tag that the word may have as a verb: as one of `lemmas`, if it can be that.

    Alone, "saw" may be a present tense. Beside "see", it is not.
    """
    if lemmas and (shared := (forms := verb_forms(form)).keys() & lemmas):
        return frozenset().union(*map(forms.__getitem__, shared))
    return _all_tags(form)


@word_cache(CACHED_WORDS)
def _all_tags(form: str) -> frozenset[str]:
    return frozenset().union(*verb_forms(form).values())


class Form(NamedTuple):
    """What a row of verbs says: "has been waiting" is present, perfect and continuous."""

    verbs: tuple[str, ...]
    tags: frozenset[str]
    """The possible tags of the first word; "TO" and "MD" included."""
    perfect: bool
    continuous: bool
    passive: bool
    broken_after: str
    """The auxiliary or "to" that is followed by a form which it does not take."""

    @property
    def modal(self) -> str:
        """The modal that opens it, if any."""
        return self.verbs[0] if "MD" in self.tags else ""

    @property
    def is_past(self) -> bool:
        """Whether its first word can be a past tense, other than a modal."""
        return "VBD" in self.tags

    @property
    def is_present(self) -> bool:
        """Whether its first word can be a present tense, other than a modal."""
        return "VBZ" in self.tags or "VBP" in self.tags

    @property
    def aspect(self) -> tuple[bool, bool, bool]:
        """All but the tense."""
        return self.perfect, self.continuous, self.passive

    @property
    def tenses(self) -> set[str]:
        """What it may be: "past", "present perfect", "will", "would have"; none if not finite."""
        if self.modal:
            return {self.modal.replace("'d", "would") + " have" * self.perfect}
        return {_TENSES[tag] + " perfect" * self.perfect for tag in self.tags & _TENSES.keys()}


def read_form(verbs: Sequence[str], lemmas: Set[str] = frozenset()) -> Form:
    """The form of these verbs, in which each auxiliary sets the form of the next word."""
    perfect = continuous = passive = False
    broken = ""
    for auxiliary, verb in pairwise(verbs):
        tags = tags_of(verb, lemmas)
        if (
            auxiliary in ("'s", "'d") and "VBN" in tags and (auxiliary == "'d" or verb == "been")
        ) or (auxiliary in HAVE and "VBN" in tags):
            perfect = True
        elif (auxiliary in BE or auxiliary == "'s") and "VBG" in tags:
            continuous = True
        elif (
            (auxiliary in BE or auxiliary == "'s" or "get" in verb_forms(auxiliary))
            and "VBN" in tags
            and verb != "been"
        ):
            passive = True
        elif not ((auxiliary in MODALS or auxiliary in DO or auxiliary == "to") and "VB" in tags):
            broken = broken or auxiliary
    first = verbs[0] if verbs else ""
    tags = tags_of(first, lemmas)
    if first == "'d" and perfect and "VBN" in tags_of(verbs[1]):
        tags = frozenset(["VBD"])
    elif first == "to" or first in MODALS:
        tags = frozenset(["TO" if first == "to" else "MD"])
    return Form(tuple(verbs), tags, perfect, continuous, passive, broken)


def tense_of(clause: Word) -> str:
    """The tense of a parsed clause, named as `Form.tenses` names it."""
    verb = finite_verb(clause) or finite_verb(first_conjunct(clause))
    is_perfect = any(word.lemma == "have" for word in clause.dependents("aux"))
    form = Form((verb.form,), frozenset([verb.tag]), is_perfect, False, False, "")
    return min(form.tenses, default="")
