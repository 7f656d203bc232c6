"""The view of any edit, whose facts every other view has too."""

from __future__ import annotations

from collections.abc import Sequence
from typing import Any, ClassVar, Self

from explaingec.results import Span
from explaingec.rules.ar.change import Change, Part
from explaingec.rules.ar.context import Word
from explaingec.rules.frames import shortened
from explaingec.rules.views import Term, View, fact
from explaingec.rules.wordlists import word_set


def term(group: str, name: str) -> Term | None:
    """A term of grammar, which a message gives in its own language."""
    return Term("terms", (group, name)) if name else None


class ArabicView(View):
    """The facts that any fault has."""

    tags: ClassVar[frozenset[str]] = frozenset()
    """The tags of the faults that it can see."""
    is_whole: ClassVar[bool] = False
    """Whether its rules explain all of an edit's faults at once."""
    stands_alone: ClassVar[bool] = False
    """Whether its rules hold whatever else the edit changes."""

    def __init_subclass__(cls, tags: str = "") -> None:
        cls.tags = word_set(tags) or cls.tags

    def __init__(self, part: Part) -> None:
        self.part, self.change = part, part.change

    @classmethod
    def of(cls, part: Part) -> Self | None:
        view = cls(part)
        return view if part.fault.tag in cls.tags and view.applies() else None

    def applies(self) -> bool:
        """Whether a fault with one of its tags is of this kind."""
        return True

    @property
    def is_certain(self) -> bool:
        """Whether the old form is surely an error, so that a correction to it is called wrong."""
        return True

    def quoted(self, value: Any) -> str:
        return shortened(value.quoted if isinstance(value, Word) else value)

    def spans(self, values: Sequence[Any]) -> tuple[Span, ...]:
        places = {(w.start, w.end) for w in values if isinstance(w, Word) and w.start >= 0}
        return self.change.offsets.in_source(sorted(places), self.change.number)

    def earlier_change(self, word: Word | None, *tags: str) -> Change | None:
        """The earlier edit that changed a word in one of these ways."""
        other = self.change.writer_of(word) if word else None
        if other and other.number < self.change.number:
            return other if any(fault.tag in tags for fault in other.path.faults) else None
        return None

    @fact
    def old(self) -> str:
        """The learner's words, as written."""
        return self.change.old

    @fact
    def new(self) -> str:
        """The correction's words, as written."""
        return self.change.new

    @fact
    def fault(self) -> str:
        """The kind of fault that the tagger found, such as "hamza-above"."""
        return self.part.fault.kind

    @fact
    def was(self) -> str:
        """The letters, clitic or mark that the fault takes away."""
        return self.part.fault.old

    @fact
    def now(self) -> str:
        """Those that it puts in."""
        return self.part.fault.new

    @fact
    def word(self) -> str:
        """The new word that has the fault, as written."""
        return self.part.word.text if self.part.word else ""

    @fact
    def before(self) -> Word | None:
        """The token before, in the same sentence."""
        return self.part.around.before[0] if self.part.around.before else None

    @fact
    def after(self) -> Word | None:
        """The token after."""
        return self.part.around.after[0] if self.part.around.after else None

    @fact
    def previous(self) -> str:
        """The bare letters of the token before, without و or ف."""
        return self.part.around.previous

    @fact
    def next(self) -> str:
        """The bare letters of the token after, without و or ف."""
        return self.after.base if self.after else ""

    @fact
    def previous_word(self) -> str:
        """The word before the edit, as written; empty after a mark."""
        before = self.change.around.before
        return before[0].text if before and not before[0].is_mark else ""


class Words(ArabicView):
    """Any edit. A rule with no `about` has this view."""

    name = "words"
    parsed = False

    @classmethod
    def of(cls, part: Part) -> Self | None:
        return cls(part)
