"""Cutting a pretrained encoder down to a size that a wheel can hold."""

import json
from collections import Counter
from collections.abc import Callable, Iterable

import torch
from tokenizers import Tokenizer
from torch import nn
from transformers import PreTrainedModel, PreTrainedTokenizerBase

RAREST_PIECE = 3


def trim_vocabulary(encoder: PreTrainedModel, tokenizer: str, texts: Iterable[str]) -> str:
    """Keep the pieces that the texts use, and letters to spell the rest. Gives the tokenizer."""
    encoded = Tokenizer.from_str(tokenizer).encode_batch(list(texts), add_special_tokens=False)
    counts = Counter(number for text in encoded for number in text.ids)
    described = json.loads(tokenizer)
    if described["model"]["type"] == "BPE":
        raise SystemExit("A vocabulary made of merges cannot be trimmed. Give a base like BERT.")
    special = {token["id"] for token in described["added_tokens"]}
    kept = {
        piece: number
        for piece, number in described["model"]["vocab"].items()
        if counts[number] >= RAREST_PIECE
        or number in special
        or (piece.isascii() and len(piece.removeprefix("##")) == 1)
    }
    described["model"]["vocab"] = numbers = {piece: at for at, piece in enumerate(kept)}
    for token in described["added_tokens"]:
        token["id"] = numbers[token["content"]]
    rows = encoder.get_input_embeddings().weight.detach()[list(kept.values())]
    encoder.set_input_embeddings(nn.Embedding.from_pretrained(rows))
    return json.dumps({**described, "post_processor": None})


def specials_of(whole: PreTrainedTokenizerBase, tokenizer: str) -> list[int]:
    """The numbers, in a tokenizer that may be trimmed, of the pieces that `Specials` names."""
    names = whole.cls_token, whole.sep_token, whole.mask_token
    if None in names:
        raise SystemExit(f"{whole.name_or_path} is not a BERT-like encoder. Give another --base.")
    return list(map(Tokenizer.from_str(tokenizer).token_to_id, names))


@torch.no_grad()
def narrow(encoder: PreTrainedModel, width: int, run: Callable[[], object]) -> None:
    """Keep the `width` feed-forward units of each layer whose output varies most during `run`."""
    linear = [module for module in encoder.modules() if isinstance(module, nn.Linear)]
    widening = [layer for layer in linear if layer.out_features > layer.in_features]
    narrowing = [layer for layer in linear if layer.in_features > layer.out_features]
    seen = {}
    hooks = [
        layer.register_forward_pre_hook(lambda own, given: seen.update({own: given[0]}))
        for layer in narrowing
    ]
    run()
    for up, down, hook in zip(widening, narrowing, hooks, strict=True):
        hook.remove()
        units = seen[down].flatten(0, 1)
        order = (units.std(0) * down.weight.norm(dim=0)).argsort(descending=True)
        kept, dropped = order[:width], order[width:]
        down.bias += down.weight[:, dropped] @ units.mean(0)[dropped]
        up.weight, up.bias = nn.Parameter(up.weight[kept]), nn.Parameter(up.bias[kept])
        down.weight = nn.Parameter(down.weight[:, kept])
