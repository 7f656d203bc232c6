"""The words that join clauses: relative words, linking words, and negatives."""

from explaingec.rules.en.phrases import (
    FINITE,
    NOMINAL,
    RELATIVES,
    SUBJECT,
    conjunction_of,
    first_conjunct,
    noun_phrase,
)
from explaingec.rules.en.referents import being
from explaingec.rules.en.set_phrases import may_be_in, phrases, set_phrase, was_set_phrase
from explaingec.rules.en.views.neighbours import Neighbours
from explaingec.rules.en.views.words import EnglishView
from explaingec.rules.en.words import words
from explaingec.rules.views import Term, fact
from explaingec.syntax import NOBODY, Word

_OPENING = ("", "PUNCT", "CCONJ")


class Relative(Neighbours):
    """An edit at the start of a relative clause, or inside one."""

    name = "relative"

    @fact
    def noun(self) -> Word:
        """The noun before the edit, past any comma and preposition."""
        word = self.two_before if self.before.upos == "ADP" else self.before
        word = self.change.word(word.index - 1) if word.form == "," else word
        word = word.head if word.relation == "flat" else word
        return word if word.upos in (*NOMINAL, "DET") else NOBODY

    @fact
    def noun_phrase(self) -> list[Word]:
        """That noun's phrase."""
        return noun_phrase(self.noun)

    @fact
    def described(self) -> set[str]:
        """What the clause may describe: in "the owner of the shop", a person or a thing."""
        nouns = [self.noun]
        while nouns[-1].relation in ("nmod", "appos", "conj"):
            nouns.append(nouns[-1].head)
        return set(map(being, nouns))

    @fact
    def gap(self) -> Word:
        """The noun that a relative clause describes, if it is the object of the previous word."""
        clause = self.before if self.before.upos == "VERB" else self.two_before
        while clause.relation in ("xcomp", "ccomp"):
            clause = clause.head
        opener = {word.form for word in clause.children} & words("relatives-not-objects")
        nouns = clause.dependents("obl")
        fronted = any(0 <= w.child("case").index < w.index < clause.index for w in nouns)
        is_filled = opener or fronted or self.before.child("obj").index > self.before.index
        is_filled = is_filled or clause.child(*SUBJECT).form in RELATIVES
        return clause.head if clause.relation == "acl:relcl" and not is_filled else NOBODY

    @fact
    def other_verb(self) -> Word:
        """A verb with a tense besides the one ahead, and not joined to it."""
        verbs = (w for w in self.sentence.words if w.tag in FINITE)
        own = (self.ahead, self.head)
        return next((w for w in verbs if w not in own and first_conjunct(w) not in own), NOBODY)

    @fact
    def changes(self) -> str:
        """Whether "marks" change too, a word is only "added" or removed, or words are "swapped"."""
        if any(self.change.marks):
            return "marks"
        return "added" if bool(self.change.old) != bool(self.change.new) else "swapped"


class Link(Neighbours):
    """A linking word or a negative is added, removed or replaced."""

    name = "link"

    @fact
    def old_shows(self) -> Term | None:
        """How the old words link two ideas."""
        return _shows(self.change.swap[0])

    @fact
    def new_shows(self) -> Term | None:
        """How the new words do."""
        return _shows(self.change.swap[1])

    @fact
    def show_the_same(self) -> bool:
        """Whether both may link them in one way."""
        old, new = (t.keys[0].split("-") if t else () for t in (self.old_shows, self.new_shows))
        return not set(old).isdisjoint(new)

    @fact
    def differ(self) -> bool:
        """Whether their glosses differ, if only finely."""
        return self.old_shows != self.new_shows

    @fact
    def joins(self) -> bool:
        """Whether the new words work as a link, as the "so" of "so easy" does not."""
        opens = self.before.upos in _OPENING and self.head.head is not self.after
        first = first_conjunct(self.clause)
        # In "When we came, and it was shut", there is no main clause to join.
        if self.head.relation == "cc" and first.relation == "root" and conjunction_of(first):
            return False
        if self.head.form == "so" and self.after.upos == "AUX":
            return False
        return opens or self.head.relation in ("cc", "mark") or self.head.tag == "WRB"

    @fact
    def partner(self) -> Word:
        """An earlier "both", "either" or "neither", or the "only" of "not only"."""
        for word in reversed(self.sentence.words[: self.change.start]):
            is_pair = word.form == "only" and self.change.word(word.index - 1).form == "not"
            if is_pair or word.form in ("both", "either", "neither"):
                between = self.sentence.forms[word.index : self.change.start]
                return word if is_pair or {"and", "or", "nor"}.isdisjoint(between) else NOBODY
        return NOBODY

    @fact
    def next_link(self) -> Word:
        """The first "and", "or", "but" or "so" after the edit."""
        later = self.sentence.words[self.change.end :]
        return next((w for w in later if w.upos == "CCONJ" or w.form == "so"), NOBODY)

    @fact
    def opener(self) -> Word:
        """The conjunction of a dependent clause that comes before the edit's main clause."""
        clauses = [c for c in self.clause.dependents("advcl") if c.index < self.change.start]
        return conjunction_of(clauses[0]) if clauses and not self.clause.child("cc") else NOBODY

    @fact
    def negative(self) -> Word:
        """Another negative word of the same clause."""
        if self.after.form in words("negative-words"):
            return self.after
        word = self.nearest(lambda word: word.form in words("negative-words"))
        between = self.sentence.words[word.index + 1 : self.change.start]
        return NOBODY if any(other.relation == "nsubj" for other in between) else word


class LinkingPhrase(EnglishView):
    """The new words complete a linking phrase, and the old ones made no set phrase."""

    name = "linking-phrase"
    parsed = False

    @classmethod
    def suits(cls, old: str, new: str) -> bool:
        is_near = old in words("links-miscopied") or words("link-parts").issuperset(old.split())
        is_preposition = {old, new} <= words("prepositions")
        is_in_noun_phrase = {old, new} - {""} <= words("articles") or new == f"{old}s"
        is_own = not (is_preposition or is_in_noun_phrase) and any(map(str.isalpha, old + new))
        return is_near and is_own and may_be_in(phrases("linking"), new)

    @fact
    def phrase(self) -> list[Word]:
        """The phrase, if it opens its clause, a comma follows, and the learner had part of it."""
        change = self.change
        has_comma = "," in change.sentence.forms[change.end : change.end + 4]
        if not (has_comma and (found := set_phrase(change, phrases("linking")))):
            return []
        before, after = change.word(found[0].index - 1), change.word(found[-1].index + 1)
        is_theirs = not all(map(change.is_corrected, found))
        if after.form != "," or before.upos not in _OPENING:
            return []
        was_right = any(
            was_set_phrase(change, listed)
            for listed in (phrases("linking"), words("other-openers"))
        )
        is_attempt = is_theirs or change.swap[0] in words("links-miscopied")
        return found if is_attempt and not was_right else []


def _shows(link: str) -> Term | None:
    kinds = (kind for kind in words.meanings("links") if link in words(f"link-shows.{kind}"))
    return next((Term("links", (kind,)) for kind in kinds), None)
