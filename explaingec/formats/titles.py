"""What a teacher calls each lesson, type and tag."""

import tomllib
from functools import cache
from importlib import resources

from explaingec.results import Explanation


def lessons_of(explanation: Explanation) -> list[str]:
    """The lessons that an edit teaches: an Arabic one has a lesson for each tag."""
    return explanation.lesson.split("+") if explanation.lesson else []


def title_of(name: str, lang: str) -> str:
    """The title of a lesson, a type or a tag. One that we do not know keeps its name."""
    table = titles()
    return table.get(lang, {}).get(name) or table["en"].get(name, name)


@cache
def titles() -> dict[str, dict[str, str]]:
    """The titles by name, for each language that they are written in."""
    return tomllib.loads((resources.files(__package__) / "titles.toml").read_text(encoding="utf-8"))
