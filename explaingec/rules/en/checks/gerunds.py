"""Lessons about gerunds and participles that stand without an auxiliary."""

from explaingec.rules.en.checks.auxiliaries import names_an_activity
from explaingec.rules.en.checks.infinitives import is_preposition
from explaingec.rules.en.findings import Family, Finding, found
from explaingec.rules.en.phrases import NOMINAL, SUBJECT, finite_verb, first_conjunct, noun_phrase
from explaingec.rules.en.usage import NOUNS, PHRASES, VERBS
from explaingec.rules.en.verbgroups import VerbChange, verb_change
from explaingec.rules.en.words import PREPOSITIONS
from explaingec.syntax import NOBODY, Word

FAMILY = Family(verb_change)

FURTHEST_NOUN = 3
_BEFORE_GERUND = PREPOSITIONS | {"than"}


def _becomes_gerund(v: VerbChange) -> bool:
    return "VBG" in v.new.tags and "VBG" not in v.old.tags and not v.trigger


def _preposition_before(v: VerbChange) -> list[Word]:
    """The preposition whose object the verb is, whole if it has several words."""
    word = v.change.before
    while (word.upos == "ADV" and word.form not in PREPOSITIONS) or word.form == "not":
        word = v.change.word(word.index - 1)
    if word.upos == "CCONJ" or word.form == ",":
        first = first_conjunct(v.clause)
        shares = first is not v.clause and first.form.endswith("ing")
        word = first.child("mark", "case") if shares else NOBODY
        word = word.child("fixed") or word
    if word.form not in _BEFORE_GERUND or word.tag == "RP" or word.upos == "VERB":
        return []
    lead = v.change.word(word.index - 1)
    if f"{lead.form} {word.form}" in PHRASES["compound_prepositions"]:
        return [lead, word]
    return [word] if word.form != "to" or is_preposition(v.change, word) else []


@FAMILY.lesson
def gerund_after_preposition(v: VerbChange) -> Finding | None:
    """A preposition asks for the -ing form."""
    if not (_becomes_gerund(v) and (preposition := _preposition_before(v))):
        return None
    last = preposition[-1].form
    return found(preposition, last if last in ("to", "than") else "default", sure=True)


def _takes_gerund(word: Word) -> bool:
    return (word.upos == "VERB" and word.lemma in VERBS["gerund"]) or word.form == "worth"


def _verb_with_object(v: VerbChange) -> Word:
    """The verb of "prevent it happening", whose object does the action."""
    noun = v.change.before
    is_object = noun.relation == "obj" and v.clause.head in (noun, noun.head)
    return noun.head if is_object and noun.head.lemma in VERBS["object_gerund"] else NOBODY


@FAMILY.lesson
def gerund_after_verb(v: VerbChange) -> Finding | None:
    """The verb before takes the -ing form."""
    if not _becomes_gerund(v) or _preposition_before(v):
        return None
    before, role = v.change.before, first_conjunct(v.clause)
    if before.relation == "compound:prt" and before.head.index == before.index - 1:
        return found([before.head, before], "here")
    if verb := _verb_with_object(v):
        return found([verb], "object", sure=True)
    governor = before if _takes_gerund(before) else role.head
    if governor.index > v.main.index:
        return None
    if _takes_gerund(governor) and (governor is before or role.relation in ("xcomp", "obj")):
        wording = "default"
        if governor.lemma in VERBS["infinitive"]:
            wording = "either" if "TO" in v.old.tags else "here"
        return found([governor], wording, sure=governor is before)
    is_close = role.relation in ("xcomp", "advcl", "acl") and not v.clause.child("punct")
    if is_close and governor.lemma in VERBS["noun_and_gerund"]:
        return found([governor], "here")
    return None


@FAMILY.lesson
def gerund_as_noun(v: VerbChange) -> Finding | None:
    """The verb names an activity, as a subject or after "be"."""
    if names_an_activity(v) and v.new.continuous and v.change.covers(v.main):
        return found([v.trigger], "complement", sure=v.subject.lemma in NOUNS["activity"])
    if not _becomes_gerund(v) or _preposition_before(v):
        return None
    role = first_conjunct(v.clause)
    if role.relation in SUBJECT:
        verb = finite_verb(role.head) or role.head
        return found([verb], "subject", sure=True, verb=verb)
    if role.child("cop") or (v.main.upos == "NOUN" and role.relation != "root"):
        return found([role.child("cop")], "complement")
    return None


def _described_noun(v: VerbChange, role: Word) -> Word:
    if role.relation == "xcomp" and v.main.tag == "VBN" and v.change.before.upos == "NOUN":
        return v.change.before
    is_near = role.relation == "amod" or role.index - role.head.index <= FURTHEST_NOUN
    describes = role.relation in ("acl", "amod") and role.head.upos in NOMINAL
    # After "who", the verb needs a tense.
    return (
        role.head if describes and is_near and v.change.before.tag not in ("WP", "WDT") else NOBODY
    )


@FAMILY.lesson
def participle_clause(v: VerbChange) -> Finding | None:
    """A participle describes a noun, or opens a clause with no subject of its own."""
    if len(v.group) != 1 or not v.change.covers(v.main) or v.clause.child(*SUBJECT):
        return None
    gained = v.new.tags - v.old.tags
    is_ing = "VBG" in gained
    if not (is_ing or ("VBN" in gained and v.main.tag in ("VBN", "JJ"))) or _preposition_before(v):
        return None
    if is_ing and _verb_with_object(v):
        return None
    role = first_conjunct(v.clause)
    if (noun := _described_noun(v, role)) and v.lemmas.isdisjoint(VERBS["feeling"]):
        evidence = noun_phrase(noun) if noun.index < role.index else [noun]
        return found(evidence, "ing" if is_ing else "ed", noun=noun)
    if role.relation != "advcl" or not is_ing:
        return None
    conjunction = role.child("mark", "advmod")
    if conjunction.form in ("while", "when", "whilst"):
        return found([conjunction], "conjunction")
    return found([finite_verb(role.head)], "clause", sure=v.main.index == 0)
