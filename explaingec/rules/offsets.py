"""Carrying positions between a correction and its source."""

import re
from bisect import bisect_left, bisect_right
from collections.abc import Iterable
from itertools import accumulate

from explaingec.results import Pair, Span

LONGEST_STAND_IN = 40
_SPACES = re.compile("[ \t\xa0]*+")


class Offsets:
    """Rules read the corrected text, and evidence points into the learner's own."""

    def __init__(self, pair: Pair) -> None:
        self.pair = pair
        growth = (len(edit.replacement) - len(edit.original) for edit in pair.edits)
        self._shifts = list(accumulate(growth, initial=0))
        self._ends = [e.end + shift for e, shift in zip(pair.edits, self._shifts[1:], strict=True)]

    def in_correction(self, number: int) -> tuple[int, int]:
        """Where the replacement of an edit stands."""
        return self.pair.edits[number].start + self._shifts[number], self._ends[number]

    def in_source(self, words: Iterable[tuple[int, int]], explained: int) -> tuple[Span, ...]:
        """The source of these ordered words of the correction, neighbours joined into phrases.

        A word that another edit wrote is shown by what it replaced; an inserted one is left out.
        """
        source = self.pair.source
        runs: list[list[int]] = []
        for start, end in sorted(filter(None, (self._origin(*w, explained) for w in words))):
            if runs and (start <= runs[-1][1] or _SPACES.fullmatch(source, runs[-1][1], start)):
                runs[-1][1] = max(end, runs[-1][1])
            else:
                runs.append([start, end])
        return tuple(Span(start, end, source[start:end]) for start, end in runs)

    def _origin(self, start: int, end: int, explained: int) -> tuple[int, int] | None:
        number = bisect_right(self._ends, start)
        shift = self._shifts[number]
        if number == len(self._ends) or end <= self.pair.edits[number].start + shift:
            return start - shift, end - shift
        edit = self.pair.edits[number]
        word = self.pair.correction[start:end]
        first = min(edit.start, start - shift)
        last = max(edit.end, end - self._shifts[number + 1])
        replaced = self.pair.source[first : min(last, first + 10 * LONGEST_STAND_IN)]
        for match in re.finditer(r"\w+", replaced):
            if match[0].lower() == word.lower():
                return first + match.start(), first + match.end()
        if number == explained or not 0 < len(replaced.strip()) <= LONGEST_STAND_IN:
            return None
        return first + len(replaced) - len(replaced.lstrip()), first + len(replaced.rstrip())

    def stretch_in_source(self, start: int, end: int, number: int) -> tuple[int, int]:
        """The source of a stretch of the correction, widened to hold edit `number`."""
        edits = self.pair.edits
        first, last = bisect_right(self._ends, start), bisect_left(self._ends, end)
        start -= self._shifts[first]
        if first < len(edits):
            start = min(start, edits[first].start)
        end -= self._shifts[last]
        if last < len(edits) and end > edits[last].start:
            end = edits[last].end
        return min(start, edits[number].start), max(end, edits[number].end)

    def is_corrected(self, start: int, end: int) -> bool:
        """Whether an edit wrote any of these characters of the correction."""
        return self.writer(start, end) is not None

    def writer(self, start: int, end: int) -> int | None:
        """The number of the first edit that did."""
        number = bisect_right(self._ends, start)
        return number if number < len(self._ends) and self.in_correction(number)[0] < end else None
