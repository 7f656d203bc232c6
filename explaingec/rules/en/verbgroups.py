"""The auxiliaries and main verb of a clause, before and after an edit, and the form they make."""

import re
from collections.abc import Sequence
from itertools import pairwise

from explaingec.rules.en.change import Change
from explaingec.rules.en.cues import helper_before
from explaingec.rules.en.morphology import verb_forms
from explaingec.rules.en.phrases import (
    AUXILIARY,
    FINITE,
    SUBJECT,
    clause_of,
    first_conjunct,
    subject_of,
)
from explaingec.rules.en.verb_rows import read_form, tags_of
from explaingec.rules.en.words import AUXILIARIES, HELPERS
from explaingec.rules.views import lazy
from explaingec.syntax import NOBODY, Word

LONGEST_GROUP = 5
_WORD_PART = re.compile(r"[\w'’]*")


class VerbChange:
    """Edits to the form of one verb, or to its auxiliaries, that keep the main verb."""

    def __init__(self, edits: list[Change], group: list[Word], old: Sequence[str]) -> None:
        self.edits = edits
        self.group = group
        self.main = group[-1]
        self.clause = clause_of(self.main)
        self.lemmas = verb_forms(old[-1]).keys() & verb_forms(self.main.form).keys()
        self.old = read_form(old, self.lemmas)
        self.new = read_form([word.form for word in group], self.lemmas)
        self.subject = subject_of(group[0]) if "TO" not in self.new.tags else NOBODY

    @property
    def is_finite(self) -> bool:
        """Whether the new verbs can carry a tense here."""
        first = self.group[0]
        if first.tag in ("VBN", "VBG") and self.clause.relation in ("acl", "amod"):
            return False
        is_helped = first.form not in AUXILIARIES and helper_before(first)
        # A past participle with no auxiliary takes no object, so "and ordered tea" has a tense.
        has_object = self.edits[-1].after.upos in ("NOUN", "DET", "PRON")
        is_tensed = first.tag in FINITE or (first.relation == "conj" and has_object)
        return bool((self.subject or is_tensed) and self.new.tenses and not is_helped)

    @lazy
    def texts(self) -> tuple[str, str]:
        """All the old verbs and all the new ones, as written, with the whole of a contraction."""
        sentence, offsets = self.edits[0].sentence, self.edits[0].offsets
        places = [offsets.in_correction(edit.number) for edit in self.edits]
        near = [w.index for w in self.group if abs(w.index - self.edits[0].start) <= LONGEST_GROUP]
        bounds = [at for span in (*places, *map(sentence.span, near)) for at in span]
        text, start, end = sentence.text, min(bounds), max(bounds)
        old, done = "", start
        for edit, (first, last) in zip(self.edits, places, strict=True):
            old, done = old + text[done:first] + edit.edit.original, last
        old, new = old + text[done:end], text[start:end]
        lead = _WORD_PART.findall(text[sentence.start : start][::-1])[0][::-1]
        tail = _WORD_PART.findall(text[end : sentence.end])[0]
        lead, tail = lead * (not new[:1].isspace()), tail * (not new[-1:].isspace())
        return f"{lead}{old}{tail}".strip(" ,."), f"{lead}{new}{tail}".strip(" ,.")


def may_change_verbs(old: Sequence[str], new: Sequence[str]) -> bool:
    """Whether only auxiliaries and forms of one verb may be what differs."""
    was, now = ({lemma for form in side for lemma in verb_forms(form)} for side in (old, new))
    lost, gained = {*old} - {*new, "no"} - HELPERS, {*new} - {*old, "not"} - HELPERS
    return (
        bool(was & now or not AUXILIARIES.isdisjoint([*old, *new]))
        and all(map(verb_forms, lost))
        and all(verb_forms(form).keys() & {*was, "get"} for form in gained)
    )


def verb_change(change: Change) -> VerbChange | None:
    """The change seen as one of verb form, if that is all it is and the new form is sound.

    "never saw" becomes "had never seen" in two edits, and both are read as the whole change.
    """
    group = _group_changed(change)
    if not group:
        return None
    near = (c for c in change.sentence.changes if abs(c.start - change.start) <= LONGEST_GROUP)
    edits = [edit for edit in near if edit is change or _group_changed(edit) == group]
    placed = [(w.index, 1, w.form) for w in group if not any(edit.covers(w) for edit in edits)]
    placed += [(edit.start, 0, form) for edit in edits for form in _old_verbs(edit) or ()]
    old = [form for *_, form in sorted(placed, key=lambda item: item[:2])]
    view = VerbChange(edits, group, old) if old else None
    is_changed = view and view.lemmas and view.old.verbs != view.new.verbs
    return view if view and is_changed and not view.new.broken_after else None


def _old_verbs(change: Change) -> list[str] | None:
    """The verbs that an edit takes away, or None if it changes other words too."""
    others = [word.form for word in change.words if not _is_verbal(word)]
    old = ["not" if form == "no" else form for form in change.old]
    # An adverb that moves past the verb makes it a change of order as well.
    if others and old[1:] and (old[-1] == others[-1]) == _is_verbal(change.words[-1]):
        return None
    for form in others:
        if form not in old:
            return None
        old.remove(form)
    return old if all(form in HELPERS or verb_forms(form) for form in old) else None


def _group_changed(change: Change) -> list[Word]:
    """The verbs of the clause, if the edit changes some of them and nothing else."""
    if max(len(change.old), len(change.new)) > LONGEST_GROUP or not change.is_placed:
        return []
    verbs, old = list(filter(_is_verbal, change.words)), _old_verbs(change)
    if old is None or not (verbs or (old and HELPERS.issuperset(old))):
        return []
    anchor = verbs[0] if verbs else _next_verb(change)
    group = _group_of(anchor) if anchor else []
    return group if all(verb in group for verb in verbs) else []


def _is_verbal(word: Word) -> bool:
    if word.form == "to":
        return word.tag == "TO"
    if word.upos in ("VERB", "AUX"):
        return word.form in AUXILIARIES or bool(verb_forms(word.form))
    # The tagger calls many participles adjectives ("is closed") and gerunds nouns ("for reading").
    tags = tags_of(word.form)
    if word.upos == "ADJ":
        return "VB" not in tags and not tags.isdisjoint(("VBN", "VBG"))
    return word.upos == "NOUN" and "VBG" in tags


def _next_verb(change: Change) -> Word:
    word = change.after
    skipped = ("ADV", "PRON") if "?" in change.sentence.forms else ("ADV",)
    while word.upos in skipped or word.form == "not":
        word = change.word(word.index + 1)
    return word if _is_verbal(word) else NOBODY


def _group_of(anchor: Word) -> list[Word]:
    clause = anchor.head if anchor.form == "to" else clause_of(anchor)
    group = _helpers(clause)
    if _is_verbal(clause) and (clause.upos in ("VERB", "AUX") or clause is anchor or not group):
        group = sorted([*group, clause], key=lambda word: word.index)
    # "My plan is to leave" has two groups under one head: the first ends at the copula.
    copula = clause.child("cop")
    if copula and clause.upos == "VERB" and clause.child("mark", "nsubj:outer"):
        group = [w for w in group if (w.index <= copula.index) == (anchor.index <= copula.index)]
    # A wrong tree may hang the verbs of two clauses on one head.
    for first, second in pairwise(group):
        is_apart = second.index - first.index > 1 and second.form in AUXILIARIES
        if is_apart and read_form([first.form, second.form]).broken_after:
            group = [w for w in group if (w.index <= first.index) == (anchor.index <= first.index)]
            break
    if clause.relation == "conj" and group == [clause] and not clause.child(*SUBJECT):
        shared = _helpers(first_conjunct(clause))
        fits = not read_form([word.form for word in (*shared, clause)]).broken_after
        if fits and clause.tag in ("VB", "VBG", "VBN") and first_conjunct(clause).upos == "VERB":
            group = [*shared, clause]
    return group if anchor in group else []


def _helpers(clause: Word) -> list[Word]:
    return [
        child
        for child in clause.children
        if child.relation in AUXILIARY or (child.tag == "TO" and child.relation == "mark")
    ]
