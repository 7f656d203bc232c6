"""The roles that a noun may have where it stands, each with the case that it calls for."""

import re

from explaingec.rules.ar import words
from explaingec.rules.ar.analyses import Analysis
from explaingec.rules.ar.clauses import ACCUSATIVE, GENITIVE, NOMINATIVE, Role, in_clause
from explaingec.rules.ar.context import Context, Word
from explaingec.rules.ar.inflection import written_case
from explaingec.rules.ar.numerals import counter_before
from explaingec.rules.ar.words import listed

_FARTHEST_PARTNER = 5
_BROKEN_DIPTOTE = re.compile("..ا..|..ا.ي.")
_OTHER_DIPTOTE = re.compile("أَ.ْ.َ.|أَ.َ.ّ|.َ.ْ.اء")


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
    return in_clause(reading, word, around)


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
            if is_inside and _shown(other) == NOMINATIVE | GENITIVE and not word.is_adjective:
                return []
            is_sure = not at and not reading.is_definite and _shown(other) == ACCUSATIVE
            found = _following("conjunct", at, around)
            return [role._replace(is_sure=is_sure or not (at or is_inside)) for role in found]
    return []


def _beside(reading: Analysis, word: Word, around: Context) -> list[Role] | None:
    """The roles that the word before decides; None if it leaves them to the clause."""
    previous, noun = around.before[0], around.before[0].nominal
    if previous.base in words.PREPOSITIONS:
        return [Role("after-preposition", GENITIVE, previous)]
    if previous.is_one_of(listed("being")) and not reading.is_definite:
        return [Role("kana-predicate", ACCUSATIVE, previous)]
    if counter_before(around.before):
        return []
    if previous.is_one_of(words.GENITIVE_HEADS | listed("quantifiers")):
        return [Role("second-term", GENITIVE, previous)]
    if previous.base in words.ELATIVES and not reading.is_definite:
        if reading.pos == "adj" and reading.stem.endswith("ي"):
            return []
        specifies = Role("specification", ACCUSATIVE, previous)
        if previous.base == "كم":
            return [specifies._replace(is_sure=False)]
        if previous.base in listed("measures") and reading.family not in ("شيء", "شخص", "ما"):
            return [specifies]
        return [specifies, Role("second-term", GENITIVE, previous)]
    if previous.base in words.DEMONSTRATIVES and reading.article:
        return roles(reading, word, around._replace(before=around.before[1:]))
    if noun is None or (noun.pos == "noun_prop" and not previous.is_adjective):
        return None
    is_marked = _shown(previous) == ACCUSATIVE
    is_alike = any(a.inflection == noun.inflection for a in (reading, *word.readings))
    is_alike |= is_marked and word.letters.removesuffix("ا") in listed("adjectives")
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
    further = in_clause(reading, word, around) if is_quantified else []
    if is_describing and is_alike:
        return [*further, *_following("adjective", 0, around)]
    if (is_describing and reading.number == noun.number) or previous.is_adjective:
        return None
    return [*further, Role("second-term", GENITIVE, previous, is_sure=False)]
