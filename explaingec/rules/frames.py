"""The sentences round a reason, and those in place of one. Every language's book uses them."""

from collections.abc import Iterable

from explaingec.results import Edit, Pair
from explaingec.rules.entries import Finding
from explaingec.rules.wordings import Wordings

LONGEST_QUOTE = 80


def shortened(text: str) -> str:
    """The text on one line, without its middle if it is long."""
    text = " ".join(text.split())
    if len(text) <= LONGEST_QUOTE:
        return text
    half = LONGEST_QUOTE // 2
    start, end = text[:half], text[-half:]
    return f"{start.rpartition(' ')[0] or start} ... {end.partition(' ')[2] or end}"


def joined(wordings: Wordings, findings: Iterable[Finding]) -> str:
    """Several reasons for one edit, each said once."""
    return " ".join(dict.fromkeys(wordings.reason(finding)[0] for finding in findings))


def vindication(wordings: Wordings, old: str, new: str, reason: str) -> str:
    """That the learner was right. Both sides are empty where no word changes."""
    if old:
        return wordings.frame("was-right", old=shortened(old), reason=reason)
    if new:
        return wordings.frame("was-right-without", new=shortened(new), reason=reason)
    return wordings.frame("was-right-as-written", reason=reason)


def knock_on(wordings: Wordings, pair: Pair, follows: int, reason: str) -> str:
    """That another edit of the pair made this one necessary."""
    cause = shortened(pair.edits[follows].replacement)
    return wordings.frame("follows" if cause else "follows-cut", cause=cause, reason=reason)


def what_changed(wordings: Wordings, edit: Edit, previous: str) -> tuple[str, dict[str, str]]:
    """A caller's edit may be a few letters or carry marks, so it is quoted as it was given."""
    old, new = shortened(edit.original), shortened(edit.replacement)
    if old == new:
        old = new = ""
    if old and new:
        name, values = "replace", {"old": old, "new": new}
    elif new and previous:
        name, values = "add-after", {"new": new, "previous": shortened(previous)}
    elif old or new:
        name, values = ("remove", {"old": old}) if old else ("add", {"new": new})
    else:
        name, values = "spaces" if edit.original != edit.replacement else "same", {}
    return wordings.frame(name, **values), values
