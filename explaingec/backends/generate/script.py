"""What a sequence-to-sequence model reads and writes, in word pieces.

It reads ``still dreamt [ to | of ] becoming a hero`` and writes ``Preposition dreamt | becoming``:
the type, then the evidence words on either side of a mark that stands for the edit.
"""

from collections.abc import Callable, Iterable, Sequence
from typing import NamedTuple

from explaingec.backends.onnx.encoding import Layout, Specials, splitter
from explaingec.backends.onnx.features import Slot
from explaingec.rules.en.change import Change


class Reading(NamedTuple):
    """What an answer says, with the place in it of each piece that says it."""

    type: str
    type_pieces: range
    evidence: dict[int, range]


class Script:
    """Writes prompts and answers for one model, and reads its answers."""

    def __init__(
        self, layout: Layout, tokenizer: str, specials: Iterable[int], types: Sequence[str]
    ) -> None:
        self.specials = Specials(*specials)
        self._layout = layout
        self._split = splitter(tokenizer, self.specials.empty)
        self._open, self._mark, self._close = (self._split(mark)[-1] for mark in "[|]")
        self._types = {name: self._pieces(name.split()) for name in types}

    def prompt(self, change: Change) -> list[int]:
        """The window of the sentence, with both sides of the edit."""
        left, old, new, right = (self._pieces(s.text for s in part) for part in self._parts(change))
        return [*left, self._open, *old, self._mark, *new, self._close, *right, self.specials.end]

    def vocabulary(self, prompts: Iterable[Sequence[int]]) -> list[int]:
        """All that a right answer to these prompts can hold."""
        return sorted({piece for pieces in (*prompts, *self._types.values()) for piece in pieces})

    def answer(self, change: Change, type: str, is_evidence: Callable[[int], bool]) -> list[int]:
        """The answer that gives this type and evidence."""
        left, _, _, right = self._parts(change)
        before, after = (
            self._pieces(slot.text for slot in side if is_evidence(slot.place))
            for side in (left, right)
        )
        return [*self._types[type], *before, self._mark, *after, self.specials.end]

    def read(self, change: Change, answer: list[int]) -> Reading | None:
        """None if it names no type. If the rest is not words of the sentence, no evidence."""
        named = (name for name, pieces in self._types.items() if answer[: len(pieces)] == pieces)
        if (name := next(named, None)) is None:
            return None
        first = len(self._types[name])
        reading = Reading(name, range(first), {})
        if self._mark not in answer[first:] or answer[-1] != self.specials.end:
            return reading
        left, _, _, right = self._parts(change)
        end = answer.index(self._mark, first)
        start, found = end + 1, {}
        # Of two equal words, the one nearer to the edit is meant.
        for slot in reversed(left):
            pieces = self._split(slot.text)
            if answer[first:end][-len(pieces) :] == pieces:
                found[slot.place] = range(end - len(pieces), end)
                end -= len(pieces)
        for slot in right:
            pieces = self._split(slot.text)
            if answer[start : start + len(pieces)] == pieces:
                found[slot.place] = range(start, start + len(pieces))
                start += len(pieces)
        return (
            reading._replace(evidence=found)
            if (end, start) == (first, len(answer) - 1)
            else reading
        )

    def _parts(self, change: Change) -> list[list[Slot]]:
        """The words before the edit, its two sides, and the words after it."""
        parts: dict[str, list[Slot]] = {"left": [], "old": [], "new": [], "right": []}
        for slot in self._layout.slots(change)[0]:
            parts[slot.side or ("left" if slot.place < change.start else "right")].append(slot)
        return list(parts.values())

    def _pieces(self, words: Iterable[str]) -> list[int]:
        return [piece for word in words if word for piece in self._split(word)]
