import json

import pytest
from tokenizers import Tokenizer, models, pre_tokenizers

from explaingec import Explainer
from explaingec.backends import generate
from explaingec.backends.generate.script import Script
from explaingec.backends.onnx.encoding import Layout
from explaingec.errors import ConfigError
from explaingec.results import Edit, Pair
from explaingec.rules.en.change import changes_of
from explaingec.syntax.bundled import BundledParser
from explaingec.testing import check_backend

WORDS = [
    "</s>",
    "<unk>",
    "[",
    "|",
    "]",
    "Preposition",
    "Others",
    "it",
    "all",
    "depends",
    "of",
    "on",
    "us",
    ".",
]
PAIR = Pair("it all depends of us all .", "it all depends on us all .", (Edit(15, 17, "of", "on"),))


def ids(text):
    return [WORDS.index(word) for word in text.split()]


@pytest.fixture
def script():
    tokenizer = Tokenizer(models.WordLevel({word: i for i, word in enumerate(WORDS)}, "<unk>"))
    tokenizer.pre_tokenizer = pre_tokenizers.WhitespaceSplit()
    return Script(Layout(["inline"]), tokenizer.to_str(), (0, 0, 1), ["Others", "Preposition"])


def test_an_answer_reads_back_as_it_was_written(script):
    (change,) = changes_of(PAIR, BundledParser())
    assert script.prompt(change) == ids("it all depends [ of | on ] us all . </s>")
    answer = script.answer(change, "Preposition", {2, 5}.__contains__)
    assert answer == ids("Preposition depends | all </s>")
    reading = script.read(change, answer)
    assert (reading.type, set(reading.evidence)) == ("Preposition", {2, 5})


@pytest.mark.parametrize(
    "answer",
    [
        "",
        "depends | us </s>",
        "Preposition",
        "Preposition depends us </s>",
        "Preposition depends | us",
        "Preposition us | depends </s>",
        "Preposition depends | us us </s>",
        "Preposition depends | | us </s>",
    ],
)
def test_an_answer_that_does_not_parse_gives_no_evidence(script, answer):
    reading = script.read(changes_of(PAIR, BundledParser())[0], ids(answer))
    assert reading is None or not reading.evidence


@pytest.mark.parametrize("kind", ["t5", "bart"])
def test_a_trained_model_writes_the_type_and_evidence(kind, train):
    folder = train("generation", "--passes", 30, kind=kind) / "model"
    assert json.loads((folder / "manifest.json").read_text())["kind"] == "generate"
    explainer = Explainer("en", "generate", model=folder, convention="expect")
    (e,) = explainer.explain("The pilot depends of us here.", "The pilot depends on us here.")
    assert (e.type, [span.text for span in e.evidence]) == ("Preposition", ["depends", "us"])
    if kind == "t5":
        check_backend("generate", model=folder, convention="expect")


def test_a_model_that_writes_nonsense_gives_no_evidence(train):
    folder = train("generation", "--passes", 1, "--rate", 1e-9, kind="t5") / "model"
    explainer = Explainer("en", "generate", model=folder, convention="expect")
    assert explainer.explain(PAIR.source, PAIR.correction)[0].evidence == ()


def test_a_missing_extra_or_model_is_named(monkeypatch):
    monkeypatch.setattr(generate, "find_spec", lambda name: None)
    with pytest.raises(ConfigError, match=r"pip install '.*\[generate\]'"):
        Explainer("en", "generate")
    monkeypatch.setattr(generate, "find_spec", lambda name: True)
    with pytest.raises(ConfigError, match="no bundled model"):
        Explainer("en", "generate")
