"""Finding a table's header under its titles, and the rows that follow from it."""

from collections.abc import Iterable, Iterator, Mapping, Sequence
from itertools import compress, zip_longest
from typing import Any, NamedTuple

from explaingec.errors import InputError
from explaingec.formats.columns import Wanted, key
from explaingec.formats.files import File, fault
from explaingec.formats.likeness import likeness
from explaingec.formats.rows import Row, bad_row, rows_of

Cells = tuple[int, Sequence[str]]
"""A line's number, and its cells."""

Record = tuple[int, Sequence[str] | InputError]
"""A line's number, and its cells or why they could not be read."""

_A_CORRECTION = 75


class Header(NamedTuple):
    """Where a table starts, and which of its columns hold the texts."""

    line: int
    titles: Sequence[str]
    places: Sequence[int]
    """The source's column, then each correction's."""


def find_header(head: Sequence[Cells], wanted: Wanted) -> Header | None:
    """The first row that names the columns in full, or else the likeliest, if that fits."""
    for line, cells in head:
        if places := wanted.named(cells):
            return Header(line, cells, places)
    line, cells = likeliest_header(head, wanted)
    if not (places := wanted.places(cells)):
        return None
    if not wanted.found_in(cells) and is_pair(cells[places[0]], cells[places[1]]):
        return Header(line - 1, [""] * len(cells), places)
    return Header(line, cells, places)


def likeliest_header(head: Sequence[Cells], wanted: Wanted) -> Cells:
    """The first row that names every column, or else the first that is too wide to be a title."""
    filled = [sum(bool(cell.strip()) for cell in cells) for _, cells in head]
    most = max(filled, default=0)
    wide = next((at for at, count in enumerate(filled) if 2 * count > most), 0)
    # A title can be as wide as the table, so the next rows may do better by their names.
    return max(
        head[: wide + 3],
        key=lambda row: (wanted.found_in(row[1]) * (sum(map(bool, row[1])) > 1), row is head[wide]),
        default=(1, []),
    )


def is_pair(one: str, other: str) -> bool:
    """Whether two cells look like a text and its correction, and not like names or figures."""
    is_prose = all(
        sum(any(map(str.isalpha, w)) for w in c.split(None, 9)) > 2 for c in (one, other)
    )
    return is_prose and likeness(one, other) >= _A_CORRECTION


def table_rows(
    path: File, header: Header, records: Iterable[Record], extra: Mapping[str, Any]
) -> Iterator[Row]:
    """The rows under a header. Blank ones and repeats of the header are passed over."""
    line, titles, places = header
    keys = list(map(key, titles))
    for at in places:
        if keys[at] and keys.count(keys[at]) > 1 and keys.index(keys[at]) == at:
            cause = f'two columns are called "{keys[at][:40]}". Rename one of them.'
            raise fault(path, line, cause)
    others = {at: name for name, at in _other_columns(titles, places, extra).items()}
    titled = [at for at in others if keys[at]]
    for line, cells in records:
        if isinstance(cells, InputError):
            yield bad_row(path, line, cells)
        elif any(map(str.strip, cells)) and not _repeats(cells, keys, places[0]):
            if len(cells) <= max(places) or any(map(str.strip, cells[len(titles) :])):
                cause = (
                    f"the number of cells is {len(cells)} here and {len(titles)} in the header. "
                    "Put double quotes around any text that holds the separator or a line break."
                )
                yield bad_row(path, line, fault(path, line, cause))
                continue
            # A column with no title is carried only where it holds something.
            filled = (at for at in compress(range(len(cells)), cells) if at in others)
            columns = dict(extra)
            for at in sorted({*titled, *filled}):
                columns[others[at]] = cells[at] if at < len(cells) else ""
            yield from rows_of(path, line, [cells[at] for at in places], columns)


def _repeats(cells: Sequence[str], keys: list[str], at: int) -> bool:
    return at < len(cells) and key(cells[at]) == keys[at] and _same(cells, keys)


def _same(cells: Sequence[str], keys: list[str]) -> bool:
    return all(key(cell) == title for cell, title in zip_longest(cells, keys, fillvalue=""))


def _other_columns(
    titles: Sequence[str], places: Sequence[int], taken: Iterable[str]
) -> dict[str, int]:
    others: dict[str, int] = {}
    for at, title in enumerate(titles):
        if at not in places:
            name = title.strip() or f"column {at + 1}"
            while name in others or name in taken:
                name = f"{name} (column {at + 1})"
            others[name] = at
    return others
