"""Which corrections are grammar, and which are mechanics or word choice."""

from functools import cache

from explaingec.formats.page.wording import table

GRAMMAR = "grammar"


def kind_of(lesson: str) -> str:
    """One of "grammar", "mechanics" and "wording". A plug-in's own lesson counts as grammar."""
    return _kinds().get(lesson, GRAMMAR)


@cache
def _kinds() -> dict[str, str]:
    from explaingec.rules.en.lessons import BOOK

    tags = {tag: kind for kind, names in table("kinds.toml")["ar"].items() for tag in names.split()}
    return tags | {name: lesson.kind for name, lesson in BOOK.lessons.items()}
