"""Lessons about the choice of words, where no rule of grammar is at work."""

from rapidfuzz.distance import OSA

from explaingec.alignment import fold
from explaingec.rules.en.change import Change
from explaingec.rules.en.findings import Family, Finding, found
from explaingec.rules.en.lessons import CONTRASTS, GLOSSES
from explaingec.rules.en.morphology import is_word, lemmas, same_family
from explaingec.rules.en.phrases import subject_of
from explaingec.rules.en.usage import COLLOCATIONS, CONFUSED
from explaingec.rules.en.verbgroups import verb_change
from explaingec.rules.en.words import ARTICLES, AUXILIARIES, NEGATIVES, POSSESSIVES, PREPOSITIONS
from explaingec.syntax import Word

FAMILY = Family[Change](lambda change: change)

LONGEST_PHRASE = 3
_GRAMMAR_WORDS = ARTICLES | AUXILIARIES | PREPOSITIONS | {"'s", "'"}


def _is_other_word(change: Change) -> bool:
    """Whether words are replaced by others, and not by forms or another order of themselves."""
    if not (change.old and change.new) or change.seen_as(verb_change):
        return False
    if change.is_one_word:
        return lemmas(change.old[0]).isdisjoint(lemmas(change.new[0]))
    return sorted(change.old) != sorted(change.new)


def _partners(word: Word) -> list[Word]:
    """The nouns that a verb or adjective is used with here."""
    if word.upos == "ADJ":
        return [word.head if word.relation == "amod" else subject_of(word)]
    described = [word.head] if word.relation.startswith("acl") else []
    return [*word.dependents("obj", "xcomp", "nsubj:pass"), *described]


def _goes_with(lemma: str, partner: Word) -> bool:
    usual = COLLOCATIONS.get(lemma, ())
    return partner.lemma in usual or partner.form in usual


@FAMILY.lesson
def collocation(change: Change) -> Finding | None:
    """The new word is the usual partner of a word nearby, and the old one is not."""
    if not (change.is_one_word and _is_other_word(change)):
        return None
    for partner in _partners(change.head):
        if _goes_with(change.head.lemma, partner):
            was_usual = any(_goes_with(lemma, partner) for lemma in lemmas(change.old[0]))
            return None if was_usual else found([partner], sure=True)
    return None


def _is_misplaced(change: Change) -> bool:
    """Whether the new word of their/there or its/it's is the wrong one for its place."""
    last, after = change.words[-1], change.after
    if last.form in POSSESSIVES:
        return last.relation != "nmod:poss"
    opens_object = change.before.upos == "VERB" and after.upos in ("NOUN", "ADJ")
    is_owned = after.upos == "NOUN" or after.relation == "amod"
    return opens_object and is_owned and last.form in ("there", "'s", "are")


@FAMILY.lesson
def confused_words(change: Change) -> Finding | None:
    """Two real words that sound or look alike."""
    if max(len(change.old), len(change.new)) > 2 or not _is_other_word(change):
        return None
    old, new = map(fold, change.texts)
    if _is_misplaced(change) or not is_word(new):
        return None
    if any((a, b) in CONFUSED for a in lemmas(old) for b in lemmas(new)):
        sure = (old, new) in CONFUSED and change.head.upos not in ("ADP", "DET")
        return found(
            [], "gloss" if new in GLOSSES else "default", sure=sure, gloss=GLOSSES.get(new, "")
        )
    if "'" in old + new or change.head.upos not in ("NOUN", "PROPN", "VERB", "ADJ"):
        return None
    is_alike = min(len(old), len(new)) >= 4 and OSA.distance(old, new) == 1
    return found([], "alike", sure=not same_family(old, new)) if is_alike and is_word(old) else None


def _contrast(change: Change) -> str:
    """How the old word differs from the new, if they are a pair that learners often swap."""
    word = change.head
    if not change.is_one_word:
        return ""
    if word.lemma == "be" and "have" in lemmas(change.old[0]):
        if change.before.form == "there":
            return CONTRASTS["there"]
        is_age = change.after.tag == "CD" and change.word(change.end + 1).lemma == "year"
        return CONTRASTS["age"] if is_age else ""
    pairs = (" ".join(sorted([old, word.lemma])) for old in sorted(lemmas(change.old[0])))
    # "tell a story" and "say hello" are matters of collocation, and "told that" has no hearer.
    is_tell_alone = word.lemma == "tell" and change.after.upos not in ("PRON", "PROPN")
    is_say_someone = (
        word.lemma == "say" and change.after.tag == "PRP" and change.after.relation != "nsubj"
    )
    return (
        "" if is_tell_alone or is_say_someone else next(filter(None, map(CONTRASTS.get, pairs)), "")
    )


@FAMILY.lesson
def word_choice(change: Change) -> Finding | None:
    """Another word gives the intended meaning."""
    old, new = change.old, change.new
    if max(len(old), len(new)) > LONGEST_PHRASE or not _is_other_word(change):
        return None
    if contrast := _contrast(change):
        return found([], "contrast", sure=True, contrast=contrast)
    is_main_verb = change.head.upos == "VERB" or change.head.relation == "cop"
    if _GRAMMAR_WORDS.issuperset((*old, *new)) and not is_main_verb:
        return None
    return found() if all(is_word(form) or not form.isalpha() for form in new) else None


@FAMILY.lesson
def word_missing(change: Change) -> Finding | None:
    """A word is added for the sense."""
    is_added = (
        not change.edit.original.strip()
        and not change.texts[0]
        and len(change.new) <= LONGEST_PHRASE
    )
    return found() if is_added and not _GRAMMAR_WORDS.issuperset(change.new) else None


@FAMILY.lesson
def word_unneeded(change: Change) -> Finding | None:
    """A word is removed, and nothing takes its place."""
    if change.new or len(change.old) > LONGEST_PHRASE + 1 or not NEGATIVES.isdisjoint(change.old):
        return None
    is_doubled = change.old in ((change.before.form,), (change.after.form,))
    return found([], "doubled", sure=True) if is_doubled else found()


@FAMILY.lesson
def rephrase(change: Change) -> Finding | None:
    """Several words change at once."""
    if change.is_one_word or not _is_other_word(change):
        return None
    is_long = max(len(change.old), len(change.new)) > LONGEST_PHRASE
    return found(sure=is_long and set().union(*map(lemmas, change.old)).isdisjoint(change.new))
