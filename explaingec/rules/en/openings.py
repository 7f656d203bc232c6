"""Whether some words could be a sentence, and what may stand before one.

These go by tags more than by the tree, since a learner's run-on sentence is often badly parsed.
"""

from collections.abc import Iterable, Sequence
from itertools import dropwhile

from explaingec.rules.en.phrases import (
    FINITE,
    NOMINAL,
    SUBJECT,
    clause_of,
    conjunction_of,
    noun_opened_by,
)
from explaingec.rules.en.words import words
from explaingec.syntax import NOBODY, Word

Opening = tuple[str, list[Word]]
"""The kind and the words of what stands before a main clause."""
_OPENINGS = ("obl", "advmod", "advcl", "nmod")


def _binds(word: Word) -> bool:
    return word.form in words("subordinators") or word.tag[:1] == "W"


def _is_thanking(word: Word) -> bool:
    is_reason = word.sentence.forms[word.index : word.index + 2] == ["thanks", "to"]
    return word.form in ("thanks", "congratulations") and not is_reason


def is_sentence(stretch: Sequence[Word]) -> bool:
    """Whether the words hold a clause that could stand alone."""
    is_question = any(word.form == "?" for word in stretch[-2:])
    is_free, has_subject, opens = True, False, True
    for word in stretch:
        if word.form in (",", ";", ":"):
            is_free = stretch[0].form != "which"
        elif word.tag in FINITE and (has_subject or is_question):
            clause = clause_of(word)
            subject = clause.child(*SUBJECT).index - 2 * _binds(stretch[0])
            is_main = clause.relation == "root" and not conjunction_of(clause)
            if is_free or (is_main and subject >= stretch[0].index):
                return True
        elif opens and (word.tag in ("VB", "VBP") or _is_thanking(word)):
            return True
        elif _binds(word) and not is_question:
            is_free = word.upos == "ADP" or (opens and word.form in ("what", "how"))
        has_subject |= word.upos in NOMINAL or word.tag == "VBG" or word.form == "here"
        opens &= word.form in words("before-orders")
        opens |= word.form == "," and (_binds(stretch[0]) or stretch[0].upos in ("ADV", "ADP"))
    return False


def starts_clause(stretch: Sequence[Word]) -> bool:
    """Whether the words start with a subject."""
    first = stretch[0] if stretch else NOBODY
    if first.form in words("subject-words") and has_tense(stretch[1:3]):
        return True
    return noun_opened_by(first).relation in (*SUBJECT, "expl") and first.tag[:1] != "W"


def has_tense(stretch: Iterable[Word]) -> bool:
    """Whether the words hold a verb with a tense."""
    return any(word.tag in FINITE for word in stretch)


def opening_between(before: Sequence[Word], after: Sequence[Word], part_start: int) -> Opening:
    """The opening that ends between these words; its last mark stands before `part_start`."""
    if (found := _by_tags(before))[0] or (found := _by_tree(before, after))[0]:
        return found
    # "I hope that if you come, you will stay."
    part = list(dropwhile(lambda word: word.form != "if", before[part_start:]))
    is_result = after[0].form == "then" or starts_clause(after)
    return ("clause", part) if is_result and has_tense(part) else ("", [])


def _by_tree(before: Sequence[Word], after: Sequence[Word]) -> Opening:
    left = before[-1] if before else NOBODY
    for word in (left, *left.ancestors()):
        if word in before and word.head.child(*SUBJECT, "expl") in after:
            kept = (w for w in word.subtree() if w in before)
            part = list(dropwhile(lambda w: w.upos == "PUNCT", kept))
            if word.relation.startswith(_OPENINGS) and left in part and part[0].tag != "WDT":
                is_clause = word.relation == "advcl" and word.child(*SUBJECT, "expl")
                is_verb = word.relation == "advcl" and word.upos == "VERB"
                return "clause" if is_clause else "verb" if is_verb else "phrase", part
    return "", []


def _by_tags(before: Sequence[Word]) -> Opening:
    for edge in (*filter(_may_precede_clause, reversed(before)), NOBODY):
        rest = before[edge.index + 1 :]
        part = list(dropwhile(lambda w: w.form in words("before-orders"), rest)) or list(rest[-1:])
        if [word.form for word in part] == ["far"]:
            part = list(before[-2:])
        if kind := _kind_of(part):
            return kind, part
        if edge.form not in ("that", "and", "or") and is_sentence(part):
            break
    return "", []


def _may_precede_clause(word: Word) -> bool:
    if word.form in ("and", "or"):
        return word.head.upos in ("VERB", "AUX") or bool(word.head.child(*SUBJECT))
    is_degree = word.upos == "ADV" and word.head.index == word.index + 1
    is_other = is_degree or word.upos in ("DET", "PRON") or word.child("fixed")
    return word.form in words("before-clauses") and not is_other


def _kind_of(part: Sequence[Word]) -> str:
    forms = [word.form for word in part]
    starts = {" ".join(forms[:size]) for size in (1, 2, 3)}
    is_bound = bool(starts & words("subordinators") or starts & {"ever since", "next time"})
    is_bound |= forms[1:2] in (["if"], ["when"]) and part[0].upos == "ADV"
    if is_bound and (has_tense(part) or (forms[0] == "as" and part[-1].tag == "VBN")):
        return "clause"
    if not part or is_sentence(part):
        return ""
    verb = part[1] if forms[0] in words("before-ing") and part[1:] else part[0]
    if verb.tag in ("VBG", "VBN") or verb.upos == "PART" or "in order to" in starts:
        return "verb"
    is_listed = starts & words("reason-openers") or words("time-openers").intersection(forms)
    is_phrase = is_listed or part[0].upos in ("ADP", "SCONJ", "ADV")
    return "phrase" if is_phrase and ("," not in forms or forms[-1].isdigit()) else ""
