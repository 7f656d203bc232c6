"""Each way to install, into a bare environment. It needs the network: `tox -e installs`."""

import json
import os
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


@pytest.fixture(scope="module")
def built(tmp_path_factory):
    """The sdist, and the wheel that is made from it."""
    folder = tmp_path_factory.mktemp("dist")
    run(sys.executable, "-m", "build", "--outdir", folder, ROOT)
    return {"wheel": next(folder.glob("*.whl")), "sdist": next(folder.glob("*.tar.gz"))}


def test_the_wheel_is_small_and_holds_only_the_package(built):
    names = zipfile.ZipFile(built["wheel"]).namelist()
    assert built["wheel"].stat().st_size < LARGEST_WHEEL
    assert {name.partition("/")[0].partition("-")[0] for name in names} == {"explaingec"}
    assert {"explaingec/py.typed", "explaingec/models/parser-en/README.md"} <= set(names)
    assert any(name.endswith("licenses/LICENSE-MODELS.md") for name in names)


@pytest.mark.parametrize("kind", ["wheel", "sdist", "git"])
def test_an_install_explains_english_at_once_and_arabic_after_its_download(built, kind, tmp_path):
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
    run(tools / "explaingec", "download", "ar", **options)
    assert lessons("--lang", "ar", "--text", "سيارة أحمر", "سيارة حمراء") == ["XG"]
