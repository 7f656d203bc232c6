"""The ending of a noun or verb, and the role or particle that calls for it."""

from __future__ import annotations

from itertools import takewhile

from explaingec.rules.ar import words
from explaingec.rules.ar.change import Change
from explaingec.rules.ar.clauses import Role
from explaingec.rules.ar.context import Word
from explaingec.rules.ar.government import is_diptote, roles
from explaingec.rules.ar.inflection import written_case
from explaingec.rules.ar.noun_phrases import topic
from explaingec.rules.ar.script import loose
from explaingec.rules.ar.views.words import ArabicView, term
from explaingec.rules.ar.words import listed
from explaingec.rules.views import Term, fact, lazy

_NEAR = 3
_CASES = {
    "accusative": {"accusative"},
    "not-accusative": {"nominative", "genitive"},
    "oblique": {"accusative", "genitive"},
    "oblique-attached": {"accusative", "genitive"},
    "nominative": {"nominative"},
    **{
        f"{kind}-{case}": {case}
        for kind in ("hamza", "five-nouns")
        for case in ("nominative", "accusative", "genitive")
    },
}
_VOWELS = {
    vowel: case
    for case, vowels in {
        "nominative": "\u064c\u064f",
        "accusative": "\u064b\u064e",
        "genitive": "\u064d\u0650",
    }.items()
    for vowel in vowels
}


class Case(ArabicView, tags="XC"):
    """A change in the ending of a noun or adjective."""

    name = "case"

    def applies(self) -> bool:
        reading, word = self.part.reading, self.part.word
        if not (reading and word) or reading.pos == "verb":
            return False
        self.reading, self._word = reading, word
        ending = loose(reading.core[-1:]) + "ا"
        return self.fault != "not-accusative" or any(
            loose(old).endswith((ending, "ئا")) for old in self.change.old_words
        )

    @property
    def is_certain(self) -> bool:
        if self.fault == "nun-dropped":
            return bool(self.reading.pronoun)
        if self._role is None:
            return self.fault == "not-accusative" and not self._word.describes(self.reading)
        # With more words in between, a new clause may have begun.
        between = list(takewhile(lambda word: word is not self.governor, self.part.around.before))
        is_near = not self.governor or (
            len(between) <= _NEAR and not any(w.is_linked for w in between)
        )
        return self._role.is_sure and is_near

    @lazy
    def _cases(self) -> set[str]:
        """Those that the new ending allows."""
        if self.fault == "final-vowel":
            return {_VOWELS[self.now]} if self.now in _VOWELS else set()
        return _CASES.get(self.fault, set())

    @lazy
    def _roles(self) -> list[Role]:
        return roles(self.reading, self._word, self.part.around)

    @lazy
    def _role(self) -> Role | None:
        owner = self.owner if self.fault == "accusative" else None
        if owner and owner.nominal and owner.nominal.family not in listed("times"):
            return None  # The first term of an idafa has no tanwin in any case.
        return next((role for role in self._roles if role.cases & self._cases), None)

    @fact
    def role(self) -> str:
        """Its role, such as "object", if that calls for the new ending."""
        return self._role.name if self._role else ""

    @fact
    def is_open(self) -> bool:
        """Whether it could have another role here, which the old ending suits."""
        return any(not role.cases <= self._cases for role in self._roles)

    @fact
    def governor(self) -> Word | None:
        """The word that gives it that role."""
        role = self._role if self._cases else next(iter(self._roles), None)
        return role.governor if role else None

    @fact
    def changed_governor(self) -> Change | None:
        """The edit that supplied that word, or changed the case that this one follows."""
        if self.role in ("adjective", "conjunct"):
            return self.earlier_change(self.governor, "XC")
        return self.earlier_change(self.governor, "XM")

    @fact
    def job(self) -> Term | None:
        """The name of its role."""
        return term("roles", self.role)

    @fact
    def case(self) -> Term | None:
        """The case that its role calls for."""
        cases = self._role.cases & self._cases if self._role else ()
        return term("cases", "-or-".join(sorted(cases)))

    @fact
    def sign(self) -> Term | None:
        """How the new ending shows it."""
        if self.fault == "nominative":
            return term("signs", "dual" if self.reading.number == "d" else "plural")
        return term("signs", self.fault.removesuffix("-attached") if self._cases else "")

    @fact
    def prefix(self) -> str:
        """An attached preposition."""
        return self.reading.particle

    @fact
    def is_diptote(self) -> bool:
        """Whether its pattern takes no tanwin."""
        return is_diptote(self.reading) and not self.reading.is_definite

    @fact
    def is_definite(self) -> bool:
        """Whether it has ال or a pronoun."""
        return self.reading.is_definite

    @fact
    def has_pronoun(self) -> bool:
        """Whether a pronoun is attached."""
        return bool(self.reading.pronoun)

    @fact
    def owner(self) -> Word | None:
        """A definite noun straight after it, which can be the second term of its idafa."""
        word = self.part.around.following
        is_owner = word and word.nominal and word.nominal.is_definite and not self.reading.article
        return word if is_owner else None

    @fact
    def is_set_adverb(self) -> bool:
        """Whether it is a word such as أيضا, which is always accusative."""
        return self._word.base in words.ADVERBS - listed("noun-or-adverb") and not self._roles

    @fact
    def may_be_accusative(self) -> bool:
        """Whether its likeliest role calls for the accusative."""
        return any(role.cases == {"accusative"} for role in self._roles[:1])


class Mood(ArabicView, tags="XC"):
    """A change in the ending of an imperfect verb."""

    name = "mood"

    def applies(self) -> bool:
        reading = self.part.reading
        if not reading or reading.pos != "verb":
            return False
        self.reading = reading
        return True

    @property
    def is_certain(self) -> bool:
        return self.mood in ("subjunctive", "jussive", "indicative") and self.previous != "حتى"

    @fact
    def particle(self) -> Word | None:
        """The particle before it, past any لا; or the verb that it is joined to."""
        before = self.part.around.before
        if self.reading.conjunction or self.previous in words.LINKERS:
            return next((word for word in before if word.verb), None)
        if self.previous == "لا" and before[1:] and before[1].is_one_of(words.SUBJUNCTIVE):
            return before[1]
        return self.before

    @fact
    def changed_particle(self) -> Change | None:
        """The edit that supplied the particle."""
        return self.earlier_change(self.particle, "XM", "SW")

    @fact
    def mood(self) -> str:
        """What its place calls for: a mood, "prohibition", "purpose", or "like-" and a mood."""
        verb, particle, before = self.reading, self.particle, self.part.around.before
        if verb.particle:
            return "purpose" if verb.particle == "ل" else "indicative"
        is_conditional = any(word.base in listed("conditionals") for word in before)
        if verb.conjunction or self.previous in words.LINKERS:
            shown = written_case(particle.verb) if particle and particle.verb else ""
            if shown:
                return f"like-{shown}"
            governing = words.SUBJUNCTIVE | words.JUSSIVE | {"لا"}
            is_governed = is_conditional or any(
                word.is_one_of(governing) or (word.verb and word.verb.particle == "ل")
                for word in before
            )
            return "" if is_governed else "indicative"
        if particle and particle.base in words.JUSSIVE | {"إن", "مهما"}:
            return "jussive"
        if particle and particle.is_one_of(words.SUBJUNCTIVE):
            return "subjunctive"
        if self.previous == "لا":
            is_joined = before[0].is_linked and len(before) > 1
            is_addressed = verb.core[:1] == "ت" and (
                verb.number != "s" or not before[1:] or verb.person == "2"
            )
            return "prohibition" if is_addressed else "" if is_joined else "indicative"
        return "" if is_conditional or self.previous == "لما" else "indicative"

    @fact
    def subject(self) -> Word | None:
        """The subject that comes just before it, where a particle would stand."""
        return next(topic(self.part.around.before), None) or (
            self.before if self.mood == "subjunctive" else None
        )
