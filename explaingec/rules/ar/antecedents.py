"""The word that a verb or pronoun most likely agrees with, where none is sure."""

from collections.abc import Callable, Iterator, Sequence
from itertools import takewhile, zip_longest

from explaingec.rules.ar import words
from explaingec.rules.ar.agreement import called_for, form_of, is_things, matches, takes_no_object
from explaingec.rules.ar.analyses import Analysis
from explaingec.rules.ar.context import Context, Governor, Word

_FARTHEST_SUBJECT = 4
_QUANTITIES = words.listed("quantities")
_TOPICAL = 4
_SALIENT = 1
_RECURRENT = 3


def likely_governor(
    old: Analysis,
    new: Analysis,
    is_attached: bool,
    around: Context,
    earlier: Sequence[Word],
    mentions: Callable[[Word], int],
) -> Governor | None:
    """Of the heads that suit the new form alone, a near one, a subject, or the text's topic."""
    before, after = form_of(old, is_attached), form_of(new, is_attached)
    is_verb = new.pos == "verb" and not is_attached
    is_referring = is_attached or new.pos in ("pron", "pron_rel") or is_verb
    person = new.pronoun[0] if is_attached else new.person or "3"
    if (
        person != "3"
        or before == after
        or not (is_referring or (new.pos == "adj" and not new.conjunction))
    ):
        return None
    subjects = list(_heads(around.before, any_role=False))
    ahead = list(_ahead(new, around.after)) if is_verb and new.number == "s" else []
    is_fresh = not around.clause or around.before[0].base in words.ADVERBS
    others = [*_heads(around.before, any_role=True), *_heads(earlier, any_role=True)]
    fitting = [
        word
        for word in dict.fromkeys([*ahead * is_fresh, *subjects, *ahead, *others])
        if matches(called_for(word), after) and not matches(called_for(word), before)
    ]
    if not fitting:
        return None

    def salience(word: Word) -> float:
        is_subject = word in subjects or word in ahead
        return min(mentions(word), _TOPICAL) + 1.5 * is_subject - fitting.index(word)

    word = fitting[0] if is_fresh and fitting[0] in ahead else max(fitting, key=salience)
    if salience(word) < _SALIENT:
        return None
    if word in earlier and mentions(word) < _RECURRENT:
        return None
    # A message names a plural of things, so no nearer noun may fit as well.
    nearer = list(takewhile(lambda w: w is not word, around.before))
    nearer += [w for w in around.after[:3] if is_verb and w.nominal and w.nominal.article]
    nearer += [w for w in around.after[:1] if is_verb and w.is_bare_noun]
    is_rivalled = word not in ahead and any(_may_suit(w, after) for w in nearer)
    is_named = word.nominal and is_things(word.nominal) and not is_rivalled
    return Governor(word, "likely-things" if is_named else "likely")


def _may_suit(word: Word, form: tuple[str, str]) -> bool:
    if not word.readings:
        return not word.is_mark
    return bool(word.nominal) and not word.is_adjective and matches(called_for(word), form)


def is_only_head(
    word: Word, old: tuple[str, str], around: Context, earlier: Sequence[Word]
) -> bool:
    """Whether it heads a subject, and no other head, person or pronoun suits the old form."""
    if not around.is_whole or word not in _heads(around.before, any_role=False):
        return False
    near = [*around.before, *earlier]
    people = [
        w for w in near if w.pos in ("pron", "noun_prop") or (w.nominal and w.nominal.is_human)
    ]
    rivals = [*_heads(around.before, any_role=True), *people]
    return not any(matches(called_for(rival), old) for rival in rivals)


def _heads(before: Sequence[Word], *, any_role: bool) -> Iterator[Word]:
    """The definite phrases' heads, nearest first; with `any_role`, after prepositions too."""
    later: Word | None = None
    for word, previous in zip_longest(before, before[1:]):
        noun, last = word.nominal, previous.nominal if previous else None
        owner = later.nominal if later and later.is_bare_noun else None
        later = word
        if (
            not noun
            or noun.family in words.SETTINGS
            or word.is_adjective
            or word.base in _QUANTITIES
        ):
            continue
        if not (noun.is_definite or (owner and owner.is_definite)):
            continue
        is_second_term = last and not last.is_definite and word.is_bare_noun
        is_governed = noun.particle or (previous and previous.base in words.PREPOSITIONS)
        if not is_second_term and (any_role or not is_governed):
            yield word


def _ahead(verb: Analysis, after: Sequence[Word]) -> Iterator[Word]:
    for word in after[:_FARTHEST_SUBJECT]:
        noun = word.nominal if word.is_bare_noun and not word.is_adjective else None
        if noun and (noun.is_definite or takes_no_object(verb)) and word.letters[-1:] != "ا":
            yield word
        if not (word.is_aside or word.base in words.DEMONSTRATIVES):
            return


def person_governor(
    old: Analysis, new: Analysis, is_attached: bool, around: Context
) -> Governor | None:
    """A pronoun just before a verb, or an earlier verb of the clause, in the new person."""
    if is_attached or new.pos != "verb":
        return None
    for word in around.clause[:_FARTHEST_SUBJECT]:
        best = word.readings[0] if word.readings else None
        if best and (best.pos == "pron" or (word.is_inna and best.pronoun)):
            person, number = best.pronoun[:1] or best.person, best.pronoun[2:] or best.number
            is_same = (person, number) == (new.person, new.number) and person != old.person
            return Governor(word, "person") if is_same else None
        if word.verb:
            is_same = word.verb.person == new.person != "3" and word.verb.number == new.number
            return Governor(word, "same-subject") if is_same else None
        if word.nominal:
            break
    return None
