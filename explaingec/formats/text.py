"""Lines of text files, with errors that name the file and the line."""

import codecs
import io
from collections.abc import Iterable, Iterator
from itertools import chain, islice
from typing import TypeVar

from explaingec.errors import InputError
from explaingec.formats.files import File, fault, open_bytes

T = TypeVar("T")

HEAD = 50
_BLOCK = 16384

# A decoder fails on a whole buffer, so bad bytes are marked and then found line by line.
# No valid text decodes to a lone surrogate.
BAD_BYTES = "\udfff"
codecs.register_error("explaingec.mark", lambda error: (BAD_BYTES, error.end))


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
    return checked_lines(marked_lines(path, encoding), path, encoding)


def checked_lines(lines: Iterable[str], path: File, encoding: str) -> Iterator[str]:
    """The lines of `marked_lines` without their ends, up to any that has bad bytes."""
    for number, line in enumerate(lines, 1):
        if BAD_BYTES in line and (error := undecodable(line, path, number, encoding)):
            raise error
        yield line.removesuffix("\n")


def peek(items: Iterator[T]) -> tuple[list[T], Iterator[T]]:
    """The first lines or rows, enough to hold a title and a header; then all of them."""
    head = list(islice(items, HEAD))
    return head, chain(head, items)
