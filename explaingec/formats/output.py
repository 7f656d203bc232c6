"""Where output goes: standard output, or a file that is written whole or not at all."""

import io
import os
import re
import shutil
import sys
from collections.abc import Iterable, Iterator
from contextlib import contextmanager
from pathlib import Path
from typing import TextIO

from explaingec.errors import InputError
from explaingec.formats.files import STANDARD_STREAM, File, can_reread
from explaingec.results import printable

# UTF-8 cannot hold a lone surrogate. Its escape is readable, and in JSON it reads back the same.
_ERRORS = "backslashreplace"
_BETWEEN_BREAKS = re.compile(r"[^\t\n]+")


class Screen(io.StringIO):
    """A terminal, to which no format passes a control character of a learner's text."""

    def __init__(self, stream: TextIO) -> None:
        super().__init__()
        self.unfiltered = stream

    def write(self, text: str) -> int:
        """Write `text`, escaping all but its tabs and line ends."""
        return self.unfiltered.write(
            _BETWEEN_BREAKS.sub(lambda m: printable(m[0]), text.replace("\r\n", "\n"))
        )


@contextmanager
def open_output(
    path: File, inputs: Iterable[File] = (), for_excel: bool = False
) -> Iterator[TextIO]:
    """A UTF-8 stream. A file takes its name only if the block ends well, and is never an input."""
    if path == STANDARD_STREAM:
        if isinstance(sys.stdout, io.TextIOWrapper):
            sys.stdout.reconfigure(encoding="utf-8", errors=_ERRORS, newline="")
        yield Screen(sys.stdout) if sys.stdout.isatty() else sys.stdout
        sys.stdout.flush()
        return
    target = Path(path)
    if target.is_file() and any(can_reread(file) and target.samefile(file) for file in inputs):
        raise InputError(f"{path} is an input, and would be lost. Choose another --output.")
    if target.exists() and not target.is_file():
        with _opened(target, path) as stream:  # A device or a pipe cannot be replaced.
            yield stream
        return
    target = target.resolve()
    draft = target.with_name(f".explaingec-{os.urandom(6).hex()}.part")
    try:
        with _opened(draft, path) as stream:
            if target.exists():
                shutil.copymode(target, draft)
            if for_excel:
                stream.write("\ufeff")  # Without this mark, Excel does not read a file as UTF-8.
            yield stream
        draft.replace(target)
    finally:
        if draft.exists():
            draft.unlink()


def _opened(path: Path, name: File) -> TextIO:
    try:
        return path.open("w", encoding="utf-8", errors=_ERRORS, newline="")
    except OSError as error:
        raise InputError(f"Cannot write {name}: {error.strerror}. Check --output.") from error
