"""The phrases that may be evidence for a change, whether or not a lesson holds."""

from collections.abc import Callable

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
    return {role: _unchanged(change, find()) for role, find in _finders(change).items()}


def evidence_for(change: Change, type_name: str) -> list[Word]:
    """What a change of this type usually rests on."""
    if not (roles := _FOR_TYPE.get(type_name)):
        return []
    finders, near = _finders(change), _neighbours(change)
    phrases = (near[r] if r in near else _unchanged(change, finders[r]()) for r in roles)
    return [word for phrase in phrases for word in phrase]


def _finders(change: Change) -> dict[str, Callable[[], list[Word]]]:
    """How to find the phrase of each role. A type needs only one or two."""
    word = change.head or change.after
    clause = clause_of(word)
    first = first_conjunct(clause)
    following = noun_opened_by(change.after)
    subject = subject_of(word) if word.upos in ("VERB", "AUX") else subject_of(word.head)
    times = (time_phrase(clause, time) for time in ("past", "future", "present"))

    def governor() -> Word:
        preposition = change.seen_as(Preposition.of)
        if preposition and preposition.governors:
            return preposition.chooser or preposition.governors[0]
        return first.head

    return {
        "following": lambda: noun_phrase(following) if following.upos in NOMINAL else [],
        "governor": lambda: [governor()],
        "governor-phrase": lambda: (
            noun_phrase(governor()) + governor().dependents(*AUXILIARY, "compound:prt")
        ),
        "preceding": lambda: noun_phrase(change.before),
        "own-phrase": lambda: noun_phrase(word),
        "subject": lambda: subject_phrase(subject, word) if subject else [],
        "auxiliaries": lambda: clause.dependents(*AUXILIARY),
        "object": lambda: noun_phrase(clause.child("obj")),
        "time": lambda: next(filter(None, times), []),
        "linked-verb": lambda: [finite_verb(first.head) or finite_verb(clause.head)],
    }


def _unchanged(change: Change, phrase: list[Word]) -> list[Word]:
    return [word for word in phrase if word and not change.covers(word)]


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
