"""Entry points, the example plug-in, and check_backend against sound and faulty backends."""

import itertools
import json
import os
import shutil
import subprocess
import sys
import time
from pathlib import Path

import numpy as np
import pytest
from attrs import evolve

from explaingec import ConfigError, Explainer, Explanation, ModelError, Span
from explaingec.backends import registry
from explaingec.models.folder import BUNDLED
from explaingec.testing import BackendCheckError, check_backend

EXAMPLE = Path(__file__).parents[1] / "examples" / "plugin"
CONFIG = EXAMPLE / "explaingec.toml"
PAIR = ("Our actual teacher live here.", "Our current teacher lives here.")


@pytest.fixture(autouse=True)
def own_registry(monkeypatch):
    monkeypatch.setattr(registry, "_BACKENDS", dict(registry._BACKENDS))


def python(*args, **variables):
    command = [sys.executable, *map(str, args)]
    run = subprocess.run(command, env=os.environ | variables, capture_output=True, text=True)
    assert run.returncode == 0, run.stderr
    return run.stdout


@pytest.fixture(scope="module")
def installed(tmp_path_factory):
    root = tmp_path_factory.mktemp("plugin")
    # A build leaves files in the folder that it builds.
    project = shutil.copytree(EXAMPLE, root / "project")
    offline = ["--no-index", "--no-deps", "--no-build-isolation", "--disable-pip-version-check"]
    python("-m", "pip", "install", *offline, "--target", root / "site", project)
    return root / "site"


def test_a_config_selects_the_installed_example_in_worker_processes(installed, tmp_path):
    files = [tmp_path / "source.txt", tmp_path / "correction.txt"]
    for file, text in zip(files, PAIR, strict=True):
        file.write_text(f"{text}\n")
    flags = ["--config", CONFIG, "--format", "jsonl", "--jobs", "2"]
    output = python("-m", "explaingec", "explain", *files, *flags, PYTHONPATH=str(installed))
    noted, other = json.loads(output)["explanations"]
    assert noted["message"].startswith("A false friend")
    assert (noted["rule"], noted["values"]) == (None, {})
    assert other["rule"] == "singular-subject"
    assert other["lesson"] == "agreement-singular"


def test_the_example_keeps_the_protocol(installed, monkeypatch):
    monkeypatch.syspath_prepend(installed)
    check_backend("teacher-notes", notes={"live -> lives": "Remember the s."})
    assert "|backend:teacher-notes|notes:" in Explainer.from_config(CONFIG).signature
    with pytest.raises(ConfigError, match=r"Choose from: .*heuristic.*teacher-notes"):
        Explainer("en", "teachers-notes")
    with pytest.raises(ConfigError, match=r"^notes must be a table"):
        Explainer("en", "teacher-notes", notes={"actual": "No arrow."})


@pytest.fixture
def declare(tmp_path, monkeypatch):
    """Lay out a package as an installer would."""

    def declare(package, name, code):
        record = tmp_path / f"{package}-1.dist-info"
        record.mkdir()
        (record / "METADATA").write_text(f"Name: {package}\nVersion: 1\n")
        (record / "entry_points.txt").write_text(f"[explaingec.backends]\n{name} = {package}:Ours")
        (tmp_path / f"{package}.py").write_text(code)
        monkeypatch.syspath_prepend(tmp_path)

    return declare


@pytest.mark.parametrize(
    ("package", "code", "message"),
    [
        ("needy", "import not_installed", "needy cannot load.*not_installed.*Reinstall"),
        ("garbled", "def (", "garbled cannot load.*SyntaxError"),
        ("hollow", "", "hollow cannot load.*hollow:Ours"),
        ("constant", "Ours = 3", "constant cannot load.*not a callable"),
        ("crashing", "def Ours(): 1 / 0", "failed to start: ZeroDivisionError"),
        ("partial", "class Ours: languages = ['en']", "lacks languages, signature or explain"),
    ],
)
def test_a_broken_plug_in_gets_a_clear_error(declare, package, code, message):
    declare(package, "broken", code)
    with pytest.raises(ConfigError, match=message):
        Explainer("en", "broken")


def test_two_plug_ins_with_one_name_are_refused(declare):
    declare("first", "twin", "")
    declare("second", "twin", "")
    with pytest.raises(ConfigError, match="first and second each have"):
        Explainer("en", "twin")


def test_our_own_backends_never_search_for_plug_ins(monkeypatch):
    monkeypatch.delattr("importlib.metadata.entry_points")
    assert Explainer("en", "heuristic").backend == "heuristic"


@pytest.mark.parametrize("convention", ["learner", "expect"])
@pytest.mark.parametrize("name", ["heuristic", "onnx"])
def test_our_english_backends_keep_the_protocol(name, convention):
    if not (BUNDLED / f"{name}-en").is_dir():
        pytest.skip(f"needs the bundled {name} model")
    check_backend(name, convention=convention)


def test_areta_keeps_the_protocol():
    try:
        Explainer("ar")
    except ModelError:
        pytest.skip("needs the Arabic morphology database")
    check_backend("areta")


class Plain:
    """A sound backend, for the faulty ones to differ from."""

    signature = ""

    def __init__(self, lang="en", **fields):
        self.languages = [lang]
        self.types = ["Others"] if lang == "en" else ["OH", "XC"]
        self.fields = fields

    def explain(self, pairs):
        return [[self.explain_edit(pair, edit) for edit in pair.edits] for pair in pairs]

    def explain_edit(self, pair, edit):
        evidence = [Span(edit.start, edit.end, edit.original)] if edit.original else []
        return evolve(Explanation(edit, self.types, evidence, None, "Why.", 0.5), **self.fields)


@pytest.mark.parametrize("lang", ["en", "ar"])
def test_a_sound_backend_passes_by_class_function_name_or_instance(lang):
    interval = sys.getswitchinterval()
    registry.register_backend("plain", Plain)
    check_backend(Plain, lang=lang)
    check_backend(lambda: Plain(lang))
    check_backend("plain", lang=lang)
    check_backend(Plain(lang))
    assert sys.getswitchinterval() == pytest.approx(interval, rel=1e-3)
    with pytest.raises(ConfigError, match="not with an instance"):
        check_backend(Plain(), lang=lang)


@pytest.mark.parametrize(
    ("fields", "message"),
    [
        ({"confidence": 1.5}, "confidence"),
        ({"confidence": -0.1}, "confidence"),
        ({"confidence": float("nan")}, "confidence"),
        ({"confidence": np.float32(0.5)}, "confidence"),
        ({"message": " "}, "message"),
        ({"message": None}, "message"),
        ({"evidence": [Span(0, 2, "no")]}, "Evidence"),
        ({"evidence": [Span(0, 0, "")]}, "Evidence"),
        ({"evidence": [(0, 2, "My")]}, "Evidence"),
        ({"types": ["Grammar"]}, "types"),
        ({"types": ["OH"]}, "types"),
        ({"types": "Others"}, "types"),
        ({"types": ["Article", "Others"]}, "types"),
        ({"lesson": "my-own"}, "lesson"),
        ({"lang": "ar", "types": ["Others"]}, "types"),
        ({"lang": "ar", "types": []}, "types"),
        ({"lang": "ar", "types": ["XC", "OH"]}, "types"),
        ({"lang": "ar", "lesson": "OH"}, "lesson"),
        ({"lang": "fr"}, "languages"),
    ],
)
def test_a_bad_field_is_caught(fields, message):
    with pytest.raises(BackendCheckError, match=f"^(The )?{message} must"):
        check_backend(Plain, **fields)


@pytest.mark.parametrize(
    ("name", "value"), [("languages", "en"), ("languages", []), ("signature", None)]
)
def test_a_bad_attribute_is_caught(name, value):
    backend = Plain()
    setattr(backend, name, value)
    with pytest.raises(BackendCheckError, match=f"The {name} must"):
        check_backend(backend)


def test_what_is_no_backend_is_caught():
    with pytest.raises(BackendCheckError, match="must have languages"):
        check_backend(object)


def each(answers, change):
    return [[change(explanation) for explanation in answer] for answer in answers]


def in_utf16(pairs, answers):
    def moved(source, span):
        shift = sum(character > "\uffff" for character in source[: span.start])
        return Span(span.start + shift, span.end + shift, span.text)

    return [
        [evolve(e, evidence=[moved(pair.source, span) for span in e.evidence]) for e in answer]
        for pair, answer in zip(pairs, answers, strict=True)
    ]


def trimmed(explanation):
    edit = explanation.edit
    return evolve(explanation, edit=evolve(edit, replacement=edit.replacement.strip()))


CALLS = itertools.count()
FAULTS = [
    ("one list for each pair", lambda pairs, answers: answers[:1]),
    ("one list for each pair", lambda pairs, answers: iter(answers)),
    ("one list for each pair", lambda pairs, answers: [a for a in answers if a]),
    ("one explanation for each edit", lambda pairs, answers: [a[:1] for a in answers]),
    ("unchanged and in order", lambda pairs, answers: [a[::-1] for a in answers]),
    ("unchanged and in order", lambda pairs, answers: each(answers, trimmed)),
    ("must be an Explanation", lambda pairs, answers: each(answers, Explanation.to_dict)),
    ("Evidence must", in_utf16),
    ("raised IndexError.*batch of 0", lambda pairs, answers: pairs[0] and answers),
    ("raised IndexError.* on '' ->", lambda pairs, a: [p.source[0] for p in pairs] and a),
    ("raised UnicodeEncodeError", lambda pairs, a: [p.correction.encode() for p in pairs] and a),
    ("rest of the batch", lambda pairs, a: each(a, lambda e: evolve(e, confidence=1 / len(pairs)))),
    ("one call to the next", lambda _, a: each(a, lambda e: evolve(e, message=str(next(CALLS))))),
]


@pytest.mark.parametrize("lang", ["en", "ar"])
@pytest.mark.parametrize(("message", "fault"), FAULTS)
def test_a_faulty_answer_is_caught(lang, message, fault):
    class Faulty(Plain):
        def explain(self, pairs):
            return fault(pairs, super().explain(pairs))

    with pytest.raises(BackendCheckError, match=message):
        check_backend(Faulty, lang=lang)


class SharedScratch(Plain):
    def explain(self, pairs):
        self.pairs = pairs
        time.sleep(0.002)
        return super().explain(self.pairs)


class RacyLoading(Plain):
    started = False

    def explain(self, pairs):
        if not self.started:
            self.started = True
            time.sleep(0.3)
            self.model = super().explain
        return self.model(pairs)


@pytest.mark.parametrize("backend", [SharedScratch, RacyLoading])
def test_a_race_is_caught(backend):
    with pytest.raises(BackendCheckError, match="not safe between threads"):
        check_backend(backend)
