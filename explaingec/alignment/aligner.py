"""The stages of alignment, in order."""

from collections.abc import Iterator

from rapidfuzz.distance import Postfix, Prefix

from explaingec.alignment.anchors import Run, common_runs
from explaingec.alignment.gaps import gaps
from explaingec.alignment.language import Language, Link
from explaingec.alignment.merging import merge
from explaingec.alignment.offsets import edits_of
from explaingec.alignment.tokens import Tokens, tokenise
from explaingec.alignment.truncation import lost_tail
from explaingec.alignment.weighted import cheapest_links, respacings
from explaingec.results import Edit

_LARGEST_TABLE = 400


def align(source: str, correction: str, language: Language) -> tuple[Edit, ...]:
    """The edits that turn the source into the correction, in order and disjoint."""
    if source == correction:
        return ()
    head, tail = _shared_ends(source, correction)
    old = tokenise(source[head : len(source) - tail], language.token, language.key)
    new = tokenise(correction[head : len(correction) - tail], language.token, language.key)
    return edits_of(_edited_links(old, new, language, reach_the_end=not tail), old, new, head)


def _edited_links(old: Tokens, new: Tokens, language: Language, reach_the_end: bool) -> list[Link]:
    runs = common_runs(old.keys, new.keys)
    if reach_the_end and (lost := lost_tail(runs, old.keys, new.keys)):
        return [*_edited_links(old.first(lost[0]), new.first(lost[2]), language, False), lost]
    return merge(changed_links(runs, old, new, language), old, new, language)


def _shared_ends(source: str, correction: str) -> tuple[int, int]:
    """How many characters at each end need no alignment.

    The cuts fall at spaces, which no token spans, and leave a word or two for context.
    """
    shared = Prefix.similarity(source, correction)
    head = max(0, source.rfind(" ", 0, max(0, source.rfind(" ", 0, shared))))
    cut = len(source) - min(
        Postfix.similarity(source, correction), len(source) - shared, len(correction) - shared
    )
    for _ in range(2):
        cut = source.find(" ", cut + 1)
        if cut < 0:
            return head, 0
    return head, len(source) - cut


def changed_links(runs: list[Run], old: Tokens, new: Tokens, language: Language) -> list[Link]:
    """Every link whose two sides differ, if only in case."""
    changed: list[Link] = []
    a = b = 0
    for gap, is_whole in gaps(runs, old.keys, new.keys):
        i, end_i, j, end_j = gap
        if old.words[a:i] != new.words[b:j]:
            changed += _restyled(old, new, (a, i, b, j))
        down, across = end_i - i, end_j - j
        is_plain = down + across < 2 or (
            down == across == 1 and old.keys[i][:1].isalnum() == new.keys[j][:1].isalnum()
        )
        if is_whole or is_plain or (down + 1) * (across + 1) > _LARGEST_TABLE:
            links = [gap]
        else:
            leaps = respacings(old.keys, new.keys, gap)
            links = cheapest_links(old.keys, new.keys, gap, language.cost, leaps)
        for link in links:
            if old.words[link[0] : link[1]] != new.words[link[2] : link[3]]:
                changed.append(link)
        a, b = end_i, end_j
    if old.words[a:] != new.words[b:]:
        changed += _restyled(old, new, (a, len(old.words), b, len(new.words)))
    return changed


def _restyled(old: Tokens, new: Tokens, run: Link) -> Iterator[Link]:
    top, bottom, left, right = run
    for i, j in zip(range(top, bottom), range(left, right), strict=True):
        if old.words[i] != new.words[j]:
            yield i, i + 1, j, j + 1
