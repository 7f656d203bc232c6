"""The two texts of a document with tracked changes, and where each of their characters lies."""

from bisect import bisect_right
from collections.abc import Iterable
from itertools import accumulate
from typing import NamedTuple

from docx.document import Document

from explaingec.formats.columns import key
from explaingec.formats.word.markup import Element, W

SOURCE, CORRECTION = 0, 1

_Sides = frozenset[int]
_BOTH: _Sides = frozenset({SOURCE, CORRECTION})
_ADDED = {W + "ins", W + "moveTo", W + "cellIns"}
_CHANGES = {*_ADDED, W + "del", W + "moveFrom", W + "cellDel"}
_TEXTS = (W + "t", W + "delText")
_CHARACTERS = {W + "tab": "\t", W + "ptab": "\t", W + "br": "\n", W + "cr": "\n"}
_CHARACTERS[W + "noBreakHyphen"] = "-"
_CHOICES = "{http://schemas.openxmlformats.org/markup-compatibility/2006}"
_UNREAD = {W + "pPr", W + "sdtPr", W + "tblPr", W + "trPr", W + "tcPr", W + "rt"}
_UNREAD.add(_CHOICES + "Choice")
_OTHER_STORIES = ("footnotes", "endnotes", "header", "footer")


class Piece(NamedTuple):
    """Some text of a run, or the mark that ends a paragraph."""

    text: str
    element: Element
    paragraph: Element
    whole: Element | None
    """What holds it and must not be cut, such as the teacher's insertion."""

    @property
    def is_mark(self) -> bool:
        """Whether it ends its paragraph."""
        return self.element is self.paragraph


class Place(NamedTuple):
    """A point in the document."""

    piece: int
    offset: int


class Essay:
    """The text of some paragraphs and tables, with the authors' changes rejected and accepted.

    Anyone else's changes are accepted in both. With no authors, everyone's are the correction.
    """

    def __init__(self, blocks: Iterable[Element], authors: Iterable[str] = ()) -> None:
        self.authors: dict[str, None] = {}
        """Everyone who changed the text, in order."""
        self.pieces: list[Piece] = []
        self._chosen = set(map(key, authors))
        self._shown: tuple[list[int], list[int]] = [], []
        self._fields: tuple[list[str], list[str]] = [], []
        self._unended: set[int] = set()
        self._paragraph: Element | None = None
        self._walk(blocks, _BOTH, None)
        self._end_line(_BOTH)
        texts = [[self.pieces[at].text for at in shown] for shown in self._shown]
        self._starts = [list(accumulate(map(len, side), initial=0)) for side in texts]
        self.source, self.correction = ("".join(side)[:-1] for side in texts)

    def places(self, side: int, start: int, end: int) -> list[Place]:
        """Where a span of `SOURCE` or `CORRECTION` starts and ends, unless it is empty."""
        if start == end:
            return []
        starts, shown = self._starts[side], self._shown[side]
        first, last = (bisect_right(starts, offset) - 1 for offset in (start, end - 1))
        return [Place(shown[first], start - starts[first]), Place(shown[last], end - starts[last])]

    def _walk(self, elements: Iterable[Element], sides: _Sides, whole: Element | None) -> None:
        for child in elements:
            tag = child.tag
            if tag == W + "r":
                self._run(child, sides, whole)
            elif tag == W + "p":
                self._paragraph = child
                self._walk(child, sides, None)
                self._add("\n", child, self._after(child.find(f"{W}pPr/{W}rPr"), sides), None)
                for fields in self._fields:
                    fields.clear()
            elif tag in (W + "tr", W + "tc"):
                # A deleted paragraph mark joins nothing across the wall of a cell.
                own = self._after(child.find(f"{tag}Pr"), sides)
                self._end_line(own)
                self._walk(child, own, None)
                self._end_line(own)
            elif tag in _CHANGES:
                left = self._changed(child, sides)
                self._walk(child, left, child if whole is None and left != sides else whole)
            elif tag not in _UNREAD:
                # Word allows no comment inside a content control for plain text.
                is_plain = tag == W + "sdt" and child.find(f"{W}sdtPr/{W}text") is not None
                self._walk(child, sides, child if whole is None and is_plain else whole)

    def _run(self, run: Element, sides: _Sides, whole: Element | None) -> None:
        for child in run:
            tag = child.tag
            if tag == W + "rPr":
                hidden = child.find(W + "vanish")
                if hidden is not None and hidden.get(W + "val") not in ("0", "false", "off"):
                    sides = frozenset()
                sides = self._after(child, sides)
            elif tag in _TEXTS or tag in _CHARACTERS:
                # A field shows its result. Its code can hold the results of other fields.
                shown = frozenset(side for side in sides if "begin" not in self._fields[side])
                self._add(_CHARACTERS.get(tag) or child.text or "", child, shown, whole)
            elif tag == W + "fldChar":
                for side in sides:
                    stage, fields = child.get(W + "fldCharType"), self._fields[side]
                    if stage != "begin":
                        del fields[-1:]
                    if stage != "end":
                        fields.append(stage)
            elif tag == W + "ruby":
                self._walk(child, sides, run if whole is None else whole)
            elif tag in (_CHOICES + "AlternateContent", _CHOICES + "Fallback"):
                self._run(child, sides, run if whole is None else whole)

    def _after(self, properties: Element | None, sides: _Sides) -> _Sides:
        """The texts that hold a paragraph mark, row, cell or run with these properties."""
        for change in () if properties is None else properties:
            if change.tag in _CHANGES:
                sides = self._changed(change, sides)
        return sides

    def _changed(self, change: Element, sides: _Sides) -> _Sides:
        author = change.get(W + "author", "")
        self.authors[author] = None
        is_correction = not self._chosen or key(author) in self._chosen
        if change.tag in _ADDED:
            return sides - {SOURCE} if is_correction else sides
        return sides - {CORRECTION} if is_correction else frozenset()

    def _add(self, text: str, element: Element, sides: _Sides, whole: Element | None) -> None:
        if text and sides and self._paragraph is not None:
            for side in sides:
                self._shown[side].append(len(self.pieces))
            self.pieces.append(Piece(text, element, self._paragraph, whole))
            is_mark = self.pieces[-1].is_mark
            self._unended = self._unended - sides if is_mark else self._unended | sides

    def _end_line(self, sides: _Sides) -> None:
        if self._paragraph is not None:
            self._add("\n", self._paragraph, sides & self._unended, None)


def has_changes_elsewhere(document: Document) -> bool:
    """Whether a text box, note, header or footer has tracked changes."""
    boxes = document.element.iter(W + "txbxContent")
    stories = (
        link.target_part.blob
        for link in document.part.rels.values()
        if link.reltype.endswith(_OTHER_STORIES) and not link.is_external
    )
    return any(True for box in boxes for _ in box.iter(*_CHANGES)) or any(
        b":ins " in story or b":del " in story for story in stories
    )
