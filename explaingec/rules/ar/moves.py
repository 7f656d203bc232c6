"""Words that one edit drops and another adds nearby, in the same form or another."""

from rapidfuzz.distance import Indel

from explaingec.results import Pair
from explaingec.rules.ar import words
from explaingec.rules.ar.faults import Fault
from explaingec.rules.ar.inflection import is_same_word
from explaingec.rules.ar.lexicon import Lexicon
from explaingec.rules.ar.script import TOKEN, is_mark, letters, loose

_LONGEST_MOVE = 40
_NEAR_EDITS = 4
_MOST_CHARACTERS = 200


def as_moved(fault: Fault, pair: Pair, number: int, lexicon: Lexicon) -> Fault:
    """Added or dropped words, restated if an edit a few words away does the reverse."""
    edit = pair.edits[number]
    for other in pair.edits[max(0, number - _NEAR_EDITS) : number + _NEAR_EDITS + 1]:
        drop, add = (edit, other) if fault.old else (other, edit)
        gap = max(other.start - edit.end, edit.start - other.end)
        if gap > _LONGEST_MOVE or _words(drop.replacement) or _words(add.original):
            continue
        old, new = _words(drop.original), _words(add.replacement)
        if old and old == new:
            return fault._replace(kind="word-moved")
        fewer, more = sorted((old, new), key=len)
        if not fewer or not all(any(_is_form_of(a, b, lexicon) for b in more) for a in fewer):
            continue
        if sum(letters(word) not in words.FUNCTION_WORDS for word in more) <= len(fewer):
            return Fault(fault.tag, "word-moved-changed", " ".join(old), " ".join(new))
        if fewer is (old if fault.old else new):
            return fault._replace(kind="word-moved")
    return fault


def _words(text: str) -> list[str]:
    return [token for token in TOKEN.findall(text[:_MOST_CHARACTERS]) if not is_mark(token)]


def _is_form_of(first: str, second: str, lexicon: Lexicon) -> bool:
    first, second = letters(first), letters(second)
    if loose(first) == loose(second):
        return True
    return Indel.normalized_similarity(loose(first), loose(second)) >= 0.5 and any(
        is_same_word(a, b) for a in lexicon.likely(first) for b in lexicon.likely(second)
    )
