"""Running an exported encoder on one change."""

from collections.abc import Mapping, Sequence
from typing import Any

import numpy as np

from explaingec.backends.blend import Prediction
from explaingec.backends.onnx.encoding import Encoder, Layout
from explaingec.rules.en.change import Change
from explaingec.rules.en.types import TYPES


class Predictor:
    """Each change runs alone: int8 scales are set by the whole input, so a batch would leak."""

    def __init__(self, session: Any, settings: Mapping[str, Any], tokenizer: str) -> None:
        self._session = session
        layout = Layout(**settings["layout"])
        self._encoder = Encoder(layout, tokenizer, settings["specials"], settings["features"])
        self._types = _columns(settings["types"], TYPES)
        self._lessons = settings["lessons"]

    def __call__(self, change: Change) -> Prediction:
        """The probabilities of the change's type, evidence and, if the model has them, lessons."""
        rows, places, _ = self._encoder.encode(change)
        outputs = self._session.run(None, {"rows": np.array([rows], np.int64)})
        types, evidence, *learner = (output[0] for output in outputs)
        types = _spread(types, self._types, TYPES)
        evidence = _spread(evidence[list(places.values())], self._types, TYPES)
        chances = (types, list(places), evidence)
        if not learner:
            return Prediction(chances, types)
        return Prediction(
            chances,
            _spread(learner[0], self._types, TYPES),
            dict(zip(self._lessons, learner[1].tolist(), strict=True)),
        )


def _columns(names: Sequence[str], known: Sequence[str]) -> np.ndarray:
    if unknown := sorted(set(names) - set(known)):
        raise ValueError(f"unknown labels: {', '.join(unknown)}")
    return np.array([known.index(name) for name in names], np.intp)


def _spread(values: np.ndarray, columns: np.ndarray, known: Sequence[str]) -> np.ndarray:
    """The model's columns in our order, with zeros for labels that it never saw."""
    spread = np.zeros((*values.shape[:-1], len(known)))
    spread[..., columns] = values
    return spread
