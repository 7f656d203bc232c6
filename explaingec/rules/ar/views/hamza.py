"""A hamza: which kind the word's pattern gives it, and which letter its vowels seat it on."""

from __future__ import annotations

import re

from explaingec.rules.ar.analyses import Analysis
from explaingec.rules.ar.context import Word
from explaingec.rules.ar.script import PROCLITICS
from explaingec.rules.ar.spelling import STEM_STARTS
from explaingec.rules.ar.views.spelling import Spelling, spelt_so
from explaingec.rules.ar.views.words import ArabicView, term
from explaingec.rules.ar.words import ELATIVES, PREPOSITIONS, PREVERBS, SUBJUNCTIVE, listed
from explaingec.rules.views import Term, fact, lazy

_FORM_IV = re.compile("أَ.ْ.َ.|أَ.ا.|أَ.َ.ّ")
_MASDAR_IV = re.compile("إ..ا.|إ.ا.ة")
_ELATIVE = re.compile("أَ.ْ.َ.|أَ.َ.ّ")


def _wasl_pattern(reading: Analysis) -> str:
    lemma, root = reading.bare_lemma, reading.root
    if reading.lemma[:1] not in "ٱا" or len(lemma) < 4 or not root:
        return ""
    if lemma.startswith("است") and (root[0] != "س" or lemma[3] == "س"):
        patterns = "استفعل", "استفعال"
    elif lemma.startswith("ان") and root[0] != "ن":
        patterns = "انفعل", "انفعال"
    elif lemma[2] in "تطد" or lemma[1] in "تطد":
        patterns = "افتعل", "افتعال"
    else:
        return ""
    is_masdar = re.search("ا.(ي|ة|ية|ات)?$", lemma[2:])
    return patterns[0] if reading.pos == "verb" else patterns[1] if is_masdar else ""


def _qat_kind(reading: Analysis) -> str:
    lemma, is_radical = reading.bare_lemma, reading.root[:1] == "#"
    if reading.pos == "verb":
        if reading.aspect == "i":
            return "first-person" if reading.person == "1" else ""
        if _FORM_IV.fullmatch(reading.lemma):
            return "form-iv"
        return "radical" if is_radical and len(lemma) == 3 else "verb"
    if not reading.is_nominal:
        return "particle" if reading.pos.startswith(("prep", "conj", "part", "verb_")) else "noun"
    if reading.root and reading.pos == "noun" and _MASDAR_IV.fullmatch(lemma):
        return "masdar" if not is_radical or lemma[1] == "ي" else "noun"
    if reading.number == "p" and re.fullmatch("أ..ا[^ء]", reading.core) and lemma[0] != "أ":
        return "plural"
    is_elative = _ELATIVE.fullmatch(reading.lemma) and reading.stem == lemma and not is_radical
    return "elative" if is_elative and reading.number == "s" else "noun"


class Hamza(Spelling, tags="OH"):
    """A hamza that is added, dropped or seated elsewhere."""

    name = "hamza"

    def applies(self) -> bool:
        return super().applies() and not InnaOrAnna(self.part).applies()

    @property
    def is_certain(self) -> bool:
        return super().is_certain and not (self.kind == "first-person" and self._may_command)

    @lazy
    def _may_command(self) -> bool:
        """اكتب is a command where أكتب is "I write", and a command opens its clause."""
        clause = self.part.around.clause
        return _is_commanded(self.right) and (
            not clause or bool(self.right.conjunction) or any(w.base == "يا" for w in clause[:3])
        )

    @fact
    def place(self) -> str:
        """Where it stands: "article", "initial", "medial" or "final"."""
        right, start = self.right, self.letters[: self.at]
        if (right.article or right.family == "relative") and self.at < max(self.stem_start, 1):
            return "article" if self.was != "" else ""
        is_closed = self.pos == "particle" and start in PROCLITICS
        if is_closed or self.at == self.stem_start or (start in STEM_STARTS and right.article):
            return "initial"
        is_marked = right.is_nominal and self.letters[self.at :] == "ءا"
        return "final" if self.is_final or is_marked else "medial"

    @fact
    def kind(self) -> str:
        """What gives the word a written hamza, such as "form-iv" or "plural", if that is sure."""
        if any(a.is_nominal and a.stem in ELATIVES for a in self.readings):
            return "elative" if self.previous not in SUBJUNCTIVE | PREVERBS else "verb"
        close = [a for a in self.readings if a.likelihood > self.right.likelihood - 0.4]
        kinds = {_qat_kind(a) for a in close if a.lemma != self.right.lemma or a is self.right}
        return (
            _qat_kind(self.right) if len(kinds) == 1 else "verb" if self.pos == "verb" else "noun"
        )

    @fact
    def pattern(self) -> str:
        """The pattern of a verb of form VII, VIII or X, or of its masdar."""
        return _wasl_pattern(self.right)

    @fact
    def seat(self) -> Term | None:
        """Where a first hamza is written, and why."""
        return term("seats", {"أ": "above", "إ": "below"}.get(self.now, ""))

    @fact
    def has_kasra(self) -> bool:
        """Whether a kasra, and not the joining of letters, puts it on a ya."""
        return (
            (self.now[1:] or self.letter_after) not in ("ا", "و")
            or "ِئ" in self.right.lemma
            or (self.right.lemma.endswith("ئ"))
        )


def _is_commanded(verb: Analysis) -> bool:
    """Whether the verb's command starts with hamzat al-wasl."""
    lemma = verb.bare_lemma
    is_plain = len(lemma) == 3 and "ّ" not in verb.lemma and lemma[1] != "ا" and lemma[0] not in "وأ"
    return verb.aspect in ("i", "c") and (is_plain or verb.lemma[0] == "ٱ") and not verb.particle


class Command(ArabicView, tags="OH"):
    """A first hamza that becomes a bare alif, in a word that can be a command."""

    name = "command"

    def applies(self) -> bool:
        word = self.part.word
        if self.now != "ا" or not word or self.part.fault.at > 1 or not word.readings:
            return False
        best = word.readings[0]
        return best.aspect == "c" and best.spelling == word.letters and _is_commanded(best)

    @property
    def is_certain(self) -> bool:
        return self.was == "إ" and not self.part.around.clause

    @fact
    def was_a_word(self) -> bool:
        """Whether the old spelling is a word of its own, as إنه is."""
        return any(spelt_so(word, self.change.lexicon) for word in self.change.old_words)

    @fact
    def opens(self) -> bool:
        """Whether it stands where a command can."""
        clause = self.part.around.clause
        return not clause or self.word[:1] in ("و", "ف") or any(w.base == "يا" for w in clause[:3])


class InnaOrAnna(ArabicView, tags="OH"):
    """إن for أن, or the reverse."""

    name = "inna"

    def applies(self) -> bool:
        word = self.part.word
        if {self.was, self.now} != {"أ", "إ"} or not word or not word.is_inna:
            return False
        return word.letters.lstrip("وف")[:2] in ("أن", "إن")

    @property
    def is_certain(self) -> bool:
        return self.setting != "after-opener" and self.previous != "إلا"

    @fact
    def governor(self) -> Word | None:
        """The verb or preposition that the clause completes."""
        for at, word in enumerate(self.part.around.clause[:4]):
            if word.verb or (not at and word.base in PREPOSITIONS | listed("before-anna")):
                return word
            if word.base in listed("clause-openers"):
                break
        return None

    @fact
    def is_before_verb(self) -> bool:
        """Whether it has no pronoun and a verb follows, so that it is إنْ or أنْ."""
        is_bare = len(self.word.lstrip("وف")) == 2
        return is_bare and bool(self.after and (self.after.verb or self.after.is_kana))

    @fact
    def setting(self) -> str:
        """It "opens" a sentence, is "after-opener" or "after-saying", or is a "complement"."""
        around, governor = self.part.around, self.governor
        if self.is_before_verb:
            return ""
        if not around.before:
            return "opens"
        if around.previous in listed("before-inna"):
            return "after-opener"
        if governor and governor.verb and governor.verb.family == "قال":
            return "after-saying"
        return "complement" if governor and self.word[:1] not in ("و", "ف") else ""
