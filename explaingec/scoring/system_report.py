"""An Arabic system's usual score, with its table by tag."""

from __future__ import annotations

from collections.abc import Mapping, Sequence
from typing import Any

from attrs import frozen

from explaingec import scoring
from explaingec.errors import ConfigError
from explaingec.explainer import Explainer
from explaingec.formats.files import File
from explaingec.formats.tokenised import applied
from explaingec.scoring.corpus import Hypothesis
from explaingec.scoring.metrics.edits import Outcome
from explaingec.scoring.metrics.tags import TagScore
from explaingec.scoring.tags import remaining_errors, system_tags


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
        output, reference = (applied(tokens, [*hits, *rest]) for rest in (extras, misses))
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
