"""A pronoun that is added, removed or replaced, and what it stands for."""

from collections.abc import Callable

from explaingec.rules.en.change import Change
from explaingec.rules.en.meanings import term
from explaingec.rules.en.morphology import lemmas
from explaingec.rules.en.phrases import SUBJECT, noun_phrase, subject_of
from explaingec.rules.en.quoting import Token
from explaingec.rules.en.referents import PERSON, pronouns_for
from explaingec.rules.en.views.neighbours import Neighbours
from explaingec.rules.en.words import PRONOUN_FORMS
from explaingec.rules.views import Term, fact, lazy
from explaingec.syntax import NOBODY, Word

_NO_REFERENT = ("compound", "flat", "expl", "appos")


class Pronoun(Neighbours):
    """One side of the edit is a pronoun."""

    name = "pronoun"

    @fact
    def old_person(self) -> str:
        """The subject form of the old pronoun."""
        return PERSON.get(self.change.swap[0], "")

    @fact
    def new_person(self) -> str:
        """The subject form of the new pronoun."""
        return PERSON.get(self.change.swap[1], "")

    @fact
    def is_same_person(self) -> bool:
        """Whether both are forms of one pronoun."""
        return self.old_person == self.new_person != ""

    @fact
    def old_means(self) -> Term | None:
        """What the old pronoun is for."""
        return term("pronouns", self.old_person or self.change.swap[0])

    @fact
    def new_means(self) -> Term | None:
        """What the new pronoun is for."""
        return term("pronouns", self.new_person or self.change.swap[1])

    @fact
    def fits_subject(self) -> bool:
        """Whether the new pronoun, or the one removed, can stand for the subject of the clause."""
        fits = (self.new_person or self.old_person) in pronouns_for(self.subject)
        return fits and self.subject.index < self.change.start

    @fact
    def is_shared(self) -> bool:
        """Whether it is the subject of an earlier verb too, to which its own verb is joined."""
        is_joined = self.clause.relation in ("conj", "parataxis")
        return is_joined and self.new_person in pronouns_for(subject_of(self.clause.head))

    @fact
    def is_said_before(self) -> bool:
        """Whether the sentence has the new word earlier too."""
        return self.head.form in self.earlier

    @fact
    def topic(self) -> Word:
        """The last subject or object that the old or the new pronoun can stand for."""
        persons = {self.old_person, self.new_person}
        return self._last(lambda w: w.relation in (*SUBJECT, "obj") and persons & pronouns_for(w))

    @fact
    def fits_topic(self) -> bool:
        """Whether only the new one can."""
        return pronouns_for(self.topic) & {self.old_person, self.new_person} == {self.new_person}

    @fact
    def before_subject(self) -> Word:
        """The token before the whole subject."""
        return self.change.word(self.subject_phrase[0].index - 1) if self.subject else NOBODY

    @fact
    def referent(self) -> Word:
        """The only noun that the new pronoun can well stand for."""
        found = self._nouns(self.new_person, 0)
        if len(found) != 1 or found[0].relation not in (*SUBJECT, "obj"):
            found += self._nouns(self.new_person, 1)
        return found[0] if len({noun.lemma for noun in found}) == 1 else NOBODY

    @fact
    def referent_phrase(self) -> list[Word]:
        """That noun's phrase, with any that are joined to it."""
        nouns = (self.referent, *self.referent.dependents("conj"))
        joined = [word for noun in nouns for word in (*noun.dependents("cc"), *noun_phrase(noun))]
        return [
            w for w in joined if w.sentence is not self.head.sentence or w.index < self.head.index
        ]

    @fact
    def old_could_refer(self) -> str:
        """Where there is a word that the old pronoun could stand for: "here", "earlier" or ""."""
        for place, candidates in (("here", self._here), ("earlier", self._earlier)):
            if any(self.old_person in pronouns_for(word) for word in candidates):
                return "here" if candidates[0].sentence is self.referent.sentence else place
        return ""

    @fact
    def renumbered(self) -> Change | None:
        """The edit that gave the referent another number."""
        noun, offsets = self.referent, self.change.offsets
        if not noun or (number := offsets.writer(*noun.sentence.span(noun.index))) is None:
            return None
        other = Change(offsets.pair.edits[number], number, offsets)
        was_other_form = any(w != noun.form and lemmas(w) & lemmas(noun.form) for w in other.old)
        return other if was_other_form else None

    @fact
    def is_noun_phrase(self) -> bool:
        """Whether the new words are one noun phrase, with no verb."""
        return set(self.change.words) == set(noun_phrase(self.head))

    @fact
    def anyone(self) -> list[Word]:
        """An earlier phrase of the sentence for one person who may be a man or a woman."""
        fitting = (w for w in self._here[::-1] if pronouns_for(w) - {"they"} == {"he", "she"})
        has_plural = any(pronouns_for(word) == {"they"} for word in self._here)
        return [] if has_plural else noun_phrase(next(fitting, NOBODY))

    @fact
    def mention(self) -> Token | None:
        """The nearest earlier pronoun of the new person, or earlier use of the noun it replaces."""
        change = self.change
        wanted = PRONOUN_FORMS[self.new_person] if self.old_person else change.old[-1:]
        for sentence in (change.sentence, *change.sentence.earlier(1)):
            last = change.start if sentence is change.sentence else len(sentence.forms)
            for place in reversed(range(last)):
                if sentence.forms[place] in wanted:
                    return Token(sentence, place)
        return None

    @lazy
    def _here(self) -> list[Word]:
        found = self.sentence.words[: self.change.start]
        if self.head.form.endswith(("self", "selves")):
            return [self.subject] if self.subject else []
        if self.head.relation != "nmod:poss":
            found = [w for w in found if w.head is not self.clause and w is not self.subject]
        return found

    @lazy
    def _earlier(self) -> list[Word]:
        if self.head.form.endswith(("self", "selves")):
            return []
        return [word for sentence in self.sentence.earlier(1) for word in sentence.words]

    def _last(self, fits: Callable[[Word], object]) -> Word:
        word = next(filter(fits, reversed(self._here)), NOBODY)
        return word or next(filter(fits, reversed(self._earlier)), NOBODY)

    def _nouns(self, person: str, back: int) -> list[Word]:
        return [
            word
            for word in (self._earlier if back else self._here)
            if word.form not in PERSON and word.relation not in _NO_REFERENT
            if not word.child("cop") and person in pronouns_for(word)
        ]
