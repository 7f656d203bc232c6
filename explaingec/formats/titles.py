"""What a teacher calls each lesson, type and tag."""

from explaingec.models.packaged import data_path, read_table
from explaingec.results import Explanation


def lessons_of(explanation: Explanation) -> list[str]:
    """The lessons that an edit teaches: an Arabic one has a lesson for each tag."""
    return explanation.lesson.split("+") if explanation.lesson else []


def title_of(name: str, lang: str) -> str:
    """The title of a lesson, a type or a tag. One that we do not know keeps its name."""
    table = titles()
    if title := table.get(lang, {}).get(name) or table["en"].get(name):
        return title
    from explaingec.rules.en.lessons import BOOK

    return BOOK.lessons[name].title if name in BOOK.lessons else name


def titles() -> dict[str, dict[str, str]]:
    """The titles by name, for each language that they are written in."""
    return read_table(data_path(__package__, "titles.toml"))
