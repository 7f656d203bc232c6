"""Which corrections are grammar, which are mechanics or word choice, and which are no mistake."""

from functools import cache

from explaingec.formats.page.wording import table
from explaingec.results import Explanation

GRAMMAR = "grammar"


def kind_of(lesson: str) -> str:
    """One of "grammar", "mechanics" and "wording". A plug-in's own lesson counts as grammar."""
    return _kinds().get(lesson, GRAMMAR)


def is_mistake(explanation: Explanation) -> bool:
    """False for a curly apostrophe made straight, and for "colour" made "color"."""
    return explanation.is_error


@cache
def _kinds() -> dict[str, str]:
    from explaingec.rules.en.lessons import BOOK

    tags = {tag: kind for kind, names in table("kinds.toml")["ar"].items() for tag in names.split()}
    return tags | {name: lesson.kind for name, lesson in BOOK.lessons.items()}
