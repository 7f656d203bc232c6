"""The essays in a folder, and their partners in another."""

import os
import re
import unicodedata
from collections.abc import Callable, Collection, Iterable, Iterator
from pathlib import Path

from explaingec.errors import InputError
from explaingec.formats.files import STANDARD_STREAM, File

WORD = ".docx"
ESSAYS = (WORD, ".txt", ".md")

# Word's lock files, and what Windows and macOS leave in folders.
_NOT_SHOWN = re.compile(r"~\$|\.|(thumbs\.db|desktop\.ini|__macosx)$", re.IGNORECASE)


def is_folder(path: File) -> bool:
    """Whether the user named a folder."""
    return path != STANDARD_STREAM and Path(path).is_dir()


def is_word(path: File) -> bool:
    """Whether the file is named as a Word document."""
    return Path(path).suffix.lower() == WORD


def is_lock(path: File) -> bool:
    """Whether it is the file that Word keeps beside an open document."""
    return Path(path).name.startswith("~$")


def files_in(folder: File) -> list[Path]:
    """What a teacher sees in the folder and below it, in name order, with 2 before 10."""
    return sorted(_below(Path(folder)), key=lambda path: ([*map(_natural, path.parts)], path))


def _below(folder: Path) -> Iterator[Path]:
    for path in folder.iterdir():
        if _NOT_SHOWN.match(path.name):
            continue
        if path.is_dir() and not path.is_symlink():
            yield from _below(path)
        else:
            yield path


def _natural(name: str) -> list[str | int]:
    stem, suffix = os.path.splitext(name.casefold())  # noqa: PTH122
    parts = re.split(r"(\d+)", stem)
    return [*(int(part) if at % 2 else part for at, part in enumerate(parts)), -1, suffix]


def essays_in(folder: File, suffixes: Collection[str], tell: Callable[[str], None]) -> list[Path]:
    """The files of these kinds. The others are named."""
    found = {path: path.suffix.lower() in suffixes and path.is_file() for path in files_in(folder)}
    kinds = " or ".join(suffixes)
    if not any(found.values()):
        hint = " Essays without tracked changes need a second folder, of their corrections."
        raise InputError(f"{folder} has no {kinds} files.{hint * (len(suffixes) == 1)}")
    if others := [path for path, is_essay in found.items() if not is_essay]:
        tell(f"Skipped, since only {kinds} files are read: {listed(others)}.")
    return [path for path, is_essay in found.items() if is_essay]


def partners(originals: File, corrections: File, tell: Callable[[str], None]) -> list[list[Path]]:
    """The essays that have the same subfolder and name, whatever their suffixes."""
    first, second = (_by_name(folder, tell) for folder in (originals, corrections))
    if not first.keys() & second.keys():
        raise InputError(
            f"No essay in {originals} has a partner in {corrections}: they begin with "
            f"{next(iter(first.values()))} and {next(iter(second.values()))}. Give each "
            "correction the name and subfolder of its original."
        )
    for own, other, folder in ((first, second, corrections), (second, first, originals)):
        if alone := [path for name, path in own.items() if name not in other]:
            tell(f"Skipped, with no partner in {folder}: {listed(alone)}.")
    return [[path, second[name]] for name, path in first.items() if name in second]


def _by_name(folder: File, tell: Callable[[str], None]) -> dict[str, Path]:
    named: dict[str, Path] = {}
    for path in essays_in(folder, ESSAYS, tell):
        # macOS and Windows spell an accent differently in a file's name.
        name = unicodedata.normalize("NFC", str(path.relative_to(folder).with_suffix("")))
        if (other := named.setdefault(name.casefold(), path)) != path:
            raise InputError(f"{other} and {path} would have the same partner. Rename one.")
    return named


def listed(names: Iterable[File]) -> str:
    """Files or people, for a message."""
    return ", ".join(map(str, names))
