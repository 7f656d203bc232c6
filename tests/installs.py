"""Each way to install, into a bare environment. It needs the network: `tox -e installs`."""

import email
import json
import os
import re
import subprocess
import sys
import zipfile
from pathlib import Path

import pytest

ROOT = Path(__file__).parents[1]
LARGEST_WHEEL = 45_000_000


def run(*command, **options):
    done = subprocess.run(list(map(str, command)), capture_output=True, text=True, **options)
    assert done.returncode == 0, done.stdout + done.stderr
    return done.stdout


def build(project, folder):
    """The sdist, and the wheel that is made from it."""
    run(sys.executable, "-m", "build", "--outdir", folder, project)
    return {"wheel": next(folder.glob("*.whl")), "sdist": next(folder.glob("*.tar.gz"))}


@pytest.fixture(scope="module")
def built(tmp_path_factory):
    return build(ROOT, tmp_path_factory.mktemp("dist"))


@pytest.fixture(scope="module")
def research(tmp_path_factory):
    return build(ROOT / "backends/expect", tmp_path_factory.mktemp("research"))


def licence(wheel):
    with zipfile.ZipFile(wheel) as archive:
        (name,) = (name for name in archive.namelist() if name.endswith("/METADATA"))
        return email.message_from_bytes(archive.read(name))["License-Expression"]


def test_only_the_research_package_is_non_commercial(built, research):
    assert not re.search("NC|NonCommercial", licence(built["wheel"]))
    assert "NonCommercial" in licence(research["wheel"])


def test_the_wheel_is_small_and_holds_only_the_package(built):
    names = zipfile.ZipFile(built["wheel"]).namelist()
    assert built["wheel"].stat().st_size < LARGEST_WHEEL
    assert {name.partition("/")[0].partition("-")[0] for name in names} == {"explaingec"}
    assert {"explaingec/py.typed", "explaingec/models/parser-en/README.md"} <= set(names)
    assert any(name.endswith("licenses/LICENSE-MODELS.md") for name in names)


@pytest.mark.parametrize("kind", ["wheel", "sdist", "git"])
def test_an_install_explains_english_at_once_and_arabic_after_its_download(
    built, research, kind, tmp_path
):
    run(sys.executable, "-m", "venv", tmp_path / "env")
    tools = tmp_path / "env" / "bin"
    run(tools / "pip", "install", "--quiet", built.get(kind, f"git+{ROOT.as_uri()}"), cwd=tmp_path)
    options = {"cwd": tmp_path, "env": {**os.environ, "XDG_CACHE_HOME": str(tmp_path / "cache")}}

    def lessons(*arguments):
        output = run(tools / "explaingec", "explain", "--format", "jsonl", *arguments, **options)
        return [explanation["lesson"] for explanation in json.loads(output)["explanations"]]

    for backend in ("heuristic", "onnx"):
        assert lessons("--backend", backend, "--text", "He go.", "He goes.") == [
            "agreement-singular"
        ]
    default = [tools / "explaingec", "explain", "--format", "jsonl", "--text", "A point.", "A cat."]
    before = run(*default, **options)
    (config := tmp_path / "expect.toml").write_text('convention = "expect"')
    refused = subprocess.run([*default, "--config", config], capture_output=True, text=True)
    assert refused.returncode and "pip install ./backends/expect" in refused.stderr
    url = f"git+{ROOT.as_uri()}#subdirectory=backends/expect"
    run(tools / "pip", "install", "--quiet", research.get(kind, url), cwd=tmp_path)
    assert run(*default, **options) == before
    for backend in ("heuristic", "onnx"):
        assert lessons("--backend", backend, "--config", config, "--text", "I go.", "I went.")
    run(tools / "explaingec", "download", "ar", **options)
    assert lessons("--lang", "ar", "--text", "سيارة أحمر", "سيارة حمراء") == ["XG"]
