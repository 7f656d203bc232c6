"""A verb that keeps its tense, and takes the form for another subject."""

from __future__ import annotations

from typing import Self

from explaingec.rules.en.change import Change
from explaingec.rules.en.morphology import is_noun, singulars, verb_forms
from explaingec.rules.en.phrases import (
    AMOUNTS,
    PLURAL_PRONOUNS,
    SUBJECT,
    clause_of,
    determiner_of,
    first_conjunct,
    noun_phrase,
    number_of,
    of_phrase,
    subject_phrase,
)
from explaingec.rules.en.usage import is_time
from explaingec.rules.en.verbgroups import helper_before, tags_of, word_before
from explaingec.rules.en.views.setting import Setting
from explaingec.rules.en.words import DO, MODALS, PREPOSITIONS, words
from explaingec.rules.views import fact, lazy
from explaingec.syntax import NOBODY, Word

_FINITE = ("VBZ", "VBP", "VBD", "MD")


def _looks_plural(form: str) -> bool:
    is_listed = form in PLURAL_PRONOUNS or form in words("verbs.plural-without-s")
    return is_listed or any(map(is_noun, singulars(form)))


class Agreement(Setting):
    """The first verb of a clause changes its person or number, and nothing else."""

    name = "agreement"

    @classmethod
    def suits(cls, old: str, new: str) -> bool:
        (first, *rest), (second, *others) = old.split(" "), new.split(" ")
        shared = verb_forms(first).keys() & verb_forms(second).keys()
        if rest != others or not shared:
            return False
        was, now = tags_of(first, shared), tags_of(second, shared)
        is_present = was & {"VB", "VBP", "VBZ"} and now & {"VBP", "VBZ"}
        return bool(is_present) or {first, second} == {"was", "were"}

    @classmethod
    def of(cls, change: Change) -> Self | None:
        verb = change.word(change.start)
        helper = helper_before(verb)
        # "All that I have is yours" has two verbs with a tense side by side.
        ends_clause = verb.lemma == "be" and helper.form in words("have") | DO
        if verb.upos not in ("VERB", "AUX") or (helper and not ends_clause):
            return None
        return cls(change, verb, clause_of(verb))

    @lazy
    def _own(self) -> Word:
        """The subject as it stands in the clause, where it may be a relative word."""
        clause = self.clause if self.clause.child(*SUBJECT) else first_conjunct(self.clause)
        return clause.child(*SUBJECT)

    @fact
    def relative(self) -> Word:
        """The "who", "which" or "that" which stands for the subject."""
        is_relative = self._own.tag in ("WP", "WDT") and self._own is not self.subject
        return self._own if is_relative else NOBODY

    @fact
    def there(self) -> Word:
        """The "there" of "there is"."""
        near = (word_before(self.verb), self.clause.child("expl"), self.clause.head.child("expl"))
        is_first = self.subject.index > self.verb.index
        return next((w for w in near if w.form == "there" and is_first), NOBODY)

    @fact
    def subject_phrase(self) -> list[Word]:
        """The whole subject where that is short."""
        if self.there:
            of = of_phrase(self.subject) if self.subject.form in AMOUNTS else NOBODY
            return noun_phrase(self.subject) + ([of.child("case"), *noun_phrase(of)] if of else [])
        phrase = subject_phrase(self.subject, self.verb)
        return [w for w in phrase if not self.relative or w.index < self.relative.index]

    @fact
    def number(self) -> str:
        """The subject's: "singular", "plural", "i", "you", "group" for either, or "" if unsure."""
        subject = self.subject
        if not subject or self._is_doubtful:
            return ""
        if subject.form in ("i", "you") and not subject.child("conj"):
            return subject.form
        if self.is_activity:
            return "" if subject.child("conj") else "singular"
        if subject.child("conj") and (
            self.there or determiner_of(subject).form in ("every", "each")
        ):
            return "plural" if self.there and subject.tag == "NNS" else ""
        if self.single_word:
            return "singular"
        counted = (of_phrase(subject) if subject.form in AMOUNTS else NOBODY) or subject
        is_measure = is_time(counted) or counted.form in words("verbs.measures")
        if counted.form in words("verbs.either-number") or (is_measure and counted.child("nummod")):
            return ""
        number = number_of(subject)
        if counted.upos in ("NOUN", "PROPN") and not (
            subject.child("conj") or counted.child("conj")
        ):
            looks_plural = _looks_plural(counted.form)
            is_mistagged = looks_plural != (number == "plural") and counted.tag != "NNP"
            is_listed = counted.form in words("nouns.singular-in-s") | words("nouns.plural-only")
            is_unclear_name = counted.upos == "PROPN" and (looks_plural or number == "plural")
            if (
                (is_mistagged and not is_listed)
                or is_unclear_name
                or subject.form in AMOUNTS - {counted.form} - words("verbs.transparent")
            ):
                return ""
        return "group" if number == "either" else number

    @property
    def _is_doubtful(self) -> bool:
        """Whether the neighbours show that the tree may have the wrong subject or verb."""
        verb, subject, own = self.verb, self.subject, self._own or self.subject
        if subject.index > verb.index:
            return not (
                self.there or "?" in verb.sentence.forms or word_before(verb).form == "here"
            )
        between = verb.sentence.words[subject.index + 1 : verb.index]
        if not self.clause.child(*SUBJECT, "expl"):
            # In "she can sing and dance", either verb may be the partner.
            return any(w.tag in ("VB", "MD", "VBD") or w.tag == "PRP" for w in between)
        if self.relative:
            nouns = (
                subject.head if subject.relation in ("nmod", "conj") else NOBODY,
                word_before(own),
            )
            return any(
                n.upos in ("NOUN", "PROPN", "NUM") and number_of(n) != number_of(subject)
                for n in nouns
            ) or (
                own.form == "which"
                and word_before(own).form == ","
                and number_of(subject) != "singular"
                and self.is_singular
            )
        if own.tag == "PRP" and own.form not in ("it", "you"):
            return (
                own.form not in words("verbs.subject-pronouns")
                or word_before(verb).tag == "PRP"
                and word_before(verb) is not own
            )
        first = min(subject.subtree(), key=lambda word: word.index)
        lead = word_before(first)
        if lead.form in ("and", "or", "nor"):
            return not any(w.tag in _FINITE for w in verb.sentence.words[: lead.index])
        is_object = lead.form in PREPOSITIONS - words("conjunctions") - {"after", "before", "like"}
        is_caused = (
            lead.lemma in words("verbs.bare") - {"feel", "notice"} or lead.form in MODALS | DO
        )
        opens_with_ing = (
            first is not subject and first.form.endswith("ing") and not self.is_activity
        )
        return is_object or is_caused or (opens_with_ing and subject.tag == "NNS")

    @fact
    def is_singular(self) -> bool:
        """Whether the new verb has the form for "he", "she" and "it"."""
        return self.verb.form == "was" or "VBZ" in tags_of(self.verb.form)

    @fact
    def new_verb(self) -> str:
        """The new verb alone, written in full."""
        return self.verb.form

    @fact
    def old_verb(self) -> str:
        """The learner's verb alone, written in full."""
        return self.change.old[0]

    @fact
    def is_activity(self) -> bool:
        """Whether the subject is an -ing form, an infinitive or a clause."""
        subject = self.subject
        is_verbal = subject.tag == "VBG" or subject.child("mark").form in ("to", "that", "whether")
        return is_verbal or (
            subject.upos == "NOUN"
            and "VBG" in tags_of(subject.form)
            and subject.form not in words("built.countable")
            and not determiner_of(subject)
        )

    @fact
    def single_word(self) -> list[Word]:
        """The "everyone", "each", "one of" or "the number of" that makes the subject singular."""
        subject, of = self.subject, of_phrase(self.subject).child("case")
        if of and subject.form == "one" and not self.relative:
            return [subject, of]
        if of and subject.form == "number" and determiner_of(subject).form == "the":
            return [*noun_phrase(subject), of]
        signs = (subject, determiner_of(subject))
        return [
            w for w in signs if w.form in words("verbs.every-subject") and not subject.child("conj")
        ]

    @fact
    def nearer_noun(self) -> Word:
        """A noun of the other number that stands between the subject's head and the verb."""
        inside = self.subject.subtree() if self.subject.form not in AMOUNTS else []
        nouns = [
            w
            for w in inside
            if w.upos in ("NOUN", "PROPN") and self.subject.index < w.index < self.verb.index
        ]
        other = "plural" if self.is_singular else "singular"
        return nouns[-1] if nouns and number_of(nouns[-1]) == other else NOBODY

    @fact
    def is_joined(self) -> bool:
        """Whether the subject has parts joined by "and"."""
        return bool(self.subject.child("conj"))

    @fact
    def may_be_subjunctive(self) -> bool:
        """Whether the old form is right with any subject here: "I urge that she take"."""
        if self.old_verb == "were":
            return bool(self.wish or self.link_words in ("if", "unless"))
        return bool(self.demand) and "VB" in tags_of(self.old_verb)

    @fact
    def renumbered_subject(self) -> Change | None:
        """The edit that gave the subject another number."""
        other = self.change.edit_of(self.subject)
        return (
            other
            if other and other.old and _looks_plural(other.old[-1]) == self.is_singular
            else None
        )
