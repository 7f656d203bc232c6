"""Swaps of two words that are easily mixed up."""

from functools import cache
from itertools import product

from rapidfuzz.distance import OSA, Indel

from explaingec.rules.en.glosses import any_gloss, entries
from explaingec.rules.en.morphology import is_name, lemmas, singulars, verb_forms
from explaingec.rules.en.phrases import SUBJECT
from explaingec.rules.en.views.swaps import Swap, collocations
from explaingec.rules.en.words import FULL_FORMS, words
from explaingec.rules.views import fact

SHORTEST_TWIN = 3
LEAST_LIKENESS = 0.5


@cache
def _slips() -> set[tuple[str, str]]:
    rows = (row for rows in collocations().values() for row in rows)
    return {pair for right, wrong in rows for pair in product(wrong, right)}


@cache
def _common() -> frozenset[str]:
    return frozenset(word for word, level in words.rows("built/levels") if level < "B2")


def _can_be(word: str, place: str) -> bool:
    forms = {"verb": {*verb_forms(word)}, "noun": {word, *singulars(word)}}.get(place)
    return word in words(f"fit.{place}") or bool(forms and forms & words(f"built.{place}"))


class Slip(Swap):
    """A swap of two words that learners are known to mix up as partners of some word."""

    name = "partner-slip"

    @classmethod
    def suits(cls, old: str, new: str) -> bool:
        return super().suits(old, new) and not _slips().isdisjoint(
            product(entries(old), entries(new))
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
        is_near = is_near and len(old) >= SHORTEST_TWIN and old.isalpha() and not is_name(old)
        return is_near and _common().isdisjoint(lemmas(old)) and bool(_common() & lemmas(new))

    @fact
    def is_known_slip(self) -> bool:
        """Whether learners often write the old word for the new one, and seldom the reverse."""
        old, new = self._pairs[0]
        return new in words.table("written-for").get(old, "").split()

    @fact
    def starts_clause(self) -> bool:
        """Whether a subject and its verb follow, which the new word introduces."""
        subject = self.head.head.child("nsubj", "nsubj:pass", "expl")
        return self.head.index < subject.index < self.head.head.index

    @fact
    def owns_subject(self) -> bool:
        """Whether the new word opens the subject of a later verb."""
        noun = self.head.head
        return noun.relation in SUBJECT and self.head.index < noun.index < noun.head.index

    @fact
    def is_before_vowel(self) -> bool:
        """Whether the next word may start with a vowel sound."""
        return self.after.form.startswith(tuple("aeiouh"))

    @fact
    def is_after_comparison(self) -> bool:
        """Whether a word that "than" completes comes earlier in the sentence."""
        earlier = self.sentence.words[: self.change.start]
        return any(w.tag in ("JJR", "RBR") or w.form in words("before-than") for w in earlier)


class Misplaced(Alike):
    """Such a swap, where the new word can fill some place that the old one cannot."""

    name = "misplaced"

    @classmethod
    def suits(cls, old: str, new: str) -> bool:
        if not super().suits(old, new):
            return False
        if not (old + new).isalpha():
            # A key gives a short form in full: "you're" is "you are".
            ends = [side.rpartition(" ")[2] for side in (old, new) if " " in side]
            return all("'" in end or end in FULL_FORMS.values() for end in ends)
        is_glossed = all(any(map(any_gloss, entries(side))) for side in (old, new))
        return is_glossed and any(
            _can_be(new, p) and not _can_be(old, p) for p in words.table("fit")
        )

    @fact
    def cannot_stand(self) -> bool:
        """Whether the neighbours leave a place that the new word can fill and the old cannot."""
        before, after, upos = self.before, self.after, self.head.upos
        opens_noun = after.tag in ("NN", "NNS") or after.relation == "amod"
        follows_be = before.upos != "PRON" and self.change.word(before.index - 1).lemma == "be"
        no_verb = opens_noun if before.form == "to" else follows_be
        is_subject = after.relation == "nsubj" and self.change.word(after.index + 1).form != ","
        is_described = before.tag in ("PRP$", "DT", "JJ", "VBG") and before.form != "all"
        places = {
            "verb": before.form in words("before-verb") and upos == "VERB" and not no_verb,
            "noun": is_described and upos == "NOUN" and not opens_noun,
            "owner": opens_noun and (before.upos in ("ADP", "VERB") or is_subject),
            "subject": after.upos == "AUX"
            and after.tag != "VBG"
            and before.upos not in ("DET", "ADP"),
            "clause": after.form in words("after-be") and before.upos not in ("ADP", "AUX"),
            "degree": after.upos in ("ADJ", "ADV") and before.upos in ("AUX", "PART"),
            "infinitive": after.tag == "VB" and upos == "PART" and before.relation != "nsubj",
            "link": upos == "ADP"
            and before.form not in words("verbs.subject-pronouns")
            and (
                after.tag in ("DT", "PRP$", "PRP", "NNP")
                or (before.upos == "VERB" and after.upos != "ADJ")
            ),
        }
        old, new = self._pairs[0]
        return " " not in old and any(
            _can_be(new, p) and not _can_be(old, p) for p in places if places[p]
        )
