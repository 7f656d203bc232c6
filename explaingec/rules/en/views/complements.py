"""A verb that changes its form, or the "to" before it, to fit the word that it follows."""

from itertools import takewhile

from explaingec.rules.en.change import Change
from explaingec.rules.en.cues import before_phrase, helper_before, word_before
from explaingec.rules.en.morphology import verb_forms
from explaingec.rules.en.openings import has_tense
from explaingec.rules.en.phrases import (
    FINITE,
    SUBJECT,
    finite_verb,
    noun_phrase,
    of_phrase,
    subject_of,
)
from explaingec.rules.en.usage import is_person
from explaingec.rules.en.verb_rows import read_form, tags_of
from explaingec.rules.en.views.shapes import Reshaped
from explaingec.rules.en.words import MODALS, PREPOSITIONS, words
from explaingec.rules.views import fact, lazy
from explaingec.syntax import NOBODY, Word


def _lemmas(word: Word) -> set[str]:
    return {word.form, word.lemma, *(verb_forms(word.form) if word.upos != "NOUN" else ())}


class VerbForm(Reshaped):
    """The words that may call for the new shape: an auxiliary, a governor or a partner."""

    name = "verb-form"

    @fact
    def cause(self) -> Change | None:
        """The edit that put in the word which now asks for this form."""
        if self._edits[0] is not self.change:
            return self._edits[0]
        for gone in self.change.others if self.helper else ():
            is_inside = self.helper.index < gone.start <= self.verb.index
            if is_inside and gone.swap in (("be", ""), ("have", "")):
                return gone
        other = self.change.edit_of(self.helper or self.cue)
        was_sound = other and not read_form([*other.old[:1], self._old_verb]).broken_after
        return other if other and was_sound and other.old != other.new else None

    @fact
    def before_cue(self) -> Word:
        """The word before that."""
        return word_before(self.cue)

    @fact
    def cue_pairs(self) -> set[str]:
        """Those two words, with the first in each dictionary form: "give up"."""
        firsts = {*_lemmas(self.before_cue), self.change.word(self.cue.index - 1).form}
        return {f"{first} {self.cue.form}" for first in firsts}

    @fact
    def cue_phrase(self) -> list[Word]:
        """The two words as written, or all of "look forward to"."""
        is_longer = self.before_cue.form in ("forward", "comes")
        return [word_before(self.before_cue) if is_longer else NOBODY, self.before_cue, self.cue]

    @fact
    def after_would(self) -> bool:
        """Whether the cue follows "would", as in "would you like"."""
        return helper_before(self.cue).form in ("would", "'d")

    @fact
    def chain(self) -> list[Word]:
        """The helper and the verb."""
        return [self.helper, self.verb]

    @fact
    def subject(self) -> Word:
        """The subject of the helper, or the noun after its "one of"."""
        subject = self.role.child("nsubj:outer") or subject_of(self.helper)
        return of_phrase(subject) if subject.form == "one" else subject or word_before(self.helper)

    @fact
    def to_kind(self) -> str:
        """Whether a "to" that is the cue is a "preposition" or an "infinitive" one, if clear."""
        lead, earlier = self.before_cue, word_before(self.before_cue)
        if lead.form == "used" and earlier.lemma in words("verbs.before-used-to"):
            subject = subject_of(lead)
            is_someone = subject.form in words("verbs.surely-people") or (
                subject.upos == "NOUN" and is_person(subject)
            )
            is_habit = earlier.lemma in ("get", "become") or is_someone
            return "preposition" if is_habit and earlier.form != "and" else ""
        is_on_way = lead.form == "way" and word_before(earlier).form == "on"
        if is_on_way or (lead.lemma == "come" and earlier.form == "it"):
            return "preposition"
        if {*_lemmas(lead), f"{earlier.form} {lead.form}"} & words("verbs.before-to-and-gerund"):
            return "preposition" if lead.form not in words("verbs.before-either-to") else ""
        near = {w.lemma for w in self.sentence.words[max(0, lead.index - 4) : lead.index]}
        is_either = _lemmas(lead) & words("verbs.before-either-to")
        is_unclear = is_either or near & words("verbs.paired-with-to")
        return "" if is_unclear else "infinitive"

    @fact
    def governor(self) -> Word:
        """The verb whose object stands before the edit, as in "told me to go"."""
        verb = before_phrase(self.cue)
        if verb is self.cue or self.cue.form in words("verbs.nominatives"):
            return NOBODY
        verb = before_phrase(word_before(verb)) if verb.form in ("of", "and") else verb
        return verb if verb.upos in ("VERB", "AUX") else NOBODY

    @fact
    def opener(self) -> list[Word]:
        """The one or two words before the verb's own subject, as in "despite it being late"."""
        word = before_phrase(self.cue)
        pair = [word_before(word), word] if word.form in ("of", "to") else [word]
        return pair if word and word is not self.cue else []

    @fact
    def parent(self) -> Word:
        """The earlier word that the verb's clause depends on."""
        return self.role.head if self.role.head.index < self.verb.index else NOBODY

    @fact
    def has_subject(self) -> bool:
        """Whether the verb has a subject or an auxiliary of its own."""
        return bool(self.helper or self.clause.child(*SUBJECT, "aux", "aux:pass"))

    @fact
    def predicate(self) -> Word:
        """The later verb whose subject this one is."""
        role = self.role.head if self.role.relation in ("compound", "amod") else self.role
        opens = self.cue.upos in ("", "PUNCT", "SCONJ", "CCONJ") or self.cue.lemma == "think"
        is_subject = opens and role.relation in SUBJECT and role.head.index > role.index
        if is_subject:
            return finite_verb(role.head)
        is_first = not has_tense(self._earlier_verbs)
        is_free = (is_first and self.cue.tag != "CC") or self.cue.form == "that"
        return self.later_verb if opens and is_free else NOBODY

    @fact
    def later_verb(self) -> Word:
        """The next verb with a tense, if no other clause opens before it."""
        for word in self.sentence.words[self.verb.index + 1 :]:
            is_edge = (word.upos in ("PUNCT", "SCONJ") and word.form != "as") or word.tag[0] == "W"
            if is_edge or word.form in words("verbs.nominatives") or word.form == "you":
                break
            if word.tag in FINITE:
                return word
        return NOBODY

    @fact
    def noun(self) -> list[Word]:
        """The noun phrase just before the verb, which it describes."""
        cue = self.before_cue if self.cue.form == "," else self.cue
        is_noun_like = cue.upos in ("NOUN", "PROPN") or cue.form in words("anyone")
        describes = self.verb.relation in ("acl", "xcomp") and before_phrase(cue).upos != "SCONJ"
        return noun_phrase(cue) if is_noun_like and describes else []

    @lazy
    def _earlier_verbs(self) -> list[Word]:
        before = reversed(self.sentence.words[: self._first.index])
        earlier = takewhile(lambda word: word.tag not in ("``", "''"), before)
        verbs = (w for w in earlier if w.upos in ("VERB", "AUX") or "VBG" in tags_of(w.form))
        return [verb for verb in verbs if verb.relation not in ("compound", "amod")]

    @fact
    def after_verb(self) -> Word:
        """The word after the verb."""
        return self.change.word(self.verb.index + 1)

    @fact
    def last_verb(self) -> Word:
        """The nearest verb before the edit."""
        return next(iter(self._earlier_verbs), NOBODY)

    @fact
    def earlier_lemmas(self) -> set[str]:
        """The dictionary forms of all the verbs before it."""
        return {verb.lemma for verb in self._earlier_verbs}

    @fact
    def may_join_noun(self) -> bool:
        """Whether an old -ing form may pair with a noun, as in "focus on profit and saving"."""
        return "VBG" in self.was and before_phrase(self.before_cue).upos == "ADP"

    @fact
    def partner(self) -> Word:
        """The earlier verb of the new form that "and", "or", "than" or a comma joins this to."""
        tags = {shape.split()[-1] for shape in self.becomes}
        later = self.sentence.words[self.verb.index :]
        # A comma may open an added clause, unless the list goes on.
        is_list = any(word_before(w).tag == "CC" and tags & tags_of(w.form) for w in later)
        near = list(takewhile(lambda word: word.tag not in FINITE, self._earlier_verbs))
        items = (w for w in (*near, *later[1:]) if word_before(w).form in (",", ":"))
        is_list = is_list or ("VBG" in tags and any(w.tag == "VBG" for w in items))
        if self.cue.form == "than" and "VBG" in tags:
            near += [w for w in self._earlier_verbs if not helper_before(w) and w.tag == "VBG"]
        if self.cue.form not in words("verbs.joining") and not (self.cue.form == "," and is_list):
            return NOBODY
        fellows = [
            w for w in (self.role, *self.role.dependents("conj")) if w.index < self.cue.index
        ]
        last = fellows[-1] if fellows and self.role is not self.clause else NOBODY
        joined = last.child("cop") or last
        for word in (joined, *near):
            tag = "VBG" if "VBG" in tags_of(word.form) else word.tag
            is_like = tag == "VBG" or (tag in ("VB", "VBN") and helper_before(word))
            is_like = is_like or (word is joined and tag in FINITE and "VBG" in self.was)
            is_like = is_like or (word is joined and tag == "VBZ")
            # Not "done well and increased sales", nor "like to talk, and lost courage".
            is_like = is_like and not (tag == "VBN" and self.after.upos == "NOUN")
            is_apart = tag == "VB" and "VBD" in self.was and self.before_cue.form == ","
            if is_like and tag in tags and not is_apart:
                return word
        return NOBODY

    @fact
    def rival(self) -> Word:
        """An earlier verb in the old form, which the learner may have meant as the partner."""
        for word in self._earlier_verbs:
            tag = "VBG" if word.form.endswith("ing") else word.tag
            link = "to " * (helper_before(word).form == "to" and self.old_link == "to")
            is_ruled = word_before(self.partner).form in PREPOSITIONS
            is_helped = helper_before(word).form in MODALS and not is_ruled
            is_free = "VBZ" in self.becomes or is_helped or word.index == 0
            if link + tag in self.was - (set() if is_free else {"VB", "VBP"}):
                return word
        return NOBODY

    @fact
    def is_optional_to(self) -> bool:
        """Whether only a "to" comes or goes where both are right: after "help", or repeated."""
        is_free = "help" in (self.cue.lemma, self.governor.lemma)
        is_repeated = helper_before(self.partner).form == "to"
        return (is_free or is_repeated) and {"VB", "to VB"} <= self.was | self.becomes
