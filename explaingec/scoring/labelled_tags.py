"""A backend's Arabic tags against labelled pairs."""

from __future__ import annotations

from collections.abc import Iterable

from explaingec.explainer import Explainer
from explaingec.formats.areta import Labelled
from explaingec.scoring.metrics.tags import TagScore, score_tags


def evaluate_tags(explainer: Explainer, rows: Iterable[Labelled]) -> TagScore:
    """Score the tags given to each pair, taken as one edit, against its labels."""

    def predicted(row: Labelled) -> set[str]:
        if row.source == row.correction or not row.alternatives:
            return set()
        return set(
            explainer.explain_edits(row.source, [(0, len(row.source), row.correction)])[0].types
        )

    return score_tags((predicted(row), row.alternatives) for row in rows)
