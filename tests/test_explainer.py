import itertools
import json
import pickle

import attrs
import pytest
from hypothesis import given
from hypothesis import strategies as st

from explaingec import ConfigError, Edit, Explainer, ExplainGECError, InputError, Result, Span
from explaingec.pipeline.inputs import MAX_CHARACTERS
from explaingec.results import apply_edits
from explaingec.rules.en.lessons import ALLOWED_TYPES, TYPES

WORDS = """a an the this these my of to in for on and if not n't 's ' is are was be been has have
had do does will would can go goes went going goed cat cats child who it they me more most than as
better very slowly bored , . ? ! " - 5 1999 Rome caf\u00e9 cafe\u0301 \U0001f600 \u200b"""
sentences = st.lists(st.sampled_from([*WORDS.split(), "\n", ""]), max_size=12).map(" ".join)
texts = st.text(st.characters(), max_size=40) | sentences

PAIRS = [
    ("My sister live abroad.", "My sister lives abroad."),
    ("Nothing changes.", "Nothing changes."),
    ("It depends of you, i think.", "It depends on you, I think."),
    ("", "Thank you."),
    ("We saw two dog and a owl.", "We saw two dogs and an owl."),
]


def assert_sound(result):
    assert apply_edits(result.source, result.edits) == result.correction
    for e in result:
        assert result.source[e.edit.start : e.edit.end] == e.edit.original
        assert e.type in (ALLOWED_TYPES[e.lesson] if e.lesson else TYPES)
        assert e.message
        assert 0 <= e.confidence <= 1
        assert all(s.text and result.source[s.start : s.end] == s.text for s in e.evidence)


@given(texts, texts)
def test_any_two_texts_give_a_sound_result_that_survives_saving(english, source, correction):
    result = english.explain(source, correction)
    assert_sound(result)
    assert Result.from_dict(json.loads(json.dumps(result.to_dict()))) == result
    assert pickle.loads(pickle.dumps(result)) == result


@given(texts, st.data())
def test_any_edits_are_kept_as_given(english, source, data):
    cuts = sorted(data.draw(st.lists(st.integers(0, len(source)), max_size=6)))
    spans = list(zip(cuts[::2], cuts[1::2], strict=False))
    edits = [(start, end, data.draw(texts)) for start, end in spans]
    result = english.explain_edits(source, edits)
    assert [(e.start, e.end, e.replacement) for e in result.edits] == edits
    assert_sound(result)


def test_one_explanation_in_full(english):
    (e,) = english.explain(*PAIRS[0])
    assert e.edit == Edit(10, 14, "live", "lives")
    assert (e.types, e.lesson) == (("Subject-Verb Agreement",), "agreement-singular")
    assert e.evidence == (Span(0, 9, "My sister"),)
    assert (
        e.message == 'The subject "My sister" is singular, so its present verb takes -s: "lives".'
    )
    assert e.confidence > 0.9
    with pytest.raises(attrs.exceptions.FrozenInstanceError):
        e.lesson = None


@pytest.mark.parametrize(
    "edit",
    [(10, 14, "lives"), (14, 14, "s"), (9, 15, " lives "), (0, 22, "My sister lives abroad.")],
    ids=["word", "inside a word", "outer spaces", "unchanged words"],
)
def test_the_cut_of_an_edit_does_not_change_its_explanation(english, edit):
    (e,) = english.explain_edits("My sister live abroad.", [edit])
    assert (e.lesson, e.evidence) == ("agreement-singular", (Span(0, 9, "My sister"),))


def test_edits_may_be_pretokenised_unordered_or_void(english):
    result = english.explain_edits("She do n't like a apple .", [(16, 17, "an"), (4, 6, "does")])
    assert [e.lesson for e in result] == ["agreement-singular", "article-a-an"]
    (void,) = english.explain_edits("Fine.", [(0, 4, "Fine")])
    assert (void.lesson, void.message) == (None, "Nothing changes here.")


def test_utf16_offsets(english):
    result = english.explain("\U0001f600 He go home.", "\U0001f600 He goes home.")
    assert (result[0].edit.start, result.utf16(result[0].edit)) == (5, (6, 8))
    assert result.utf16(result[0].evidence[0]) == (3, 5)


def test_printing_keeps_control_characters_as_text(english):
    assert "\x1b" not in str(english.explain("a", "\x1b[2Jb"))
    assert str(english.explain("a", "a")) == "No changes."


@pytest.mark.parametrize("jobs", [1, 2])
def test_a_batch_equals_single_calls(english, jobs):
    assert list(english.explain_many(PAIRS * 3, jobs=jobs)) == [
        english.explain(*p) for p in PAIRS * 3
    ]


def test_a_batch_is_lazy(english):
    endless = itertools.cycle(PAIRS[1:2])
    assert next(english.explain_many(endless)).source == "Nothing changes."


def test_results_before_a_bad_pair_are_not_lost(english):
    results = english.explain_many([*PAIRS[:2], ("text", None)])
    assert len([next(results), next(results)]) == 2
    with pytest.raises(InputError, match="correction of pair 3 must be a str"):
        next(results)


def test_config_file_and_mapping_agree(tmp_path):
    path = tmp_path / "explaingec.toml"
    path.write_text('\ufefflang = "en"\nbackend = "heuristic"\nconvention = "expect"\n', "utf-8")
    signature = Explainer.from_config(path).signature
    assert signature == Explainer.from_config({"lang": "en", "convention": "expect"}).signature
    assert "backend:heuristic" in signature
    assert "convention:expect" in signature


def test_conventions_share_the_lesson_and_differ_in_evidence(english):
    pair = ("I want to buy new car.", "I want to buy a new car.")
    (learner,), (expect,) = (
        english.explain(*pair),
        Explainer("en", convention="expect").explain(*pair),
    )
    assert learner.lesson == expect.lesson == "article-needed"
    assert [s.text for s in learner.evidence] == ["new car"]
    assert [s.text for s in expect.evidence] == ["buy new car"]


@pytest.mark.parametrize(
    ("call", "cause"),
    [
        (lambda e: e.explain(None, "a"), "source must be a str, not NoneType"),
        (lambda e: e.explain("a", b"a"), "correction must be a str, not bytes"),
        (lambda e: e.explain("a" * (MAX_CHARACTERS + 1), ""), "limit is 2,000,000"),
        (lambda e: e.explain_edits("abc", [(0, 2, "x"), (1, 3, "y")]), "0-2 and 1-3 overlap"),
        (lambda e: e.explain_edits("abc", [(2, 4, "x")]), "out of range"),
        (lambda e: e.explain_edits("abc", [(-1, 1, "x")]), "out of range"),
        (lambda e: e.explain_edits("abc", [(0.5, 1, "x")]), "two integers"),
        (lambda e: e.explain_edits("abc", (0, 1, "x")), r"Edit 1 must be \(start"),
        (lambda e: e.explain_edits("abc", [(0, 1, None)]), "replacement of edit 1"),
        (lambda e: e.explain_many(5), "iterable"),
        (lambda e: list(e.explain_many(["ab"])), r"Pair 1 must be \(source"),
        (lambda e: list(e.explain_many([{"source": "a", "correction": "b"}])), "Pair 1 must be"),
        (lambda e: e.explain_many([], jobs=0), "jobs must be"),
        (lambda _: Explainer("fr"), "Unknown language 'fr'. Choose from: en"),
        (lambda _: Explainer("en", "bert"), "Unknown backend 'bert'.*heuristic"),
        (lambda _: Explainer("en", colour=1), "colour.*options are: convention"),
        (lambda _: Explainer("en", convention="x"), "Choose from: learner, expect"),
        (lambda _: Explainer("en", parser="spacy"), "Unknown parser"),
        (lambda _: Explainer.from_config("no-such.toml"), "Cannot read no-such.toml"),
        (lambda _: Result.from_dict({"version": 1}), "no 'explanations'"),
        (lambda _: Result.from_dict({"version": 99}), "Upgrade explaingec"),
    ],
)
def test_bad_input_gets_one_clear_error(english, call, cause):
    with pytest.raises(ExplainGECError, match=cause):
        call(english)


def test_bad_toml_names_its_file_and_line(tmp_path):
    path = tmp_path / "bad.toml"
    path.write_text('lang = "en"\nbackend = heuristic\n')
    with pytest.raises(ConfigError, match=r"bad\.toml.*line 2"):
        Explainer.from_config(path)
