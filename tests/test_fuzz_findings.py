"""What the scripts of tests/fuzz, and files as people save them, have turned up."""

import io
import json

import pytest

from explaingec import InputError
from explaingec.alignment import align
from explaingec.formats.expect import read_records
from explaingec.formats.m2 import write_m2
from explaingec.formats.readers import Reading, read_rows
from explaingec.formats.rows import Row
from explaingec.results import Explanation, Result
from explaingec.rules.ar.merging import ARABIC

RECORD = {
    "target": ["She", "lives", "here"],
    "source": ["She", "live", "here"],
    "correction_index": [1, 5],
    "evidence_index": [0, 4],
    "error_type": "Subject-Verb Agreement",
}


@pytest.fixture
def pairs_in(tmp_path):
    def read(*texts, suffix=".txt", paths=()):
        files = [tmp_path / f"{number}{suffix}" for number in range(len(texts))]
        for file, text in zip(files, texts, strict=True):
            file.write_text(text, "utf-8")
        return [(row.source, row.correction) for row in read_rows([*files, *paths], Reading())]

    return read


def test_an_m2_edit_repeated_with_other_alternatives_is_made_once(pairs_in):
    edits = "".join(f"A 2 2|||M|||{text}|||REQUIRED|||-NONE-|||0\n" for text in (".||!", "."))
    assert pairs_in(f"S We left\n{edits}", suffix=".m2") == [("We left", "We left .")]


def test_a_word_added_twice_survives_m2(pairs_in):
    source, correction = "البيت كبير هنا", "البيت كبير جدا جدا هنا"
    edits = align(source, correction, ARABIC)
    result = Result(source, correction, [Explanation(e, ["XM"], [], None, "", 1) for e in edits])
    out = io.StringIO()
    write_m2([(Row("a", 1, source, correction), result)], out)
    assert pairs_in(out.getvalue(), suffix=".m2") == [(source, correction)]


def test_a_quotation_mark_in_the_learners_words_makes_no_empty_quotation(english):
    (explanation,) = english.explain_edits("We saw mud.", [(7, 10, 'a "zebra" there')])
    assert '“a "zebra" there”' in explanation.message
    assert '""' not in explanation.message


def test_an_edit_inside_a_word_quotes_both_accepted_forms_whole(english):
    (explanation,) = english.explain_edits("I like this color.", [(16, 16, "u")])
    assert explanation.message.endswith('"colour" is British and "color" is American.')


@pytest.mark.parametrize("word", ["I;m", 'don"t', "he*s", 'what"s'])
def test_another_mark_for_an_apostrophe_is_no_choice_of_words(english, word):
    right = word[:-2] + "'" + word[-1]
    (explanation,) = english.explain(f"Well, {word} go.", f"Well, {right} go.")
    assert explanation.lesson == "contraction"
    assert f'"{right}"' in explanation.message


def test_a_sentence_of_one_word_starts_with_a_capital(english):
    (explanation,) = english.explain("We won. yes. We did.", "We won. Yes. We did.")
    assert explanation.message.startswith("A sentence starts")


@pytest.mark.parametrize("ending", ["\n", "\n\n\n", "\n  \n", ""])
def test_blank_lines_after_parallel_text_make_no_difference(pairs_in, monkeypatch, ending):
    expected = [("a", "A"), ("", ""), ("b", "B")]
    assert pairs_in(f"a\n\nb{ending}", "A\n\nB\n") == expected
    monkeypatch.setattr("sys.stdin", io.TextIOWrapper(io.BytesIO(f"A\n\nB{ending}".encode())))
    assert pairs_in("a\n\nb\n", paths=["-"]) == expected


def test_a_blank_last_line_does_not_hide_a_lost_one(pairs_in, monkeypatch):
    with pytest.raises(InputError, match=r"has 4 and .* has 3"):
        pairs_in("a\nb\nc\n\n", "A\nC\n\n")
    monkeypatch.setattr("sys.stdin", io.TextIOWrapper(io.BytesIO(b"A\nC\n\n")))
    with pytest.raises(InputError, match="has 4 and standard input has 3"):
        pairs_in("a\nb\nc\n\n", paths=["-"])


def test_a_json_array_is_named_as_the_cause(pairs_in):
    with pytest.raises(InputError, match=r"line 1: .*JSON array"):
        pairs_in(json.dumps([{"source": "a", "correction": "b"}], indent=1), suffix=".json")


@pytest.mark.parametrize("name", [" Subject-Verb Agreement ", "subject-verb\xa0agreement"])
def test_a_labelled_type_may_differ_in_spaces_and_case(name):
    (record,) = read_records([json.dumps(RECORD | {"error_type": name})], "a")
    assert record.label.type == "Subject-Verb Agreement"


@pytest.mark.parametrize(
    ("fault", "cause"),
    [({"error_type": "SVA"}, "'SVA' is none of"), ({"evidence_index": ["0"]}, "whole number")],
)
def test_a_label_that_could_never_match_is_refused(fault, cause):
    with pytest.raises(InputError, match=f"line 1: .*{cause}"):
        list(read_records([json.dumps(RECORD | fault)], "a"))


def test_a_part_may_lie_in_a_sentence_that_has_no_edit(english):
    (explanation,) = english.explain_edits("I paid for lunch that ", [(7, 14, "\n\n")])
    assert explanation.edit.replacement == "\n\n"
