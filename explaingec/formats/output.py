"""Where output goes: standard output, or files that are written whole or not at all."""

import io
import os
import re
import shutil
import stat
import sys
from collections.abc import Collection, Iterable, Iterator, Sequence
from contextlib import ExitStack, contextmanager, suppress
from pathlib import Path
from typing import IO, Any, TextIO

from explaingec.errors import InputError
from explaingec.formats.files import STANDARD_STREAM, File
from explaingec.results import printable

# UTF-8 cannot hold a lone surrogate. Its escape is readable, and in JSON it reads back the same.
_ERRORS = "backslashreplace"
_BETWEEN_BREAKS = re.compile(r"[^\t\n]+")
_NOT_TEXT = re.compile(
    r"\.(xl[st][xmb]?|do[ct][xm]?|ppt[xm]?|od[tsp]|pdf|rtf|epub|pages|numbers|xml|ya?ml|tex"
    r"|zip|gz|bz2|xz|zst|tar|7z|parquet|feather|arrow|pkl|pickle|sqlite3?|db|png|jpe?g|svg)"
)
_OWN_DESCRIPTORS = re.compile(r"/dev/fd|/proc/\d+(/task/\d+)?/fd")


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
    path: File, inputs: Iterable[File] = (), for_excel: bool = False, suffix: str = ""
) -> Iterator[TextIO]:
    """A UTF-8 stream. A file takes its name only if the block ends well, and is never an input."""
    with open_outputs([path], inputs, suffix) as (stream,):
        if for_excel and path != STANDARD_STREAM and not _is_stream(Path(path)):
            stream.write("\ufeff")  # Without this mark, Excel does not read a file as UTF-8.
        yield stream


@contextmanager
def open_outputs(
    paths: Sequence[File], inputs: Iterable[File], suffix: str = ""
) -> Iterator[list[TextIO]]:
    """A stream for each. Either every file takes its name, or none does. `suffix` is allowed."""
    for path in paths:
        _check_suffix(path, suffix)
    with _opened(paths, list(inputs), "t", encoding="utf-8", errors=_ERRORS, newline="") as streams:
        if STANDARD_STREAM in paths and isinstance(sys.stdout, io.TextIOWrapper):
            sys.stdout.reconfigure(encoding="utf-8", errors=_ERRORS, newline="")
        shown = (stream or sys.stdout for stream in streams)
        yield [Screen(stream) if stream.isatty() else stream for stream in shown]


@contextmanager
def open_binary_output(path: File, suffix: str, inputs: Iterable[File]) -> Iterator[IO[bytes]]:
    """As `open_output`, for the format of this suffix, which is not text."""
    _check_suffix(path, suffix)
    with _opened([path], list(inputs), "b") as (stream,):
        if (stream or sys.stdout).isatty():
            raise InputError(
                "This format cannot be shown on a terminal. Name a file with --output."
            )
        yield stream or sys.stdout.buffer


def check_apart(output: File, inputs: Iterable[File]) -> None:
    """Refuse an output that is one of the inputs, under any name or by redirection."""
    written = _identity(output, sys.stdout)
    if written and any(_identity(file, sys.stdin) == written for file in inputs):
        name = "Standard output" if output == STANDARD_STREAM else output
        raise InputError(f"{name} is an input, and would be lost. Choose another --output.")


def _check_suffix(path: File, own: str = "") -> None:
    suffix = Path(path).suffix.lower()
    if suffix != own and _NOT_TEXT.fullmatch(suffix):
        raise InputError(
            f"Cannot write {path}: this output is not in the {suffix} format. Give it a name that "
            "fits; --help lists the formats."
        )


def _identity(path: File, standard: IO[str]) -> tuple[int, int] | None:
    """What all the names of one regular file share."""
    with suppress(OSError, ValueError, AttributeError):
        found = os.fstat(standard.fileno()) if path == STANDARD_STREAM else Path(path).stat()
        return (found.st_dev, found.st_ino) if stat.S_ISREG(found.st_mode) else None
    return None


@contextmanager
def _opened(
    paths: Sequence[File], inputs: Collection[File], kind: str, **options: Any
) -> Iterator[list[Any]]:
    """A stream for each path, or None for standard output."""
    drafts: dict[Path, Path] = {}

    def opened(path: File) -> IO[Any]:
        target = Path(path)
        try:
            if _is_stream(target):
                return target.open(f"a{kind}", **options)
            target = Path(os.path.realpath(target))
            if target.exists() and not (
                os.access(target, os.W_OK) and target.stat().st_mode & 0o222
            ):
                raise InputError(f"Cannot write {path}: it is read-only. Choose another --output.")
            draft = drafts[target] = _beside(target)
            draft.touch()
            if target.exists():
                shutil.copymode(target, draft)
            return draft.open(f"w{kind}", **options)
        except OSError as error:
            raise InputError(f"Cannot write {path}: {error.strerror}. Check --output.") from error

    for path in paths:
        check_apart(path, inputs)
    try:
        with ExitStack() as stack:
            yield [None if p == STANDARD_STREAM else stack.enter_context(opened(p)) for p in paths]
        if STANDARD_STREAM in paths:
            sys.stdout.flush()
        _put_in_place(list(drafts.items()))
    finally:
        for draft in filter(Path.exists, drafts.values()):
            draft.unlink()


def _is_stream(path: Path) -> bool:
    """A device or a pipe cannot be replaced, nor can what the shell opened, such as /dev/stdout."""
    if not path.is_file():
        return path.exists()
    while not _OWN_DESCRIPTORS.fullmatch(str(path.parent.resolve())):
        if not path.is_symlink():
            return False
        path = path.parent / path.readlink()
    return True


def _beside(target: Path) -> Path:
    return target.with_name(f".explaingec-{os.urandom(6).hex()}.part")


def _put_in_place(drafts: Sequence[tuple[Path, Path]]) -> None:
    """Give each draft its name. An old file is kept until the later drafts have theirs."""
    if len(drafts) < 2:
        for target, draft in drafts:
            draft.replace(target)
        return
    target, old = drafts[0][0], _beside(drafts[0][0])
    try:
        if target.exists():
            target.replace(old)
        drafts[0][1].replace(target)
        _put_in_place(drafts[1:])
    except BaseException:
        if old.exists():
            old.replace(target)
        elif not drafts[0][1].exists():
            target.unlink()
        raise
    old.unlink(missing_ok=True)
