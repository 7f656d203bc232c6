"""The rows of a table: which type, lesson or tag each scored edit counts under."""

import re
from collections.abc import Callable, Iterable, Sequence

from explaingec.explainer import Explainer
from explaingec.formats.tokenised import UNKNOWN, TokenEdit, applicable, character_edits, corrects
from explaingec.results import Explanation
from explaingec.scoring.metrics.edits import Outcome

NO_LESSON = "(no lesson)"
UNTYPED = "(untyped)"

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
    "tag": lambda explanation: explanation.types,
}
TABLES = (*FROM_FILE, *FROM_EXPLAINER)

Labels = list[list[str]]
"""The labels of an outcome's hits, of its extras and of its misses."""


def of(outcome: Outcome, tokens: Sequence[str], by: str, explainer: Explainer | None) -> Labels:
    """An explainer sees gold edits in the gold sentence, and extras in the system's."""
    if explainer is None:
        return [list(map(FROM_FILE[by], edits)) for edits in outcome]
    hits, extras, misses = outcome
    gold = _explained(tokens, _as_scored([*hits, *misses]), (), explainer)
    own = _explained(tokens, extras, _as_scored(hits), explainer)
    return [
        [
            label
            for edit in edits
            for label in (FROM_EXPLAINER[by](known[edit[:3]]) if edit[:3] in known else [UNKNOWN])
        ]
        for edits, known in ((hits, gold), (extras, own), (misses, gold))
    ]


def _as_scored(edits: Iterable[TokenEdit]) -> list[TokenEdit]:
    """NUCLE's Um with no correction only marks an error, but scorers count it as a deletion."""
    return [edit if edit.type == UNKNOWN else edit._replace(type="") for edit in edits]


def _explained(
    tokens: Sequence[str],
    edits: Iterable[TokenEdit],
    context: Iterable[TokenEdit],
    explainer: Explainer,
) -> dict[object, Explanation]:
    known: dict[object, Explanation] = {}
    waiting = [edit for edit in edits if corrects(tokens, edit)]
    # Edits that overlap cannot be applied together, so they wait for another round.
    while waiting:
        together = applicable(tokens, [*waiting, *context])
        result = explainer.explain_edits(" ".join(tokens), character_edits(tokens, together))
        known |= zip((edit[:3] for edit in together), result, strict=True)
        waiting, context = [edit for edit in waiting if edit[:3] not in known], ()
    return known
