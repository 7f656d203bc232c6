"""What a class gets wrong: counts and examples, gathered as the texts pass."""

from __future__ import annotations

from collections import Counter, defaultdict
from collections.abc import Sequence

from attrs import define, field

from explaingec.errors import InputError
from explaingec.formats.columns import column_called, key
from explaingec.formats.excerpts import alone
from explaingec.formats.page.kinds import GRAMMAR, kind_of
from explaingec.formats.page.markup import example_html
from explaingec.formats.rows import Row
from explaingec.formats.sheets import cell_text
from explaingec.formats.titles import lessons_of
from explaingec.pipeline.markup import seen
from explaingec.results import Explanation, Result

EXAMPLES = 3


@define
class Tally:
    """The counts of some texts."""

    name: str = ""
    number: int = 0
    """Its place among the groups of its column, by first appearance."""
    texts: int = 0
    words: int = 0
    edits: int = 0
    lessons: Counter[str] = field(factory=Counter)
    spread: Counter[str] = field(factory=Counter)
    """The number of texts in which each lesson came up."""

    @property
    def rate(self) -> str:
        """Edits in a hundred words."""
        return f"{100 * self.edits / self.words:.1f}" if self.words else "–"

    def add(self, source: str, mistakes: Sequence[Explanation]) -> None:
        """Count one more text."""
        self.texts += 1
        self.words += sum(any(map(str.isalnum, word)) for word in seen(source).split())
        self.edits += len(mistakes)
        lessons = [lesson for mistake in mistakes for lesson in lessons_of(mistake)]
        self.lessons.update(lessons)
        self.spread.update(set(lessons))

    def ranked(self) -> list[str]:
        """Grammar before the rest, each by count, then by number of texts, then as first met."""
        return sorted(
            self.lessons,
            key=lambda name: (kind_of(name) != GRAMMAR, -self.lessons[name], -self.spread[name]),
        )

    def cut(self, names: Sequence[str], most: int) -> tuple[Sequence[str], list[str]]:
        """The first of some ranked lessons, and those left out that tie with the last of them."""
        top, counts = names[:most], self.lessons
        return top, [name for name in names[most:] if counts[name] == counts[top[-1]]]


@define
class Lesson:
    """Where one lesson came up."""

    number: int
    examples: dict[str, tuple[float, str]] = field(factory=dict)
    """For each different change, the confidence and the HTML of its surest example."""

    def offer(self, result: Result, index: int) -> None:
        """Keep the example if it is among the surest. Its text shows no other mistake."""
        explanation = result[index]
        edit, examples = explanation.edit, self.examples
        change = f"{edit.original.strip()}>{edit.replacement.strip()}".lower()
        # An inserted "a" is the same change everywhere, and its evidence is what varies.
        change += "".join(span.text for span in explanation.evidence if not edit.original)
        rival = change
        if change not in examples and len(examples) == EXAMPLES:
            rival = min(examples, key=lambda name: examples[name][0])
        if rival not in examples or examples[rival][0] < explanation.confidence:
            examples.pop(rival, None)
            examples[change] = explanation.confidence, example_html(*alone(result, index))


class Profile:
    """The counts of all texts, of each lesson, and of each value of some columns."""

    def __init__(self, by: Sequence[str]) -> None:
        self.whole = Tally()
        self.unverified = 0
        self.uncounted: Counter[str] = Counter()
        """The edits that are no mistake, by the reason."""
        self.types: Counter[str] = Counter()
        self.lessons: dict[str, Lesson] = {}
        self.groups: dict[str, dict[str, Tally]] = {column: {} for column in by}

    def add(self, row: Row, result: Result) -> tuple[list[int], list[int]]:
        """Count a text. Gives the numbers of its lessons, and of its group in each column."""
        mistakes = [explanation for explanation in result if explanation.is_error]
        self.uncounted.update(_why_uncounted(e) for e in result if not e.is_error)
        # A text in another language has words, but no edit of it could count.
        tallies = [self.whole] * (not result or any(e.types or e.verdict for e in result))
        for mistake in mistakes:
            self.unverified += not mistake.lesson
            if not mistake.lesson or GRAMMAR in map(kind_of, lessons_of(mistake)):
                self.types.update(mistake.types)
        taught: dict[str, list[int]] = defaultdict(list)
        for index, explanation in enumerate(result):
            for name in lessons_of(explanation) if explanation.is_error else ():
                taught[name].append(index)
        for name, indices in taught.items():
            lesson = self.lessons.setdefault(name, Lesson(len(self.lessons)))
            for index in indices:
                lesson.offer(result, index)
        numbers = []
        for column, groups in self.groups.items():
            _, value = cell_of(row, column, "--by")
            group = groups.setdefault(key(value), Tally(value, len(groups)))
            tallies += [group] * bool(tallies)
            numbers.append(group.number)
        for tally in tallies:
            tally.add(result.source, mistakes)
        return [self.lessons[name].number for name in taught], numbers


def cell_of(row: Row, column: str, flag: str) -> tuple[str, str]:
    """The title and the text of the column that a flag names."""
    if (title := column_called(column, row.columns)) is not None:
        return title, cell_text(row.columns[title]).strip()
    known = f"Choose from: {', '.join(row.columns)}" if row.columns else "It has only the texts"
    raise InputError(f'{row.file} has no column "{column}" for {flag}. {known}.')


def _why_uncounted(explanation: Explanation) -> str:
    if explanation.verdict == "wrong":
        return "wrong"
    if explanation.follows is not None:
        return "following"
    return "restyled" if explanation.types or explanation.verdict else "foreign"
