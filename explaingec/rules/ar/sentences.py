"""Whether the words after a mark make a sentence of their own."""

from collections.abc import Sequence
from itertools import pairwise, takewhile

from explaingec.rules.ar.context import Word
from explaingec.rules.ar.words import listed


def opens_clause(word: Word) -> bool:
    """Whether it is a verb, إن or another word with which a clause starts."""
    return bool(word.verb or word.is_inna or word.base in listed("starters"))


def has_own_predicate(after: Sequence[Word]) -> bool:
    """Whether a verb, a question, or both parts of a nominal sentence show in the first words."""
    if after and after[0].base in listed("interrogatives") | {"لما"}:
        return True
    openers = listed("clause-openers") | {"أن"}
    clause = list(takewhile(lambda word: not word.is_mark and word.base not in openers, after))
    if any(opens_clause(word) and not word.is_linked for word in clause):
        return True
    return any(
        first.nominal
        and first.nominal.is_definite
        and second.nominal
        and second.is_bare_noun
        and not second.nominal.is_definite
        for first, second in pairwise(clause)
    )
