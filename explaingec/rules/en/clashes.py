"""Whether the learner's words are ungrammatical under any reading, where the correction's are not.

The old words are known only by their dictionary forms, and their place by the corrected parse.
A neighbour counts only if the learner wrote it, with no other edit in between.
"""

from explaingec.rules.en.change import Change
from explaingec.rules.en.learners_words import (
    is_unchanged,
    possible_classes,
    stands_alone,
    sure_number,
)
from explaingec.rules.en.morphology import degrees, is_word, singulars
from explaingec.rules.en.phrases import (
    MODIFIER,
    noun_opened_by,
    noun_phrase,
)
from explaingec.rules.en.usage import counted, counting
from explaingec.rules.en.verb_clashes import VERB_TESTS
from explaingec.rules.en.views.irregulars import is_known
from explaingec.rules.en.words import words
from explaingec.syntax import Word

LONGEST_EDIT = 4


def clashes(change: Change) -> bool:
    """Whether the old words clash. The change's sentence has been parsed."""
    is_short = max(len(change.old), len(change.new)) <= LONGEST_EDIT
    return is_short and any(test(change) for test in _TESTS)


def _non_word(change: Change) -> bool:
    """Names and compounds are beyond the dictionary, so they prove nothing."""
    for word in set(change.old).intersection(change.before_text.split()):
        if word.isalpha() and not any(map(is_known, (word, *singulars(word)))):
            halves = ((word[:cut], word[cut:]) for cut in range(3, len(word) - 2))
            is_compound = any(is_word(first) and is_word(last) for first, last in halves)
            return not is_compound and all(map(is_known, change.new))
    return False


def _miscounts(opening: list[str], noun: str) -> bool:
    """Whether the words that open a noun phrase rule out its noun."""
    number = sure_number(noun)
    if not words("clashes.amounts").isdisjoint(opening[1:]):
        return False
    is_several = not words("clashes.several").isdisjoint(opening)
    is_several = is_several or (opening == ["all"] and noun in words("kinds"))
    if number == "plural":
        is_counted = is_several or any(form.isdigit() for form in opening)
        return not is_counted and bool(opening) and opening[0] in words("clashes.one")
    is_uncounted = len(opening) == 1 and counting(noun, opening[0]) == "never"
    return number == "singular" and (is_several or (is_uncounted and opening[0] in ("a", "an")))


def _needs_determiner(noun: Word, form: str) -> bool:
    """Whether this singular, in the place of the noun, cannot stand bare."""
    case = noun.child("case")
    is_free = noun.relation in ("nsubj", "nsubj:pass", "obj", "obl") or bool(noun.child("cop"))
    if (
        not is_free
        or noun.child("conj", "nummod", "flat", "appos")
        or case.form in words("clashes.before-bare-noun")
    ):
        return False
    if form in words("clashes.may-be-bare") or (form in words("roles") and noun.child("cop")):
        return False
    is_idiom = case.form in ("in", "on", "at") and not noun.child("amod", "compound")
    return counting(form) == "always" and sure_number(form) == "singular" and not is_idiom


def _noun_number(change: Change) -> bool:
    """The old noun, against the words that open its phrase."""
    noun = change.head
    if not change.is_one_word or noun.upos != "NOUN" or noun.relation in MODIFIER:
        return False
    phrase = noun_phrase(noun)
    opening = [word.form for word in phrase if word.index < noun.index]
    old, new = change.swap
    if not is_unchanged(change, change.word(max(0, phrase[0].index - 1))) and noun.index:
        return False
    if any(word.tag == "POS" for word in phrase) or change.after.upos == "NOUN":
        return False
    if _miscounts(opening, old):
        return not _miscounts(opening, new)
    if noun.tag != "NNS" or sure_number(old) != "singular":
        return False
    if noun.child("case").form == "of" and noun.head.form in words("one-of-several"):
        is_group = old in words("nouns.collective") or counting(old) == "never"
        return is_unchanged(change, noun.head) and not is_group
    is_bare = all(w.relation in ("amod", "compound") for w in phrase if w is not noun)
    return is_bare and _needs_determiner(noun, old)


def _determiner(change: Change) -> bool:
    """The old determiner, or the lack of one, against the learner's noun."""
    if len(change.old) > 1 or not words("determining-words").issuperset(change.old + change.new):
        return False
    noun = noun_opened_by(change.after)
    if noun.upos != "NOUN" or not is_unchanged(change, noun) or not stands_alone(change):
        return False
    between = change.sentence.words[change.end : noun.index]
    if any(word.upos not in ("ADJ", "NOUN") for word in between) or change.before.form in words(
        "determining-words"
    ) - {"of"}:
        return False
    rest = [word.form for word in between]
    if change.old:
        if change.old == ("that",) or (counted(noun) == "plural") != (
            sure_number(noun.form) == "plural"
        ):
            return False
        old, new = ([*side, *rest] for side in (change.old, change.new))
        return _miscounts(old, noun.form) and not _miscounts(new, noun.form)
    is_first = noun_phrase(noun)[0].index == change.start
    is_bare = is_first and words("in-place-of-article").isdisjoint(rest)
    return is_bare and _needs_determiner(noun, noun.form)


def _word_class(change: Change) -> bool:
    """The old word, against the class that its place needs."""
    word, old = change.head, change.key[0]
    if not change.is_one_word or old in words("clashes.closed") or not stands_alone(change):
        return False
    if not (found := possible_classes(old)) or word.upos not in possible_classes(word.form):
        return False
    if word.upos == "NOUN" and word.relation not in MODIFIER:
        is_called_for = word.child("det", "nmod:poss").form in words("clashes.determiners")
        is_group = "ADJ" in found and word.child("det").form == "the"
        return (
            is_called_for and "NOUN" not in found and not is_group and change.after.upos != "NOUN"
        )
    if word.upos == "VERB":
        is_called_for = change.before.tag == "MD" or change.before.form in words(
            "only-subject-pronouns"
        )
        return is_called_for and found.isdisjoint(("VERB", "ADV"))
    if word.relation == "amod" and word.head is change.after:
        is_adverb = found == {"ADV"} and old.endswith("ly") and word.head.upos == "NOUN"
        return is_adverb or old in words("clashes.never-before-noun")
    is_manner = word.relation == "advmod" and word.form.endswith("ly") and found == {"ADJ"}
    return is_manner and word.head.upos in ("VERB", "ADJ") and word.head is change.after


def _never_meet(first: str, second: str, third: str) -> bool:
    if first in words("clashes.determiners"):
        return second in words("clashes.never-after-determiner")
    is_graded = first in words("clashes.never-before-comparative") or first == third == "as"
    return is_graded and second != "more" and any(tag == "JJR" for _, tag in degrees(second))


def _neighbours(change: Change) -> bool:
    """Neighbours that no sentence has: "the my", "very better"."""
    before, after = change.before.form, change.after.form
    rows = ([before, *side, after, ""] for side in (change.old, change.new))
    old, new = (any(map(_never_meet, row, row[1:], row[2:])) for row in rows)
    is_name = change.after.upos == "PROPN" or change.after.relation == "compound"
    return old and not new and not is_name and stands_alone(change)


_TESTS = (_non_word, _noun_number, _determiner, _word_class, _neighbours, *VERB_TESTS)
