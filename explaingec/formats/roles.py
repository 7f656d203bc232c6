"""Which columns of a class's file name the pupil, the assignment and the date."""

import re
from collections.abc import Iterable, Iterator, Sequence
from typing import NamedTuple

from explaingec.errors import InputError
from explaingec.formats.columns import column_called, key
from explaingec.formats.rows import Row
from explaingec.formats.sheets import cell_text
from explaingec.models.packaged import data_path, read_table

_DIGITS = re.compile(r"\d{1,20}")


class Columns(NamedTuple):
    """The columns that a page may use, by their titles. The date only orders the assignments."""

    by: Sequence[str] = ()
    show: Sequence[str] = ()
    pupil: str | None = None
    assignment: str | None = None
    date: str | None = None

    @property
    def grouped(self) -> list[str]:
        """Those whose values are counted apart."""
        return list(dict.fromkeys(filter(None, [self.pupil, *self.by, self.assignment])))

    def found_in(self, row: Row) -> "Columns":
        """With the file's own titles, and the roles that the flags leave open.

        No pupil is named unless a flag asks, and no assignment unless a flag or a pupil does.
        """
        by = [title_in(row, name, "--by") for name in self.by]
        show = [title_in(row, name, "--show") for name in self.show]
        pupil, assignment, date = (
            name and title_in(row, name, f"--{role}")
            for role, name in zip(self._fields[2:], self[2:], strict=True)
        )
        pupil = pupil or usual_title("pupil", (name for name in by if name != assignment))
        assignment = assignment or usual_title("assignment", (n for n in by if n != pupil))
        pupil = pupil or next((name for name in by if name != assignment), None)
        if pupil and not assignment:
            assignment = usual_title("assignment", (name for name in row.columns if name != pupil))
        if pupil == "file" and not assignment and "subfolder" in row.columns:
            assignment = "subfolder"
        return Columns(by, show, pupil, assignment, date or usual_title("date", row.columns))


def usual_title(role: str, titles: Iterable[str]) -> str | None:
    """The title that is a usual one for the role."""
    keys = {f"{key(title.replace('_', ' '))} ": title for title in titles}
    usual = read_table(data_path(__package__, "roles.toml"))[role]
    return next((keys[k] for name in usual for k in keys if k.startswith(f"{name} ")), None)


def title_in(row: Row, column: str, flag: str) -> str:
    """The title of the column that a flag names."""
    if (title := column_called(column, row.columns)) is not None:
        return title
    known = f"Choose from: {', '.join(row.columns)}" if row.columns else "It has only the texts"
    raise InputError(f'{row.file} has no column "{column}" for {flag}. {known}.')


def cell_of(row: Row, title: str | None) -> str:
    """A row's text in a column, if there is one."""
    return cell_text(row.columns.get(title)).strip() if title else ""


def natural_order(name: str) -> tuple[bool, str]:
    """Alphabetical, but with "Week 2" before "Week 10" and a blank last."""
    return not name, _DIGITS.sub(lambda digits: digits[0].zfill(20), key(name))


def only(rows: Iterable[Row], wanted: Sequence[tuple[str, str]]) -> Iterator[Row]:
    """The rows that have one of the wanted values in each of their columns."""
    values = {key(column): set[str]() for column, _ in wanted}
    for column, value in wanted:
        values[key(column)].add(key(value))
    is_empty = True
    for row in rows:
        if all(key(cell_of(row, title_in(row, c, "--only"))) in values[c] for c in values):
            is_empty = False
            yield row
    if is_empty and wanted:
        raise InputError(f"No text has {', '.join(map('='.join, wanted))}. Check --only.")
