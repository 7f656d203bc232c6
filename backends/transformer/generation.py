"""Training the generation method."""

from collections.abc import Sequence
from typing import Any

import torch
from safetensors.torch import save
from torch import Tensor
from torch.nn.functional import cross_entropy
from transformers import AutoModelForSeq2SeqLM, AutoTokenizer

from backends.transformer.examples import Example, Names
from backends.transformer.fitting import device, padded
from backends.transformer.recipe import Recipe
from explaingec.backends.generate import CONFIG, WEIGHTS
from explaingec.backends.generate.script import Script
from explaingec.backends.generate.writer import scores

Item = tuple[list[int], list[int]]


class GenerationTask:
    kind = "generate"

    def __init__(self, recipe: Recipe, names: Names, examples: Sequence[Example]) -> None:
        tokenizer = AutoTokenizer.from_pretrained(recipe.base)
        self.tokenizer = tokenizer.backend_tokenizer.to_str()
        self.network = AutoModelForSeq2SeqLM.from_pretrained(
            recipe.base, config=recipe.config(), dtype=torch.float32
        )
        self.network.get_input_embeddings().requires_grad_(False)
        self.network.get_output_embeddings().requires_grad_(False)
        start = self.network.config.decoder_start_token_id
        specials = [start, tokenizer.eos_token_id, tokenizer.unk_token_id]
        self.settings = {"specials": specials}
        self.script = Script(recipe.layout, self.tokenizer, specials, names.types)

    def rates(self, rate: float) -> list[dict[str, Any]]:
        return [{"params": [p for p in self.network.parameters() if p.requires_grad], "lr": rate}]

    def item(self, example: Example, by_annotators: bool) -> Item:
        answer = self.script.answer(example.change, example.record.label.type, example.is_evidence)
        return self.script.prompt(example.change), answer

    def loss(self, batch: Sequence[Item]) -> Tensor:
        prompts, answers = zip(*batch, strict=True)
        vocabulary = torch.tensor(self.script.vocabulary(prompts), device=device())
        read, wanted = padded(prompts, -1), padded(answers, -1)
        states = self.network.get_encoder()(input_ids=read.clamp(min=0), attention_mask=read >= 0)
        written = self.network.get_decoder()(
            input_ids=padded([[self.script.specials.start, *answer[:-1]] for answer in answers]),
            encoder_hidden_states=states.last_hidden_state,
            encoder_attention_mask=read >= 0,
            use_cache=False,
        ).last_hidden_state[wanted >= 0]
        labels = torch.searchsorted(vocabulary, wanted[wanted >= 0])
        total = cross_entropy(scores(self.network, written, vocabulary), labels, reduction="sum")
        return total / len(batch)

    def files(self, sample: list[int], quantised: bool) -> dict[str, bytes]:
        # Tied weights are listed once, and tied again when the model is built.
        weights = {name: p.detach().contiguous() for name, p in self.network.named_parameters()}
        return {
            WEIGHTS: save(weights),
            CONFIG: self.network.config.to_json_string().encode(),
        }
