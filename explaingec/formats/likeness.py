"""Whether a file's corrections belong with its sources, or are unrelated or out of step."""

from collections import deque
from typing import NamedTuple

from rapidfuzz.fuzz import ratio
from rapidfuzz.utils import default_process

from explaingec.errors import InputError
from explaingec.formats.files import File, fault
from explaingec.pipeline.markup import seen

# Two unrelated texts score about 45 of 100, at any length. Free rewrites seldom fall below 60.
ALIKE = 55
_SURELY_ALIKE = 75
_WHOLE = 85
_SAMPLE = 600
_FEWEST_WORDS = 4
_AN_ESSAY = 200
_NEIGHBOURS = 4
_RECENT = 10
_UNRELATED_OF_RECENT = 8
_SHIFTED_OF_RECENT = 4
_PAIRS_A_STRAY = 30


def likeness(one: str, other: str) -> float:
    """From 0 to 100. A text is like one that is cut short, or runs on, at either end."""
    one, other = _letters(one), _letters(other)
    if not (shortest := min(len(one), len(other), _SAMPLE)):
        return 100.0 * (one == other)
    return max(
        ratio(one[:_SAMPLE], other[:_SAMPLE]),
        ratio(one[:shortest], other[:shortest]),
        ratio(one[-shortest:], other[-shortest:]),
    )


class _Line(NamedTuple):
    place: int
    number: int
    source: str
    correction: str


class Guard:
    """Takes the pairs of one file in order, and raises once they cannot be corrections."""

    def __init__(self, name: File, sources: str, remedy: str) -> None:
        self._name, self._sources, self._remedy = name, sources, remedy
        self._count = 0
        self._odd: deque[_Line] = deque(maxlen=_NEIGHBOURS)
        self._near: deque[tuple[str, str]] = deque(maxlen=2 * _NEIGHBOURS + 1)
        self._unrelated, self._shifted = _Strays(), _Strays()
        self._is_long = False

    def add(self, number: int, source: str, correction: str) -> None:
        """Take the pair on this line."""
        if not (source or correction):
            return
        self._count += 1
        self._near.append((source, correction))
        if self._odd and self._odd[0].place + _NEIGHBOURS <= self._count:
            self._judge(self._odd.popleft())
        if (
            source != correction
            and ratio(source[:_SAMPLE], correction[:_SAMPLE]) < _SURELY_ALIKE
            and likeness(source, correction) < ALIKE
        ):
            self._odd.append(_Line(self._count, number, source, correction))

    def finish(self) -> None:
        """Judge the file as a whole."""
        while self._odd:
            self._judge(self._odd.popleft())
        if self._shifted.total * _PAIRS_A_STRAY >= self._count > 0:
            raise self._out_of_step(self._shifted.first)
        if (error := self.doubt()) and (self._unrelated.total > 1 or self._is_long):
            raise error

    def doubt(self) -> InputError | None:
        """The error, if most pairs are unrelated. One short pair is too little to raise it."""
        is_most = 2 * self._unrelated.total > self._count
        return self._no_correction(self._unrelated.first) if is_most else None

    def _judge(self, line: _Line) -> None:
        source, correction = _letters(line.source), _letters(line.correction)
        sides = [(source, 1), (correction, 0)]
        # A sentence that is merely deleted may have a twin nearby, but that has its own partner.
        strayed = [
            _is_judged(text) and any(_belongs(text, pair[side], pair) for pair in self._near)
            for text, side in sides
            if text
        ]
        if any(strayed) and self._shifted.add(line) >= _SHIFTED_OF_RECENT:
            raise self._out_of_step(self._shifted.start)
        if _is_judged(source) and _is_judged(correction) and not _share_words(source, correction):
            self._is_long |= min(len(source), len(correction)) >= _AN_ESSAY
            if self._unrelated.add(line) >= _UNRELATED_OF_RECENT:
                raise self._no_correction(self._unrelated.start)

    def _out_of_step(self, number: int) -> InputError:
        cause = (
            f"from here the corrections are out of step with {self._sources}: they belong with "
            "other lines. Look for a line that was lost, added, split or joined."
        )
        return fault(self._name, number, f"{cause} {self._remedy}")

    def _no_correction(self, number: int) -> InputError:
        cause = (
            f"{'from here ' * bool(number)}the corrections have next to nothing in common with "
            f"{self._sources}. Check that these texts belong together, and are in the same order."
        )
        return fault(self._name, number, f"{cause} {self._remedy}")


class _Strays:
    """The lines that are amiss in one way: the first of all, and the start of the latest run."""

    def __init__(self) -> None:
        self.total = self.first = self.start = 0
        self._recent: deque[int] = deque(maxlen=_RECENT)

    def add(self, line: _Line) -> int:
        """Gives how many of the latest lines are amiss."""
        self.total += 1
        self.first = self.first or line.number
        if not self._recent or self._recent[-1] + _RECENT <= line.place:
            self.start = line.number
        self._recent.append(line.place)
        return sum(place + _RECENT > line.place for place in self._recent)


def _letters(text: str) -> str:
    if len(text) > 8 * _SAMPLE:
        text = f"{text[: 4 * _SAMPLE]} {text[-4 * _SAMPLE :]}"
    return " ".join(default_process(seen(text)).split())


def _is_judged(text: str) -> bool:
    """A few words can be rewritten out of all likeness, and a system that loops repeats itself."""
    words = text[:_SAMPLE].split()
    return len(set(words)) >= max(_FEWEST_WORDS, len(words) / 3)


def _belongs(text: str, other: str, pair: tuple[str, str]) -> bool:
    """Whether the text fits a side of a nearby pair that is not whole without it."""
    if not _is_judged(_letters(other)) or likeness(text, other) < _SURELY_ALIKE:
        return False
    source, correction = map(_letters, pair)
    ends = slice(_SAMPLE), slice(-_SAMPLE, None)
    return any(ratio(source[end], correction[end]) < _WHOLE for end in ends)


def _share_words(one: str, other: str) -> bool:
    """Whether half of the longer words recur, as they do when clauses only change places."""
    a, b = ({w[:4] for w in text[: 2 * _SAMPLE].split() if len(w) > 3} for text in (one, other))
    return 2 * len(a & b) >= max(1, min(len(a), len(b)))
