"""Lessons about linking, negation, word order, missing verbs and the choice of words."""

from rapidfuzz.distance import OSA

from explaingec.rules.en.change import Change
from explaingec.rules.en.findings import Family, Finding, found
from explaingec.rules.en.morphology import is_word, lemmas, verb_forms
from explaingec.rules.en.phrases import (
    SUBJECT,
    clause_of,
    noun_opened_by,
    noun_phrase,
    number_of,
    object_of,
    subject_of,
    time_phrase,
)
from explaingec.rules.en.usage import COLLOCATIONS, CONFUSED, PHRASES, VARIANTS
from explaingec.rules.en.verbgroups import tags_of, verb_change
from explaingec.rules.en.words import (
    ARTICLES,
    AUXILIARIES,
    BE,
    CONJUNCTIONS,
    DO,
    MODALS,
    PREPOSITIONS,
    words,
)
from explaingec.syntax import NOBODY, Word

FAMILY = Family[Change](lambda change: change)

NEGATIVES = words("negatives")
_AFTER_NEGATIVE = words("after_negative")
_LINKS = CONJUNCTIONS | PHRASES["linking"] | {"because of", "despite", "in spite of"}
_GRAMMAR_WORDS = ARTICLES | AUXILIARIES | PREPOSITIONS | {"'s", "'"}
_BEFORE_NOUN = ("despite", "in spite of", "because of", "during", "due to")
_BEFORE_CLAUSE = ("although", "though", "even though", "because", "while")
_LIKE_MODALS = (
    "have to",
    "has to",
    "had to",
    "need to",
    "needs to",
    "do not have to",
    "does not have to",
)
_FREQUENCY = ("always", "never", "often", "usually", "sometimes", "also", "still", "already")
LONGEST_PHRASE = 3


@FAMILY.lesson
def verb_missing(change: Change) -> Finding | None:
    """The clause had no verb."""
    verb = change.head
    if change.old or len(change.new) != 1 or verb.upos not in ("VERB", "AUX"):
        return None
    if verb.relation in ("aux", "aux:pass") or (
        verb.tag not in ("VBZ", "VBP", "VBD") and change.before.upos != "AUX" and verb.form != "be"
    ):
        return None
    if change.after.tag in ("VBZ", "VBP", "VBD", "VB", "MD") or (
        "VBZ" in tags_of(change.after.form) and verb.tag == "VBZ"
    ):
        return None
    subject = subject_of(verb)
    if not subject or number_of(subject) == {
        "is": "plural",
        "was": "plural",
        "are": "singular",
    }.get(verb.form):
        return None
    return found(noun_phrase(subject), sure=verb.form in BE)


@FAMILY.lesson
def modal_choice(change: Change) -> Finding | None:
    """A modal is added, removed or changed for its meaning."""
    view = change.seen_as(verb_change)
    if view is not None and view.is_finite and view.old.modal != view.new.modal:
        if not view.new.modal:
            return (
                found([], "removed", modal=view.old.modal)
                if view.old.modal not in ("will", "'d")
                else None
            )
        if view.new.modal in ("will", "'d") and not view.old.modal:
            return None
        return found([], view.new.modal if view.new.modal != "'d" else "would")
    sides = [" ".join(side).removesuffix(" not") for side in (change.old, change.new)]
    if change.after.tag == "VB" or change.after.form == "not":
        if (sides[0] in MODALS and sides[1] in _LIKE_MODALS) or (
            sides[0] in _LIKE_MODALS and sides[1] in MODALS
        ):
            return found([], sure=True)
    return None


@FAMILY.lesson
def tense_future(change: Change) -> Finding | None:
    """The verb now has "going to"."""
    if change.new[-3:-1] != ("going", "to") or len(change.new) > 4 or len(change.old) > 2:
        return None
    if (
        not change.old
        or change.new[-1] not in verb_forms(change.old[-1])
        or change.new[0] in ("was", "were")
    ):
        return None
    return found(time_phrase(change.word(change.end - 1), "future"), "going-to", sure=True)


@FAMILY.lesson
def negation(change: Change) -> Finding | None:
    """Two negatives stood in one clause, or "no" and "not" were confused."""
    old, new = " ".join(change.old), " ".join(change.new)
    if old in NEGATIVES and new in _AFTER_NEGATIVE:
        earlier = change.sentence.words[max(0, change.start - 8) : change.start]
        negative = next((w for w in reversed(earlier) if w.form in NEGATIVES | {"without"}), NOBODY)
        return found([negative], "double", sure=True) if negative else None
    if not new and change.old[-1] == "not" and set(change.old[:-1]) <= DO:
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
    first, last = change.word(change.start), change.word(change.end - 1)
    if last.form in BE and first.form in _FREQUENCY and change.after.upos != "PUNCT":
        return None
    if old[0] == last.form and last.upos == "NOUN" and last.child("amod").index >= change.start:
        return found([], "adjective", sure=True)
    if first.form in _FREQUENCY and len(new) == 2 and last.upos == "VERB":
        return found([], "adverb", sure=True, adverb=first)
    verb = first if first.upos == "AUX" else last
    clause = clause_of(verb)
    asks = change.sentence.tokens[-1] == "?"
    if (
        first.upos == "AUX"
        and first.form == old[-1]
        and asks
        and clause.child(*SUBJECT).index > first.index
    ):
        return found([], "question", sure=True)
    opener = change.word(change.start - 1)
    if (
        last.form == old[0]
        and last.form in AUXILIARIES
        and opener.tag in ("WRB", "WP")
        and opener.index > 1
    ):
        return found([], "indirect", sure=True)
    return found(sure=True)


@FAMILY.lesson
def linking_word(change: Change) -> Finding | None:
    """A conjunction or linking phrase is added, removed or changed."""
    old, new = " ".join(change.old), " ".join(change.new)
    if (old, new, change.before.form) == ("", "of", "because"):
        old, new = "because", "because of"
    if new not in _LINKS and (new or old not in _LINKS):
        return None
    word = change.head
    opens_clause = word.relation == "mark" and bool(word.head.child(*SUBJECT, "expl"))
    if new in _BEFORE_CLAUSE and old in _BEFORE_NOUN:
        return found([], "clause", sure=True) if opens_clause else None
    if new in _BEFORE_NOUN and old in _BEFORE_CLAUSE:
        return found([], "noun", sure=True, link=new, other=old)
    if not new:
        opener = change.word(0)
        if old == "but" and opener.form in ("although", "though", "even"):
            return found([opener], "twice", sure=True)
        return (
            found([], "removed")
            if old not in ("as", "that", "so", "once", "since", "until")
            else None
        )
    if len(change.new) == 1 and new in CONJUNCTIONS and word.relation not in ("cc", "mark"):
        joins = word.relation == "advmod" and word.head.upos not in ("ADJ", "ADV")
        if not (
            joins
            or (
                word.relation == "advmod"
                and word.head.child(*SUBJECT)
                and change.after is not word.head
            )
        ):
            return None
    if old and old not in _LINKS and len(change.old) > 2:
        return None
    return found([], "default" if old else "added")


def _partners(word: Word) -> list[Word]:
    """The nouns that a verb or adjective is used with here."""
    if word.upos == "ADJ":
        return [word.head if word.relation == "amod" else subject_of(word)]
    passive = word.child("nsubj:pass") or (word.head if word.relation.startswith("acl") else NOBODY)
    return [word.child("obj"), object_of(word), word.child("xcomp"), passive]


@FAMILY.lesson
def collocation(change: Change) -> Finding | None:
    """The new word is the usual partner of a word nearby, and the old one is not."""
    if len(change.new) != 1 or len(change.old) != 1 or not _is_other_word(change):
        return None
    word = change.head
    for partner in _partners(word):
        usual = {partner.lemma, partner.form}
        if partner and not usual.isdisjoint(COLLOCATIONS.get(word.lemma, ())):
            if any(
                not usual.isdisjoint(COLLOCATIONS.get(old, ())) for old in lemmas(change.old[0])
            ):
                return None
            return found([partner], sure=True)
    return None


@FAMILY.lesson
def confused_words(change: Change) -> Finding | None:
    """Two real words that sound or look alike."""
    old, new = (text.lower().replace("’", "'") for text in change.texts)
    if max(len(change.old), len(change.new)) > 2 or not (old and new) or not _is_other_word(change):
        return None
    word = change.word(change.start)
    if word.form in ("their", "your", "its") and word.relation != "nmod:poss":
        return None
    if word.form == "there" and change.after.upos in ("NOUN", "ADJ"):
        return None
    if (
        new.endswith("'s")
        and change.word(change.end - 1).head.upos == "NOUN"
        and change.before.upos == "VERB"
        and not change.word(change.end - 1).head.child("det")
    ):
        return None
    if any((a, b) in CONFUSED for a in lemmas(old) for b in lemmas(new)):
        return found(sure=(old, new) in CONFUSED and change.head.upos not in ("ADP", "DET"))
    alike = min(len(old), len(new)) >= 4 and OSA.distance(old, new) <= 1 + (len(new) > 7)
    return found([], "alike") if alike and is_word(old) and is_word(new) else None


def _is_other_word(change: Change) -> bool:
    """Whether the new words are neither forms nor other spellings of the old."""
    if len(change.old) != 1 or len(change.new) != 1:
        return True
    old, new = change.old[0], change.new[0]
    return lemmas(old).isdisjoint(lemmas(new)) and (old, new) not in VARIANTS


@FAMILY.lesson
def word_choice(change: Change) -> Finding | None:
    """Another word gives the intended meaning."""
    old, new = change.old, change.new
    if not (0 < len(old) <= LONGEST_PHRASE and 0 < len(new) <= LONGEST_PHRASE):
        return None
    if (
        change.seen_as(verb_change) is not None
        or not _is_other_word(change)
        or sorted(old) == sorted(new)
    ):
        return None
    if (
        _GRAMMAR_WORDS.issuperset((*old, *new))
        and change.head.upos != "VERB"
        and change.head.relation != "cop"
    ):
        return None
    return found() if all(is_word(form) or not form.isalpha() for form in new) else None


@FAMILY.lesson
def word_missing(change: Change) -> Finding | None:
    """A word is added for the sense."""
    added = not change.old and len(change.new) <= LONGEST_PHRASE
    return found() if added and not _GRAMMAR_WORDS.issuperset(change.new) else None


@FAMILY.lesson
def word_unneeded(change: Change) -> Finding | None:
    """A word is removed, and nothing takes its place."""
    if change.new or len(change.old) > LONGEST_PHRASE + 1 or not NEGATIVES.isdisjoint(change.old):
        return None
    if change.old in ((change.before.form,), (change.after.form,)):
        return found([], "doubled", sure=True)
    return found()


@FAMILY.lesson
def rephrase(change: Change) -> Finding | None:
    """Several words change at once."""
    old, new = len(change.old), len(change.new)
    if not (old and new) or old + new < 3 or change.seen_as(verb_change) is not None:
        return None
    return found(sure=max(old, new) > LONGEST_PHRASE and sorted(change.old) != sorted(change.new))
