"""Whether a part's reason is true of the learner's own words, whatever the other parts do.

Rules see the corrected sentence, so the "with" of "follows" to "complies with" looks like a
preposition that the learner left out.
"""

from collections.abc import Sequence

from explaingec.rules.en.change import Change
from explaingec.rules.en.families import are_related
from explaingec.rules.en.merging.kinds import CLASSES_OF
from explaingec.rules.en.phrases import noun_opened_by
from explaingec.rules.en.quoting import tokens_in
from explaingec.rules.en.stand_ins import is_same_word
from explaingec.rules.en.words import ARTICLES, PARTICLES, POSSESSIVES, PREPOSITIONS
from explaingec.rules.entries import Finding

_OF_TWO_WORDS = ("word-choice", "confused-words")
_OF_THE_WORD_ITSELF = ("noun-uncountable", "irregular-form", "collocation", *_OF_TWO_WORDS)


def carries_over(finding: Finding, is_respelt: bool) -> bool:
    """Whether what holds of a stand-in holds of the learner's words, which it must not misquote."""
    case = finding.case
    if case.verdict == "style":
        return False
    if is_respelt:
        return case.lesson not in _OF_TWO_WORDS
    if any(slot.startswith(("old", "was")) for slot in case.slots):
        return False
    is_fault = case.verdict == "needed" and case.lesson not in _OF_THE_WORD_ITSELF
    # With no other word to show it, the ending may belong to the new word alone: "outdoors".
    is_fault &= any(tokens_in(finding.evidence))
    return is_fault or case.lesson == "word-order"


def is_knock_on(part: Change, finding: Finding, parts: Sequence[Change]) -> bool:
    """Whether its word has only moved, or serves a word that another part has brought in."""
    others = [other for other in parts if other is not part]
    if bool(part.old) == bool(part.new):
        # "theory" is a noun only because "theoretically" became "in theory".
        is_derived = part.is_one_word and not _keeps(part) and _has_one_root(part)
        added = [p for p in others if not p.old and (is_derived or not _is_small(p.new))]
        return bool(part.old) and _rests_on(finding, added)
    if any(_shares(part.old, other.new) or _shares(other.old, part.new) for other in others):
        return True
    return _rests_on(finding, [p for p in others if not (_is_small(p.new) or _has_one_root(p))])


def is_own(part: Change, finding: Finding, parts: Sequence[Change]) -> bool:
    """Whether its reason may be given where another part has none."""
    lesson, verdict = finding.case.lesson, finding.case.verdict
    if not (part.old or part.new):
        return bool(part.key[1])
    if not finding.view.parsed:
        return part.is_one_word and verdict != "style"
    others = [p for p in parts if p is not part and (p.old or p.new) and not _keeps(p)]
    # "Both are right" cannot be said of an edit whose other parts may mend an error.
    if verdict == "style" or _rests_on(finding, others):
        return False
    if lesson == "word-order":
        return bool(part.old and part.new)
    if not others:
        return True
    if lesson in _OF_TWO_WORDS:
        return _is_content_swap(part) and all(map(_leaves_meaning, others))
    earlier = [other for other in others if other.number < part.number]
    later = others[len(earlier) :]
    if _serves_others(part, earlier, later) or (
        verdict != "needed" and _is_small(part.old + part.new)
    ):
        return False
    if _is_of_determiners(part):
        noun = noun_opened_by(part.after)
        has_noun = all(_is_swap(p) and p.head.upos == "ADJ" and not p.covers(noun) for p in later)
        return has_noun and all(map(_spares_content, earlier))
    if not (part.old and part.new):
        is_proven = verdict == "needed" and any(tokens_in(finding.evidence))
        return is_proven and _is_small(part.old + part.new) and all(map(_is_swap, others))
    if part.head.upos in ("VERB", "AUX") and (_keeps(part) or _mends_verb(part, finding)):
        return all(map(_is_swap, earlier))
    if _keeps(part) or (_is_content_swap(part) and _has_one_root(part)):
        return all(map(_is_swap, earlier)) and all(map(_spares_content, later))
    is_in_phrase = any(not p.old for p in earlier) or any(
        p.old and not _spares_content(p) for p in others
    )
    if verdict != "needed" and is_in_phrase:
        return False
    shared = _classes(part.old) & _classes(part.new)
    is_alone = all(p.is_one_word or shared.isdisjoint(_classes(p.old + p.new)) for p in others)
    return part.is_one_word and bool(shared) and is_alone


def is_side_issue(part: Change, finding: Finding) -> bool:
    """Whether it changes only marks, and does not mend the place where two sentences meet."""
    is_of_sentences = finding.view.parsed and any(stop in "".join(part.key) for stop in ".;:")
    return not (part.old or part.new or (is_of_sentences and finding.case.verdict == "needed"))


def _serves_others(part: Change, earlier: Sequence[Change], later: Sequence[Change]) -> bool:
    """Whether a small word comes or goes with another: "over the", "to catch", "passed on"."""
    if _is_of_determiners(part):
        return any(not PREPOSITIONS.isdisjoint(other.new) for other in earlier)
    if not part.new:
        return PREPOSITIONS.issuperset(part.old) and any(map(_is_content_swap, earlier))
    return list(part.new) == ["to"] and any(not other.old for other in later)


def _rests_on(finding: Finding, parts: Sequence[Change]) -> bool:
    return any(
        sentence is part.sentence and part.start <= place < part.end
        for sentence, place in tokens_in(finding.evidence)
        for part in parts
    )


def _shares(old: Sequence[str], new: Sequence[str]) -> bool:
    return any(is_same_word(one, other) for one in old for other in new)


def _keeps(part: Change) -> bool:
    """Whether its main word is the learner's, at most inflected, respelt or moved."""
    return _shares(part.old[-1:], part.new[-1:]) or sorted(part.old) == sorted(part.new)


def _has_one_root(part: Change) -> bool:
    return _shares(part.old, part.new) or (part.is_one_word and are_related(*part.swap))


def _mends_verb(part: Change, finding: Finding) -> bool:
    """Whether the learner's verb had a wrong form, whichever verb takes its place."""
    return carries_over(finding, is_respelt=False) and _is_content_swap(part)


def _is_small(forms: Sequence[str]) -> bool:
    return all(form in CLASSES_OF for form in forms)


def _is_of_determiners(part: Change) -> bool:
    return {*part.old, *part.new} <= ARTICLES | POSSESSIVES


def _is_swap(part: Change) -> bool:
    """Whether one word takes the place of another of its kind."""
    return part.is_one_word and _is_small(part.old) == _is_small(part.new)


def _is_content_swap(part: Change) -> bool:
    return _is_swap(part) and not _is_small(part.old)


def _spares_content(part: Change) -> bool:
    return _is_swap(part) or _is_small(part.old + part.new)


def _leaves_meaning(part: Change) -> bool:
    """With a word dropped or a particle added, its neighbour is another word: "way", "way out"."""
    return _is_content_swap(part) or (not part.old and PARTICLES.isdisjoint(part.new))


def _classes(forms: Sequence[str]) -> set[str]:
    names = {name for form in forms for name in CLASSES_OF.get(form, ())}
    return names | {"preposition"} if "to" in names else names
