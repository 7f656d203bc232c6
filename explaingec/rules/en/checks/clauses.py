"""Lessons about how a clause is built: its verb, negation, word order and linking."""

from explaingec.rules.en.change import Change
from explaingec.rules.en.findings import Family, Finding, found
from explaingec.rules.en.morphology import verb_forms
from explaingec.rules.en.phrases import (
    SUBJECT,
    clause_of,
    noun_opened_by,
    number_of,
    subject_of,
    subject_phrase,
    time_phrase,
)
from explaingec.rules.en.usage import PHRASES
from explaingec.rules.en.verbgroups import tags_of
from explaingec.rules.en.words import AUXILIARIES, BE, CONJUNCTIONS, DO, MODALS, NEGATIVES, words
from explaingec.syntax import NOBODY, Word

FAMILY = Family[Change](lambda change: change)

REACH_OF_NEGATIVE = 8
_AFTER_NEGATIVE = words("after_negative")
_BEFORE_NOUN = words("links_before_noun")
_BEFORE_CLAUSE = words("links_before_clause")
_LINKS = CONJUNCTIONS | PHRASES["linking"] | _BEFORE_NOUN
_NOT_ONLY_LINKS = words("not_only_links")
_LIKE_MODALS = words("like_modals")
_FREQUENCY = words("middle_adverbs")
_FINITE = ("VBZ", "VBP", "VBD", "MD")
_CLASHES = {"is": "plural", "was": "plural", "are": "singular"}


@FAMILY.lesson
def verb_missing(change: Change) -> Finding | None:
    """The clause had no verb."""
    verb, after = change.head, change.after
    if change.old or len(change.new) != 1 or verb.relation in ("aux", "aux:pass"):
        return None
    if not (verb.tag in _FINITE or (verb.tag == "VB" and verb.child("aux")) or verb.form == "be"):
        return None
    # In "she is works here", the tagger takes the verb that was there for a noun.
    if after.tag in (*_FINITE, "VB") or (after.upos == "VERB" and verb.form not in BE):
        return None
    if verb.tag == "VBZ" and "VBZ" in tags_of(after.form):
        return None
    subject = subject_of(verb)
    if not subject or number_of(subject) == _CLASHES.get(verb.form):
        return None
    return found(subject_phrase(subject, verb), sure=verb.form in BE)


@FAMILY.lesson
def modal_choice(change: Change) -> Finding | None:
    """A modal and "have to" or "need to" are swapped."""
    sides = {side.removesuffix(" not") for side in change.swap}
    is_before_verb = change.after.tag == "VB" or change.after.form == "not"
    return found(sure=True) if sides & MODALS and sides & _LIKE_MODALS and is_before_verb else None


@FAMILY.lesson
def tense_future(change: Change) -> Finding | None:
    """The verb now has "going to"."""
    old, new = change.old, change.new
    if new[-3:-1] != ("going", "to") or len(new) > 4 or new[0] in ("was", "were"):
        return None
    if not 0 < len(old) <= 2 or new[-1] not in verb_forms(old[-1]):
        return None
    return found(time_phrase(change.words[-1], "future"), "going-to", sure=True)


@FAMILY.lesson
def negation(change: Change) -> Finding | None:
    """Two negatives stood in one clause, or "no" and "not" were confused."""
    old, new = change.swap
    if old in NEGATIVES and new in _AFTER_NEGATIVE:
        earlier = change.sentence.words[max(0, change.start - REACH_OF_NEGATIVE) : change.start]
        negatives = [word for word in earlier if word.form in NEGATIVES or word.form == "without"]
        return found(negatives[-1:], "double", sure=True) if negatives else None
    if not new and change.old[-1:] == ("not",) and DO.issuperset(change.old[:-1]):
        negative = next((w for w in (change.after, change.before) if w.form in NEGATIVES), NOBODY)
        return found([negative], "double-removed", sure=True) if negative else None
    if (old, new) == ("not", "no") and change.head.relation == "det":
        return found([noun_opened_by(change.after)], "no", sure=True)
    if (old, new) == ("no", "not") and change.head.head.upos != "NOUN":
        return found([change.head.head], "not", sure=True)
    return None


@FAMILY.lesson
def word_order(change: Change) -> Finding | None:
    """The same words in another order."""
    old, new = ([form for form in side if form != ","] for side in (change.old, change.new))
    if len(new) < 2 or sorted(old) != sorted(new):
        return None
    first, last = change.words[0], change.words[-1]
    if first.form in _FREQUENCY and last.form in BE and last.tag in _FINITE:
        return found(sure=True) if change.after.upos == "PUNCT" else None
    return found([], _order_rule(change, old), sure=True, adverb=first)


def _order_rule(change: Change, old: list[str]) -> str:
    first, last = change.words[0], change.words[-1]
    moved_right, moved_left = last.form == old[0], first.form == old[-1]
    if moved_right and last.upos == "NOUN" and change.covers(last.child("amod")):
        return "adjective"
    if first.form in _FREQUENCY and len(old) == 2 and last.upos == "VERB":
        return "adverb"
    is_inverted = first.upos == "AUX" and clause_of(first).child(*SUBJECT).index > first.index
    if moved_left and is_inverted and change.sentence.tokens[-1] == "?":
        return "question"
    is_embedded = change.before.tag in ("WRB", "WP") and change.start > 2
    return "indirect" if moved_right and last.form in AUXILIARIES and is_embedded else "default"


def _links(word: Word) -> bool:
    """Whether it joins clauses here, as the "so" of "so easy" does not."""
    if word.relation != "advmod":
        return word.relation in ("cc", "mark")
    is_degree = word.head.upos in ("ADJ", "ADV") and word.head.index == word.index + 1
    return not is_degree


@FAMILY.lesson
def linking_word(change: Change) -> Finding | None:
    """A conjunction or linking phrase is added, removed or changed."""
    old, new = change.swap
    if (change.before.form, old, new) == ("because", "", "of"):
        old, new = "because", "because of"
    if (new or old) not in _LINKS or (old not in _LINKS and len(change.old) > 2):
        return None
    # "then" and "still" are adverbs of time as often as they are links.
    if old and old not in _LINKS and change.is_one_word and new not in CONJUNCTIONS | _BEFORE_NOUN:
        return None
    if not new:
        opener = change.word(0)
        if old == "but" and opener.form in ("although", "though"):
            return found([opener], "twice", sure=True)
        return None if old in _NOT_ONLY_LINKS else found([], "removed")
    word = change.head
    opens_clause = word.relation == "mark" and word.head.child(*SUBJECT, "expl")
    if new in _BEFORE_CLAUSE and old in _BEFORE_NOUN:
        return found([], "clause", sure=True) if opens_clause else None
    if new in _BEFORE_NOUN and old in _BEFORE_CLAUSE:
        return None if opens_clause else found([], "noun", sure=True, link=new, other=old)
    if new in CONJUNCTIONS and not _links(word):
        return None
    return found([], "default" if old else "added")
