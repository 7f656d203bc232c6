"""Word-for-word rules, whose `old` and `new` may hold more words than the edit changes."""

import re
from collections import defaultdict
from collections.abc import Iterable, Iterator
from itertools import product
from os.path import commonprefix

from explaingec.alignment import fold
from explaingec.rules.entries import RuleCase

_TOKEN = re.compile(r"\w+|\S")
_Tokens = tuple[str, ...]


def _trimmed(old: str, new: str) -> tuple[_Tokens, tuple[_Tokens, _Tokens], _Tokens]:
    """The tokens that both start with, those that differ, and those that both end with."""
    is_recased = fold(old) == fold(new)
    first, second = (
        tuple(_TOKEN.findall(text if is_recased else fold(text))) for text in (old, new)
    )
    lead = len(commonprefix([first, second]))  # noqa: RUF071 (these are tokens, not paths)
    tail = len(commonprefix([first[lead:][::-1], second[lead:][::-1]]))  # noqa: RUF071
    end = len(first) - tail
    core = first[lead:end], second[lead : len(second) - tail]
    return tuple(map(fold, first[:lead])), core, tuple(map(fold, first[end:]))


class Literals:
    """Finds "in the other hand" > "on the other hand" from the edit "In" > "On"."""

    def __init__(self, cases: Iterable[RuleCase]) -> None:
        self._index = defaultdict(list)
        for case in cases:
            if case.old and case.new:
                for old, new in product(case.old.all, case.new.all):
                    lead, core, tail = _trimmed(str(old), str(new))
                    self._index[core].append((lead, tail, case))

    def __bool__(self) -> bool:
        return bool(self._index)

    def cases(self, before: str, old: str, new: str, after: str) -> Iterator[RuleCase]:
        """The cases whose words these are."""
        lead, core, tail = _trimmed(before + old + after, before + new + after)
        for own_lead, own_tail, case in self._index.get(core, ()):
            if lead[len(lead) - len(own_lead) :] == own_lead and tail[: len(own_tail)] == own_tail:
                yield case
