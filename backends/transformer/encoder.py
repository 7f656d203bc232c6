"""Training the methods that put a head on an encoder."""

from collections import Counter
from collections.abc import Sequence
from functools import partial
from typing import Any, NamedTuple

import torch
from torch import Tensor, nn
from transformers import AutoModel, AutoTokenizer

from backends.transformer.distilling import Answered, distilled_loss
from backends.transformer.examples import Example, Names
from backends.transformer.export import graph_of
from backends.transformer.fitting import device, padded
from backends.transformer.heads import IGNORED, Explaining, Gold, Interaction, Labeling
from backends.transformer.network import Network
from backends.transformer.recipe import Recipe
from backends.transformer.slimming import specials_of, trim_vocabulary
from explaingec.backends.onnx import GRAPH
from explaingec.backends.onnx.encoding import Encoder, describer

RAREST_FEATURE = 10


class Item(NamedTuple):
    rows: Tensor
    type: int
    lesson: int
    evidence: Tensor
    by_annotators: bool


def _labelled_loss(head: nn.Module, states: Tensor, rows: Tensor, batch: list[Item]) -> Tensor:
    _, types, lessons, evidence, by_annotators = zip(*batch, strict=True)
    tensor = partial(torch.tensor, device=device())
    gold = Gold(tensor(types), tensor(lessons), padded(evidence, IGNORED), tensor(by_annotators))
    return head.loss(states, rows, gold)


class EncoderTask:
    kind = "onnx"

    def __init__(self, recipe: Recipe, names: Names, examples: Sequence[Example]) -> None:
        self.recipe, self.names = recipe, names
        layout = recipe.layout
        whole = AutoTokenizer.from_pretrained(recipe.base)
        self.tokenizer = whole.backend_tokenizer.to_str()
        base = AutoModel.from_pretrained(recipe.base, config=recipe.config(), dtype=torch.float32)
        if recipe.trim:
            texts = (" ".join([*e.change.sentence.tokens, *e.change.old]) for e in examples)
            self.tokenizer = trim_vocabulary(base, self.tokenizer, texts)
        specials = specials_of(whole, self.tokenizer)
        counts = Counter()
        for example in examples:
            describe = describer(layout, example.change)
            for slots in layout.slots(example.change):
                counts.update(feature for slot in slots for feature in describe(slot))
        features = sorted(name for name, n in counts.items() if name and n >= RAREST_FEATURE)
        self.settings = {"specials": specials, "features": features}
        self.encoder = Encoder(layout, self.tokenizer, specials, features)
        types, embedded = len(names.types), None
        match recipe.method.head:
            case "labeling":
                head = partial(Labeling, types=types)
            case "interaction":
                orders = len(features) + 1 if "order" in layout.features else 0
                head, embedded = partial(Interaction, types=types, orders=orders), 1
            case _:
                head = partial(Explaining, types=types, lessons=len(names.lessons))
        self.network = Network(base, len(features), embedded, head)

    def rates(self, rate: float) -> list[dict[str, Any]]:
        return self.network.rates(rate)

    def item(self, example: Example, by_annotators: bool) -> Item:
        encoded = self.encoder.encode(example.change)
        marks = {index: int(example.is_evidence(index)) for index in encoded.places}
        evidence = [marks.get(encoded.words.get(row), IGNORED) for row in range(len(encoded.rows))]
        lesson = example.record.lesson
        return Item(
            torch.tensor(encoded.rows),
            self.names.types.index(example.record.label.type),
            self.names.lessons.index(lesson) if lesson else IGNORED,
            torch.tensor(evidence),
            by_annotators,
        )

    def loss(self, batch: Sequence[Item | Answered]) -> Tensor:
        losses = []
        for kind, loss_of in ((Item, _labelled_loss), (Answered, distilled_loss)):
            if own := [item for item in batch if isinstance(item, kind)]:
                rows = padded([item.rows for item in own])
                states = self.network.states(rows, padded=True)
                losses.append(len(own) / len(batch) * loss_of(self.network.head, states, rows, own))
        return sum(losses)

    def files(self, sample: Tensor, quantised: bool) -> dict[str, bytes]:
        return {GRAPH: graph_of(self.network, sample, quantised)}
