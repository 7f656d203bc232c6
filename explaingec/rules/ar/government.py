"""The word that puts a noun in its case, or a verb in its mood."""

from explaingec.rules.ar import words
from explaingec.rules.ar.agreement import phrase
from explaingec.rules.ar.analyses import Analysis
from explaingec.rules.ar.context import Context, Governor, Word
from explaingec.rules.ar.inflection import written_case

_CASES = {
    "accusative": {"accusative"},
    "not-accusative": {"nominative", "genitive"},
    "oblique": {"accusative", "genitive"},
    "nominative": {"nominative"},
    "five-nouns-nominative": {"nominative"},
    "five-nouns-accusative": {"accusative"},
    "five-nouns-genitive": {"genitive"},
}
_LONGEST_CLAUSE = 7


def case_governor(change: str, new: Analysis, word: Word, around: Context) -> Governor | None:
    """The governor of a word whose ending changed in the way that `change` names."""
    before = around.before
    if new.pos == "verb":
        return _mood_governor(change, new, around)
    if change == "nun-dropped":
        owners = [w for w in around.after[:1] if w.nominal and not new.pronoun]
        return Governor(owners[0], "nun-idafa") if owners else None
    cases = _CASES.get(change)
    if not cases or not before or before[0].is_mark or new.particle:
        return None
    if word.base in words.ADVERBS and not _follows(before[0], new):
        return None
    if new.conjunction:
        return Governor(before[0], "conjunct") if _follows(before[0], new) else None
    previous = before[0]
    if "genitive" in cases and previous.base in words.PREPOSITIONS:
        return Governor(previous, "after-preposition")
    if "genitive" in cases and previous.base in words.GENITIVE_HEADS:
        return Governor(previous, "after-genitive-head")
    if "accusative" in cases and _is_inna(previous) and not previous.readings[0].pronoun:
        return Governor(previous, "inna-subject")
    if "accusative" in cases and previous.base in words.ELATIVES and not word.is_adjective:
        return Governor(previous, "specification") if change == "accusative" else None
    if _follows(previous, new) and (word.is_adjective or new.pos == "adj") and previous.nominal:
        return Governor(previous, "follows-case")
    if change == "not-accusative" and word.is_adjective and _is_genitive_noun(before):
        return Governor(previous, "follows-case")
    return _clause_governor(change, cases, new, before)


def _mood_governor(change: str, verb: Analysis, around: Context) -> Governor | None:
    before = (
        around.before[1:]
        if around.before[:1] and around.before[0].letters == "لا"
        else around.before
    )
    if change not in ("not-indicative", "jussive", "not-jussive") or not before or verb.particle:
        return None
    particle = before[0]
    if verb.conjunction:
        return None
    if particle.base in words.JUSSIVE and change != "not-jussive":
        return Governor(particle, "after-jussive")
    if change != "jussive" and (particle.base in words.SUBJUNCTIVE or particle.base == "بأن"):
        return Governor(particle, "after-subjunctive" if change != "not-jussive" else "keeps-weak")
    return None


def _follows(previous: Word, new: Analysis) -> bool:
    """Whether the word before is a noun that shows the same case and definiteness."""
    other = previous.nominal
    if other is None or not written_case(new) or other.article != new.article:
        return False
    return written_case(other) == written_case(new)


def _is_genitive_noun(before: list[Word]) -> bool:
    noun = before[0].nominal
    if noun is None or noun.article or noun.pronoun or noun.gender != "m" or noun.number != "s":
        return False
    return bool(noun.particle) or any(word.base in words.PREPOSITIONS for word in before[1:2])


def _is_inna(word: Word) -> bool:
    return any(a.family in words.INNA and not a.is_nominal for a in word.readings[:1])


def _clause_governor(
    change: str, cases: set[str], new: Analysis, before: list[Word]
) -> Governor | None:
    """The verb or particle that opens the clause, with at most its subject in between."""
    rest = [word for word in before[:_LONGEST_CLAUSE] if word.base not in words.ADVERBS]
    subject = phrase(rest)
    last = subject[0].nominal if subject else None
    if last and not (last.article or last.pronoun) and change != "accusative":
        is_owner = "genitive" in cases and (new.article or bool(new.pronoun))
        return (
            Governor(subject[0], "second-term")
            if is_owner and not subject[0].is_adjective
            else None
        )
    if any(word.nominal and word.nominal.conjunction for word in subject):
        return None
    rest = rest[len(subject) :]
    if rest and rest[0].base in words.PRONOUNS:
        subject, rest = [*subject, rest[0]], rest[1:]
    if not rest:
        return None
    head = rest[0]
    is_indefinite = not (new.article or new.pronoun)
    if head.is_kana:
        if "accusative" in cases and is_indefinite:
            return Governor(head, "kana-predicate")
        return Governor(head, "kana-subject") if change == "nominative" and not subject else None
    if _is_inna(head):
        has_subject = subject or head.readings[0].pronoun
        is_plain = not any(word.nominal and word.nominal.particle for word in subject)
        if "nominative" in cases and has_subject and is_indefinite and is_plain:
            return Governor(head, "inna-predicate")
        return None
    if head.verb is None:
        return None
    if change in ("accusative", "five-nouns-accusative") or (change == "oblique" and not subject):
        return Governor(head, "verb-complement")
    if cases == {"nominative"} and not subject:
        return Governor(head, "verb-subject")
    return None
