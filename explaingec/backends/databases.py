"""Where the Arabic morphology database is."""

from pathlib import Path
from typing import NamedTuple

from explaingec.backends import camel
from explaingec.errors import ConfigError, ModelError

DOWNLOADED = "almor-msa-r13"
DOWNLOADED_BYTES = 38_334_527
_CAMEL_DEFAULT = "calima-msa-r13"


class Located(NamedTuple):
    """A database's name and file."""

    name: str
    path: Path


def download_path() -> Path:
    """Where `explaingec download ar` puts the database."""
    from platformdirs import user_cache_path

    return user_cache_path("explaingec") / f"{DOWNLOADED}.db"


def locate(database: str | Path | None) -> Located:
    """The database of this name or path; by default ours, or else CAMeL Tools' own."""
    if database is not None and Path(database).expanduser().is_file():
        path = Path(database).expanduser().resolve()
        # The size tells a damaged copy from a whole one in a signature.
        return Located(f"{Path(database).name}({path.stat().st_size} bytes)", path)
    if database in (None, DOWNLOADED) and download_path().is_file():
        if download_path().stat().st_size != DOWNLOADED_BYTES:
            raise ModelError(f"{download_path()} is damaged. Run `explaingec download ar` again.")
        return Located(DOWNLOADED, download_path())
    theirs = camel.installed("MorphologyDB")
    name = _CAMEL_DEFAULT if database is None else str(database)
    if name in theirs:
        return Located(name, theirs[name])
    advice = (
        "Run `explaingec download ar`, or use CAMeL Tools' own: "
        "`pip install '.[ar]'`, then `camel_data -i morphology-db-msa-r13`."
    )
    if database in (None, DOWNLOADED, _CAMEL_DEFAULT):
        raise ModelError(f"The Arabic morphology database is not installed. {advice}")
    names = [*([DOWNLOADED] if download_path().is_file() else []), *theirs]
    raise ConfigError(
        f"The database {name!r} is neither a file nor an installed name. "
        + (f"Choose from: {', '.join(names)}." if names else advice)
    )
