"""Keeping from the results what only looks like a pair: unmarked essays and unrelated texts."""

from collections import deque
from collections.abc import Callable, Iterable, Iterator
from itertools import groupby

from explaingec.errors import InputError
from explaingec.formats.files import name_of, place
from explaingec.formats.likeness import Guard
from explaingec.formats.rows import Row
from explaingec.pipeline.markup import seen

# Rows wait while later ones are judged, so that a short file is refused before any output.
_HELD_ROWS = 200
_ANYWAY = "If the pairs are right as they are, add --allow-unrelated."
_WHOLE = (
    "Several files are one source and then its corrections, line by line; --whole takes each file "
    "as one text, and pairs the files of two folders by name."
)


def without_unmarked(
    rows: Iterable[Row], meaning: str | None, keeps_lines: bool, tell: Callable[[str], None]
) -> Iterator[Row]:
    """The rows, with each empty correction skipped, "deleted" or "unchanged".

    With `keeps_lines`, a line that nobody corrected stays as unchanged, so that none moves.
    """
    count, first = 0, ""
    for _, group in groupby(rows, lambda row: (row.file, row.line)):
        own = list(group)
        empty = [meaning != "deleted" and _is_unmarked(row) for row in own]
        is_kept = meaning == "unchanged" or (keeps_lines and all(empty))
        for row, is_empty in zip(own, empty, strict=True):
            if not is_empty:
                yield row
            elif is_kept:
                yield row._replace(correction=row.source)
            else:
                count += 1
                first = first or place(row.file, row.line)
    if count:
        tell(
            f"Skipped as unmarked, since the correction is empty: {count:,} (first: {first}). "
            "--empty-correction unchanged or deleted chooses otherwise."
        )


def _is_unmarked(row: Row) -> bool:
    if row.is_tracked:
        return False
    return row.edits is None and not seen(row.correction).strip() and bool(row.source.strip())


def counting_unwritten(rows: Iterable[Row], tell: Callable[[str], None]) -> Iterator[Row]:
    """The rows. Those that have a correction and no source may be the wrong column's."""
    count, first = 0, ""
    for row in rows:
        if row.edits is None and row.correction.strip() and not row.source.strip():
            count += 1
            first = first or place(row.file, row.line)
        yield row
    if count:
        tell(f"Read as added whole, since the source is empty: {count:,} (first: {first}).")


def only_related(rows: Iterable[Row], names: list[str]) -> Iterator[Row]:
    """The rows, unless their corrections belong to other texts. `names` are the parallel files."""
    guards: dict[tuple[str, int], Guard] = {}
    essays: list[Guard] = []
    held: deque[Row] = deque()
    source = iter(rows)
    while True:
        try:
            row = next(source, None)
        except InputError:
            yield from held
            raise
        if row is None:
            break
        if not row.error and row.edits is None and not row.is_tracked:
            whose = row.file, row.annotator
            guard = guards[whose] = guards.get(whose) or _guard(row, names)
            guard.add(row.line, row.source, row.correction)
            essays += [guard] * (not row.line)
        held.append(row)
        if len(held) > _HELD_ROWS:
            yield held.popleft()
    for guard in guards.values():
        guard.finish()
    doubts = [error for guard in essays if (error := guard.doubt())]
    if 2 * len(doubts) > len(essays) > 1:
        raise doubts[0]
    yield from held


def _guard(row: Row, names: list[str]) -> Guard:
    if len(names) < 2:
        return Guard(row.file, "their sources", _ANYWAY)
    name = row.corrected_in or names[row.annotator + 1]
    return Guard(name, name_of(row.file), f"{_WHOLE} {_ANYWAY}" if row.line else _ANYWAY)
