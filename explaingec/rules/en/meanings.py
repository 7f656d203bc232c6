"""The glosses of `words/meanings`, as the terms that a message quotes."""

from collections import defaultdict
from functools import cache

from explaingec.rules.en.words import words
from explaingec.rules.views import Term


def term(file: str, *keys: str) -> Term | None:
    """The text under these keys, if the file has one."""
    entry = words.meanings(file)
    for key in keys:
        entry = entry.get(key, {})
    return Term(file, keys) if entry else None


@cache
def tables_of(file: str) -> dict[str, list[str]]:
    """For each word, the names of the file's tables that gloss it, in the file's order."""
    index = defaultdict(list)
    for name, table in words.meanings(file).items():
        for member in table:
            index[member].append(name)
    index.pop("class", None)
    return dict(index)
