"""Lessons about agreement between subject and verb."""

from explaingec.rules.en.findings import Family, Finding, found
from explaingec.rules.en.morphology import verb_forms
from explaingec.rules.en.phrases import SUBJECT, number_of, subject_phrase
from explaingec.rules.en.usage import VERBS
from explaingec.rules.en.verbgroups import VerbChange, tags_of, verb_change

FAMILY = Family(verb_change)


def only_person_changes(v: VerbChange) -> bool:
    """Whether the verb keeps its tense, and takes the form for another subject."""
    old, new = v.old, v.new
    if not v.is_finite or old.verbs[1:] != new.verbs[1:] or new.modal:
        return False
    if verb_forms(old.verbs[0]).keys().isdisjoint(verb_forms(new.verbs[0])):
        return False
    if {old.verbs[0], new.verbs[0]} == {"was", "were"}:
        return True
    return new.is_present and (old.is_present or old.verbs[0] == "be")


def agrees(v: VerbChange) -> bool:
    """Whether the new verb is free of any clear clash with its subject."""
    verb = v.new.verbs[0]
    if v.new.modal or (v.new.is_past and verb not in ("was", "were")):
        return True
    if not _is_speaker_or_hearer(v):
        return verb != "am" and number_of(v.subject) != (
            "plural" if _is_singular(v) else "singular"
        )
    if v.subject.form == "i" and "be" in verb_forms(verb):
        return verb in ("am", "was")
    return verb != "am" and not _is_singular(v)


def _is_singular(v: VerbChange) -> bool:
    return v.new.verbs[0] == "was" or "VBZ" in tags_of(v.new.verbs[0])


def _is_speaker_or_hearer(v: VerbChange) -> bool:
    return v.subject.form in ("i", "you") and not v.subject.child("conj")


@FAMILY.lesson
def agreement_singular(v: VerbChange) -> Finding | None:
    """The subject is singular, and so now is the verb."""
    if not (only_person_changes(v) and _is_singular(v)):
        return None
    # "I recommend that he take it" was right already.
    if v.clause.relation == "ccomp" and v.clause.head.lemma in VERBS["mandative"]:
        return None
    # After a comma, "which" may stand for the whole clause before it, and not for its last noun.
    which = v.clause.child(*SUBJECT)
    if which.form == "which" and v.change.word(which.index - 1).form == ",":
        return found([which], "which", sure=True)
    if number_of(v.subject) not in ("singular", "either"):
        return None
    wording = "activity" if v.subject.upos == "VERB" else "default"
    return found(subject_phrase(v.subject, v.group[0]), wording, sure=True)


@FAMILY.lesson
def agreement_plural(v: VerbChange) -> Finding | None:
    """The subject is plural, I or you, and the verb now fits it."""
    if not (only_person_changes(v) and agrees(v)):
        return None
    phrase = subject_phrase(v.subject, v.group[0])
    if _is_speaker_or_hearer(v):
        return found(phrase, "person", sure=True)
    number = "" if _is_singular(v) else number_of(v.subject)
    if number == "either":
        return found(phrase, "group")
    return found(phrase, sure=True) if number == "plural" else None
