"""Files as people save them."""

import csv
import datetime
import io
import json

import pytest
from hypothesis import given
from hypothesis import strategies as st
from workbooks import workbook

from explaingec.formats.columns import Wanted
from explaingec.formats.delimited import read_delimited
from explaingec.formats.sheets import write_pairs

PAIRS = [("Well, he like tea.", "Well, he likes tea."), ("Fine.", "Fine.")]
PLAIN = "Well, he like tea.{0}Well, he likes tea.{1}Fine.{0}Fine.{1}".format
QUOTED = '"Well, he like tea."{0}"Well, he likes tea."{1}Fine.{0}Fine.{1}'.format
JSON = "".join(json.dumps({"Source": s, "CORRECTION": c}) + "\r\n\r\n" for s, c in PAIRS)


SAVED = {
    "plain.csv": "source,correction\n" + QUOTED(",", "\n"),
    "windows.csv": "\ufeffSOURCE,Correction \r\n" + QUOTED(",", "\r\n"),
    "mac.CSV": "source,correction\r" + QUOTED(",", "\r").rstrip(),
    "titled.csv": "Class 4;\n;\nSource;Correction\n" + PLAIN(";", "\n;\n\n"),
    "hinted.csv": "sep=;\nsource;correction\n" + PLAIN(";", "\n"),
    "spaced.csv": "source, correction\n" + QUOTED(", ", "\n"),
    "padded.csv": "source,correction,,\n" + QUOTED(",", ",,\n"),
    "joined.csv": "source,correction\n" + QUOTED(",", "\nsource,correction\n"),
    "script.tsv": "source\tcorrection\n" + PLAIN("\t", "\n"),
    "excel.txt": "source\tcorrection\n" + QUOTED("\t", "\n"),
    "records.jsonl": "\ufeff" + JSON,
    "records": JSON,
    "book.xlsx": workbook(Notes=[["x"]], Data=[["Title"], [], ["Source", "Correction"], *PAIRS]),
}


@pytest.mark.parametrize("name", SAVED)
def test_every_way_of_saving_gives_the_same_pairs(pairs, name):
    assert pairs(name, SAVED[name]) == PAIRS


@pytest.mark.parametrize("name", ["titled.csv", "script.tsv", "records.jsonl"])
def test_standard_input_is_known_by_its_content(records, name):
    assert [r["source"] for r in records("convert - --to jsonl", stdin=SAVED[name])] == [
        source for source, _ in PAIRS
    ]


def test_a_quoted_cell_holds_lines_and_quotes(pairs):
    content = 'source,correction\r\n"A ""b""\r\n\r\nc",d\r\n'
    assert pairs("a.csv", content) == [('A "b"\n\nc', "d")]


def test_a_learners_quotes_survive_a_tsv_without_quoting(pairs):
    expected = [('"Hi," he say.', '"Hi," he says.'), ('"Go home.', 'Go home."'), ("No.", '"No."')]
    expected += [('"Open', "Open"), ('Shut"', "Shut")]
    lines = ["source\tcorrection", *map("\t".join, expected)]
    assert pairs("a.tsv", "\n".join(lines)) == expected


@given(
    st.lists(
        st.tuples(*[st.text("ab \"',;\t\n=-@é", max_size=6).filter(str.strip)] * 2), min_size=1
    ),
    st.sampled_from(",\t"),
)
def test_the_tables_that_we_write_are_safe_and_read_back(texts, separator):
    # A TSV cell with both a tab and a line break can look like two rows without quoting.
    if separator == "\t":
        texts = [tuple(t.replace("\t", "") if "\n" in t else t for t in pair) for pair in texts]
    out = io.StringIO()
    write_pairs([{"source": s, "correction": c} for s, c in texts], out, separator)
    lines = io.StringIO(out.getvalue(), newline=None).readlines()
    cells = [cell for row in csv.reader(lines, delimiter=separator) for cell in row]
    assert not any(cell.lstrip().startswith(tuple("=+-@")) for cell in cells)
    rows = read_delimited(iter(lines), "a", "utf-8", Wanted())
    assert [(row.source, row.correction) for row in rows] == texts


def test_only_line_ends_end_a_line_and_a_blank_line_is_a_pair(records):
    files = {"a": "\ufeffHe go.\r\n\r\nWell\r\nA\u2028b\fc", "b": "He goes.\n\n\nA\u2028b\fc\n"}
    found = records("explain a b --format jsonl", files)
    assert [len(record["explanations"]) for record in found] == [1, 0, 1, 0]


def test_unequal_files_are_refused_before_any_output(run):
    done = run("explain a b", {"a": "x\n" * 13, "b": "y\n" * 11})
    assert (done.exit_code, done.stdout) == (1, "")
    assert "a has 13 and b has 11" in done.stderr


def test_a_wrong_encoding_is_not_reported_as_unequal_files(refusal):
    assert "--encoding utf-16" in refusal("explain a b", {"a": "x\n".encode("utf-16"), "b": "y\n"})


def test_unequal_files_are_refused_when_one_is_a_pipe(refusal):
    assert "standard input has 5" in refusal("explain a -", {"a": "x\n" * 2}, stdin="y\n" * 5)


def test_other_columns_are_carried_and_texts_may_have_other_names(records):
    content = "Pupil,Wrote,Fixed,version\nA,He go,He goes,2\n"
    flags = "--source-column wrote --correction-column FIXED --format jsonl"
    [record] = records(f"explain a.csv {flags}", {"a.csv": content})
    assert (record["Pupil"], record["version"], record["input_version"]) == ("A", 2, "2")


def test_every_sheet_with_the_columns_is_read(records):
    header, day = ["date", "source", "correction"], datetime.datetime(2026, 3, 4)
    files = {"a.xlsx": workbook(X=[header, [day, 7, "a_x000D_\nb"]], Y=[header, [None, "c", "d"]])}
    assert records("convert a.xlsx --to jsonl", files) == [
        {"source": "7", "correction": "a\nb", "sheet": "X", "date": "2026-03-04"},
        {"source": "c", "correction": "d", "sheet": "Y", "date": ""},
    ]
    assert len(records("convert a.xlsx --to jsonl --sheet y")) == 1


@pytest.mark.parametrize("encoding", ["cp1252", "utf-16"])
def test_another_encoding_is_suggested_and_works(pairs, refusal, encoding):
    content = "source,correction\ncafe,café\n".encode(encoding)
    assert f"--encoding {encoding}" in refusal("explain a.csv", {"a.csv": content})
    assert pairs("a.csv", content, f"--encoding {encoding}") == [("cafe", "café")]


HEADER = "source,correction\n"
BAD = {
    "column.csv": ("Title\nsource,fixed\na,b\n", 'line 2: no column is called "correction"'),
    "twice.csv": ("source,Source,correction\n", "line 1: two columns"),
    "comma.csv": (HEADER + '"a\nb",c\nWell, no,Well no\n', "line 4: the number of cells is 3"),
    "short.csv": (HEADER + "a\n", "line 2: the number of cells is 1"),
    "quote.csv": (HEADER + '"a,b\nc,d\n', "line 2: a cell starts with a double quote"),
    "bytes.csv": ((HEADER + "a,b\n" * 9000).encode() + b"\xe9,b\n", "line 9002: some bytes"),
    "empty.csv": ("", "is empty"),
    "cut.jsonl": ('\n{"source": "a", "corr', "line 2: not valid JSON"),
    "null.jsonl": ('{"source": null, "correction": "a"}', 'line 1: "source" must be text'),
    "deep.jsonl": (f'{{"source":"a","correction":"b","c":{"[" * 600}{"]" * 600}}}', "100 deep"),
    "deeper.jsonl": ('{"c":' * 100_000, "line 1: lists or objects are nested over 100 deep"),
    "list.jsonl": ('["a", "b"]', "line 1: not a JSON object"),
    "long.jsonl": (json.dumps({"source": "a" * 2_000_001, "correction": ""}), "line 1: The source"),
    "fields.m2": ("S a b\nA 0 1|||R|||c\n", "line 2: this A line is malformed"),
    "range.m2": ("S a b\nA 1 3|||R|||c|||REQUIRED|||-NONE-|||0\n", "line 2: the span 1 3"),
    "stray.m2": ("S a b\nand more\n", "line 2: expected an S or A line"),
    "fake.xlsx": (HEADER, "cannot be read as an Excel workbook"),
    "formula.xlsx": (workbook(A=[["source", "correction"], ["=A9", "b"]]), "line 2: a text is a"),
    "old.xls": ("", "Save it as .xlsx"),
}


@pytest.mark.parametrize("name", BAD)
def test_bad_input_gets_one_message_with_its_place(refusal, name):
    content, cause = BAD[name]
    message = refusal(f"convert {name} --to jsonl", {name: content})
    assert name in message
    assert cause in message


@pytest.mark.parametrize(
    ("name", "content"),
    [
        ("a.csv", b'source,correction\na,b\n"c,d\n\xff,e\nf,g\n'),
        ("a.jsonl", b'\n{"source":"a","correction":"b"}\n{\n\xff\n{"source":"f","correction":"g"}'),
        ("a.m2", b"\nS a\nS c\xff\nS d\nA 0\n\nS f\n"),
    ],
)
def test_bad_rows_can_be_recorded_in_their_place(records, name, content):
    found = records(f"explain {name} --format jsonl --on-error record", {name: content})
    assert [record.get("source") or record["line"] for record in found] == ["a", 3, 4, "f"]
    assert found[1]["error"].startswith(f"{name}, line 3: ")


@pytest.mark.parametrize("name", ["files.jsonl", "reported-files.jsonl"])
def test_the_shared_cases(shared, run, name):
    for line in (shared / "cases" / name).read_bytes().splitlines():
        case = json.loads(line)
        done, expected = run(case["args"], case["files"], backend=None), case["expect"]
        assert (done.exit_code != 0) == ("error_mentions" in expected), case["id"]
        if "error_mentions" in expected:
            assert all(text in done.stderr for text in expected["error_mentions"]), case["id"]
        elif "stdout_has" in expected:
            assert all(text in done.stdout for text in expected["stdout_has"]), case["id"]
        elif "edits_per_pair" in expected:
            found = map(json.loads, done.stdout.splitlines())
            assert [len(r["explanations"]) for r in found] == expected["edits_per_pair"], case["id"]
        else:
            found = json.loads(done.stdout)
            assert {name: found[name] for name in expected} == expected, case["id"]
