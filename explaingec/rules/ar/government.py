"""The roles that a noun may have where it stands, each with the case that it calls for."""

import re
from collections.abc import Sequence
from typing import NamedTuple

from explaingec.rules.ar import words
from explaingec.rules.ar.analyses import Analysis
from explaingec.rules.ar.context import Context, Word
from explaingec.rules.ar.inflection import written_case
from explaingec.rules.ar.numerals import counter_before
from explaingec.rules.ar.words import listed

NOMINATIVE, ACCUSATIVE, GENITIVE = (
    frozenset([case]) for case in ("nominative", "accusative", "genitive")
)
_FARTHEST_PARTNER = 5
_BROKEN_DIPTOTE = re.compile("..ا..|..ا.ي.")
_OTHER_DIPTOTE = re.compile("أَ.ْ.َ.|أَ.َ.ّ|.َ.ْ.اء")


class Role(NamedTuple):
    """A word's job in its clause. A follower may have either of two cases, as its noun does."""

    name: str
    cases: frozenset[str]
    governor: Word | None = None
    is_sure: bool = True


def is_diptote(word: Analysis) -> bool:
    """Whether its pattern takes no tanwin: مفاعل, مفاعيل, أفعل or فعلاء."""
    if word.number == "p":
        is_long = bool(_BROKEN_DIPTOTE.fullmatch(word.core)) and word.core[-1] != "ة"
        return is_long or (word.core.endswith("اء") and len(word.core) > 5)
    return bool(_OTHER_DIPTOTE.fullmatch(word.lemma)) and word.core == word.stem


def roles(reading: Analysis, word: Word, around: Context) -> list[Role]:
    """The likeliest first. They depend on the word's neighbours, and never on its own ending."""
    before = around.before
    if reading.particle:
        return [Role("after-prefix", GENITIVE)]
    if word.base in words.ADVERBS - listed("noun-or-adverb") and not word.is_adjective:
        return []
    if reading.conjunction or around.previous in words.LINKERS:
        rest = around._replace(before=before if reading.conjunction else before[1:])
        return _conjunct(reading, word, rest)
    if before and (found := _beside(reading, word, around)) is not None:
        return found
    return _in_clause(reading, word, around)


def _shown(word: Word) -> frozenset[str]:
    """The cases that a word's bare letters allow, if they rule any out."""
    noun = word.nominal
    if noun is None:
        return frozenset()
    if noun.particle:
        return GENITIVE
    if case := written_case(noun):
        return ACCUSATIVE | GENITIVE if case == "oblique" else frozenset([case])
    if word.letters.endswith("ا") and any(a.ending == "ا" for a in word.readings):
        return ACCUSATIVE
    takes_alif = not (
        noun.is_definite or noun.ending or noun.pos == "noun_prop" or is_diptote(noun)
    )
    return NOMINATIVE | GENITIVE if takes_alif and noun.core[-1] not in "ةءىاأ" else frozenset()


def _following(name: str, at: int, around: Context) -> list[Role]:
    """The role of a word that takes the case of the word `at` this distance before it."""
    leader = around.before[at]
    if cases := _shown(leader):
        return [Role(name, cases, leader)]
    earlier = around._replace(before=around.before[at + 1 :], after=[])
    own = roles(leader.nominal, leader, earlier) if leader.nominal else []
    return [Role(name, role.cases, leader, False) for role in own[:1] if role.is_sure]


def _conjunct(reading: Analysis, word: Word, around: Context) -> list[Role]:
    for at, other in enumerate(around.before[:_FARTHEST_PARTNER]):
        if other.is_mark and not at:
            continue
        if other.verb or other.is_mark:
            break
        if other.nominal and other.nominal.is_definite == reading.is_definite:
            is_alike = _shown(other) == ACCUSATIVE or other.is_adjective == word.is_adjective
            if at and not is_alike:
                continue
            earlier = around.before[at + 1 : at + 2]
            # After a phrase of several words, the partner may be its head.
            is_inside = bool(earlier and (earlier[0].nominal or earlier[0].pos == "prep"))
            is_sure = not at and not reading.is_definite and _shown(other) == ACCUSATIVE
            found = _following("conjunct", at, around)
            return [role._replace(is_sure=is_sure or not (at or is_inside)) for role in found]
    return []


def _beside(reading: Analysis, word: Word, around: Context) -> list[Role] | None:
    """The roles that the word before decides; None if it leaves them to the clause."""
    previous, noun = around.before[0], around.before[0].nominal
    if previous.base in words.PREPOSITIONS:
        return [Role("after-preposition", GENITIVE, previous)]
    if counter_before(around.before):
        return []
    if previous.is_one_of(words.GENITIVE_HEADS | listed("quantifiers")):
        return [Role("second-term", GENITIVE, previous)]
    if previous.base in words.ELATIVES and not reading.is_definite:
        specifies = Role("specification", ACCUSATIVE, previous)
        if previous.base in listed("measures") and reading.family not in ("شيء", "شخص", "ما"):
            return [specifies]
        return [specifies, Role("second-term", GENITIVE, previous)]
    if previous.base in words.DEMONSTRATIVES and reading.article:
        return roles(reading, word, around._replace(before=around.before[1:]))
    if noun is None or (noun.pos == "noun_prop" and not previous.is_adjective):
        return None
    is_marked = _shown(previous) == ACCUSATIVE
    is_alike = any(a.inflection == noun.inflection for a in (reading, *word.readings))
    is_describing = word.describes(reading) or reading.family == "ذو"
    if noun.is_definite:
        describes = reading.article and is_alike and (is_describing or bool(written_case(noun)))
        return _following("adjective", 0, around) if describes else None
    if reading.is_definite:
        return (
            None
            if is_marked or previous.is_adjective
            else [Role("second-term", GENITIVE, previous)]
        )
    if is_marked and is_alike and previous.base not in words.ADVERBS | listed("stock-adverbs"):
        return _following("adjective", 0, around)
    if is_marked:
        return None
    is_quantified = any(w.is_one_of(listed("quantifiers")) for w in around.before[1:2])
    further = _in_clause(reading, word, around) if is_quantified else []
    if is_describing and is_alike:
        return [*further, *_following("adjective", 0, around)]
    if is_describing or previous.is_adjective:
        return None
    return [*further, Role("second-term", GENITIVE, previous, is_sure=False)]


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


def _in_clause(reading: Analysis, word: Word, around: Context) -> list[Role]:
    clause = around.clause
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
    if reading.family in listed("times") and not reading.is_definite:
        return [Role("time", ACCUSATIVE, head, is_sure=False)]
    assert head.verb is not None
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
    takes_two = verb.family in listed("two-objects") and verb.core not in ("يوجد", "توجد")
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
        return [subject, direct]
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
