"""A word replaced by another of its family."""

from collections import Counter

from explaingec.rules.en.families import are_related, classes
from explaingec.rules.en.meanings import tables_of
from explaingec.rules.en.morphology import is_word, lemmas, singulars, verb_forms
from explaingec.rules.en.verb_rows import tags_of
from explaingec.rules.en.views.comparison import degree_of
from explaingec.rules.en.views.neighbours import Neighbours
from explaingec.rules.en.views.words import EnglishView
from explaingec.rules.en.words import words
from explaingec.rules.views import Term, fact
from explaingec.syntax import NOBODY, Word

SHORTEST_STEM = 3
_NATIONALITIES = "built.language-or-nationality"


def _suffix(word: str) -> str:
    """The longest known suffix of a word, or of its singular."""
    cuts = (form[n:] for n in range(SHORTEST_STEM, len(word)) for form in (word, word.rstrip("s")))
    return next((cut for cut in cuts if cut in words("suffixes")), "")


class WordClass(Neighbours):
    """One word of a family takes the place of another."""

    name = "word-class"

    @classmethod
    def suits(cls, old: str, new: str) -> bool:
        if not (old.isalpha() and new.isalpha()) or {old, new} & words("no-family"):
            return False
        if not lemmas(old).isdisjoint(lemmas(new)) and {old, new} != {"good", "well"}:
            is_plural_adjective = new in singulars(old) and new in words("built.adjective")
            return is_plural_adjective or any(w.endswith(("ed", "ing")) for w in (old, new))
        if {old, new} & words("thing-names") and {old, new} & words(_NATIONALITIES):
            return old[:2] == new[:2]
        is_near = old[0] == new[0] or {old, new} == {"good", "well"}
        return is_near and is_word(old) and is_word(new) and are_related(old, new)

    @fact
    def old_classes(self) -> set[str]:
        """The classes that the old word may have."""
        return classes(self.change.old[0])

    @fact
    def old_tags(self) -> frozenset[str]:
        """The tags that it may have as a verb."""
        return tags_of(self.change.old[0])

    @fact
    def new_classes(self) -> set[str]:
        """The same of the new word."""
        return classes(self.change.new[0])

    @fact
    def endings(self) -> str:
        """If both are forms of one word, their endings, as in "ed>ing" and "s>"."""
        old, new = self.change.swap
        if lemmas(old).isdisjoint(lemmas(new)) or {old, new} == {"good", "well"}:
            return ""
        if new == f"{old}s" or old == f"{new}s":
            return ">s" if len(new) > len(old) else "s>"
        return ">".join(next(filter(w.endswith, ("ed", "ing", "s", ""))) for w in (old, new))

    @fact
    def suffix(self) -> str:
        """The suffix of the new word."""
        return _suffix(self.change.new[0])

    @fact
    def verbs(self) -> set[str]:
        """The verbs that the new word may be a form of."""
        return set(verb_forms(self.head.form))

    @fact
    def link(self) -> Word:
        """The "be", "feel" or the like that joins it to what it describes."""
        is_linked = self.role.relation == "xcomp" and self.governor.lemma in words("link-verbs")
        is_cut_off = 0 <= self.governor.child("obl").index < self.head.index
        return self.role.child("cop") or (self.governor if is_linked and not is_cut_off else NOBODY)

    @fact
    def sign(self) -> Word:
        """The determiner, adjective or preposition before it, which calls for a noun."""
        signs = self.head.dependents("det", "nmod:poss", "amod", "case")
        signs = [word for word in signs if word.index < self.head.index]
        sign = next((word for word in signs if word.relation != "case"), (*signs, NOBODY)[0])
        return sign.child("case") or sign

    @fact
    def old_means(self) -> Term | None:
        """What the old word means, beside the new one."""
        return self._meaning(*self.change.swap)

    @fact
    def new_means(self) -> Term | None:
        """What the new word means, beside the old one."""
        return self._meaning(*self.change.swap[::-1])

    @fact
    def old_word(self) -> str:
        """The old word, in the form that is explained."""
        return self.old_means.keys[1] if self.old_means else ""

    @fact
    def new_word(self) -> str:
        """The new word, likewise."""
        return self.new_means.keys[1] if self.new_means else ""

    @staticmethod
    def _meaning(word: str, other: str) -> Term | None:
        forms = [{w, *singulars(w)} - {"class"} for w in (word, other)]
        for file in ("families", "contrasts"):
            names = {name for form in forms[0] for name in tables_of(file).get(form, ())}
            for name in filter(names.__contains__, words.meanings(file)):
                own, others = (words.meanings(file)[name].keys() & side for side in forms)
                if others and own != others:
                    return Term(file, (name, max(own)))
        return None


class Coinage(EnglishView):
    """The learner made a word with an ending that its root does not take."""

    name = "coinage"
    parsed = False

    @classmethod
    def suits(cls, old: str, new: str) -> bool:
        return (
            old.isalpha() and old[:SHORTEST_STEM] in new and bool(_suffix(old)) and not is_word(old)
        )

    @fact
    def root(self) -> str:
        """The word of the new word's family to which the learner added another suffix."""
        old, new = self.change.swap
        ending, right = _suffix(old), _suffix(new)
        if ending == right or " ".join(sorted((ending, right))) in words("suffixes-alike"):
            return ""
        stem = old[: old.rindex(ending)]
        roots = filter(is_word, (stem, f"{stem}e", f"{stem[:-1]}y") if is_word(new) else ())
        is_slip = (Counter(old) - Counter(new)).total() < 2 > (Counter(new) - Counter(old)).total()
        return next(
            (r for r in roots if not is_slip and r not in lemmas(new) and are_related(r, new)), ""
        )

    @fact
    def adjective(self) -> str:
        """The adjective that both sides compare, in one degree."""
        old, new = degree_of(self.change.old), degree_of(self.change.new)
        return new[0] if old == new and not self.change.is_one_word else ""
