"""Which corrections are grammar, which are mechanics or word choice, and which are no mistake."""

from functools import cache

from explaingec.alignment import fold
from explaingec.formats.page.wording import table
from explaingec.results import Explanation

GRAMMAR = "grammar"


def kind_of(lesson: str) -> str:
    """One of "grammar", "mechanics" and "wording". A plug-in's own lesson counts as grammar."""
    return _kinds().get(lesson, GRAMMAR)


def is_mistake(explanation: Explanation) -> bool:
    """False for a curly apostrophe made straight, and for "colour" made "color"."""
    if explanation.lesson:
        return True
    from explaingec.rules.en.lessons import WORDINGS

    old, new = explanation.edit.original, explanation.edit.replacement
    if fold(old) == fold(new):
        return sum(map(str.isupper, old)) != sum(map(str.isupper, new))
    # The backend alone knows the accepted forms, and its message is where it says so.
    return explanation.message != WORDINGS[None]["variant"].format(old=old.strip(), new=new.strip())


@cache
def _kinds() -> dict[str, str]:
    from explaingec.rules.en.checks.surface import LESSONS
    from explaingec.rules.en.lessons import GENERAL

    tags = {tag: kind for kind, names in table("kinds.toml")["ar"].items() for tag in names.split()}
    return tags | dict.fromkeys(LESSONS, "mechanics") | dict.fromkeys(GENERAL, "wording")
