"""Which corrections are grammar, and which are mechanics or word choice."""

from functools import cache

from explaingec.formats.page.wording import table

GRAMMAR = "grammar"


def kind_of(lesson: str) -> str:
    """One of "grammar", "mechanics" and "wording". A plug-in's own lesson counts as grammar."""
    return _kinds().get(lesson, GRAMMAR)


@cache
def _kinds() -> dict[str, str]:
    parts = table("kinds.toml").values()
    return {name: kind for part in parts for kind, names in part.items() for name in names.split()}
