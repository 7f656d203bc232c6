"""The `expect` convention: from a model's probabilities to the annotators' likely answer."""

from collections.abc import Callable, Sequence
from typing import Any, NamedTuple

import numpy as np
from attrs import field, frozen, validators

from explaingec.backends.choosing import Case
from explaingec.backends.english import Imitation
from explaingec.rules.en.types import OTHERS, TYPES

_SHARE: Any = [validators.instance_of((int, float)), validators.ge(0), validators.le(1)]


class Chances(NamedTuple):
    """Columns follow TYPES."""

    types: np.ndarray
    words: Sequence[int]
    marked: np.ndarray
    """For each of the words, the chance that it is evidence, given each type."""


@frozen
class Decision:
    """How a model's probabilities become an answer."""

    threshold: float = field(default=0.5, validator=_SHARE)
    """The least probability of a type and a word together at which the word is evidence."""
    logistic_share: float = field(default=0, validator=_SHARE)
    """Of a network's answer. The paper's methods have none."""
    leniency: float = field(default=0, validator=_SHARE)
    """How far the threshold falls for an edit that it would leave without evidence."""

    def imitation(self, chances: Chances) -> Imitation:
        """The likeliest type, with the words that are likely enough to be its evidence."""
        best = int(chances.types.argmax())
        joint = chances.types[best] * chances.marked[:, best]
        kept = joint >= self.threshold
        kept = kept if kept.any() else joint >= self.threshold - self.leniency
        evidence = [
            chances.words[at] for at in np.flatnonzero(kept).tolist() if TYPES[best] != OTHERS
        ]
        return Imitation(TYPES[best], float(chances.types[best]), evidence)


class Imitating(NamedTuple):
    """An imitator, in its two steps."""

    chances: Callable[[Case], Chances]
    decision: Decision

    def imitate(self, case: Case) -> Imitation:
        """The type and evidence that the annotators would most likely give."""
        return self.decision.imitation(self.chances(case))


def spread(values: np.ndarray, types: Sequence[str]) -> np.ndarray:
    """A model's columns in the order of TYPES, with zeros for those that it never saw."""
    columns = np.zeros((*values.shape[:-1], len(TYPES)))
    columns[..., list(map(TYPES.index, types))] = values
    return columns


def mixed(first: Chances, second: Chances, share: float) -> Chances:
    """The average, with this share for the second. A word that one did not see is the other's."""
    words = [dict(zip(indices, rows, strict=True)) for _, indices, rows in (first, second)]
    both = words[0] | words[1]
    for index in words[0].keys() & words[1].keys():
        both[index] = (1 - share) * words[0][index] + share * words[1][index]
    types = (1 - share) * first[0] + share * second[0]
    return Chances(types, list(both), np.array(list(both.values())).reshape(-1, len(TYPES)))
