"""M2 and edits of tokens lose nothing on the way in or out."""

import io

from hypothesis import given, settings
from hypothesis import strategies as st

from explaingec import Explanation, Result
from explaingec.alignment import align
from explaingec.formats.m2 import m2_rows, read_m2, write_m2
from explaingec.formats.rows import Row
from explaingec.formats.tokenised import TokenEdit, applicable, character_edits, token_edits
from explaingec.pipeline.inputs import checked_edits
from explaingec.pipeline.languages import alignment_rules
from explaingec.results import apply_edits

texts = st.lists(st.sampled_from(["a", "to", "S", ".", "'s", " ", " ", "\n", "\xa0", " | "])).map(
    "".join
)


def applied(tokens, edits):
    tokens = list(tokens)
    for edit in reversed(edits):
        tokens[edit.start : edit.end] = edit.corrections[0].split()
    return tokens


def through_m2(source, correction):
    edits = align(source, correction, alignment_rules("en"))
    result = Result(source, correction, [Explanation(e, ["T"], [], None, "", 1) for e in edits])
    out = io.StringIO()
    write_m2([(Row("a", 1, source, correction), result)], out)
    [row] = m2_rows(read_m2(io.StringIO(out.getvalue()), "a", "utf-8"), "a", None)
    return row.source, row.correction


@settings(max_examples=300)
@given(texts, texts)
def test_edits_of_characters_become_edits_of_tokens(source, correction):
    edits = token_edits(source, align(source, correction, alignment_rules("en")))
    assert applied(source.split(), edits) == correction.split()


@settings(max_examples=300)
@given(texts, texts)
def test_the_m2_that_we_write_gives_the_texts_back(source, correction):
    assert through_m2(source, correction) == (
        " ".join(source.split()),
        " ".join(correction.split()),
    )


@settings(max_examples=300)
@given(
    st.integers(0, 4),
    st.lists(st.tuples(st.integers(0, 4), st.integers(0, 4), st.sampled_from(["", "x", "y z"]))),
)
def test_edits_of_tokens_become_edits_of_characters(length, spans):
    tokens = list("abcd"[:length])
    given_edits = [TokenEdit(i, j, (text,)) for i, j, text in spans if i <= j <= length]
    edits, source = applicable(tokens, given_edits), " ".join(tokens)
    converted = character_edits(tokens, edits)
    assert checked_edits(source, converted) == converted
    assert apply_edits(source, converted) == " ".join(applied(tokens, edits))


def test_a_correction_that_looks_like_m2s_own_marks_is_not_read_as_one():
    assert through_m2("a b c", "a x|||y c")[1] == "a x| | |y c"
    assert through_m2("a b c", "a -NONE- c")[1] == "a - NONE - c"


def test_a_mark_inserted_again_after_another_word_is_no_repeat():
    edits = [TokenEdit(1, 1, (text,)) for text in (",", "b", "b", ",")]
    assert applied(["a", "c"], applicable(["a", "c"], edits)) == ["a", ",", "b", ",", "c"]
