"""The auxiliaries and main verb of a clause, before and after an edit, and the form they make."""

from __future__ import annotations

from collections.abc import Sequence, Set
from itertools import pairwise
from typing import NamedTuple

from explaingec.rules.en.change import Change
from explaingec.rules.en.morphology import verb_forms
from explaingec.rules.en.phrases import AUXILIARY, SUBJECT, clause_of, first_conjunct, subject_of
from explaingec.rules.en.words import AUXILIARIES, BE, DO, HAVE, MODALS, PAST_MODALS, words
from explaingec.syntax import NOBODY, Word

LONGEST_GROUP = 5
_PAST_MODALS = frozenset(PAST_MODALS.values())
_HELPERS = AUXILIARIES | {"to", "'s"}
_IN_PHRASE = ("NOUN", "PROPN", "ADJ", "NUM", "DET")
_TENSES = {"VBD": "past", "VBZ": "present", "VBP": "present"}


def tags_of(form: str, lemmas: Set[str] = frozenset()) -> frozenset[str]:
    """Every tag that the word may have as a verb: as one of `lemmas`, if it can be that.

    Alone, "saw" may be a present tense. Beside "see", it is not.
    """
    forms = verb_forms(form)
    return frozenset().union(*map(forms.__getitem__, forms.keys() & lemmas or forms))


class Form(NamedTuple):
    """What a row of verbs says: "has been waiting" is present, perfect and continuous."""

    verbs: tuple[str, ...]
    tags: frozenset[str]
    """The possible tags of the first word; "TO" and "MD" included."""
    perfect: bool
    continuous: bool
    passive: bool
    broken_after: str
    """The auxiliary or "to" that is followed by a form which it does not take."""

    @property
    def modal(self) -> str:
        """The modal that opens it, if any."""
        return self.verbs[0] if "MD" in self.tags else ""

    @property
    def is_past(self) -> bool:
        """Whether its first word can be a past tense, other than a modal."""
        return "VBD" in self.tags

    @property
    def is_present(self) -> bool:
        """Whether its first word can be a present tense, other than a modal."""
        return "VBZ" in self.tags or "VBP" in self.tags

    @property
    def aspect(self) -> tuple[bool, bool, bool]:
        """All but the tense."""
        return self.perfect, self.continuous, self.passive

    @property
    def tenses(self) -> set[str]:
        """What it may be: "past", "present perfect", "will", "would have"; none if not finite."""
        if self.modal:
            return {self.modal.replace("'d", "would") + " have" * self.perfect}
        return {_TENSES[tag] + " perfect" * self.perfect for tag in self.tags & _TENSES.keys()}


def read_form(verbs: Sequence[str], lemmas: Set[str] = frozenset()) -> Form:
    """The form of these verbs, in which each auxiliary sets the form of the next word."""
    perfect = continuous = passive = False
    broken = ""
    for auxiliary, verb in pairwise(verbs):
        tags = tags_of(verb, lemmas)
        if (
            auxiliary in ("'s", "'d") and "VBN" in tags and (auxiliary == "'d" or verb == "been")
        ) or (auxiliary in HAVE and "VBN" in tags):
            perfect = True
        elif (auxiliary in BE or auxiliary == "'s") and "VBG" in tags:
            continuous = True
        elif (
            (auxiliary in BE or auxiliary == "'s" or "get" in verb_forms(auxiliary))
            and "VBN" in tags
            and verb != "been"
        ):
            passive = True
        elif not ((auxiliary in MODALS or auxiliary in DO or auxiliary == "to") and "VB" in tags):
            broken = broken or auxiliary
    first = verbs[0] if verbs else ""
    tags = tags_of(first, lemmas)
    if first == "'d" and perfect and "VBN" in tags_of(verbs[1]):
        tags = frozenset(["VBD"])
    elif first == "to" or first in MODALS:
        tags = frozenset(["TO" if first == "to" else "MD"])
    return Form(tuple(verbs), tags, perfect, continuous, passive, broken)


class VerbChange:
    """A change to the form of one verb, or to its auxiliaries, that keeps the main verb."""

    def __init__(self, change: Change, group: list[Word], old: Sequence[str]) -> None:
        self.change = change
        self.group = group
        self.main = group[-1]
        self.clause = clause_of(self.main)
        self.lemmas = verb_forms(old[-1]).keys() & verb_forms(self.main.form).keys()
        self.old = read_form(old, self.lemmas)
        self.new = read_form([word.form for word in group], self.lemmas)
        self.subject = subject_of(group[0]) if "TO" not in self.new.tags else NOBODY

    @property
    def is_finite(self) -> bool:
        """Whether the new verbs can carry a tense, and have a subject to do it for."""
        if self.group[0].tag in ("VBN", "VBG") and self.clause.relation in ("acl", "amod"):
            return False
        has_subject = self.subject or self.clause.child("expl")
        return bool(has_subject) and (
            self.new.is_past or self.new.is_present or bool(self.new.modal)
        )


def verb_change(change: Change) -> VerbChange | None:
    """The change seen as one of verb form, if that is all it is and the new form is sound."""
    if len(change.old) > LONGEST_GROUP or len(change.new) > LONGEST_GROUP:
        return None
    verbs = [w for w in change.words if _is_verbal(w)]
    others = [w.form for w in change.words if w not in verbs]
    # An adverb that moves past the verb makes it a change of order as well.
    if others and (change.old[-1:] == (others[-1],)) != (change.words[-1] not in verbs):
        return None
    old = ["not" if form == "no" else form for form in change.old]
    for form in others:
        if form not in old:
            return None
        old.remove(form)
    if not all(form in AUXILIARIES or form == "to" or verb_forms(form) for form in old):
        return None
    anchor = verbs[0] if verbs else _next_verb(change)
    group = _group_of(anchor) if anchor and (old or verbs) else []
    if not group or not all(verb in group for verb in verbs):
        return None
    before = [word.form for word in group if word.index < change.start]
    after = [word.form for word in group if word.index >= change.end]
    if after and not before:
        after[-1] = _as_written(group[-1], change)
    if not (before or old or after):
        return None
    view = VerbChange(change, group, [*before, *old, *after])
    is_changed = view.old.verbs != view.new.verbs
    return view if view.lemmas and is_changed and not view.new.broken_after else None


def _as_written(verb: Word, change: Change) -> str:
    """The learner's own form of the main verb, if a later edit changed it to fit this one.

    "never saw" becomes "had never seen" in two edits, and the first is about tense.
    """
    for other in change.others:
        is_its = other.start == verb.index and len(other.old) == len(other.new) == 1
        if is_its and verb_forms(other.old[0]).keys() & verb_forms(verb.form).keys():
            return other.old[0]
    return verb.form


def is_past_verb(verb: Word) -> bool:
    """Whether a finite verb is in a past form, as "would" and "could" are."""
    return verb.tag == "VBD" or (verb.form in _PAST_MODALS and verb.form != "should")


def word_before(word: Word) -> Word:
    """The word before this one, past any adverbs and emphasis marks."""
    for earlier in reversed(word.sentence.words[: word.index] if word else ()):
        is_adverb = earlier.upos == "ADV" and earlier.tag != "WRB"
        if earlier.form in words("verbs.not-skipped") or not (
            is_adverb or earlier.form in words("verbs.skipped")
        ):
            return earlier
    return NOBODY


def before_phrase(last: Word) -> Word:
    """The word before the simple noun phrase that ends here; the same word if none does."""
    if last.upos == "PRON" or last.form == "there":
        return word_before(last)
    word = last
    while word.upos in _IN_PHRASE or word.tag in ("PRP$", "POS", "HYPH"):
        opens = word.tag in ("DT", "PRP$")
        word = word_before(word)
        if opens and word.tag != "PDT":
            break
    return word


def helper_before(word: Word) -> Word:
    """The auxiliary or "to" that sets the form of a verb here, even across a question's subject.

    It goes by neighbours, since the tree of a sentence with the wrong form cannot be trusted.
    """
    cue = word_before(word)
    if cue.form in _HELPERS:
        return cue if cue.upos not in ("NOUN", "PROPN") and cue.tag != "POS" else NOBODY
    if not cue or "?" not in word.sentence.forms[word.index :]:
        return NOBODY
    helper = before_phrase(cue)
    while helper.form in ("of", "and", "or"):
        helper = before_phrase(word_before(helper))
    opener = before_phrase(word_before(helper)) if word_before(helper).tag != "PRP" else helper
    asks = not opener or opener.upos in ("PUNCT", "CCONJ", "INTJ") or opener.tag[0] == "W"
    is_subject = word_before(helper).upos in ("NOUN", "PROPN") and not any(
        w.tag[0] == "W" for w in word.sentence.words[: helper.index]
    )
    return helper if helper.form in _HELPERS - {"to"} and asks and not is_subject else NOBODY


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
    while word.upos in ("ADV", "PRON") or word.form == "not":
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
