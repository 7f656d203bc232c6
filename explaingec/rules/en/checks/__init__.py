"""A check for each lesson. A lesson is stated only where its check holds."""

from typing import Any

from explaingec.rules.en.change import Change
from explaingec.rules.en.checks import (
    adjuncts,
    agreement,
    articles,
    auxiliaries,
    clauses,
    conditionals,
    determiners,
    forms,
    gerunds,
    infinitives,
    nouns,
    prepositions,
    pronouns,
    tenses,
    vocabulary,
    wordclasses,
)
from explaingec.rules.en.checks.surface import settle
from explaingec.rules.en.findings import Family, Finding

__all__ = ["FAMILIES", "findings", "settle"]

FAMILIES: tuple[Family[Any], ...] = (
    adjuncts.FAMILY,
    agreement.FAMILY,
    articles.FAMILY,
    auxiliaries.FAMILY,
    clauses.FAMILY,
    conditionals.FAMILY,
    determiners.FAMILY,
    forms.FAMILY,
    gerunds.FAMILY,
    infinitives.TO_ADDED,
    infinitives.VERB_FORMS,
    nouns.FAMILY,
    prepositions.FAMILY,
    pronouns.FAMILY,
    tenses.FAMILY,
    vocabulary.FAMILY,
    wordclasses.FAMILY,
)


def findings(change: Change) -> dict[str, Finding]:
    """Every lesson that holds for a parsed change."""
    return {lesson: finding for family in FAMILIES for lesson, finding in family.findings(change)}
