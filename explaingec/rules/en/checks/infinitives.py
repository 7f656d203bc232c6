"""Lessons about infinitives, with "to" and without."""

from typing import NamedTuple

from explaingec.rules.en.change import Change
from explaingec.rules.en.findings import Family, Finding, found
from explaingec.rules.en.morphology import verb_forms
from explaingec.rules.en.phrases import AUXILIARY, first_conjunct
from explaingec.rules.en.usage import VERBS
from explaingec.rules.en.verbgroups import VerbChange, tags_of, verb_change
from explaingec.rules.en.words import DO, MODALS, PREPOSITIONS
from explaingec.syntax import Word

_WITHOUT_TO = (MODALS | DO) - {"ought"}
_WITH_TO = VERBS["infinitive"] | VERBS["object_infinitive"]
_NEVER_WITH_TO = (VERBS["gerund"] | VERBS["bare"]) - _WITH_TO


class NewInfinitive(NamedTuple):
    """A "to" put before a verb, in place of nothing, a preposition or an -ing form."""

    change: Change
    head: Word
    quoted: list[Word]
    """The "to" and the verb after it."""

    @property
    def role(self) -> Word:
        """The infinitive, or the first of those that it is joined to."""
        return first_conjunct(self.head)


def new_infinitive(change: Change) -> NewInfinitive | None:
    """The change seen as the making of an infinitive."""
    to = change.word(change.start)
    if to.tag != "TO" or to.form != "to" or to.head.index < to.index:
        return None
    verb = next((w for w in to.head.dependents(*AUXILIARY) if w.index > to.index), to.head)
    if "VB" not in tags_of(verb.form) or change.before.form in MODALS - {"ought"}:
        return None
    old_verbs = [form for form in change.old if form not in PREPOSITIONS and form != "and"]
    if len(change.new) == 2:
        fits = len(old_verbs) == 1 and verb.form in verb_forms(old_verbs[0])
    else:
        fits = (len(change.new) == 1 and not old_verbs) or change.swap == ("for", "")
    return NewInfinitive(change, to.head, [to, verb]) if fits else None


TO_ADDED = Family(new_infinitive)
VERB_FORMS = Family(verb_change)


@TO_ADDED.lesson
def infinitive_needed(i: NewInfinitive) -> Finding | None:
    """The word that governs the verb takes an infinitive."""
    before, copula = i.change.before, i.head.child("cop")
    if before.lemma in VERBS["infinitive"] and before.upos in ("VERB", "AUX"):
        was_sound = before.lemma in VERBS["gerund"] and i.change.swap[0].endswith("ing")
        wording = "either" if was_sound else "default"
        return found([before], wording, sure=before.tag != "VBN", word=before, infinitive=i.quoted)
    if copula and copula.index < i.change.start and i.head.child("nsubj:outer"):
        return found([copula, i.head], "complement", infinitive=i.quoted)
    governor = before if before.upos == "ADJ" else i.role.head
    if governor.upos not in ("ADJ", "NOUN", "VERB") or governor.index > i.change.start:
        return None
    if governor.upos == "VERB" and governor.lemma not in _WITH_TO:
        is_active = governor.tag != "VBN"
        if i.role.relation == "advcl" or (is_active and governor.lemma in _NEVER_WITH_TO):
            return None
    return found([governor], word=governor, infinitive=i.quoted)


@TO_ADDED.lesson
def infinitive_purpose(i: NewInfinitive) -> Finding | None:
    """The infinitive says why something is done."""
    role, before = i.role, i.change.before
    if role.relation not in ("advcl", "acl", "xcomp") or role.head.lemma == "thank":
        return None
    if before.upos == "ADJ" or before.lemma in VERBS["infinitive"] - VERBS["motion"]:
        return None
    is_adverbial, was_for = role.relation == "advcl", "for" in i.change.old
    if not (is_adverbial or was_for or role.head.lemma in VERBS["motion"]):
        return None
    return found([role.head, i.head], sure=is_adverbial and was_for, infinitive=i.quoted)


def is_preposition(change: Change, to: Word) -> bool:
    """Whether a "to" before a verb is the preposition of "look forward to", and no infinitive."""
    lead = change.word(to.index - 1)
    if lead.form == "used":
        return change.word(lead.index - 1).lemma in ("be", "get", "become", "not")
    if lead.form in VERBS["before_to_and_gerund"]:
        return True
    return to.tag == "IN" and lead.lemma not in VERBS["infinitive"] and lead.upos != "ADJ"


@VERB_FORMS.lesson
def base_after_to(v: VerbChange) -> Finding | None:
    """The "to" of an infinitive asks for the plain form."""
    if v.trigger.form != "to" or v.old.broken_after != "to" or len(v.change.new) != 1:
        return None
    return None if is_preposition(v.change, v.trigger) else found([v.trigger], sure=True)


@VERB_FORMS.lesson
def bare_infinitive(v: VerbChange) -> Finding | None:
    """A modal, or a verb such as "let", takes the plain form without "to"."""
    change = v.change
    lost_to = change.old[:1] == ("to",) and "to" not in change.new
    if v.trigger.form in _WITHOUT_TO:
        return found([v.trigger], "modal", sure=True) if lost_to else None
    if "VB" not in v.new.tags or "VB" in v.old.tags or v.trigger:
        return None
    if lost_to and change.before.form in ("better", "rather"):
        return found([change.word(change.start - 2), change.before], "modal", sure=True)
    role = first_conjunct(v.clause)
    governor = role.head
    takes_bare = governor.lemma in VERBS["bare"] - {"have"} and governor.index < role.index
    if not takes_bare or not (lost_to or role.relation == "xcomp"):
        return None
    return found([governor], "help" if governor.lemma == "help" else "default", sure=lost_to)
