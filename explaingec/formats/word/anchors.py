"""Marking the words that each comment is about, without touching the changes to them."""

from collections.abc import Mapping
from copy import deepcopy

from explaingec.formats.word.markup import Element, W, element, set_text
from explaingec.formats.word.tracked import CORRECTION, SOURCE, Essay, Piece, Place
from explaingec.results import Explanation, Result

_MARKS = (W + "commentRangeStart", W + "commentRangeEnd", W + "commentReference")


def span_of(explanation: Explanation, result: Result, essay: Essay) -> tuple[Place, Place]:
    """The edit's old and new words. Of words that moved to another paragraph, the new ones."""
    edit, written = explanation.edit, result.in_correction(explanation)
    old = essay.places(SOURCE, edit.start, edit.end)
    new = essay.places(CORRECTION, written.start, written.end)
    paragraphs = {essay.pieces[place.piece].paragraph for place in old + new}
    places = new if new and len(paragraphs) > 1 else old + new
    return min(places), max(places)


def anchor(spans: Mapping[str, tuple[Place, Place]], essay: Essay) -> None:
    """Mark the span of each comment, by its id."""
    marks = [
        (place, is_start, order, name)
        for order, (name, span) in enumerate(spans.items())
        for place, is_start in zip(span, (True, False), strict=True)
    ]
    # Marks at a paragraph's end are added in order. The others go from the last, so that cutting
    # a run moves no place that is still to come.
    marks.sort()
    at_ends = [mark for mark in marks if essay.pieces[mark[0].piece].is_mark]
    in_runs = [mark for mark in marks if not essay.pieces[mark[0].piece].is_mark]
    for place, is_start, _, name in [*reversed(in_runs), *at_ends]:
        made = [element("commentRangeStart" if is_start else "commentRangeEnd", id=name)]
        if not is_start:
            made.append(element("r", element("commentReference", id=name)))
        _insert(made, essay.pieces[place.piece], place.offset, is_start)


def _insert(marks: list[Element], piece: Piece, offset: int, is_start: bool) -> None:
    if piece.is_mark:
        piece.paragraph.extend(marks)
        return
    # A comment inside a tracked change would go when the pupil accepts or rejects it.
    if piece.whole is not None:
        beside, is_before = piece.whole, is_start
    else:
        beside = piece.element.getparent()
        earlier = piece.element.getprevious()
        is_before = not offset and (earlier is None or earlier.tag == W + "rPr")
        if not is_before:
            _cut(beside, piece.element, offset)
    for mark in marks if is_before else reversed(marks):
        (beside.addprevious if is_before else beside.addnext)(mark)


def _cut(run: Element, child: Element, offset: int) -> None:
    """End the run at this offset of its child. The rest becomes a run that looks the same."""
    rest, text = list(child.itersiblings()), child.text or ""
    if not offset:
        rest.insert(0, child)
    elif offset < len(text):
        rest.insert(0, set_text(deepcopy(child), text[offset:]))
        set_text(child, text[:offset])
    if rest:
        looks = [deepcopy(run[0])] if run[0].tag == W + "rPr" else []
        run.addnext(element("r", *looks, *rest))


def remove_anchors(body: Element, names: set[str]) -> None:
    """Unmark the comments that have these ids."""
    for mark in [mark for mark in body.iter(*_MARKS) if mark.get(W + "id") in names]:
        parent = mark.getparent()
        parent.remove(mark)
        if parent.tag == W + "r" and all(child.tag == W + "rPr" for child in parent):
            parent.getparent().remove(parent)
