"""The options of a training run."""

from typing import NamedTuple

from transformers import AutoConfig, PretrainedConfig

from backends.transformer.methods import METHODS, Method
from explaingec.backends.onnx.encoding import WIDEST_WINDOW, Layout

LAYER_COUNTS = ("num_hidden_layers", "num_decoder_layers", "decoder_layers")


class Recipe(NamedTuple):
    name: str
    base: str
    layers: int | None
    window: tuple[int, int]
    rate: float
    dropout: float
    seed: int

    @property
    def method(self) -> Method:
        return METHODS[self.name]

    @property
    def layout(self) -> Layout:
        # A window round the edit would show its place to a method that must not see it.
        window = self.window if self.method.sees_edit else (WIDEST_WINDOW, WIDEST_WINDOW)
        return Layout(self.method.parts, self.method.features, *window)

    def config(self) -> PretrainedConfig:
        """The base model's, cut to its lowest layers."""
        config = AutoConfig.from_pretrained(self.base)
        for name in LAYER_COUNTS:
            if self.layers and hasattr(config, name):
                setattr(config, name, min(self.layers, getattr(config, name)))
        for name, value in config.to_dict().items():
            if "dropout" in name and isinstance(value, float):
                setattr(config, name, self.dropout)
        return config
