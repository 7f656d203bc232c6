"""Which columns of a table hold the texts, and the rows that follow from that."""

from __future__ import annotations

from collections.abc import Iterable, Iterator, Mapping, Sequence
from typing import Any, NamedTuple

from explaingec.errors import InputError
from explaingec.formats.files import File, fault
from explaingec.formats.rows import Row, bad_row, rows_of

Record = tuple[int, Sequence[str] | InputError]
"""A line's number, and its cells or why they could not be read."""

_SHOWN_COLUMNS = 12


class Wanted(NamedTuple):
    """The names of the columns that hold the source and its corrections."""

    source: str = "source"
    corrections: tuple[str, ...] = ("correction",)

    @property
    def keys(self) -> list[str]:
        """The source's, then each correction's."""
        return [key(name) for name in (self.source, *self.corrections)]

    def found_in(self, cells: Iterable[str]) -> int:
        """How many of the names these cells hold."""
        return sum(map({*map(key, cells)}.__contains__, self.keys))

    def is_header(self, cells: Iterable[str]) -> bool:
        """Whether they hold them all."""
        return self.found_in(cells) == len(self.keys)

    def missing(self, path: File, candidates: Iterable[tuple[int, Sequence[str]]]) -> InputError:
        """The error for a table in which none of these first rows is the header."""
        line, cells = max(
            candidates,
            key=lambda row: (self.found_in(row[1]), sum(map(bool, row[1])), -row[0]),
            default=(1, []),
        )
        names = (self.source, *self.corrections)
        absent = " or ".join(f'"{name}"' for name in names if key(name) not in map(key, cells))
        found = ", ".join([f'"{cell.strip()[:40]}"' for cell in cells if cell][:_SHOWN_COLUMNS])
        return fault(
            path,
            line,
            f"no column is called {absent}; found {found or 'nothing'}. Give the columns those "
            "names, or name yours with --source-column and --correction-column."
            + " Plain text needs a second file, of corrections."
            * str(path).endswith(".txt"),
        )


def key(name: str) -> str:
    """The form in which the names of columns are compared."""
    return " ".join(name.split()).casefold()


def table_rows(
    path: File,
    header: tuple[int, Sequence[str]],
    records: Iterable[Record],
    wanted: Wanted,
    extra: Mapping[str, Any],
) -> Iterator[Row]:
    """The rows under a header. Blank ones and repeats of the header are passed over."""
    line, titles = header
    keys = list(map(key, titles))
    for name in wanted.keys:
        if keys.count(name) > 1:
            raise fault(path, line, f'two columns are called "{name}". Rename one of them.')
    places = [keys.index(name) for name in wanted.keys]
    others = _other_columns(titles, places, extra)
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
            columns = dict(extra)
            for name, at in others.items():
                value = cells[at] if at < len(cells) else ""
                if value or keys[at]:
                    columns[name] = value
            yield from rows_of(path, line, [cells[at] for at in places], columns)


def _repeats(cells: Sequence[str], keys: list[str], at: int) -> bool:
    return at < len(cells) and key(cells[at]) == keys[at] and list(map(key, cells)) == keys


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
