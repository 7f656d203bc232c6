"""Every example, run as its reader would run it."""

import http.client
import importlib
import os
import subprocess
import sys
from pathlib import Path
from urllib.parse import urlsplit

import pytest

import explaingec

EXAMPLES = Path(__file__).parents[1] / "examples"
MARKUP = "</textarea><img src=x onerror=alert(1)> &amp; café"


@pytest.fixture(scope="module", autouse=True)
def importable():
    with pytest.MonkeyPatch.context() as patch:
        patch.setenv("PYTHONPATH", str(Path(explaingec.__file__).parents[1]))
        yield


def needs(module):
    return importlib.import_module(module) if os.environ.get("CI") else pytest.importorskip(module)


def printed(name, *arguments):
    command = [sys.executable, EXAMPLES / name, *arguments]
    done = subprocess.run(command, capture_output=True, text=True, timeout=120)
    assert (done.returncode, done.stderr) == (0, "")
    return done.stdout.splitlines()


def test_the_readme_lists_every_example():
    readme = (EXAMPLES / "README.md").read_text(encoding="utf-8")
    names = {path.name for path in EXAMPLES.glob("[a-z]*")} - {"README.md"}
    assert [name for name in names if f"]({name})" not in readme] == []


def test_the_quick_start():
    lines = printed("quick_start.py")
    assert lines[::2] == ["live -> lives (agreement-singular)", "a -> an (article-a-an)"]
    assert '"My sister"' in lines[1]


def test_pandas_counts_each_students_lessons(tmp_path):
    needs("pandas")
    assert printed("pandas_batch.py")[2].split()[0] == "agreement-singular"
    (tmp_path / "a.csv").write_text(
        "student,source,correction\nA,He like tea.,He likes tea.\nA,None,None\nB,,\n"
        "B,She sing and it rain.,She sings and it rains.\n"
    )
    last = printed("pandas_batch.py", tmp_path / "a.csv")[-1]
    assert last.split() == ["agreement-singular", "1", "2", "3"]


def test_a_models_bad_replies_are_held_back():
    assert [line for line in printed("check_model_output.py") if line[0] != " "] == [
        "1. SHOW",
        "2. UNCHANGED",
        "3. REJECT: the learner was right",
        "4. ASK AGAIN: the reply is cut short",
        "5. ASK AGAIN: the reply rewrites the text",
        "6. REVIEW: an edit could not be checked",
        "7. OPTIONAL: only the style changes",
        "8. REVIEW: an edit changes the meaning",
    ]


def test_a_config_swaps_the_backend():
    lines = printed("swap_backends.py")
    assert [line.split("|")[2] for line in lines[::3]] == ["backend:heuristic", "backend:onnx"]
    assert all('"buy" -> "bought" [Verb Tense]' in line for line in lines[1::3])
    assert all('"horse" -> "horses" [Number]' in line for line in lines[2::3])


def test_the_notebook_runs(tmp_path, monkeypatch):
    nbclient, nbformat = needs("nbclient"), needs("nbformat")
    monkeypatch.setenv("IPYTHONDIR", str(tmp_path))
    notebook = nbformat.read(EXAMPLES / "notebook.ipynb", as_version=4)
    nbclient.NotebookClient(notebook, timeout=120).execute()
    first, lessons, own, saved = (cell.outputs[-1].data for cell in notebook.cells[1::2])
    assert "<del>live</del><ins>lives</ins>" in first["text/html"]
    assert "('lives', 'agreement-singular', ['My sister'])" in lessons["text/plain"]
    assert "before a vowel sound" in own["text/html"]
    assert saved["text/plain"] == "True"


@pytest.fixture(scope="module")
def address():
    command = [sys.executable, EXAMPLES / "tutor.py", "--port", "0"]
    with subprocess.Popen(command, stdout=subprocess.PIPE, text=True) as server:
        try:
            yield server.stdout.readline().split()[-1]
        finally:
            server.terminate()


@pytest.fixture
def ask(browser, address):
    """Fills in the tutor's form, and checks that the page raised nothing and fetched no more."""
    page, events = browser.new_page(), set()
    for event in ("request", "pageerror", "dialog"):
        page.on(event, lambda found: events.add(getattr(found, "url", found)))

    def submit(source, correction):
        page.goto(address)
        page.get_by_label("Your text").fill(source)
        page.get_by_label("Corrected text").fill(correction)
        with page.expect_navigation():
            page.get_by_role("button", name="Explain").click()
        return page

    yield submit
    assert events == {address}
    page.close()


def test_the_tutor_explains_two_pasted_texts(ask):
    page = ask("My sister live here.\nI ate a egg.", "My sister lives here.\nI ate an egg.")
    assert page.locator(".text ins").all_text_contents() == ["lives", "an"]
    assert '"My sister" is singular' in page.locator(".why").first.text_content()
    page.set_viewport_size({"width": 320, "height": 800})
    assert page.evaluate("document.documentElement.scrollWidth") == 320


def test_the_tutor_gives_verdicts(ask):
    page = ask("I ate a egg. She lives here.", "I ate an egg. She live here.")
    assert page.locator(".notes small").all_text_contents() == ["needed"]
    assert page.text_content("li.wrong .title") == "Wrong correction"


@pytest.mark.usefixtures("arabic")
def test_the_tutor_explains_arabic(ask):
    page = ask("ذهب الولد الى المدرسة", "ذهب الولد إلى المدرسة")
    assert "hamza" in page.text_content(".why")
    assert page.get_attribute(".passages", "dir") == "rtl"


def test_the_tutor_keeps_a_learners_text_as_text(ask):
    page = ask(f"\nIt run {MARKUP}", f"\nIt runs {MARKUP}")
    assert page.locator("img").count() == 0
    assert page.get_by_label("Your text").input_value() == f"\nIt run {MARKUP}"
    assert page.text_content(".text").endswith(MARKUP)


def test_the_tutor_says_when_nothing_changed_or_a_text_is_too_long(ask):
    assert "the same" in ask("Fine.", "Fine.").text_content("article")
    assert "too long" in ask("word " * 50_000, "Short.").get_by_role("alert").text_content()


@pytest.mark.parametrize("body", [b"", b"source=a", b"source=\xff&correction=b"])
def test_the_tutor_refuses_a_broken_form(address, body):
    assert urlsplit(address).hostname == "127.0.0.1"
    connection = http.client.HTTPConnection(urlsplit(address).netloc, timeout=60)
    connection.request("POST", "/", body)
    assert connection.getresponse().status == 400
    connection.close()
