"""Lessons about tense: the verb was well formed, and is now another tense."""

from explaingec.rules.en.checks.agreement import agrees, only_person_changes
from explaingec.rules.en.checks.conditionals import condition_word, is_unreal, supposition
from explaingec.rules.en.findings import Family, Finding, found
from explaingec.rules.en.phrases import (
    adverbials,
    clause_of,
    conjunction_of,
    finite_verb,
    first_conjunct,
    time_phrase,
)
from explaingec.rules.en.usage import VERBS, is_time
from explaingec.rules.en.verbgroups import VerbChange, verb_change
from explaingec.rules.en.words import PAST_MODALS, words
from explaingec.syntax import NOBODY, Word

FAMILY = Family(verb_change)

_UNTIL_NOW = words("until_now")
_IN_PROGRESS = words("in_progress")
_NEVER_CONTINUOUS = VERBS["stative"] - words("states_and_actions")


def _changes_tense(v: VerbChange) -> bool:
    return v.is_sound and not only_person_changes(v) and agrees(v)


def _gains_no_aspect(v: VerbChange) -> bool:
    return not v.new.perfect and (v.old.continuous or not v.new.continuous)


def _swaps_modal(v: VerbChange, old: str, new: str) -> bool:
    return (v.old.modal, v.new.modal) == (old, new) and v.old.aspect == v.new.aspect


def _other_verb(v: VerbChange, *tags: str) -> Word:
    """The nearest verb of a linked clause that has one of these tags, and had it before too."""
    clause = v.clause
    linked = [clause.head, first_conjunct(clause).head, *clause.children, *clause.head.children]
    changed = {word for change in v.change.sentence.changes for word in change.words}
    verbs = [
        verb
        for verb in (finite_verb(word) for word in linked if word is not clause)
        if verb.tag in tags
        and verb not in changed
        and verb not in v.group
        and conjunction_of(clause_of(verb)).form not in ("if", "since")
    ]
    return min(verbs, key=lambda verb: abs(verb.index - v.main.index), default=NOBODY)


@FAMILY.lesson
def tense_past(v: VerbChange) -> Finding | None:
    """The verb is now simple past, for a time that is over."""
    could = _swaps_modal(v, "can", "could")
    # "put" and "read" look the same in the present, so the tagger decides.
    is_past = v.new.is_past and (not v.new.is_present or v.group[0].tag == "VBD")
    if not (_changes_tense(v) and _gains_no_aspect(v) and (is_past or could)):
        return None
    if is_unreal(v) or time_phrase(v.clause, "future"):
        return None
    if v.old.is_past and not v.old.is_present:
        return found([], "not-earlier") if v.old.perfect else None
    if time := time_phrase(v.clause, "past"):
        return found(time, "time", sure=not could)
    if other := _other_verb(v, "VBD"):
        return found([other], "verb")
    return found()


@FAMILY.lesson
def tense_present(v: VerbChange) -> Finding | None:
    """The verb is now simple present, for a fact, habit or present state."""
    can = _swaps_modal(v, "could", "can")
    is_present = v.new.is_present and not (v.new.is_past and v.group[0].tag == "VBD")
    if not (_changes_tense(v) and _gains_no_aspect(v) and (is_present or can)):
        return None
    if time_phrase(v.clause, "past") or condition_word(v).form == "if":
        return None
    if v.old.is_present and not v.old.perfect:
        return None
    if v.old.modal and not can and (condition_word(v) or v.old.modal not in ("will", "would")):
        return None
    time = time_phrase(v.clause, "present")
    if time and time[-1].form in ("now", "nowadays", "currently", "days"):
        return found(time, "time")
    return found(time or [_other_verb(v, "VBZ", "VBP")])


@FAMILY.lesson
def tense_present_perfect(v: VerbChange) -> Finding | None:
    """The verb now links the past to the present."""
    if not (v.is_finite and v.new.perfect and v.new.is_present and agrees(v)):
        return None
    if (v.old.perfect and v.old.is_present) or v.old.broken_after in ("have", "has"):
        return None
    if time_phrase(v.clause, "past") or "VBG" in v.old.tags:
        return None
    for phrase in adverbials(v.clause):
        if phrase[0].form == "since" or (phrase[0].form == "for" and is_time(phrase[-1])):
            return found(phrase, "period", sure=True)
        if len(phrase) <= 2 and phrase[-1].form in _UNTIL_NOW:
            return found(phrase, "time", sure=v.is_sound)
    openers = map(conjunction_of, v.clause.dependents("advcl"))
    return found([word for word in openers if word.form == "since"], sure=v.is_sound)


@FAMILY.lesson
def tense_past_perfect(v: VerbChange) -> Finding | None:
    """The verb is now the earlier of two past events."""
    if not (v.is_finite and v.new.perfect and v.new.is_past) or is_unreal(v):
        return None
    if (v.old.perfect and v.old.is_past) or v.old.broken_after == "had":
        return None
    other = _other_verb(v, "VBD")
    if not other and (v.old.broken_after or _other_verb(v, "VBZ", "VBP")):
        return None
    return found([other], sure=v.is_sound and v.old.is_past and bool(other))


@FAMILY.lesson
def tense_future(v: VerbChange) -> Finding | None:
    """The verb now has "will"."""
    if not v.is_finite or v.new.modal != "will" or v.old.modal not in ("", "would"):
        return None
    if condition_word(v) or time_phrase(v.clause, "past"):
        return None
    time = time_phrase(v.clause, "future")
    return found(time, "time", sure=True) if time else found()


def _only_progress_changes(v: VerbChange) -> bool:
    old, new = v.old, v.new
    return (old.perfect, old.modal, old.is_past) == (new.perfect, new.modal, new.is_past)


@FAMILY.lesson
def tense_continuous(v: VerbChange) -> Finding | None:
    """The verb now shows an action in progress."""
    if not (_changes_tense(v) and v.new.continuous) or v.old.continuous:
        return None
    if v.main.lemma in _NEVER_CONTINUOUS:
        return None
    signs = (phrase for phrase in adverbials(v.clause) if phrase[-1].form in _IN_PROGRESS)
    return found(next(signs, []), sure=_only_progress_changes(v))


@FAMILY.lesson
def tense_not_continuous(v: VerbChange) -> Finding | None:
    """The verb is no longer continuous."""
    if not (_changes_tense(v) and v.old.continuous) or v.new.continuous:
        return None
    if v.old.modal != v.new.modal or v.new.verbs[0] == "'d":
        return None
    sure = _only_progress_changes(v)
    if v.main.lemma in VERBS["stative"]:
        return found([], "state", sure=sure, verb=v.main.lemma)
    if any(phrase[-1].form in ("now", "moment") for phrase in adverbials(v.clause)):
        return None
    return found(
        time_phrase(v.clause, "present"), "past" if v.new.is_past else "default", sure=sure
    )


@FAMILY.lesson
def tense_backshift(v: VerbChange) -> Finding | None:
    """The verb moves back, because it is seen from a past moment."""
    if not _changes_tense(v) or v.old.aspect != v.new.aspect or is_unreal(v):
        return None
    is_modal = PAST_MODALS.get(v.old.modal) == v.new.modal
    if not (is_modal or (v.old.is_present and v.new.is_past)):
        return None
    clause = first_conjunct(v.clause)
    report = clause.head
    verb = finite_verb(report) or finite_verb(first_conjunct(report))
    is_reported = clause.relation == "ccomp" or conjunction_of(clause).form in ("if", "whether")
    is_report = report.lemma in VERBS["reporting"] and report.index < clause.index
    if is_reported and is_report and verb.tag == "VBD":
        return found([report], "reported", verb=[verb, report])
    other = _other_verb(v, "VBD")
    return found([other]) if is_modal and other and not supposition(v) else None
