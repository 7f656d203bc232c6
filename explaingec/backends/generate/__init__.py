"""The paper's generation method: a sequence-to-sequence model writes the type and evidence."""

from __future__ import annotations

from importlib.util import find_spec
from typing import TYPE_CHECKING, Any

from explaingec.backends.neural import Folder, NeuralBackend
from explaingec.errors import ConfigError
from explaingec.models.folder import BUNDLED, ModelFolder
from explaingec.rules.packs import Paths
from explaingec.syntax.parsers import ParserChoice

if TYPE_CHECKING:
    from explaingec.backends.blend import Predict

WEIGHTS = "model.safetensors"
CONFIG = "config.json"


class GenerateBackend(NeuralBackend):
    """For research: it needs torch, and a model of your own."""

    def __init__(
        self,
        convention: str = "learner",
        parser: ParserChoice = "bundled",
        model: Folder | None = None,
        heuristic_model: Folder = BUNDLED / "heuristic-en",
        packs: Paths = (),
        message_lang: str = "en",
    ) -> None:
        if not (find_spec("torch") and find_spec("transformers")):
            raise ConfigError("The generate backend needs torch. Run `pip install '.[generate]'`.")
        if model is None:
            raise ConfigError(
                "The generate backend has no bundled model. Train one in a checkout, with "
                "`python -m backends.transformer.train generation`, and give its folder as `model`."
            )
        super().__init__(
            convention, parser, ModelFolder(model, "generate"), heuristic_model, packs, message_lang
        )

    def load(self, folder: ModelFolder, settings: dict[str, Any], tokenizer: str) -> Predict:
        """The sequence-to-sequence model."""
        from explaingec.backends.generate.writer import Writer, built

        model = built(folder.read(CONFIG), folder.read(WEIGHTS))
        return Writer(model, settings, tokenizer)
