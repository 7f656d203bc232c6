"""Model folders name their labels, and those of format version 1 still open."""

import json
import sys
from pathlib import Path

import pytest

from explaingec import ConfigError, Explainer
from explaingec.backends.choosing import cases_of
from explaingec.backends.conventions import RESEARCH_PACKAGE
from explaingec.backends.heuristic.features import change_features
from explaingec.backends.heuristic.upgrade import opened
from explaingec.models.folder import BUNDLED, ModelFolder
from explaingec.models.packaged import read_rows
from explaingec.results import Edit, Pair
from explaingec.rules.en.change import changes_of
from explaingec.rules.en.lessons import BOOK
from explaingec.syntax.bundled import BundledParser

RELEASED = Path(__file__).parent / "released" / "models"
PREPOSITION = "The pilot depends of us here.", "The pilot depends on us here."
PAIRS = [
    PREPOSITION,
    ("My pilot live abroad.", "My pilot lives abroad."),
    ("It was a good point.", "It was a good zebra."),
    ("i recieve it", "I receive it."),
]
PACK = """
[lessons.a-new-lesson]
title = "New"
types = ["Collocation"]

[a-new-rule]
lesson = "a-new-lesson"
verdict = "style"
old = "students"
new = "pupils"
say = 'Children are "{new}".'
must = ["The [students>pupils] came."]
"""


@pytest.fixture
def no_research_package(monkeypatch):
    monkeypatch.setitem(sys.modules, RESEARCH_PACKAGE, None)


def said(explainer):
    return [e for pair in PAIRS for e in explainer.explain(*pair)]


@pytest.mark.parametrize("backend", ["heuristic", "onnx", "generate"])
def test_a_version_1_folder_serves_both_conventions_by_itself(backend, no_research_package):
    if backend == "generate":
        pytest.importorskip("transformers")
    assert json.loads((RELEASED / backend / "manifest.json").read_text())["format"] == 1
    learner, expect = (
        Explainer("en", backend, model=RELEASED / backend, convention=convention)
        for convention in ("learner", "expect")
    )
    (e,) = expect.explain(*PREPOSITION)
    # What release 0.1.0 said with this folder.
    assert (e.type, e.lesson) == ("Preposition", "preposition-after-word")
    assert [span.text for span in e.evidence] == ["depends", "us"]
    assert [e.message for e in said(learner)] == [e.message for e in said(expect)]
    assert f"model:{backend}@" in learner.signature


def test_version_1_weights_get_their_wordings_and_newer_ones_only_lessons():
    pair = Pair("My pilot live abroad.", "My pilot lives abroad.", (Edit(9, 13, "live", "lives"),))
    (case,) = cases_of(BOOK, changes_of(pair, BundledParser()))

    def holds(folder):
        holding = opened(ModelFolder(folder, "heuristic"))[1](case)
        return {name for name in change_features(case.change, holding) if name.startswith("holds")}

    assert "holds agreement-singular default True" in holds(RELEASED / "heuristic")
    assert holds(BUNDLED / "heuristic-en") == {"holds agreement-singular"}


def test_nearly_all_old_wordings_are_mapped_to_cases_that_exist():
    rows = read_rows(BUNDLED / "version-1" / "wordings.tsv")
    names = {name for *_, cases in rows for name in cases.split() if name[0] != "@"}
    assert len(names & BOOK.cases.keys()) > 0.9 * len(names)


@pytest.mark.parametrize("backend", ["heuristic", "onnx"])
def test_a_new_rule_and_lesson_change_no_other_result(backend, tmp_path):
    (tmp_path / "pack.toml").write_text(PACK)
    more = Explainer("en", backend, packs=[tmp_path / "pack.toml"])
    assert more.explain("The students came.", "The pupils came.")[0].lesson == "a-new-lesson"
    assert said(more) == said(Explainer("en", backend))


def test_the_classifier_names_its_labels_and_no_rule():
    settings = json.loads((BUNDLED / "heuristic-en" / "settings.json").read_text())
    assert set(settings["lessons"]) <= BOOK.lessons.keys()
    words = {word for sign in settings["judge"]["weights"] for word in sign.split()}
    assert not words & (BOOK.cases.keys() - BOOK.lessons.keys())


@pytest.mark.parametrize("backend", ["heuristic", "onnx"])
def test_only_the_expect_convention_needs_the_research_package(backend, request):
    installed = Explainer("en", backend)
    results = said(installed)
    request.getfixturevalue("no_research_package")
    alone = Explainer("en", backend)
    assert (said(alone), alone.signature) == (results, installed.signature)
    with pytest.raises(ConfigError, match=r"non-commercial.*pip install \./backends/expect"):
        Explainer("en", backend, convention="expect")
