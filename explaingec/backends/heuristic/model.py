"""The classifier of an edit's lesson and type, and the judge that was fitted on it."""

from collections.abc import Sequence

from explaingec.backends.choosing import Case
from explaingec.backends.heuristic.features import change_features
from explaingec.backends.heuristic.upgrade import opened
from explaingec.backends.heuristic.weights import Weights, softmax
from explaingec.backends.judge import Judge, Ranking
from explaingec.models.caching import loaded_once
from explaingec.models.folder import ModelFolder
from explaingec.rules.en.change import Change


class LogisticModel:
    """The settings name the columns, so a lesson that the book gains later shifts none."""

    def __init__(self, folder: ModelFolder) -> None:
        self._folder = folder
        settings, self._holding = opened(folder)
        self._lessons: Sequence[str] = settings["lessons"]
        self._types: Sequence[str] = settings["types"]
        self.judge = Judge(**settings["judge"])

    @loaded_once
    def _weights(self) -> Weights:
        return Weights(self._folder.read("changes.npz"))

    def rank(self, cases: Sequence[Case]) -> list[Ranking]:
        """The chances of each case's lessons and types."""
        scores = self._weights.scores(change_features(c.change, self._holding(c)) for c in cases)
        middle = len(self._lessons)
        lessons = softmax(scores[:, :middle]).tolist()
        types = softmax(scores[:, middle : middle + len(self._types)]).tolist()
        return [
            Ranking(
                dict(zip(self._lessons, own, strict=True)),
                dict(zip(self._types, of_types, strict=True)),
            )
            for own, of_types in zip(lessons, types, strict=True)
        ]

    def hear(self, change: Change) -> Ranking | None:
        """It has no network."""
        return None
