"""Saved results, offsets and options, as a developer gets them wrong."""

import json
from pathlib import Path

import jsonschema
import pytest
from hypothesis import given
from hypothesis import strategies as st

import explaingec
from explaingec import ConfigError, Edit, Explainer, Explanation, InputError, Result, Span

WHY = Explanation(Edit(5, 7, "go", "goes"), ["Verb"], [Span(2, 4, "He")], None, "Why.", 0.5)
RESULT = Result("😀 He go.", "😀 He goes.", [WHY])


def test_utf16_takes_an_explanation():
    assert RESULT.utf16(WHY) == RESULT.utf16(WHY.edit) == (6, 8)


@pytest.mark.parametrize(
    ("change", "cause"),
    [
        ({"source": "She went home."}, "has 'go' at 5-7"),
        ({"correction": "He went."}, "do not turn its source into"),
        ({"source": None}, "'source' cannot hold"),
        ({"explanations": {}}, "'explanations' cannot hold"),
        ({"explanations": [WHY.to_dict()] * 2}, "edit 2 starts before"),
        ({"edit": {"start": -3, "end": 7, "original": "go", "replacement": "goes"}}, "at -3-7"),
        ({"edit": {"start": "5", "end": 7, "original": "go", "replacement": ""}}, "'start'"),
        ({"evidence": [{"start": 0, "end": 2, "text": "He"}]}, "has 'He' at 0-2"),
        ({"types": "Verb"}, "'types' cannot hold"),
        ({"lesson": 3}, "'lesson' cannot hold"),
        ({"confidence": True}, "'confidence' cannot hold"),
        ({"confidence": float("nan")}, "from 0 to 1"),
    ],
)
def test_a_saved_result_that_does_not_hold_together_is_refused(change, cause):
    saved = RESULT.to_dict()
    assert Result.from_dict(saved) == RESULT
    (saved if change.keys() <= saved.keys() else saved["explanations"][0]).update(change)
    with pytest.raises(InputError, match=cause):
        Result.from_dict(saved)


@pytest.mark.parametrize(("wrong", "right"), [("language", "lang"), ("Parsr", "parser")])
def test_an_unknown_option_gets_the_nearest_and_the_list(wrong, right):
    expected = f"Unknown option '{wrong}'. Did you mean '{right}'.*lang and backend.*convention"
    with pytest.raises(ConfigError, match=expected):
        Explainer.from_config({"backend": "heuristic", wrong: "en"})


def released_results():
    """Written by commit 751a8a1, in format version 1."""
    lines = (Path(__file__).parent / "released/results-v1.jsonl").read_text("utf-8").splitlines()
    return list(map(json.loads, lines))


@pytest.mark.parametrize("saved", released_results())
def test_a_version_1_result_opens_whole(saved):
    result = Result.from_dict(saved)
    again = result.to_dict()
    assert (saved["version"], again["version"]) == (1, 2)
    assert (again["source"], again["correction"]) == (saved["source"], saved["correction"])
    for old, new in zip(saved["explanations"], again["explanations"], strict=True):
        assert new == {
            **old,
            **dict.fromkeys(["rule", "verdict", "follows", "sentence"]),
            "values": {},
        }
    assert all(result.sentence(e).text == result.source for e in result)


def test_results_follow_the_shipped_schema(english):
    schema = json.loads(
        (Path(explaingec.__file__).parent / "result.schema.json").read_text("utf-8")
    )
    saved = english.explain("Two dog barks. It is a egg.", "Two dogs bark. It is an egg.").to_dict()
    for result in (saved, *released_results()):
        jsonschema.validate(result, schema)
    assert list(schema["properties"]["explanations"]["items"]["properties"]) == list(
        saved["explanations"][0]
    )
    del saved["explanations"][0]["verdict"]
    with pytest.raises(jsonschema.ValidationError):
        jsonschema.validate(saved, schema)


def test_a_tutor_gets_the_sentence_the_place_in_the_correction_and_the_values(english):
    source = "i got up. My sister live abroad.  She like it"
    result = english.explain(source, "Today I got up. My sister lives abroad.  She likes it.")
    e = next(e for e in result if e.edit.original == "live")
    assert result.sentence(e) == Span(10, 32, "My sister live abroad.")
    assert result.in_correction(e) == Span(26, 31, "lives")
    assert {"My sister", "lives"} <= set(e.values.values())
    assert [result.sentence(e).text for e in (result[0], result[-1])] == [
        "i got up.",
        "She like it",
    ]
    assert "<ins>lives</ins>" in explaingec.to_html(result)
    assert Result.from_dict(json.loads(json.dumps(result.to_dict()))) == result


@given(
    st.lists(
        st.tuples(*[st.sampled_from(["", " ", "a ", "Go. ", "it", ", ", "\n"])] * 2), max_size=8
    )
)
def test_every_edit_lies_in_its_sentence_and_its_place_in_the_correction(english, pieces):
    result = english.explain("".join(old for old, _ in pieces), "".join(new for _, new in pieces))
    for e in result:
        sentence, new = result.sentence(e), result.in_correction(e)
        assert (
            0 <= sentence.start <= e.edit.start <= e.edit.end <= sentence.end <= len(result.source)
        )
        assert result.correction[new.start : new.end] == new.text == e.edit.replacement
