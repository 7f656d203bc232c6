"""The tagger and parser: summed embeddings, two BiLSTM layers and a bilinear arc scorer."""

import torch
from torch import Tensor, nn
from torch.nn.functional import dropout, relu

WIDTH = 96
HIDDEN = 96
ARC = 64
LABEL = 48
TAG = 48
REACH = 16
DROPOUT = 0.25


class Embedding(nn.Module):
    """A learned row for each key, plus a learned projection of its fixed pretrained vector."""

    def __init__(self, pretrained: Tensor, own_row: Tensor) -> None:
        super().__init__()
        self.register_buffer("pretrained", pretrained)
        self.register_buffer("own_row", own_row)
        self.projection = nn.Linear(pretrained.shape[1], WIDTH, bias=False)
        self.own = nn.Embedding(int(own_row.max()) + 1, WIDTH, padding_idx=0)
        nn.init.zeros_(self.own.weight)

    def forward(self, keys: Tensor) -> Tensor:
        return self.projection(self.pretrained[keys].sum(-2)) + self.own(self.own_row[keys]).sum(-2)


class Table(nn.Module):
    """An Embedding folded into one int8 table with a scale for each row."""

    def __init__(self, embedding: Embedding) -> None:
        super().__init__()
        rows = embedding(torch.arange(len(embedding.own_row))[:, None]).detach()
        scales = rows.abs().amax(1, keepdim=True).clamp(min=1e-6) / 127
        self.register_buffer("rows", (rows / scales).round().to(torch.int8))
        self.register_buffer("scales", scales)

    def forward(self, keys: Tensor) -> Tensor:
        return (self.rows[keys].float() * self.scales[keys]).sum(-2)


class Network(nn.Module):
    """Takes sentences of equal length, so there is no padding. Position 0 is the root."""

    def __init__(self, embedding: nn.Module, tags: int, relations: int) -> None:
        super().__init__()
        self.embedding = embedding
        self.lower = nn.LSTM(WIDTH, HIDDEN, batch_first=True, bidirectional=True)
        self.upper = nn.LSTM(2 * HIDDEN, HIDDEN, batch_first=True, bidirectional=True)
        self.views = nn.Linear(2 * HIDDEN, 2 * ARC + 2 * LABEL + TAG)
        self.bilinear = nn.Linear(ARC, ARC)
        self.distance = nn.Parameter(torch.zeros(2 * REACH + 1))
        self.tagger = nn.Linear(TAG, tags)
        self.labeller = nn.Linear(3 * LABEL, relations)
        nn.init.zeros_(self.bilinear.weight)

    def forward(self, keys: Tensor, heads: Tensor | None = None) -> tuple[Tensor, Tensor, Tensor]:
        """Scores for tags, arcs and the relations to `heads` (by default the best arcs)."""
        lower = self.lower(self._drop(self.embedding(keys), DROPOUT))[0]
        upper = self.upper(self._drop(lower, DROPOUT))[0]
        views = self.views(self._drop(lower + upper, DROPOUT))
        below, above, child, parent, tag = views.split([ARC, ARC, LABEL, LABEL, TAG], -1)
        position = torch.arange(keys.shape[1])
        offset = position[None, :] - position[:, None]
        arcs = self.bilinear(relu(below)) @ relu(above).transpose(1, 2)
        arcs = arcs + self.distance[offset.clamp(-REACH, REACH) + REACH] - 1e4 * (offset == 0)
        chosen = arcs.argmax(-1) if heads is None else heads
        child, parent = relu(child), relu(parent).gather(1, chosen[..., None].expand(-1, -1, LABEL))
        relations = self.labeller(torch.cat([child, parent, child * parent], -1))
        return self.tagger(tag)[:, 1:], arcs[:, 1:], relations[:, 1:]

    def _drop(self, states: Tensor, rate: float) -> Tensor:
        """Drop the same units at every position: it suits an LSTM, and costs less."""
        if not self.training:
            return states
        return states * dropout(torch.ones_like(states[:, :1]), rate)
