"""Fetching the Arabic morphology database, which may not be bundled because of its licence."""

import hashlib
import subprocess
import sys
import tempfile
import zipfile
from pathlib import Path

from explaingec.backends.databases import download_path
from explaingec.errors import ModelError

LICENCE = "GNU General Public License, version 2 (derived from Aramorph 1.2.1)"
REQUIREMENT = "camel-tools==0.4.dev5"
WHEEL_SHA256 = "f1dbb2854daaadac42c6d2a9e623bd6bd5c2ce10aa3c71c0be3a19edab900210"
DATABASE_SHA256 = "edaf56067166858fedcabdc5b51aead5039a2b2b23dd45e978f2610da8d08ecc"
"""Of the file as it is saved."""

_FOLDER = "camel_tools/calima_star/databases/almor-msa"


def is_downloaded() -> bool:
    """Whether the database is in the cache, undamaged."""
    return download_path().is_file() and _sha256(download_path()) == DATABASE_SHA256


def download_database() -> Path:
    """Save the database and its licence in the user's cache, whole or not at all."""
    target = download_path()
    target.parent.mkdir(parents=True, exist_ok=True)
    # Beside the target, since a file can only be renamed atomically within one file system.
    with tempfile.TemporaryDirectory(dir=target.parent) as scratch:
        with zipfile.ZipFile(_wheel(Path(scratch))) as wheel:
            licence = wheel.read(f"{_FOLDER}/LICENSE")
            database = wheel.read(f"{_FOLDER}/almor-msa-r13.db")
        # With this empty section, which the format gained later, CAMeL Tools can load it too.
        database = database.replace(b"###STEMBACKOFF###", b"###TOKENIZATIONS###\n###STEMBACKOFF###")
        for path, content in ((target.with_suffix(".LICENSE"), licence), (target, database)):
            draft = Path(scratch, path.name)
            draft.write_bytes(content)
            draft.replace(path)
    return target


def _wheel(folder: Path) -> Path:
    """Through pip, so that the user's index, proxy and certificates hold. No code of it is run."""
    command = [sys.executable, "-m", "pip", "download", "--no-deps", "--only-binary=:all:"]
    command += ["--no-input", "--disable-pip-version-check", "--dest", str(folder), REQUIREMENT]
    done = subprocess.run(command, capture_output=True, text=True, errors="replace", check=False)
    wheel = next(folder.glob("*.whl"), None)
    if done.returncode or wheel is None:
        cause = (done.stderr.strip().splitlines() or ["it gave no reason"])[-1]
        raise ModelError(
            f"pip could not download {REQUIREMENT}: {cause}. Check that pip is installed and "
            "reaches your package index, then run `explaingec download ar` again."
        )
    if _sha256(wheel) != WHEEL_SHA256:
        raise ModelError(
            f"{wheel.name} does not have the expected SHA-256 hash, so nothing was saved. "
            "Check your package index, then run `explaingec download ar` again."
        )
    return wheel


def _sha256(path: Path) -> str:
    with path.open("rb") as file:
        return hashlib.file_digest(file, "sha256").hexdigest()
