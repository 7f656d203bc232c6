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
def _table(name: str) -> dict[str, dict[str, str]]:
    return tomllib.loads(asset(name))


def words(lang: str) -> Mapping[str, str]:
    """The headings and labels, in English for a language that has none of its own."""
    table = _table("words.toml")
    return table.get(lang, table["en"])


def title_of(lesson: str, lang: str) -> str:
    """What a teacher calls a lesson or a tag. One that we do not know keeps its name."""
    table = _table("titles.toml")
    return table.get(lang, {}).get(lesson) or table["en"].get(lesson, lesson)
