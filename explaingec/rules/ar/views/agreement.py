"""A change of gender, number or person, and the word that calls for it."""

from __future__ import annotations

from explaingec.rules.ar import agreement
from explaingec.rules.ar.analyses import Analysis
from explaingec.rules.ar.antecedents import is_only_head, likely_governor, person_governor
from explaingec.rules.ar.change import Change
from explaingec.rules.ar.context import Governor, Word
from explaingec.rules.ar.views.words import ArabicView, term
from explaingec.rules.ar.words import listed
from explaingec.rules.views import Term, fact, lazy

_LIKELY = {"agrees": "likely", "things": "likely-things"}
_KINDS = {"verb": "verb", "pron_dem": "demonstrative", "pron_rel": "relative", "pron": "pronoun"}


class Agreement(ArabicView, tags="XG XN MI"):
    """A word, or its attached pronoun, changes its gender, number or person."""

    name = "agreement"

    def applies(self) -> bool:
        readings = self.part.fault.readings
        if not readings or not self.part.word or not self.part.reading:
            return False
        self._old, self._new = readings
        is_verb = self._new.pos == "verb"
        if not any((a.pos == "verb") == is_verb for a in self.part.word.readings or readings):
            return False
        olds = [a for word in self.change.old_words for a in self.change.lexicon.likely(word)]
        if olds and not any((a.pos == "verb") == is_verb for a in olds):
            return False
        # توفر is also "she provides", so it need not be an error for توفرت.
        if (
            is_verb
            and not self.fault.startswith("pronoun")
            and any(a.inflection[:3] == self._new.inflection[:3] for a in olds)
        ):
            return False
        is_person = self.fault in ("person", "pronoun-person")
        is_number = self._new.core in listed("few") | listed("one-of")
        return (self.part.fault.tag != "MI" or is_person) and not is_number

    @property
    def is_certain(self) -> bool:
        """A governor at a distance may be the wrong one."""
        around = self.part.around
        olds = (a for word in self.change.old_words for a in self.change.lexicon.exact(word))
        is_ambiguous = any(a.inflection[:3] == self._new.inflection[:3] for a in olds)
        if self.kind == "pronoun" or is_ambiguous:
            return False
        if self.kind == "verb":
            return self.governor in (*around.before[:1], *around.after[:1]) and not any(
                map(self._is_rival, around.after[:3])
            )
        return self.governor in (*around.before[:1], *around.after[:1]) and not (
            self.kind != "demonstrative" and any(w.nominal for w in around.before[1:2])
        )

    def _is_rival(self, word: Word) -> bool:
        """Whether a later noun could be the subject of the old verb."""
        noun, old = word.nominal, self._old
        if not (noun and word.is_bare_noun) or word is self.governor or word.letters[-1] == "ا":
            return False
        wanted = agreement.called_for(word)
        is_likely = noun.is_human or agreement.takes_no_object(old)
        return is_likely and self.link != "person" and bool(wanted and wanted[0] == old.gender)

    @lazy
    def _found(self) -> Governor | None:
        old, new, tag, around = self._old, self._new, self.part.fault.tag, self.part.around
        is_attached = self.fault.startswith("pronoun")
        if tag == "MI":
            return person_governor(old, new, is_attached, around)
        find = agreement.pronoun_governor if is_attached else agreement.agreement_governor
        return find(old, new, tag, around) or likely_governor(
            old, new, is_attached, around, self.change.earlier, self.change.mentions
        )

    @fact
    def kind(self) -> str:
        """What agrees: a "verb", "adjective", "demonstrative", "relative" or "pronoun"."""
        return (
            "pronoun"
            if self.fault.startswith("pronoun")
            else _KINDS.get(self._new.pos, "adjective")
        )

    @fact
    def governor(self) -> Word | None:
        """The word that it agrees with."""
        return self._found.word if self._found else None

    @fact
    def governor_as_written(self) -> str:
        """That word with its pronoun."""
        return self.governor.text if self.governor else ""

    @fact
    def changed_governor(self) -> Change | None:
        """The edit that changed that word's gender or number."""
        return self.earlier_change(self.governor, "XG", "XN")

    @fact
    def link(self) -> str:
        """How it does: "agrees", "things", "verb-first", "same-subject", "likely" and so on."""
        link = self._found.link if self._found else ""
        if link == "agrees" and self.governor and self.governor.is_inna:
            return "same-pronoun" if self.kind == "pronoun" else "agrees-with-pronoun"
        if link in ("agrees", "things") and self.part.word and self.part.word.is_inna:
            return _LIKELY[link]  # The ه of أنه often stands for nothing.
        if link == "likely-things" and self._new.pos == "prep" and self.governor:
            old = agreement.form_of(self._old, True)
            is_only = is_only_head(self.governor, old, self.part.around, self.change.earlier)
            return "only-things" if is_only else link
        # Any word between a verb and a woman as its subject makes the feminine optional.
        return (
            "before-feminine"
            if link == "before-woman" and self.governor is not self.after
            else link
        )

    @fact
    def was_alike(self) -> bool:
        """Whether the learner gave that word the same old form, which is changed there too."""
        other, is_attached = self.changed_governor, self.fault.startswith("pronoun")
        faults = other.path.faults if other else ()
        return any(
            agreement.form_of(fault.readings[0], is_attached)
            == agreement.form_of(self._old, is_attached)
            for fault in faults
            if fault.readings
            and fault.tag in ("XG", "XN")
            and fault.kind.startswith("pronoun") == is_attached
        )

    @fact
    def may_be_unchanged(self) -> bool:
        """Whether the old verb is perfect, and the new can be read in its gender and number."""
        if self._old.aspect != "p":
            return False
        readings = self.change.lexicon.exact(self.part.word.letters) if self.part.word else ()
        return any(a.inflection[:3] == self._old.inflection[:3] for a in readings)

    @fact
    def form(self) -> Term | None:
        """The gender and number of the new form."""
        return self._form(self._new)

    @fact
    def old_form(self) -> Term | None:
        """Those of the old form."""
        return self._form(self._old)

    def _form(self, reading: Analysis) -> Term | None:
        form = "".join(agreement.form_of(reading, self.fault.startswith("pronoun")))
        is_open = form == "fs" and self.link in ("", "likely")
        return term("forms", "fs-or-things" if is_open else form)

    @fact
    def is_third_person(self) -> bool:
        """Whether both pronouns stand for a noun, and not for the speaker or listener."""
        is_attached = self.fault.startswith("pronoun")
        return all(
            (a.pronoun[0] if is_attached else a.person) == "3" for a in (self._old, self._new)
        )
