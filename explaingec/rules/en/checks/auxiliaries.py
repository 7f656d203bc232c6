"""Lessons about auxiliaries and modals, and the forms that they ask for."""

from explaingec.rules.en.checks.agreement import agrees
from explaingec.rules.en.findings import Family, Finding, found
from explaingec.rules.en.morphology import verb_forms
from explaingec.rules.en.phrases import (
    AUXILIARY,
    SUBJECT,
    finite_verb,
    noun_phrase,
    object_of,
    subject_of,
)
from explaingec.rules.en.usage import NOUNS, VERBS, is_person
from explaingec.rules.en.verbgroups import VerbChange, tags_of, verb_change
from explaingec.rules.en.words import BE, DO, HAVE, MODALS, words

FAMILY = Family(verb_change)

_BE = BE | {"'s"}
_BEFORE_PLAIN = MODALS | DO
_BEFORE_PASSIVE = BE | words("get")


def _mends_form(v: VerbChange, tag: str) -> bool:
    """Whether the one word after an unchanged auxiliary takes this form, which it lacked."""
    if not v.change.is_one_word:
        return False
    old, new = (tags_of(form, v.lemmas) for form in v.change.swap)
    return tag in new and tag not in old


def _is_a(v: VerbChange, kind: str) -> bool:
    return not VERBS[kind].isdisjoint(v.lemmas)


@FAMILY.lesson
def base_after_auxiliary(v: VerbChange) -> Finding | None:
    """A modal or "do" asks for the plain form."""
    if v.trigger.form not in _BEFORE_PLAIN or not _mends_form(v, "VB"):
        return None
    # In "everything she does seems easy", "does" is a main verb that the parser may mistake.
    ends_clause = v.change.word(v.trigger.index - 2).upos in ("PRON", "NOUN")
    if v.trigger.form in DO and v.trigger is v.change.before and ends_clause:
        return None
    return found([v.trigger], sure=True)


@FAMILY.lesson
def participle_after_auxiliary(v: VerbChange) -> Finding | None:
    """The perfect and the passive ask for the past participle."""
    if not _mends_form(v, "VBN"):
        return None
    if v.trigger.form in HAVE or (v.trigger.form in ("'s", "'d") and v.new.perfect):
        return found([v.trigger], "perfect", sure=True)
    if v.trigger.form not in _BEFORE_PASSIVE or _is_a(v, "intransitive"):
        return None
    if v.main.upos == "ADJ" or _is_a(v, "feeling"):
        return None if v.old.continuous else found([v.trigger])
    # "get dressed" and "be closed" may be no passive, so the word is used only with a doer.
    return found(
        [v.trigger],
        "passive" if v.main.child("obl:agent") else "default",
        sure=not v.old.continuous,
    )


@FAMILY.lesson
def ing_after_be(v: VerbChange) -> Finding | None:
    """A continuous tense asks for the -ing form."""
    if v.trigger.form not in _BE or not (_mends_form(v, "VBG") or v.old.broken_after in BE):
        return None
    if not v.new.continuous or v.main.upos != "VERB" or names_an_activity(v):
        return None
    # "was built" was a sound passive, and "was building" needs an object or someone who builds.
    if v.old.passive and not object_of(v.main) and v.subject.tag != "PRP":
        return None
    if v.subject.tag in ("PRP", "NNP") or is_person(v.subject):
        return found([v.trigger], sure=not v.old.passive)
    is_plain = v.subject and v.trigger.head is v.clause and v.change.before.upos != "PUNCT"
    return found([v.trigger]) if is_plain else None


def names_an_activity(v: VerbChange) -> bool:
    """Whether "is" equates its subject with the -ing form, as in "my hobby is cooking"."""
    return v.trigger.form in BE and (
        v.subject.lemma in NOUNS["activity"] or v.trigger.relation == "cop"
    )


@FAMILY.lesson
def passive_needed(v: VerbChange) -> Finding | None:
    """The subject receives the action."""
    if not v.new.passive or v.old.passive or (v.trigger.form in BE and len(v.change.new) == 1):
        return None
    if v.main.upos != "VERB" or _is_a(v, "intransitive") or _BE.isdisjoint(v.new.verbs):
        return None
    if v.main.child("obj") and not _is_a(v, "two_objects"):
        return None
    if not v.subject:
        return found([], "no-subject")
    return found(noun_phrase(v.subject), sure=True) if agrees(v) else None


@FAMILY.lesson
def active_needed(v: VerbChange) -> Finding | None:
    """A form of "be" had no place before an active verb."""
    lost_be = not BE.isdisjoint(v.change.old) and BE.isdisjoint(v.change.new)
    if not lost_be or len(v.old.verbs) < 2 or v.old.continuous or v.main.upos != "VERB":
        return None
    has_other_helper = v.new.perfect or (v.new.verbs[0] in DO and len(v.new.verbs) > 1)
    has_agent = v.main.child("obl:agent") or v.change.word(v.main.index + 1).form == "by"
    if v.new.passive or has_other_helper or has_agent or (v.is_finite and not agrees(v)):
        return None
    if not v.old.passive:
        return found([v.main], "stray", sure=True, verb=v.main)
    if _is_a(v, "intransitive"):
        return found(noun_phrase(v.subject), "never", sure=True, verb=v.main.lemma)
    return found(noun_phrase(v.subject), sure=bool(object_of(v.main))) if v.is_finite else None


def _lacked_its_helper(v: VerbChange) -> bool:
    """Whether the new first word is do, have or be, where there was none or a misfit."""
    first, old = v.group[0], v.old
    if not v.change.covers(first) or first is v.main or v.new.modal or old.modal or v.new.passive:
        return False
    if len(old.verbs) == 1 or old.verbs[0] == "been":
        return True
    return bool(old.broken_after) and verb_forms(old.verbs[0]).keys().isdisjoint(
        verb_forms(first.form)
    )


@FAMILY.lesson
def auxiliary_needed(v: VerbChange) -> Finding | None:
    """Do, have or be was missing, or another of them stood in its place."""
    if not (v.is_finite and _lacked_its_helper(v) and agrees(v)):
        return None
    first, second = v.group[:2]
    if first.form in DO:
        if "not" in (*v.change.new, v.change.after.form):
            return found([v.main], "negative", sure=True, verb=v.main)
        asks = v.subject.index > first.index and "?" in v.change.sentence.tokens
        return found([v.main], "question", sure=True, verb=v.main) if asks else None
    if first.form in BE and v.new.continuous and v.old.verbs[-1] == v.main.form:
        return found([v.main], "continuous", sure=True, verb=v.main)
    if v.new.perfect and v.old.verbs == v.new.verbs[1:] and v.old.tags == {"VBN"}:
        return found([second], "perfect", sure=True, verb=second)
    return None


@FAMILY.lesson
def modal_choice(v: VerbChange) -> Finding | None:
    """A modal is added, removed or changed for its meaning."""
    old, new = v.old.modal, v.new.modal
    # Adding or dropping "will" is a change of tense, and "'d" may be "had".
    if not v.is_finite or old == new or {old, new} <= {"", "will", "'d"}:
        return None
    return found([], "would" if new == "'d" else new) if new else found([], "removed", modal=old)


@FAMILY.lesson
def finite_verb_needed(v: VerbChange) -> Finding | None:
    """The clause had only an -ing form or an infinitive where its main verb belongs."""
    if not (v.is_finite and agrees(v)) or v.old.tags.isdisjoint(("VBG", "TO")):
        return None
    if v.old.verbs[-1] == v.main.form and (v.new.continuous or "VBG" in v.old.tags):
        return None
    if v.clause.head.lemma in VERBS["mandative"]:
        return None
    # "The man stands by the door is my uncle" has one main verb too many.
    for other in (v.clause.head, *v.clause.children):
        if finite_verb(other) and other.relation not in AUXILIARY and not subject_of(other):
            return None
    return found(noun_phrase(v.subject), sure=bool(v.clause.child(*SUBJECT)))
