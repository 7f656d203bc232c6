"""The page's own words, styles and script."""

import tomllib
from collections.abc import Mapping
from functools import cache
from importlib import resources


@cache
def asset(name: str) -> str:
    """The text of a file in `data`."""
    return (resources.files(__package__) / "data" / name).read_text(encoding="utf-8")


@cache
def table(name: str) -> dict[str, dict[str, str]]:
    """A TOML file in `data`, with a part for each language."""
    return tomllib.loads(asset(name))


def words(lang: str) -> Mapping[str, str]:
    """The headings and labels, in English for a language that has none of its own."""
    parts = table("words.toml")
    return parts.get(lang, parts["en"])
