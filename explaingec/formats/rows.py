"""The unit that every reader gives and every writer takes."""

from collections.abc import Iterable, Iterator, Mapping, Sequence
from types import MappingProxyType
from typing import Any, NamedTuple

from explaingec.errors import InputError
from explaingec.formats.files import File
from explaingec.formats.tokenised import TokenEdit
from explaingec.results import Edit, Result


class Row(NamedTuple):
    """One pair of a file."""

    file: str
    line: int
    """0 if the pair is a whole document."""
    source: str = ""
    correction: str = ""
    columns: Mapping[str, Any] = {}
    """The file's other columns, such as the student."""
    annotator: int = 0
    """Which of several corrections this is. The rows of one source share their line."""
    edits: tuple[Edit, ...] | None = None
    """The file's own edits, if it has any to give."""
    error: str | None = None
    """Why the row could not be read, with its file and line."""
    corrected_in: str | None = None
    """The file of the correction, if each text is a file."""
    marked: tuple[TokenEdit, ...] = ()
    """Every edit that an M2 file gives, with those that `edits` cannot hold."""
    is_tracked: bool = False
    """Whether `file` is a Word document whose tracked changes make the pair."""


Explained = tuple[Row, Result]


def rows_of(
    path: File, line: int, texts: Sequence[str], columns: Mapping[str, Any] = MappingProxyType({})
) -> Iterator[Row]:
    """A row for each correction in `texts`, which start with the source."""
    for annotator, correction in enumerate(texts[1:]):
        own = {**columns, "annotator": annotator} if len(texts) > 2 else dict(columns)
        yield Row(str(path), line, texts[0], correction, own, annotator)


def bad_row(path: File, line: int, error: InputError) -> Row:
    """The row that stands for one that could not be read."""
    return Row(str(path), line, error=str(error))


def beside(columns: Mapping[str, Any], ours: Iterable[str]) -> dict[str, Any]:
    """The user's columns, renamed where one has the name of a column of ours."""
    taken, renamed = set(ours), {}
    for name, value in columns.items():
        if name.lower() in taken:
            name = f"input_{name}"
            while name in columns:
                name = f"input_{name}"
        renamed[name] = value
    return renamed
