"""One real word in place of another: what each means, and which words it goes with."""

from __future__ import annotations

from collections import defaultdict
from functools import cache
from itertools import product

from rapidfuzz.distance import OSA, Indel

from explaingec.rules.en.families import are_related
from explaingec.rules.en.morphology import is_name, is_word, lemmas, singulars, verb_forms
from explaingec.rules.en.phrases import first_conjunct
from explaingec.rules.en.views.vocabulary import Wording
from explaingec.rules.en.words import words
from explaingec.rules.views import Term, fact, lazy
from explaingec.syntax import NOBODY, Word

LONGEST_ENTRY = 4
SHORTEST_TWIN = 4
LEAST_LIKENESS = 0.5
_FILES = ("sound-alike", "look-alike", "contrasts", "fields")


@cache
def _glosses(file: str) -> dict[str, list[Term]]:
    index = defaultdict(list)
    for name, table in words.meanings(file).items():
        for member in table.keys() - {"class"}:
            index[member].append(Term(file, (name, member)))
    return dict(index)


@cache
def _partners() -> dict[tuple[str, str], list[tuple[set[str], set[str]]]]:
    index = defaultdict(list)
    for kind, base, right, wrong in words.rows("collocations"):
        index[kind, base].append(({*right.split()}, {*wrong.split()}))
    return dict(index)


@cache
def _slips() -> set[tuple[str, str]]:
    rows = (row for rows in _partners().values() for row in rows)
    return {pair for right, wrong in rows for pair in product(wrong, right)}


@cache
def _common() -> frozenset[str]:
    return frozenset(word for word, level in words.rows("built/levels") if level < "B2")


def _entries(side: str) -> list[str]:
    """What a table may call these words: as written, in their plain form, or by their core."""
    forms = side.split()
    runs = filter(None, (forms, [form for form in forms if form not in words("grammar-words")]))
    return [" ".join([w, *rest]) for one, *rest in runs for w in (one, *sorted(lemmas(one)))]


def _can_be(word: str, place: str) -> bool:
    forms = {"verb": {*verb_forms(word)}, "noun": {word, *singulars(word)}}.get(place)
    return word in words(f"fit-{place}") or bool(forms and forms & words(f"built.{place}"))


class Swap(Wording):
    """Real words in place of others."""

    name = "swap"

    @classmethod
    def suits(cls, old: str, new: str) -> bool:
        is_short = max(old.count(" "), new.count(" ")) < LONGEST_ENTRY
        return is_short and old[:1].isalpha() and new[:1].isalpha() and is_word(old.split()[0])

    @fact
    def old_lemma(self) -> set[str]:
        """The plain forms that the learner's word may have."""
        return {*_entries(self.change.swap[0])}

    @fact
    def is_family(self) -> bool:
        """Whether the two words have one root, which is a matter of word classes."""
        return are_related(self.change.old[-1], self.head.form)

    @lazy
    def _pairs(self) -> list[tuple[str, str]]:
        """What the two sides may be looked up as, the written forms first."""
        old, new = (text.lower().replace("’", "'") for text in self.change.texts)
        if not self.old_lemma.isdisjoint(news := _entries(self.change.swap[1])):
            return [(old, new)]
        with_verb = (f"{self.before.lemma} {old}", f"{self.before.lemma} {new}")
        return [*product([old, *_entries(self.change.swap[0])], [new, *news]), with_verb]

    @lazy
    def _terms(self) -> tuple[str, Term, Term] | None:
        upos = {"AUX": "VERB", "PROPN": "NOUN"}.get(self.head.upos, self.head.upos)
        for file, (old, new) in product(_FILES, self._pairs):
            for one, other in product(_glosses(file).get(old, ()), _glosses(file).get(new, ())):
                table = words.meanings(file)[one.keys[0]]
                fits = " " in new or table.get("class", upos) == upos
                if old != new and one.keys[0] == other.keys[0] and fits:
                    return file, one, other
        if self.is_other_word and OSA.distance(*(written := self._pairs[0])) == 1:
            # A contrast's gloss may give only the sense that is swapped there.
            files = [file for file in _FILES if file != "contrasts"]
            olds, news = ([t for f in files for t in _glosses(f).get(w, ())] for w in written)
            return ("look-alike", olds[0], news[0]) if olds and news else None
        return None

    @fact
    def likeness(self) -> str:
        """How the two words are related: sound-alike, look-alike, contrasts or fields."""
        return self._terms[0] if self._terms else ""

    @fact
    def old_meaning(self) -> Term | None:
        """What the learner's word means."""
        return self._terms and self._terms[1]

    @fact
    def new_meaning(self) -> Term | None:
        """What the new word means."""
        return self._terms and self._terms[2]

    @fact
    def old_word(self) -> str:
        """The learner's word, in the form that is explained."""
        return self.old_meaning.keys[1] if self.old_meaning else ""

    @fact
    def new_word(self) -> str:
        """The new word, likewise."""
        return self.new_meaning.keys[1] if self.new_meaning else ""

    @fact
    def is_same_sense(self) -> bool:
        """Whether the two words are too close in meaning for their glosses to tell them apart."""
        pair = {self.old_word.replace(" ", "_"), self.new_word.replace(" ", "_")}
        return any(pair <= {one, *rest.split()} for one, rest in words.table("same-sense").items())

    @fact
    def has_other_sense(self) -> bool:
        """Whether a particle, a "to" or a mere change of order keeps a gloss from applying."""
        has_particle = self.head.child("compound:prt") or self.after.tag == "RP"
        is_duty = self.head.lemma == "have" and self.after.form == "to"
        is_moved = sorted(self.change.old) == sorted(self.change.new)
        return is_moved or is_duty or bool(has_particle and " " not in self.new_word)

    @fact
    def more_formal(self) -> str:
        """Which of the two is the more formal: "old" or "new"."""
        formal = words.table("formal")
        for pair in self._pairs:
            old, new = (side.replace(" ", "_") for side in pair)
            for which, plain, other in (("new", old, new), ("old", new, old)):
                if other in formal.get(plain, "").split():
                    return which
        return ""

    @fact
    def object(self) -> Word:
        """The noun that a new verb acts on, wherever it stands."""
        verb = self.head
        fronted = verb.head if verb.relation.startswith("acl") else NOBODY
        noun = verb.child("obj", "nsubj:pass") or verb.child("iobj") or fronted
        noun = NOBODY if self.outcome else noun
        return noun.child("nmod") or noun if noun.form in words("amounts") else noun

    @fact
    def outcome(self) -> Word:
        """The adjective or plain verb after the object, as in "make it easier"."""
        word = self.head.child("xcomp")
        return word if word.tag in ("JJ", "JJR", "VB") and not word.child("mark") else NOBODY

    @lazy
    def _partnership(self) -> tuple[Word, str]:
        word, subject = self.head, self.head.child("nsubj")
        bases = {"verb-noun": self.object, "noun-verb": subject}
        if word.upos == "ADV":
            bases = {"adverb-adjective": word.head, "verb-adverb": word.head}
        elif word.upos != "VERB" or word.relation == "amod":
            bases = {"adjective-noun": subject or first_conjunct(word).head}
        news = {word.form, *lemmas(word.form)}
        is_other = self.is_other_word and not self.is_family
        for kind, base in bases.items() if is_other else ():
            edit = self.change.edit_of(base)
            if self.change.covers(base) or (edit and base.form[:2] not in edit.swap[0]):
                continue
            rows = _partners().get((kind, base.lemma)) or _partners().get((kind, base.form), [])
            for right, wrong in (row for row in rows if news & row[0]):
                if any(self.old_lemma & other for other, _ in rows):
                    return base, "right" if self.old_lemma & right else "different"
                return base, "wrong" if self.old_lemma & wrong else "unknown"
        return NOBODY, ""

    @fact
    def partner(self) -> Word:
        """The word that the new word is a usual partner of."""
        return self._partnership[0]

    @fact
    def old_as_partner(self) -> str:
        """What the learner's word is to it: right, wrong, unknown, or different in meaning."""
        return self._partnership[1]

    @fact
    def partners(self) -> list[Word]:
        """The new word and its partner."""
        return [self.head, self.partner] if self.partner else []


class Slip(Swap):
    """A swap of two words that learners are known to mix up as partners of some word."""

    name = "partner-slip"

    @classmethod
    def suits(cls, old: str, new: str) -> bool:
        return super().suits(old, new) and not _slips().isdisjoint(
            product(_entries(old), _entries(new))
        )


class Alike(Swap):
    """A swap of two different words that share most of their letters."""

    name = "alike"

    @classmethod
    def suits(cls, old: str, new: str) -> bool:
        is_alike = Indel.normalized_similarity(old, new) >= LEAST_LIKENESS
        return is_alike and super().suits(old, new) and lemmas(old).isdisjoint(lemmas(new))

    @fact
    def is_rare_twin(self) -> bool:
        """Whether the learner wrote a rare word that is one slip away from a common one."""
        old, new = self.change.swap
        is_near = self.change.is_one_word and OSA.distance(old, new) == 1 and not self.is_family
        is_near = is_near and len(old) >= SHORTEST_TWIN and not is_name(old)
        return is_near and _common().isdisjoint(lemmas(old)) and bool(_common() & lemmas(new))

    @fact
    def cannot_stand(self) -> bool:
        """Whether the neighbours leave a place that the new word can fill and the old cannot."""
        before, after, upos = self.before, self.after, self.head.upos
        opens_noun = after.tag in ("NN", "NNS") or after.relation == "amod"
        is_goal = before.form == "to" and opens_noun
        places = {
            "verb": before.form in words("before-verb") and upos == "VERB" and not is_goal,
            "noun": before.tag in ("PRP$", "DT", "JJ", "VBG") and upos == "NOUN" and not opens_noun,
            "owner": opens_noun and (before.upos in ("ADP", "VERB") or after.relation == "nsubj"),
            "subject": after.upos == "AUX" and after.tag != "VBG" and before.upos != "DET",
            "clause": after.form in words("after-be") and before.upos not in ("ADP", "AUX"),
            "degree": after.upos in ("ADJ", "ADV") and before.upos in ("AUX", "PART"),
            "infinitive": after.tag == "VB" and upos == "PART" and before.relation != "nsubj",
            "link": after.tag in ("DT", "PRP$", "PRP", "NNP") and upos == "ADP",
        }
        old, new = self._pairs[0]
        return " " not in old and any(
            _can_be(new, p) and not _can_be(old, p) for p in places if places[p]
        )
