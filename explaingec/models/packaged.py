"""Reading the data files that ship in the package."""

from functools import cache
from importlib import import_module
from pathlib import Path
from typing import Any

import rtoml


@cache
def data_path(package: str, name: str = "") -> Path:
    """A file or folder of one of our packages, such as ``data_path("explaingec", "book")``."""
    return Path(import_module(package).__path__[0], name)


def read_text(path: Path) -> str:
    """The text of a data file."""
    return path.read_text(encoding="utf-8-sig")


@cache
def read_table(path: Path) -> dict[str, Any]:
    """The content of a TOML file, in the file's order. It is shared, so do not change it."""
    return rtoml.loads(read_text(path))


def read_rows(path: Path) -> list[list[str]]:
    """The rows of a file of tab-separated values, without its comments."""
    return [line.split("\t") for line in read_text(path).splitlines() if line and line[0] != "#"]
