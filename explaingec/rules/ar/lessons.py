"""The Arabic rule book as it ships. Its lessons are the tags."""

from explaingec.rules.ar.tags import CLASS_OF
from explaingec.rules.book import Book, read_chapters
from explaingec.rules.packs import Paths
from explaingec.rules.views import Grammar, views_in

_GRAMMAR = Grammar("ar", views_in("explaingec.rules.ar.views"), {}, sorted(CLASS_OF))
_CHAPTERS = read_chapters(_GRAMMAR)

BOOK = Book(_GRAMMAR, _CHAPTERS)


def arabic_book(packs: Paths) -> Book:
    """The book with a user's packs."""
    return BOOK if packs in ((), []) else Book(_GRAMMAR, _CHAPTERS, packs)
