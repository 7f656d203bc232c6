"""A new document in which a result's edits are tracked changes."""

from collections.abc import Iterator

from docx.document import Document
from docx.opc.constants import CONTENT_TYPE, RELATIONSHIP_TYPE
from docx.opc.packuri import PackURI
from docx.opc.part import Part
from docx.package import Package
from docx.parts.document import DocumentPart

from explaingec.formats.word.markup import Element, element, now, runs
from explaingec.models.packaged import data_path
from explaingec.pipeline.scripts import language_of
from explaingec.results import Result

_PARTS = {
    "styles.xml": (CONTENT_TYPE.WML_STYLES, RELATIONSHIP_TYPE.STYLES),
    "settings.xml": (CONTENT_TYPE.WML_SETTINGS, RELATIONSHIP_TYPE.SETTINGS),
}


def blank_document() -> Document:
    """An empty document. python-docx's own has 900 kB of styles, to be read and written."""
    package = Package()
    root = element("document", element("body"))
    main = DocumentPart(
        PackURI("/word/document.xml"), CONTENT_TYPE.WML_DOCUMENT_MAIN, root, package
    )
    package.relate_to(main, RELATIONSHIP_TYPE.OFFICE_DOCUMENT)
    for name, (kind, relation) in _PARTS.items():
        content = data_path(__package__, f"data/{name}").read_bytes()
        main.relate_to(Part(PackURI(f"/word/{name}"), kind, content, package), relation)
    document: Document = main.document
    return document


def heading(text: str) -> Element:
    """A line in bold that stays with the text under it."""
    is_rtl = language_of(text) == "ar"
    looks = element("pPr", element("keepNext"), *[element("bidi")] * is_rtl)
    return element("p", looks, *runs(text, is_rtl, "b", "bCs"))


def tracked_paragraphs(result: Result, author: str, ids: Iterator[str]) -> list[Element]:
    """A paragraph for each line. A line break that is edited is a tracked paragraph mark."""
    is_rtl, date = language_of(result.correction or result.source) == "ar", now()

    def paragraph() -> Element:
        return element("p", element("pPr", *[element("bidi")] * is_rtl))

    def change(kind: str, *content: Element) -> Element:
        return element(kind, *content, id=next(ids), author=author, date=date)

    paragraphs = [paragraph()]
    for kind, text in _stretches(result):
        for at, line in enumerate(text.split("\n")):
            if at:
                if kind:
                    paragraphs[-1][0].append(element("rPr", change(kind)))
                paragraphs.append(paragraph())
            content = list(runs(line, is_rtl, tag="delText" if kind == "del" else "t"))
            paragraphs[-1].extend([change(kind, *content)] if kind and content else content)
    return paragraphs


def _stretches(result: Result) -> Iterator[tuple[str, str]]:
    done = 0
    for edit in result.edits:
        yield "", result.source[done : edit.start]
        yield "del", edit.original
        yield "ins", edit.replacement
        done = edit.end
    yield "", result.source[done:]
