"""The default English backend: dependency rules and logistic models."""

import os

from explaingec.backends.english import EnglishBackend, Model
from explaingec.models.caching import loaded_once
from explaingec.models.folder import BUNDLED, ModelFolder
from explaingec.rules.packs import Paths
from explaingec.syntax.parsers import ParserChoice


class HeuristicBackend(EnglishBackend):
    """Rules find evidence and verify lessons; logistic classifiers rank types and lessons."""

    def __init__(
        self,
        convention: str = "learner",
        parser: ParserChoice = "bundled",
        model: str | os.PathLike[str] = BUNDLED / "heuristic-en",
        packs: Paths = (),
        message_lang: str = "en",
    ) -> None:
        super().__init__(convention, parser, packs, message_lang)
        self._folder = ModelFolder(model, "heuristic")

    @loaded_once
    def model(self) -> Model:
        """The logistic models."""
        from explaingec.backends.heuristic.model import LogisticModel

        return LogisticModel(self._folder.read)

    @property
    def signature(self) -> str:
        """The model, the parser and the convention."""
        return f"model:{self._folder.signature}|{super().signature}"
