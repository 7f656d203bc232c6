"""Each stated limit, just below and just above, and inputs that once took quadratic time."""

import json
import random
import zipfile

import openpyxl
import pytest
from hypothesis import given
from hypothesis import strategies as st

from explaingec import InputError
from explaingec.alignment import align
from explaingec.formats import delimited
from explaingec.formats.columns import Wanted
from explaingec.formats.excel import package as workbook
from explaingec.formats.excerpts import alone
from explaingec.formats.readers import Reading, read_rows
from explaingec.formats.text import HEAD
from explaingec.pipeline.inputs import MAX_CHARACTERS
from explaingec.results import Edit, Pair, Result, Span, apply_edits
from explaingec.rules.en.change import MOST_CHANGES, changes_of
from explaingec.rules.en.merging import ENGLISH
from explaingec.rules.en.tokens import LONGEST_SENTENCE, sentences
from explaingec.scoring.metrics.lattice import MAX_TOKENS, build_lattice
from explaingec.syntax.bundled import BundledParser

LAYOUTS = {
    "plain.csv": "source,correction\n{},b\n",
    "quoted.csv": 'source,correction\n"{}",b\n',
    "a.tsv": "source\tcorrection\n{}\tb\n",
    "a.jsonl": json.dumps({"source": "{}", "correction": "b"}),
    "a.m2": "S {}\n",
}


def sources_in(path, text=None):
    if text is not None:
        path.write_text(text, "utf-8")
    return [row.source for row in read_rows([path], Reading())]


def test_the_longest_text_is_explained_and_a_longer_one_refused(english):
    source = "a" * (MAX_CHARACTERS - 16) + ". He go to work."
    with pytest.raises(InputError, match="correction has 2,000,002 characters"):
        english.explain_edits(source, [(len(source) - 9, len(source) - 9, "es")])
    (explanation,) = english.explain(source, source[2:].replace("go", "goes"))[1:]
    assert explanation.lesson == "agreement-singular"


@pytest.mark.parametrize("name", LAYOUTS)
def test_a_file_may_hold_the_longest_text_and_no_longer(tmp_path, name):
    text = "a" * MAX_CHARACTERS
    assert sources_in(tmp_path / name, LAYOUTS[name].replace("{}", text)) == [text]
    with pytest.raises(InputError, match=r"line \d: .*limit (is|of) 2,000,000"):
        sources_in(tmp_path / name, LAYOUTS[name].replace("{}", text + "a"))


def test_the_header_lies_within_the_first_lines(tmp_path):
    table = "title\n" * (HEAD - 1) + "source,correction\na,b\n"
    assert sources_in(tmp_path / "a.csv", table) == ["a"]
    with pytest.raises(InputError, match="no column is called"):
        sources_in(tmp_path / "a.csv", "title\n" + table)


def test_a_workbook_is_refused_by_its_unpacked_size(tmp_path, monkeypatch):
    book, path = openpyxl.Workbook(), tmp_path / "a.xlsx"
    book.active.append(["source", "correction"])
    book.active.append(["a", "b"])
    book.save(path)
    with zipfile.ZipFile(path) as packed:
        size = sum(part.file_size for part in packed.infolist())
    monkeypatch.setattr(workbook, "MAX_UNPACKED_BYTES", size)
    assert sources_in(path) == ["a"]
    monkeypatch.setattr(workbook, "MAX_UNPACKED_BYTES", size - 1)
    with pytest.raises(InputError, match="unpacks to over"):
        sources_in(path)


def test_open_quotes_do_not_lead_a_tsv_row_to_the_end_of_the_file():
    lines = iter(["source\tcorrection\n", *['Go"\t"Go on\n'] * 1000])
    row = next(delimited.read_delimited(lines, "a", "utf-8", Wanted()))
    assert (row.source, row.correction) == ('Go"', '"Go on')
    assert len(list(lines)) > 900


@pytest.mark.parametrize(
    ("source", "hypothesis"),
    [
        (["a"], ["a"] * MAX_TOKENS),
        (list(map(str, range(10_000))), list(map(str, range(10_000)))),
        (["a"] * 3161, ["b"] * 3161),
    ],
    ids=["tokens", "cells", "points"],
)
def test_the_largest_lattices_are_built_and_larger_ones_refused(source, hypothesis):
    assert len(build_lattice(source, hypothesis).points) == len(source) + 1
    with pytest.raises(InputError, match="past MaxMatch's limit"):
        build_lattice(source, [*hypothesis, "b"])


@pytest.mark.parametrize(("extra", "count"), [(0, 1), (1, 2)])
def test_a_sentence_past_the_longest_is_cut(extra, count):
    assert len(sentences("go " * (LONGEST_SENTENCE // 3 - 1) + "far" + "m" * extra)) == count


@pytest.mark.parametrize("marks", [".,", ".,;:!?", ",;: ", "،؛؟…«»—“”"])
def test_unrelated_rows_of_marks_give_a_few_edits(marks):
    chance = random.Random(0)
    source, correction = ("".join(chance.choices(marks, k=20_000)) for _ in range(2))
    edits = align(source, correction, ENGLISH)
    assert apply_edits(source, edits) == correction
    assert len(edits) < 20


@pytest.mark.parametrize("length", [3, 25, 31, 32, 300])
def test_an_unchanged_row_of_marks_stays_out_of_the_edits(length):
    row = "=" * length
    edits = align(f"My two cat\n{row}\nthey eat.", f"My two small cats\n{row}\nThey eat.", ENGLISH)
    assert edits and not any("=" in edit.original for edit in edits)


def test_a_giant_row_of_accents_can_change_case(english):
    accents = "\u0301\u0316" * 20_000
    (explanation,) = english.explain(f"a{accents}", f"A{accents}")
    assert explanation.lesson == "capitals"


def test_a_giant_token_is_no_evidence(english):
    (explanation,) = english.explain_edits("the " + "a" * 5000, [(0, 4, "")])
    assert not explanation.evidence


def test_the_edits_of_a_crowded_sentence_are_taken_in_turns(english):
    count = 2 * MOST_CHANGES + 1
    source = "He " + "has " * count + "goes home."
    edits = tuple(Edit(3 + 4 * n, 7 + 4 * n, "has ", "") for n in range(count))
    changes = changes_of(Pair(source, "He goes home.", edits), BundledParser())
    assert max(len(change.sentence.changes) for change in changes) == MOST_CHANGES
    assert english.explain_edits(source, edits).edits == edits


def test_a_sentence_is_not_released_before_its_last_edit(english, monkeypatch):
    monkeypatch.setattr("explaingec.backends.english.CHANGES_AT_ONCE", 1)
    source = "He go home. We sat down."
    edits = [(3, 5, "goes"), (6, 7, "H"), (10, 10, "s"), (15, 18, "sit")]
    assert [e.replacement for e in english.explain_edits(source, edits).edits] == [
        replacement for *_, replacement in edits
    ]


def test_an_example_from_a_long_text_has_its_neighbours_corrected(english):
    result = english.explain("He go home. " * 500, "He goes home. " * 500)
    source, explanation = alone(result, 250)
    start, end = explanation.edit.start, explanation.edit.end
    assert source[start - 17 : end + 20] == "He goes home. He go home. He goes home."
    assert [source[span.start : span.end] for span in explanation.evidence] == ["He"]


@given(st.lists(st.text("a\u00e9\U0001f600\ud800", max_size=5), min_size=3, max_size=3))
def test_utf16_offsets_are_those_of_the_encoded_text(parts):
    before, text, _ = parts
    start, length = (len(part.encode("utf-16-le", "surrogatepass")) // 2 for part in parts[:2])
    span = Span(len(before), len(before + text), text)
    assert Result("".join(parts), "", ()).utf16(span) == (start, start + length)
