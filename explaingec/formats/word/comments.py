"""Our comments in a document, beside anyone else's."""

from itertools import count

from docx.document import Document
from docx.opc.constants import RELATIONSHIP_TYPE
from docx.opc.oxml import serialize_part_xml
from docx.opc.part import XmlPart
from docx.oxml import parse_xml

from explaingec.formats.titles import Titles
from explaingec.formats.word.anchors import anchor, remove_anchors, span_of
from explaingec.formats.word.markup import Element, W, element, has_arabic, now, runs
from explaingec.formats.word.reasons import Reason, Reasons, wording
from explaingec.formats.word.tracked import Essay
from explaingec.results import Result, printable

AUTHOR = "explaingec"

# LibreOffice ignores the direction of a comment's paragraph, but obeys this embedding.
_RIGHT_TO_LEFT = "\u202b%s\u202c"
_PARAGRAPH_ID = "{http://schemas.microsoft.com/office/word/2010/wordml}paraId"
_THREADS = "{http://schemas.microsoft.com/office/word/2012/wordml}"


class Margin:
    """A document's comments, less any that we wrote before."""

    def __init__(self, document: Document, titles: Titles) -> None:
        self._document, self._reasons = document, Reasons(titles)
        self._is_rtl = wording(titles)["direction"] == "rtl"
        len(document.comments)  # This makes the part, if the document has none.
        part = document.part.part_related_by(RELATIONSHIP_TYPE.COMMENTS)
        assert isinstance(part, XmlPart)
        self._comments = part.element
        self._remove_ours()
        # Comments share their ids with tracked changes and bookmarks.
        taken = {*document.element.xpath("//@w:id"), *(c.get(W + "id") for c in self._comments)}
        self.ids = (name for name in map(str, count(1)) if name not in taken)
        """Those that nothing in the document has."""

    def explain(self, essay: Essay, result: Result) -> None:
        """Comment on each change that has a reason. The essay's places are then out of date."""
        spans = {}
        for reason in self._reasons.of(result):
            name = next(self.ids)
            self._comments.append(self._comment(reason, name))
            spans[name] = span_of(reason.explanation, result, essay)
        anchor(spans, essay)

    def _comment(self, reason: Reason, name: str) -> Element:
        comment = element("comment", id=name, author=AUTHOR, date=now(), initials="ex")
        for text, looks in ((reason.title, ["b", "bCs"]), (reason.text, [])):
            if text:
                # A pack's rule may have no wording but its English one.
                is_rtl = self._is_rtl and has_arabic(text)
                paragraph = element("p", element("pPr", element("bidi", val=f"{is_rtl:d}")))
                if not len(comment):
                    paragraph.append(element("r", element("annotationRef")))
                line = printable(" ".join(text.splitlines()).replace("\t", " "))
                line = _RIGHT_TO_LEFT % line if is_rtl else line
                paragraph.extend(runs(line, is_rtl, *looks, "noProof"))
                comment.append(paragraph)
        return comment

    def _remove_ours(self) -> None:
        ours = [comment for comment in self._comments if comment.get(W + "author") == AUTHOR]
        remove_anchors(self._document.element, {comment.get(W + "id") for comment in ours})
        paragraphs = {p.get(_PARAGRAPH_ID) for comment in ours for p in comment.iter(W + "p")}
        for comment in ours:
            self._comments.remove(comment)
        if paragraphs := paragraphs - {None}:
            self._leave_threads(paragraphs)

    def _leave_threads(self, paragraphs: set[str]) -> None:
        """Word lists the comments that it saves in other parts. A reply to ours stands alone."""
        for link in self._document.part.rels.values():
            if link.reltype.endswith(("commentsExtended", "commentsIds")) and not link.is_external:
                entries = parse_xml(link.target_part.blob)
                for entry in list(entries):
                    if entry.get(_THREADS + "paraIdParent") in paragraphs:
                        del entry.attrib[_THREADS + "paraIdParent"]
                    if any(n.endswith("}paraId") and v in paragraphs for n, v in entry.items()):
                        entries.remove(entry)
                # python-docx has no public way to change a part that it does not know.
                link.target_part._blob = serialize_part_xml(entries)
