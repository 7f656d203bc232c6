"""A change of tense, of pattern, or of a whole word."""

from __future__ import annotations

import re

from rapidfuzz.distance import Levenshtein

from explaingec.rules.ar.analyses import UNSEEN, Analysis
from explaingec.rules.ar.change import Change
from explaingec.rules.ar.context import Word
from explaingec.rules.ar.script import is_arabic, loose
from explaingec.rules.ar.spelling import STEM_STARTS
from explaingec.rules.ar.views.spelling import spelt_so
from explaingec.rules.ar.views.words import ArabicView, term
from explaingec.rules.ar.words import DIALECT, listed
from explaingec.rules.views import Term, fact

_PATTERNS = {
    pos: [(name, re.compile(pattern)) for name, pattern in table.items()]
    for pos, table in listed.table("patterns").items()
}
_SOUND_PLURALS = ("ات", "ون", "ين")


def _tense(verb: Analysis) -> str:
    return (
        "future"
        if verb.particle == "س"
        else {"p": "past", "i": "present"}.get(verb.aspect, "command")
    )


class Tense(ArabicView, tags="MT"):
    """A verb changes its tense."""

    name = "tense"

    def applies(self) -> bool:
        readings = self.part.fault.readings
        self._old, self._new = (_tense(a) for a in readings) if readings else ("", "")
        if not readings:
            self._old, self._new = ("", "future") if self.fault == "future" else ("future", "")
        return self._old != self._new

    @fact
    def is_plain(self) -> bool:
        """Whether both words are likeliest verbs, each of its own tense alone."""
        lexicon, olds = self.change.lexicon, self.change.old_words
        sides = (
            lexicon.likely(olds[-1]) if olds else [],
            self.part.word.readings if self.part.word else [],
        )
        tenses = [{_tense(a) if a.pos == "verb" else "" for a in side} for side in sides]
        return tenses == [{self._old}, {self._new}]

    @property
    def is_certain(self) -> bool:
        return self.previous != "أن"

    @fact
    def becomes(self) -> str:
        """The new tense: "past", "present", "future" or "command"."""
        return self._new

    @fact
    def tense(self) -> Term | None:
        """What the new form tells of."""
        return term("tenses", self._new)

    @fact
    def old_tense(self) -> Term | None:
        """What the old form tells of."""
        return term("tenses", self._old)

    @fact
    def particle(self) -> Word | None:
        """A particle just before that takes only the plain imperfect."""
        before = self.part.around.before
        is_timed = any(word.is_one_of(listed("before-past-an")) for word in before[1:2])
        is_particle = self.previous in listed("imperfect-particles") and not is_timed
        return self.before if is_particle else None

    @fact
    def changed_particle(self) -> Change | None:
        """The edit that supplied it."""
        return self.earlier_change(self.particle, "XM", "SW")

    @fact
    def time(self) -> Word | None:
        """A word of the sentence that names the new tense's time."""
        around = self.part.around
        if self._new not in ("past", "future"):
            return None
        times = listed(f"{self._new}-times")
        return next((w for w in (*around.before, *around.after) if w.is_one_of(times)), None)


def _pattern(reading: Analysis) -> str:
    patterns = _PATTERNS["verb" if reading.pos == "verb" else "noun"]
    name = next((name for name, pattern in patterns if pattern.fullmatch(reading.lemma)), "")
    return name or {"noun": "noun", "adj": "adjective"}.get(reading.pos, "")


class Derivation(ArabicView, tags="MI"):
    """Another word of the same root."""

    name = "derivation"

    def applies(self) -> bool:
        readings = self.part.fault.readings
        if self.fault != "derivation" or not readings:
            return False
        if readings[0].spelling != self.was or not self.part.reading:
            return False
        self._old, self._new = map(_pattern, readings)
        is_vague = {self._old, self._new} <= {"noun", "masdar"} or {self._old, self._new} <= {
            "adjective",
            "doer",
        }
        return self._old != self._new and not is_vague and readings[0].root == readings[1].root

    @fact
    def pattern(self) -> Term | None:
        """The new word's pattern, and what it is for."""
        return term("patterns", self._new)

    @fact
    def old_pattern(self) -> Term | None:
        """The old word's."""
        return term("patterns", self._old)


class Replacement(ArabicView, tags="SW XT XM XN XG XC XF MI MT OR OD OM OG OS OC"):
    """One word for another, where a single reason explains all that changes."""

    name = "replacement"
    is_whole = True

    def applies(self) -> bool:
        old, new = self.change.old_words, self.change.words
        if len(old) != 1 or not new or not is_arabic(old[0]) or new[0].is_mark:
            return False
        self._old, self._new = old[0], new[0]
        return bool(self.kind)

    @fact
    def kind(self) -> str:
        """What the old word is: "dialect", "regular-plural", "unknown" (of the new word), ..."""
        old, new = self._old, self._new.letters
        if self._is_dialect():
            return "dialect"
        if len(self.change.words) > 1:
            return ""
        if new in listed("short-interrogatives") and old == new + "ا":
            return "short-interrogative" if "؟" in self.part.passage[3] else ""
        is_known = bool(spelt_so(old, self.change.lexicon))
        if old == "ال" + new and self._is_owned(is_known):
            return "article-and-pronoun"
        if not self._new.readings:
            return "unknown" if is_known and self._is_garbled() else ""
        if (
            old == new + "ي"
            and new.endswith("ت")
            and self._new.verb
            and self._new.verb.aspect == "p"
        ):
            return "feminine-ya"
        kind = next(filter(None, map(self._regularised, self._new.readings)), "")
        is_prefixed = kind == "dialect-prefix" and old[1:2] == "ي"
        return kind if not is_known or is_prefixed or kind == "doubled" else ""

    def _is_dialect(self) -> bool:
        old, new = loose(self._old), " ".join(word.letters for word in self.change.words)
        if old[0] == new[:1] and old[0] in "وف" and old[1:] in DIALECT:
            old, new = old[1:], new[1:]
        if old not in DIALECT:
            return False
        return not DIALECT[old].isdisjoint([*new.split(), *(a.family for a in self._new.readings)])

    def _is_owned(self, is_known: bool) -> bool:
        """With the article, the same letters may be a rare nisba: الكتابي."""
        readings = self._new.readings
        is_rare = not is_known or self.change.lexicon.exact(self._old)[0].likelihood < UNSEEN + 2
        return is_rare and bool(readings and readings[0].is_nominal and readings[0].pronoun)

    def _is_garbled(self) -> bool:
        """Whether an everyday word becomes a near spelling that no ending or name explains."""
        old, new = self._old, self._new.letters
        is_common = spelt_so(old, self.change.lexicon)[0].likelihood > UNSEEN + 1
        is_slip = all(fault.tag[0] == "O" or fault.tag == "SW" for fault in self.change.path.faults)
        is_slip = is_slip and not new.startswith(old.removesuffix("ة") + "ي")
        return is_common and is_slip and is_arabic(new) and Levenshtein.distance(old, new) <= 2

    def _regularised(self, reading: Analysis) -> str:
        old, new, lemma = self._old, self._new.letters, reading.bare_lemma
        if reading.aspect == "i":
            is_prefixed = old[0] in "بح" and loose(old[1:]) in (loose(new), loose(new[1:]))
            return "dialect-prefix" if is_prefixed else ""
        if reading.aspect == "p" and reading.lemma.endswith("ّ") and lemma + lemma[-1] in new:
            short = (new.replace(lemma + lemma[-1], lemma + glide) for glide in ("", "ي"))
            return "doubled" if old in short else ""
        if reading.aspect == "p" and lemma[-2:-1] == "ا" and reading.ending in ("ت", "نا", "تم"):
            return "hollow" if old.endswith(lemma + reading.ending) and lemma not in new else ""
        if reading.number == "p" and reading.is_nominal and not reading.ending:
            start, _, end = old.rpartition(lemma.removesuffix("ة"))
            return "regular-plural" if start in STEM_STARTS and end in _SOUND_PLURALS else ""
        return ""

    @fact
    def lemma(self) -> str:
        """The new word's dictionary form."""
        fitting = (a for a in self._new.readings if self._regularised(a))
        return next((a.bare_lemma for a in fitting), "")
