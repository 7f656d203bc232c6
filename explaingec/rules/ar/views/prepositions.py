"""A preposition, and the word that takes it."""

from __future__ import annotations

from explaingec.rules.ar import words
from explaingec.rules.ar.context import Word
from explaingec.rules.ar.script import loose
from explaingec.rules.ar.views.words import ArabicView
from explaingec.rules.ar.words import listed
from explaingec.rules.views import fact

_FARTHEST_GOVERNOR = 5
_PREPOSITIONS = {loose(word): word for word in words.PREPOSITIONS}


def _taken_by(word: Word) -> set[str]:
    """The prepositions that a word takes; "direct" if it takes an object with none."""
    lemmas = {
        a.bare_lemma
        for a in word.readings[:3]
        if a.pos == "verb" or (a.number == "s" and a.bare_lemma not in listed("verbs-only"))
    }
    return {name for name in listed.table("takes") if lemmas & listed(f"takes.{name}")}


class Preposition(ArabicView, tags="SW XM XT"):
    """A preposition is replaced, added or taken out."""

    name = "preposition"

    def applies(self) -> bool:
        fault = self.part.fault
        sides = [fault.old, fault.new]
        if fault.readings and fault.kind in ("word", "preposition"):
            sides = [a.family if a.pos == "prep" else "?" for a in fault.readings]
        if fault.kind.startswith(("pronoun", "word-moved")) or not any(sides):
            return False
        self._old, self._new = (_PREPOSITIONS.get(loose(side), side) for side in sides)
        return {self._old, self._new} <= {"", *words.PREPOSITIONS} and self._old != self._new

    @property
    def is_certain(self) -> bool:
        """في, ب, ل and من also start phrases of place, means or cause, after any word."""
        before = self.change.around.before
        return self.governor is before[0] and self._old in ("على", "عن", "إلى") and bool(self._new)

    @fact
    def taken(self) -> str:
        """The new preposition."""
        return self._new

    @fact
    def governor(self) -> Word | None:
        """The nearest word that takes the new preposition, or none, and not the old one."""
        for at, word in enumerate(self.change.around.clause[:_FARTHEST_GOVERNOR]):
            taken = _taken_by(word)
            if (self._new or "direct") in taken:
                is_near = bool(self._new and self._old) or at < 2
                return word if is_near and (self._old or "direct") not in taken else None
            has_it = self._new in (word.base, *(a.particle for a in word.readings[:1]))
            if word.verb or word.is_linked or self._old in taken or (self._new and has_it):
                break
        return None
