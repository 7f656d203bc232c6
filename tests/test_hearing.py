"""What the network adds to the rules, with its answers given by the test."""

import pytest

from explaingec import ConfigError, Explainer
from explaingec.backends.blend import Prediction
from explaingec.backends.onnx.predictor import Predictor
from explaingec.rules.en.lessons import BOOK
from explaingec.rules.en.types import TYPES
from explaingec.rules.trials import explained

RESORTS = [case for case in BOOK.cases.values() if case.last_resort]


@pytest.fixture
def heard(monkeypatch):
    """Explains a marked edit with a network that gives this doubt, and this lesson."""

    def explain(marked, doubt, lesson=None):
        types = dict.fromkeys(TYPES, 1 / len(TYPES))
        answer = Prediction(types, {lesson: 0.9} if lesson else {}, doubt)
        monkeypatch.setattr(Predictor, "__call__", lambda *_: answer)
        return explained(Explainer("en", "onnx").explain, marked)[0]

    return explain


def test_the_default_backend_states_no_last_resort(english):
    assert len(RESORTS) > 20
    stated = [c.name for c in RESORTS if explained(english.explain, c.must[0])[0].rule]
    assert stated == [], "these examples do not reach their last resort"
    assert not any(case.must[0] in english.rules[case.rule].examples for case in RESORTS)


def test_a_needed_last_resort_wants_its_lesson_and_the_corrections_side(heard):
    case = next(c for c in reversed(RESORTS) if c.verdict == "needed")
    marked = case.must[0]
    assert heard(marked, 0.01, case.lesson).rule == case.rule
    assert heard(marked, 0.5, case.lesson).rule is None
    assert heard(marked, 0.01, "rephrase").rule is None


def test_a_network_that_is_sure_of_the_correction_acquits_it(heard):
    marked = "My sister [lives>live] abroad."
    assert (heard(marked, 0.5).verdict, heard(marked, 0.01).verdict) == ("wrong", None)


def test_no_last_resort_teaches_a_correction_that_a_rule_has_accused(heard):
    assert heard("My sister [is>are] abroad.", 0.0001, "agreement-plural").rule is None


def test_a_pack_cannot_have_a_last_resort(tmp_path):
    rule = 'lesson = "word-choice"\nverdict = "style"\nold = "a"\nsay = "So."\nlast_resort = true'
    (pack := tmp_path / "pack.toml").write_text(f"[ours]\n{rule}")
    with pytest.raises(ConfigError, match=r"\[ours\]: only a rule of our own book"):
        Explainer("en", packs=[pack])
