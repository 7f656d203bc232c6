"""A language's knowledge of words: the folder `words` of its rule book."""

import re
from collections.abc import Mapping
from functools import cache
from pathlib import Path
from typing import Any

from explaingec.errors import ConfigError
from explaingec.models.packaged import data_path, read_rows, read_table, read_text
from explaingec.rules.views import lazy

LIST_SIGN = "@"
_COMMENT = re.compile(r"\n#.*")


@cache
def book_folder(lang: str) -> Path:
    """A language's rule book: inside the package in a wheel, and beside it in a checkout."""
    installed = data_path("explaingec", "book")
    return (installed if installed.is_dir() else installed.parents[1] / "rules") / lang


def word_set(words: str) -> frozenset[str]:
    """The entries of a list, which white space separates. "_" joins the words of a phrase."""
    if "_" not in words:
        return frozenset(words.split())
    return frozenset([word.replace("_", " ") for word in words.split()])


def flattened(table: Mapping[str, Any], prefix: str = "") -> dict[str, Any]:
    """Each value of nested tables, under its keys joined by dots."""
    flat: dict[str, Any] = {}
    for key, value in table.items():
        if type(value) is dict:
            flat |= flattened(value, f"{prefix}{key}.")
        else:
            flat[prefix + key] = value
    return flat


class WordLists(dict[str, frozenset[str]]):
    """Lists, tables and meanings by name. Each is read when it is first asked for."""

    __call__ = dict[str, frozenset[str]].__getitem__
    """A list. Facts ask for dozens an edit, so one that has been read costs no call in Python."""

    def __init__(self, lang: str) -> None:
        self.folder = book_folder(lang) / "words"
        self._meanings: dict[str, Mapping[str, Any]] = {}

    def __contains__(self, name: object) -> bool:
        return isinstance(self._entry(str(name)), str | Path)

    def __missing__(self, name: str) -> frozenset[str]:
        """An entry such as "@places" stands for all of that other list."""
        entry = self._entry(name)
        if isinstance(entry, Path):
            entry = _COMMENT.sub("", f"\n{read_text(entry)}")
        if not isinstance(entry, str):
            raise KeyError(name)
        members = word_set(entry)
        if LIST_SIGN in entry:
            others = [word for word in members if word[0] == LIST_SIGN and word[1:]]
            members = members.difference(others).union(*(self(other[1:]) for other in others))
        self[name] = members
        return members

    def table(self, name: str) -> Any:
        """A value of the TOML files, as it is written there."""
        return self._entries[name]

    def rows(self, name: str) -> list[list[str]]:
        """The rows of NAME.tsv, read afresh. Keep what is made of them, which is smaller."""
        return read_rows(self.folder / f"{name}.tsv")

    def meanings(self, name: str) -> Mapping[str, Any]:
        """The tables of meanings/NAME.toml, whose texts a `Term` names."""
        if name not in self._meanings:
            self._meanings[name] = read_table(self.folder / "meanings" / f"{name}.toml")
        return self._meanings[name]

    def _entry(self, name: str) -> object:
        entry: Any = self._entries
        for key in name.split(".", 1):
            entry = entry.get(key) if isinstance(entry, dict) else None
        return entry

    @lazy
    def _entries(self) -> dict[str, Any]:
        entries: dict[str, Any] = {"built": {p.stem: p for p in self.folder.glob("built/*.txt")}}
        for path in sorted(self.folder.glob("*.toml")):
            table = read_table(path)
            if repeated := entries.keys() & table.keys():
                raise ConfigError(f"{path}: another file has a list named {min(repeated)!r}.")
            entries |= table
        return entries


@cache
def word_lists(lang: str) -> WordLists:
    """The lists of a language, shared by the whole process."""
    return WordLists(lang)
