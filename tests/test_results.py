"""Saved results, offsets and options, as a developer gets them wrong."""

import pytest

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
