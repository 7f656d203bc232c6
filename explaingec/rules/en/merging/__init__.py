"""English, as the aligner needs to know it."""

import json
from collections.abc import Mapping
from functools import partial

from explaingec.alignment import Language
from explaingec.models.packaged import data_path, read_text
from explaingec.rules.en.merging.costs import cost, reach
from explaingec.rules.en.merging.joins import joined, joined_only_by_grammar, takes_in
from explaingec.rules.en.tokens import WORD

WEIGHTS = data_path("explaingec.models", "joins-en/joins.json")


def english(weights: Mapping[str, float]) -> Language:
    """English, with these weights for the joins that no rule settles."""
    return Language(WORD, cost, partial(joined, weights), takes_in, reach)


ENGLISH = english(json.loads(read_text(WEIGHTS)))
APART = ENGLISH._replace(joins=joined_only_by_grammar)
"""Cuts as finely as a reason allows."""
