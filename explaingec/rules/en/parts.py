"""The small changes inside an edit that teachers mark as one, such as "in" to "on the"."""

from collections import defaultdict
from collections.abc import Iterator, Sequence
from itertools import pairwise

from explaingec.alignment import align
from explaingec.results import Edit, Pair
from explaingec.rules.en.change import Change
from explaingec.rules.en.merging import APART
from explaingec.rules.en.tokens import WORD
from explaingec.rules.offsets import Offsets

MOST_PARTS = 3
MOST_TOKENS = 9


def parts_of(changes: Sequence[Change]) -> dict[Change, list[Change]]:
    """The parts of those changes that have a few. Each stands in its whole's sentence."""
    cut: dict[Offsets, dict[int, tuple[Change, list[Edit]]]] = defaultdict(dict)
    for change in changes:
        if 1 < len(edits := _cut(change)) <= MOST_PARTS:
            cut[change.offsets][change.number] = change, edits
    parts: dict[Change, list[Change]] = {}
    for offsets, wholes in cut.items():
        pair, finer, firsts = offsets.pair, list[Edit](), {}
        for number, edit in enumerate(pair.edits):
            firsts[number] = len(finer)
            finer += wholes[number][1] if number in wholes else [edit]
        refined = Offsets(Pair(pair.source, pair.correction, tuple(finer)))
        for number, (whole, edits) in wholes.items():
            own = [Change(e, at, refined) for at, e in enumerate(edits, firsts[number])]
            if not any(map(_is_glued, own)):
                parts[whole] = own
                for part in own:
                    part.place_among(whole, own)
    return parts


def _is_glued(part: Change) -> bool:
    """Whether a dropped word, put back without the part beside it, runs into its neighbour."""
    return bool(part.new) and not part.edit.replacement and part.edit.original.strip().isalpha()


def _cut(change: Change) -> list[Edit]:
    edit = change.edit
    size = len(change.old) + len(change.new) + sum(map(len, change.marks))
    if not (change.old or change.new) or size > MOST_TOKENS or (size == 2 and change.is_one_word):
        return []
    if not edit.original:
        added = edit.replacement
        return [Edit(edit.start, edit.end, "", added[a:b]) for a, b in _pieces(added)]
    if not edit.replacement:
        at, dropped = edit.start, edit.original
        return [Edit(at + a, at + b, dropped[a:b], "") for a, b in _pieces(dropped)]
    return [
        Edit(edit.start + part.start, edit.start + part.end, part.original, part.replacement)
        for part in align(edit.original, edit.replacement, APART)
    ]


def _pieces(text: str) -> Iterator[tuple[int, int]]:
    """Where its tokens lie, each with its space on the same side as the whole has."""
    found = list(WORD.finditer(text))
    cuts = [w.start() for w in found[1:]] if text[-1].isspace() else [w.end() for w in found[:-1]]
    return pairwise([0, *cuts, len(text)])
