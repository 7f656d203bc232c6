"""A verb that changes its form, or the "to" before it, to fit the word that it follows."""

from __future__ import annotations

from typing import Self

from explaingec.rules.en.change import Change
from explaingec.rules.en.morphology import is_noun, is_word, lemmas, verb_forms
from explaingec.rules.en.phrases import (
    SUBJECT,
    clause_of,
    finite_verb,
    first_conjunct,
    noun_phrase,
    subject_of,
)
from explaingec.rules.en.usage import is_time, takes
from explaingec.rules.en.verbgroups import before_phrase, helper_before, tags_of, word_before
from explaingec.rules.en.views.setting import Setting
from explaingec.rules.en.views.words import EnglishView
from explaingec.rules.en.words import BE, MODALS, PREPOSITIONS, words
from explaingec.rules.views import fact, lazy
from explaingec.syntax import NOBODY, Word

FURTHEST_GOVERNOR = 7


def _split(side: str) -> tuple[str, str]:
    """The prepositions that open a side of an edit, and the rest."""
    forms = [form for form in side.split() if form != "not"]
    count = next((at for at, form in enumerate(forms) if form not in PREPOSITIONS), len(forms))
    count -= forms[count - 1 : count] == ["like"]
    return " ".join(forms[:count]), " ".join(forms[count:])


def _lemmas(word: Word) -> set[str]:
    return {word.form, word.lemma, *(verb_forms(word.form) if word.upos != "NOUN" else ())}


class VerbForm(EnglishView):
    """A *shape* is a verb's tag, after any changed prepositions: "VBG", "to VB", "for VBG"."""

    name = "verb-form"

    @classmethod
    def suits(cls, old: str, new: str) -> bool:
        (old_link, first), (new_link, second) = _split(old), _split(new)
        if ("not" in old.split()) != ("not" in new.split()):
            return False
        if first or second:
            return not verb_forms(first).keys().isdisjoint(verb_forms(second))
        return "to" in f"{old_link} {new_link}".split() or (old, new) == ("for", "")

    @classmethod
    def of(cls, change: Change) -> Self | None:
        view = cls(change)
        is_verb = view.verb.upos in ("VERB", "AUX") or view._sides[1][1]
        return view if is_verb and view.becomes else None

    @lazy
    def _edits(self) -> list[Change]:
        """This edit, or both of a pair such as "for" to "to" and "doing" to "do"."""
        for other in self.change.others:
            first, second = sorted((self.change, other), key=lambda edit: edit.number)
            is_link = not any(_split(side)[1] for side in first.swap)
            if (
                is_link
                and first.end == second.start
                and second.is_one_word
                and self.suits(*second.swap)
            ):
                return [first, second]
        return [self.change]

    @lazy
    def _sides(self) -> list[tuple[str, str]]:
        kept = ["to"] * (self.change.swap == ("for", "") and self.change.after.form == "to")
        return [_split(" ".join([*(edit.swap[n] for edit in self._edits), *kept])) for n in (0, 1)]

    @lazy
    def _first(self) -> Word:
        return self.change.word(self._edits[0].start)

    @fact
    def cause(self) -> Change | None:
        """The edit that put in the word which now asks for this form."""
        if self._edits[0] is not self.change:
            return self._edits[0]
        other = self.change.edit_of(self.helper or self.cue)
        if other and other.old and other.new:
            is_alike = any(
                {other.old[-1], other.new[-1]} <= kind for kind in (MODALS, PREPOSITIONS)
            )
            return (
                None
                if is_alike
                or lemmas(other.old[0]) & lemmas(other.new[0])
                or not is_word(other.old[0])
                else other
            )
        return other

    @fact
    def verb(self) -> Word:
        """The verb in its new form."""
        end = self._edits[-1].end
        word = self.change.word(end - bool(self._sides[1][1]))
        is_skipped = word.index == end and (word.upos == "ADV" or word.form == "to")
        return self.change.word(end + 1) if is_skipped else word

    @lazy
    def _old_verb(self) -> str:
        return self._sides[0][1] or self.verb.form

    def _shapes(self, side: int, form: str) -> set[str]:
        link = self._sides[side][0]
        shared = verb_forms(self._old_verb).keys() & verb_forms(self.verb.form).keys()
        return {f"{link} {tag}".strip() for tag in tags_of(form, shared)}

    @fact
    def was(self) -> set[str]:
        """The shapes that the old words may have."""
        return self._shapes(0, self._old_verb)

    @fact
    def becomes(self) -> set[str]:
        """The shapes that only the new words may have."""
        return self._shapes(1, self.verb.form) - self.was

    @fact
    def old_link(self) -> str:
        """The old words before the verb."""
        return self._sides[0][0]

    @fact
    def form(self) -> list[Word]:
        """The new words, up to the verb."""
        return self.change.sentence.words[self._first.index : self.verb.index + 1]

    @fact
    def cue(self) -> Word:
        """The word before the edit, past any adverbs."""
        return word_before(self._first)

    @fact
    def cue_lemmas(self) -> set[str]:
        """Its dictionary forms, alone and with the word before it: "give up"."""
        pairs = (f"{lemma} {self.cue.form}" for lemma in _lemmas(word_before(self.cue)))
        return {*_lemmas(self.cue), *pairs}

    @fact
    def cue_phrase(self) -> list[Word]:
        """The cue and the word before it, or all of "look forward to"."""
        lead = word_before(self.cue)
        is_longer = lead.form in ("forward", "comes") and word_before(lead).upos != "PUNCT"
        return [word_before(lead) if is_longer else NOBODY, lead, self.cue]

    @fact
    def lead(self) -> Word:
        """The word before the cue."""
        return word_before(self.cue)

    @fact
    def helper(self) -> Word:
        """The auxiliary or "to" that sets the verb's form."""
        return helper_before(self._first)

    @fact
    def is_auxiliary_do(self) -> bool:
        """Whether the helper has "not" or a subject after it, as a main verb has not."""
        return self.helper is not self.cue or self.change.word(self.helper.index + 1).form == "not"

    @fact
    def to_kind(self) -> str:
        """Whether a "to" that is the cue is a "preposition", an "infinitive" one, or either."""
        lead, earlier = self.lead, word_before(self.lead)
        if lead.form == "used":
            doer = subject_of(earlier)
            is_habit = earlier.lemma in ("get", "become") or (
                earlier.form in BE and doer.tag == "PRP" and doer.form not in ("it", "they")
            )
            return "preposition" if is_habit else "" if earlier.form in BE else "infinitive"
        if lead.form == "comes" and earlier.form == "it":
            return "preposition"
        if not _lemmas(lead).isdisjoint(words("verbs.before-to-and-gerund")):
            return "preposition" if lead.form not in words("verbs.after-empty-it") else ""
        earlier_words = self.change.sentence.words[max(0, lead.index - 5) : lead.index]
        is_paired = any(w.lemma in ("from", "devote", "dedicate", "prefer") for w in earlier_words)
        return "" if is_paired or lead.form in words("verbs.before-either-to") else "infinitive"

    @fact
    def could_be_noun(self) -> bool:
        """Whether the old word, with no object after it, may be a noun that needs no article."""
        old = self._old_verb
        is_bare_noun = old in words("built.mass") or (
            "VBZ" in self.was and is_noun(self.verb.lemma)
        )
        return is_bare_noun and not (self.has_object or "to" in self.old_link)

    @fact
    def could_be_adjective(self) -> bool:
        """Whether the old word may be an adjective, as "open" may."""
        return "VB" in self.was and self._old_verb in words("verbs.also-adjectives")

    @fact
    def has_object(self) -> bool:
        """Whether an object or a clause follows the verb."""
        following = self.change.word(self.verb.index + 1)
        return following.tag in ("DT", "PRP$", "PRP") or bool(
            self.verb.child("obj", "ccomp", "xcomp")
        )

    @fact
    def governor(self) -> Word:
        """The verb whose object stands before the edit, as in "told me to go"."""
        verb = before_phrase(self.cue)
        if verb.form in ("of", "and") and verb is not self.cue:
            verb = before_phrase(word_before(verb))
        is_subject = self.cue.form in ("i", "he", "she", "we", "they")
        return (
            verb
            if verb is not self.cue and verb.upos in ("VERB", "AUX") and not is_subject
            else NOBODY
        )

    @fact
    def role(self) -> Word:
        """The head of the verb's clause, or the first of those that it is joined to."""
        return first_conjunct(clause_of(self.verb))

    @fact
    def parent(self) -> Word:
        """The earlier word that the verb's clause depends on."""
        return self.role.head if self.role.head.index < self.verb.index else NOBODY

    @fact
    def subject(self) -> Word:
        """The subject of the helper."""
        own = self.role.child("nsubj:outer") or subject_of(self.helper)
        return own or word_before(self.helper)

    @fact
    def has_subject(self) -> bool:
        """Whether the verb has a subject or an auxiliary of its own."""
        return bool(clause_of(self.verb).child(*SUBJECT, "aux", "aux:pass"))

    @fact
    def predicate(self) -> Word:
        """The later verb whose subject this one is."""
        role, words_after = self.role, self.change.sentence.words[self.verb.index + 1 :]
        role = role.head if role.relation in ("compound", "amod") else role
        verb = next((w for w in words_after if w.tag in ("VBZ", "VBD", "MD")), NOBODY)
        opens = (
            not self.cue
            or self.cue.upos in ("PUNCT", "SCONJ", "CCONJ")
            or self.cue.lemma in words("verbs.thinking")
        )
        return (
            finite_verb(role.head) or verb
            if role.relation in SUBJECT and opens and role.head.index > role.index
            else NOBODY
        )

    @fact
    def noun(self) -> list[Word]:
        """The noun phrase just before the verb, which it describes."""
        cue = self.lead if self.cue.form == "," else self.cue
        describes = self.role.relation in ("acl", "xcomp", "amod") and self.role is self.verb
        is_noun_like = cue.upos in ("NOUN", "PROPN") or cue.form in words("anyone")
        return noun_phrase(cue) if describes and is_noun_like else []

    @lazy
    def _earlier_verbs(self) -> list[Word]:
        earlier = self.change.sentence.words[: self.change.start]
        return [w for w in earlier if w.upos in ("VERB", "AUX") or "VBG" in tags_of(w.form)]

    @fact
    def partner(self) -> Word:
        """The earlier verb of the new form that "and", "or", "than" or a comma joins this to."""
        if self.cue.form not in ("and", "or", "than", "but", "nor", ","):
            return NOBODY
        clause = clause_of(self.verb)
        tags = {shape.split()[-1] for shape in self.becomes} & {"VB", "VBG", "VBN"}
        joined = clause.head.child("cop") or clause.head if clause.relation == "conj" else NOBODY
        # A comma may open an added clause, so only the tree can show a list.
        others = reversed(self._earlier_verbs) if self.cue.form != "," else ()
        for word in (joined, *others):
            tag = "VBG" if "VBG" in tags_of(word.form) else word.tag
            is_marked = tag != "VB" or helper_before(word) or word.relation == "conj"
            if tag in tags and is_marked and word.index < self.verb.index and not self.predicate:
                return NOBODY if tag == "VBN" and word is not joined else word
        return NOBODY

    @fact
    def is_optional_to(self) -> bool:
        """Whether only a "to" comes or goes where both are right: after "help", or a second time."""
        is_repeated = helper_before(first_conjunct(self.partner)).form == "to"
        is_free = is_repeated or "help" in (self.cue.lemma, self.governor.lemma)
        return is_free and {"VB", "to VB"} <= self.was | self.becomes

    @fact
    def verb_lemmas(self) -> set[str]:
        """The verb's dictionary forms, even where it is tagged as a noun."""
        return set(verb_forms(self.verb.form))

    @fact
    def spending(self) -> Word:
        """The "spend" or "waste" before it, with a time between them."""
        earlier = self.change.sentence.words[max(0, self.change.start - 9) : self.change.start]
        verb = next((w for w in reversed(earlier) if w.upos == "VERB"), NOBODY)
        has_time = any(is_time(w) for w in earlier if w.index > verb.index)
        return verb if verb.lemma in ("spend", "waste") and has_time else NOBODY

    @fact
    def takes_preposition(self) -> bool:
        """Whether the cue chooses the first new word."""
        return takes(self.cue, self.form[0].form)

    @fact
    def demand(self) -> Word:
        """The word whose "that" clause this is, as in "I urge that she take"."""
        return Setting(self.change, self.verb, clause_of(self.verb)).demand

    @fact
    def has_rival(self) -> bool:
        """Whether an earlier verb has the old form, so that the learner may have meant that pair."""
        tags = {shape.split()[-1] for shape in self.was}
        if self.old_link:
            return self.old_link in self.change.sentence.forms[: self.change.start]
        is_finite = "VBG" not in tags
        return any(
            tags & tags_of(w.form) or (is_finite and w.tag in ("VBD", "VBZ", "MD"))
            for w in self._earlier_verbs
        )


class ClausePattern(EnglishView):
    """A clause with "that" becomes an object and an infinitive, or the reverse."""

    name = "clause-pattern"

    @classmethod
    def suits(cls, old: str, new: str) -> bool:
        return len(old) < 40 and not {"that", "to"}.isdisjoint(f"{old} {new}".split())

    @classmethod
    def of(cls, change: Change) -> Self | None:
        view = cls(change)
        return view if view.governor and view.verb and change.start <= view.verb.index else None

    @fact
    def governor(self) -> Word:
        """The verb before the edit."""
        start = self.change.start
        earlier = self.change.sentence.words[max(0, start - FURTHEST_GOVERNOR) : start]
        return next((w for w in reversed(earlier) if w.upos == "VERB"), NOBODY)

    @fact
    def verb(self) -> Word:
        """The next verb after it."""
        later = self.change.sentence.words[self.governor.index + 1 :][:FURTHEST_GOVERNOR]
        return next((w for w in later if w.upos in ("VERB", "AUX")), NOBODY)

    @fact
    def pattern(self) -> list[Word]:
        """The words from the one verb to the other."""
        return self.change.sentence.words[self.governor.index : self.verb.index + 1]

    @lazy
    def _edits(self) -> list[Change]:
        changes = self.change.sentence.changes
        return [c for c in changes if self.governor.index < c.start <= self.verb.index]

    @fact
    def removed(self) -> set[str]:
        """The words that edits took out of the pattern."""
        return {form for edit in self._edits for form in edit.old if form not in edit.new}

    @fact
    def is_infinitive(self) -> bool:
        """Whether an object and "to" stand between the verbs."""
        return helper_before(self.verb).form == "to" and len(self.pattern) > 3

    @fact
    def first_edit(self) -> Change | None:
        """An earlier edit of the same pattern."""
        return next((edit for edit in self._edits if edit.number < self.change.number), None)
