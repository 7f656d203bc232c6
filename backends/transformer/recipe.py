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
    trim: bool = False
    masked_passes: int = 0

    @property
    def method(self) -> Method:
        return METHODS[self.name]

    @property
    def layout(self) -> Layout:
        # A window round the edit would show its place to a method that must not see it.
        window = self.window if self.method.sees_edit else (WIDEST_WINDOW, WIDEST_WINDOW)
        return Layout(self.method.parts, self.method.features, *window)

    def config(self) -> PretrainedConfig:
        return cut_config(self.base, self.layers, self.dropout)


def cut_config(base: str, layers: int | None, dropout: float) -> PretrainedConfig:
    """A base model's, cut to its lowest layers."""
    config = AutoConfig.from_pretrained(base)
    for name in LAYER_COUNTS:
        if layers and hasattr(config, name):
            setattr(config, name, min(layers, getattr(config, name)))
    for name, value in config.to_dict().items():
        if "dropout" in name and isinstance(value, float):
            setattr(config, name, dropout)
    return config
