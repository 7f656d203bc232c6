"""Lessons about infinitives, gerunds and participles."""

from explaingec.rules.en.change import Change
from explaingec.rules.en.checks.auxiliaries import names_an_activity
from explaingec.rules.en.findings import Family, Finding, found
from explaingec.rules.en.morphology import verb_forms
from explaingec.rules.en.phrases import SUBJECT, finite_verb, first_conjunct, noun_phrase
from explaingec.rules.en.usage import PHRASES, VERBS, takes
from explaingec.rules.en.verbgroups import VerbChange, tags_of, verb_change
from explaingec.rules.en.words import BE, DO, MODALS, PREPOSITIONS
from explaingec.syntax import NOBODY, Word

VERB_FORMS = Family(verb_change)


def infinitive_made(change: Change) -> Change | None:
    """A change that adds "to" before a verb, in place of nothing, a preposition or an -ing form."""
    marker = change.word(change.start)
    if marker.tag != "TO" or marker.form != "to" or marker.head.index < marker.index:
        return None
    if len(change.new) > 2 or not (change.new or change.old == ("for",)):
        return None
    _, (_, verb) = _infinitive(change)
    if "VB" not in tags_of(verb.form) or change.before.form in MODALS - {"ought"}:
        return None
    rest = [form for form in change.old if form not in PREPOSITIONS and form != "and"]
    if len(change.new) == 2:
        return change if len(rest) == 1 and verb.form in verb_forms(rest[0]) else None
    return None if rest else change


INFINITIVES = Family(infinitive_made)


def _infinitive(change: Change) -> tuple[Word, list[Word]]:
    """The head of the infinitive, and its first two words."""
    marker = change.word(change.start)
    helpers = marker.head.dependents("cop", "aux:pass", "aux")
    return marker.head, [marker, next((w for w in helpers if w.index > marker.index), marker.head)]


@INFINITIVES.lesson
def infinitive_needed(change: Change) -> Finding | None:
    """The word that governs the verb takes an infinitive."""
    verb, quoted = _infinitive(change)
    role = first_conjunct(verb)
    governor = role.head
    if change.before.lemma in VERBS["infinitive"] or change.before.upos == "ADJ":
        governor = change.before
    elif role.relation == "advcl" and governor.upos == "VERB":
        governor = governor if governor.lemma in VERBS["object_infinitive"] else NOBODY
    elif verb.child("cop").index < change.start and verb.child("nsubj:outer"):
        return found([verb.child("cop"), verb], "complement", infinitive=quoted)
    if not governor or governor.index > change.start:
        return None
    if governor.upos == "VERB" and governor.tag != "VBN":
        listed = (
            governor.lemma in VERBS["infinitive"] or governor.lemma in VERBS["object_infinitive"]
        )
        if not listed:
            return None
        return found([governor], sure=governor is change.before, word=governor, infinitive=quoted)
    return (
        found([governor], word=governor, infinitive=quoted)
        if governor.upos in ("ADJ", "NOUN", "VERB")
        else None
    )


@INFINITIVES.lesson
def infinitive_purpose(change: Change) -> Finding | None:
    """The infinitive says why something is done."""
    verb, quoted = _infinitive(change)
    role = first_conjunct(verb)
    if role.relation not in ("advcl", "acl", "xcomp") or change.before.upos == "ADJ":
        return None
    if change.before.lemma in VERBS["infinitive"] - VERBS["motion"] or role.head.lemma == "thank":
        return None
    if (
        role.relation != "advcl"
        and "for" not in change.old
        and role.head.lemma not in VERBS["motion"]
    ):
        return None
    sure = role.relation == "advcl" and "for" in change.old
    return found([role.head, verb], sure=sure, infinitive=quoted)


@VERB_FORMS.lesson
def base_after_to(v: VerbChange) -> Finding | None:
    """The "to" of an infinitive asks for the plain form."""
    if v.trigger.form != "to" or v.old.broken_after != "to" or len(v.change.new) != 1:
        return None
    lead = v.change.word(v.trigger.index - 1)
    is_used_to = lead.form == "used" and v.change.word(lead.index - 1).lemma in ("be", "get")
    if is_used_to or lead.form in VERBS["before_to_and_gerund"]:
        return None
    return found([v.trigger], sure=True)


@VERB_FORMS.lesson
def bare_infinitive(v: VerbChange) -> Finding | None:
    """A modal, or a verb such as "let", takes the plain form without "to"."""
    lost_to = "to" in v.change.old and "to" not in v.change.new
    if v.trigger.form in (MODALS | DO) - {"ought"}:
        return found([v.trigger], "modal", sure=True) if lost_to else None
    if "VB" not in v.new.tags or "VB" in v.old.tags or v.change.start > v.group[0].index:
        return None
    if lost_to and v.change.before.form in ("better", "rather"):
        return found([v.change.word(v.change.start - 2), v.change.before], "modal", sure=True)
    governor = first_conjunct(v.clause).head
    if (
        governor.lemma in VERBS["bare"]
        and governor.index < v.main.index
        and governor.lemma != "have"
    ):
        if first_conjunct(v.clause).relation == "xcomp" or lost_to:
            return found(
                [governor], "help" if governor.lemma == "help" else "default", sure=lost_to
            )
    return None


def _becomes_gerund(v: VerbChange) -> bool:
    return "VBG" in v.new.tags and "VBG" not in v.old.tags and v.change.covers(v.group[0])


def _preposition_before(v: VerbChange) -> list[Word]:
    """The preposition whose object the verb is, whole if it has several words."""
    word = v.change.before
    while word.upos == "ADV" or word.form == "not":
        word = v.change.word(word.index - 1)
    if word.upos == "CCONJ" or word.form == ",":
        first = first_conjunct(v.clause)
        word = (
            first.child("mark", "case")
            if first is not v.clause and first.form.endswith("ing")
            else NOBODY
        )
        word = word.child("fixed") or word
    if (
        word.form not in PREPOSITIONS | {"than"}
        or word.relation == "compound:prt"
        or word.upos == "VERB"
    ):
        return []
    lead = v.change.word(word.index - 1)
    compound = f"{lead.form} {word.form}" in PHRASES["compound_prepositions"]
    if word.form == "to" and not compound:
        if lead.form not in VERBS["before_to_and_gerund"] and not (
            takes(lead, "to") and lead.lemma not in VERBS["infinitive"]
        ):
            return []
    return [lead, word] if compound else [word]


@VERB_FORMS.lesson
def gerund_after_preposition(v: VerbChange) -> Finding | None:
    """A preposition asks for the -ing form."""
    preposition = _preposition_before(v) if _becomes_gerund(v) else []
    if not preposition:
        return None
    wording = (
        "to"
        if preposition[-1].form == "to"
        else "than"
        if preposition[-1].form == "than"
        else "default"
    )
    return found(preposition, wording, sure=True)


@VERB_FORMS.lesson
def gerund_after_verb(v: VerbChange) -> Finding | None:
    """The verb before takes the -ing form."""
    if not _becomes_gerund(v):
        return None
    before = v.change.before
    if before.relation == "compound:prt" and before.head.index == before.index - 1:
        return found([before.head, before])
    role = first_conjunct(v.clause)
    for governor in (before, role.head):
        if governor.index > v.main.index or (
            governor is role.head is not before and _preposition_before(v)
        ):
            continue
        takes_gerund = governor.lemma in VERBS["gerund"] and governor.upos == "VERB"
        if (takes_gerund or governor.form == "worth") and (
            governor is before or role.relation in ("xcomp", "obj")
        ):
            either = governor.lemma in VERBS["infinitive"]
            return found([governor], "either" if either else "default", sure=governor is before)
        if (
            governor.lemma in ("spend", "waste", "go")
            and role.relation in ("xcomp", "advcl")
            and not v.clause.child("punct")
        ):
            return found([governor], "either")
    return None


@VERB_FORMS.lesson
def gerund_as_noun(v: VerbChange) -> Finding | None:
    """The verb names an activity, as a subject or after "be"."""
    role = first_conjunct(v.clause)
    if v.trigger.form in BE and v.main.form.endswith("ing") and v.change.covers(v.main):
        named = names_an_activity(v) or v.trigger.relation == "cop"
        return found([v.trigger], "complement", sure=names_an_activity(v)) if named else None
    if not _becomes_gerund(v) or _preposition_before(v):
        return None
    if role.relation in SUBJECT:
        verb = finite_verb(role.head) or role.head
        return found([verb], "subject", sure=True, verb=verb)
    if role.child("cop") or (v.main.upos == "NOUN" and role.relation != "root"):
        return found([role.child("cop")], "complement")
    return None


@VERB_FORMS.lesson
def participle_clause(v: VerbChange) -> Finding | None:
    """A participle describes a noun, or opens a clause with no subject of its own."""
    if len(v.group) != 1 or not v.change.covers(v.main) or v.clause.child(*SUBJECT):
        return None
    kind = (
        "ing"
        if "VBG" in v.new.tags
        else "ed"
        if "VBN" in v.new.tags and v.main.tag in ("VBN", "JJ")
        else ""
    )
    role = first_conjunct(v.clause)
    if not kind or ("VBG" if kind == "ing" else "VBN") in v.old.tags or _preposition_before(v):
        return None
    if role.relation in ("acl", "amod") and role.head.upos in ("NOUN", "PROPN", "PRON"):
        if v.change.before.tag in ("WP", "WDT") or v.main.lemma in VERBS["feeling"]:
            return None
        return found(
            noun_phrase(role.head) if role.relation == "acl" else [role.head], kind, noun=role.head
        )
    if role.relation == "advcl" and kind == "ing":
        conjunction = role.child("mark", "advmod")
        if conjunction.form in ("while", "when", "whilst"):
            return found([conjunction], "conjunction")
        return found([finite_verb(role.head)], "clause")
    return None
