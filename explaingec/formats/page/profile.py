"""What a class gets wrong: counts and examples, gathered as the texts pass."""

from __future__ import annotations

from collections import Counter, defaultdict
from collections.abc import Sequence
from typing import NamedTuple

from attrs import define, field

from explaingec.formats.columns import key
from explaingec.formats.passages import Passage, as_example, mended, passages
from explaingec.formats.roles import Columns, cell_of
from explaingec.formats.rows import Row
from explaingec.formats.titles import Titles, lessons_of
from explaingec.pipeline.markup import seen
from explaingec.results import Explanation, Result, apply_edits

EXAMPLES = 3
MOST_DOUBTS = 100
RULE, LESSON, TYPE = range(3)
_NEXT_LETTERS = 20


class Point(NamedTuple):
    """What an error counts under: its rule, or with none its lesson, or else its type."""

    tier: int
    name: str


ALL_ERRORS = Point(-1, "")


@define
class Tally:
    """The counts of some texts."""

    name: str = ""
    number: int = 0
    """Its place among the groups of its column, by first appearance."""
    texts: int = 0
    words: int = 0
    errors: int = 0
    points: Counter[Point] = field(factory=Counter)
    spread: Counter[Point] = field(factory=Counter)
    """The number of texts in which each point came up."""
    squares: dict[Point, float] = field(factory=lambda: defaultdict(float))
    """The sum over texts of errors squared by words, which tells how much texts differ."""

    def count(self, point: Point) -> int:
        """The errors of one point, or `ALL_ERRORS`."""
        return self.errors if point == ALL_ERRORS else self.points[point]

    def rate(self, point: Point = ALL_ERRORS) -> float:
        """Errors in a hundred words."""
        return 100 * self.count(point) / self.words if self.words else 0.0

    def add(self, words: int, errors: int, points: Counter[Point]) -> None:
        """Count one more text."""
        self.texts += 1
        self.words += words
        self.errors += errors
        self.points.update(points)
        self.spread.update(points.keys())
        for point, count in (*points.items(), (ALL_ERRORS, errors)):
            self.squares[point] += count**2 / max(words, 1)


@define
class Topic:
    """Where one point came up."""

    number: int
    kind: str
    examples: dict[str, tuple[float, str, Explanation]] = field(factory=dict)
    """For each different change, the merit, the text and the explanation of its best example."""

    def offer(self, result: Result, passage: Passage, index: int) -> None:
        """Keep the example if it is among the surest and shortest."""
        edit, examples = result[index].edit, self.examples
        old, new = edit.original.strip().lower(), edit.replacement.strip().lower()
        change = f"{old}>{new}"
        if not (old and new and any(map(str.isalpha, change))):
            # A removed "the" or an added comma is the same everywhere: its place is what varies.
            change += "".join(result.source[edit.end : edit.end + _NEXT_LETTERS].split()[:2])
        merit = result[index].confidence - (passage.end - passage.start) / 1000
        rival = change
        if change not in examples and len(examples) == EXAMPLES:
            rival = min(examples, key=lambda name: examples[name][0])
        is_better = rival not in examples or examples[rival][0] < merit
        if is_better and (example := as_example(result, passage, index)):
            # Two errors of one sentence would fill a card with that sentence.
            shown = (_corrected(*other[1:]) for name, other in examples.items() if name != rival)
            if _corrected(*example) not in shown:
                examples.pop(rival, None)
                examples[change] = merit, *example


class Profile:
    """The counts of all texts, of each point, and of each value of some columns."""

    def __init__(self, titles: Titles, columns: Columns) -> None:
        self.titles, self.columns = titles, columns
        self.whole = Tally()
        self.uncounted: Counter[str] = Counter()
        """The edits that are under no point, by the reason."""
        self.doubts: list[tuple[Row, str, Explanation]] = []
        """The first corrections that look wrong."""
        self.topics: dict[Point, Topic] = {}
        self.groups: dict[str, dict[str, Tally]] = {column: {} for column in columns.grouped}
        self.work: dict[int, dict[int, Tally]] = defaultdict(lambda: defaultdict(Tally))
        """By the numbers of the pupil and the assignment."""
        self.dates: dict[int, set[str]] = defaultdict(set)
        """The dates of each assignment, as they are written."""

    def add(self, row: Row, result: Result) -> tuple[list[list[int]], dict[str, int]]:
        """Count a text. Gives the numbers of each edit's points, and of its groups."""
        points = list(map(self._points_of, result))
        for passage in passages(result):
            for index in passage.edits:
                self._note(row, result, passage, index, points[index])
        tallies, numbers = [self.whole], {}
        for column, groups in self.groups.items():
            value = cell_of(row, column)
            tallies.append(groups.setdefault(key(value), Tally(value, len(groups))))
            numbers[column] = tallies[-1].number
        if assignment := self.columns.assignment:
            self.dates[numbers[assignment]].add(cell_of(row, self.columns.date or assignment))
            if self.columns.pupil:
                tallies.append(self.work[numbers[self.columns.pupil]][numbers[assignment]])
        # A text in another language has words, but no edit of it could count.
        if not result or any(e.types or e.verdict for e in result):
            words = sum(any(map(str.isalnum, word)) for word in seen(result.source).split())
            counts = Counter(point for own in points for point in own)
            errors = sum(explanation.is_error for explanation in result)
            for tally in tallies:
                tally.add(words, errors, counts)
        return [[self.topics[point].number for point in own] for own in points], numbers

    def ranked(self, tally: Tally) -> list[Point]:
        """Rules before the rest, each by count, then by number of texts, then as first met."""

        def rank(point: Point) -> tuple[int, ...]:
            # With no rule, a change of words teaches nothing that can be used again.
            is_vague = point.tier != RULE and self.topics[point].kind == "wording"
            return point.tier, is_vague, -tally.points[point], -tally.spread[point]

        return sorted(tally.points, key=rank)

    def to_teach(self, tally: Tally) -> list[Point]:
        """The three points to teach next."""
        return self.ranked(tally)[:3]

    def _points_of(self, explanation: Explanation) -> list[Point]:
        if not explanation.is_error:
            return []
        if explanation.rule:
            return [Point(RULE, explanation.rule)]
        if lessons := lessons_of(explanation):
            return [Point(LESSON, name) for name in lessons]
        return [Point(TYPE, name) for name in explanation.types if self.titles.title(name) != name]

    def _note(
        self, row: Row, result: Result, passage: Passage, index: int, points: Sequence[Point]
    ) -> None:
        explanation = result[index]
        for point in points:
            if point not in self.topics:
                lesson = lessons_of(explanation)[:1] if point.tier == RULE else []
                kind = self.titles.kind(lesson[0] if lesson else point.name)
                self.topics[point] = Topic(len(self.topics), kind)
            self.topics[point].offer(result, passage, index)
        if not points:
            self.uncounted[_why_uncounted(explanation)] += 1
        if explanation.verdict == "wrong" and len(self.doubts) < MOST_DOUBTS:
            self.doubts.append((row, *mended(result, passage, index)))


def _corrected(source: str, explanation: Explanation) -> str:
    return apply_edits(source, [explanation.edit])


def _why_uncounted(explanation: Explanation) -> str:
    if explanation.is_error:
        return "unexplained"
    if explanation.verdict == "wrong":
        return "wrong"
    if explanation.follows is not None:
        return "following"
    return "restyled" if explanation.types or explanation.verdict else "foreign"
