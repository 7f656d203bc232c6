"""A verb that keeps its tense, and takes the form for another subject."""

from typing import Self

from explaingec.rules.en.change import Change
from explaingec.rules.en.cues import helper_before, word_before
from explaingec.rules.en.morphology import is_noun, singulars, verb_forms
from explaingec.rules.en.openings import has_tense
from explaingec.rules.en.phrases import (
    AMOUNTS,
    FINITE,
    LONGEST_PHRASE,
    SUBJECT,
    determiner_of,
    first_conjunct,
    noun_phrase,
    number_of,
    of_phrase,
    subject_phrase,
)
from explaingec.rules.en.usage import is_person, is_time
from explaingec.rules.en.verb_rows import tags_of
from explaingec.rules.en.views.setting import Setting
from explaingec.rules.en.words import DO, HAVE, words
from explaingec.rules.views import fact, lazy
from explaingec.syntax import NOBODY, Word


def _looks_plural(form: str) -> bool:
    if form in words("nouns.singular-in-s"):
        return False
    return form in words("verbs.plurals") or any(map(is_noun, singulars(form)))


def _noun_number(subject: Word) -> str:
    """The number of a noun phrase, where its spelling and its tag tell the same."""
    is_amount = subject.form in words("verbs.transparent")
    noun = (of_phrase(subject) if is_amount else NOBODY) or subject
    is_measure = noun.child("nummod") and (is_time(noun) or noun.form in words("verbs.measures"))
    if is_measure or noun.form in words("verbs.either-number"):
        return ""
    number = number_of(subject)
    if noun.upos not in ("NOUN", "PROPN") or subject.child("conj") or noun.child("conj"):
        return number
    if noun.upos == "PROPN" and noun.form.endswith("s"):
        return "singular" if noun.form in words("built.first-name-male") else ""
    return number if _looks_plural(noun.form) == (number == "plural") else ""


class Agreement(Setting):
    """The first verb of a clause changes its person or number, and nothing else."""

    name = "agreement"

    @classmethod
    def suits(cls, old: str, new: str) -> bool:
        (first, *rest), (second, *others) = old.split(" "), new.split(" ")
        shared = verb_forms(first).keys() & verb_forms(second).keys()
        was, now = tags_of(first, shared), tags_of(second, shared)
        is_present = was & {"VB", "VBP", "VBZ"} and now & {"VBP", "VBZ"}
        is_respelt = "'s" in (first, second) and not {first, second}.isdisjoint(("is", "has"))
        return (
            rest == others
            and not is_respelt
            and bool(shared and (is_present or {first, second} == {"was", "were"}))
        )

    @classmethod
    def of(cls, change: Change) -> Self | None:
        verb = change.word(change.start)
        helper = helper_before(verb)
        # "All that I have is yours" has two verbs with a tense side by side.
        is_free = not helper or (verb.lemma == "be" and helper.form in HAVE | DO)
        view = cls(change, verb)
        return view if is_free and (verb.upos in ("VERB", "AUX") or view.label) else None

    @fact
    def label(self) -> list[Word]:
        """A noun and its number, as in "Windows 11", that are all that stands before the verb."""
        lead = self.sentence.words[: self.verb.index]
        is_label = len(lead) == 2 and lead[0].upos in ("NOUN", "PROPN") and lead[1].form.isdigit()
        others = (w for w in self.sentence.words if w is not self.verb)
        is_verb = self.verb.upos != "NOUN" or not has_tense(others)
        return lead if is_label and is_verb and not is_time(lead[0]) else []

    @lazy
    def _own(self) -> Word:
        """The subject as it stands in the clause, where it may be a relative word."""
        return self.clause.child(*SUBJECT) or first_conjunct(self.clause).child(*SUBJECT)

    @fact
    def relative(self) -> Word:
        """The "who", "which" or "that" which stands for the subject."""
        is_relative = self._own.tag in ("WP", "WDT") and self._own is not self.subject
        return self._own if is_relative else NOBODY

    @fact
    def cue(self) -> Word:
        """The word before the verb, past any adverbs."""
        return word_before(self.verb)

    @fact
    def before_relative(self) -> Word:
        """The word before that."""
        return word_before(self.relative)

    @fact
    def is_distant(self) -> bool:
        """Whether the relative word is so far from its noun that another may be meant."""
        return self.relative.index - self.subject.index > LONGEST_PHRASE

    @fact
    def comments(self) -> bool:
        """Whether a "which" after a comma may stand for all that goes before."""
        is_added = self._own.form == "which" and word_before(self._own).form == ","
        return is_added and self.verb.lemma in words("verbs.commenting")

    @fact
    def there(self) -> bool:
        """Whether the subject follows, as after "there is"."""
        near = (word_before(self.verb), self.clause.child("expl"), self.clause.head.child("expl"))
        return self.subject.index > self.verb.index and any(w.form == "there" for w in near)

    @fact
    def activity(self) -> list[Word]:
        """The subject, if it is an -ing form, an infinitive or a clause."""
        subject, lead = self.subject, self.lead[-1:]
        # The parser may take the object of "reading books" for the subject.
        for word in (*lead, *noun_phrase(subject)[:1]):
            opens = word_before(word).upos in ("", "PUNCT", "SCONJ") and not self.relative
            is_compound = self.change.word(word.index + 1).form in words("verbs.after-ing")
            if opens and word.form in words("verbs.activities") and not is_compound:
                return self.sentence.words[word.index : word_before(self.verb).index + 1]
        is_verbal = subject.tag == "VBG" or subject.relation.startswith("csubj")
        is_gerund = "VBG" in tags_of(subject.form) and subject.form not in words("built.countable")
        is_activity = is_verbal or (is_gerund and not determiner_of(subject))
        return subject_phrase(subject, self.verb) if is_activity else []

    @fact
    def subject_phrase(self) -> list[Word]:
        """The whole subject where that is short."""
        subject = self.subject
        if self.there:
            of = of_phrase(subject) if subject.form in AMOUNTS else NOBODY
            return [*noun_phrase(subject), of.child("case"), *noun_phrase(of)]
        phrase = self.activity or subject_phrase(subject, self.verb)
        return [w for w in phrase if not self.relative or w.index < self.relative.index]

    @fact
    def number(self) -> str:
        """The subject's: "singular", "plural", "either", "i" or "you"; none if it is unsure."""
        subject = self.subject
        is_cut_off = "," in self.sentence.forms[subject.index : self.verb.index]
        is_past = subject.tag in ("VBN", "VBD") and not subject.child(*SUBJECT)
        if subject.upos == "VERB" and subject.tag != "VBG" and (is_past or is_cut_off):
            return ""
        if self.activity:
            return "" if any(w.form == "and" for w in self.activity) else "singular"
        if not subject or self._is_doubtful():
            return ""
        if not subject.child("conj"):
            person = subject.form if subject.form in ("i", "you") else ""
            is_single = self.single_word or (subject.form == "what" and self.verb.upos == "VERB")
            return person or ("singular" if is_single else _noun_number(subject))
        is_apart = self.there or subject.child("conj").index > self.verb.index
        if is_apart or determiner_of(subject).form in ("every", "each"):
            return "plural" if subject.tag == "NNS" else ""
        return _noun_number(subject)

    def _is_doubtful(self) -> bool:
        """Whether the neighbours show that the tree may have the wrong subject or verb."""
        verb, subject, sentence = self.verb, self.subject, self.sentence
        if subject.index > verb.index:
            return not (self.there or "?" in sentence.forms or word_before(verb).form == "here")
        if ";" in sentence.forms[subject.index : verb.index]:
            return True
        if word_before(verb).form == "that" and word_before(verb) is not self._own:
            return True
        if not self.clause.child(*SUBJECT, "expl"):
            # In "she can sing and dance", either verb may be the partner.
            between = sentence.words[subject.index + 1 : verb.index]
            return word_before(verb).tag not in ("CC", ",") or any(
                w.tag in ("VB", "MD") or w.form in words("verbs.nominatives") for w in between
            )
        if self.relative:
            nouns = [subject.head if subject.relation == "nmod" else NOBODY, word_before(self._own)]
            if self._own.form == "who" and not is_person(subject) and subject.child("case"):
                return True
            if self._own.form == "who" and is_person(subject):
                nouns = [n if is_person(n) or n.tag == "CC" else NOBODY for n in nouns]
            is_loose = self.comments and (self.is_singular or verb.lemma != "be")
            numbers = {number_of(noun) for noun in nouns if noun.upos in ("NOUN", "PROPN")}
            numbers |= {"singular"} if is_loose or nouns[1].form == "and" else set()
            return len({number_of(subject), *numbers}) > 1
        if subject.form in words("verbs.nominatives"):
            return word_before(verb) is not subject and word_before(verb).form not in ("all", ",")
        if self.change.word(subject.index + 1).form == "and" and not subject.child("conj"):
            return True
        # The tagger may take the verb of "recycling old bottles" for a noun.
        opening = (*self.lead[-1:], *noun_phrase(subject)[:-2])
        if subject.tag == "NNS" and any(
            "VBG" in tags_of(w.form) and word_before(w).upos in ("", "PUNCT") for w in opening
        ):
            return True
        lead = subject.child("case") or (self.lead[-1] if self.lead else NOBODY)
        if lead.form in words("verbs.before-second-subject"):
            return sum(word.tag in FINITE for word in sentence.words) < 2
        return lead.lemma in words("verbs.before-objects") or lead.tag in ("VBG", "MD")

    @fact
    def is_singular(self) -> bool:
        """Whether the new verb has the form for "he", "she" and "it"."""
        return self.verb.form == "was" or "VBZ" in tags_of(self.verb.form)

    @fact
    def single_word(self) -> list[Word]:
        """The "everyone", "each", "one of" or "the number of" that makes the subject singular."""
        subject, opener = self.subject, determiner_of(self.subject)
        if subject.form == "one" or (opener.form, subject.form) == ("the", "number"):
            return [opener, subject, of_phrase(subject).child("case")] * bool(of_phrase(subject))
        return [word for word in (subject, opener) if word.form in words("verbs.every-subject")]

    @fact
    def nearer_noun(self) -> Word:
        """A noun of the other number that stands between the subject's head and the verb."""
        inside = self.subject.subtree() if self.subject.form not in AMOUNTS else []
        nouns = [w for w in inside if w.tag[:2] == "NN" and w.index < self.verb.index]
        other = "plural" if self.is_singular else "singular"
        is_lure = nouns and nouns[-1].index > self.subject.index and number_of(nouns[-1]) == other
        return nouns[-1] if is_lure else NOBODY

    @fact
    def is_joined(self) -> bool:
        """Whether the subject has parts joined by "and"."""
        return bool(self.subject.child("conj"))

    @fact
    def suits_any(self) -> str:
        """How the old form is right with any subject: as a "past" ("put") or a "subjunctive"."""
        old = self.change.old[0]
        if old == "were":
            is_unreal = self.wish or (self.link and self.link[0].form in ("if", "unless"))
            return "subjunctive" if is_unreal else ""
        if self.demand and "VB" in tags_of(old):
            return "subjunctive"
        return "past" if {"VB", "VBD"} <= tags_of(old, {self.verb.lemma}) else ""

    @fact
    def renumbered_subject(self) -> Change | None:
        """The edit that gave the subject another number."""
        other = self.change.edit_of(self.subject)
        was_other = other and other.old and _looks_plural(other.old[-1]) == self.is_singular
        return other if was_other else None
