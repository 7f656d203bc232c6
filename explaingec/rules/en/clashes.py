"""Whether the learner's words are ungrammatical under any reading, where the correction's are not.

The old words are known only by their dictionary forms, and their place by the corrected parse.
A neighbour counts only if the learner wrote it, with no other edit in between.
"""

from collections.abc import Iterator, Set
from itertools import pairwise

from explaingec.rules.en.change import Change
from explaingec.rules.en.families import classes
from explaingec.rules.en.morphology import degrees, is_noun, is_word, lemmas, singulars, verb_forms
from explaingec.rules.en.phrases import (
    FINITE,
    MODIFIER,
    clause_of,
    first_conjunct,
    noun_opened_by,
    noun_phrase,
    number_of,
    subject_of,
)
from explaingec.rules.en.usage import counted, counting, is_time
from explaingec.rules.en.verb_rows import tags_of
from explaingec.rules.en.views.irregulars import is_known
from explaingec.rules.en.words import AUXILIARIES, BE, DO, HAVE, MODALS, words
from explaingec.syntax import NOBODY, Word

LONGEST_EDIT = 4
_INFINITIVE = "to/TO"
_PLAIN = frozenset({"VB", "VBP"})
_OPEN_CLASSES = {"NOUN": "built.noun", "ADJ": "built.adjective", "ADV": "built.adverb"}


def clashes(change: Change) -> bool:
    """Whether the old words clash. The change's sentence has been parsed."""
    is_short = max(len(change.old), len(change.new)) <= LONGEST_EDIT
    return is_short and any(test(change) for test in _TESTS)


def _is_own(change: Change, word: Word) -> bool:
    """Whether the learner's grammar stands unchanged, from this word to the edit."""
    first, last = min(word.index, change.start), max(word.index + 1, change.end)
    near = (other for other in change.others if other.start < last and other.end > first)
    return bool(word) and all(map(_keeps_grammar, near))


def _is_apart(change: Change) -> bool:
    """Whether it stands unchanged on both sides of the edit."""
    near = (c for c in change.others if c.start <= change.end and c.end >= change.start)
    return all(map(_keeps_grammar, near))


def _keeps_grammar(edit: Change) -> bool:
    """Whether it changes only marks, or one word for another that is inflected alike."""
    old, new = edit.swap
    if not edit.is_one_word or {old, new} & (words("clashes.closed") | AUXILIARIES):
        return old == new
    is_alike = _number(old) == _number(new) and tags_of(old) == tags_of(new)
    return is_alike if is_known(old) else old[-1] == new[-1]


def _non_word(change: Change) -> bool:
    """Names and compounds are beyond the dictionary, so they prove nothing."""
    for word in set(change.old).intersection(change.before_text.split()):
        if word.isalpha() and not any(map(is_known, (word, *singulars(word)))):
            halves = ((word[:cut], word[cut:]) for cut in range(3, len(word) - 2))
            is_compound = any(is_word(first) and is_word(last) for first, last in halves)
            return not is_compound and all(map(is_known, change.new))
    return False


def _number(form: str) -> str:
    """The number of a noun out of context, if that is sure."""
    if form in words("clashes.any-number") or form in words("clashes.closed"):
        return ""
    if form in words("nouns.plural-only") or any(map(is_noun, singulars(form))):
        return "plural"
    return "singular" if is_noun(form) and not form.endswith("s") else ""


def _miscounts(opening: list[str], noun: str) -> bool:
    """Whether the words that open a noun phrase rule out its noun."""
    number = _number(noun)
    if not words("clashes.amounts").isdisjoint(opening[1:]):
        return False
    is_several = not words("clashes.several").isdisjoint(opening)
    is_several = is_several or (opening == ["all"] and noun in words("kinds"))
    if number == "plural":
        is_counted = is_several or any(form.isdigit() for form in opening)
        return not is_counted and bool(opening) and opening[0] in words("clashes.one")
    is_uncounted = len(opening) == 1 and counting(noun, opening[0]) == "never"
    return number == "singular" and (is_several or (is_uncounted and opening[0] in ("a", "an")))


def _needs_determiner(noun: Word, form: str) -> bool:
    """Whether this singular, in the place of the noun, cannot stand bare."""
    case = noun.child("case")
    is_free = noun.relation in ("nsubj", "nsubj:pass", "obj", "obl") or bool(noun.child("cop"))
    if (
        not is_free
        or noun.child("conj", "nummod", "flat", "appos")
        or case.form in words("clashes.before-bare-noun")
    ):
        return False
    if form in words("clashes.may-be-bare") or (form in words("roles") and noun.child("cop")):
        return False
    is_idiom = case.form in ("in", "on", "at") and not noun.child("amod", "compound")
    return counting(form) == "always" and _number(form) == "singular" and not is_idiom


def _noun_number(change: Change) -> bool:
    """The old noun, against the words that open its phrase."""
    noun = change.head
    if not change.is_one_word or noun.upos != "NOUN" or noun.relation in MODIFIER:
        return False
    phrase = noun_phrase(noun)
    opening = [word.form for word in phrase if word.index < noun.index]
    old, new = change.swap
    if not _is_own(change, change.word(max(0, phrase[0].index - 1))) and noun.index:
        return False
    if any(word.tag == "POS" for word in phrase) or change.after.upos == "NOUN":
        return False
    if _miscounts(opening, old):
        return not _miscounts(opening, new)
    if noun.tag != "NNS" or _number(old) != "singular":
        return False
    if noun.child("case").form == "of" and noun.head.form in words("one-of-several"):
        is_group = old in words("nouns.collective") or counting(old) == "never"
        return _is_own(change, noun.head) and not is_group
    is_bare = all(w.relation in ("amod", "compound") for w in phrase if w is not noun)
    return is_bare and _needs_determiner(noun, old)


def _determiner(change: Change) -> bool:
    """The old determiner, or the lack of one, against the learner's noun."""
    if len(change.old) > 1 or not words("determining-words").issuperset(change.old + change.new):
        return False
    noun = noun_opened_by(change.after)
    if noun.upos != "NOUN" or not _is_own(change, noun) or not _is_apart(change):
        return False
    between = change.sentence.words[change.end : noun.index]
    if any(word.upos not in ("ADJ", "NOUN") for word in between) or change.before.upos == "DET":
        return False
    rest = [word.form for word in between]
    if change.old:
        if change.old == ("that",) or (counted(noun) == "plural") != (
            _number(noun.form) == "plural"
        ):
            return False
        old, new = ([*side, *rest] for side in (change.old, change.new))
        return _miscounts(old, noun.form) and not _miscounts(new, noun.form)
    is_first = noun_phrase(noun)[0].index == change.start
    is_bare = is_first and words("in-place-of-article").isdisjoint(rest)
    return is_bare and _needs_determiner(noun, noun.form)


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
    if not _is_own(change, verb) or old in words("amounts") or clause.relation == "acl:relcl":
        return False
    number = _number(old) if subject.upos == "NOUN" else ""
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
    if (edit := change.edit_of(subject)) and not _keeps_grammar(edit):
        return False
    if change.word(subject.index - 1).upos == "AUX":
        return False
    if not _is_apart(change) or any(c.key[0] in AUXILIARIES for c in change.others if not c.new):
        return False
    first = first_conjunct(clause)
    is_shared = not clause.child("nsubj", "nsubj:pass", "expl")
    if is_shared and (first.child("aux", "aux:pass", "cop") or first.child("xcomp", "advcl")):
        return False
    if tags <= {"VBG", "VBN"}:
        return (
            not is_shared
            and _is_own(change, subject)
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
    row: list[tuple[str, Set[str]]] = [(helper if _is_own(change, before) else "", set())]
    for form in middle:
        is_verb = form in AUXILIARIES or (verbs and form not in words("clashes.closed"))
        is_other = verbs.isdisjoint(lemmas(form)) and classes(form) & {"ADJ", "NOUN", "ADV"}
        if form not in words("clashes.skipped"):
            is_sure = is_verb and (form in AUXILIARIES or not is_other)
            row.append((form, tags_of(form) if is_sure else set()))
    if _is_own(change, after):
        others = _classes(after.form) - ({"VERB", "NOUN"} if after.child("obj") else {"VERB"})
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


def _classes(form: str) -> set[str]:
    """Every class that a word may have. It errs towards more."""
    found = classes(form) | {name for name, own in _OPEN_CLASSES.items() if form in words(own)}
    found |= {"ADJ", "ADV"} if degrees(form) else set()
    found |= {"ADJ"} if tags_of(form) & {"VBG", "VBN"} else set()
    found |= {"NOUN"} if form.endswith("ing") or _number(form) else set()
    return found | {"VERB"} if tags_of(form) else found


def _word_class(change: Change) -> bool:
    """The old word, against the class that its place needs."""
    word, old = change.head, change.key[0]
    if not change.is_one_word or old in words("clashes.closed") or not _is_apart(change):
        return False
    if not (found := _classes(old)) or word.upos not in _classes(word.form):
        return False
    if word.upos == "NOUN" and word.relation not in MODIFIER:
        is_called_for = word.child("det", "nmod:poss").form in words("clashes.determiners")
        is_group = "ADJ" in found and word.child("det").form == "the"
        return (
            is_called_for and "NOUN" not in found and not is_group and change.after.upos != "NOUN"
        )
    if word.upos == "VERB":
        is_called_for = change.before.tag == "MD" or change.before.form in words(
            "only-subject-pronouns"
        )
        return is_called_for and found.isdisjoint(("VERB", "ADV"))
    if word.relation == "amod" and word.head is change.after:
        is_adverb = found == {"ADV"} and old.endswith("ly") and word.head.upos == "NOUN"
        return is_adverb or old in words("clashes.never-before-noun")
    is_manner = word.relation == "advmod" and word.form.endswith("ly") and found == {"ADJ"}
    return is_manner and word.head.upos in ("VERB", "ADJ") and word.head is change.after


def _pattern(change: Change) -> bool:
    """The old verb, against the object or the clause that follows it."""
    verb, after = change.head, change.after
    if not change.is_one_word or verb.upos != "VERB" or not _is_apart(change):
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
    is_present = bool(tags) and "VBD" not in tags
    return is_step and is_joined and is_present and not change.is_corrected(first)


def _never_meet(first: str, second: str, third: str) -> bool:
    if first in words("clashes.determiners"):
        return second in words("clashes.never-after-determiner")
    is_graded = first in words("clashes.never-before-comparative") or first == third == "as"
    return is_graded and second != "more" and any(tag == "JJR" for _, tag in degrees(second))


def _neighbours(change: Change) -> bool:
    """Neighbours that no sentence has: "the my", "very better"."""
    before, after = change.before.form, change.after.form
    rows = ([before, *side, after, ""] for side in (change.old, change.new))
    old, new = (any(map(_never_meet, row, row[1:], row[2:])) for row in rows)
    return old and not new and _is_apart(change)


_TESTS = (
    _non_word,
    _noun_number,
    _determiner,
    _subject,
    _verb,
    _verb_row,
    _word_class,
    _neighbours,
    _pattern,
    _tense,
)
