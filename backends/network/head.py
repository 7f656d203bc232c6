"""The layers that give an edit's lesson and type, and say which of its sides is right."""

from functools import partial

import torch
from torch import Tensor, nn
from torch.nn.functional import cross_entropy, gelu

from backends.transformer.heads import HIDDEN, summary

SIDE_WEIGHT = 2


class Weighing(nn.Module):
    outputs = ("lessons", "learner_types", "sides")

    def __init__(self, width: int, lessons: int, types: int) -> None:
        super().__init__()
        self.edit = nn.Linear(3 * width, 2 * HIDDEN)
        self.labels = nn.ModuleList(nn.Linear(2 * HIDDEN, size) for size in (lessons, types, 2))

    def scores(self, states: Tensor, rows: Tensor) -> list[Tensor]:
        edit = gelu(self.edit(summary(states, rows)))
        return [layer(edit) for layer in self.labels]

    def forward(self, states: Tensor, rows: Tensor) -> tuple[Tensor, ...]:
        return tuple(scores.softmax(-1) for scores in self.scores(states, rows))

    def loss(self, states: Tensor, rows: Tensor, gold: Tensor) -> Tensor:
        """`gold` has a column for each output."""
        losses = map(partial(cross_entropy, reduction="sum"), self.scores(states, rows), gold.T)
        return torch.stack(list(losses)) @ states.new_tensor([1, 0.5, SIDE_WEIGHT]) / len(states)
