"""A verb that changes its form, or the "to" before it, to fit the word that it follows."""

from __future__ import annotations

from itertools import takewhile
from typing import Self

from explaingec.rules.en.change import Change
from explaingec.rules.en.morphology import is_noun, singulars, verb_forms
from explaingec.rules.en.phrases import SUBJECT, finite_verb, noun_phrase, of_phrase, subject_of
from explaingec.rules.en.verbgroups import (
    FINITE,
    before_phrase,
    helper_before,
    read_form,
    tags_of,
    word_before,
)
from explaingec.rules.en.views.setting import Setting
from explaingec.rules.en.words import DO, MODALS, PREPOSITIONS, words
from explaingec.rules.views import fact, lazy
from explaingec.syntax import NOBODY, Word


def _split(*sides: str) -> tuple[str, str]:
    """The prepositions that open one side of some edits, and the rest."""
    forms = [form for side in sides for form in side.split() if form != "not"]
    count = next((n for n, f in enumerate(forms) if f not in PREPOSITIONS or f == "like"), None)
    return " ".join(forms[:count]), " ".join(forms[count:] if count is not None else ())


def _lemmas(word: Word) -> set[str]:
    return {word.form, word.lemma, *(verb_forms(word.form) if word.upos != "NOUN" else ())}


class VerbForm(Setting):
    """A shape is a verb's tag, after any changed prepositions: "VBG", "to VB", "for VBG"."""

    name = "verb-form"

    def __init__(self, change: Change) -> None:
        self._edits = [change]
        for other in change.others:
            link, form = sorted((change, other), key=lambda edit: edit.number)
            # "for doing" becomes "to do" in two edits.
            is_pair = link.end == form.start and form.is_one_word and not _split(*link.swap)[1]
            if is_pair and (not link.new or "to" in link.swap) and self.suits(*form.swap):
                self._edits = [link, form]
        kept = ["to"] * (change.swap == ("for", "") and change.after.form == "to")
        self._old, self._new = (_split(*(e.swap[n] for e in self._edits), *kept) for n in (0, 1))
        at = self._edits[-1].end - bool(self._new[1]) + len(kept)
        at += not self._new[1] and change.word(at).upos == "ADV"
        super().__init__(change, change.word(at))
        self._first = change.word(self._edits[0].start)
        self._old_verb = self._old[1] or self.verb.form

    @classmethod
    def suits(cls, old: str, new: str) -> bool:
        (old_link, first), (new_link, second) = _split(old), _split(new)
        if first or second:
            is_same = not verb_forms(first).keys().isdisjoint(verb_forms(second))
            # Another verb may take the place of one that had the wrong form as well.
            was, now = tags_of(old), tags_of(new)
            is_same = is_same or bool(was and now & {"VB", "VBG"} and was.isdisjoint(now))
            return is_same and ("not" in old.split()) == ("not" in new.split())
        return "to" in f"{old_link} {new_link}".split() or (old, new) == ("for", "")

    @classmethod
    def of(cls, change: Change) -> Self | None:
        view = cls(change)
        if not view.lemmas:
            is_plain = view.helper.form in MODALS | DO | {"to"} and view.verb.tag == "VB"
            is_ing = view.verb.tag == "VBG" and not view.helper and not is_noun(view._old_verb)
            return view if change.is_one_word and (is_plain or is_ing) and not view.may_be else None
        # The tagger calls many participles adjectives, and many gerunds nouns.
        is_participle = view._new[1] and tags_of(view.verb.form).isdisjoint(("VB", "VBZ"))
        return (
            view if (view.verb.upos in ("VERB", "AUX") or is_participle) and view.becomes else None
        )

    def _shapes(self, link: str, form: str) -> set[str]:
        return {f"{link} {tag}".strip() for tag in tags_of(form, self.lemmas)}

    @fact
    def lemmas(self) -> set[str]:
        """The verb's dictionary forms, even where it is tagged as a noun."""
        return verb_forms(self._old_verb).keys() & verb_forms(self.verb.form).keys()

    @fact
    def was(self) -> set[str]:
        """The shapes that the old words may have."""
        return self._shapes(self._old[0], self._old_verb)

    @fact
    def becomes(self) -> set[str]:
        """The shapes that only the new words may have."""
        return self._shapes(self._new[0], self.verb.form) - self.was

    @fact
    def old_link(self) -> str:
        """The old words before the verb."""
        return self._old[0]

    @fact
    def form(self) -> list[Word]:
        """The new words, up to the verb."""
        return self.change.sentence.words[self._first.index : self.verb.index + 1]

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
        return other if was_sound else None

    @fact
    def cue(self) -> Word:
        """The word before the edit, past any adverbs."""
        return word_before(self._first)

    @fact
    def before_cue(self) -> Word:
        """The word before that."""
        return word_before(self.cue)

    @fact
    def cue_pairs(self) -> set[str]:
        """Those two words, with the first in each dictionary form: "give up"."""
        return {f"{lemma} {self.cue.form}" for lemma in _lemmas(self.before_cue)}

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
    def helper(self) -> Word:
        """The auxiliary or "to" that sets the verb's form."""
        return helper_before(self._first)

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
        if lead.form == "used" and earlier.lemma in ("be", "get", "become", "and"):
            is_habit = earlier.lemma in ("get", "become") or subject_of(lead).form in (
                "i",
                "he",
                "she",
                "we",
            )
            return "preposition" if is_habit and earlier.form != "and" else ""
        if {*_lemmas(lead), f"{earlier.form} {lead.form}"} & words("verbs.before-to-and-gerund"):
            return "preposition" if lead.form not in words("verbs.before-either-to") else ""
        near = {w.lemma for w in self.change.sentence.words[max(0, lead.index - 4) : lead.index]}
        is_either = _lemmas(lead) & words("verbs.before-either-to")
        is_unclear = is_either or near & words("verbs.paired-with-to")
        return "" if is_unclear else "infinitive"

    @fact
    def may_be(self) -> set[str]:
        """What else the old word may be: a "noun" that needs no article, or an "adjective"."""
        old, following = self._old_verb, self.change.word(self.verb.index + 1)
        has_object = following.tag in ("DT", "PRP$", "PRP") or self.verb.child("obj", "ccomp")
        is_bare = old in words("built.mass") or singulars(old) & words("built.countable")
        kinds = {"noun"} if is_bare and not has_object and "to" not in self.old_link else set()
        is_graded = self.change.before.form in ("very", "more", "most", "quite")
        return kinds | (
            {"adjective"} if is_graded or old in words("verbs.also-adjectives") else set()
        )

    @fact
    def governor(self) -> Word:
        """The verb whose object stands before the edit, as in "told me to go"."""
        verb = before_phrase(self.cue)
        if verb is self.cue or self.cue.form in words("verbs.nominatives"):
            return NOBODY
        verb = before_phrase(word_before(verb)) if verb.form in ("of", "and") else verb
        return verb if verb.upos in ("VERB", "AUX") else NOBODY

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
        return finite_verb(role.head) if is_subject else NOBODY

    @fact
    def noun(self) -> list[Word]:
        """The noun phrase just before the verb, which it describes."""
        cue = self.before_cue if self.cue.form == "," else self.cue
        is_noun_like = cue.upos in ("NOUN", "PROPN") or cue.form in words("anyone")
        describes = self.verb.relation in ("acl", "xcomp") and before_phrase(cue).upos != "SCONJ"
        return noun_phrase(cue) if is_noun_like and describes else []

    @lazy
    def _earlier_verbs(self) -> list[Word]:
        before = reversed(self.change.sentence.words[: self._first.index])
        earlier = takewhile(lambda word: word.tag not in ("``", "''"), before)
        verbs = (w for w in earlier if w.upos in ("VERB", "AUX") or "VBG" in tags_of(w.form))
        return [verb for verb in verbs if verb.relation not in ("compound", "amod")]

    @fact
    def partner(self) -> Word:
        """The earlier verb of the new form that "and", "or", "than" or a comma joins this to."""
        tags = {shape.split()[-1] for shape in self.becomes}
        later = self.change.sentence.words[self.verb.index :]
        # A comma may open an added clause, unless the list goes on.
        is_list = any(word_before(w).tag == "CC" and tags & tags_of(w.form) for w in later)
        if self.cue.form not in words("verbs.joining") and not (self.cue.form == "," and is_list):
            return NOBODY
        fellows = [
            w for w in (self.role, *self.role.dependents("conj")) if w.index < self.cue.index
        ]
        last = fellows[-1] if fellows and self.role is not self.clause else NOBODY
        joined = last.child("cop") or last
        near = takewhile(lambda word: word.tag not in FINITE, self._earlier_verbs)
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
            is_free = "VBZ" in self.becomes or (helper_before(word).form in MODALS and not is_ruled)
            if link + tag in self.was - (set() if is_free else {"VB", "VBP"}):
                return word
        return NOBODY

    @fact
    def is_optional_to(self) -> bool:
        """Whether only a "to" comes or goes where both are right: after "help", or repeated."""
        is_free = "help" in (self.cue.lemma, self.governor.lemma)
        is_repeated = helper_before(self.partner).form == "to"
        return (is_free or is_repeated) and {"VB", "to VB"} <= self.was | self.becomes
