"""What `explain` and `convert` write, and how the program ends."""

import csv
import io
import os
import subprocess
import sys
from pathlib import Path

import pytest

from explaingec import Result
from explaingec.version import VERSION

CLASS = {"a.csv": "student,source,correction\n=A,He like tea.,He likes tea.\nB,Fine.,Fine.\n"}
TAIL = "|||REQUIRED|||-NONE-|||"
GOLD = (
    f"S He like the tea .\nA 1 2|||V|||likes||loves{TAIL}0\nA 2 3|||D|||-NONE-{TAIL}0\n"
    f"A 3 4|||UNK|||tea{TAIL}0\nA 0 1|||P|||They{TAIL}1\n\nS Fine .\n"
)
PROGRAM = [sys.executable, "-m", "explaingec"]
ROOT = Path(__file__).parents[2]


def on_terminal(*arguments, status=0, **environment):
    pty = pytest.importorskip("pty")
    ours, theirs = pty.openpty()
    environment = {**os.environ, "TERM": "xterm", "NO_COLOR": "", **environment}
    done = subprocess.run(
        [*PROGRAM, *arguments], stdout=theirs, stderr=theirs, env=environment, cwd=ROOT, check=False
    )
    assert done.returncode == status
    shown = os.read(ours, 10_000).decode()
    os.close(ours)
    os.close(theirs)
    return shown


def test_text_shows_the_edit_its_evidence_and_its_lesson(succeed):
    assert succeed("explain a.csv", CLASS) == (
        "Line 2 | student: =A\n_He_ [-like-]{+likes+} tea.\n"
        '    Verbs with a singular subject (agreement-singular): Use "likes".\n\n'
        "Line 3 | student: B\nNo changes.\n"
    )


def test_an_edit_is_shown_with_its_neighbours_corrected(succeed):
    shown = succeed(
        ["explain", "--text", "He like tea and is nurse.", "He likes tea and is a nurse."]
    )
    assert shown.splitlines()[::2] == [
        "_He_ [-like-]{+likes+} tea and is a nurse.",
        "_He_ likes tea and is {+a +}nurse.",
    ]


def test_a_report_is_not_written_to_a_terminal():
    shown = on_terminal("report", "examples/class.csv", status=2)
    assert "--output report.html" in shown
    assert "<html" not in shown


def test_an_essays_edit_is_shown_in_a_little_context(succeed):
    filler = "And so it went on.\n" * 200
    shown = succeed(["explain", "--text", f"{filler}He go. {filler}", f"{filler}He went. {filler}"])
    assert "He [-go-]{+went+}. And" in shown
    assert len(shown) < 250


def test_a_terminal_gets_our_colour_and_none_of_the_learners_controls():
    pair = "explain", "--text", "\x1b[2J He like tea.", "\x1b[2J He likes tea."
    shown = on_terminal(*pair)
    assert "\x1b[32m{+likes+}" in shown
    assert "\x1b[2J" not in shown
    assert "\x1b" not in on_terminal(*pair, NO_COLOR="1")
    assert "\x1b" not in on_terminal(*pair, "--format", "csv")


def test_progress_shows_on_a_terminal(tmp_path):
    (tmp_path / "a.csv").write_text("source,correction\n" + "a,b\n" * 100)
    shown = on_terminal("convert", tmp_path / "a.csv", "-o", tmp_path / "a.jsonl")
    assert "Pairs" in shown
    assert " 100" in shown


def test_json_lines_hold_any_text_and_read_back(records, succeed):
    source = "A \ud83d b\u2028\x85 c"
    [record] = records(["explain", "--text", source, "A b", "--format", "jsonl"])
    assert Result.from_dict(record).source == source
    succeed("explain a.csv -o b.jsonl", CLASS)
    assert succeed("explain b.jsonl --format jsonl") == Path("b.jsonl").read_text()


@pytest.mark.parametrize(("name", "separator"), [("b.csv", ","), ("b.tsv", "\t")])
def test_a_table_has_a_row_for_each_edit_and_opens_safely_in_excel(succeed, name, separator):
    succeed(f"explain a.csv --output {name}", CLASS)
    text = Path(name).read_text(encoding="utf-8")
    first, second = csv.DictReader(io.StringIO(text[1:]), delimiter=separator)
    assert text[0] == "\ufeff"
    assert (first["student"], first["replacement"], first["evidence"]) == ("'=A", "likes", "He")
    assert (second["source"], second["type"]) == ("Fine.", "")


def test_a_long_text_is_not_repeated_for_each_edit(succeed):
    source = "He like tea. " + "So it went on. " * 1000 + "He like milk."
    table = succeed(
        ["explain", "--text", source, source.replace("like", "likes"), "--format", "csv"]
    )
    assert [row["source"] for row in csv.DictReader(io.StringIO(table))] == [source, ""]


def test_a_key_that_first_appears_late_still_gets_a_column(succeed):
    lines = '{"source":"a","correction":"b"}\n{"source":"c","correction":"d","marks":[1]}'
    assert succeed("convert - --to csv", stdin=lines).split() == [
        "source,correction,marks",
        "a,b,",
        "c,d,[1]",
    ]


def test_a_failed_run_leaves_the_old_file_and_nothing_else(refusal):
    files = {"a.csv": CLASS["a.csv"] + "C,no correction\n", "out.jsonl": "old"}
    assert "line 4" in refusal("explain a.csv --output out.jsonl", files)
    assert {path.name: path.read_text() for path in Path().iterdir()} == files


def test_an_input_is_never_overwritten(refusal):
    assert "would be lost" in refusal("explain a.csv --output ./a.csv", CLASS)
    assert Path("a.csv").read_text() == CLASS["a.csv"]


def test_a_missing_file_or_folder_is_named(refusal):
    assert "Cannot read b.csv" in refusal("explain b.csv")
    assert "Cannot write no/b.csv" in refusal("explain a.csv -o no/b.csv", CLASS)


def test_m2_becomes_parallel_text(succeed, refusal):
    assert succeed("convert g.m2 --to parallel", {"g.m2": GOLD}) == (
        "He like the tea .\tHe likes tea .\nFine .\tFine .\n"
    )
    succeed("convert g.m2 --annotator 1 --source-output s --correction-output c")
    assert Path("s").read_text() == "He like the tea .\nFine .\n"
    assert Path("c").read_text() == "They like the tea .\nFine .\n"
    assert "Choose from: 0, 1" in refusal("convert g.m2 --to csv --annotator 2")


@pytest.mark.parametrize(
    "command", ["convert s a b --to m2 -o m", "convert -orig s -cor a b -out m --style explaingec"]
)
def test_several_corrections_become_one_m2(succeed, command):
    succeed(
        command,
        {
            "s": "He like to be nurse .\nOK\n",
            "a": "He likes to be a nurse .\nOK\n",
            "b": "He like to be nurse .\nOK\n",
        },
    )
    noop = f"A -1 -1|||noop|||-NONE-{TAIL}"
    assert Path("m").read_text() == (
        f"S He like to be nurse .\nA 1 2|||R:Subject-Verb Agreement|||likes{TAIL}0\n"
        f"A 4 4|||M:Article|||a{TAIL}0\n{noop}1\n\nS OK\n{noop}0\n{noop}1\n\n"
    )


def test_raw_text_can_be_tokenised_for_m2(succeed):
    assert "S He like tea.\n" in succeed("convert a.csv --to m2", CLASS)
    assert "S He like tea .\n" in succeed("convert a.csv --to m2 -tok")


def test_an_m2_files_own_edits_are_explained(records):
    found = records("explain g.m2 --format jsonl", {"g.m2": GOLD})
    assert [e["edit"]["original"] for e in found[0]["explanations"]] == ["like", "the "]


def test_aretas_format_has_a_line_for_each_word(succeed):
    command = ["explain", "--text", "ذهب الى", "ذهب إلى", "--lang", "ar", "--format", "areta"]
    assert succeed(command) == "ذهب\tذهب\tUC\nالى\tإلى\tOthers\n\n"


def test_flags_override_the_config_file(succeed, refusal):
    files = {**CLASS, "c.toml": 'backend = "none-such"'}
    assert "none-such" in refusal("explain a.csv --config c.toml", files, backend=None)
    assert "likes" in succeed("explain a.csv --config c.toml")


def test_workers_give_the_same_output(succeed):
    command = "explain a.csv --format jsonl"
    assert succeed(f"{command} --jobs 2", CLASS, backend=None) == succeed(command, backend=None)


def test_version(succeed):
    assert succeed("--version", backend=None) == f"explaingec {VERSION}\n"


def test_a_closed_pipe_ends_quietly(tmp_path):
    (tmp_path / "a.csv").write_text("source,correction\n" + "a,b\n" * 50_000)
    command = [*PROGRAM, "convert", tmp_path / "a.csv", "--to", "jsonl"]
    with subprocess.Popen(
        command, stdout=subprocess.PIPE, stderr=subprocess.PIPE, cwd=ROOT
    ) as process:
        assert process.stdout.readline().startswith(b'{"source"')
        process.stdout.close()
        assert process.stderr.read() == b""


def test_an_interrupt_ends_quietly_and_writes_nothing(run, monkeypatch):
    def interrupted(*_):
        raise KeyboardInterrupt

    monkeypatch.setattr("explaingec.explainer.edits_between", interrupted)
    done = run("explain a.csv -o b.jsonl", CLASS)
    assert (done.exit_code, done.output) == (130, "")
    assert [path.name for path in Path().iterdir()] == ["a.csv"]
