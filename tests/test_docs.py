"""The manual's examples run, and its links lead somewhere."""

import re
import shlex
import shutil
from pathlib import Path

import pytest
from click.testing import CliRunner

from explaingec.cli import main

ROOT = Path(__file__).parents[1]
PAGES = [ROOT / "README.md", *sorted((ROOT / "docs").glob("*.md"))]
LINKED = [
    *PAGES,
    ROOT / "docs/rules/README.md",
    *ROOT.glob("explaingec/models/*/README.md"),
    *ROOT.glob("[CL]*.md"),
]

SOURCE = "My sister live abroad .\nHe is nurse .\nWe met on Monday .\n"
CORRECTION = "My sister lives abroad .\nHe is a nurse .\nWe met on Monday .\n"
GOLD = (ROOT / "examples" / "gold.m2").read_text("utf-8")
# The files that the manual's commands name.
FILES = {
    **dict.fromkeys(["source.txt", "old.txt"], SOURCE),
    **dict.fromkeys(["correction.txt", "system.txt", "output.txt", "new.txt"], CORRECTION),
    **dict.fromkeys(["first.txt", "second.txt"], CORRECTION),
    "raw.txt": "ذهب الولد الى المدرسة\n",
    "corrected.txt": "ذهب الولد إلى المدرسة\n",
    "system.m2": GOLD,
    "gold.m2": GOLD,
    "tags.tsv": "source\tcorrection\ttags\nالى\tإلى\tOH\n",
}
# These need the network, a plug-in or a file of the reader's own, and have tests of their own.
ELSEWHERE = re.compile(r"explaingec download|examples/plugin|[A-Z]{4,}|runs/|shared/")


def blocks(page, language):
    return re.findall(rf"^```{language}\n(.*?)^```", page.read_text("utf-8"), re.S | re.M)


def commands():
    lines = (line for page in PAGES for block in blocks(page, "sh") for line in block.splitlines())
    found = (re.search(r"(?:^|&& )(explaingec .*)", line) for line in lines)
    return [match[1] for match in found if match and not ELSEWHERE.search(match[1])]


@pytest.mark.parametrize("page", [p for p in PAGES if blocks(p, "python")], ids=lambda p: p.name)
def test_python_examples(page, request, monkeypatch):
    code = "\n".join(blocks(page, "python"))
    if 'Explainer("ar")' in code:
        request.getfixturevalue("arabic")
    monkeypatch.chdir(ROOT)
    exec(compile(code, page.name, "exec"), {"__name__": "__manual__"})


@pytest.mark.parametrize("command", commands())
def test_commands(command, request, tmp_path, monkeypatch):
    if "--lang ar" in command:
        request.getfixturevalue("arabic")
    shutil.copytree(ROOT / "examples", tmp_path / "examples")
    for name, content in FILES.items():
        (tmp_path / name).write_text(content, "utf-8")
    monkeypatch.chdir(tmp_path)
    run = CliRunner().invoke(main, shlex.split(command, comments=True)[1:])
    assert run.exit_code == 0, run.output


def anchors(page):
    headings = re.findall(r"^#+ (.*)", page.read_text("utf-8"), re.M)
    return {re.sub(r"[^\w -]", "", heading.lower()).replace(" ", "-") for heading in headings}


@pytest.mark.parametrize("page", LINKED, ids=lambda p: str(p.relative_to(ROOT)))
def test_links(page):
    for path, anchor in re.findall(r"\]\((?!https?:)([^)#]*)#?([^)]*)\)", page.read_text("utf-8")):
        target = page.parent / path if path else page
        assert target.exists(), path
        assert not anchor or anchor in anchors(target), f"{path}#{anchor}"


def test_the_readme_prints_what_it_says(capsys):
    code = blocks(ROOT / "README.md", "python")[0]
    exec(code, {})
    assert capsys.readouterr().out.splitlines() == re.findall(r"^# (.*)", code, re.M)


def test_the_packs_of_the_manual_pass_their_checks(tmp_path):
    for number, pack in enumerate(blocks(ROOT / "docs" / "rules.md", "toml")):
        (path := tmp_path / f"{number}.toml").write_text(pack, "utf-8")
        run = CliRunner().invoke(main, ["rules", "--check", str(path)])
        assert run.exit_code == 0, run.output
