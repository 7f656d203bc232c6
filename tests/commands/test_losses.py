"""No run loses a file, or leaves a draft or a worker behind."""

import os
import signal
import subprocess
import sys
import time
from pathlib import Path

import pytest

TABLE = "source,correction\nHe like tea.,He likes tea.\n"
PROGRAM = [sys.executable, "-m", "explaingec"]

posix = pytest.mark.skipif(os.name != "posix", reason="needs POSIX devices and signals")


def folder():
    return {path.name: path.read_text() for path in Path().iterdir()}


@pytest.fixture
def table(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    Path("a.txt").write_text(TABLE)
    return Path("a.txt")


@posix
@pytest.mark.parametrize("command", ["report - -o a.txt < a.txt", "explain a.txt >> a.txt"])
def test_a_redirected_input_is_not_overwritten(table, command):
    line = f'"{sys.executable}" -m explaingec {command}'
    done = subprocess.run(line, shell=True, capture_output=True, text=True, check=False)
    assert (done.returncode, folder()) == (1, {"a.txt": TABLE})
    assert "would be lost" in done.stderr


@pytest.mark.parametrize(
    "command",
    [
        "explain a.csv --config c.toml -o ./c.toml",
        "report a.csv -o c.toml --config c.toml",
        "convert a.csv --config c.toml --source-output c.toml",
        "score g.m2 g.m2 --config c.toml -o c.toml",
    ],
)
def test_a_config_is_not_overwritten(refusal, command):
    files = {"a.csv": TABLE, "c.toml": 'lang = "en"', "g.m2": "S a\n"}
    assert "c.toml is an input" in refusal(command, files)
    assert folder() == files


def test_a_read_only_file_is_not_replaced(table, refusal):
    Path("b.csv").write_text("old")
    Path("b.csv").chmod(0o444)
    assert "b.csv: it is read-only" in refusal("explain a.txt -o b.csv")
    assert folder() == {"a.txt": TABLE, "b.csv": "old"}


@posix
@pytest.mark.parametrize("name", ["/dev/stdout", "/dev/fd/1"])
def test_a_log_behind_standard_output_is_added_to(table, name):
    Path("log").write_text("old\n")
    with Path("log").open("a") as log:
        subprocess.run(
            [*PROGRAM, "convert", table, "--to", "csv", "-o", name], stdout=log, check=True
        )
    assert folder() == {"a.txt": TABLE, "log": f"old\n{TABLE}"}


@pytest.mark.parametrize(
    "command",
    [
        "explain -o b.doc",
        "report -o b.docx",
        "explain -o b.PDF",
        "explain -o b.csv.gz",
        "explain --format csv -o b.xlsx",
        "explain --format xlsx -o b.pdf",
        "report -o b.pdf",
        "report -o b.xlsx",
        "report -o b.csv",
        "convert -o b.html",
        "convert --source-output b.xlsx",
    ],
)
def test_a_name_that_promises_another_format_is_refused(table, refusal, command):
    assert "Cannot write b." in refusal(f"{command} a.txt")
    assert folder() == {"a.txt": TABLE}


@pytest.mark.skipif(not Path("/dev/full").exists(), reason="needs /dev/full")
@pytest.mark.parametrize("outputs", [("/dev/full", "b"), ("b", "/dev/full")])
def test_neither_side_is_replaced_if_one_cannot_be_written(refusal, outputs):
    files = {"a.csv": TABLE, "b": "old"}
    command = "convert a.csv --source-output {} --correction-output {}".format(*outputs)
    assert "No space" in refusal(command, files)
    assert folder() == files


@pytest.mark.parametrize("old", [{"s": "old", "c": "old"}, {}])
def test_neither_side_is_replaced_if_one_cannot_take_its_name(refusal, monkeypatch, old):
    def replace(path, target):
        if target.name == "c":
            raise PermissionError("in use")
        os.replace(path, target)  # noqa: PTH105

    monkeypatch.setattr(Path, "replace", replace)
    files = {"a.csv": TABLE, **old}
    assert "in use" in refusal("convert a.csv --source-output s --correction-output c", files)
    assert folder() == files


@posix
@pytest.mark.parametrize(("name", "to_all"), [("SIGTERM", False), ("SIGHUP", True)])
def test_a_signal_leaves_no_worker_and_no_draft(table, name, to_all):
    table.write_text(TABLE + "We has two cat and he like them.,We have two cats.\n" * 300_000)
    command = [*PROGRAM, "explain", table, "-o", "b.jsonl", "--jobs", "2"]
    number = getattr(signal, name)
    with subprocess.Popen(command, stderr=subprocess.PIPE, start_new_session=True) as program:
        while program.poll() is None and not any(p.stat().st_size for p in Path().glob(".*.part")):
            time.sleep(0.05)
        (os.killpg if to_all else os.kill)(program.pid, number)
        # Every worker holds this pipe, so it ends only when they all have.
        said = program.communicate(timeout=60)[1]
    assert (program.returncode, said) == (128 + number, b"")
    assert list(Path().iterdir()) == [table]
