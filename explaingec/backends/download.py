"""Fetching the Arabic morphology database, which may not be bundled because of its licence."""

import hashlib
import os
import shutil
import subprocess
import sys
import tempfile
import zipfile
from importlib.util import find_spec
from pathlib import Path

from explaingec.backends.databases import download_path
from explaingec.errors import ModelError

LICENCE = "GNU General Public License, version 2 (derived from Aramorph 1.2.1)"
REQUIREMENT = "camel-tools==0.4.dev5"
WHEEL = "camel_tools-0.4.dev5-py3-none-any.whl"
WHEEL_SHA256 = "f1dbb2854daaadac42c6d2a9e623bd6bd5c2ce10aa3c71c0be3a19edab900210"
DATABASE_SHA256 = "edaf56067166858fedcabdc5b51aead5039a2b2b23dd45e978f2610da8d08ecc"
"""Of the file as it is saved."""

_FOLDER = "camel_tools/calima_star/databases/almor-msa"
_BY_HAND = f"Mend that, or get {WHEEL} another way and run `explaingec download ar --from FILE`."
# These settings guard what is installed. Nothing is, and we check the hash ourselves.
_FOR_INSTALLS = {
    "PIP_REQUIRE_HASHES": "0",
    "PIP_REQUIRE_VIRTUALENV": "0",
    "PIP_CONSTRAINT": os.devnull,
    "PIP_REQUIREMENT": os.devnull,
}


def is_downloaded() -> bool:
    """Whether the database is in the cache, undamaged."""
    return download_path().is_file() and _sha256(download_path()) == DATABASE_SHA256


def download_database(source: Path | None = None) -> Path:
    """Save the database in the user's cache, whole or not at all, from `source` or the index."""
    target = download_path()
    target.parent.mkdir(parents=True, exist_ok=True)
    # Beside the target, since a file can only be renamed atomically within one file system.
    with tempfile.TemporaryDirectory(dir=target.parent) as scratch:
        for suffix, content in _contents(source or _wheel(Path(scratch))).items():
            draft = Path(scratch, f"draft{suffix}")
            draft.write_bytes(content)
            draft.replace(target.with_suffix(suffix))
    return target


def _contents(source: Path) -> dict[str, bytes]:
    """The files to save, by suffix, from the wheel or from a copy of the saved database."""
    digest = _sha256(source)
    if digest == DATABASE_SHA256:
        return {".db": source.read_bytes()}
    if digest != WHEEL_SHA256:
        raise ModelError(
            f"{source.name} does not have the SHA-256 hash of {WHEEL} ({WHEEL_SHA256}) or of "
            f"{download_path().name}, so nothing was saved. Get a whole copy of either."
        )
    with zipfile.ZipFile(source) as wheel:
        licence = wheel.read(f"{_FOLDER}/LICENSE")
        database = wheel.read(f"{_FOLDER}/almor-msa-r13.db")
    # With this empty section, which the format gained later, CAMeL Tools can load it too.
    database = database.replace(b"###STEMBACKOFF###", b"###TOKENIZATIONS###\n###STEMBACKOFF###")
    return {".LICENSE": licence, ".db": database}


def _wheel(folder: Path) -> Path:
    """Through pip, so that the user's index, proxy and certificates hold. No code of it is run."""
    environment, python = os.environ | _FOR_INSTALLS, sys.executable
    if not find_spec("pip"):
        python = _python_with_pip(folder / "pip")
        # uv makes most of the environments that lack pip.
        if index := environment.get("UV_DEFAULT_INDEX") or environment.get("UV_INDEX_URL"):
            environment.setdefault("PIP_INDEX_URL", index)
    command = [python, "-m", "pip", "download", "--no-deps", "--only-binary=:all:", "--no-input"]
    command += ["--disable-pip-version-check", "--dest", str(folder), REQUIREMENT]
    _run(command, f"pip could not download {REQUIREMENT}", environment)
    return next(folder.glob("*.whl"))


def _python_with_pip(folder: Path) -> str:
    """A passing environment with the pip that Python carries, and this one's pip settings."""
    _run([sys.executable, "-m", "venv", str(folder)], "There is no pip, and Python could make none")
    for name in ("pip.conf", "pip.ini"):
        if Path(sys.prefix, name).is_file():
            shutil.copy(Path(sys.prefix, name), folder)
    return str(folder / ("Scripts" if os.name == "nt" else "bin") / "python")


def _run(command: list[str], failure: str, environment: dict[str, str] | None = None) -> None:
    done = subprocess.run(
        command, capture_output=True, text=True, errors="replace", env=environment, check=False
    )
    if done.returncode:
        # pip ends every failure with "No matching distribution": the cause comes before that.
        said = " ".join((done.stderr or done.stdout).strip().splitlines()[-5:])
        raise ModelError(f"{failure}: {said.rstrip('.') or 'no reason was given'}. {_BY_HAND}")


def _sha256(path: Path) -> str:
    with path.open("rb") as file:
        return hashlib.file_digest(file, "sha256").hexdigest()
