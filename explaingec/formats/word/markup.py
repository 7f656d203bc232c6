"""Making Word's elements. A text only ever becomes the content of one, so it stays text."""

import re
from collections.abc import Iterator
from datetime import UTC, datetime

from docx.oxml import OxmlElement
from docx.oxml.ns import nsmap
from docx.oxml.xmlchemy import BaseOxmlElement as Element

__all__ = ["CANNOT_HOLD", "Element", "W", "element", "has_arabic", "now", "runs", "set_text"]

W = f"{{{nsmap['w']}}}"
"""What comes before the name of each of Word's tags and attributes."""

CANNOT_HOLD = re.compile("[\x00-\x08\x0b\x0c\x0e-\x1f\ud800-\udfff\ufffe\uffff]")

_ARABIC = "\u0600-\u06ff\u0750-\u077f\u08a0-\u08ff\ufb50-\ufdff\ufe70-\ufefc"
_LATIN = "A-Za-z\xc0-\u024f"
_ARABIC_STRETCH = re.compile(f"([{_ARABIC}](?:[^{_LATIN}]*[{_ARABIC}])?)")
# A quotation keeps its own marks, and "-ing" its hyphen, or they would be drawn at the wrong end.
_LATIN_STRETCH = re.compile(
    f'("[^"{_ARABIC}{_LATIN}]*+[{_LATIN}][^"{_ARABIC}]*+"'
    f'|-?[{_LATIN}](?:[^"{_ARABIC}]*[{_LATIN}])?)'
)


def element(tag: str, *children: Element, **attributes: str) -> Element:
    """A new element of Word's."""
    made: Element = OxmlElement(f"w:{tag}", {W + name: value for name, value in attributes.items()})
    made.extend(children)
    return made


def set_text(holder: Element, text: str) -> Element:
    """Put the text in a ``t`` or ``delText``, with its outer spaces."""
    holder.text = text
    holder.set(f"{{{nsmap['xml']}}}space", "preserve")
    return holder


def runs(text: str, is_rtl: bool, *looks: str, tag: str = "t") -> Iterator[Element]:
    """One line, in a paragraph of this direction. Word needs a run for each change of script."""
    for at, stretch in enumerate((_LATIN_STRETCH if is_rtl else _ARABIC_STRETCH).split(text)):
        if stretch:
            own = [*looks, *["rtl"] * (is_rtl != bool(at % 2))]
            run = element("r", element("rPr", *map(element, own))) if own else element("r")
            for part in filter(None, re.split("(\t)", stretch)):
                run.append(element("tab") if part == "\t" else set_text(element(tag), part))
            yield run


def has_arabic(text: str) -> bool:
    """Whether any of it is in Arabic letters."""
    return bool(_ARABIC_STRETCH.search(text))


def now() -> str:
    """The date of a change or a comment."""
    return datetime.now(UTC).strftime("%Y-%m-%dT%H:%M:%SZ")
