"""Our own words round the messages, such as a page's headings, as packs translate them."""

from collections.abc import Mapping
from pathlib import Path
from string import Formatter
from typing import TYPE_CHECKING

from explaingec.errors import ConfigError
from explaingec.models.packaged import read_table

if TYPE_CHECKING:
    from explaingec.rules.book import Book

_DIRECTIONS = ("ltr", "rtl")


def labels(file: Path, group: str, lang: str, book: "Book | None") -> dict[str, str]:
    """A file's table for `lang`, under the packs' `titles.GROUP`. What both lack is in English."""
    tables = read_table(file)
    found: dict[str, str] = tables["en"] | tables.get(lang, {})
    for pack in book.packs if book else ():
        given = pack.translations.get(lang, {}).get("titles", {}).get(group)
        for name, text in given.items() if isinstance(given, dict) else ():
            if fault := _fault(name, text, tables["en"]):
                raise ConfigError(f"{pack.path}: translation.{lang}.titles.{group}.{name} {fault}.")
            found[name] = text
    return found


def _fault(name: str, text: object, ours: Mapping[str, str]) -> str | None:
    if name not in ours:
        return f"is unknown. Choose from: {', '.join(ours)}"
    if not isinstance(text, str) or (name == "direction" and text not in _DIRECTIONS):
        return f"cannot be {text!r}"
    try:
        is_sound = _slots(text) <= _slots(ours[name])
    except ValueError:
        is_sound = False
    return None if is_sound else f"may have only the slots of {ours[name]!r}"


def _slots(text: str) -> set[tuple[str | None, ...]]:
    return {part[1:] for part in Formatter().parse(text) if part[1] is not None}
