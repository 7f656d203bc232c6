"""Lines of text files, with errors that name the file and the line."""

import codecs
import io
import os
import sys
from collections.abc import Iterable, Iterator, Sequence
from contextlib import contextmanager
from itertools import chain, islice, zip_longest
from pathlib import Path
from typing import IO, NamedTuple, TypeVar

from explaingec.errors import InputError

File = str | os.PathLike[str]
T = TypeVar("T")

STANDARD_STREAM = "-"
HEAD = 50
_BLOCK = 16384

# A decoder fails on a whole buffer, so bad bytes are marked and then found line by line.
# No valid text decodes to a lone surrogate.
BAD_BYTES = "\udfff"
codecs.register_error("explaingec.mark", lambda error: (BAD_BYTES, error.end))


def name_of(path: File) -> str:
    """What messages call the file."""
    return "standard input" if path == STANDARD_STREAM else os.fspath(path)


def fault(path: File, line: int, cause: str) -> InputError:
    """The error for something wrong on one line of a file."""
    return InputError(f"{name_of(path)}, line {line}: {cause}")


@contextmanager
def open_bytes(path: File) -> Iterator[IO[bytes]]:
    """The file, or standard input for "-"."""
    if path == STANDARD_STREAM:
        yield sys.stdin.buffer
        return
    try:
        stream = Path(path).open("rb")  # noqa: SIM115
    except OSError as error:
        raise InputError(f"Cannot read {path}: {error.strerror}. Check the path.") from error
    with stream:
        yield stream


def marked_lines(path: File, encoding: str = "utf-8") -> Iterator[str]:
    """The lines, each with its "\\n" if it has one, to be checked with `undecodable`."""
    return chain.from_iterable(_blocks_of_lines(path, encoding))


def _blocks_of_lines(path: File, encoding: str) -> Iterator[list[str]]:
    with open_bytes(path) as raw:
        stream = io.TextIOWrapper(raw, encoding, "explaingec.mark")
        try:
            if first := stream.readline().removeprefix("\ufeff"):
                yield [first]
            while lines := stream.readlines(_BLOCK):
                yield lines
        except UnicodeError as error:
            raise fault(path, 1, f"not {encoding} ({error}). Check --encoding.") from error
        finally:
            if not raw.closed:
                stream.detach()


def undecodable(text: str, path: File, line: int, encoding: str) -> InputError | None:
    """The error, if some bytes of this text from `marked_lines` did not fit the encoding."""
    if BAD_BYTES not in text:
        return None
    return fault(
        path,
        line + text.count("\n", 0, text.index(BAD_BYTES)),
        f"some bytes are not valid {encoding}. Name the file's encoding: --encoding cp1252 for "
        "Excel's plain CSV on Windows (cp1256 for Arabic), --encoding utf-16 for its Unicode "
        "Text. Or save the file as CSV UTF-8.",
    )


def read_lines(path: File, encoding: str = "utf-8") -> Iterator[str]:
    """The lines without their ends. Only LF, CRLF and CR end a line; a BOM is dropped."""
    for number, line in enumerate(marked_lines(path, encoding), 1):
        if BAD_BYTES in line and (error := undecodable(line, path, number, encoding)):
            raise error
        yield line.removesuffix("\n")


def can_reread(path: File) -> bool:
    """Whether reading leaves the file as it was, as it does not leave a pipe."""
    return path != STANDARD_STREAM and Path(path).is_file()


def check_one_stream(files: Iterable[object]) -> None:
    """Refuse to read standard input twice."""
    if sum(isinstance(file, str) and file == STANDARD_STREAM for file in files) > 1:
        raise InputError('Only one file can be standard input ("-"). Save the others as files.')


def peek(items: Iterator[T]) -> tuple[list[T], Iterator[T]]:
    """The first lines or rows, enough to hold a title and a header; then all of them."""
    head = list(islice(items, HEAD))
    return head, chain(head, items)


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


def parallel_lines(paths: Sequence[File], encoding: str = "utf-8") -> Iterator[tuple[str, ...]]:
    """Line N of every file, marked. Unequal files are refused, at once unless one is a pipe.

    Files may differ in the blank lines that follow their text, if that ends on the same line.
    """
    check_one_stream(paths)
    if all(map(can_reread, paths)):
        lengths = [_Length().after(marked_lines(path, encoding)) for path in paths]
        if not _agree(lengths):
            # A wrong encoding can be the cause, and is then the error to report.
            raise _unequal(paths, [_Length().after(read_lines(path, encoding)) for path in paths])
    files = [marked_lines(path, encoding) for path in paths]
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
        "the other: look for a lost or added line break."
    )
