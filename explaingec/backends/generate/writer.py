"""A sequence-to-sequence model that chooses only among the pieces that an answer can hold."""

import json
import math
from collections.abc import Mapping
from typing import Any

import numpy as np
import torch
from safetensors.torch import load
from torch import Tensor
from transformers import AutoConfig, AutoModelForSeq2SeqLM

from explaingec.backends.blend import Prediction
from explaingec.backends.generate.script import Script
from explaingec.backends.imitation import Chances
from explaingec.backends.onnx.encoding import Layout
from explaingec.rules.en.change import Change
from explaingec.rules.en.types import OTHERS, TYPES

LONGEST_TYPE = 16


def built(config: bytes, weights: bytes) -> Any:
    """The model, made without a download and without running any code of the folder's."""
    factory: Any = AutoModelForSeq2SeqLM
    described = AutoConfig.for_model(**json.loads(config))
    model = factory.from_config(described, trust_remote_code=False)
    tensors = load(weights)
    for name, parameter in model.named_parameters():
        parameter.data = tensors[name].reshape(parameter.shape)
    return model.eval()


def scores(model: Any, states: Tensor, vocabulary: Tensor) -> Tensor:
    """The scores of these pieces alone: the whole vocabulary would cost more than the layers."""
    # T5's tied embeddings are large, and were trained with this scale.
    scale = states.shape[-1] ** -0.5 if model.config.model_type == "t5" else 1
    weights: Tensor = model.get_output_embeddings().weight
    return (states * scale) @ weights[vocabulary].T


class Writer:
    """Writes an answer for one change at a time, and reads it as probabilities."""

    def __init__(self, model: Any, settings: Mapping[str, Any], tokenizer: str) -> None:
        self._model = model
        layout = Layout(**settings["layout"])
        self._script = Script(layout, tokenizer, settings["specials"], settings["types"])

    def __call__(self, change: Change) -> Prediction:
        """The type and words that the answer names, each as likely as its pieces were."""
        answer, chances = self.write(self._script.prompt(change))
        reading = self._script.read(change, answer)
        sure = math.prod(chances[i] for i in reading.type_pieces) if reading else 0
        # What the answer leaves open is shared out, so the type that it names stays first.
        types = np.full(len(TYPES), (1 - sure) / len(TYPES))
        types[TYPES.index(reading.type if reading else OTHERS)] += max(sure, 1e-9)
        words = reading.evidence if reading else {}
        evidence = [math.prod(chances[i] for i in pieces) for pieces in words.values()]
        marked = Chances(types, list(words), np.outer(evidence, np.ones(len(TYPES))))
        return Prediction(dict(zip(TYPES, types.tolist(), strict=True)), chances=marked)

    def write(self, prompt: list[int]) -> tuple[list[int], list[float]]:
        """The likeliest piece at each step, and its probability."""
        model, specials = self._model, self._script.specials
        vocabulary = torch.tensor(self._script.vocabulary([prompt]))
        answer: list[int] = []
        chances = []
        with torch.inference_mode():
            read = model.get_encoder()(input_ids=torch.tensor([prompt])).last_hidden_state
            while answer[-1:] != [specials.end] and len(answer) < len(prompt) + LONGEST_TYPE:
                step = model.get_decoder()(
                    input_ids=torch.tensor([[specials.start, *answer]]),
                    encoder_hidden_states=read,
                    use_cache=False,
                )
                best = scores(model, step.last_hidden_state[0, -1], vocabulary).softmax(0).max(0)
                answer.append(int(vocabulary[best.indices]))
                chances.append(float(best.values))
        return answer, chances
