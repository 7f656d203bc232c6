"""Lemmas from a table of word endings."""

from collections.abc import Mapping

Endings = Mapping[str, Mapping[str, tuple[int, str]]]
"""For each tag, an ending's rule: how many letters to cut and what to add. "^" starts a word."""

LONGEST_ENDING = 20
"""A rule for one word is kept under this much of it."""
LONGEST_SHARED_ENDING = 5


def lemma_of(form: str, tag: str, endings: Endings) -> str:
    """Apply the rule of the longest ending that the table has for this tag."""
    rules = endings.get(tag, {})
    rule = rules.get(f"^{form}"[-LONGEST_ENDING:])
    ending = form[-LONGEST_SHARED_ENDING:]
    while ending and not rule:
        rule, ending = rules.get(ending), ending[1:]
    if not rule:
        return form
    cut, added = rule
    return form[: len(form) - cut] + added or form
