"""Lemmas from a table of word endings."""

from collections.abc import Mapping

Endings = Mapping[str, Mapping[str, tuple[int, str]]]
"""For each tag, an ending's rule: how many letters to cut and what to add. "^" starts a word."""

LONGEST_ENDING = 20


def lemma_of(form: str, tag: str, endings: Endings) -> str:
    """Apply the rule of the longest ending that the table has for this tag."""
    rules = endings.get(tag, {})
    marked = f"^{form}"[-LONGEST_ENDING:]
    for start in range(len(marked)):
        if rule := rules.get(marked[start:]):
            cut, added = rule
            return form[: len(form) - cut] + added or form
    return form
