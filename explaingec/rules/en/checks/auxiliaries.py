"""Lessons about voice, auxiliaries and modals, and the forms that they ask for."""

from explaingec.rules.en.checks.tenses import agrees
from explaingec.rules.en.findings import Family, Finding, found
from explaingec.rules.en.morphology import verb_forms
from explaingec.rules.en.phrases import SUBJECT, first_conjunct, noun_phrase, object_of
from explaingec.rules.en.usage import NOUNS, VERBS
from explaingec.rules.en.verbgroups import VerbChange, tags_of, verb_change
from explaingec.rules.en.words import BE, DO, HAVE, MODALS

FAMILY = Family(verb_change)


def _mends_form_after(v: VerbChange, auxiliaries: frozenset[str], tag: str) -> bool:
    """Whether the one word after an unchanged auxiliary takes the form that it asks for."""
    old, new = v.change.old, v.change.new
    if v.trigger.form not in auxiliaries or len(new) != 1 or not old or tag not in tags_of(new[0]):
        return False
    return len(v.old.verbs) == len(v.new.verbs) and tag not in tags_of(old[0])


@FAMILY.lesson
def base_after_auxiliary(v: VerbChange) -> Finding | None:
    """A modal or "do" asks for the plain form."""
    if not _mends_form_after(v, MODALS | DO, "VB"):
        return None
    # In "everything she does seems easy", "does" is a main verb that the parser may mistake.
    if (
        v.trigger.form in DO
        and v.trigger.index == v.change.start - 1
        and v.change.word(v.trigger.index - 2).upos in ("PRON", "NOUN")
    ):
        return None
    return found([v.trigger], sure=True)


@FAMILY.lesson
def participle_after_auxiliary(v: VerbChange) -> Finding | None:
    """The perfect and the passive ask for the past participle."""
    if _mends_form_after(v, HAVE, "VBN") or (
        _mends_form_after(v, frozenset(["'s", "'d"]), "VBN") and v.new.perfect
    ):
        return found([v.trigger], "perfect", sure=True)
    passives = BE | {"get", "gets", "got", "getting"}
    if _mends_form_after(v, passives, "VBN") and v.main.lemma not in VERBS["intransitive"]:
        feeling = not verb_forms(v.main.form).keys().isdisjoint(VERBS["feeling"])
        if v.main.upos == "ADJ" or feeling:
            return None if v.old.continuous else found([v.trigger], "state")
        return found([v.trigger], "passive", sure=not v.old.continuous)
    return None


@FAMILY.lesson
def ing_after_be(v: VerbChange) -> Finding | None:
    """A continuous tense asks for the -ing form."""
    mended = _mends_form_after(v, BE | {"'s"}, "VBG") or (
        v.old.broken_after in BE and v.new.continuous and v.trigger.form in BE
    )
    if not mended or v.main.upos != "VERB" or v.clause.child("cop") or names_an_activity(v):
        return None
    if v.old.passive and not object_of(v.main) and v.subject.tag != "PRP":
        return None
    return found([v.trigger], sure=not v.old.passive)


def names_an_activity(v: VerbChange) -> bool:
    """Whether "is" equates its subject with the -ing form, as in "my hobby is cooking"."""
    return v.subject.lemma in NOUNS["activity"] and v.trigger.form in BE


@FAMILY.lesson
def passive_needed(v: VerbChange) -> Finding | None:
    """The subject receives the action."""
    if not v.new.passive or v.old.passive or (v.trigger.form in BE and len(v.change.new) == 1):
        return None
    if (
        not verb_forms(v.main.form).keys().isdisjoint(VERBS["intransitive"])
        or v.main.upos != "VERB"
    ):
        return None
    # Only verbs with two objects ("was given a prize") keep one in the passive.
    if v.main.child("obj") and v.main.lemma not in VERBS["two_objects"]:
        return None
    if not v.subject:
        return found([], "no-subject")
    return found(noun_phrase(v.subject), sure=True, group=v.group) if agrees(v) else None


@FAMILY.lesson
def active_needed(v: VerbChange) -> Finding | None:
    """A form of "be" had no place before an active verb."""
    lost_be = any(form in BE for form in v.change.old) and not any(
        form in BE for form in v.change.new
    )
    if (
        not lost_be
        or v.new.passive
        or v.old.continuous
        or len(v.old.verbs) < 2
        or v.main.upos != "VERB"
    ):
        return None
    if v.main.child("obl:agent") or v.change.word(v.main.index + 1).form == "by":
        return None
    if (
        v.new.perfect
        or (v.new.verbs[0] in DO and len(v.new.verbs) > 1)
        or (v.is_finite and not agrees(v))
    ):
        return None
    if not v.old.passive:
        return found([v.main], "stray", sure=True, verb=v.main)
    if v.main.lemma in VERBS["intransitive"]:
        return found(noun_phrase(v.subject), "never", sure=True, verb=v.main.lemma)
    return found(noun_phrase(v.subject), sure=bool(object_of(v.main))) if v.is_finite else None


@FAMILY.lesson
def auxiliary_needed(v: VerbChange) -> Finding | None:
    """Do, have or be was missing, or another of them stood in its place."""
    first = v.group[0]
    if not (v.is_finite and v.change.covers(first) and first is not v.main and agrees(v)):
        return None
    if (
        v.new.modal
        or v.old.modal
        or v.new.passive
        or (len(v.old.verbs) > 1 and not v.old.broken_after and v.old.verbs[0] != "been")
    ):
        return None
    if verb_forms(v.old.verbs[0]).keys() & verb_forms(first.form).keys() and len(v.old.verbs) > 1:
        return None
    if first.form in DO:
        negative = v.change.after.form == "not" or "not" in v.change.new
        if negative:
            return found([v.main], "negative", sure=True, verb=v.main)
        asks = v.subject.index > first.index and first_conjunct(v.clause).relation in (
            "root",
            "parataxis",
        )
        return found([v.main], "question", sure=True, verb=v.main) if asks else None
    if v.new.continuous and first.form in BE and v.old.verbs[-1] == v.main.form:
        return found([v.main], "continuous", sure=True, verb=v.main)
    if (
        v.new.perfect
        and not tags_of(v.old.verbs[0]) & {"VBD", "VBP"}
        and v.old.verbs == v.new.verbs[1:]
    ):
        return found([v.group[1]], "perfect", sure=True, verb=v.group[1])
    return None


@FAMILY.lesson
def finite_verb_needed(v: VerbChange) -> Finding | None:
    """The clause had only an -ing form or an infinitive where its main verb belongs."""
    if not (v.is_finite and agrees(v)) or v.old.tags.isdisjoint(("VBG", "TO")):
        return None
    if v.old.verbs[-1] == v.main.form and v.new.continuous:
        return None
    # "The man stands by the door is my uncle" has one main verb too many.
    if any(
        child.child("cop") and not child.child(*SUBJECT, "mark", "cc")
        for child in v.clause.children
    ):
        return None
    return found(noun_phrase(v.subject), sure=bool(v.clause.child(*SUBJECT)))
