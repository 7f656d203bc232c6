"""What CAMeL Tools has installed.

Its catalogue is read here as a file, because importing the library without one goes online.
"""

import json
import os
import sys
from pathlib import Path

from explaingec.errors import ModelError
from explaingec.rules.ar.lexicon import Analyser

_FILES = {"MorphologyDB": "morphology.db", "DisambigMLE": "model.json"}


def installed(component: str) -> dict[str, Path]:
    """The files of a component's data sets that are on disk, by name."""
    folder = _data_folder()
    catalogue = folder / "catalogue.json"
    if not catalogue.is_file():
        return {}
    try:
        entry = json.loads(catalogue.read_bytes())["components"].get(component, {"datasets": {}})
        paths = {
            name: folder / "data" / dataset["path"] / _FILES[component]
            for name, dataset in entry["datasets"].items()
        }
    except (OSError, ValueError, LookupError, TypeError, AttributeError) as error:
        raise ModelError(
            f"CAMeL Tools' catalogue {catalogue} cannot be read ({error}). Renew it with "
            "`camel_data --update`, or give the path of a database as `database`."
        ) from error
    return {name: path for name, path in paths.items() if path.is_file()}


def _data_folder() -> Path:
    if (folder := os.environ.get("CAMELTOOLS_DATA")) is not None:
        return Path(folder).expanduser()
    return Path.home() / (
        "AppData/Roaming/camel_tools" if sys.platform == "win32" else ".camel_tools"
    )


def disambiguator(database: Path, model: Path, top: int) -> Analyser:
    """The `top` analyses by the MLE model. A model is only ever found through a real catalogue."""
    try:
        from camel_tools.disambig.mle import MLEDisambiguator
        from camel_tools.morphology.analyzer import Analyzer
        from camel_tools.morphology.database import MorphologyDB
    except ImportError as error:
        raise ModelError(
            f"CAMeL Tools' MLE model is installed, but its code cannot run ({error}). "
            "Run `pip install '.[ar]'`, or leave `analyses` out."
        ) from error
    ranker = MLEDisambiguator(Analyzer(MorphologyDB(str(database), "a")), str(model), top, 0)
    return lambda word: [scored.analysis for scored in ranker.disambiguate([word])[0].analyses]
