"""Finding the set phrase that an edit makes, or that it breaks."""

from collections.abc import Container, Sequence
from functools import cache

from explaingec.rules.en.change import Change
from explaingec.rules.en.morphology import verb_forms
from explaingec.rules.en.words import POSSESSIVES, words
from explaingec.syntax import Word

LONGEST_PHRASE = 7


@cache
def phrases(kind: str) -> frozenset[str]:
    """The phrases of one kind in phrases.tsv."""
    return frozenset(phrase for its_kind, phrase in words.rows("phrases") if its_kind == kind)


def set_phrase(change: Change, listed: Container[str]) -> list[Word]:
    """The longest of these phrases that holds the new words, or that a deletion joins."""
    stretch = _longest(change.sentence.forms, change.start, change.end, listed)
    return change.sentence.words[stretch] if stretch else []


def was_set_phrase(change: Change, listed: Container[str]) -> bool:
    """Whether the learner's own words were part of one of these phrases."""
    forms, start = change.sentence.forms, change.start
    old = [*forms[:start], *change.old, *forms[change.end :]]
    return _longest(old, start, start + len(change.old), listed) is not None


def _longest(forms: Sequence[str], first: int, last: int, listed: Container[str]) -> slice | None:
    if first == last:
        first, last = first - 1, last + 1
    longest, least = None, 2
    for start in range(max(0, last - LONGEST_PHRASE), min(first + 1, len(forms))):
        openers = (
            ("my",) if forms[start] in POSSESSIVES else {forms[start], *verb_forms(forms[start])}
        )
        tail = ""
        for end, form in enumerate(forms[start + 1 : start + LONGEST_PHRASE], start + 2):
            tail += " my" if form in POSSESSIVES else f" {form}"
            if end >= last and end - start >= least:
                for opener in openers:
                    if opener + tail in listed:
                        longest, least = slice(start, end), end - start + 1
    return longest
