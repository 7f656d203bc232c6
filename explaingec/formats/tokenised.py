"""Between edits of characters and edits of tokens that are split at whitespace."""

from collections.abc import Iterable, Iterator, Sequence
from itertools import accumulate, repeat
from typing import NamedTuple

from explaingec.results import Edit, apply_edits

UNCLEAR = "Um"
"""NUCLE's mark of unclear meaning, whose correction may be empty without meaning a deletion."""

UNKNOWN = "UNK"
"""The type of an error that was marked but not corrected."""


class TokenEdit(NamedTuple):
    """``tokens[start:end]`` becomes any one of `corrections`, each of tokens joined by spaces."""

    start: int
    end: int
    corrections: tuple[str, ...]
    type: str = ""

    @property
    def operation(self) -> str:
        """M for missing tokens, U for unnecessary ones and R for replaced ones."""
        return "M" if self.start == self.end else "R" if self.corrections[0] else "U"


def corrects(tokens: Sequence[str], edit: TokenEdit) -> bool:
    """Whether the edit changes the text, and does not only mark it."""
    text = edit.corrections[0]
    if edit.type == UNKNOWN or (edit.type == UNCLEAR and not text):
        return False
    return text != " ".join(tokens[edit.start : edit.end])


def applicable(tokens: Sequence[str], edits: Iterable[TokenEdit]) -> list[TokenEdit]:
    """The edits that make an annotator's text: in order, each once, the first of two that clash.

    Insertions at one place keep their order, and one repeats another only straight after it.
    """
    kept: list[TokenEdit] = []
    changes = (edit for edit in edits if corrects(tokens, edit))
    for edit in sorted(changes, key=lambda e: (e.start, e.start < e.end, -e.end)):
        if not kept or (kept[-1].end <= edit.start and _change(kept[-1]) != _change(edit)):
            kept.append(edit)
    return kept


def applied(tokens: Sequence[str], edits: Iterable[TokenEdit]) -> str:
    """The text that the `applicable` edits make."""
    return apply_edits(" ".join(tokens), character_edits(tokens, applicable(tokens, edits)))


def in_rounds(
    tokens: Sequence[str], edits: Iterable[TokenEdit], context: Iterable[TokenEdit] = ()
) -> Iterator[list[TokenEdit]]:
    """Sets of edits that can be applied together, until each that changes the text is in one."""
    waiting = [edit for edit in edits if corrects(tokens, edit)]
    while waiting:
        together = applicable(tokens, [*waiting, *context])
        yield together
        done = {edit[:3] for edit in together}
        waiting, context = [edit for edit in waiting if edit[:3] not in done], ()


def count_clashes(tokens: Sequence[str], edits: Sequence[TokenEdit]) -> int:
    """How many different changes `applicable` leaves out because they overlap another."""
    changes = {_change(edit) for edit in edits if corrects(tokens, edit)}
    return len(changes.difference(map(_change, applicable(tokens, edits))))


def _change(edit: TokenEdit) -> tuple[int, int, str]:
    return edit.start, edit.end, edit.corrections[0]


def character_edits(tokens: Sequence[str], edits: Sequence[TokenEdit]) -> tuple[Edit, ...]:
    """Ordered, disjoint edits as edits of the tokens joined by spaces, one for each."""
    source = " ".join(tokens)
    starts = list(accumulate((len(token) + 1 for token in tokens), initial=0))
    # An added or dropped word goes with the space after it or, if no word is left there, before.
    tail = len(tokens)
    for edit in reversed(edits):
        if edit.end == tail and edit.operation != "R":
            tail = edit.start
    converted, is_empty = [], tail == 0
    for edit in edits:
        start, end, text = starts[edit.start], starts[edit.end], edit.corrections[0]
        if edit.operation == "R":
            end -= 1
        elif edit.start < tail:
            text = text and f"{text} "
        else:
            start, end = max(0, start - 1), max(0, end - 1)
            if text:
                text, is_empty = text if is_empty else f" {text}", False
        converted.append(Edit(start, end, source[start:end], text))
    return tuple(converted)


def token_edits(source: str, edits: Sequence[Edit], types: Iterable[str] = ()) -> list[TokenEdit]:
    """The edits, widened to whole tokens. Those that share a token merge under the first's type."""
    correction = apply_edits(source, edits)
    converted, done, count = [], 0, 0
    for start, end, first, last, kind in _widened(source, correction, edits, types):
        count += len(source[done:start].split())
        old, new = source[start:end].split(), correction[first:last].split()
        if old != new:
            converted.append(TokenEdit(count, count + len(old), (" ".join(new),), kind))
        done, count = end, count + len(old)
    return converted


def _widened(
    source: str, correction: str, edits: Sequence[Edit], types: Iterable[str]
) -> Iterator[tuple[int, int, int, int, str]]:
    """Spans of the source and of the correction whose ends cut no token of either."""

    def cuts(at: int, shift: int) -> bool:
        return _is_inside(source, at) or _is_inside(correction, at + shift)

    shift, opened = 0, None
    limits = [*(edit.start for edit in edits[1:]), len(source)]
    for edit, kind, limit in zip(edits, types or repeat(""), limits, strict=False):
        if opened is None:
            start = edit.start
            while cuts(start, shift):
                start -= 1
            opened = start, start + shift, kind
        shift += len(edit.replacement) - len(edit.original)
        end = edit.end
        while end < limit and cuts(end, shift):
            end += 1
        if not cuts(end, shift):
            yield opened[0], end, opened[1], end + shift, opened[2]
            opened = None


def _is_inside(text: str, at: int) -> bool:
    return 0 < at < len(text) and not (text[at - 1].isspace() or text[at].isspace())
