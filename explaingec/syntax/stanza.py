"""Stanza's English tagger, lemmatiser and parser, run on our tokens."""

import os
import threading
from collections.abc import Sequence
from functools import lru_cache
from importlib.util import find_spec
from pathlib import Path
from typing import Any

from explaingec.alignment import fold
from explaingec.errors import ConfigError, ModelError
from explaingec.syntax.bundled import LONGEST_TOKEN
from explaingec.syntax.tree import Parse

_MODELS = ("pos", "lemma", "depparse")
_PROCESSORS = ",".join(("tokenize", *_MODELS))
_EXTRA = 'In a checkout of explaingec, run: pip install ".[stanza]"'
# Models trained on older releases of the English treebanks have the older names.
_RENAMED = {
    "nmod:npmod": "nmod:unmarked",
    "nmod:tmod": "nmod:unmarked",
    "obl:npmod": "obl:unmarked",
    "obl:tmod": "obl:unmarked",
}
# A pipeline keeps state between calls, and loading one changes the level of Stanza's logger.
_LOCK = threading.Lock()


class StanzaParser:
    """Parses with the models in the folder `model`, or in Stanza's own. It never downloads."""

    def __init__(self, model: str | os.PathLike[str] | None = None) -> None:
        if not isinstance(model, str | os.PathLike | None):
            raise ConfigError(f"The parser's model must be the path of a folder, not {model!r}.")
        if find_spec("stanza") is None:
            raise ConfigError(f"The stanza parser needs an extra. {_EXTRA}")
        # Stanza reads its variable only once, when it is imported.
        named = os.environ.get("STANZA_RESOURCES_DIR") if model is None else model
        self._folder = None if named is None else _checked(Path(named).expanduser().absolute())

    @property
    def signature(self) -> str:
        """Stanza's version, and the package of each model."""
        with _LOCK:
            config = _pipeline(self._folder).config
        import stanza

        packages = (Path(config.get(f"{name}_model_path", "none")).stem for name in _MODELS)
        return f"stanza-{stanza.__version__}@{'+'.join(packages)}"

    def parse(self, sentences: Sequence[Sequence[str]]) -> list[Parse]:
        """One parse for each sentence. Each runs alone, so that none can affect another."""
        return [self._parse(tokens) for tokens in sentences]

    def _parse(self, tokens: Sequence[str]) -> Parse:
        if not tokens:
            return Parse((), (), (), (), (), ())
        with _LOCK:
            document = _pipeline(self._folder)([[token[:LONGEST_TOKEN] for token in tokens]])
        words = document.sentences[0].words
        return Parse(
            [fold(word.lemma or word.text) for word in words],
            [word.upos or "X" for word in words],
            [word.xpos or "_" for word in words],
            [word.feats or "_" for word in words],
            [word.head for word in words],
            [_relation(word.deprel, word.head) for word in words],
        )


def _relation(name: str | None, head: int) -> str:
    """Stanza picks labels apart from heads, so its "root" need not be on the root."""
    if head == 0:
        return "root"
    return "dep" if name is None or name == "root" else _RENAMED.get(name, name)


def _checked(folder: Path) -> Path:
    if not os.path.isfile(folder / "resources.json"):  # noqa: PTH113 (Path's raises if unreadable)
        raise ModelError(f"Cannot find {folder / 'resources.json'}. {_remedy(folder)}")
    return folder


def _remedy(folder: Path) -> str:
    return (
        'Name the folder of Stanza\'s models with parser = { name = "stanza", model = "FOLDER" } '
        "or STANZA_RESOURCES_DIR, or download them in Python: import stanza; "
        f"stanza.download('en', model_dir={str(folder)!r}, processors={_PROCESSORS!r})"
    )


@lru_cache(maxsize=2)
def _pipeline(folder: Path | None) -> Any:
    """Shared by every explainer of the process."""
    try:
        import stanza
    except ImportError as error:
        raise ConfigError(f"Stanza cannot be imported ({error}). {_EXTRA}") from error

    folder = folder or _checked(Path(stanza.resources.common.DEFAULT_MODEL_DIR))
    try:
        pipeline = stanza.Pipeline(
            "en",
            dir=str(folder),
            processors=_PROCESSORS,
            # This also keeps out the processor that splits a token into several words.
            tokenize_pretokenized=True,
            # Its cache would carry a lemma from one sentence into the next.
            lemma_store_results=False,
            download_method=None,
            logging_level="CRITICAL",
            use_gpu=False,
        )
    # A damaged file raises whatever torch, pickle, zipfile or json makes of it.
    except Exception as error:
        cause = getattr(error, "filename", None) or str(error).strip().partition("\n")[0]
        raise ModelError(
            f"Cannot load Stanza's English models from {folder} ({type(error).__name__}: {cause}). "
            + _remedy(folder)
        ) from error
    # Stanza only logs that it leaves out a processor which resources.json does not list.
    if missing := [name for name in _MODELS if name not in pipeline.processors]:
        raise ModelError(f"{folder} has no English {missing[0]} model. {_remedy(folder)}")
    return pipeline
