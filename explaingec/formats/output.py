"""Where output goes: standard output, or files that are written whole or not at all."""

import io
import os
import re
import shutil
import stat
import sys
from collections.abc import Callable, Collection, Iterable, Iterator, Sequence
from contextlib import ExitStack, contextmanager, suppress
from pathlib import Path
from typing import IO, Any, TextIO

from explaingec.errors import InputError
from explaingec.formats.files import STANDARD_STREAM, File
from explaingec.formats.folders import ESSAYS, files_in, is_folder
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


@contextmanager
def open_folder(
    folder: File, suffix: str, inputs: Collection[File]
) -> Iterator[Callable[[Path], IO[bytes]]]:
    """Opens files of this suffix in a folder, which keeps its others. All appear, or none does."""
    _check_suffix(folder, suffix)
    if Path(folder).exists() and not Path(folder).is_dir():
        raise InputError(
            f"{folder} is a file, and the essays need a folder. Choose another --output."
        )
    for read in filter(is_folder, inputs):
        if Path(folder).resolve().is_relative_to(Path(read).resolve()):
            raise InputError(
                f"Cannot write {folder}: every essay in {read} is an input. Choose an --output "
                "outside it."
            )
    identities, made = _identities(inputs), list[Path]()

    def create(name: Path) -> IO[bytes]:
        path = Path(folder, name)
        _check_not_among(path, identities)
        for parent in reversed(path.parents):
            if not parent.exists():
                made.append(parent)
                parent.mkdir()
        return _open(path, drafts, "b", {})

    try:
        with _drafts() as drafts:
            yield create
    except BaseException:
        for parent in reversed(made):
            with suppress(OSError):
                parent.rmdir()
        raise


def check_apart(output: File, inputs: Iterable[File]) -> None:
    """Refuse an output that is one of the inputs, under any name or by redirection."""
    _check_not_among(output, _identities(inputs))


def _identities(inputs: Iterable[File]) -> set[tuple[int, int] | None]:
    files: list[File] = []
    for read in inputs:
        is_class = is_folder(read)
        files += [p for p in files_in(read) if p.suffix.lower() in ESSAYS] if is_class else [read]
    return {_identity(file, sys.stdin) for file in files}


def _check_not_among(output: File, identities: Collection[tuple[int, int] | None]) -> None:
    written = _identity(output, sys.stdout)
    if written and written in identities:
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
    for path in paths:
        check_apart(path, inputs)
    with _drafts() as drafts:
        with ExitStack() as stack:
            yield [
                None
                if p == STANDARD_STREAM
                else stack.enter_context(_open(p, drafts, kind, options))
                for p in paths
            ]
        if STANDARD_STREAM in paths:
            sys.stdout.flush()


@contextmanager
def _drafts() -> Iterator[dict[Path, Path]]:
    """The draft of each file. All take their names if the block ends well, or else none."""
    drafts: dict[Path, Path] = {}
    try:
        yield drafts
        _put_in_place(list(drafts.items()))
    finally:
        for draft in filter(Path.exists, drafts.values()):
            draft.unlink()


def _open(path: File, drafts: dict[Path, Path], kind: str, options: dict[str, Any]) -> IO[Any]:
    target = Path(path)
    try:
        if _is_stream(target):
            return target.open(f"a{kind}", **options)
        target = Path(os.path.realpath(target))
        if target in drafts:
            raise InputError(f"Cannot write {path}: two outputs have that name. Rename an input.")
        if target.exists() and not (os.access(target, os.W_OK) and target.stat().st_mode & 0o222):
            raise InputError(f"Cannot write {path}: it is read-only. Choose another --output.")
        draft = drafts[target] = _beside(target)
        draft.touch()
        if target.exists():
            shutil.copymode(target, draft)
        return draft.open(f"w{kind}", **options)
    except OSError as error:
        raise InputError(f"Cannot write {path}: {error.strerror}. Check --output.") from error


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
    kept: list[tuple[Path, Path, Path]] = []
    try:
        for target, draft in drafts[:-1]:
            kept.append((target, draft, old := _beside(target)))
            if target.exists():
                target.replace(old)
            draft.replace(target)
        for target, draft in drafts[-1:]:
            draft.replace(target)
    except BaseException:
        for target, draft, old in kept:
            if old.exists():
                old.replace(target)
            elif not draft.exists():
                target.unlink()
        raise
    for _, _, old in kept:
        old.unlink(missing_ok=True)
