"""The files that a user names, and errors that name the file and the line."""

import os
import sys
from collections.abc import Iterable, Iterator
from contextlib import contextmanager
from pathlib import Path
from typing import IO, cast

from explaingec.errors import InputError

File = str | os.PathLike[str]

STANDARD_STREAM = "-"

# Real documents and sheets unpack to at most some tens of times their size.
_MOST_PACKING = 200


def unpacking_limit(size: int, least: int, most: int) -> int:
    """How many bytes a zipped file of this size may unpack to."""
    return min(most, max(least, _MOST_PACKING * size))


def name_of(path: File) -> str:
    """What messages call the file."""
    return "standard input" if path == STANDARD_STREAM else os.fspath(path)


def place(path: File, line: int) -> str:
    """What messages call a line of a file. Line 0 is the whole of it."""
    return f"{name_of(path)}, line {line}" if line else name_of(path)


def fault(path: File, line: int, cause: str) -> InputError:
    """The error for something wrong on one line of a file."""
    return InputError(f"{place(path, line)}: {cause}")


@contextmanager
def open_bytes(path: File) -> Iterator[IO[bytes]]:
    """The file, unpacked if its name ends in .gz, or standard input for "-"."""
    if path == STANDARD_STREAM:
        yield sys.stdin.buffer
        return
    try:
        stream = Path(path).open("rb")  # noqa: SIM115
    except OSError as error:
        raise InputError(f"Cannot read {path}: {error.strerror}. Check the path.") from error
    with stream:
        if Path(path).suffix.lower() != ".gz":
            yield stream
            return
        import gzip
        import zlib

        try:
            with gzip.open(stream) as unpacked:
                yield cast(IO[bytes], unpacked)
        except (gzip.BadGzipFile, EOFError, zlib.error) as error:
            raise InputError(f"Cannot unpack {path}: {error}. Get a whole copy.") from error


def can_reread(path: File) -> bool:
    """Whether reading leaves the file as it was, as it does not leave a pipe."""
    return path != STANDARD_STREAM and Path(path).is_file()


def check_one_stream(files: Iterable[object]) -> None:
    """Refuse to read standard input twice."""
    if sum(isinstance(file, str) and file == STANDARD_STREAM for file in files) > 1:
        raise InputError('Only one file can be standard input ("-"). Save the others as files.')
