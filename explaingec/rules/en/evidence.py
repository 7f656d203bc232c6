"""The phrases that may be evidence for a change, whether or not a lesson holds."""

from explaingec.rules.en.change import Change
from explaingec.rules.en.phrases import (
    AUXILIARY,
    NOMINAL,
    clause_of,
    finite_verb,
    first_conjunct,
    noun_opened_by,
    noun_phrase,
    subject_of,
    subject_phrase,
    time_phrase,
)
from explaingec.rules.en.views.prepositions import Preposition
from explaingec.syntax import Word

# The candidates that are a type's evidence when no lesson names its own.
_FOR_TYPE = {
    "Article": ("following",),
    "Auxiliary Verb": ("auxiliaries",),
    "Collocation": ("partner",),
    "Gerund": ("opener",),
    "Infinitives": ("opener", "verb-ahead"),
    "Number": ("own-phrase",),
    "POS Confusion": ("partner",),
    "Participle": ("auxiliaries",),
    "Possessive": ("following",),
    "Preposition": ("governor", "following"),
    "Subject-Verb Agreement": ("subject",),
    "Transitive Verb": ("governor", "following"),
    "Verb Tense": ("time",),
}


def candidates(change: Change) -> dict[str, list[Word]]:
    """The phrases round a change, by their role."""
    word = change.head or change.after
    clause = clause_of(word)
    following = noun_opened_by(change.after)
    preposition = change.seen_as(Preposition.of)
    governor = first_conjunct(clause).head
    if preposition and preposition.governors:
        governor = preposition.chooser or preposition.governors[0]
    subject = subject_of(word) if word.upos in ("VERB", "AUX") else subject_of(word.head)
    times = (time_phrase(clause, time) for time in ("past", "future", "present"))
    phrases = {
        "following": noun_phrase(following) if following.upos in NOMINAL else [],
        "governor": [governor],
        "governor-phrase": noun_phrase(governor) + governor.dependents(*AUXILIARY, "compound:prt"),
        "preceding": noun_phrase(change.before),
        "own-phrase": noun_phrase(word),
        "subject": subject_phrase(subject, word) if subject else [],
        "auxiliaries": clause.dependents(*AUXILIARY),
        "object": noun_phrase(clause.child("obj")),
        "time": next(filter(None, times), []),
        "linked-verb": [finite_verb(first_conjunct(clause).head) or finite_verb(clause.head)],
    }
    return {
        role: [w for w in words if w and not change.covers(w)] for role, words in phrases.items()
    }


def evidence_for(change: Change, type_name: str) -> list[Word]:
    """What a change of this type usually rests on."""
    if not (roles := _FOR_TYPE.get(type_name)):
        return []
    phrases = change.seen_as(candidates) | _neighbours(change)
    return [word for role in roles for word in phrases[role]]


def _neighbours(change: Change) -> dict[str, list[Word]]:
    """The words that the new ones are used with."""
    word, before, after = change.head, change.before, change.after
    partner = noun_phrase(word.child("obj"))
    if word.relation in ("amod", "advmod", "compound"):
        partner = [word.head]
    elif word.upos == "NOUN":
        partner = word.dependents("amod", "compound")
    return {
        "partner": partner,
        "opener": [before] if before.upos in ("ADP", "SCONJ", "VERB", "ADJ") else [],
        "verb-ahead": [after] if after.tag == "VB" else [],
    }
