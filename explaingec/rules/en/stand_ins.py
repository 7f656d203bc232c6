"""An edit that does two things to the same words, as a simpler one that does only one of them.

"contamiate" to "contaminates" is respelt and inflected, and "contaminate" to "contaminates" stands
in for it. So does "a car red" to "a red car" for "car rad" to "a red car".
"""

from collections.abc import Sequence

from rapidfuzz.distance import Indel, Levenshtein

from explaingec.results import Edit
from explaingec.rules.en.change import Change
from explaingec.rules.en.families import are_related, classes
from explaingec.rules.en.merging.kinds import CLASSES_OF
from explaingec.rules.en.morphology import inflections, is_word, lemmas, singulars
from explaingec.rules.en.usage import counting
from explaingec.rules.en.verb_rows import tags_of
from explaingec.rules.en.words import ARTICLES, PREPOSITIONS, words
from explaingec.syntax import Word

LONGEST_MOVE = 10
SHORTEST_WORD = 3
ALIKE = 0.75
MISTAKABLE = 0.6
COUNTED = ("usually", "always")
_MOVED_WITH = ARTICLES | PREPOSITIONS | {"to", "it"}


def stand_in(change: Change) -> Change | None:
    """The same new words, made from old ones that differ only in an ending or in their order."""
    if not (change.old and change.new and change.is_placed):
        return None
    old = _other_form(change) if change.is_one_word else _other_order(change)
    if not old:
        return None
    edit, new = change.edit, change.texts[1]
    at = edit.replacement.find(new)
    if at < 0:
        return None
    original = f"{edit.replacement[:at]}{old}{edit.replacement[at + len(new) :]}"
    simpler = Edit(edit.start, edit.start + len(original), original, edit.replacement)
    made = Change(simpler, change.number, change.offsets)
    made.place_among(change, [])
    return made


def is_same_word(old: str, new: str) -> bool:
    """Whether the new word is the old one, at most inflected or respelt."""
    if old == new or not lemmas(old).isdisjoint(lemmas(new)):
        return True
    return not is_word(old) and Indel.normalized_similarity(old, new) >= ALIKE


def _other_form(change: Change) -> str:
    """The new word, with the ending that the learner's word has."""
    old, new = change.swap
    if min(len(old), len(new)) < SHORTEST_WORD or not (old + new).isalpha():
        return ""
    if new in CLASSES_OF or old in CLASSES_OF or not lemmas(old).isdisjoint(lemmas(new)):
        return ""
    if not is_word(old):
        return _misspelt_form(old, new)
    is_slip = Indel.normalized_similarity(old, new) >= MISTAKABLE
    return "" if is_slip or are_related(old, new) else _same_form(old, change.head)


def _misspelt_form(old: str, new: str) -> str:
    """The form that the learner was trying to spell, unless it is the new one."""
    if _ending(old) == _ending(new):
        return ""
    forms = [form for lemma in sorted(lemmas(new)) for form in inflections(lemma)]
    nearest = min([new, *forms], key=lambda form: Levenshtein.distance(old, form))
    return nearest if nearest != new and _ending(nearest) == _ending(old) else ""


def _ending(word: str) -> str:
    return next((ending for ending in ("ss", "s", "ed", "ing") if word.endswith(ending)), "")


def _same_form(old: str, new: Word) -> str:
    if new.upos not in classes(old) or "ADJ" in classes(old) or old in words("indefinite-pronouns"):
        return ""
    if new.upos == "VERB" and new.tag not in (tags := tags_of(old)):
        return next((f for f in inflections(new.lemma) if tags_of(f, {new.lemma}) & tags), "")
    if old in words("nouns.singular-in-s"):
        return ""
    is_plural = any("NOUN" in classes(singular) for singular in singulars(old))
    if new.tag == "NNS" and not is_plural and counting(old) in COUNTED:
        return new.lemma
    if new.tag == "NN" and is_plural and counting(new.lemma) in COUNTED:
        return next((f for f in inflections(new.lemma) if new.lemma in singulars(f)), "")
    return ""


def _other_order(change: Change) -> str:
    """The new words, in the order that the learner's words have."""
    old, new = change.old, change.new
    if not 1 < min(len(old), len(new)) <= max(len(old), len(new)) <= LONGEST_MOVE:
        return ""
    if sorted(old) == sorted(new) or not "".join(new).isalpha():
        return ""
    places = _counterparts(old, new)
    if places == sorted(places):
        return ""
    dropped = [word for word in old if not any(is_same_word(word, new[at]) for at in places)]
    added = [word for at, word in enumerate(new) if at not in places]
    if len(dropped + added) > 2 or not _MOVED_WITH.issuperset(dropped + added):
        return ""
    # An added word, such as an article, goes with the word after it.
    hosts = [min((p for p in places if p >= at), default=len(new)) for at in range(len(new))]
    order = [at for host in (*places, len(new)) for at in range(len(new)) if hosts[at] == host]
    return " ".join(new[at] for at in order)


def _counterparts(old: Sequence[str], new: Sequence[str]) -> list[int]:
    """The places in `new` of the old words that are still there."""
    places: list[int] = []
    for word in old:
        free = [at for at in range(len(new)) if at not in places and is_same_word(word, new[at])]
        places += sorted(free, key=lambda at: new[at] != word)[:1]
    return places
