"""Marked Word files, and folders of essays, as pairs."""

import json
import os
import struct
import subprocess
import sys
import tracemalloc
from pathlib import Path

import docx
import pytest
from documents import DECLARED, archive, change, document, essay, marked, p, r

from explaingec.formats.readers import Reading, read_rows

ESSAY = essay("He work[>s] here.")
SEA = "We went to the sea in July and swam every morning before the beach filled with people."
WORK = "My uncle repairs old clocks, which takes patience, good light and very tiny tools."


def field(stage):
    return f'<w:r><w:fldChar w:fldCharType="{stage}"/></w:r>'


def row(*cells, mark=""):
    looks = mark and f"<w:trPr>{change(mark)}</w:trPr>"
    return f"<w:tr>{looks}{''.join(f'<w:tc>{cell}</w:tc>' for cell in cells)}</w:tr>"


def table(*rows):
    return f"<w:tbl>{''.join(rows)}</w:tbl>"


CODE = r("IF ", tag="instrText") + field("begin") + field("separate") + r("7") + field("end")
EMOJI = (
    "<w:r><mc:AlternateContent><mc:Choice><w:t>?</w:t></mc:Choice>"
    "<mc:Fallback><w:t>😊</w:t></mc:Fallback></mc:AlternateContent></w:r>"
)
SHAPES = {
    "half a word": ([p(marked("He stud[y>ies]."))], "He study.", "He studies."),
    "a deleted mark": ([p(r("a"), mark="del"), p(r("b"))], "a\nb", "ab"),
    "an inserted mark": ([p(r("a"), mark="ins"), p(r("b"))], "ab", "a\nb"),
    "a last mark": ([p(r("a")), p(marked("[>b]"), mark="ins")], "a", "a\nb"),
    "a move": (
        [
            p(change("moveFrom", r("a")), mark="moveFrom"),
            p(r("b")),
            p(change("moveTo", r("a")), mark="moveTo"),
            p(r("c")),
        ],
        "a\nb\nc",
        "b\na\nc",
    ),
    "rows": (
        [table(row(p(r("a")), p(r("b"))), row(p(r("c")), mark="del"), row(p(r("d")), mark="ins"))],
        "a\nb\nc",
        "a\nb\nd",
    ),
    "the wall of a cell": (
        [p(r("a"), mark="del"), table(row(p(r("b"), mark="del"), p(marked("[c>d]"))))],
        "a\nb\nc",
        "a\nb\nd",
    ),
    "a field in a field": (
        [p(field("begin"), CODE, field("separate"), marked("[may>May]"), field("end"), r("."))],
        "may.",
        "May.",
    ),
    "links and controls": (
        [
            f"<w:sdt><w:sdtContent>{p(r('a '))}</w:sdtContent></w:sdt>",
            p(f"<w:hyperlink>{marked('[b>c]')}</w:hyperlink>"),
        ],
        "a \nb",
        "a \nc",
    ),
    "special characters": (
        [p(marked("[a>b]"), "<w:r><w:tab/><w:br/><w:noBreakHyphen/><w:softHyphen/></w:r>", EMOJI)],
        "a\t\n-😊",
        "b\t\n-😊",
    ),
    "hidden text": ([p(marked("[a>b]"), r("unseen", "<w:vanish/>"))], "a", "b"),
    "everything deleted": ([p(marked("[All of it.>]"))], "All of it.", ""),
    "everything rewritten": ([p(marked(f"[{SEA}>{WORK}]"))], SEA, WORK),
}


@pytest.mark.parametrize("name", SHAPES)
def test_a_document_is_its_changes_rejected_and_accepted(pairs, name):
    blocks, *texts = SHAPES[name]
    assert pairs("a.docx", document(*blocks)) == [tuple(texts)]


def test_files_that_word_saved_give_their_twins(shared):
    def lines(text):
        return list(filter(None, text.split("\n")))

    def twin(path):
        return [p.text for p in docx.Document(path).element.xpath("//w:p") if p.text]

    accepted = sorted((shared / "docx").glob("*-Accepted.docx"))
    assert len(accepted) == 10
    for path in map(str, accepted):
        (pair,) = read_rows([path.replace("-Accepted", "")], Reading())
        assert lines(pair.source) == twin(path.replace("Accepted", "Rejected")), path
        assert lines(pair.correction) == twin(path), path


TWO_PEOPLE = document(
    p(
        marked("[Me>I] ", "pupil-01"),
        change("ins", marked("like[s>] "), "pupil-01"),
        marked("[>the ]sea."),
    )
)


def test_several_people_are_named(run):
    done = run("convert a.docx --to jsonl", {"a.docx": TWO_PEOPLE})
    assert "a.docx (pupil-01, Teacher)" in done.stderr
    assert json.loads(done.stdout) == {
        "source": "Me sea.",
        "correction": "I like the sea.",
        "file": "a.docx",
        "subfolder": "",
        "authors": "pupil-01; Teacher",
    }


def test_other_peoples_changes_are_part_of_the_essay(pairs):
    assert pairs("a.docx", TWO_PEOPLE, "--author teacher") == [("I likes sea.", "I like the sea.")]


def test_an_unknown_author_is_refused_before_any_output(run):
    done = run("explain c --author Head", {"c/a.docx": TWO_PEOPLE, "c/b.docx": ESSAY})
    assert (done.exit_code, done.stdout) == (1, "")
    assert '"Head". They are by pupil-01, Teacher.' in done.stderr


def test_a_folder_is_a_class_in_name_order(run):
    names = ["b.DOCX", "week-10/a.docx", "week-2/a.docx", "A.docx"]
    clutter = dict.fromkeys(["c/~$b.docx", "c/._b.docx", "c/Thumbs.db", "c/old.doc"], b"x")
    files = {f"c/{name}": ESSAY for name in names} | clutter | {"c/c.docx": essay("Fine.")}
    done = run("convert c --to jsonl", files)
    assert [(x["subfolder"], x["file"]) for x in map(json.loads, done.stdout.splitlines())] == [
        *(("", name) for name in ("A.docx", "b.DOCX", "c.docx")),
        *((week, "a.docx") for week in ("week-2", "week-10")),
    ]
    skipped, unchanged = done.stderr.splitlines()
    assert skipped.endswith(f"read: {Path('c/old.doc')}.")
    assert "No tracked changes" in unchanged and unchanged.endswith("c.docx.")


def test_two_folders_are_paired_by_name(run):
    files = {
        "o/7b/Zoe\u0308.txt": "He work.\r\nYes.\r\n",
        "c/7b/zo\xeb.docx": essay("He work[>s].\nYes."),
        "o/b.md": "A cats.",
        "c/b.md": "A cat.",
        "o/late.txt": "x",
        "c/stray.txt": "x",
    }
    done = run("convert o c --to jsonl", files)
    assert [list(json.loads(line).values()) for line in done.stdout.splitlines()] == [
        ["He work.\nYes.", "He works.\nYes.", "Zoe\u0308.txt", "7b"],
        ["A cats.", "A cat.", "b.md", ""],
    ]
    assert f"no partner in c: {Path('o/late.txt')}" in done.stderr
    assert f"no partner in o: {Path('c/stray.txt')}" in done.stderr


def test_two_word_files_are_two_essays_only_if_the_first_is_marked(records):
    files = {"a.docx": ESSAY, "b.docx": ESSAY, "plain.docx": essay("He work here.")}
    assert len(records("convert a.docx b.docx --to jsonl", files)) == 2
    (pair,) = records("convert plain.docx b.docx --to jsonl")
    assert (pair["source"], pair["correction"]) == ("He work here.", "He works here.")


def test_changes_outside_the_body_are_not_lost_in_silence(run):
    notes = f"<w:footnotes {DECLARED}>{p(marked('[a>b]'))}</w:footnotes>"
    box = f"<w:r><w:pict><w:txbxContent>{p(marked('[a>b]'))}</w:txbxContent></w:pict></w:r>"
    files = {"c/a.docx": document(p(), footnotes=notes), "c/b.docx": document(p(box))}
    assert (
        f"are not read: {Path('c/a.docx')}, {Path('c/b.docx')}." in run("explain c", files).stderr
    )


REFUSED = {
    "damaged": ("a.docx", {"a.docx": ESSAY[:-40]}, "a.docx is damaged"),
    "empty": ("a.docx", {"a.docx": b""}, "a.docx is damaged"),
    "another zip": ("a.docx", {"a.docx": archive({"a": "b"})}, "not a Word document"),
    "bad XML": ("a.docx", {"a.docx": document("<w:p>")}, "a.docx is damaged"),
    "entities": (
        "a.docx",
        {"a.docx": document("&e;", prologue='<!DOCTYPE d [<!ENTITY e "x">]>')},
        "a.docx is damaged",
    ),
    "encrypted": ("a.docx", {"a.docx": bytes.fromhex("d0cf11e0a1b11ae1") * 9}, "password"),
    "a bomb": ("a.docx", {"a.docx": document("<w:p/>" * 1_000_000)}, "a.docx is too large"),
    "parts": ("a.docx", {"a.docx": archive(dict.fromkeys(map(str, range(2001)), ""))}, "2,000"),
    "old": ("a.doc", {"a.doc": b"x"}, "Save it as .docx"),
    "a lock": ("~$a.docx", {"~$a.docx": b"x"}, "lock file"),
    "one of a class": ("c", {"c/a.docx": ESSAY, "c/b.docx": b"x"}, "b.docx is damaged"),
    "no essays": ("c", {"c/a.txt": "x"}, "need a second folder"),
    "no partners": ("o c", {"o/a.txt": "x", "c/b.txt": "x"}, "No essay in o has a partner"),
    "twins": ("o c", {"o/a.txt": "x", "o/a.md": "x", "c/a.txt": "x"}, "the same partner"),
    "unrelated": (
        "o c",
        {"o/a.txt": SEA, "o/b.txt": WORK, "c/a.docx": essay(WORK), "c/b.txt": SEA},
        "a.docx: the corrections have next to nothing in common",
    ),
    "a folder and a file": ("o a.txt", {"o/a.txt": "x", "a.txt": "x"}, "Give one folder"),
    "no changes to choose": ("a.csv --author x", {"a.csv": "source,correction"}, "--author needs"),
}


@pytest.mark.parametrize("name", REFUSED)
def test_what_cannot_be_read_is_refused(refusal, name):
    arguments, files, said = REFUSED[name]
    assert said in refusal(f"explain {arguments}", files)


def test_a_part_is_not_unpacked_past_its_declared_size(refusal):
    bomb = bytearray(archive({"[Content_Types].xml": bytes(30_000_000)}))
    struct.pack_into("<I", bomb, bomb.rindex(b"PK\1\2") + 24, 100)
    refusal("convert a.docx --to jsonl", {"a.docx": b""})
    tracemalloc.start()
    said = refusal("convert a.docx --to jsonl", {"a.docx": bytes(bomb)})
    peak = tracemalloc.get_traced_memory()[1]
    tracemalloc.stop()
    assert "damaged" in said and peak < 5_000_000


def test_too_much_xml_is_refused_however_it_is_packed(refusal):
    large = archive({"a.xml": bytes(50_000_001), "a.png": os.urandom(300_000)})
    assert "50,000,000 bytes of XML" in refusal("explain a.docx", {"a.docx": large})


def test_a_damaged_essay_can_be_recorded(records):
    files = {"c/a.docx": b"x", "c/b.docx": ESSAY}
    bad, good = records("explain c --format jsonl --on-error record", files)
    assert "a.docx is damaged" in bad["error"] and good["correction"] == "He works here."


def test_the_library_waits_for_a_word_file():
    code = "import sys, explaingec.cli.explain; sys.exit('docx' in sys.modules)"
    subprocess.run([sys.executable, "-c", code], check=True)
