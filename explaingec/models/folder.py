"""A model folder: weights, and a manifest that gives their format and checksums."""

import json
import os
import zlib
from collections.abc import Mapping
from pathlib import Path
from typing import Any

from explaingec.errors import ModelError

BUNDLED = Path(__file__).parent
FORMAT_VERSION = 2
CONVENTIONS = ("learner", "expect")
MANIFEST = "manifest.json"
_REMEDY = "Train the model again or, if it is a bundled one, reinstall explaingec."


class ModelFolder:
    """Reads a model of one kind, and refuses one that is missing, damaged or too new."""

    def __init__(self, path: str | os.PathLike[str], kind: str) -> None:
        if not isinstance(path, str | os.PathLike):
            raise ModelError(f"A model is the path of a folder, not {path!r}.")
        self.path = Path(path).absolute()
        self.kind = kind
        file = self.path / MANIFEST
        try:
            manifest = json.loads(_read(file))
            if manifest["format"] > FORMAT_VERSION:
                raise ModelError(
                    f"{file} has model format {manifest['format']}, and this release reads up to "
                    f"{FORMAT_VERSION}. Upgrade explaingec."
                )
            if manifest["kind"] != kind:
                raise ModelError(f"{file} is of a {manifest['kind']} model. Give a {kind} model.")
            self._checksums = dict(manifest["files"])
            self.version: int = manifest["format"]
            self.conventions = tuple(manifest.get("conventions", CONVENTIONS))
        except (KeyError, TypeError, ValueError) as error:
            raise ModelError(f"{file} is damaged ({error!r}). {_REMEDY}") from error

    @property
    def signature(self) -> str:
        """The folder's name and a checksum of its weights."""
        return f"{self.path.name}@{_checksum(repr(sorted(self._checksums.items())).encode())}"

    def read(self, name: str) -> bytes:
        """The content of one of the model's files."""
        content = _read(self.path / name)
        if _checksum(content) != self._checksums.get(name):
            raise ModelError(f"{self.path / name} is damaged: its checksum is wrong. {_REMEDY}")
        return content


def write_model(
    path: Path,
    kind: str,
    files: Mapping[str, bytes],
    **about: Any,
) -> None:
    """Write a model's files, then the manifest that vouches for them."""
    path.mkdir(parents=True, exist_ok=True)
    for name, content in files.items():
        (path / name).write_bytes(content)
    checksums = {name: _checksum(content) for name, content in files.items()}
    manifest = {
        "format": FORMAT_VERSION,
        "kind": kind,
        "files": checksums,
        **about,
    }
    (path / MANIFEST).write_text(json.dumps(manifest, indent=2) + "\n", encoding="utf-8")


def _checksum(content: bytes) -> str:
    return f"{zlib.crc32(content):08x}"


def _read(file: Path) -> bytes:
    try:
        return file.read_bytes()
    except OSError as error:
        raise ModelError(
            f"Cannot read {file}: {error.strerror}. Check the path. {_REMEDY}"
        ) from error
