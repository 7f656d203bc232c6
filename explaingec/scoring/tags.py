"""The Arabic tags of a correction system against those of a reference."""

from __future__ import annotations

from collections import Counter
from collections.abc import Iterable

from explaingec.explainer import Explainer
from explaingec.formats.areta import TaggedWord, tagged_words
from explaingec.scoring.metrics.tags import TagScore, score_tags

_Row = tuple[set[str], list[set[str]]]


def reference_tags(explainer: Explainer, source: str, reference: str) -> list[TaggedWord]:
    """The changed words of a source, with their tags."""
    return [word for word in tagged_words(explainer.explain(source, reference)) if word.tags]


def system_tags(explainer: Explainer, triples: Iterable[tuple[str, str, str]]) -> TagScore:
    """Score a system's tags against the reference's, for (source, output, reference) triples.

    A tag is right if both give it to the same source word, whatever they put in the word's place.
    """
    return score_tags(row for triple in triples for row in _rows(explainer, *triple))


def remaining_errors(explainer: Explainer, pairs: Iterable[tuple[str, str]]) -> dict[str, int]:
    """How often each tag is still needed to turn (output, reference) pairs' output right."""
    results = explainer.explain_many(pairs)
    return dict(Counter(tag for r in results for found in r for tag in found.types).most_common())


def _rows(explainer: Explainer, source: str, output: str, reference: str) -> list[_Row]:
    own, right = (
        {(w.position, not w.source): set(w.tags) for w in reference_tags(explainer, source, text)}
        for text in (output, reference)
    )
    return [(own.get(place, set()), [right.get(place, set())]) for place in own | right]
