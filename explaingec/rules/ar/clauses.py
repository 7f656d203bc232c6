"""The role of a noun in its clause: under a verb, كان or إن, or in a nominal sentence."""

from collections.abc import Sequence
from typing import NamedTuple

from explaingec.rules.ar import words
from explaingec.rules.ar.analyses import Analysis
from explaingec.rules.ar.context import Context, Word
from explaingec.rules.ar.words import listed

NOMINATIVE, ACCUSATIVE, GENITIVE = (
    frozenset([case]) for case in ("nominative", "accusative", "genitive")
)


class Role(NamedTuple):
    """A word's job in its clause. A follower may have either of two cases, as its noun does."""

    name: str
    cases: frozenset[str]
    governor: Word | None = None
    is_sure: bool = True


def _is_head(word: Word, later: Word | None) -> bool:
    if word.is_inna:
        return not (later and (later.verb or later.is_kana) and not word.readings[0].pronoun)
    return bool(word.verb) or (word.is_kana and not word.readings[0].article)


def _subjects(between: Sequence[Word]) -> list[Word]:
    """Of the words after a clause's head, in order, those that open a bare phrase."""
    found, is_open = [], False
    for word in between:
        noun = word.nominal
        if word.base in words.PREPOSITIONS or word.is_one_of(listed("place-heads")):
            is_open = True
        elif noun or word.base in words.PRONOUNS or word.base in words.GENITIVE_HEADS:
            if not (is_open or word.is_linked or (noun and noun.particle)):
                found.append(word)
            is_open = True
        elif word.is_aside:
            is_open = False
        elif not word.readings and not is_open:
            found.append(word)
    return found


def in_clause(reading: Analysis, word: Word, around: Context) -> list[Role]:
    """The roles that the nearest verb or particle leaves open, the likeliest first."""
    clause = around.clause
    if any(word.is_linked and word.base in words.PRONOUNS for word in clause[:1]):
        is_predicate = not reading.is_definite and clause[0].pos != "pron_rel"
        return [Role("predicate", NOMINATIVE, clause[0], is_sure=False)] * is_predicate
    at = next((n for n, w in enumerate(clause) if _is_head(w, clause[n - 1] if n else None)), None)
    between = clause[:at][::-1]
    if any(w.base in listed("clause-openers") for w in between[at is None :]):
        return []
    subjects = _subjects(between)
    is_describing = word.describes(reading)
    is_fronted = not subjects and any(w.base not in words.ADVERBS for w in between)
    has_place = any(w.is_aside and w.base not in words.ADVERBS for w in between)
    if at is None:
        is_start = around.is_whole and not any(w.is_kana or w.verb for w in around.before)
        if subjects and is_start and not reading.is_definite:
            return [Role("predicate", NOMINATIVE, subjects[0], len(between) < 3)]
        if is_fronted and not is_describing and (has_place or is_start):
            place = next((w for w in between if w.is_aside), between[-1])
            return [Role("delayed-topic", NOMINATIVE, place, has_place)]
        opens = around.is_whole and not around.before and reading.is_definite
        return [Role("topic", NOMINATIVE)] if opens else []
    head = clause[at]
    if head.is_inna:
        if not (subjects or head.readings[0].pronoun):
            return [Role("inna-subject", ACCUSATIVE, head)]
        if has_place and not is_describing:
            return [Role("delayed-topic", NOMINATIVE, between[-1])]
        return [] if reading.is_definite else [Role("inna-predicate", NOMINATIVE, head)]
    if head.is_kana:
        subject = Role("kana-subject", NOMINATIVE, head)
        predicate = Role("kana-predicate", ACCUSATIVE, head)
        if has_place and not is_describing:
            return [subject]
        if reading.is_definite:
            return [] if subjects else [subject._replace(is_sure=False)]
        return [subject, predicate] if is_fronted and not is_describing else [predicate]
    assert head.verb is not None
    is_time = reading.family in listed("times") and not reading.is_definite
    if is_time and head.verb.family not in listed("two-objects"):
        may_be_object = (
            reading.family in listed("spans") and head.verb.family not in words.INTRANSITIVE
        )
        return [] if may_be_object else [Role("time", ACCUSATIVE, head, is_sure=False)]
    owner = around.following.nominal if around.following else None
    if (
        owner
        and owner.is_definite
        and not reading.is_definite
        and reading.family in words.FIVE_NOUNS
    ):
        reading = reading._replace(article=True)  # Its idafa makes it definite.
    # The subject may have come before the verb.
    earlier = [w for w in clause[at + 1 :] if w.verb or w.is_kana or w.is_inna]
    earlier += _subjects(clause[:at:-1])
    return _under_verb(reading, word, head, head.verb, bool(subjects), earlier)


def _under_verb(
    reading: Analysis,
    word: Word,
    head: Word,
    verb: Analysis,
    has_subject: bool,
    earlier: Sequence[Word],
) -> list[Role]:
    is_describing = word.describes(reading)
    is_complete = has_subject or verb.person != "3" or verb.number != "s"
    takes_two = verb.family in listed("two-objects") or verb.core in words.PASSIVES
    takes_two = takes_two and verb.core not in ("يوجد", "توجد")
    is_late = is_complete or verb.pronoun or is_describing or earlier
    if takes_two and is_late and not reading.is_definite:
        return [Role("object", ACCUSATIVE, head)]
    if reading.root == verb.root != "" and not reading.is_definite and _is_masdar_of(reading, verb):
        return [Role("absolute", ACCUSATIVE, head)]
    takes_none = verb.family in words.INTRANSITIVE or verb.is_passive or verb.core in words.PASSIVES
    if is_describing and not reading.is_definite:
        is_state = verb.family in listed("motion") and (is_complete or earlier)
        if is_state:
            return [Role("state", ACCUSATIVE, head)]
        if takes_none and not reading.is_human:
            return []
        if is_complete and not (reading.is_human or (word.nominal and word.nominal.pos == "noun")):
            return []
    subject, direct = Role("subject", NOMINATIVE, head), Role("object", ACCUSATIVE, head)
    if verb.family in listed("growth") and has_subject and not reading.is_definite:
        return [Role("specification", ACCUSATIVE, head)]
    if takes_none:
        return [] if is_complete else [subject]
    could_be_first = verb.aspect == "p" and verb.ending == "ت" and not reading.is_definite
    disagrees = verb.gender == "f" and (reading.gender, reading.number) == ("m", "s")
    if is_complete or could_be_first or disagrees:
        return [direct._replace(is_sure=not (has_subject and reading.is_definite))]
    if verb.pronoun:
        is_doer = reading.article and reading.is_human and not takes_two
        return [subject] if is_doer else [subject, direct]
    if reading.is_definite:
        return [subject, direct] if earlier or verb.conjunction else [subject]
    return [direct._replace(is_sure=False)] if earlier or verb.conjunction else [direct, subject]


def _is_masdar_of(noun: Analysis, verb: Analysis) -> bool:
    """Of the verb's root, and neither a participle nor a thing that the verb is done to."""
    is_act = verb.family in words.INTRANSITIVE or verb.family not in listed("cognate-objects")
    return (
        is_act
        and noun.number == "s"
        and not noun.is_human
        and noun.stem[:1] != "م"
        and (noun.pos == "noun" or noun.stem == verb.family)
    )
