"""A verb that changes its tense, its voice, its auxiliaries or its modal."""

from __future__ import annotations

import re
from typing import Self

from explaingec.rules.en.change import Change
from explaingec.rules.en.morphology import verb_forms
from explaingec.rules.en.phrases import (
    SUBJECT,
    clause_of,
    finite_verb,
    first_conjunct,
    noun_phrase,
    number_of,
)
from explaingec.rules.en.verbgroups import VerbChange, helper_before, tags_of, verb_change
from explaingec.rules.en.views.setting import Setting
from explaingec.rules.en.words import AUXILIARIES, BE, DO, HAVE, PAST_MODALS, words
from explaingec.rules.views import Term, fact, lazy
from explaingec.syntax import NOBODY, Word

_WORD_PART = re.compile(r"[\w'’]*")
_MODAL = re.compile(
    r"(?:(?:do|does|did) (?=not (?:have|need) to)|(?:am|is|are|was|were|be|been|being|'s) (?:not )?)?"
    r"(not (?:have|need) to|must not|(?:ha(?:ve|s|d|ving)|needs?|able|going|use[ds]?|ought) to|"
    r"can|could|may|might|must|shall|should(?: have)?|will|would|'d)\b"
)
_SAME_MODAL = {
    "has to": "have to",
    "needs to": "need to",
    "not need to": "not have to",
    "'d": "would",
}


def _how(old: bool, new: bool) -> str:
    return ("kept" if old else "gained") if new else "lost" if old else "none"


class VerbGroup(Setting):
    """The main verb stays, and its form or its auxiliaries change."""

    name = "verb-group"

    def __init__(self, change: Change, verbs: VerbChange) -> None:
        super().__init__(change, verbs.group[0], verbs.clause)
        self.verbs = verbs

    @classmethod
    def suits(cls, old: str, new: str) -> bool:
        sides = old.split(), new.split()
        first, second = ({lemma for form in side for lemma in verb_forms(form)} for side in sides)
        return bool(first & second) or not AUXILIARIES.isdisjoint({*sides[0], *sides[1]})

    @classmethod
    def of(cls, change: Change) -> Self | None:
        verbs = change.seen_as(verb_change)
        return cls(change, verbs) if verbs else None

    @lazy
    def _texts(self) -> tuple[str, str]:
        change, group = self.change, self.verbs.group
        text, (start, end) = change.sentence.text, change.offsets.in_correction(change.number)
        near = [
            word.index for word in group if abs(word.index - change.start) <= len(change.new) + 3
        ]
        first, last = change.sentence.span(min(near))[0], change.sentence.span(max(near))[1]
        before, after = text[first:start], text[end:last]
        lead = _WORD_PART.findall(text[max(0, min(first, start) - 20) : min(first, start)][::-1])[
            0
        ][::-1]
        tail = _WORD_PART.findall(text[max(last, end) : max(last, end) + 20])[0]
        lead = "" if text[min(first, start)].isspace() else lead
        tail = "" if text[max(last, end) - 1].isspace() else tail
        old, new = (
            f"{lead}{before}{side}{after}{tail}".strip(" ,.")
            for side in (change.edit.original, change.edit.replacement)
        )
        return old, new

    @fact
    def old_verbs(self) -> str:
        """The learner's whole verb, with its auxiliaries."""
        return self._texts[0]

    @fact
    def new_verbs(self) -> str:
        """The correction's whole verb."""
        return self._texts[1]

    @fact
    def main(self) -> Word:
        """The main verb."""
        return self.verbs.main

    @fact
    def lemma(self) -> str:
        """Its dictionary form."""
        lemmas = self.verbs.lemmas
        return self.main.lemma if self.main.lemma in lemmas else min(lemmas)

    @fact
    def first(self) -> Word:
        """The first of the new verbs."""
        return self.verb

    @fact
    def doer(self) -> list[Word]:
        """The subject, with the words that describe it."""
        return noun_phrase(self.subject)

    @fact
    def now(self) -> str:
        """The new tense, as `Form.tenses` names it; empty if the verb has none, or clashes."""
        verbs, form = self.verbs, self.verb.form
        is_third = form == "was" or "VBZ" in verbs.new.tags
        person = {"i": "singular" if form == "was" else "plural", "you": "plural"}
        number = person.get(self.subject.form) if not self.subject.child("conj") else ""
        shows_number = form in ("was", "were") or not (verbs.new.is_past or verbs.new.modal)
        clashes = (number or number_of(self.subject)) == ("plural" if is_third else "singular")
        if not verbs.is_finite or (shows_number and clashes and form != "were"):
            return ""
        # "put" and "read" look the same in the present, so the tagger decides.
        return (min if self.verb.tag == "VBD" else max)(verbs.new.tenses)

    @fact
    def was(self) -> set[str]:
        """The tenses that the old verbs may be, if the new ones are of the same voice."""
        old = self.verbs.old
        # "has went" is ill formed, but its writer meant a perfect.
        if old.broken_after in HAVE and len(self.verbs.group) == 1:
            return old._replace(perfect=True).tenses
        is_helped = helper_before(self.verb) and self.verb.form not in AUXILIARIES
        is_sound = not (old.broken_after or is_helped) and old.passive == self.verbs.new.passive
        return ({self.now} & old.tenses or old.tenses) if is_sound else set()

    @fact
    def old_tags(self) -> frozenset[str]:
        """The tags that the first of the old verbs may have."""
        return self.verbs.old.tags

    @fact
    def progress(self) -> str:
        """What became of the continuous: "gained", "lost", "kept" or "none"."""
        return _how(self.verbs.old.continuous, self.verbs.new.continuous)

    @fact
    def passive(self) -> str:
        """What became of the passive, in the same words."""
        return _how(self.verbs.old.passive, self.verbs.new.passive)

    @fact
    def keeps_tense(self) -> bool:
        """Whether the tense and any modal stay."""
        return self.now in self.was

    @fact
    def moves_back(self) -> bool:
        """Whether "is" becomes "was", "has" becomes "had", "will" becomes "would", and so on."""
        steps = PAST_MODALS | {"present": "past", "present perfect": "past perfect"}
        return self.now != "should" and any(steps.get(tense) == self.now for tense in self.was)

    @fact
    def misfit(self) -> str:
        """The old auxiliary that had the wrong form after it: "be", "have", "do" or a modal."""
        form = self.verbs.old.broken_after
        return "be" if form in BE else "have" if form in HAVE else "do" if form in DO else form

    @fact
    def is_bare(self) -> bool:
        """Whether the old verbs are just the new ones without the first."""
        return self.verbs.old.verbs == self.verbs.new.verbs[1:] and self.change.covers(self.verb)

    @fact
    def was_alone(self) -> bool:
        """Whether the learner's verb had no auxiliary."""
        return len(self.verbs.old.verbs) == 1

    @fact
    def has_helper(self) -> bool:
        """Whether the new verb has an auxiliary."""
        return len(self.verbs.group) > 1

    @fact
    def is_negative(self) -> bool:
        """Whether "not" follows the first verb, and the learner had a negative there too."""
        was_negative = "not" not in self.change.new or not {"not", "no"}.isdisjoint(self.change.old)
        return was_negative and self.change.word(self.verb.index + 1).form == "not"

    @fact
    def is_question(self) -> bool:
        """Whether the first verb stands before the subject, in a question."""
        is_inverted = self.verb.index < self.subject.index < self.main.index
        return is_inverted and "?" in self.change.sentence.forms

    @fact
    def has_own_subject(self) -> bool:
        """Whether the subject is not borrowed from an earlier verb."""
        return bool(self.clause.child(*SUBJECT))

    @fact
    def is_main_clause(self) -> bool:
        """Whether the clause has a subject of its own, and surely needs a verb with a tense."""
        clause = self.clause
        is_opened = clause.child("mark").form in words("verbs.tense-links") or clause.child(
            *SUBJECT
        ).tag in ("WP", "WDT")
        is_nominative = self.subject.form in ("i", "he", "she", "we", "they")
        others = [w for w in self.change.sentence.words if w.tag in ("VBZ", "VBP", "VBD", "MD")]
        is_only = others == [self.verb] and self.change.sentence.forms[-1] in ".!?"
        return self.has_own_subject and (is_opened or is_nominative or is_only)

    @fact
    def has_object(self) -> bool:
        """Whether the main verb has an object or a clause after it."""
        return bool(self.main.child("obj", "ccomp", "xcomp", "iobj")) or self.change.word(
            self.main.index + 1
        ).tag in ("DT", "PRP$", "PRP")

    @fact
    def agent(self) -> Word:
        """The "by" after the main verb."""
        by = self.change.word(self.main.index + 1)
        return (
            by
            if by.form == "by" and self.change.word(by.index + 1).tag not in ("VBG", "CD")
            else NOBODY
        )

    @fact
    def is_relative(self) -> bool:
        """Whether the clause describes a noun, which may be its object."""
        return first_conjunct(self.clause).relation.startswith("acl")

    @fact
    def interruption(self) -> Word:
        """The "while", "as" or "when" that joins the clause to another."""
        links = [
            clause.child("mark", "advmod")
            for clause in (self.clause, *self.clause.dependents("advcl"))
        ]
        return next((word for word in links if word.form in ("while", "when", "as")), NOBODY)


def _modal(forms: list[str]) -> tuple[str, list[str]]:
    """The modal that opens these words, and the words after it."""
    text = " ".join(forms)
    match = _MODAL.match(text)
    rest = text[match.end() if match else 0 :].split()
    return _SAME_MODAL.get(match[1], match[1]) if match else "", [
        f for f in rest if f not in DO and f != "not"
    ]


class Modal(Setting):
    """A modal, or a phrase such as "have to" or "used to", comes, goes or changes."""

    name = "modal"

    @classmethod
    def suits(cls, old: str, new: str) -> bool:
        return not words("verbs.modal-words").isdisjoint(f"{old} {new}".split())

    @classmethod
    def of(cls, change: Change) -> Self | None:
        verb = change.word(change.start)
        view = cls(change, verb, clause_of(verb))
        (old, before), (new, after) = view._sides
        verbs = [
            next((f for f in rest if f not in words("verbs.skipped")), "")
            for rest in (before, after)
        ]
        is_same_verb = (
            verbs[0] == verbs[1] or verb_forms(verbs[0]).keys() & verb_forms(verbs[1]).keys()
        )
        is_sound = not (
            old and verb_forms(verbs[0]) and "VB" not in tags_of(verbs[0]) and "have" not in old
        )
        is_fitting = not (
            new and verb_forms(verbs[1]) and "VB" not in tags_of(verbs[1]) and "have" not in new
        )
        same_length = len(before) - len(after) in (
            (0, 1, -1) if "usually" in before + after else (0,)
        )
        has_verb = (old and new) or (
            verb_forms(verbs[1]) and (verb.upos == "ADV" or finite_verb(view.clause))
        )
        return (
            view
            if old != new and is_same_verb and is_sound and is_fitting and same_length and has_verb
            else None
        )

    @lazy
    def _sides(self) -> tuple[tuple[str, list[str]], tuple[str, list[str]]]:
        change = self.change
        after = change.sentence.forms[change.end : change.end + 4]
        return _modal([*change.old, *after]), _modal([*change.new, *after])

    @fact
    def old_modal(self) -> str:
        """The learner's modal in its dictionary form, or none."""
        return self._sides[0][0]

    @fact
    def new_modal(self) -> str:
        """The correction's."""
        return self._sides[1][0]

    def _sense(self, modal: str) -> Term | None:
        return (
            Term("modals", ("modals", modal))
            if modal in words.meanings("modals")["modals"]
            else None
        )

    @fact
    def old_sense(self) -> Term | None:
        """What the old modal is for."""
        return self._sense(self.old_modal)

    @fact
    def new_sense(self) -> Term | None:
        """What the new modal is for."""
        return self._sense(self.new_modal)

    @fact
    def helper(self) -> Word:
        """The modal or "to" before the edit."""
        return helper_before(self.verb)

    @fact
    def next_verb(self) -> str:
        """The first verb after the new modal."""
        return next(filter(verb_forms, self._sides[1][1]), "")

    @fact
    def moves_back(self) -> bool:
        """Whether the new modal is the past of the old one."""
        pasts = PAST_MODALS | {"must": "had to", "have to": "had to", "shall": ""}
        return bool(self.new_modal) and pasts.get(self.old_modal) == self.new_modal

    @fact
    def in_past_story(self) -> bool:
        """Whether a past time or verb, and no nearer present one, accounts for that."""
        is_nearer = (
            isinstance(self.past_verb, Word)
            or not isinstance(self.present_verb, Word)
            or not self.present_verb
        )
        is_story = self.past_verb and is_nearer and not (self.condition or self.link_words == "if")
        return (
            self.moves_back
            and self.next_verb not in words("verbs.wishing")
            and bool(self.past_time or is_story)
        )

    @fact
    def is_tense(self) -> bool:
        """Whether the change is one that the rules of tenses explain."""
        pair = {self.old_modal, self.new_modal}
        is_future = pair <= {"", "will", "going to"} or (self.old_modal, self.new_modal) == (
            "would",
            "will",
        )
        is_present = self.new_modal == "can" and self.old_modal == "could" and self.present_verb
        is_back = self.moves_back and (self.in_past_story or self.report)
        return bool(
            is_future or is_present or is_back or ("used to" in pair and pair & {"", "would"})
        )
