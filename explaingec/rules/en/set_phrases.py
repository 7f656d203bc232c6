"""Finding the set phrase that an edit makes, or that it breaks."""

from collections import defaultdict
from collections.abc import Sequence
from functools import cache

from explaingec.models.caching import word_cache
from explaingec.rules.en.change import Change
from explaingec.rules.en.morphology import CACHED_WORDS, verb_forms
from explaingec.rules.en.words import POSSESSIVES, words
from explaingec.syntax import Word

LONGEST_PHRASE = 7


@cache
def phrases(kind: str) -> frozenset[str]:
    """The phrases of one kind in phrases.tsv."""
    return frozenset(_by_kind()[kind])


@cache
def _by_kind() -> defaultdict[str, list[str]]:
    kinds = defaultdict(list)
    for kind, phrase in words.rows("phrases"):
        kinds[kind].append(phrase)
    return kinds


def set_phrase(change: Change, listed: frozenset[str]) -> list[Word]:
    """The longest of these phrases that holds the new words, or that a deletion joins."""
    stretch = _longest(change.sentence.forms, change.start, change.end, listed)
    return change.sentence.words[stretch] if stretch else []


def was_set_phrase(change: Change, listed: frozenset[str]) -> bool:
    """Whether the learner's own words were part of one of these phrases."""
    forms, start = change.sentence.forms, change.start
    old = [*forms[:start], *change.old, *forms[change.end :]]
    return _longest(old, start, start + len(change.old), listed) is not None


def may_be_in(listed: frozenset[str], side: str) -> bool:
    """Whether each of these words stands in some phrase."""
    return not any(_vocabulary(listed).isdisjoint(_openers(form)) for form in side.split())


@cache
def _vocabulary(listed: frozenset[str]) -> frozenset[str]:
    return frozenset(" ".join(listed).split())


@cache
def _openings(listed: frozenset[str]) -> frozenset[str]:
    """The first word of each phrase, its first two words, and so on."""
    split = [phrase.split() for phrase in listed]
    return frozenset([" ".join(own[:n]) for own in split for n in range(1, len(own) + 1)])


def _longest(forms: Sequence[str], first: int, last: int, listed: frozenset[str]) -> slice | None:
    if first == last:
        first, last = first - 1, last + 1
    longest, least, openings = None, max(2, last - first), _openings(listed)
    for start in range(max(0, last - LONGEST_PHRASE), min(first + 1, len(forms))):
        for text in _openers(forms[start]):
            end = start + 1
            while text in openings:
                if end >= last and end - start >= least and text in listed:
                    longest, least = slice(start, end), end - start + 1
                if end == len(forms):
                    break
                text += " my" if forms[end] in POSSESSIVES else f" {forms[end]}"
                end += 1
    return longest


@word_cache(CACHED_WORDS)
def _openers(form: str) -> tuple[str, ...]:
    return ("my",) if form in POSSESSIVES else tuple({form: None, **verb_forms(form)})
