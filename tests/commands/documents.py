"""Word files for tests, written and read with the standard library alone."""

import io
import re
import zipfile
from xml.etree import ElementTree
from xml.sax.saxutils import escape

NAMESPACE = "http://schemas.openxmlformats.org/wordprocessingml/2006/main"
W = f"{{{NAMESPACE}}}"
OFFICE = "http://schemas.openxmlformats.org/officeDocument/2006/relationships"
PACKAGE = "http://schemas.openxmlformats.org/package/2006"
KIND = "application/vnd.openxmlformats-officedocument.wordprocessingml"
DECLARED = (
    f'xmlns:w="{NAMESPACE}" xmlns:w14="http://schemas.microsoft.com/office/word/2010/wordml" '
    'xmlns:w15="http://schemas.microsoft.com/office/word/2012/wordml" '
    'xmlns:mc="http://schemas.openxmlformats.org/markup-compatibility/2006"'
)


def r(text, looks="", tag="t"):
    looks = looks and f"<w:rPr>{looks}</w:rPr>"
    return f'<w:r>{looks}<w:{tag} xml:space="preserve">{escape(text)}</w:{tag}></w:r>'


def change(kind, content="", author="Teacher"):
    return f'<w:{kind} w:id="1" w:author="{author}">{content}</w:{kind}>'


def marked(text, author="Teacher", looks=""):
    """Runs, in which [old>new] is a tracked change."""
    shapes = [
        lambda kept: r(kept, looks),
        lambda old: change("del", r(old, looks, "delText"), author),
        lambda new: change("ins", r(new, looks), author),
    ]
    parts = re.split(r"\[(.*?)>(.*?)\]", text)
    return "".join(shapes[at % 3](part) for at, part in enumerate(parts) if part)


def p(*content, mark=""):
    looks = mark and f"<w:pPr><w:rPr>{change(mark)}</w:rPr></w:pPr>"
    return f"<w:p>{looks}{''.join(content)}</w:p>"


def essay(text):
    return document(*(p(marked(line)) for line in text.split("\n")))


def document(*blocks, prologue="", **parts):
    """A .docx. Each of `parts` is the XML of the part of that name."""

    def links(targets):
        each = (
            f'<Relationship Id="r{at}" Type="{OFFICE}/{kind}" Target="{target}.xml"/>'
            for at, (kind, target) in enumerate(targets)
        )
        return f'<Relationships xmlns="{PACKAGE}/relationships">{"".join(each)}</Relationships>'

    kinds = {"document": "document.main", **{name: name for name in parts}}
    types = "".join(
        f'<Override PartName="/word/{name}.xml" ContentType="{KIND}.{kind}+xml"/>'
        for name, kind in kinds.items()
    )
    body = f"<w:body>{''.join(blocks)}</w:body>"
    return archive(
        {
            "[Content_Types].xml": f'<Types xmlns="{PACKAGE}/content-types">{types}</Types>',
            "_rels/.rels": links([("officeDocument", "word/document")]),
            "word/_rels/document.xml.rels": links((name, name) for name in parts),
            "word/document.xml": f"{prologue}<w:document {DECLARED}>{body}</w:document>",
            **{f"word/{name}.xml": content for name, content in parts.items()},
        }
    )


def archive(parts):
    out = io.BytesIO()
    with zipfile.ZipFile(out, "w", zipfile.ZIP_DEFLATED) as packed:
        for name, content in parts.items():
            packed.writestr(name, content)
    return out.getvalue()


def part(file, name="document"):
    with zipfile.ZipFile(file) as packed:
        return ElementTree.fromstring(packed.read(f"word/{name}.xml"))


def text_of(root):
    return "".join(each.text or "" for each in root.iter() if each.tag in (W + "t", W + "delText"))


def characters(file):
    """Each character with its look and the changes that hold it: what comments must not alter."""

    def walk(node, within):
        for child in node:
            if child.tag == W + "r":
                look = [(each.tag, each.attrib) for each in child.iterfind(f"{W}rPr/*")]
                yield from ((letter, look, within) for letter in text_of(child))
            else:
                yield from walk(child, [*within, (child.tag, child.attrib)])

    return list(walk(part(file), []))


def comments(file, author="explaingec"):
    """The words that each comment covers, old and new, and its last paragraph."""
    covered, opened, referred = {}, set(), []
    for node in part(file).iter():
        name = node.get(W + "id")
        if node.tag == W + "commentRangeStart":
            assert name not in covered
            covered[name] = ""
            opened.add(name)
        elif node.tag == W + "commentRangeEnd":
            opened.remove(name)
        elif node.tag == W + "commentReference":
            referred.append(name)
        elif node.tag in (W + "t", W + "delText"):
            covered |= {name: covered[name] + node.text for name in opened}
    said = {comment.get(W + "id"): comment for comment in part(file, "comments")}
    assert not opened
    assert sorted(covered) == sorted(referred) == sorted(said)
    return [
        (words, text_of(said[name][-1]))
        for name, words in covered.items()
        if said[name].get(W + "author") == author
    ]
