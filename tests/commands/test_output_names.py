"""A name that promises a format gets that format, or is refused."""

import json
from pathlib import Path

import pytest

FILES = {
    "a.txt": "He goes .\n",
    "gold.m2": "S He go .\nA 1 2|||R:VERB:SVA|||goes|||REQUIRED|||-NONE-|||0\n",
}
SCORE, COMPARE = "score a.txt gold.m2", "compare a.txt a.txt gold.m2 --overall"


@pytest.mark.parametrize(
    "command",
    [
        f"{SCORE} -o out.html",
        f"{SCORE} -o out.TSV",
        f"{SCORE} --metric gleu -o out.m2",
        f"{SCORE} --json -o out.csv",
        f"{SCORE} --layout m2scorer -o out.json",
        f"{SCORE} --format markdown -o out.csv",
        f"{COMPARE} -o out.html",
        f"{COMPARE} -o out.csv",
        "convert gold.m2 --source-output out.txt --correction-output out.csv",
    ],
)
def test_a_name_for_another_format_is_refused(refusal, command):
    assert "this command writes" in refusal(command, FILES, backend=None)
    assert not list(Path().glob("out.*"))


@pytest.mark.parametrize("command", [SCORE, COMPARE, "score a.txt a.txt gold.m2"])
def test_a_json_name_gets_json(succeed, command):
    succeed(f"{command} -o out.json", FILES, backend=None)
    printed = succeed(f"{command} --json", backend=None)
    assert json.loads(Path("out.json").read_text()) == json.loads(printed)
