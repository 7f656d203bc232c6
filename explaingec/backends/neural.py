"""What the `onnx` and `generate` backends share."""

from __future__ import annotations

import json
import os
from collections.abc import Iterator
from contextlib import contextmanager
from typing import TYPE_CHECKING, Any

from explaingec.backends.choosing import Case, Model
from explaingec.backends.conventions import serving, signature_of
from explaingec.backends.english import EnglishBackend, Imitator
from explaingec.backends.judge import Judge
from explaingec.errors import ExplainGECError, ModelError
from explaingec.models.caching import loaded_once
from explaingec.models.folder import ModelFolder
from explaingec.rules.packs import Paths
from explaingec.syntax.parsers import ParserChoice

if TYPE_CHECKING:
    from explaingec.backends.blend import Predict
    from explaingec.backends.imitation import Chances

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
        heuristic = ModelFolder(heuristic_model, "heuristic")
        self._ranking, self._imitating = serving(model, "learner"), serving(model, convention)
        self._classifier = serving(heuristic, "learner")
        # A user's own network imitates alone, unless its logistic partner is given too.
        has_partner = convention in heuristic.conventions or self._imitating is not model
        self._partner = serving(heuristic, convention) if has_partner else None

    def load(self, folder: ModelFolder, settings: dict[str, Any], tokenizer: str) -> Predict:
        """The network of a folder, as a function of one change."""
        raise NotImplementedError

    @property
    def network(self) -> Predict:
        """The network of the `learner` convention, alone."""
        predict: Predict = self._ranker[1]
        return predict

    @loaded_once
    def model(self) -> Model:
        """The network and the classifier together."""
        from explaingec.backends.blend import Blend
        from explaingec.backends.heuristic.model import LogisticModel

        (settings, predict), logistic = self._ranker, LogisticModel(self._classifier)
        with _loading(self._ranking):
            judge = Judge(**settings["judge"]) if "judge" in settings else logistic.judge
        return Blend(predict, logistic, judge)

    @loaded_once
    def imitator(self) -> Imitator:
        """The network's imitation of the annotators, averaged with the logistic one."""
        from explaingec.backends.heuristic.imitator import LogisticChances
        from explaingec.backends.imitation import Decision, Imitating, mixed

        folder = self._imitating
        settings, predict = self._ranker if folder is self._ranking else self._network(folder)
        with _loading(folder):
            decision = Decision(**settings["decision"])
        share = decision.logistic_share
        partner = LogisticChances(self._partner) if self._partner and share else None

        def chances(case: Case) -> Chances:
            if (own := case.change.seen_as(predict).chances) is None:
                raise ModelError(f"The network in {folder.path} marks no evidence. Give another.")
            return mixed(own, partner(case), share) if partner else own

        return Imitating(chances, decision)

    @property
    def signature(self) -> str:
        """The models, the parser and the convention."""
        models = signature_of(self._ranking, self._classifier, self._imitating, self._partner)
        return f"{models}|{super().signature}"

    @loaded_once
    def _ranker(self) -> tuple[dict[str, Any], Predict]:
        return self._network(self._ranking)

    def _network(self, folder: ModelFolder) -> tuple[dict[str, Any], Predict]:
        with _loading(folder):
            settings = json.loads(folder.read(SETTINGS))
            return settings, self.load(folder, settings, folder.read(TOKENIZER).decode())


@contextmanager
def _loading(folder: ModelFolder) -> Iterator[None]:
    try:
        yield
    except ExplainGECError:
        raise
    # Neither onnxruntime nor tokenizers has a base class for its errors.
    except Exception as error:
        raise ModelError(
            f"Cannot load the model in {folder.path} ({error!r}). "
            "Upgrade explaingec if a newer release made it, or else train it again."
        ) from error
