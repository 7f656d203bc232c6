"""The most accurate English backend: a small transformer, run by onnxruntime."""

from __future__ import annotations

from collections.abc import Sequence
from typing import TYPE_CHECKING, Any

from explaingec.backends.neural import Folder, NeuralBackend
from explaingec.errors import ConfigError
from explaingec.models.folder import BUNDLED, ModelFolder
from explaingec.rules.packs import Paths
from explaingec.syntax.parsers import ParserChoice

if TYPE_CHECKING:
    from explaingec.backends.blend import Predict

GRAPH = "model.onnx"
MOST_THREADS = 256


class OnnxBackend(NeuralBackend):
    """An encoder reads a window round each edit. `threads` and `providers` are onnxruntime's."""

    def __init__(
        self,
        convention: str = "learner",
        parser: ParserChoice = "bundled",
        model: Folder = BUNDLED / "onnx-en",
        heuristic_model: Folder = BUNDLED / "heuristic-en",
        threads: int = 1,
        providers: Sequence[Any] | None = None,
        packs: Paths = (),
        message_lang: str = "en",
    ) -> None:
        if type(threads) is not int or not 0 <= threads <= MOST_THREADS:
            raise ConfigError(
                f"threads must be 1 to {MOST_THREADS}, or 0 for every core, not {threads!r}."
            )
        self._threads = threads
        self._providers = None if providers is None else _checked(providers)
        super().__init__(
            convention, parser, ModelFolder(model, "onnx"), heuristic_model, packs, message_lang
        )

    def load(self, folder: ModelFolder, settings: dict[str, Any], tokenizer: str) -> Predict:
        """The encoder and its head."""
        from explaingec.backends.onnx.predictor import Predictor
        from explaingec.models.runtime import session

        graph = session(folder.read(GRAPH), self._threads, self._providers)
        return Predictor(graph, settings, tokenizer)


def _checked(providers: object) -> list[Any]:
    """Names, or (name, options) pairs. onnxruntime would only warn of one that it lacks."""
    from explaingec.models.runtime import available_providers

    available = available_providers()
    listed = providers if isinstance(providers, list | tuple) else [providers]
    checked: list[tuple[str, dict[str, Any]]] = []
    for provider in listed:
        match provider:
            case str(name) if name in available:
                checked.append((name, {}))
            case [str(name), dict(options)] if name in available:
                checked.append((name, options))
            case _:
                raise ConfigError(
                    f"This onnxruntime has no provider {provider!r}. Choose from: "
                    f"{', '.join(available)}; or install a build that has it, such as "
                    "onnxruntime-gpu."
                )
    return checked
