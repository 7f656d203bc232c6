"""The word that puts a noun in its case, or a verb in its mood."""

from collections.abc import Sequence

from explaingec.rules.ar import words
from explaingec.rules.ar.analyses import Analysis
from explaingec.rules.ar.context import Context, Governor, Word
from explaingec.rules.ar.inflection import written_case
from explaingec.rules.ar.noun_phrases import before_phrase, phrase, without_adverbials

_BEFORE_GENITIVE = words.PREPOSITIONS | words.GENITIVE_HEADS | words.PLURAL_COUNTERS
_CASES = {
    "accusative": {"accusative"},
    "not-accusative": {"nominative", "genitive"},
    "oblique": {"accusative", "genitive"},
    "nominative": {"nominative"},
    "hamza-nominative": {"nominative"},
    "hamza-accusative": {"accusative"},
    "hamza-genitive": {"genitive"},
    "five-nouns-nominative": {"nominative"},
    "five-nouns-accusative": {"accusative"},
    "five-nouns-genitive": {"genitive"},
}


def case_governor(change: str, new: Analysis, word: Word, around: Context) -> Governor | None:
    """The governor of a word whose ending changed in the way that `change` names."""
    if new.pos == "verb":
        return _mood_governor(change, new, around.before)
    if change == "nun-dropped":
        owner = around.following
        return Governor(owner, "nun-idafa") if owner and not new.pronoun else None
    if change == "ya-dropped":
        heads = [word for word in around.before[:1] if word.is_one_of(_BEFORE_GENITIVE)]
        return Governor(heads[0], "ya-genitive") if heads and not new.conjunction else None
    cases, before = _CASES.get(change), around.before
    if not cases or not before or new.particle or (not new.is_nominal and new.pos != "pron_dem"):
        return None
    if new.conjunction or before[0].letters in words.LINKERS:
        partners = before[:1] if new.conjunction else before[1:2]
        return next((Governor(w, "conjunct") for w in partners if _shows_case_of(w, new)), None)
    if word.base in words.ADVERBS or word.base in words.GENITIVE_HEADS:
        return None
    return _neighbour(cases, new, word, before) or _clause_head(cases, new, word, before)


def _mood_governor(change: str, verb: Analysis, before: Sequence[Word]) -> Governor | None:
    if verb.conjunction and not verb.particle:
        other = next((word for word in before if word.verb), None)
        is_joined = other and other.verb and written_case(other.verb) == written_case(verb) != ""
        return (
            Governor(other, "same-mood")
            if other and is_joined and verb.conjunction == "و"
            else None
        )
    before = before[1:] if before and before[0].letters == "لا" else before
    if not before or verb.particle or change == "indicative":
        return None
    particle = before[0]
    if particle.base in words.JUSSIVE and change != "not-jussive":
        return Governor(particle, "after-jussive")
    if particle.base in words.SUBJUNCTIVE and change != "jussive":
        return Governor(particle, "keeps-weak" if change == "not-jussive" else "after-subjunctive")
    return None


def _shows_case_of(other: Word, new: Analysis) -> bool:
    case = written_case(new)
    return (
        bool(case)
        and other.base not in words.ADVERBS
        and any(written_case(a) == case and a.article == new.article for a in other.readings)
    )


def _neighbour(
    cases: set[str], new: Analysis, word: Word, before: Sequence[Word]
) -> Governor | None:
    """A governor that stands directly before the word."""
    previous = before[0]
    noun = previous.nominal
    if "genitive" in cases:
        if previous.base in words.PREPOSITIONS:
            return Governor(previous, "after-preposition")
        if previous.is_one_of(words.GENITIVE_HEADS):
            return Governor(previous, "after-genitive-head")
    if (
        cases == {"accusative"}
        and previous.base in words.ELATIVES
        and not (word.is_adjective or new.is_definite)
    ):
        return Governor(previous, "specification")
    if _shows_case_of(previous, new) and not previous.verb:
        return Governor(previous, "follows-case")
    if noun and not noun.is_definite and not previous.is_adjective and new.is_definite:
        return Governor(previous, "second-term") if "genitive" in cases else None
    is_adjective = (word.is_adjective and len(cases) > 1) or new.family == "ذو"
    if (
        is_adjective
        and not new.is_definite
        and any(_is_described(a, new) for a in previous.readings)
    ):
        return Governor(previous, "follows-case")
    return None


def _is_described(noun: Analysis, adjective: Analysis) -> bool:
    """Whether an indefinite masculine singular adjective has the case that this noun shows."""
    return (
        noun.pos == "noun"
        and not noun.is_definite
        and noun.inflection == adjective.inflection == ("", "m", "s", "")
        and (written_case(noun) == "accusative") == adjective.core.endswith("ا")
    )


def _clause_head(
    cases: set[str], new: Analysis, word: Word, before: Sequence[Word]
) -> Governor | None:
    """The verb or particle that opens the clause, with only its subject or adverbials between."""
    nearest = before[0].nominal
    may_continue = nearest and (new.is_definite or not nearest.is_definite)
    if may_continue and ("genitive" in cases or word.is_adjective):
        return None  # The word may belong to the phrase before it.
    rest = without_adverbials(before)
    is_delayed = len(rest) < len(before)
    subject = phrase(rest)
    if not all(part.is_bare_noun for part in subject):
        return None
    rest = before_phrase(rest, subject)
    if rest and rest[0].letters in words.PRONOUNS:
        subject, rest = [*subject, rest[0]], rest[1:]
    opens = not rest or rest[0].is_mark
    if opens and not subject and before[0].is_aside and cases == _CASES["not-accusative"]:
        is_predicate = before[0].base not in words.ADVERBS and not word.is_adjective
        return Governor(before[0], "delayed-subject") if is_predicate else None
    if not rest:
        return None
    head, has_subject = rest[0], bool(subject)
    if head.is_inna:
        reason = _under_inna(cases, new, has_subject or bool(head.readings[0].pronoun))
    elif head.is_kana:
        reason = _under_kana(cases, new, has_subject, is_delayed)
    elif head.verb and not has_subject and cases == {"nominative"}:
        reason = "verb-subject"
    elif head.verb and (cases == {"accusative"} or ("accusative" in cases and not has_subject)):
        reason = "verb-complement"
    else:
        reason = None
    return Governor(head, reason) if reason else None


def _under_inna(cases: set[str], new: Analysis, has_subject: bool) -> str | None:
    if has_subject:
        return "inna-predicate" if "nominative" in cases and not new.is_definite else None
    return "inna-subject" if "accusative" in cases else None


def _under_kana(cases: set[str], new: Analysis, has_subject: bool, is_delayed: bool) -> str | None:
    # In كان له أثر the adverbial is the predicate, and the noun after it the subject.
    if "accusative" in cases:
        return "kana-predicate" if has_subject or not (new.is_definite or is_delayed) else None
    is_subject = not has_subject and (is_delayed or cases == {"nominative"})
    return "kana-subject" if is_subject and "nominative" in cases else None
