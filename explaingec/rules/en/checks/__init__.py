"""A check for each lesson. A lesson is stated only where its check holds."""

from typing import Any

from explaingec.rules.en.change import Change
from explaingec.rules.en.checks import (
    articles,
    auxiliaries,
    complements,
    determiners,
    forms,
    nouns,
    prepositions,
    pronouns,
    tenses,
    wordclasses,
    wording,
)
from explaingec.rules.en.checks.surface import settle
from explaingec.rules.en.findings import Family, Finding

__all__ = ["FAMILIES", "findings", "settle"]

# Where two checks are both sure, the earlier one wins.
FAMILIES: tuple[Family[Any], ...] = (
    forms.FAMILY,
    articles.FAMILY,
    determiners.FAMILY,
    nouns.FAMILY,
    pronouns.FAMILY,
    auxiliaries.FAMILY,
    tenses.FAMILY,
    complements.INFINITIVES,
    complements.VERB_FORMS,
    wordclasses.FAMILY,
    prepositions.FAMILY,
    wording.FAMILY,
)


def findings(change: Change) -> dict[str, Finding]:
    """Every lesson that holds for a parsed change."""
    return {lesson: finding for family in FAMILIES for lesson, finding in family.findings(change)}
