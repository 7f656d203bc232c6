"""The page's own words, styles and script."""

from collections.abc import Mapping
from functools import cache

from explaingec.models.packaged import data_path, read_table, read_text


@cache
def asset(name: str) -> str:
    """The text of a file in `data`."""
    return read_text(data_path(__package__, "data") / name)


def table(name: str) -> dict[str, dict[str, str]]:
    """A TOML file in `data`, with a part for each language."""
    return read_table(data_path(__package__, "data") / name)


def words(lang: str) -> Mapping[str, str]:
    """The headings and labels, in English for a language that has none of its own."""
    parts = table("words.toml")
    return parts.get(lang, parts["en"])
