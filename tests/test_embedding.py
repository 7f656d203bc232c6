"""Living inside another program: its threads, its forks, its disk and its memory."""

import gc
import json
import os
import pickle
import shutil
import subprocess
import sys
import threading
import time
import tracemalloc
from concurrent.futures import ThreadPoolExecutor
from pathlib import Path

import pytest

import explaingec
from explaingec import Explainer
from explaingec.backends import register_backend
from explaingec.backends.databases import locate
from explaingec.models.caching import collector_paused, loaded_once
from explaingec.models.folder import BUNDLED
from explaingec.rules.wordlists import book_folder

PACKAGE = Path(explaingec.__file__).parent
HOST = Path(__file__).with_name("host_program.py")
PAIRS = {
    "en": [
        ("My sister live abroad.", "My sister lives abroad."),
        ("We waited a hour for bus.", "We waited an hour for the bus."),
        ("It depend of the wether", "It depends on the weather."),
        ("Last year I visit two museum.", "Last year I visited two museums."),
    ],
    "ar": [
        ("ذهب الولد الى المدرسه", "ذهب الولد إلى المدرسة."),
        ("هذه سيارة جديد", "هذه سيارة جديدة"),
        ("سلمت على المعلمون", "سلمت على المعلمين"),
    ],
}
posix = pytest.mark.skipif(os.name != "posix", reason="needs fork")


@pytest.fixture(params=["heuristic", "onnx", "areta"])
def settings(request):
    if request.param == "areta":
        request.getfixturevalue("arabic")
        return {"lang": "ar", "database": str(locate(None).path)}
    if request.param == "onnx" and not (BUNDLED / "onnx-en").is_dir():
        pytest.skip("needs the bundled onnx model")
    return {"lang": "en", "backend": request.param}


def run_host(scenario, settings, home, install=PACKAGE.parent):
    """Runs a scenario with nothing of our own environment, and checks that it printed nothing."""
    environment = {"HOME": str(home), "PYTHONPATH": str(install), "PYTHONDONTWRITEBYTECODE": "1"}
    arguments = [scenario, json.dumps(settings), json.dumps(PAIRS[settings["lang"]])]
    # From 3.12, Python itself warns a program that forks while it has threads.
    command = [sys.executable, "-W", "ignore:This process:DeprecationWarning", HOST, *arguments]
    done = subprocess.run(command, env=environment, capture_output=True, text=True, timeout=300)
    assert (done.returncode, done.stdout, done.stderr) == (0, "", "")


def test_importing_loads_no_model_and_no_heavy_library():
    script = "import sys, explaingec; print(*sys.modules)"
    loaded = subprocess.check_output([sys.executable, "-c", script], cwd=PACKAGE.parent, text=True)
    heavy = {"numpy", "onnxruntime", "tokenizers", "torch", "joblib", "click", "explaingec.rules"}
    assert "explaingec" in loaded.split()
    assert heavy.isdisjoint(loaded.split())


@posix
def test_eight_threads_agree_load_once_and_touch_nothing(settings, tmp_path):
    run_host("threads", settings, home=tmp_path)
    assert not list(tmp_path.iterdir())


def test_the_collector_stays_on_if_another_threads_pause_ends_as_ours_starts(monkeypatch):
    # The other thread's pause is seen, and is over before the next line runs.
    with monkeypatch.context() as patched:
        patched.setattr(gc, "isenabled", lambda: False)
        with collector_paused():
            pass
    is_on = gc.isenabled()
    gc.enable()
    assert is_on


@posix
def test_it_works_after_fork_and_spawn(settings, tmp_path):
    run_host("processes", settings, home=tmp_path)
    assert not list(tmp_path.iterdir())


@posix
def test_a_fork_of_a_process_with_workers_can_ask_for_workers(tmp_path):
    run_host("fork_after_workers", {"lang": "en"}, home=tmp_path)
    assert not list(tmp_path.iterdir())


@posix
@pytest.mark.parametrize("settings", ["heuristic", "onnx"], indirect=True)
def test_a_read_only_install_needs_no_home(settings, tmp_path):
    shutil.copytree(PACKAGE, tmp_path / "explaingec")
    shutil.copytree(book_folder("en").parent, tmp_path / "explaingec/book", dirs_exist_ok=True)
    files = sorted(tmp_path.rglob("*"))
    for path in files:
        path.chmod(0o555)
    run_host("threads", settings, home=tmp_path / "missing", install=tmp_path)
    assert sorted(tmp_path.rglob("*")) == files


class Slow:
    languages, signature, explain = ("en",), "", None

    def __init__(self):
        time.sleep(0.02)

    @loaded_once
    def model(self):
        return Slow()


def test_threads_of_a_worker_share_one_explainer_and_one_model():
    register_backend("slow", Slow)
    sent, together = pickle.dumps(Explainer("en", "slow")), threading.Barrier(8)

    def load(_):
        together.wait()
        return pickle.loads(sent)._backend.model

    with ThreadPoolExecutor(8) as pool:
        assert len(set(pool.map(load, range(8)))) == 1


def giant_pairs(lang, number):
    letters = {"en": "abcdefghij", "ar": "بتثجحخدذرز"}[lang]
    word = "".join(letters[int(digit)] for digit in f"{number:03}") * 3000
    for source, correction in PAIRS[lang]:
        first, second, rest = source.split(" ", 2)
        yield f"{first} {second} {word} {rest}", correction
        yield f"{first} {word} {rest}", f"{first} {word}{letters[0]} {rest}"
        yield f"{first} {word}é {rest}", f"{first} {word}és {rest}"
        yield source, f"{first} {word} {rest}"


def test_giant_words_are_not_remembered(settings):
    explainer = Explainer(**settings)
    assert all(explainer.explain_many(giant_pairs(settings["lang"], 0)))
    tracemalloc.start()
    try:
        assert all(explainer.explain_many(giant_pairs(settings["lang"], 1)))
        gc.collect()
        sizes = [trace.size for trace in tracemalloc.take_snapshot().traces]
    finally:
        tracemalloc.stop()
    # A word of 9,000 letters takes a header and one or two bytes a letter. A bounded cache may
    # grow its table meanwhile, so the total says little.
    assert [size for size in sizes if size > 8900 and (size + 100) % 9000 < 300] == []
