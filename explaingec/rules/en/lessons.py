"""The English rule book as it ships, and the names of its lessons and types."""

from explaingec.rules.book import Book, read_chapters
from explaingec.rules.en.types import TYPES
from explaingec.rules.en.word_facts import WORD_FACTS
from explaingec.rules.packs import Paths
from explaingec.rules.views import Grammar, views_in

__all__ = ["ALLOWED_TYPES", "BOOK", "LESSONS", "TYPES", "english_book"]

_GRAMMAR = Grammar("en", views_in("explaingec.rules.en.views"), WORD_FACTS, TYPES)
_CHAPTERS = read_chapters(_GRAMMAR)

BOOK = Book(_GRAMMAR, _CHAPTERS)
ALLOWED_TYPES = {name: lesson.types for name, lesson in BOOK.lessons.items()}
LESSONS = tuple(ALLOWED_TYPES)


def english_book(packs: Paths) -> Book:
    """The book with a user's packs."""
    return BOOK if packs in ((), []) else Book(_GRAMMAR, _CHAPTERS, packs)
