"""The rows of a table: which type, lesson, rule or tag each scored edit counts under."""

import re
from collections.abc import Callable, Iterable, Iterator, Sequence
from functools import partial
from itertools import repeat

from explaingec.explainer import Explainer
from explaingec.formats.m2 import Sentence
from explaingec.formats.tokenised import UNKNOWN, TokenEdit, character_edits, in_rounds
from explaingec.pipeline import batches
from explaingec.results import Edit, Explanation
from explaingec.scoring.metrics.edits import Outcome

NO_LESSON = "(no lesson)"
NO_RULE = "(no rule)"
NO_VERDICT = "(no verdict)"
UNTYPED = "(untyped)"

_SENTENCE_OVERHEAD = 50
_OPERATION = re.compile(r"[MRU]:(?=.)")


def _operation(edit: TokenEdit) -> str:
    if edit.type == UNKNOWN:
        return UNKNOWN
    return edit.type[0] if _OPERATION.match(edit.type) else edit.operation


FROM_FILE: dict[str, Callable[[TokenEdit], str]] = {
    "file": lambda edit: edit.type or UNTYPED,
    "operation": _operation,
    "category": lambda edit: (
        (edit.type[2:] if _OPERATION.match(edit.type) else edit.type) or UNTYPED
    ),
}
FROM_EXPLAINER: dict[str, Callable[[Explanation], Sequence[str]]] = {
    "type": lambda explanation: [explanation.type],
    "lesson": lambda explanation: [explanation.lesson or NO_LESSON],
    "rule": lambda explanation: [explanation.rule or NO_RULE],
    "verdict": lambda explanation: [explanation.verdict or NO_VERDICT],
    "tag": lambda explanation: explanation.types,
}
TABLES = (*FROM_FILE, *FROM_EXPLAINER)

Labels = list[list[str]]
"""The labels of an outcome's hits, of its extras and of its misses."""

_Judged = tuple[Sentence, Outcome]
_Round = tuple[str, tuple[Edit, ...]]
"""A source, and edits of it that are explained together."""


class Labeller:
    """Labels scored edits. An explainer sees gold ones in the gold text, extras in the system's."""

    def __init__(
        self, by: str | None, explainer: Explainer | None, remembers: bool = False
    ) -> None:
        self._by, self._explainer, self._remembers = by, explainer, remembers
        # Systems that are scored together share the gold texts, and many of their own.
        self._known: dict[_Round, list[Sequence[str]]] = {}

    def labelled(self, judged: Iterable[_Judged]) -> Iterator[tuple[_Judged, Labels | None]]:
        """Each sentence with its labels, if there is to be a table."""
        if not self._by:
            return zip(judged, repeat(None))
        if self._explainer:
            work = partial(self._explained, self._explainer, FROM_EXPLAINER[self._by])
            return batches.run(work, judged, lambda j: len(j[0].text) + _SENTENCE_OVERHEAD, 1)
        label = FROM_FILE[self._by]
        return ((each, [list(map(label, edits)) for edits in each[1]]) for each in judged)

    def _explained(
        self,
        explainer: Explainer,
        label: Callable[[Explanation], Sequence[str]],
        judged: list[_Judged],
    ) -> list[tuple[_Judged, Labels | None]]:
        plans = [
            (
                _rounds(sentence, _as_scored([*hits, *misses]), ()),
                _rounds(sentence, extras, _as_scored(hits)),
            )
            for sentence, (hits, extras, misses) in judged
        ]
        known = self._known if self._remembers else {}
        new = list({r: None for plan in plans for side in plan for r in side if r not in known})
        for asked, result in zip(new, explainer.explain_edits_many(new), strict=True):
            known[asked] = list(map(label, result))
        found: list[tuple[_Judged, Labels | None]] = []
        for each, plan in zip(judged, plans, strict=True):
            gold, own = (
                {e[:3]: names for r in side for e, names in zip(side[r], known[r], strict=True)}
                for side in plan
            )
            labels = [
                [name for edit in edits for name in names.get(edit[:3], [UNKNOWN])]
                for edits, names in zip(each[1], (gold, own, gold), strict=True)
            ]
            found.append((each, labels))
        return found


def _rounds(
    sentence: Sentence, edits: Sequence[TokenEdit], context: Iterable[TokenEdit]
) -> dict[_Round, list[TokenEdit]]:
    tokens = sentence.tokens
    rounds = in_rounds(tokens, edits, context)
    return {(sentence.text, character_edits(tokens, made)): made for made in rounds}


def _as_scored(edits: Iterable[TokenEdit]) -> list[TokenEdit]:
    """NUCLE's Um with no correction only marks an error, but scorers count it as a deletion."""
    return [edit if edit.type == UNKNOWN else edit._replace(type="") for edit in edits]
