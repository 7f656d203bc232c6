"""Lessons about agreement and tense: the verb was well formed, and is now another form."""

from explaingec.rules.en.findings import Family, Finding, found
from explaingec.rules.en.morphology import verb_forms
from explaingec.rules.en.phrases import (
    adverbials,
    conjunction_of,
    finite_verb,
    first_conjunct,
    number_of,
    subject_phrase,
    time_phrase,
)
from explaingec.rules.en.usage import VERBS, is_time
from explaingec.rules.en.verbgroups import VerbChange, is_past_verb, verb_change
from explaingec.rules.en.words import PAST_MODALS, words
from explaingec.syntax import NOBODY, Word

FAMILY = Family(verb_change)

_CONDITIONS = words("real_conditions")
_UNTIL_NOW = words("until_now")
_IN_PROGRESS = words("in_progress")
_UNREAL_MODALS = ("would", "could", "might", "'d")
_WITH_I = {"is": "am", "are": "am", "were": "was"}


def _only_person_changes(v: VerbChange) -> bool:
    old, new = v.old, v.new
    if not v.is_finite or old.verbs[1:] != new.verbs[1:] or new.modal:
        return False
    if not verb_forms(old.verbs[0]).keys() & verb_forms(new.verbs[0]).keys():
        return False
    if {old.verbs[0], new.verbs[0]} == {"was", "were"}:
        return True
    return new.is_present and (old.is_present or old.verbs[0] == "be")


def _is_singular_verb(verb: str) -> bool:
    return verb == "was" or any("VBZ" in tags for tags in verb_forms(verb).values())


def agrees(v: VerbChange) -> bool:
    """Whether the new verb is free of any clear clash with its subject."""
    verb, subject = v.new.verbs[0], v.subject
    if v.new.modal or (v.new.is_past and verb not in ("was", "were")):
        return True
    if subject.form in ("i", "you") and not subject.child("conj"):
        return (
            verb in ("was", "am")
            if subject.form == "i" and v.group[0].lemma == "be"
            else not _is_singular_verb(verb)
        )
    return number_of(subject) != ("plural" if _is_singular_verb(verb) else "singular")


@FAMILY.lesson
def agreement_singular(v: VerbChange) -> Finding | None:
    """The subject is singular, and so now is the verb."""
    if not (_only_person_changes(v) and _is_singular_verb(v.new.verbs[0])):
        return None
    if v.subject.form == "i" or number_of(v.subject) not in ("singular", "either"):
        return None
    phrase = subject_phrase(v.subject, v.group[0])
    return found(phrase, "activity" if v.subject.upos == "VERB" else "default", sure=True)


@FAMILY.lesson
def agreement_plural(v: VerbChange) -> Finding | None:
    """The subject is plural, I or you, and the verb now fits it."""
    if not (_only_person_changes(v) and agrees(v)):
        return None
    phrase = subject_phrase(v.subject, v.group[0])
    if v.subject.form in ("i", "you") and not v.subject.child("conj"):
        return (
            None
            if _condition(v).form == "if" and v.new.verbs[0] == "were" and v.subject.form == "i"
            else found(phrase, "person", sure=True)
        )
    if _is_singular_verb(v.new.verbs[0]) or v.new.verbs[0] == "am":
        return None
    number = number_of(v.subject)
    if number == "either":
        return found(phrase, "group")
    return found(phrase, sure=True) if number == "plural" else None


def _changes_tense(v: VerbChange) -> bool:
    return v.is_sound and not _only_person_changes(v) and (agrees(v) or v.new.verbs[0] == "were")


def _condition(v: VerbChange) -> Word:
    """The conjunction that makes the clause a condition or a time clause."""
    conjunction = conjunction_of(v.clause)
    clause = first_conjunct(v.clause)
    reported = clause.relation == "ccomp" or clause.head.lemma in ("ask", "wonder", "know")
    return conjunction if conjunction.form in _CONDITIONS and not reported else NOBODY


def _wish(v: VerbChange) -> Word:
    clause = first_conjunct(v.clause)
    return (
        clause.head if clause.head.lemma == "wish" and clause.head.index < clause.index else NOBODY
    )


def _is_unreal(v: VerbChange) -> bool:
    """Whether a past form here would mean "imagined" and not "earlier"."""
    result = finite_verb(first_conjunct(v.clause).head)
    supposed = _condition(v).form in ("if", "unless") and result.tag != "VBD"
    return bool(_wish(v)) or supposed


def _other_verb(v: VerbChange, *, past: bool) -> Word:
    """The nearest finite verb of a linked clause that is past, or present, and was so already."""
    clause = v.clause
    linked = [clause.head, first_conjunct(clause).head, *clause.children, *clause.head.children]
    changed = {word.index for change in v.change.sentence.changes for word in change.words}
    verbs = [
        verb
        for verb in (finite_verb(word) for word in linked if word and word is not clause)
        if verb.tag in (("VBD",) if past else ("VBZ", "VBP"))
        and verb.index not in changed
        and verb not in v.group
        and conjunction_of(verb.head if verb.relation.startswith(("aux", "cop")) else verb).form
        not in ("if", "since")
    ]
    return min(verbs, key=lambda verb: abs(verb.index - v.main.index), default=NOBODY)


@FAMILY.lesson
def tense_past(v: VerbChange) -> Finding | None:
    """The verb is now simple past, for a time that is over."""
    if not _changes_tense(v) or _is_unreal(v) or time_phrase(v.clause, "future"):
        return None
    could = (v.old.modal, v.new.modal) == ("can", "could") and v.old.aspect == v.new.aspect
    if not (v.new.is_past or could) or v.new.perfect or (v.new.continuous and not v.old.continuous):
        return None
    if v.old.is_past and not v.old.is_present and not v.old.perfect:
        return None
    if v.new.is_present and v.group[0].tag != "VBD":
        return None
    if time := time_phrase(v.clause, "past"):
        return (
            None if v.old.is_past and not v.old.is_present else found(time, "time", sure=not could)
        )
    other = _other_verb(v, past=True)
    if v.old.perfect and v.old.is_past:
        return found([], "not-earlier")
    if other:
        return found([other], "verb")
    return None if could else found()


@FAMILY.lesson
def tense_present(v: VerbChange) -> Finding | None:
    """The verb is now simple present, for a fact, habit or present state."""
    if not _changes_tense(v) or time_phrase(v.clause, "past"):
        return None
    can = (v.old.modal, v.new.modal) == ("could", "can") and v.old.aspect == v.new.aspect
    if (
        not (v.new.is_present or can)
        or v.new.perfect
        or (v.new.continuous and not v.old.continuous)
    ):
        return None
    if v.old.is_present and not v.old.perfect:
        return None
    if v.old.modal and not can and (_condition(v) or v.old.modal not in ("will", "would")):
        return None
    if v.new.is_past and v.group[0].tag == "VBD":
        return None
    time = time_phrase(v.clause, "present")
    if time and time[-1].form in ("now", "nowadays", "currently", "days"):
        return found(time, "time")
    return found(time or [_other_verb(v, past=False)])


@FAMILY.lesson
def tense_present_perfect(v: VerbChange) -> Finding | None:
    """The verb now links the past to the present."""
    if not (v.is_finite and v.new.perfect and v.new.is_present and agrees(v)):
        return None
    if (v.old.perfect and v.old.is_present) or v.old.broken_after in ("have", "has"):
        return None
    if time_phrase(v.clause, "past") or "VBG" in v.old.tags:
        return None
    since = next(
        (c for c in v.clause.dependents("advcl") if conjunction_of(c).form == "since"), None
    )
    for phrase in adverbials(v.clause):
        if phrase[0].form == "since" or (phrase[0].form == "for" and is_time(phrase[-1])):
            return found(phrase, "period", sure=True)
        if len(phrase) <= 2 and phrase[-1].form in _UNTIL_NOW:
            return found(phrase, "time")
    return found([conjunction_of(since)] if since else [])


@FAMILY.lesson
def tense_past_perfect(v: VerbChange) -> Finding | None:
    """The verb is now the earlier of two past events."""
    if not (v.is_finite and v.new.perfect and v.new.is_past) or _is_unreal(v):
        return None
    if (v.old.perfect and v.old.is_past) or v.old.broken_after == "had":
        return None
    other = _other_verb(v, past=True)
    if not other and _other_verb(v, past=False):
        return None
    return found([other])


@FAMILY.lesson
def tense_future(v: VerbChange) -> Finding | None:
    """The verb now has "will"."""
    if not v.is_finite or v.new.modal != "will" or v.old.modal not in ("", "would"):
        return None
    if _condition(v) or time_phrase(v.clause, "past"):
        return None
    if time := time_phrase(v.clause, "future"):
        return found(time, "time", sure=True)
    return found()


@FAMILY.lesson
def tense_continuous(v: VerbChange) -> Finding | None:
    """The verb now shows an action in progress."""
    if not (_changes_tense(v) and v.new.continuous) or v.old.continuous:
        return None
    if v.main.lemma in VERBS["stative"] - {"have", "think", "feel", "look", "see"}:
        return None
    signs = (phrase for phrase in adverbials(v.clause) if phrase[-1].form in _IN_PROGRESS)
    return found(
        next(signs, []), sure=v.old.perfect == v.new.perfect and v.old.modal == v.new.modal
    )


@FAMILY.lesson
def tense_not_continuous(v: VerbChange) -> Finding | None:
    """The verb is no longer continuous."""
    if not (_changes_tense(v) and v.old.continuous) or v.new.continuous:
        return None
    if v.main.lemma in VERBS["stative"]:
        return found([], "state", verb=v.main.lemma)
    if any(phrase[-1].form in ("now", "moment") for phrase in adverbials(v.clause)):
        return None
    return found(time_phrase(v.clause, "present"), "past" if v.new.is_past else "default")


@FAMILY.lesson
def tense_backshift(v: VerbChange) -> Finding | None:
    """The verb moves back, because it is seen from a past moment."""
    if not _changes_tense(v) or v.old.aspect != v.new.aspect or _is_unreal(v):
        return None
    modal = PAST_MODALS.get(v.old.modal) == v.new.modal
    if not (modal or (v.old.is_present and v.new.is_past)):
        return None
    clause = first_conjunct(v.clause)
    report = first_conjunct(clause.head)
    reported = clause.relation in ("ccomp", "advcl") and clause.head.lemma in VERBS["reporting"]
    verb = finite_verb(clause.head) or finite_verb(report)
    if reported and verb.tag == "VBD" and clause.head.index < clause.index:
        if clause.relation == "ccomp" or conjunction_of(clause).form in ("if", "whether"):
            return found([clause.head], "reported", verb=list(dict.fromkeys([verb, clause.head])))
    other = _other_verb(v, past=True)
    return found([other]) if modal and other and not _supposition(v) else None


def _supposition(v: VerbChange) -> Word:
    """The if-clause that this clause is the result of."""
    clauses = (*v.clause.dependents("advcl"), *first_conjunct(v.clause).dependents("advcl"))
    return next((c for c in clauses if conjunction_of(c).form in ("if", "unless")), NOBODY)


@FAMILY.lesson
def conditional(v: VerbChange) -> Finding | None:
    """The verb now fits a condition, its result or a wish."""
    if not v.is_sound or (_only_person_changes(v) and v.new.verbs[0] != "were"):
        return None
    remote = v.new.is_past or v.new.modal in _UNREAL_MODALS
    if wish := _wish(v):
        return found([wish], "wish", sure=True) if remote else None
    result = finite_verb(first_conjunct(v.clause).head)
    if conjunction := _condition(v):
        if v.old.modal in ("will", "would") and v.new.is_present and agrees(v):
            return found([conjunction], "no-will", sure=True, modal=v.old.modal)
        if conjunction.form in ("if", "unless") and remote and result.form in _UNREAL_MODALS:
            wording = "unreal-past" if v.new.perfect else "unreal"
            return found([conjunction], wording, sure=not _only_person_changes(v))
        if (
            conjunction.form in ("if", "unless")
            and v.new.is_present
            and v.old.is_past
            and not is_past_verb(result)
        ):
            return found([conjunction], "real")
        return None
    supposition = _supposition(v)
    verb = finite_verb(supposition)
    if v.new.modal in _UNREAL_MODALS and is_past_verb(verb):
        had = verb.form == "had" and verb is not supposition
        wording = "unreal-past-result" if v.new.perfect and had else "unreal-result"
        return found(
            [conjunction_of(supposition), verb],
            wording,
            sure=True,
            word=conjunction_of(supposition),
        )
    if v.new.modal == "will" and verb.tag in ("VBZ", "VBP"):
        return found([conjunction_of(supposition)], "real-result")
    return None
