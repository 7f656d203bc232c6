"""The clashes of verbs: with their subjects, their auxiliaries and what follows them."""

from collections.abc import Iterator, Set
from itertools import pairwise

from explaingec.rules.en.change import Change
from explaingec.rules.en.families import classes
from explaingec.rules.en.learners_words import (
    is_unchanged,
    keeps_grammar,
    possible_classes,
    stands_alone,
    sure_number,
)
from explaingec.rules.en.morphology import lemmas, verb_forms
from explaingec.rules.en.phrases import (
    FINITE,
    clause_of,
    first_conjunct,
    noun_phrase,
    number_of,
    subject_of,
)
from explaingec.rules.en.usage import is_time
from explaingec.rules.en.verb_rows import tags_of
from explaingec.rules.en.words import AUXILIARIES, BE, DO, HAVE, MODALS, words
from explaingec.syntax import NOBODY

_INFINITIVE = "to/TO"
_PLAIN = frozenset({"VB", "VBP"})


def _disagrees(subject: str, number: str, verb: str) -> bool:
    tags = tags_of(verb)
    if subject == "i":
        return tags == {"VBZ"} or verb == "are"
    if number == "plural" or subject == "you":
        return tags == {"VBZ"} or verb in ("was", "am")
    return number == "singular" and tags.intersection(FINITE) == {"VBP"}


def _subject(change: Change) -> bool:
    """The old subject, against the learner's verb."""
    subject = change.head
    if not change.is_one_word or not subject.relation.startswith("nsubj") or subject.child("conj"):
        return False
    clause, (old, new) = subject.head, change.swap
    verb = min([*clause.dependents("aux", "aux:pass", "cop"), clause], key=lambda word: word.index)
    if verb.tag not in ("VBZ", "VBP") and verb.form not in ("was", "were"):
        return False
    if not is_unchanged(change, verb) or old in words("amounts") or clause.relation == "acl:relcl":
        return False
    number = sure_number(old) if subject.upos == "NOUN" else ""
    number = "singular" if old in words("singular-pronouns") else number
    number = "plural" if old in words("plural-pronouns") else number
    is_sure = verb.index > subject.index and number != number_of(subject) and old != new
    return is_sure and _disagrees(old, number, verb.form)


def _verb(change: Change) -> bool:
    """The old verb, against the learner's subject."""
    verb = next((word for word in change.words if word.upos != "ADV"), NOBODY)
    old = next((form for form in change.old if form not in words("clashes.skipped")), "")
    if verb.tag not in FINITE or old in words("clashes.closed") or not (tags := tags_of(old)):
        return False
    subject, clause = subject_of(verb), clause_of(verb)
    if not subject or subject.index > verb.index:
        return False
    if (edit := change.edit_of(subject)) and not keeps_grammar(edit):
        return False
    near = change.sentence.forms[max(0, subject.index - 1) : change.start]
    if not AUXILIARIES.isdisjoint(near[:1] + near[-2:]):
        return False
    if not stands_alone(change) or any(c.key[0] in AUXILIARIES for c in change.others if not c.new):
        return False
    first = first_conjunct(clause)
    is_shared = not clause.child("nsubj", "nsubj:pass", "expl")
    if is_shared and (first.child("aux", "aux:pass", "cop") or first.child("xcomp", "advcl")):
        return False
    if tags <= {"VBG", "VBN"}:
        return (
            not is_shared
            and is_unchanged(change, subject)
            and subject.form in words("only-subject-pronouns")
        )
    if first.relation == "ccomp" and first.head.lemma in words("clashes.before-plain-verb"):
        return False
    if old == "was" and clause.child("mark").form == "if":
        return subject.form in ("we", "they", "you")
    if first.relation == "acl:relcl" and subject.relation == "nmod":
        return False
    is_name = subject.upos == "PROPN" and subject.form.endswith("s")
    is_unsure = is_name or subject.form in words("clashes.any-number") or subject.form == "that"
    number = "" if is_unsure else number_of(subject)
    return _disagrees(subject.form, number, old) and not _disagrees(subject.form, number, verb.form)


def _misleads(helper: str, verb: str, tags: Set[str]) -> bool:
    """Whether a verb with one of these tags cannot follow the word."""
    if helper in MODALS and helper not in ("ought", "'d"):
        return verb == "to" or verb in MODALS or (bool(tags) and "VB" not in tags)
    if not tags:
        return False
    if helper in DO or helper == _INFINITIVE:
        return "VB" not in tags
    if helper in HAVE:
        return "VBN" not in tags
    if helper in BE:
        return verb == "been" or tags.isdisjoint(("VBG", "VBN"))
    return helper in words("clashes.before-ing") and tags <= _PLAIN


def _row(change: Change, middle: tuple[str, ...]) -> Iterator[tuple[str, str, Set[str]]]:
    """Each two neighbours at the edit, adverbs aside, with the second's tags if it is a verb."""
    before, after = change.before, change.after
    while before.upos == "ADV" or before.form == "not":
        before = change.word(before.index - 1)
    while after.upos == "ADV" or after.form == "not":
        after = change.word(after.index + 1)
    verbs = {word.lemma for word in change.words if word.upos in ("VERB", "AUX")}
    is_helper = before.upos in ("AUX", "SCONJ") and before.relation != "cop"
    helper = before.form if is_helper else ""
    if before.tag == "TO" and change.word(before.index - 1).lemma in words("before-infinitive"):
        helper = _INFINITIVE
    row: list[tuple[str, Set[str]]] = [(helper if is_unchanged(change, before) else "", set())]
    for form in middle:
        is_verb = form in AUXILIARIES or (verbs and form not in words("clashes.closed"))
        is_other = verbs.isdisjoint(lemmas(form)) and classes(form) & {"ADJ", "NOUN", "ADV"}
        if form not in words("clashes.skipped"):
            is_sure = is_verb and (form in AUXILIARIES or not is_other)
            row.append((form, tags_of(form) if is_sure else set()))
    if is_unchanged(change, after):
        others = possible_classes(after.form) - (
            {"VERB", "NOUN"} if after.child("obj") else {"VERB"}
        )
        is_verb = after.upos == "AUX" or (
            after.upos == "VERB" and (after.tag == "VBZ" or not others)
        )
        row.append((after.form, tags_of(after.form) if is_verb and after.form != "like" else set()))
    for (helper, _), (verb, tags) in pairwise(row):
        yield helper, verb, tags


def _verb_row(change: Change) -> bool:
    """An auxiliary, "to" or a preposition, against the form of the next verb."""
    old, new = (
        any(_misleads(*pair) for pair in _row(change, side)) for side in (change.old, change.new)
    )
    return old and not new


def _pattern(change: Change) -> bool:
    """The old verb, against the object or the clause that follows it."""
    verb, after = change.head, change.after
    if not change.is_one_word or verb.upos != "VERB" or not stands_alone(change):
        return False
    if not (old := verb_forms(change.old[0]).keys()) or verb.lemma in old:
        return False
    if after.form == "that" and after.relation == "mark":
        return old <= words("clashes.no-that-clause") and not verb.child("aux:pass")
    if after.tag == "TO" and after.head.head is verb and after.head.relation == "xcomp":
        return old <= words("verbs.only-gerund") and not verb.child("aux:pass")
    if (thing := verb.child("obj")).index > verb.index:
        is_next = noun_phrase(thing)[0] is after and not is_time(thing)
        return is_next and old <= words("clashes.no-object") and not verb.child("expl")
    is_last = (
        after.form == "." and verb.tag != "VBN" and "root" in (verb.relation, verb.head.relation)
    )
    return (
        is_last
        and verb.relation in ("root", "conj")
        and not thing
        and old <= words("clashes.needs-object")
    )


def _tense(change: Change) -> bool:
    """A present verb that shares its subject with the learner's past one."""
    verb = change.head
    if not change.is_one_word or verb.tag != "VBD" or verb.relation != "conj":
        return False
    first, tags = verb.head, tags_of(change.old[0], {verb.lemma})
    is_step = verb.upos == "VERB" and verb.lemma not in words("verbs.stative")
    is_joined = first.tag == "VBD" and not verb.child("nsubj", "advmod")
    is_present = tags.intersection(FINITE) in ({"VBP"}, {"VBZ"})
    return is_step and is_joined and is_present and not change.is_corrected(first)


VERB_TESTS = (_subject, _verb, _verb_row, _pattern, _tense)
