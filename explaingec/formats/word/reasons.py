"""What the margin of one document tells the pupil."""

from collections.abc import Iterator
from typing import NamedTuple

from explaingec.formats.titles import Titles
from explaingec.models.packaged import data_path
from explaingec.results import Edit, Explanation, Result


class Reason(NamedTuple):
    """One comment."""

    explanation: Explanation
    title: str
    text: str


def wording(titles: Titles) -> dict[str, str]:
    """Our own words in a document."""
    return titles.labels(data_path(__package__, "data/comments.toml"), "comment")


class Reasons:
    """Gives each reason in full the first time, and then points back to it."""

    def __init__(self, titles: Titles) -> None:
        self._titles, self._say = titles, wording(titles)
        self._first: dict[object, Edit] = {}

    def of(self, result: Result) -> Iterator[Reason]:
        """The comments on a text. A wrong correction gets none, nor do its knock-on edits."""
        for explanation in result:
            cause = explanation if explanation.follows is None else result[explanation.follows]
            edit = explanation.edit
            if not explanation.rule or "wrong" in (explanation.verdict, cause.verdict):
                continue
            if not (edit.original or edit.replacement):
                continue
            first = self._first.setdefault(_reason(explanation), edit)
            text = explanation.message
            if first is not edit:
                text = self._say["again"].format(change=self._named(first))
            title = self._titles.title(explanation.rule)
            yield Reason(explanation, "" if title == explanation.rule else title, text)

    def _named(self, edit: Edit) -> str:
        old, new = (" ".join(side.split()) or side for side in (edit.original, edit.replacement))
        kind = "replaced" if old and new else "added" if new else "removed"
        return self._say[kind].format(old=old, new=new)


def _reason(explanation: Explanation) -> object:
    """What "its" and "it's" mean says nothing of "their" and "there", though the rule is one."""
    edit = explanation.edit
    words = frozenset(side.strip().casefold() for side in (edit.original, edit.replacement))
    return explanation.rule, explanation.verdict, explanation.verdict == "meaning" and words
