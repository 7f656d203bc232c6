"""Train the open model of the onnx backend on the corpus and on errors put into open text.

python -m backends.network.train SHARED --output FOLDER

A third of the essays is kept back. The folder's judge is then fitted on them, by
`backends.heuristic.train --network FOLDER`.
"""

import argparse
import json
from collections.abc import Sequence
from functools import partial
from pathlib import Path

import attrs
import joblib
import torch
from transformers import AutoModel, AutoTokenizer, logging

from backends.corpus.errors import mistakes_in, open_sentences
from backends.corpus.marked import MarkedEssay, is_kept_from_network, marked_essays
from backends.network.examples import Item, items_of, scripted_items
from backends.network.head import Weighing
from backends.transformer.export import graph_of
from backends.transformer.fitting import batches, device, fit, padded
from backends.transformer.network import Network
from backends.transformer.recipe import cut_config
from backends.transformer.slimming import narrow, specials_of, trim_vocabulary
from explaingec.backends.neural import SETTINGS, TOKENIZER
from explaingec.backends.onnx import GRAPH
from explaingec.backends.onnx.encoding import Encoder, Layout
from explaingec.models.folder import write_model
from explaingec.rules.en.lessons import LESSONS, TYPES
from explaingec.syntax.bundled import BundledParser

LAYOUT = Layout(["inline"], ["offset"], before=9, after=6)
OFFSETS = [f"at {place}" for place in ("old", "new", *range(-LAYOUT.before, LAYOUT.after + 1))]
TEXTS_A_TASK = 5000
ESSAY_REPEATS = 3
SAMPLE = 512


def scripted(texts: list[str], essays: list[MarkedEssay], encoding: tuple, options) -> list[Item]:
    """The parts do not depend on the number of processes, so neither do the items."""
    mistakes = mistakes_in(essays, BundledParser())
    count = -(-len(texts) // TEXTS_A_TASK)
    tasks = (
        joblib.delayed(scripted_items)(
            texts[n::count], mistakes, options.pairs // count, options.seed + n, encoding
        )
        for n in range(count)
    )
    return [item for part in joblib.Parallel(options.jobs)(tasks) for item in part]


def tensors(batch: Sequence[Item]) -> tuple[torch.Tensor, torch.Tensor]:
    gold = torch.tensor([item[1:] for item in batch], device=device())
    return padded([item.rows for item in batch]).long(), gold


@torch.no_grad()
def accuracy(network: Network, items: Sequence[Item]) -> str:
    rows, gold = tensors(items)
    network.to(device()).eval()
    outputs = network.head(network.states(rows, padded=True), rows)
    network.cpu()
    return ", ".join(
        f"{name} {(given.argmax(1) == wanted)[wanted >= 0].float().mean():.1%}"
        for name, given, wanted in zip(Weighing.outputs, outputs, gold.T, strict=True)
    )


def train(options: argparse.Namespace) -> None:
    torch.manual_seed(options.seed)
    torch.set_float32_matmul_precision("high")
    essays = marked_essays(options.essays)
    seen = [essay for essay in essays if not is_kept_from_network(essay)]
    texts = open_sentences(options.shared, options.seed)[: options.pairs]
    config = cut_config(options.base, options.layers, dropout=0.1)
    base = AutoModel.from_pretrained(options.base, config=config, dtype=torch.float32)
    whole = AutoTokenizer.from_pretrained(options.base)
    tokenizer = trim_vocabulary(
        base, whole.backend_tokenizer.to_str(), texts + 3 * [e.essay.correction for e in seen]
    )
    specials = specials_of(whole, tokenizer)
    encoding = (LAYOUT, tokenizer, specials, OFFSETS)
    written, unseen = (
        items_of(part, Encoder(*encoding), by_script=False)
        for part in (seen, list(filter(is_kept_from_network, essays)))
    )
    made = scripted(texts, seen, encoding, options)
    print(f"{len(written)} items of essays, {len(made)} by script")
    head = partial(Weighing, lessons=len(LESSONS), types=len(TYPES))
    network = Network(base, len(OFFSETS), None, head).to(device())
    narrow(base, options.width, lambda: network.loss(*tensors(written[:SAMPLE])))
    passes = [made + written * ESSAY_REPEATS] * options.passes
    steps = batches(passes, lambda item: len(item.rows), options.seed, options.batch)
    recipe = {name: vars(options)[name] for name in RECIPE}
    fit(
        network,
        network.rates(options.rate),
        steps,
        lambda batch: network.loss(*tensors(batch)),
        options.checkpoint,
        f"{recipe}, {len(steps)} steps",
    )
    print("essays kept back:", accuracy(network, unseen))
    settings = {
        "layout": attrs.asdict(LAYOUT),
        "lessons": LESSONS,
        "types": TYPES,
        "specials": specials,
        "features": OFFSETS,
    }
    files = {
        GRAPH: graph_of(network, torch.tensor(written[0].rows).long(), quantised=True),
        SETTINGS: json.dumps(settings).encode(),
        TOKENIZER: tokenizer.encode(),
    }
    trained_on = {"essays": len(seen), "pairs by script": len(made) // 2}
    write_model(
        options.output, "onnx", files, conventions=["learner"], trained_on=trained_on, recipe=recipe
    )


RECIPE = {
    "base": "distilbert/distilbert-base-uncased",
    "layers": 4,
    "width": 768,
    "pairs": 400_000,
    "passes": 2,
    "batch": 256,
    "rate": 1.5e-4,
    "seed": 0,
}


def main(argv: Sequence[str] | None = None) -> None:
    cli = argparse.ArgumentParser(
        description=__doc__, formatter_class=argparse.RawTextHelpFormatter
    )
    cli.add_argument("shared", type=Path, help="a folder with en/open")
    cli.add_argument("--output", type=Path, required=True)
    cli.add_argument("--essays", type=Path, help="a folder of marked essays, in place of ours")
    cli.add_argument("--checkpoint", type=Path, default=Path("runs/network.pt"))
    cli.add_argument("--jobs", type=int, default=-1, help="processes that put errors in")
    for name, value in RECIPE.items():
        cli.add_argument(f"--{name}", type=type(value), default=value, help=f"default: {value}")
    logging.set_verbosity_error()
    train(cli.parse_args(argv))


if __name__ == "__main__":
    main()
