"""Results as the records of a table: one for each edit."""

from collections.abc import Iterable, Iterator
from typing import Any

from explaingec.formats.rows import Explained, beside
from explaingec.formats.sheets import EXPLANATION_COLUMNS, cell_text
from explaingec.results import Explanation

# These follow "error", so that a program that reads the older columns by position finds them.
_LAST_COLUMNS = ("rule", "verdict", "follows")
_OUR_COLUMNS = ("line", "source", "correction", *EXPLANATION_COLUMNS, "error", *_LAST_COLUMNS)
# Repeating a pair's texts for each of its edits makes a file grow as their length squared.
_LONGEST_REPEATED = 20_000
_MOST_REPEATED = 400_000
_A_LABEL = 100


def explanation_records(
    explained: Iterable[Explained], with_errors: bool
) -> Iterator[dict[str, Any]]:
    """A record for each edit, and one for a pair that has none."""
    for row, result in explained:
        pair = {"line": row.line or None, **beside(row.columns, _OUR_COLUMNS)}
        pair |= {"source": row.source, "correction": row.correction}
        error = {"error": row.error} if with_errors else {}
        blank = dict.fromkeys(EXPLANATION_COLUMNS) | error | dict.fromkeys(_LAST_COLUMNS)
        later = _repeated(pair, len(result))
        for values in list(map(_values, result)) or [{}]:
            yield pair | blank | values
            pair = later


def _repeated(pair: dict[str, Any], edits: int) -> dict[str, Any]:
    """What is said again after a pair's first record."""
    if edits < 2:
        return pair
    long = {
        name: size for name, value in pair.items() if (size := len(cell_text(value))) > _A_LABEL
    }
    size = sum(long.values())
    if size <= _LONGEST_REPEATED and size * edits <= _MOST_REPEATED:
        return pair
    return pair | dict.fromkeys([*long, "source", "correction"])


def _values(explanation: Explanation) -> dict[str, Any]:
    edit = explanation.edit
    values = [
        *(edit.start, edit.end, edit.original, edit.replacement),
        *(explanation.type, explanation.lesson),
        " … ".join(span.text for span in explanation.evidence),
        *(explanation.message, round(explanation.confidence, 3)),
        *(explanation.rule, explanation.verdict, explanation.follows),
    ]
    return dict(zip((*EXPLANATION_COLUMNS, *_LAST_COLUMNS), values, strict=True))
