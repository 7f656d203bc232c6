"""Lessons about pronouns, possessive determiners and relative words."""

from explaingec.rules.en.change import Change
from explaingec.rules.en.findings import Family, Finding, found
from explaingec.rules.en.phrases import (
    RELATIVES,
    SUBJECT,
    clause_of,
    finite_verb,
    first_conjunct,
    noun_opened_by,
    noun_phrase,
    number_of,
    object_of,
    subject_of,
    subject_phrase,
)
from explaingec.rules.en.usage import ANYONE, NOUNS, VERBS, is_person, is_time
from explaingec.rules.en.words import ARTICLES, BE, POSSESSIVES, PRONOUN_FORMS, PRONOUNS
from explaingec.syntax import NOBODY, Word

_PERSON = {form: person for person, forms in PRONOUN_FORMS.items() for form in forms}
_SUBJECTS = frozenset([*PRONOUN_FORMS, "there"])
_OBJECTS = frozenset(forms[1] for forms in PRONOUN_FORMS.values())
_WORDS = PRONOUNS | POSSESSIVES | RELATIVES | {"there"}


def pronoun_change(change: Change) -> Change | None:
    """A short change that adds, removes or replaces a pronoun."""
    short = len(change.old) <= 2 and len(change.new) <= 2
    return change if short and not _WORDS.isdisjoint((*change.old, *change.new)) else None


FAMILY = Family(pronoun_change)


def _fits_its_place(pronoun: Word) -> bool:
    """Whether a pronoun has the form that its place in the sentence asks for."""
    role = first_conjunct(pronoun).relation
    forms = PRONOUN_FORMS[_PERSON[pronoun.form]]
    if role in SUBJECT or role == "expl":
        return pronoun.form == forms[0] and not pronoun.child("case")
    if role == "nmod:poss":
        return pronoun.form == forms[2] and pronoun.head.index > pronoun.index
    return pronoun.form in (forms[1], *forms[3:])


@FAMILY.lesson
def possessive_determiner(change: Change) -> Finding | None:
    """The noun needs a word that says whose it is."""
    old, new = change.swap
    noun = change.head.head
    if (
        new not in POSSESSIVES
        or change.head.relation != "nmod:poss"
        or not _fits_its_place(change.head)
    ):
        return None
    plain = _PERSON.get(old) == _PERSON[new] and old in PRONOUN_FORMS[_PERSON[new]][:2]
    if not (plain or not old or old in ARTICLES) or change.after.upos in ("DET", "ADP"):
        return None
    phrase = change.sentence.words[change.start : noun.index + 1]
    return found(phrase, "pronoun" if plain else "default", sure=True, phrase=phrase)


@FAMILY.lesson
def pronoun_form(change: Change) -> Finding | None:
    """The same pronoun, in the form for its place."""
    old, new = change.swap
    pronoun = change.head
    if new not in _PERSON or _PERSON.get(old) != _PERSON[new] or not _fits_its_place(pronoun):
        return None
    role = first_conjunct(pronoun)
    if new.endswith(("self", "selves")):
        if old.endswith(("self", "selves")):
            return None
        return found([subject_of(role.head)], "reflexive", sure=True)
    if role.relation in SUBJECT or role.relation == "expl":
        return found([finite_verb(role.head) or role.head], "subject", sure=True)
    if role.relation == "nmod:poss":
        return found([role.head], "determiner")
    if new not in _OBJECTS:
        return found([], "alone", sure=True)
    governor = change.before if change.before.upos == "ADP" else role.child("case") or role.head
    if old.endswith(("self", "selves")):
        return found([governor], "not-reflexive", sure=True)
    return found([governor], "object", sure=True) if governor.upos in ("ADP", "VERB") else None


def _can_refer(person: str, noun: Word) -> bool:
    """Whether a pronoun of this person can stand for the word."""
    if noun.form in _PERSON:
        return _PERSON[noun.form] == person
    number = number_of(noun)
    if person == "they":
        return number in ("plural", "either") or noun.form in ANYONE
    if number not in ("singular", "either") or person not in ("it", "he", "she"):
        return False
    if person == "it":
        return not is_person(noun)
    other = NOUNS["female" if person == "he" else "male"]
    return (is_person(noun) or noun.upos == "PROPN") and noun.lemma not in other


def antecedents(change: Change, person: str) -> list[Word]:
    """The earlier subjects and objects of the sentence that the pronoun may stand for."""
    pronoun = change.head
    own_subject = subject_of(pronoun.head) if pronoun.relation in ("obj", "iobj") else NOBODY
    return [
        word
        for word in change.sentence.words[: change.start]
        if word.upos in ("NOUN", "PROPN", "PRON")
        and word.relation not in ("compound", "flat", "expl")
        and (word is not own_subject or pronoun.form.endswith(("self", "selves")))
        and word.form not in RELATIVES
        and not is_time(word)
        and _can_refer(person, word)
    ]


@FAMILY.lesson
def pronoun_agreement(change: Change) -> Finding | None:
    """The pronoun now matches what it stands for."""
    old, new = change.swap
    if new not in _PERSON or old not in _PERSON or _PERSON[old] == _PERSON[new]:
        return None
    if not _fits_its_place(change.head) or change.head.relation in ("expl", "conj"):
        return None
    person = _PERSON[new]
    candidates = antecedents(change, person)
    if not candidates and antecedents(change, _PERSON[old]) and person in ("it", "they"):
        return None
    if person in ("i", "we", "you"):
        return found(candidates[-1:], "person") if candidates else None
    nouns = [word for word in candidates if word.form not in _PERSON]
    # Which of several nouns is meant is a matter of sense, so a message names only a sole one.
    if len(nouns) == 1 and nouns[0].relation in (*SUBJECT, "obj") and len(candidates) == 1:
        return found(noun_phrase(nouns[0]), "named")
    subjects = [word for word in candidates if word.relation in SUBJECT]
    likeliest = (subjects or candidates or [NOBODY])[-1]
    is_plural = person == "they" and candidates and all(w.form not in ANYONE for w in candidates)
    return found(noun_phrase(likeliest), "plural" if is_plural else person)


@FAMILY.lesson
def subject_needed(change: Change) -> Finding | None:
    """The clause had no subject, or "it" stood for "there"."""
    subject = change.word(change.start)
    verb = finite_verb(subject.head)
    if not (change.new and verb and subject.form in _SUBJECTS):
        return None
    if subject.relation not in (*SUBJECT, "expl"):
        return None
    if change.swap in (("it", "there"), ("there", "it")):
        return found([verb], subject.form, sure=True)
    if change.old != change.new[1:] and (change.old, change.new[1:]) != (("is",), ("'s",)):
        return None
    # "The film we saw it was boring" had its subject already, and so had "he came and sat down".
    repeats = change.before.relation == "acl:relcl" and change.before.lemma not in (
        "think",
        "say",
        "know",
    )
    shared = subject_of(subject.head.head) if subject.head.relation == "conj" else NOBODY
    joined = change.before.upos == "CCONJ" and shared and _can_refer(subject.form, shared)
    return None if repeats or joined else found([verb], sure=True, subject=subject)


@FAMILY.lesson
def object_needed(change: Change) -> Finding | None:
    """The verb or preposition had no object."""
    old, new = change.swap
    pronoun, governor = change.head, change.before
    if old or not (new in _OBJECTS or new.endswith(("self", "selves"))):
        return None
    is_object = pronoun.relation in ("obj", "iobj") and pronoun.head is governor
    if not (is_object or governor in pronoun.dependents("case")):
        return None
    # "The coat that I bought" has its object already.
    has_object = pronoun.head.relation == "acl:relcl" and not _has_relative_subject(pronoun.head)
    return (
        None
        if has_object or governor.lemma in VERBS["intransitive"]
        else found([governor], sure=True)
    )


def _has_relative_subject(clause: Word) -> bool:
    return clause.child(*SUBJECT).form in RELATIVES


def _repeated_subject(change: Change) -> Word:
    """The subject that the removed pronoun stood straight after."""
    verb = change.word(change.start)
    while verb.upos == "ADV":
        verb = change.word(verb.index + 1)
    subject = clause_of(verb).child(*SUBJECT)
    if verb is not finite_verb(clause_of(verb)) or change.before.upos == "VERB":
        return NOBODY
    is_any = subject.form in RELATIVES or subject.upos == "VERB"
    fits = is_any or _can_refer(change.old[0], subject)
    return subject if fits and subject.index < change.start else NOBODY


def _repeated_object(change: Change) -> Word:
    """The noun that is already the object of the relative clause which lost a pronoun."""
    verb = change.before
    if verb.upos != "VERB" or object_of(verb).index > verb.index:
        return NOBODY
    clause = next((word for word in (verb, verb.head) if word.relation == "acl:relcl"), NOBODY)
    # "The way you like it" and "the day I met him" are no objects of their clauses.
    is_adverbial = clause.head.lemma in ("way", "reason", "place") or is_time(clause.head)
    return NOBODY if is_adverbial or _has_relative_subject(clause) else clause.head


@FAMILY.lesson
def pronoun_repeated(change: Change) -> Finding | None:
    """The pronoun said again what the clause had already."""
    old, new = ("it", "") if change.swap == ("it 's", "is") else change.swap
    if not new and old in PRONOUN_FORMS and (noun := _repeated_subject(change)):
        return found(subject_phrase(noun, change.after), "subject", sure=True, pronoun=old)
    if not new and old in _OBJECTS and (noun := _repeated_object(change)):
        return found(noun_phrase(noun), "object", sure=True, pronoun=old)
    return None


@FAMILY.lesson
def relative_word(change: Change) -> Finding | None:
    """The word that opens a relative clause fits what the clause describes."""
    old, new = change.swap
    if new not in RELATIVES or (
        old and old not in RELATIVES | PRONOUNS and not old.endswith("which")
    ):
        return None
    word = change.head
    if new == "what":
        return found([], "what") if old in RELATIVES and word.child("acl:relcl") else None
    clause = next((w for w in word.ancestors() if w.relation.endswith(":relcl")), NOBODY)
    if not clause or clause.index < word.index or clause.head.index > word.index:
        return None
    noun = change.before if is_person(change.before) else clause.head
    evidence = noun_phrase(noun)
    if not old:
        return found(evidence, "missing", sure=word.relation in SUBJECT)
    if new in ("who", "whom"):
        if not (
            is_person(noun) or noun.upos in ("PROPN", "PRON") or noun.lemma in NOUNS["collective"]
        ):
            return None
        return found(evidence, "whom" if new == "whom" and old == "who" else "who", sure=True)
    if new == "whose":
        return found([noun_opened_by(change.after)], "whose", sure=True)
    if new in ("where", "when"):
        return found(evidence, new, sure=True)
    if old == "that" and new == "which":
        return found(evidence, "comma", sure=True) if change.before.form == "," else None
    if old == "what":
        return found(evidence, "not-what", sure=True)
    if old in ("who", "whom") and not is_person(noun) and noun.upos == "NOUN":
        return found(evidence, "thing", sure=True)
    return found(evidence) if change.before.form not in BE else None
