"""The noun phrases that stand just before a word, found from analyses alone."""

from collections.abc import Iterator, Sequence
from itertools import dropwhile

from explaingec.rules.ar import words
from explaingec.rules.ar.context import Word
from explaingec.rules.ar.inflection import written_case

_LONGEST_PHRASE = 6
_MOST_PREPOSITIONS = 2


def phrase(before: Sequence[Word]) -> list[Word]:
    """The phrase that ends with the nearest word: its last word first, its head last."""
    found: list[Word] = []
    for word in before[:_LONGEST_PHRASE]:
        if found and word.letters in words.DEMONSTRATIVES:
            continue
        if word.nominal is None:
            break
        # Only the first term of an idafa stands before another noun, and it is never definite.
        is_closed = word.nominal.is_definite or written_case(word.nominal) == "accusative"
        is_closed |= (
            word.is_adjective and word.letters not in words.ELATIVES and word.nominal.number == "s"
        )
        if found and is_closed and not found[-1].is_adjective:
            break
        found.append(word)
        if not word.is_bare_noun:
            break
    return found


def described(before: Sequence[Word], is_definite: bool) -> Iterator[Word]:
    """The nouns that an adjective or a relative clause here could describe, nearest first."""
    found = phrase(before)
    if found and found[0].nominal and found[0].nominal.is_definite == is_definite:
        yield from [word for word in found if not word.is_adjective] or found[-1:]


def without_adverbials(before: Sequence[Word]) -> list[Word]:
    """The words that come before any adverbs and prepositional phrases."""
    rest = list(before)
    for _ in range(_MOST_PREPOSITIONS):
        rest = list(dropwhile(lambda word: word.is_aside, rest))
        found = phrase(rest)
        head = found[-1].nominal if found else None
        after = before_phrase(rest, found)
        if head is None or head.conjunction:
            break
        if head.particle:
            rest = after
        elif after and after[0].letters in words.PREPOSITIONS:
            rest = after[1:]
    return rest


def topic(before: Sequence[Word]) -> Iterator[Word]:
    """The pronoun or head noun that opens the clause, if only its own phrase follows it."""
    best = before[0].readings[0] if before and before[0].readings else None
    is_pronoun = best and not best.particle and best.pos in ("pron", "pron_rel", "pron_dem")
    # In وقتنا هذا the demonstrative describes the noun before it, and opens no clause.
    owned = before[1].nominal if len(before) > 1 else None
    if best and best.pos == "pron_dem" and owned and owned.pronoun:
        return
    if is_pronoun or (best and best.pronoun and before[0].is_inna):
        yield before[0]
    elif found := phrase(rest := without_adverbials(before)):
        head, rest = found[-1], before_phrase(rest, found)
        opens = (
            not rest
            or rest[0].is_mark
            or rest[0].base in words.ADVERBS
            or rest[0].is_kana
            or rest[0].is_inna
            or any(a.article and a.family in words.SETTINGS for a in rest[0].readings[:1])
        )
        if opens and head.nominal and not head.nominal.particle and not head.is_adjective:
            yield head


def before_phrase(before: Sequence[Word], found: Sequence[Word]) -> list[Word]:
    """The words that come before a phrase and its demonstrative."""
    rest = before[before.index(found[-1]) + 1 :] if found else before
    return list(dropwhile(lambda word: bool(found) and word.base in words.DEMONSTRATIVES, rest))
