"""Settings from a TOML file or a mapping."""

import os
from collections.abc import Mapping
from pathlib import Path
from typing import Any

import rtoml

from explaingec.errors import ConfigError

Config = str | os.PathLike[str] | Mapping[str, Any]


def read_config(config: Config) -> dict[str, Any]:
    """The keyword arguments of an `Explainer`. A file's `model` and `packs` are relative to it."""
    if isinstance(config, Mapping):
        return {str(key): value for key, value in config.items()}
    if not isinstance(config, str | os.PathLike):
        raise ConfigError(f"A config is a path or a mapping, not {type(config).__name__}.")
    path = Path(config)
    try:
        settings = rtoml.loads(path.read_text(encoding="utf-8-sig"))
    except OSError as error:
        raise ConfigError(f"Cannot read {path}: {error.strerror}. Check the path.") from error
    except ValueError as error:
        raise ConfigError(f"{path} is not TOML in UTF-8: {error}.") from error
    folder = path.absolute().parent

    def beside(given: object) -> object:
        return str(folder / Path(given).expanduser()) if isinstance(given, str) else given

    for table in (settings, settings.get("parser")):
        if isinstance(table, dict) and "model" in table:
            table["model"] = beside(table["model"])
    if isinstance(packs := settings.get("packs"), str | list):
        settings["packs"] = list(map(beside, [packs] if isinstance(packs, str) else packs))
    return settings
