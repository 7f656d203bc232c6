"""A Hugging Face encoder, with embeddings for our features below it and a head above it."""

from collections.abc import Callable
from typing import Any

from torch import Tensor, nn
from transformers import PreTrainedModel

from backends.transformer.heads import Gold
from explaingec.backends.onnx.encoding import FIRST_FEATURE, PIECE, ROLE, SEGMENT, Role

NEW_LAYER_RATE = 7.5
"""How many times faster than the encoder the layers learn that start from nothing."""


class Network(nn.Module):
    def __init__(
        self,
        encoder: PreTrainedModel,
        features: int,
        embedded: int | None,
        head: Callable[[int], nn.Module],
    ) -> None:
        """`embedded` counts the feature columns that are added to the words; None is all."""
        super().__init__()
        self.encoder = encoder
        words = encoder.get_input_embeddings().requires_grad_(False)
        self.features = nn.Embedding(features + 1, words.embedding_dim, padding_idx=0)
        nn.init.zeros_(self.features.weight)
        self.embedded = embedded
        self.head = head(encoder.config.hidden_size)

    def rates(self, rate: float) -> list[dict[str, Any]]:
        new = [*self.features.parameters(), *self.head.parameters()]
        return [
            {"params": [p for p in self.encoder.parameters() if p.requires_grad], "lr": rate},
            {"params": new, "lr": NEW_LAYER_RATE * rate},
        ]

    def states(self, rows: Tensor, padded: bool) -> Tensor:
        vectors = self.encoder.get_input_embeddings()(rows[..., PIECE])
        if self.features.num_embeddings > 1:
            columns = rows[..., FIRST_FEATURE:][..., : self.embedded]
            vectors = vectors + self.features(columns).sum(2)
        inputs = {"inputs_embeds": vectors}
        if padded:
            inputs["attention_mask"] = rows[..., ROLE] != Role.PADDING
        if getattr(self.encoder.config, "type_vocab_size", 0) > 1:
            inputs["token_type_ids"] = rows[..., SEGMENT]
        return self.encoder(**inputs).last_hidden_state

    def forward(self, rows: Tensor) -> tuple[Tensor, ...]:
        """The probabilities for inputs of one length."""
        return self.head(self.states(rows, padded=False), rows)

    def loss(self, rows: Tensor, gold: Gold | Tensor) -> Tensor:
        return self.head.loss(self.states(rows, padded=True), rows, gold)
