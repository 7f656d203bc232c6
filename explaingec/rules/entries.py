"""What a rule book holds: chapters, lessons, rules, and the cases of a rule."""

from __future__ import annotations

from collections.abc import Mapping, Sequence
from typing import Any, NamedTuple

from attrs import define, field, frozen

from explaingec.results import Span, Verdict
from explaingec.rules.conditions import Condition, Members
from explaingec.rules.views import View

LEVELS = ("A1", "A2", "B1", "B2", "C1", "C2")
KINDS = ("grammar", "mechanics", "wording")
EVIDENCE_SLOT = "evidence"


class Lesson(NamedTuple):
    """A group of rules that a teacher would teach together."""

    title: str
    types: Sequence[str]
    """The types that its edits may have, the usual one first."""
    kind: str
    """One of KINDS. The report charts each apart."""


@define(eq=False)
class RuleCase:
    """One situation in which a rule holds, with its wording. With no rule, it gives no reason."""

    name: str
    """"rule" or "rule.case": the key of its wording in other languages."""
    rule: str | None
    lesson: str | None
    verdict: Verdict | None
    type: str | None
    view: Any
    old: Members | None
    new: Members | None
    conditions: Sequence[Condition]
    evidence: Sequence[str]
    say: str
    slots: Sequence[str]
    follows: str | None
    loose: bool
    """Whether a model must agree before it is stated."""
    last_resort: bool
    """Whether it is tried only when no rule holds, and stated only if a network bears it out."""
    accuses: bool
    """Whether a correction that does the opposite is called wrong."""
    must: Sequence[str]
    from_pack: bool
    rank: tuple[int, ...] = ()
    """Of the cases that hold, the least is stated."""

    def holds(self, view: View) -> bool:
        """Whether the conditions are met, and there are words for every slot of the wording."""
        is_met = all(condition.allows(condition.question(view)) for condition in self.conditions)
        return is_met and self.has_words(view)

    def has_words(self, view: View) -> bool:
        """Whether no slot of the wording is empty."""
        for slot in self.slots:
            if slot == EVIDENCE_SLOT:
                if not any(getattr(view, name) for name in self.evidence):
                    return False
            elif not getattr(view, slot):
                return False
        return True


@frozen
class Rule:
    """A reason that a learner can use again."""

    name: str
    lesson: str | None
    title: str
    statement: str
    """The rule in a sentence, with no words of any one learner."""
    level: str | None
    """The CEFR level at which it is taught, "A1" to "C2". A pack's rule need not have one."""
    verdict: Verdict | None
    """Its usual verdict."""
    examples: tuple[str, ...]
    """Sentences in which ``[old>new]`` marks a correction that the rule explains."""
    near_misses: tuple[str, ...] = field(repr=False)
    """Marked sentences that it must not explain."""
    cases: tuple[RuleCase, ...] = field(repr=False, eq=False)


class Chapter(NamedTuple):
    """One file of a book, or a pack."""

    name: str
    title: str
    order: int
    lessons: Mapping[str, Lesson]
    rules: Mapping[str, Rule]
    plain: Mapping[str, Rule]
    """Entries that name a lesson or say what changed, but give no reason."""


class Finding(NamedTuple):
    """A case that holds for an edit, and the view in which it does."""

    case: RuleCase
    view: View

    @property
    def evidence(self) -> list[Any]:
        """The values of the facts that are its evidence."""
        return [getattr(self.view, name) for name in self.case.evidence]

    @property
    def spans(self) -> tuple[Span, ...]:
        """Its evidence in the source."""
        return self.view.spans(self.evidence) if self.case.evidence else ()

    @property
    def follows(self) -> int | None:
        """The number of the edit that made this one necessary."""
        cause = getattr(self.view, self.case.follows) if self.case.follows else None
        return None if cause is None else int(cause.number)
