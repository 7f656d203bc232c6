"""The onnx backend with its bundled model. None of this needs torch."""

import json
import shutil
import subprocess
import sys

import numpy as np
import pytest

from explaingec import Explainer
from explaingec.backends.imitation import mixed
from explaingec.backends.onnx.encoding import FIRST_FEATURE, ROLE, Encoder, Layout, Role
from explaingec.backends.onnx.predictor import Predictor
from explaingec.errors import ConfigError, ModelError
from explaingec.models.folder import BUNDLED, write_model
from explaingec.results import Edit, Pair, apply_edits
from explaingec.rules.en.change import changes_of
from explaingec.syntax.bundled import BundledParser
from explaingec.testing import check_backend

MODEL = BUNDLED / "onnx-en"
AGREEMENT = ("My sister live abroad.", "My sister lives abroad.")


@pytest.fixture(scope="module")
def imitator():
    return Explainer("en", "onnx", convention="expect")


@pytest.fixture
def copy(tmp_path):
    return shutil.copytree(MODEL, tmp_path / "mine")


def encoded(layout, source, start, end, replacement, features=()):
    edits = (Edit(start, end, source[start:end], replacement),)
    changes = changes_of(Pair(source, apply_edits(source, edits), edits), BundledParser())
    tokenizer = (MODEL / "tokenizer.json").read_text(encoding="utf-8")
    return Encoder(layout, tokenizer, (101, 102, 103), features).encode(changes[0])


@pytest.mark.parametrize("convention", ["learner", "expect"])
def test_it_keeps_the_protocol(convention):
    check_backend("onnx", convention=convention)


def test_a_config_selects_it_with_a_folder_of_ones_own(copy):
    config = copy.parent / "explaingec.toml"
    config.write_text(
        'backend = "onnx"\nmodel = "mine"\nthreads = 2\nproviders = ["CPUExecutionProvider"]'
    )
    explainer = Explainer.from_config(config)
    (e,) = explainer.explain(*AGREEMENT)
    assert (e.lesson, [span.text for span in e.evidence]) == ("agreement-singular", ["My sister"])
    assert "|model:mine@" in explainer.signature


def test_threads_and_providers_reach_onnxruntime(monkeypatch):
    from explaingec.models.runtime import onnxruntime

    made, real = [], onnxruntime.InferenceSession
    monkeypatch.setattr(
        onnxruntime, "InferenceSession", lambda *given: made.append(given[1:]) or real(*given)
    )
    provider = ("CPUExecutionProvider", {"use_arena": "0"})
    Explainer("en", "onnx", threads=3, providers=[provider]).explain(*AGREEMENT)
    assert (3, [provider]) in [(options.intra_op_num_threads, given) for options, given in made]


@pytest.mark.parametrize(
    "options",
    [
        {"threads": -1},
        {"threads": "2"},
        {"threads": True},
        {"providers": ["TPU"]},
        {"providers": 1},
    ],
)
def test_a_bad_option_is_refused_at_once(options):
    with pytest.raises(ConfigError, match=r"threads must|no provider"):
        Explainer("en", "onnx", **options)


def test_an_edit_far_into_a_long_sentence_keeps_its_evidence(imitator):
    lead = "we walked and talked and " * 300
    (e,) = imitator.explain(f"{lead}it depends of the weather", f"{lead}it depends on the weather")
    assert e.type == "Preposition" and "depends" in [span.text for span in e.evidence]


def test_the_largest_input_fits_the_encoder():
    words = "zqxjkv " * 25
    layout = Layout(["error", "correction"])
    rows = encoded(layout, words * 2 + "a", len(words), len(words), words[: 9 * 7]).rows
    assert 400 < len(rows) <= 512


def test_the_papers_inputs():
    features = ["edit True", "order 1", "order 2"]
    layout = Layout(["error", "correction"], ["correction", "order"], before=2, after=1)
    rows, places, _ = encoded(layout, "Now my sister live abroad.", 14, 18, "lives", features)
    context, old, new = [Role.ERROR_CONTEXT, Role.CONTEXT], Role.OLD, Role.NEW
    sides = [[c, c, edit, c, Role.NONE] for c, edit in zip(context, (old, new), strict=True)]
    assert [row[ROLE] for row in rows] == [Role.NONE, *sides[0], *sides[1]]
    assert [row[FIRST_FEATURE:] for row in rows[6:10]] == [[0, 3], [0, 2], [1, 0], [0, 2]]
    assert places == {1: 6, 2: 7, 4: 9}


def test_a_word_that_one_model_did_not_see_keeps_the_others_chance():
    first, second = (np.ones(15), [1, 2], np.ones((2, 15))), (np.zeros(15), [2], np.zeros((1, 15)))
    types, words, chances = mixed(first, second, 0.25)
    assert (types[0], words, chances[:, 0].tolist()) == (0.75, [1, 2], [1, 0.75])


@pytest.mark.parametrize("name", ["manifest.json", "model.onnx", "tokenizer.json", "settings.json"])
@pytest.mark.parametrize(
    "harm", [lambda f: f.unlink(), lambda f: f.write_bytes(f.read_bytes()[:9])]
)
def test_a_missing_or_damaged_file_is_named(copy, name, harm):
    harm(copy / name)
    with pytest.raises(ModelError, match=rf"{name}.*reinstall"):
        Explainer("en", "onnx", model=copy).explain(*AGREEMENT)


def test_a_newer_or_foreign_model_is_refused(copy):
    with pytest.raises(ModelError, match="heuristic model"):
        Explainer("en", "onnx", model=BUNDLED / "heuristic-en")
    settings = json.loads((copy / "settings.json").read_text())
    settings["layout"]["features"].append("prosody")
    files = {name: (copy / name).read_bytes() for name in ("model.onnx", "tokenizer.json")}
    write_model(copy, "onnx", {**files, "settings.json": json.dumps(settings).encode()})
    with pytest.raises(ModelError, match=r"prosody.*Upgrade"):
        Explainer("en", "onnx", model=copy).explain(*AGREEMENT)
    (copy / "manifest.json").write_text('{"format": 99}')
    with pytest.raises(ModelError, match=r"manifest\.json.*Upgrade"):
        Explainer("en", "onnx", model=copy)


def test_it_imports_no_torch():
    code = (
        "import sys, explaingec;"
        f"explaingec.Explainer('en', 'onnx', convention='expect').explain(*{AGREEMENT});"
        "assert not {'torch', 'transformers', 'sklearn'} & set(sys.modules)"
    )
    subprocess.run([sys.executable, "-c", code], check=True)


@pytest.mark.parametrize(
    ("right", "wrong", "rule"),
    [
        ("It is the capital of the country.", "It is the capital the country.", "of-links-nouns"),
        ("I bought a ticket yesterday.", "I bought ticket yesterday.", "a-singular-countable"),
    ],
)
def test_the_network_seconds_a_rule_that_does_not_accuse_alone(english, right, wrong, rule):
    explainer = Explainer("en", "onnx")
    (alone,), (e,) = english.explain(right, wrong), explainer.explain(right, wrong)
    assert (alone.verdict, e.verdict, e.rule, e.lesson) == (None, "wrong", rule, None)
    assert explainer.explain(wrong, right)[0].verdict == "needed"


def test_it_does_not_judge_an_edit_that_lies_beside_another():
    result = Explainer("en", "onnx").explain(
        "It is the capital of the land.", "It is the capital the country."
    )
    assert len(result) == 2 and result[0].verdict is None


def test_the_network_is_not_asked_where_a_firm_rule_has_spoken(monkeypatch):
    monkeypatch.setattr(Predictor, "__call__", lambda *_: pytest.fail("the network ran"))
    assert Explainer("en", "onnx").explain(*AGREEMENT)[0].verdict == "needed"
