"""Finding the cases that hold for an edit, without trying each in turn.

A set of cases is a whole number with one bit for each, and the highest bit is the best case.
"""

from __future__ import annotations

from collections import defaultdict
from collections.abc import Iterable, Iterator, Sequence
from contextlib import suppress
from functools import lru_cache
from operator import attrgetter

from explaingec.rules.conditions import Condition, Members, Question, as_set
from explaingec.rules.entries import Finding, RuleCase
from explaingec.rules.views import Edited, View, lazy
from explaingec.syntax.tree import UnparsedError

RANK = attrgetter("rank")
_CACHED_KEYS = 8_000
_CACHED_ANSWERS = 500
_LARGEST_SET = 4
_LONGEST_KEY = 80
_LONGEST_EDIT = 200


def findings(change: Edited, cases: Iterable[RuleCase]) -> list[Finding]:
    """Those of a few cases that hold, up to the first firm one."""
    found = []
    for case in cases:
        if (view := change.seen_as(case.view.of)) is not None and case.holds(view):
            found.append(Finding(case, view))
            if not case.loose:
                break
    return found


def _is_brief(answer: object) -> bool:
    """Whether keeping it keeps little of a user's text."""
    if isinstance(answer, frozenset):
        return len(answer) <= _LARGEST_SET and all(map(_is_brief, answer))
    return type(answer) is bool or (type(answer) is str and len(answer) <= _LONGEST_KEY)


class _Sieve(dict[object, int]):
    """For each answer to one question, the cases that it leaves."""

    def __init__(self) -> None:
        self.conditions: dict[Condition, int] = defaultdict(int)
        self._by_lists: dict[object, int] = {}

    def __missing__(self, answer: object) -> int:
        # Answers that stand in the same lists leave the same cases, and most stand in none.
        apart = map(as_set(answer).isdisjoint, self._lists)
        lists = answer if type(answer) is bool else bytes(apart)
        if (left := self._by_lists.get(lists)) is None:
            left = -1
            for condition, cases in self.conditions.items():
                if not condition.allows(answer):
                    left &= ~cases
            if len(self._by_lists) < _CACHED_ANSWERS:
                self._by_lists[lists] = left
        if len(self) < _CACHED_ANSWERS and _is_brief(answer):
            self[answer] = left
        return left

    @lazy
    def _lists(self) -> list[frozenset[object]]:
        return list({own for each in self.conditions if each.members for own in each.members.sets})


def _index(sides: Iterable[Members | None]) -> dict[object, int]:
    """The cases that name each word on one side of an edit; under None, those that name none."""
    lists: dict[Members | None, int] = defaultdict(int)
    for number, side in enumerate(sides):
        lists[side] |= 1 << number
    index: dict[object, int] = {None: 0}
    for side, cases in lists.items():
        for word in side.all if side else [None]:
            index[word] = index.get(word, 0) | cases
    return index


class Shelf:
    """Some cases, indexed by their old and new words and by what they ask."""

    def __init__(self, cases: Iterable[RuleCase]) -> None:
        self.cases = sorted(cases, key=RANK, reverse=True)
        self.of_view: dict[type[View], int] = defaultdict(int)
        for number, case in enumerate(self.cases):
            self.of_view[case.view] |= 1 << number
        self._sieves: dict[type[View], dict[Question, _Sieve]] = {}
        self.steps: list[Sequence[tuple[Question, _Sieve]]] = [()] * len(self.cases)
        """What `steps_of` has given, for each case."""
        self._cached = lru_cache(_CACHED_KEYS)(lambda key: Selection(self, key))

    def select(self, key: tuple[str, str]) -> Selection:
        """The cases that fit an edit's old and new words."""
        is_short = len(key[0]) + len(key[1]) <= _LONGEST_KEY
        return self._cached(key) if is_short else Selection(self, key)

    def fitting(self, old: str, new: str) -> int:
        """The cases whose `old` and `new` allow these."""
        olds, news = self._indexes
        return (olds[None] | olds.get(old, 0)) & (news[None] | news.get(new, 0))

    def steps_of(self, number: int) -> list[tuple[Question, _Sieve]]:
        """What a case asks, each with the sieve that it shares with the other cases of its view."""
        case = self.cases[number]
        if case.view not in self._sieves:
            sieves: dict[Question, _Sieve] = defaultdict(_Sieve)
            for at, other in enumerate(self.cases):
                for condition in other.conditions if other.view is case.view else ():
                    sieves[condition.question].conditions[condition] |= 1 << at
            self._sieves[case.view] = sieves
        questions = [condition.question for condition in case.conditions]
        steps = self.steps[number] = [(each, self._sieves[case.view][each]) for each in questions]
        return steps

    @lazy
    def _indexes(self) -> tuple[dict[object, int], dict[object, int]]:
        return _index(case.old for case in self.cases), _index(case.new for case in self.cases)


class Selection:
    """The cases of a shelf that fit one key, best first. A view's `suits` waits for its turn."""

    __slots__ = ("_fitting", "_key", "_shelf", "_suited")

    def __init__(self, shelf: Shelf, key: tuple[str, str]) -> None:
        self._shelf, self._key = shelf, key
        self._fitting = shelf.fitting(*key)
        self._suited = 0

    def __bool__(self) -> bool:
        return bool(self._from_best(self._fitting))

    def __iter__(self) -> Iterator[RuleCase]:
        left = self._fitting
        while left := self._from_best(left):
            yield self._shelf.cases[number := left.bit_length() - 1]
            left ^= 1 << number

    def findings(self, change: Edited, *, every: bool = False) -> list[Finding]:
        """The cases that hold. None after a firm one can be stated, so only `every` tries those."""
        shelf, left, found = self._shelf, self._fitting, []
        seen: dict[type[View], tuple[View, set[Question]]] = {}
        while left:
            case = shelf.cases[number := left.bit_length() - 1]
            if (kind := case.view) not in seen:
                if (suited := self._from_best(left)) != left:
                    left = suited
                    continue
                if (view := change.seen_as(kind.of)) is None:
                    left &= ~shelf.of_view[kind]
                    continue
                seen[kind] = view, set()
            view, asked = seen[kind]
            for question, sieve in shelf.steps[number] or shelf.steps_of(number):
                if question not in asked:
                    asked.add(question)
                    left &= sieve[question(view)]
                    if left.bit_length() <= number:
                        break
            else:
                left ^= 1 << number
                if case.has_words(view):
                    found.append(Finding(case, view))
                    if not (case.loose or every):
                        break
        return found

    def may_hold(self, unparsed: Edited) -> bool:
        """Whether any case is left by all that can be told of an edit before it is parsed."""
        shelf, left = self._shelf, self._fitting
        while left := self._from_best(left):
            case = shelf.cases[number := left.bit_length() - 1]
            try:
                view = unparsed.seen_as(case.view.of)
            except UnparsedError:
                return True
            if view is None:
                left &= ~shelf.of_view[case.view]
                continue
            for question, sieve in shelf.steps[number] or shelf.steps_of(number):
                with suppress(UnparsedError):
                    left &= sieve[question(view)]
                if left.bit_length() <= number:
                    break
            else:
                with suppress(UnparsedError):
                    left ^= (not case.has_words(view)) << number
                if left.bit_length() > number:
                    return True
        return False

    def _from_best(self, left: int) -> int:
        """These cases, without the best ones for as long as their views do not suit the key."""
        (old, new), shelf = self._key, self._shelf
        is_short = len(old) + len(new) <= _LONGEST_EDIT
        while left and not self._suited >> (number := left.bit_length() - 1) & 1:
            view = shelf.cases[number].view
            if (is_short or view.takes_any_length) and view.suits(old, new):
                self._suited |= shelf.of_view[view]
            else:
                left &= (others := ~shelf.of_view[view])
                self._fitting &= others
        return left
