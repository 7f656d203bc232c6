"""The lesson about conditions and wishes."""

import re

from explaingec.rules.en.checks.agreement import agrees, only_person_changes
from explaingec.rules.en.findings import Family, Finding, found
from explaingec.rules.en.phrases import conjunction_of, finite_verb, first_conjunct, noun_phrase
from explaingec.rules.en.verbgroups import VerbChange, is_past_verb, verb_change
from explaingec.rules.en.words import words
from explaingec.syntax import NOBODY, Word

FAMILY = Family(verb_change)

_CONDITIONS = words("real_conditions")
_IT_IS_TIME = re.compile(r"(?:\bis|'s) (?:high |about )?time( that)?$")
_SUPPOSING = ("if", "unless")
_UNREAL_MODALS = ("would", "could", "might", "'d")


def condition_word(v: VerbChange) -> Word:
    """The conjunction that makes the clause a condition or a time clause."""
    conjunction = conjunction_of(v.clause)
    clause = first_conjunct(v.clause)
    # After these, "if" means "whether".
    reported = clause.relation == "ccomp" or clause.head.lemma in ("ask", "wonder", "know")
    return conjunction if conjunction.form in _CONDITIONS and not reported else NOBODY


def supposition(v: VerbChange) -> Word:
    """The if-clause that this clause is the result of."""
    clauses = (*v.clause.dependents("advcl"), *first_conjunct(v.clause).dependents("advcl"))
    return next((c for c in clauses if conjunction_of(c).form in _SUPPOSING), NOBODY)


def is_unreal(v: VerbChange) -> bool:
    """Whether a past form here would mean "imagined" and not "earlier"."""
    is_supposed = condition_word(v).form in _SUPPOSING and _result_verb(v).tag != "VBD"
    return is_supposed or bool(_wish(v))


def _wish(v: VerbChange) -> Word:
    """The word that makes the clause unreal: that of "I wish", "it's time" or "as if"."""
    opener = v.change.word(min(word.index for word in v.clause.subtree()))
    if opener.form == "as" and v.change.word(opener.index + 1).form in ("if", "though"):
        return NOBODY if _result_verb(v).tag == "VBD" else v.change.word(opener.index + 1)
    start = min(word.index for word in noun_phrase(v.subject) or v.group)
    lead = " ".join(word.form for word in v.change.sentence.words[max(0, start - 4) : start])
    if match := _IT_IS_TIME.search(lead):
        return v.change.word(start - 2 if match[1] else start - 1)
    word = first_conjunct(v.clause).head
    return word if word.lemma == "wish" and word.index < v.clause.index else NOBODY


def _result_verb(v: VerbChange) -> Word:
    return finite_verb(first_conjunct(v.clause).head)


@FAMILY.lesson
def conditional(v: VerbChange) -> Finding | None:
    """The verb now fits a condition, its result or a wish."""
    if not v.is_sound or (only_person_changes(v) and v.new.verbs[0] != "were"):
        return None
    is_remote = v.new.is_past or v.new.modal in _UNREAL_MODALS
    if wish := _wish(v):
        wording = "were" if only_person_changes(v) else "wish"
        return found([wish], wording, sure=True) if is_remote else None
    if conjunction := condition_word(v):
        return _in_condition(v, conjunction, is_remote=is_remote)
    return _in_result(v)


def _in_condition(v: VerbChange, conjunction: Word, *, is_remote: bool) -> Finding | None:
    if v.old.modal in ("will", "would") and v.new.is_present and agrees(v):
        return found([conjunction], "no-will", sure=True, modal=v.old.modal)
    if conjunction.form not in _SUPPOSING:
        return None
    result = _result_verb(v).form
    if is_remote and result in _UNREAL_MODALS:
        if only_person_changes(v):
            return found([conjunction], "were")
        return found([conjunction], "unreal-past" if v.new.perfect else "unreal", sure=True)
    if v.new.is_present and v.old.is_past and result != "would":
        return found([conjunction], "real")
    return None


def _in_result(v: VerbChange) -> Finding | None:
    clause = supposition(v)
    conjunction, verb = conjunction_of(clause), finite_verb(clause)
    if v.new.modal in _UNREAL_MODALS and is_past_verb(verb):
        is_over = v.new.perfect and verb.form == "had" and verb is not clause
        wording = "unreal-past-result" if is_over else "unreal-result"
        return found([conjunction, verb], wording, sure=True, word=conjunction)
    if v.new.modal == "will" and verb.tag in ("VBZ", "VBP"):
        return found([conjunction], "real-result")
    return None
