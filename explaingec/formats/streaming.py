"""The rows of a file through an explainer, in order and in bounded memory."""

from collections.abc import Iterable, Iterator, Sequence
from functools import partial

from explaingec.explainer import Explainer
from explaingec.formats.rows import Explained, Row
from explaingec.pipeline import batches
from explaingec.results import Result

_ROW_OVERHEAD = 100


def explain_rows(explainer: Explainer, rows: Iterable[Row], jobs: int = 1) -> Iterator[Explained]:
    """Each row with its result. A row's own edits are kept; a bad row has an empty result."""
    return batches.run(partial(_explain_batch, explainer), rows, _size, jobs)


def _explain_batch(explainer: Explainer, rows: Sequence[Row]) -> list[Explained]:
    aligned = explainer.explain_many((r.source, r.correction) for r in rows if r.edits is None)
    results: Iterator[Result] = (
        next(aligned) if row.edits is None else explainer.explain_edits(row.source, row.edits)
        for row in rows
    )
    return list(zip(rows, results, strict=True))


def _size(row: Row) -> int:
    return len(row.source) + len(row.correction) + _ROW_OVERHEAD
