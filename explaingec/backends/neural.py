"""What the `onnx` and `generate` backends share."""

from __future__ import annotations

import json
import os
from collections.abc import Callable
from typing import TYPE_CHECKING, Any

from explaingec.backends.english import EnglishBackend, Model
from explaingec.errors import ExplainGECError, ModelError
from explaingec.models.caching import loaded_once
from explaingec.models.folder import ModelFolder
from explaingec.rules.en.change import Change
from explaingec.rules.packs import Paths
from explaingec.syntax.parsers import ParserChoice

if TYPE_CHECKING:
    from explaingec.backends.blend import Prediction

Folder = str | os.PathLike[str]
SETTINGS = "settings.json"
TOKENIZER = "tokenizer.json"


class NeuralBackend(EnglishBackend):
    """Explains with a network that a subclass loads, and the heuristic backend's classifiers."""

    def __init__(
        self,
        convention: str,
        parser: ParserChoice,
        model: ModelFolder,
        heuristic_model: Folder,
        packs: Paths,
        message_lang: str,
    ) -> None:
        super().__init__(convention, parser, packs, message_lang)
        self._folder = model
        self._heuristic = ModelFolder(heuristic_model, "heuristic")

    def load(self, settings: dict[str, Any], tokenizer: str) -> Callable[[Change], Prediction]:
        """The network of the folder, as a function of one change."""
        raise NotImplementedError

    @loaded_once
    def model(self) -> Model:
        """The two models together."""
        from explaingec.backends.blend import Blend, Decision
        from explaingec.backends.heuristic.model import LogisticModel

        read = self._folder.read
        try:
            settings = json.loads(read(SETTINGS))
            decision = Decision(**settings["decision"])
            predict = self.load(settings, read(TOKENIZER).decode())
        except ExplainGECError:
            raise
        # Neither onnxruntime nor tokenizers has a base class for its errors.
        except Exception as error:
            raise ModelError(
                f"Cannot load the model in {self._folder.path} ({error!r}). "
                "Upgrade explaingec if a newer release made it, or else train it again."
            ) from error
        return Blend(predict, LogisticModel(self._heuristic.read), decision)

    @property
    def signature(self) -> str:
        """The models, the parser and the convention."""
        models = f"model:{self._folder.signature}+{self._heuristic.signature}"
        return f"{models}|{super().signature}"
