"""Masked-word pre-training of a network on the inputs that it will read."""

from collections.abc import Sequence
from typing import Any

import torch
from torch import Tensor, nn
from torch.nn.functional import cross_entropy

from backends.transformer.fitting import padded
from backends.transformer.network import NEW_LAYER_RATE, Network
from explaingec.backends.onnx.encoding import PIECE, ROLE, Role

MASKED_SHARE = 0.2


class Masking(nn.Module):
    """Guesses the first pieces of hidden words, through the encoder's own table of pieces."""

    def __init__(self, network: Network, mask: int) -> None:
        super().__init__()
        self.network, self.mask = network, mask
        pieces, width = network.encoder.get_input_embeddings().weight.shape
        inner = nn.Linear(network.encoder.config.hidden_size, width)
        self.head = nn.Sequential(inner, nn.GELU(), nn.LayerNorm(width))
        self.bias = nn.Parameter(torch.zeros(pieces))

    def rates(self, rate: float) -> list[dict[str, Any]]:
        own = {"params": [*self.head.parameters(), self.bias], "lr": NEW_LAYER_RATE * rate}
        return [*self.network.rates(rate), own]

    def loss(self, batch: Sequence[Tensor]) -> Tensor:
        rows = padded(batch)
        is_word = rows[..., ROLE] > Role.NONE
        hidden = is_word & (torch.rand(is_word.shape, device=rows.device) < MASKED_SHARE)
        wanted = rows[..., PIECE][hidden]
        rows[..., PIECE][hidden] = self.mask
        states = self.head(self.network.states(rows, padded=True)[hidden])
        scores = states @ self.network.encoder.get_input_embeddings().weight.T + self.bias
        return cross_entropy(scores, wanted, reduction="sum") / len(batch)
