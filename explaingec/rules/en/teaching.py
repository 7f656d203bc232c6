"""From the rule that was chosen for an English edit to its explanation."""

from __future__ import annotations

from collections.abc import Sequence
from typing import NamedTuple

from explaingec.results import Explanation, Span
from explaingec.rules.book import Book
from explaingec.rules.en.change import Change
from explaingec.rules.en.quoting import shortened
from explaingec.rules.en.sentence import parse
from explaingec.rules.en.views.words import EnglishView, Words
from explaingec.rules.entries import Finding
from explaingec.rules.wordings import Wordings


class Choice(NamedTuple):
    """What is to be said of an edit."""

    finding: Finding | None
    type: str
    confidence: float
    evidence: tuple[Span, ...]
    is_undone: bool = False
    """Whether the finding is of the opposite edit, and so shows the correction to be wrong."""


def accusations(book: Book, changes: Sequence[Change]) -> dict[Change, Finding]:
    """The corrections that break a rule which the learner's words keep, each with that rule."""
    found, waiting = {}, []
    for change in changes:
        surface, parsed = book.accusers(change)
        if not (surface or parsed) or (undone := change.undone()) is None:
            continue
        if finding := book.accusation(undone, surface):
            found[change] = finding
        elif parsed and undone.is_placed:
            waiting.append((change, undone, parsed))
    parse(undone.sentence for _, undone, _ in waiting)
    for change, undone, parsed in waiting:
        if finding := book.accusation(undone, parsed):
            found[change] = finding
    return found


def explanation(
    wordings: Wordings, change: Change, choice: Choice, follows: int | None
) -> Explanation:
    """The one path from an edit to its message."""
    case = choice.finding.case if choice.finding else None
    is_wrong = choice.is_undone or (case is not None and case.verdict == "wrong")
    if choice.finding and choice.finding.case.say:
        message, values = wordings.reason(choice.finding)
        view = choice.finding.view
        if choice.is_undone:
            message = _vindication(wordings, change, message)
        elif isinstance(view, EnglishView) and case and case.lesson and view.leaves_out_marks:
            message = wordings.frame("marks-too", reason=message)
    else:
        message, values = _what_changed(wordings, change)
    if follows is not None:
        cause = shortened(change.offsets.pair.edits[follows].replacement)
        message = wordings.frame("follows" if cause else "follows-cut", cause=cause, reason=message)
    sentence = change.sentence
    return Explanation(
        change.edit,
        (choice.type,),
        choice.evidence,
        case.lesson if case and not is_wrong else None,
        message,
        round(choice.confidence, 3),
        case.rule if case else None,
        "wrong" if is_wrong else case.verdict if case else None,
        follows,
        values,
        change.offsets.stretch_in_source(sentence.start, sentence.end, change.number),
    )


def _vindication(wordings: Wordings, change: Change, reason: str) -> str:
    view = Words(change)
    if not (change.old or change.new):
        return wordings.frame("was-right-as-written", reason=reason)
    if view.old:
        return wordings.frame("was-right", old=shortened(view.old), reason=reason)
    return wordings.frame("was-right-without", new=shortened(view.new), reason=reason)


def _what_changed(wordings: Wordings, change: Change) -> tuple[str, dict[str, str]]:
    """A caller's edit may be a few letters or carry marks, so it is quoted as it was given."""
    old, new = shortened(change.edit.original), shortened(change.edit.replacement)
    if old and new:
        name, values = "replace", {"old": old, "new": new}
    elif new and (previous := Words(change).previous):
        name, values = "add-after", {"new": new, "previous": shortened(previous)}
    elif old or new:
        name, values = ("remove", {"old": old}) if old else ("add", {"new": new})
    else:
        name, values = "spaces" if change.edit.original != change.edit.replacement else "same", {}
    return wordings.frame(name, **values), values
