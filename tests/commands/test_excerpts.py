"""An edit shown in its context."""

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from explaingec import Edit, Explanation, Result, Span
from explaingec.formats.excerpts import alone, excerpt, whole_words
from explaingec.results import apply_edits

WORDS = st.text("ab ", max_size=30)


@pytest.mark.parametrize(
    ("source", "part", "whole"),
    [
        ("I didn't go", "did", "didn't"),
        ("I didn’t go", "n’t", "didn’t"),
        ("So I´m in", "´m", "I´m"),
        ("We cannot", "can", "cannot"),
        ("a 'big cat', yes", "big cat", "big cat"),
        ("one,two", ",", ","),
        ("He", "He", "He"),
    ],
)
def test_evidence_is_shown_as_whole_words(source, part, whole):
    start = source.index(part)
    [span] = whole_words(source, [Span(start, start + len(part), part)])
    assert span.text == source[span.start : span.end] == whole


@settings(derandomize=True, deadline=None, max_examples=60)
@given(st.lists(st.tuples(WORDS, st.text("xy", max_size=5), WORDS), min_size=1, max_size=40))
def test_an_edit_alone_reads_as_in_the_whole_corrected_text(parts):
    source, edits = "", []
    for kept, old, new in parts:
        source += f"so it was{kept}"
        edits.append(Edit(len(source), len(source) + len(old), old, new))
        source += old
    explanations = [Explanation(edit, ["Others"], [], None, "", 1) for edit in edits]
    result = Result(source, apply_edits(source, edits), explanations)
    for at, edit in enumerate(edits):
        whole = apply_edits(source, edits[:at] + edits[at + 1 :])
        start = len(apply_edits(source[: edit.start], edits[:at]))
        there = Edit(start, start + len(edit.original), edit.original, edit.replacement)
        expected = excerpt(whole, Explanation(there, ["Others"], [], None, "", 1))
        assert list(excerpt(*alone(result, at))) == list(expected)
