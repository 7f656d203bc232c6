"""Essays that go back as Word documents, with reasons in the margin."""

import io
from pathlib import Path

import pytest
from documents import (
    DECLARED,
    W,
    change,
    characters,
    comments,
    document,
    essay,
    marked,
    p,
    part,
    r,
    text_of,
)
from hypothesis import given, settings
from hypothesis import strategies as st

from explaingec import Explainer, Explanation
from explaingec.backends import register_backend
from explaingec.formats.readers import Reading, read_rows
from explaingec.formats.rows import Row
from explaingec.formats.titles import Titles
from explaingec.formats.word.writing import Writing, write_document

ESSAY = essay("He work[>s] here.")
HELD = st.characters(exclude_categories=["Cs", "Cc"], exclude_characters="\ufffe\uffff")
BITS = ["\n", "\t", "\r", " ", "the ", "cat", "s", "في ", "<w:t>", "&amp;", "_x000D_", "]]>", "."]
TEXTS = st.lists(st.sampled_from(BITS) | HELD, max_size=12).map("".join)


class ReasoningBackend:
    """Gives each edit a rule named for its new words. "wrong" is wrong, and "none" has no rule."""

    languages = ("en", "ar")
    signature = ""

    def explain(self, pairs):
        return [list(map(self.explained, pair.edits)) for pair in pairs]

    def explained(self, edit):
        new = edit.replacement.strip()
        rule = None if new == "none" else f"rule-{new}"
        verdict = {"wrong": "wrong", "its": "meaning"}.get(new, "needed")
        follows = 0 if new == "then" else None
        return Explanation(edit, ["Others"], [], None, f"Why {new}.", 0.9, rule, verdict, follows)


register_backend("reasoning", ReasoningBackend)
EXPLAINER = Explainer("en", "reasoning")


@pytest.fixture
def commented(succeed):
    """The comments that a document gains, which must change nothing else."""

    def explain(content, flags=""):
        succeed(f"explain a.docx -o b.docx {flags}", {"a.docx": content}, backend="reasoning")
        assert characters("b.docx") == characters("a.docx")
        return comments("b.docx")

    return explain


def written(row):
    out = io.BytesIO()
    write_document(
        [(row, EXPLAINER.explain(row.source, row.correction))],
        out,
        Writing(Titles("en", EXPLAINER)),
    )
    return out.getvalue()


def tree():
    return {path: path.is_file() and path.read_bytes() for path in Path().rglob("*")}


@settings(max_examples=150, deadline=None, derandomize=True)
@given(st.lists(st.tuples(TEXTS, TEXTS, TEXTS), max_size=3))
def test_a_pair_that_is_written_reads_back_the_same(tmp_path_factory, stretches):
    texts = tuple("".join(each[0] + each[side] for each in stretches) for side in (1, 2))
    path, row, found = tmp_path_factory.getbasetemp() / "pair.docx", Row("pair", 1, *texts), []
    for _ in range(2):
        path.write_bytes(written(row))
        (row,) = read_rows([path], Reading())
        assert (row.source, row.correction) == texts
        found.append(comments(path))
    assert found[0] == found[1]


@settings(max_examples=100, deadline=None, derandomize=True)
@given(st.lists(st.sampled_from(["a", "cat ", " ", "s", "\n", "[a>]", "[>s ]", "[ >. ]"])))
def test_however_changes_are_tracked_each_edit_gets_a_comment(tmp_path_factory, bits):
    path = tmp_path_factory.getbasetemp() / "tracked.docx"
    path.write_bytes(essay("".join(bits)))
    (row,) = read_rows([path], Reading())
    out = io.BytesIO(written(row))
    assert characters(out) == characters(path)
    result = EXPLAINER.explain(row.source, row.correction)
    assert len(comments(out)) == sum(bool(each.rule) for each in result)


def test_a_comment_covers_whole_words_and_keeps_their_look(commented):
    content = document(p(marked("So he stud[y>ies] at [the >]home now.", looks="<w:i/>")))
    assert commented(content) == [("studyies", "Why studies."), ("the ", "Why .")]


def test_no_comment_goes_when_a_change_is_accepted_or_rejected(commented):
    assert len(commented(essay("We [sea a cats>see a cat] and [>a ]dog [to >]there."))) == 4
    changes = [node for node in part("b.docx").iter() if node.tag in (W + "ins", W + "del")]
    assert not [node for each in changes for node in each.iter() if "comment" in node.tag]


def test_a_run_with_several_children_is_cut_between_them(commented):
    run = "<w:r><w:t>So</w:t><w:tab/><w:t>go</w:t></w:r>"
    assert commented(document(p(run, marked("[>es] on.")))) == [("goes", "Why goes.")]


def test_a_comment_can_lie_inside_the_pupils_own_insertion(commented):
    content = document(p(change("ins", marked("Today we likes[s>] it."), "pupil-01")))
    assert commented(content, "--author Teacher") == [("likess", "Why likes.")]


def test_a_repeated_reason_is_given_in_full_once(commented):
    text = "He [go>goes] out, and she [gone>goes] in. [it's>its] paw, [it>its] ear, [it's>its] eye"
    assert [said for _, said in commented(essay(text))] == [
        "Why goes.",
        'The same rule as for "go" → "goes" above.',
        "Why its.",
        "Why its.",
        'The same rule as for "it\'s" → "its" above.',
    ]


def test_a_wrong_correction_is_told_to_the_teacher_alone(run):
    text = "It is [right>wrong] so far, and [than>then] we saw [one>none] of the [cat>cats] here."
    done = run("explain a.docx -o b.docx", {"a.docx": essay(text)}, backend="reasoning")
    assert "a.docx: It is [-right-]{+wrong+} so far" in done.stderr
    assert "Why wrong." in done.stderr
    assert comments("b.docx") == [("catcats", "Why cats.")]
    assert characters("b.docx") == characters("a.docx")


def test_our_comments_are_replaced_and_the_teachers_stay(commented):
    def around(name, content):
        start, end = (f'<w:commentRange{at} w:id="{name}"/>' for at in ("Start", "End"))
        return f'{start}{content}{end}<w:r><w:commentReference w:id="{name}"/></w:r>'

    def comment(name, author, text):
        said = f'<w:p w14:paraId="0{name}">{r(text)}</w:p>'
        return f'<w:comment w:id="{name}" w:author="{author}">{said}</w:comment>'

    both = comment(2, "explaingec", "Old.") + comment(3, "Teacher", "Learn this!")
    threads = (
        '<w15:commentEx w15:paraId="02"/><w15:commentEx w15:paraId="03" w15:paraIdParent="02"/>'
    )
    content = document(
        p(r("He "), around(2, around(3, marked("work[>s]")))),
        comments=f"<w:comments {DECLARED}>{both}</w:comments>",
        commentsExtended=f"<w15:commentsEx {DECLARED}>{threads}</w15:commentsEx>",
    )
    for _ in range(2):
        assert commented(content) == [("works", "Why works.")]
        assert comments("b.docx", "Teacher") == [("works", "Learn this!")]
        assert [list(x.attrib.values()) for x in part("b.docx", "commentsExtended")] == [["03"]]
        content = Path("b.docx").read_bytes()


def test_pupils_text_stays_text(succeed, pairs):
    text = '</w:t></w:r><w:fldSimple w:instr="DDE x"/> { HYPERLINK "y" } =1+1 &lt;'
    succeed(["explain", "--text", "a", text, "-o", "b.docx"], backend="reasoning")
    assert pairs("c.docx", Path("b.docx").read_bytes()) == [("a", text)]
    for name in ("document", "comments"):
        assert not [node for node in part("b.docx", name).iter() if "fld" in node.tag]


def test_a_character_that_word_cannot_hold_is_refused(refusal):
    said = refusal("explain a.csv -o b.docx", {"a.csv": "source,correction\na,b\nc\1,c"})
    assert "a.csv, line 3: Word cannot hold the character U+0001" in said
    assert list(tree()) == [Path("a.csv")]


def test_a_table_is_one_document_or_a_folder(succeed, pairs):
    table = {"a.csv": 'pupil,mark,source,correction\np1,C,"A.\nb",A. b\np2,D,He go.,He goes.'}
    succeed("explain a.csv -o b.docx --show pupil", table)
    assert pairs("c.docx", Path("b.docx").read_bytes()) == [
        ("p1\nA.\nb\np2\nHe go.", "p1\nA. b\np2\nHe goes.")
    ]
    (broken,) = part("b.docx").iterfind(f".//{W}pageBreakBefore/../..")
    assert text_of(broken) == "p2"
    succeed("explain a.csv -o out/")
    assert sorted(path.name for path in Path("out").iterdir()) == ["a-csv-2.docx", "a-csv-4.docx"]


def test_arabic_runs_right_to_left_round_its_english(succeed):
    result = EXPLAINER.explain("He go and she gone.", "He goes and she goes.")
    out = io.BytesIO()
    write_document([(Row("a", 1), result)], out, Writing(Titles("ar", EXPLAINER)))
    again = part(out, "comments")[1][-1]
    assert again.find(f"{W}pPr/{W}bidi").get(W + "val") == "1"
    assert text_of(again).startswith("\u202b")
    ltr = [text_of(run) for run in again.iter(W + "r") if run.find(f"{W}rPr/{W}rtl") is None]
    assert list(filter(None, ltr)) == ['"go"', '"goes"']
    succeed(["explain", "--text", "ذهب الى البيت", "ذهب إلى البيت", "-o", "b.docx", "--lang", "ar"])
    assert part("b.docx").find(f".//{W}pPr/{W}bidi") is not None


@pytest.mark.parametrize("output", ["out", "out/", "out.docx", "new/week 3.1"])
def test_a_folder_in_gives_a_folder_out(succeed, output):
    files = {"c/a.docx": ESSAY, "c/7b/a.docx": essay("I [is>am] in.")}
    succeed(["explain", "c", "-o", output], files, backend="reasoning")
    assert comments(Path(output, "a.docx")) == [("works", "Why works.")]
    assert comments(Path(output, "7b/a.docx")) == [("isam", "Why am.")]


def test_paired_essays_become_new_documents_beside_other_files(succeed):
    files = {"o/a.txt": "He go.", "c/a.md": "He goes.", "out/mine.txt": "kept", "out/a.docx": "old"}
    succeed("explain o c -o out", files, backend="reasoning")
    assert comments("out/a.docx") == [("gogoes", "Why goes.")]
    assert sorted(path.name for path in Path("out").iterdir()) == ["a.docx", "mine.txt"]


@pytest.mark.parametrize(
    ("arguments", "said"),
    [
        ("c -o c", "is an input"),
        ("c -o c/out", "is an input"),
        ("c/a.docx -o c/a.docx", "is an input"),
        ("c/a.docx -o c", "is an input"),
        ("o c -o o/a.txt", "is an input"),
        ("c -o linked", "is an input"),
        ("c -o file.docx", "is a file"),
        ("c/a.docx bad/a.docx -o new/out", "two outputs have that name"),
        ("bad -o out", "z.docx is damaged"),
        ("bad -o new/out", "z.docx is damaged"),
        ("c -o locked", "read-only"),
    ],
)
def test_a_refused_folder_changes_nothing(run, refusal, arguments, said):
    names = ["c/a.docx", "c/b.docx", "bad/a.docx", "out/a.docx", "locked/b.docx", "file.docx"]
    run("explain --help", dict.fromkeys(names, ESSAY) | {"bad/z.docx": b"x", "o/a.txt": "He work."})
    Path("linked").mkdir()
    Path("linked/b.docx").hardlink_to("c/a.docx")
    Path("locked/b.docx").chmod(0o444)
    before = tree()
    assert said in refusal(f"explain {arguments}")
    assert tree() == before


def test_the_example_class_goes_round(run):
    folder = Path(__file__).parents[2] / "examples" / "marked"
    done = run(["explain", str(folder), "-o", "out"], backend=None)
    assert "[-lives-]{+live+}" in done.stderr
    first = comments("out/week-1/pupil-01.docx")
    assert [words for words, _ in first] == [
        "works",
        "a ",
        "likes",
        "visited",
        "an",
        "weeks",
        "seeing",
    ]
    assert '"My brother"' in first[0][1]
