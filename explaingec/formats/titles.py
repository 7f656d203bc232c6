"""What a teacher calls each rule, lesson, type and tag."""

from functools import cached_property

from explaingec.explainer import Explainer
from explaingec.models.packaged import data_path, read_table
from explaingec.pipeline.languages import shipped_wordings
from explaingec.results import Explanation
from explaingec.rules.entries import Rule
from explaingec.rules.wordings import Wordings


class Titles:
    """Names in the reader's language: the explainer's, with its packs, or else the shipped ones."""

    def __init__(self, lang: str, explainer: Explainer | None = None) -> None:
        self.lang = lang
        self.explainer = explainer

    def title(self, name: str) -> str:
        """The title of a rule, a lesson, a type or a tag. One that is unknown keeps its name."""
        table = titles()
        if self._wordings and (title := self._wordings.title(name)) != name:
            return title
        return table.get(self.lang, {}).get(name) or table["en"].get(name, name)

    def rule(self, name: str) -> Rule | None:
        """The book's entry. A plug-in may name rules that no book has."""
        return self._wordings.book.rules.get(name) if self._wordings else None

    def statement(self, name: str) -> str:
        """A rule in a sentence, if the book has it."""
        return self._wordings.statement(name) if self._wordings and self.rule(name) else ""

    def kind(self, lesson: str) -> str:
        """One of "grammar", "mechanics" and "wording". An unknown lesson counts as grammar."""
        if self._wordings and (entry := self._wordings.book.lessons.get(lesson)):
            return entry.kind
        kinds = titles()["kinds"]
        return next((kind for kind in kinds if lesson in kinds[kind].split()), "grammar")

    @cached_property
    def _wordings(self) -> Wordings | None:
        return self.explainer.wordings if self.explainer else shipped_wordings("en", self.lang)


def lessons_of(explanation: Explanation) -> list[str]:
    """The lessons that an edit teaches: an Arabic one has a lesson for each tag."""
    return explanation.lesson.split("+") if explanation.lesson else []


def titles() -> dict[str, dict[str, str]]:
    """The titles of types and tags, for each language that they are written in."""
    return read_table(data_path(__package__, "titles.toml"))
