"""The words between a verb such as "want" or "suggest" and the verb that depends on it."""

from typing import Self

from explaingec.rules.en.change import Change
from explaingec.rules.en.cues import helper_before
from explaingec.rules.en.views.words import EnglishView
from explaingec.rules.en.words import MODALS
from explaingec.rules.views import fact
from explaingec.syntax import Word

FURTHEST_VERB = 7


class ClausePattern(EnglishView):
    """A clause with "that" becomes an object and an infinitive, or the reverse."""

    name = "clause-pattern"

    def __init__(self, change: Change, first: Word, second: Word) -> None:
        super().__init__(change)
        self._words = change.sentence.words[first.index : second.index + 1]
        self._edits = [c for c in change.sentence.changes if first.index < c.start <= second.index]

    @classmethod
    def suits(cls, old: str, new: str) -> bool:
        return not old or not {"that", "to"}.isdisjoint(f"{old} {new}".split())

    @classmethod
    def of(cls, change: Change) -> Self | None:
        # Either an object comes before "to", or some words go. This much needs no parse.
        if change.after.form != "to" and not any(edit.old for edit in change.sentence.changes):
            return None
        verbs = [word for word in change.sentence.words if word.upos in ("VERB", "AUX")]
        at = sum(verb.index < change.start for verb in verbs)
        is_between = 0 < at < len(verbs) and verbs[at].index - verbs[at - 1].index <= FURTHEST_VERB
        return cls(change, verbs[at - 1], verbs[at]) if is_between else None

    @fact
    def governor(self) -> Word:
        """The verb before the edit."""
        return self._words[0]

    @fact
    def pattern(self) -> list[Word]:
        """The words from the one verb to the other."""
        return self._words

    @fact
    def removed(self) -> set[str]:
        """The words that edits took out of the pattern, other than for a modal."""
        edits = (edit for edit in self._edits if MODALS.isdisjoint(edit.new))
        return {form for edit in edits for form in edit.old if form not in edit.new}

    @fact
    def is_infinitive(self) -> bool:
        """Whether an object and "to" stand between the verbs."""
        return helper_before(self._words[-1]).form == "to" and len(self._words) > 3

    @fact
    def first_edit(self) -> Change | None:
        """An earlier edit of the same pattern."""
        return None if self._edits[0] is self.change else self._edits[0]
