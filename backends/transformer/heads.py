"""The layers that turn an encoder's states into types and evidence.

Each head has a `loss`, and a `forward` that gives the probability of each type, and of each row
being evidence if the edit is of that type. Type 0 is Others, which has no evidence.
"""

from functools import partial
from typing import NamedTuple

import torch
from torch import Tensor, nn
from torch.nn.functional import binary_cross_entropy_with_logits, cross_entropy, gelu, one_hot

from explaingec.backends.onnx.encoding import FIRST_FEATURE, ROLE, Role

IGNORED = -100
BIAFFINE_WIDTH = 64
HIDDEN = 192


class Gold(NamedTuple):
    """The labels of a batch."""

    types: Tensor
    lessons: Tensor
    evidence: Tensor
    """For each row 1, 0, or IGNORED where it is not a word of the context."""
    by_annotators: Tensor


def factored(labels: Tensor, readable: Tensor) -> tuple[Tensor, Tensor]:
    """Each word's probabilities of "no evidence" and each type, as one type and its evidence."""
    labels = labels[..., 1:] * readable[..., None]
    strongest = labels.amax(1) + 1e-9
    types = torch.cat([1 - strongest.amax(1, keepdim=True), strongest], 1).clamp(min=0)
    types = types / types.sum(1, keepdim=True)
    evidence = (labels / types[:, None, 1:]).clamp(max=1)
    return types, torch.cat([torch.zeros_like(evidence[..., :1]), evidence], 2)


def summary(states: Tensor, rows: Tensor) -> Tensor:
    """The state of the whole input, and the mean state of each side of the edit."""
    sides = [(rows[..., ROLE] == role.value).float()[..., None] for role in (Role.OLD, Role.NEW)]
    means = [(states * side).sum(1) / side.sum(1) for side in sides]
    return torch.cat([states[:, 0], *means], 1)


class Labeling(nn.Module):
    """The paper's section 4.2: a softmax over the types at each word."""

    outputs = ("types", "evidence")

    def __init__(self, width: int, types: int) -> None:
        super().__init__()
        self.labels = nn.Linear(width, types)

    def forward(self, states: Tensor, rows: Tensor) -> tuple[Tensor, ...]:
        roles = rows[..., ROLE]
        readable = (roles == Role.CONTEXT.value) | (roles == Role.ERROR_CONTEXT.value)
        return factored(self.labels(states).softmax(-1), readable)

    def loss(self, states: Tensor, rows: Tensor, gold: Gold) -> Tensor:
        labels = torch.where(gold.evidence == 1, gold.types[:, None], gold.evidence)
        scores = self.labels(states).transpose(1, 2)
        return cross_entropy(scores, labels, reduction="sum") / len(states)


class Interaction(nn.Module):
    """The paper's section 4.3: a bi-affine label for each pair of an error and a corrected word.

    A cell has the type where the edit on one side meets an evidence word on the other.
    """

    outputs = ("types", "evidence")

    def __init__(self, width: int, types: int, orders: int = 0) -> None:
        super().__init__()
        self.query = nn.Linear(width, BIAFFINE_WIDTH)
        self.key = nn.Linear(width, BIAFFINE_WIDTH)
        self.bilinear = nn.Linear(BIAFFINE_WIDTH, BIAFFINE_WIDTH * types)
        self.bias = nn.Parameter(torch.zeros(types))
        self.bias.data[0] = 5
        self.orders = orders
        if orders:
            self.syntax = nn.Sequential(nn.Linear(orders, 32), nn.ReLU(), nn.Linear(32, types))
        nn.init.zeros_(self.bilinear.weight)

    def scores(self, states: Tensor, rows: Tensor) -> Tensor:
        batch, length = states.shape[0], states.shape[1]
        queries = self.bilinear(self.query(states)).reshape(batch, -1, BIAFFINE_WIDTH)
        cells = queries @ self.key(states).transpose(1, 2) / BIAFFINE_WIDTH**0.5
        cells = cells.reshape(batch, length, -1, length).transpose(2, 3) + self.bias
        if self.orders:
            matrix = self.crossed(rows, rows[..., FIRST_FEATURE + 1])
            cells = cells + self.syntax(one_hot(matrix, self.orders).float())
        return cells

    @staticmethod
    def crossed(rows: Tensor, values: Tensor) -> Tensor:
        """A matrix with the words' values along the edit's rows and columns, and 0 elsewhere."""
        old, new = (rows[..., ROLE] == role.value for role in (Role.OLD, Role.NEW))
        return torch.where(old[:, :, None], values[:, None], values[:, :, None] * new[:, None])

    def forward(self, states: Tensor, rows: Tensor) -> tuple[Tensor, ...]:
        old = (rows[..., ROLE] == Role.OLD.value).float()[..., None, None]
        labels = (self.scores(states, rows).softmax(-1) * old).sum(1) / old.sum(1)
        return factored(labels, rows[..., ROLE] == Role.CONTEXT.value)

    def loss(self, states: Tensor, rows: Tensor, gold: Gold) -> Tensor:
        roles = rows[..., ROLE]
        error = (roles == Role.OLD) | (roles == Role.ERROR_CONTEXT)
        cells = error[:, :, None] & (roles >= Role.CONTEXT)[:, None]
        labels = self.crossed(rows, (gold.evidence == 1) * gold.types[:, None])
        scores = self.scores(states, rows)
        return cross_entropy(scores[cells], labels[cells], reduction="sum") / len(states)


class Conventions(nn.Module):
    """Scores for the model-labelled rows, and a difference from them for the annotators'."""

    def __init__(self, width: int, labels: int) -> None:
        super().__init__()
        self.shared = nn.Linear(width, labels)
        self.difference = nn.Linear(width, labels)
        nn.init.zeros_(self.difference.weight)
        nn.init.zeros_(self.difference.bias)

    def forward(self, states: Tensor) -> tuple[Tensor, Tensor]:
        shared = self.shared(states)
        return shared, shared + self.difference(states)


class Explaining(nn.Module):
    """Ours: the type and lesson of the edit, whether it has evidence and, if so, which words."""

    outputs = ("types", "evidence", "learner_types", "lessons")

    def __init__(self, width: int, types: int, lessons: int) -> None:
        super().__init__()
        self.edit = nn.Linear(3 * width, 2 * HIDDEN)
        self.word = nn.Linear(width, HIDDEN)
        self.view = nn.Linear(2 * HIDDEN, HIDDEN)
        self.types = Conventions(2 * HIDDEN, types)
        self.marked = Conventions(2 * HIDDEN, 1 + types)
        self.evidence = Conventions(HIDDEN, 1 + types)
        self.lessons = nn.Linear(2 * HIDDEN, lessons)

    def scores(self, states: Tensor, rows: Tensor) -> tuple[Tensor, list[tuple[Tensor, ...]]]:
        """The scores of the lessons, and of types, marking and evidence in each convention."""
        edit = gelu(self.edit(summary(states, rows)))
        words = gelu(self.word(states) + self.view(edit)[:, None])
        # The first column is common to all types, so that rare ones learn from the rest.
        marked, evidence = (
            [scores[..., :1] + scores[..., 1:] for scores in both]
            for both in (self.marked(edit), self.evidence(words))
        )
        return self.lessons(edit), list(zip(self.types(edit), marked, evidence, strict=True))

    def forward(self, states: Tensor, rows: Tensor) -> tuple[Tensor, ...]:
        lessons, (learner, (types, marked, evidence)) = self.scores(states, rows)
        evidence = marked.sigmoid()[:, None] * evidence.sigmoid()
        return types.softmax(-1), evidence, learner[0].softmax(-1), lessons.softmax(-1)

    def loss(self, states: Tensor, rows: Tensor, gold: Gold) -> Tensor:
        lessons, conventions = self.scores(states, rows)
        each = torch.arange(len(states), device=states.device)
        types, marked, evidence = (
            torch.stack(pair)[gold.by_annotators.long(), each]
            for pair in zip(*conventions, strict=True)
        )
        has = (gold.evidence == 1).any(1)
        counted = (gold.evidence != IGNORED) & has[:, None]
        binary = partial(binary_cross_entropy_with_logits, reduction="sum")
        total = (
            cross_entropy(types, gold.types, reduction="sum")
            + cross_entropy(lessons, gold.lessons, reduction="sum")
            + binary(marked[each, gold.types], has.float())
            + binary(evidence[each, :, gold.types][counted], gold.evidence[counted].float())
        )
        return total / len(states)
