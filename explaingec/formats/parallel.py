"""Parallel text: files whose lines belong together."""

from collections.abc import Iterable, Iterator, Sequence
from itertools import chain, zip_longest
from typing import NamedTuple

from explaingec.errors import InputError
from explaingec.formats.files import File, can_reread, name_of
from explaingec.formats.rows import Row, bad_row, rows_of
from explaingec.formats.text import marked_lines, read_lines, undecodable


class _Length(NamedTuple):
    lines: int = 0
    written: int = 0
    """The lines up to the last that is not blank."""

    def after(self, lines: Iterable[str]) -> "_Length":
        count, written = self
        for line in lines:
            count += 1
            if line.strip():
                written = count
        return _Length(count, written)


def read_parallel(
    paths: Sequence[File], files: Sequence[Iterator[str]], encoding: str
) -> Iterator[Row]:
    """The rows in the `marked_lines` of a file of sources and of one or more of corrections."""
    for number, texts in enumerate(_side_by_side(paths, files, encoding), 1):
        for path, text in zip(paths, texts, strict=True):
            if error := undecodable(text, path, number, encoding):
                yield bad_row(path, number, error)
                break
        else:
            yield from rows_of(paths[0], number, texts)


def _side_by_side(
    paths: Sequence[File], files: Sequence[Iterator[str]], encoding: str
) -> Iterator[tuple[str, ...]]:
    """Line N of every file, marked. Unequal files are refused, at once unless one is a pipe.

    Files may differ in the blank lines that follow their text, if that ends on the same line.
    """
    if all(map(can_reread, paths)):
        lengths = [_Length().after(marked_lines(path, encoding)) for path in paths]
        if not _agree(lengths):
            # A wrong encoding can be the cause, and is then the error to report.
            raise _unequal(paths, [_Length().after(read_lines(path, encoding)) for path in paths])
    written = [0] * len(paths)
    for done, lines in enumerate(zip_longest(*files)):
        if None in lines:
            lengths = [
                _Length(done, last).after(chain([line], rest) if line else ())
                for last, line, rest in zip(written, lines, files, strict=True)
            ]
            if not _agree(lengths):
                raise _unequal(paths, lengths)
            return
        for at, line in enumerate(lines):
            if line.strip():
                written[at] = done + 1
        yield tuple(line.removesuffix("\n") for line in lines)


def _agree(lengths: Sequence[_Length]) -> bool:
    return any(len(set(counts)) == 1 for counts in zip(*lengths, strict=True))


def _unequal(paths: Sequence[File], lengths: Sequence[_Length]) -> InputError:
    counts = [length.lines for length in lengths]
    other = max(range(len(paths)), key=lambda at: counts[at] != counts[0])
    return InputError(
        f"The files differ in their number of lines: {name_of(paths[0])} has {counts[0]} and "
        f"{name_of(paths[other])} has {counts[other]}. Line N of one must belong with line N of "
        "the other: look for a lost or added line break. If each file is one essay, add --whole."
    )
