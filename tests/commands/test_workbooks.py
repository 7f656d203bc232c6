"""Excel workbooks, in and out."""

import io
import json
import zipfile
from pathlib import Path

import openpyxl
import pytest
from workbooks import book_of, bytes_of, workbook

HEADER = ["source", "correction"]
PAIR = ["He like green tea.", "He likes green tea."]


def saved(book):
    return {"a.xlsx": bytes_of(book)}


def with_xml(rows):
    """A workbook with one pair, and then these rows."""
    stream = io.BytesIO()
    with (
        zipfile.ZipFile(io.BytesIO(workbook(A=[HEADER, PAIR]))) as old,
        zipfile.ZipFile(stream, "w", zipfile.ZIP_DEFLATED) as new,
    ):
        for name in old.namelist():
            new.writestr(
                name, old.read(name).decode().replace("</sheetData>", f"{rows}</sheetData>")
            )
    return {"a.xlsx": stream.getvalue()}


def test_what_is_hidden_is_skipped_and_counted(run):
    rows = [["x", "y", *HEADER, "pupil"], ["secret", "secret", *PAIR, "A"], [1, 1, "secret", "b"]]
    book = book_of(A=rows, B=[HEADER, ["secret", "b"]])
    book["A"].column_dimensions.group("A", "B", hidden=True)
    book["A"].row_dimensions[3].hidden = True
    book["B"].sheet_state = "hidden"
    done = run("convert a.xlsx --to jsonl", saved(book))
    assert json.loads(done.stdout) == {"source": PAIR[0], "correction": PAIR[1], "pupil": "A"}
    assert done.stderr == "Warning: a.xlsx: skipped as hidden: 1 row, 2 columns, 1 sheet.\n"


def test_a_hidden_column_of_texts_is_not_read(refusal):
    book = book_of(A=[HEADER, PAIR])
    book["A"].column_dimensions["B"].hidden = True
    assert "Hidden rows and columns are not read" in refusal("explain a.xlsx", saved(book))


@pytest.mark.parametrize(
    "rows",
    [
        [["source", "corrections"], ["a", "b"]],
        [["Title"], ["sorce", "correction"], ["a", "b"]],
        [["essay", "teacher"], PAIR],
        [PAIR],
    ],
)
def test_a_sheet_of_texts_with_a_wrong_header_stops_the_run(refusal, records, rows):
    files = saved(book_of(A=[HEADER, PAIR], B=rows, C=[HEADER, PAIR]))
    assert "a.xlsx, sheet B, line" in refusal("explain a.xlsx", files)
    found = records("convert a.xlsx --to jsonl --sheet a --sheet c")
    assert [record["sheet"] for record in found] == ["A", "C"]


@pytest.mark.parametrize("flags", ["", "--source-column 1 --correction-column 2"])
def test_other_sheets_are_passed_over_by_name(run, flags):
    marks, notes = [["pupil", "corrections"], ["Amal Said", 4]], [["Fill in the correction."]]
    files = saved(book_of(Marks=marks, Notes=notes, Empty=[], A=[HEADER, PAIR]))
    done = run(f"convert a.xlsx --to parallel {flags}", files)
    assert done.stdout == "\t".join(PAIR) + "\n"
    assert done.stderr.endswith("hold no table of texts: Marks, Notes.\n")


@pytest.mark.parametrize(
    ("rows", "cause"),
    [
        (f"<row>{'<c/>' * 5_000_000}</row>", "unpacks to over"),
        (f"<row>{'<c/>' * 16_385}</row>", "a column 16,385"),
        ('<row r="2000000000"><c><v>1</v></c></row>', "a row 2,000,000,000"),
    ],
    ids=["packed", "wide", "long"],
)
def test_a_sheet_that_no_spreadsheet_could_hold_is_refused(refusal, rows, cause):
    assert cause in refusal("explain a.xlsx -o b.jsonl", with_xml(rows))


def test_the_last_row_is_reached_and_rich_text_is_joined(records):
    runs = "<r><t>a</t></r><r><t>b</t></r><rPh><t>guide</t></rPh>"
    cells = f'<c t="inlineStr"><is>{runs}</is></c><c t="str"><f>A1</f><v>c</v></c>'
    found = records("convert a.xlsx --to jsonl", with_xml(f'<row r="1048576">{cells}</row>'))
    assert found[1] == {"source": "ab", "correction": "c"}


@pytest.mark.parametrize("command", ["explain", "convert"])
def test_a_workbook_is_written_with_every_text_as_text(succeed, records, command):
    texts = ["=1+1", "#N/A", "007", "\x1b _x0041_\n\tعربي "]
    rows = [{"source": text, "correction": text, "mark": 7} for text in texts]
    succeed(f"{command} - -o b.xlsx", stdin="\n".join(map(json.dumps, rows)))
    columns = {
        column[0].value: column[1:] for column in openpyxl.load_workbook("b.xlsx").active.columns
    }
    assert [(cell.data_type, cell.value) for cell in columns["source"][:3]] == [
        ("s", text) for text in texts[:3]
    ]
    assert {cell.value for cell in columns["mark"]} == {7}
    assert [record["source"] for record in records("convert b.xlsx --to jsonl")] == texts


def test_a_workbook_has_the_rule_and_the_verdict(succeed):
    succeed(["explain", "--text", "a x", "a wrong", "-o", "b.xlsx"], backend="judging")
    titles, values = openpyxl.load_workbook("b.xlsx").active.values
    assert (titles[-3:], values[-3:]) == (("rule", "verdict", "follows"), ("a-rule", "wrong", None))


def test_a_text_too_long_for_a_cell_is_refused_and_not_cut(refusal):
    text = "a" * 32_768
    assert "32,767" in refusal(["explain", "--text", text, text, "-o", "b.xlsx"])
    assert list(Path().iterdir()) == []
