"""A number and the noun that it counts."""

from __future__ import annotations

from explaingec.rules.ar import agreement
from explaingec.rules.ar.context import Word
from explaingec.rules.ar.numerals import counter_before
from explaingec.rules.ar.views.words import ArabicView
from explaingec.rules.ar.words import ELATIVES, listed
from explaingec.rules.views import fact


class Numeral(ArabicView, tags="XG OT MI OM OD"):
    """A number from three to ten gains or loses its ة."""

    name = "numeral"

    def applies(self) -> bool:
        old, word = self.change.old_words, self.part.word
        if not word or len(old) != 1 or (old[0][-1:] in "ةه") == (word.letters[-1:] == "ة"):
            return False
        return word.is_one_of(listed("few") - {"عدة"})

    @fact
    def noun(self) -> Word | None:
        """The plural noun that it counts."""
        word = self.part.around.following
        return word if word and any(a.number == "p" for a in word.readings) else None

    @fact
    def singular(self) -> str:
        """That noun's singular."""
        plurals = [a for a in self.noun.readings if a.number == "p"] if self.noun else []
        return agreement.singular_of(plurals[0]) if plurals else ""

    @fact
    def gender(self) -> str:
        """The singular's gender, "m" or "f", if the new number has the opposite one."""
        if not self.singular or self._is_feminine == self.word.endswith("ة"):
            return ""
        return "f" if self._is_feminine else "m"

    @property
    def _is_feminine(self) -> bool:
        return self.singular.endswith("ة") or self.singular in listed("feminine-nouns")


class OneOf(Numeral, tags="XG"):
    """أحد for إحدى, or the reverse."""

    name = "one-of"

    def applies(self) -> bool:
        return bool(self.part.word and self.part.word.is_one_of(listed("one-of")))

    @fact
    def noun(self) -> Word | None:
        """The plural noun after it, past a word such as أكبر."""
        rest = (word for word in self.part.around.after[:2] if word.base not in ELATIVES)
        word = next(rest, None)
        return word if word and word.nominal and word.nominal.number == "p" else None

    @fact
    def agrees(self) -> bool:
        """Whether it now has the gender of that noun's singular."""
        return bool(self.singular) and self._is_feminine == self.word.endswith("ى")


class Counted(ArabicView, tags="XN XC XG"):
    """The noun after a number changes its number or case."""

    name = "counted"

    def applies(self) -> bool:
        reading = self.part.reading
        if not (reading and reading.is_nominal) or reading.conjunction or reading.particle:
            return False
        self._new = reading
        return bool(self.counter) and not reading.is_definite

    @fact
    def counter(self) -> str:
        """The kind of the number: "few" (3 to 10), "tens" (11 to 99) or "hundreds"."""
        return counter_before(self.part.around.before)

    @fact
    def form(self) -> str:
        """The form that the noun gains: "plural", "accusative", "genitive", or either of those."""
        new, readings = self._new, self.part.fault.readings
        was_plural = bool(readings and readings[0].number != "s")
        if new.ending == "ا":
            return "accusative"
        if new.number != "s":
            return "plural" if new.number == "p" and readings and not was_plural else ""
        if new.ending == "ة":
            return "singular" if was_plural else ""
        return "genitive"
