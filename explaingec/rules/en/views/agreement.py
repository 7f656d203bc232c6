"""A verb that keeps its tense, and takes the form for another subject."""

from __future__ import annotations

from typing import Self

from explaingec.rules.en.change import Change
from explaingec.rules.en.morphology import lemmas, verb_forms
from explaingec.rules.en.phrases import subject_phrase
from explaingec.rules.en.verbgroups import VerbChange, tags_of, verb_change
from explaingec.rules.en.views.words import EnglishView
from explaingec.rules.views import fact
from explaingec.syntax import Word


class Agreement(EnglishView):
    """The first verb of a clause changes its person or number, and nothing else."""

    name = "agreement"

    def __init__(self, change: Change, verbs: VerbChange) -> None:
        super().__init__(change)
        self.verbs = verbs

    @classmethod
    def suits(cls, old: str, new: str) -> bool:
        first, second = old.partition(" ")[0], new.partition(" ")[0]
        return not verb_forms(first).keys().isdisjoint(verb_forms(second))

    @classmethod
    def of(cls, change: Change) -> Self | None:
        verbs = change.seen_as(verb_change)
        return cls(change, verbs) if verbs and _only_person_changes(verbs) else None

    @fact
    def subject(self) -> Word:
        """The head of the phrase that the verb agrees with."""
        return self.verbs.subject

    @fact
    def subject_phrase(self) -> list[Word]:
        """The whole subject where that is short."""
        return subject_phrase(self.subject, self.verbs.group[0])

    @fact
    def is_singular(self) -> bool:
        """Whether the new verb has the form for "he", "she" and "it"."""
        verb = self.verbs.new.verbs[0]
        return verb == "was" or "VBZ" in tags_of(verb)

    @fact
    def demand(self) -> Word:
        """The verb whose "that" clause this is, as in "I urge that she take"."""
        clause = self.verbs.clause
        return clause.head if clause.relation == "ccomp" else self.change.word(-1)

    @fact
    def renumbered_subject(self) -> Change | None:
        """The edit that gave the subject another number."""
        other = self.change.edit_of(self.subject)
        is_form = (
            other and other.old and not lemmas(other.old[-1]).isdisjoint(lemmas(self.subject.form))
        )
        return other if is_form else None


def _only_person_changes(verbs: VerbChange) -> bool:
    old, new = verbs.old, verbs.new
    if not verbs.is_finite or old.verbs[1:] != new.verbs[1:] or new.modal:
        return False
    if {old.verbs[0], new.verbs[0]} == {"was", "were"}:
        return True
    return new.is_present and (old.is_present or old.verbs[0] == "be")
