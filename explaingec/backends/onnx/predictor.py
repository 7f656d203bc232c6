"""Running an exported encoder on one change."""

from collections.abc import Mapping
from typing import Any

import numpy as np

from explaingec.backends.blend import Prediction
from explaingec.backends.imitation import Chances, spread
from explaingec.backends.onnx.encoding import Encoder, Layout
from explaingec.rules.en.change import Change
from explaingec.rules.en.types import TYPES


class Predictor:
    """Each change runs alone: int8 scales are set by the whole input, so a batch would leak."""

    def __init__(self, session: Any, settings: Mapping[str, Any], tokenizer: str) -> None:
        self._session = session
        self._outputs = [output.name for output in session.get_outputs()]
        layout = Layout(**settings["layout"])
        self._encoder = Encoder(layout, tokenizer, settings["specials"], settings["features"])
        self._types, self._lessons = settings["types"], settings["lessons"]
        if unknown := sorted(set(self._types) - set(TYPES)):
            raise ValueError(f"unknown types: {', '.join(unknown)}")

    def __call__(self, change: Change) -> Prediction:
        """Whichever of a change's type, lesson, right side and evidence the graph gives."""
        rows, places, _ = self._encoder.encode(change)
        outputs = self._session.run(None, {"rows": np.array([rows], np.int64)})
        given = {name: output[0] for name, output in zip(self._outputs, outputs, strict=True)}
        types = spread(given["learner_types" if "lessons" in given else "types"], self._types)
        prediction = Prediction(dict(zip(TYPES, types.tolist(), strict=True)))
        if "lessons" in given:
            lessons = dict(zip(self._lessons, given["lessons"].tolist(), strict=True))
            prediction = prediction._replace(lessons=lessons)
        if "sides" in given:
            return prediction._replace(doubt=float(given["sides"][1]))
        marked = spread(given["evidence"][list(places.values())], self._types)
        chances = Chances(spread(given["types"], self._types), list(places), marked)
        return prediction._replace(chances=chances)
