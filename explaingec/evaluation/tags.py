"""Arabic tags: a backend against labelled pairs, and a correction system against a reference."""

from __future__ import annotations

from collections import Counter
from collections.abc import Iterable, Mapping, Sequence
from typing import Any

from attrs import frozen

from explaingec import scoring
from explaingec.errors import ConfigError
from explaingec.explainer import Explainer
from explaingec.formats.areta import Labelled, TaggedWord, tagged_words
from explaingec.formats.text import File
from explaingec.formats.tokenised import applicable, character_edits
from explaingec.metrics.edits import Outcome, TokenEdit
from explaingec.metrics.tags import TagScore, score_tags
from explaingec.results import apply_edits
from explaingec.scoring.corpus import Hypothesis

_Row = tuple[set[str], list[set[str]]]


def evaluate_tags(explainer: Explainer, rows: Iterable[Labelled]) -> TagScore:
    """Score the tags given to each pair, taken as one edit, against its labels."""

    def predicted(row: Labelled) -> set[str]:
        if row.source == row.correction:
            return set()
        return set(
            explainer.explain_edits(row.source, [(0, len(row.source), row.correction)])[0].types
        )

    return score_tags((predicted(row), row.alternatives) for row in rows)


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


@frozen
class SystemReport:
    """A system's usual score, its score by tag, and the errors that it leaves."""

    score: scoring.Score
    tags: TagScore
    remaining: Mapping[str, int]
    signature: str

    def to_dict(self) -> dict[str, Any]:
        """The report as JSON values: the usual keys, with the tags as the table by type."""
        tags = self.tags.to_dict()
        added = {"by_type": tags.pop("by_tag"), "tags": tags, "remaining": dict(self.remaining)}
        return {**self.score.to_dict(), **added, "signature": self.signature}

    def __str__(self) -> str:
        remaining = ", ".join(f"{tag} {count}" for tag, count in self.remaining.items())
        return (
            f"The system's tags against the reference's\n{self.tags}\n\n"
            f"Errors that remain: {remaining or 'none'}\n\n"
            + str(self.score).replace(self.score.signature, self.signature)
        )


def score_system(hypothesis: Hypothesis, gold: File, **options: Any) -> SystemReport:
    """Score a system against an M2 file, with the options of `scoring.score`.

    Of several annotators, each sentence's reference is the one that the metric chooses.
    """
    for name in ("mode", "size", "without"):
        if options.get(name) and options[name] != getattr(scoring.Settings(), name):
            raise ConfigError(
                f"The table of tags needs every edit of both texts, so it has no option {name}. "
                'Leave that out, or ask for the table by "tag".'
            )
    explainer = options.pop("explainer", None) or Explainer("ar")
    watcher = options.pop("on_sentence", None)
    triples = []

    def collect(number: int, tokens: Sequence[str], outcome: Outcome) -> None:
        hits, extras, misses = outcome
        output, reference = (_applied(tokens, [*hits, *rest]) for rest in (extras, misses))
        triples.append((" ".join(tokens), output, reference))
        if watcher:
            watcher(number, tokens, outcome)

    options |= {"lang": "ar", "by": None, "on_sentence": collect}
    score = scoring.score(hypothesis, gold, **options)
    return SystemReport(
        score,
        system_tags(explainer, triples),
        remaining_errors(explainer, (triple[1:] for triple in triples)),
        f"{score.signature}|{explainer.signature.partition('|')[2]}",
    )


def _applied(tokens: Sequence[str], edits: Iterable[TokenEdit]) -> str:
    return apply_edits(" ".join(tokens), character_edits(tokens, applicable(tokens, edits)))
