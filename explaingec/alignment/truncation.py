"""The tail that is lost when a correction is cut short."""

from explaingec.alignment.anchors import Run
from explaingec.alignment.language import Link

_SURE_RUN = 3
_SHORTEST_TAIL = 3
_DRIFT = (0, 1, -1, 2, -2, 3, -3)


def lost_tail(runs: list[Run], old: list[str], new: list[str]) -> Link | None:
    """The end of the source that the correction lacks, with the word that it was cut in."""
    if not new or not old:
        return None
    stump, last = new[-1], len(new) - 1
    # The earliest partners of the last few tokens may lie anywhere in the lost tail.
    shift = next((a - b for a, b, size in reversed(runs) if size >= _SURE_RUN), 0)
    expected = last + shift
    ends_alike = stump == old[-1] or not stump[-1:].isalnum()
    if len(old) - expected <= (_SHORTEST_TAIL + len(_DRIFT) // 2 if ends_alike else 1):
        return None
    for drift in _DRIFT:
        at = expected + drift
        if 0 <= at < len(old) - 1 and old[at].startswith(stump):
            whole = old[at] == stump
            return at + whole, len(old), last + whole, len(new)
    if stump[-1:].isalnum() and len(old) - expected > _SHORTEST_TAIL and expected >= 0:
        return expected, len(old), last, len(new)
    return None
