"""The default English backend: the rule book, and logistic models."""

import os

from explaingec.backends.choosing import Model
from explaingec.backends.conventions import serving, signature_of
from explaingec.backends.english import EnglishBackend, Imitator
from explaingec.models.caching import loaded_once
from explaingec.models.folder import BUNDLED, ModelFolder
from explaingec.rules.packs import Paths
from explaingec.syntax.parsers import ParserChoice


class HeuristicBackend(EnglishBackend):
    """Rules give reasons and evidence; a logistic classifier weighs loose ones, and gives types."""

    def __init__(
        self,
        convention: str = "learner",
        parser: ParserChoice = "bundled",
        model: str | os.PathLike[str] = BUNDLED / "heuristic-en",
        packs: Paths = (),
        message_lang: str = "en",
    ) -> None:
        super().__init__(convention, parser, packs, message_lang)
        given = ModelFolder(model, "heuristic")
        self._ranking, self._imitating = serving(given, "learner"), serving(given, convention)

    @loaded_once
    def model(self) -> Model:
        """The classifier and its judge."""
        from explaingec.backends.heuristic.model import LogisticModel

        return LogisticModel(self._ranking)

    @loaded_once
    def imitator(self) -> Imitator:
        """The logistic models of the annotators."""
        from explaingec.backends.heuristic.imitator import logistic_imitator

        return logistic_imitator(self._imitating)

    @property
    def signature(self) -> str:
        """The models, the parser and the convention."""
        return f"{signature_of(self._ranking, self._imitating)}|{super().signature}"
