"""The 25 types of Bryant et al. (2017). The first rule that names one decides."""

from collections.abc import Callable, Sequence

from explaingec.errant.swaps import swap_type
from explaingec.errant.words import CONTRACTIONS, is_auxiliary, lemma, role, word_class
from explaingec.formats.tokenised import UNKNOWN
from explaingec.syntax import Word

Words = Sequence[Word]


def type_of(old: Words, new: Words) -> str:
    """The operation and the type, such as R:VERB:SVA."""
    if [word.form for word in old] == [word.form for word in new]:
        return UNKNOWN
    # A last word that only gains or loses its capital does so because of the words before it.
    while old and new and len(old) + len(new) > 2 and _small(old[-1:]) == _small(new[-1:]):
        if [word.form for word in old[:-1]] == [word.form for word in new[:-1]]:
            break
        old, new = old[:-1], new[:-1]
    if not (old and new):
        return f"{'U' if old else 'M'}:{_lone(old or new) or 'OTHER'}"
    return f"R:{_replaced(old, new) or 'OTHER'}"


def _lone(words: Words) -> str:
    """The type of words that are missing or unnecessary."""
    if len(words) == 1:
        if words[0].tag == "POS":
            return "NOUN:POSS"
        if words[0].form.lower() in CONTRACTIONS:
            return "CONTR"
        if words[0].tag == "TO":
            return "VERB:FORM"
    return _by_class(words)


def _replaced(old: Words, new: Words) -> str:
    if "".join(_small(old)) == "".join(_small(new)):
        return "ORTH"
    if sorted(_small(old)) == sorted(_small(new)):
        return "WO"
    if len(old) == len(new) == 1 and (name := swap_type(old[0], new[0])):
        return name
    words = [*old, *new]
    name, has_one_head = _by_class(words), lemma(old[-1]) == lemma(new[-1])
    if name == "VERB" and has_one_head:
        return "VERB:TENSE" if _shared(word_class, words) else "VERB:FORM"
    if name:
        return name
    if lemma(old[0]) == lemma(new[0]) and ["NOUN", "PART"] in (_classes(old), _classes(new)):
        return "NOUN:POSS"
    is_graded = {*_small(old[:1]), *_small(new[:1])} & {"more", "most"}
    return "ADJ:FORM" if is_graded and has_one_head and max(len(old), len(new)) <= 2 else ""


def _by_class(words: Words) -> str:
    if all(map(is_auxiliary, words)):
        return "VERB:TENSE"
    is_verb_group = set(_classes(words)) == {"PART", "VERB"}
    return _shared(word_class, words) or _shared(role, words) or "VERB" * is_verb_group


def _shared(name_of: Callable[[Word], str], words: Words) -> str:
    names = set(map(name_of, words))
    return names.pop() if len(names) == 1 else ""


def _classes(words: Words) -> list[str]:
    return list(map(word_class, words))


def _small(words: Words) -> list[str]:
    return [word.form.lower() for word in words]
