"""What a lesson's check returns, and the families that checks are grouped in."""

from __future__ import annotations

from collections.abc import Callable, Iterator, Mapping, Sequence
from typing import Generic, NamedTuple, TypeVar

from explaingec.rules.en.change import Change
from explaingec.syntax import Word

View = TypeVar("View")
Slot = str | Word | Sequence[Word]


class Finding(NamedTuple):
    """Proof that a lesson holds."""

    wording: str
    """Which of the lesson's messages in data/lessons.toml the check has earned."""
    evidence: Sequence[Word]
    slots: Mapping[str, Slot]
    """The words that the message quotes."""
    sure: bool
    """Whether the check alone settles the lesson, whatever a model would rank first."""


Settled = tuple[str | None, Finding]
"""A lesson, or None for none, that needs no model, and the finding that words it."""


def found(
    evidence: Sequence[Word] = (), wording: str = "default", *, sure: bool = False, **slots: Slot
) -> Finding:
    """A finding. The message may quote its evidence as ``{evidence}``."""
    return Finding(wording, evidence, slots, sure)


class Family(Generic[View]):
    """Lessons about one kind of change. Their checks run only on changes that `view` accepts."""

    def __init__(self, view: Callable[[Change], View | None]) -> None:
        self.view = view
        self.checks: dict[str, Callable[[View], Finding | None]] = {}

    def lesson(self, check: Callable[[View], Finding | None]) -> Callable[[View], Finding | None]:
        """Add the check of the lesson that the function is named after."""
        self.checks[check.__name__.replace("_", "-")] = check
        return check

    def findings(self, change: Change) -> Iterator[tuple[str, Finding]]:
        """The lessons of this family that hold."""
        if (view := change.seen_as(self.view)) is not None:
            for lesson, check in self.checks.items():
                if finding := check(view):
                    yield lesson, finding
