"""Which columns of a table hold the texts."""

from collections.abc import Iterable, Sequence
from typing import NamedTuple

from explaingec.errors import InputError
from explaingec.formats.files import File, fault

_SHOWN_COLUMNS = 12
_OTHER_NAMES = {"source": "original", "correction": "corrected"}


class Wanted(NamedTuple):
    """The columns of the source and its corrections: each a name, its start, or a number from 1."""

    source: str = "source"
    corrections: tuple[str, ...] = ("correction",)

    @property
    def names(self) -> tuple[str, ...]:
        """The source's, then each correction's."""
        return self.source, *self.corrections

    def named(self, cells: Sequence[str]) -> list[int] | None:
        """The place of each column, if these cells hold every name in full."""
        keys = list(map(key, cells))
        places = [at for name in self.names for at in _called(keys, name)[:1]]
        return places if len(places) == len(self.names) else None

    def places(self, cells: Sequence[str]) -> list[int] | None:
        """The place of each column, if these cells are the header and leave no doubt."""
        if places := self.named(cells):
            return places
        matches = [self._matches(cells, name) for name in self.names]
        places = [found[0] for found in matches if len(found) == 1]
        return places if len(set(places)) == len(self.names) else None

    def found_in(self, cells: Sequence[str]) -> int:
        """How many of the columns these cells name."""
        return sum(bool(self._matches(cells, name)) for name in self.names if not name.isdecimal())

    def missing(self, path: File, line: int, cells: Sequence[str]) -> InputError:
        """The error for a header that lacks a column."""
        matches = {name: self._matches(cells, name) for name in self.names}
        absent = " or ".join(f'"{name}"' for name, found in matches.items() if not found)
        several = " and ".join(f'"{name}"' for name, found in matches.items() if len(found) > 1)
        cause = "the source and its correction cannot be one column"
        if absent or several:
            cause = f"no column is called {absent}" if absent else f"several start with {several}"
        titles = [
            f'{at} "{" ".join(c.split())[:40]}"' for at, c in enumerate(cells, 1) if c.strip()
        ]
        return fault(
            path,
            line,
            f"{cause}; found {', '.join(titles[:_SHOWN_COLUMNS]) or 'nothing'}. Choose yours with "
            "--source-column and --correction-column, by name, first words or number."
            + " Plain text needs a second file, of corrections."
            * str(path).endswith(".txt"),
        )

    @staticmethod
    def _matches(cells: Sequence[str], name: str) -> list[int]:
        keys = list(map(key, cells))
        # The default names are no prefixes: "corrections" may well hold a count.
        if (called := _called(keys, name)) or key(name) in _OTHER_NAMES:
            return called[:1]
        if name.isdecimal():
            return [at for at in range(len(cells)) if str(at + 1) == name]
        return _starting(keys, name)


def key(name: str) -> str:
    """The form in which the names of columns are compared."""
    return " ".join(name.split()).casefold()


def column_called(name: str, titles: Iterable[str]) -> str | None:
    """The title that is this name, or else the only one that starts with it."""
    titles = list(titles)
    keys = list(map(key, titles))
    found = [keys.index(key(name))] if key(name) in keys else _starting(keys, name)
    return titles[found[0]] if len(found) == 1 else None


def _called(keys: Sequence[str], name: str) -> list[int]:
    name = key(name)
    if name not in keys:
        name = _OTHER_NAMES.get(name, name)
    return [at for at, title in enumerate(keys) if title == name]


def _starting(keys: Sequence[str], name: str) -> list[int]:
    start = key(name)
    return [at for at, title in enumerate(keys) if start and title.startswith(start)]
