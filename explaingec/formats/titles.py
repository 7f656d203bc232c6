"""What a teacher calls each rule, lesson, type and tag."""

from pathlib import Path

from explaingec.explainer import Explainer
from explaingec.models.packaged import data_path, read_table
from explaingec.pipeline.labels import labels
from explaingec.pipeline.languages import shipped_wordings
from explaingec.results import Explanation
from explaingec.rules.entries import Rule
from explaingec.rules.wordings import Wordings


class Titles:
    """Names in the reader's language: the explainer's, with its packs, or else the shipped ones."""

    def __init__(self, lang: str, explainer: Explainer | None = None) -> None:
        self.lang = lang
        self.explainer = explainer
        self._labels: dict[str, dict[str, str]] = {}

    def labels(self, file: Path, group: str) -> dict[str, str]:
        """The words of one of our files, of which a pack may give its own as `titles.GROUP`."""
        if group not in self._labels:
            book = self.explainer.book if self.explainer else None
            self._labels[group] = labels(file, group, self.lang, book)
        return self._labels[group]

    def title(self, name: str) -> str:
        """The title of a rule, a lesson, a type or a tag. One that is unknown keeps its name."""
        table = titles()
        if (wordings := self._knowing(name)) and (title := wordings.title(name)) != name:
            return title
        return table.get(self.lang, {}).get(name) or table["en"].get(name, name)

    def rule(self, name: str) -> Rule | None:
        """The book's entry. A plug-in may name rules that no book has."""
        return wordings.book.rules.get(name) if (wordings := self._knowing(name)) else None

    def statement(self, name: str) -> str:
        """A rule in a sentence, if the book has it."""
        wordings = self._knowing(name)
        return wordings.statement(name) if wordings and self.rule(name) else ""

    def kind(self, lesson: str) -> str:
        """One of "grammar", "mechanics" and "wording". An unknown lesson counts as grammar."""
        wordings = self._knowing(lesson)
        entry = wordings.book.lessons.get(lesson) if wordings else None
        return entry.kind if entry else "grammar"

    def _knowing(self, name: str) -> Wordings | None:
        """A saved result does not name its language, so each shipped book is asked in turn."""
        if self.explainer:
            return self.explainer.wordings
        if name in titles()["en"]:
            return None
        books = (shipped_wordings(lang, self.lang) for lang in ("en", "ar"))
        return next((w for w in books if name in w.book.rules or name in w.book.lessons), None)


def lessons_of(explanation: Explanation) -> list[str]:
    """The lessons that an edit teaches: an Arabic one has a lesson for each tag."""
    return explanation.lesson.split("+") if explanation.lesson else []


def titles() -> dict[str, dict[str, str]]:
    """The titles of the English types, for each language that they are written in."""
    return read_table(data_path(__package__, "titles.toml"))
