"""Train the bundled tagger and parser on CoNLL-U files and write its model folder.

python -m backends.parser.train TRAIN.conllu... --dev DEV.conllu --output FOLDER
"""

import argparse
import random
import re
from collections import Counter, defaultdict
from collections.abc import Iterator
from functools import cache
from pathlib import Path

import torch
from torch import Tensor
from torch.nn.functional import cross_entropy
from torch.optim.swa_utils import AveragedModel

from backends.corpora import Token, treebank
from backends.parser.export import export
from backends.parser.features import kept_features
from backends.parser.network import Embedding, Network
from backends.parser.noise import Noise
from explaingec.syntax.encoding import ROOT, clues, encode

PRETRAINED_WIDTH = 256
BATCH_TOKENS = 500
LEARNING_RATE = 4e-3
WORD_DROPOUT = 0.08
NOISY_SHARE = 0.45
UNANNOTATED = "?"
NEVER = -1e4
_OLDER_SUBTYPE = re.compile(r":(?:tmod|npmod)$")
Sentences = list[list[Token]]


def annotated(path: Path) -> Sentences:
    """A treebank with today's names of relations. If it has no features, its tokens say so."""
    found = treebank(path)
    featureless = all(token.features == "_" for sentence in found for token in sentence)
    return [
        [
            token._replace(
                features=UNANNOTATED if featureless else token.features,
                relation=_OLDER_SUBTYPE.sub(":unmarked", token.relation),
            )
            for token in sentence
        ]
        for sentence in found
    ]


def joint_tag(token: Token) -> str:
    return f"{token.upos} {token.tag} {kept_features(token)}"


def word_vectors(encoder: str) -> dict[str, Tensor]:
    """The whole words of an encoder's input table, reduced to their principal components."""
    from transformers import AutoModel, AutoTokenizer

    pieces = AutoTokenizer.from_pretrained(encoder).get_vocab()
    words = sorted(w for w in pieces if w.isascii() and (w.isalpha() or len(w) == 1))
    table = AutoModel.from_pretrained(encoder).get_input_embeddings().weight.detach()
    rows = table[[pieces[word] for word in words]]
    rows = rows - rows.mean(0)
    rows = rows @ torch.linalg.eigh(rows.T @ rows).eigenvectors[:, -PRETRAINED_WIDTH:]
    return dict(zip(words, rows / rows.std(), strict=True))


class Inventory:
    """The embedding keys, tags and relations of a treebank."""

    def __init__(self, sentences: Sentences, vectors: dict[str, Tensor]) -> None:
        tokens = [token for sentence in sentences for token in sentence]
        self.vectors = vectors
        forms = Counter(token.form.lower() for token in tokens)
        words = dict.fromkeys([*vectors, *(w for w, n in forms.items() if n >= 4), "0"], 0)
        self.counts = Counter(clue for token in tokens for clue in clues(token.form, words))
        others = sorted(key for key, n in self.counts.items() if key[:1] == " " and n >= 5)
        self.keys = {key: row for row, key in enumerate(dict.fromkeys(["", ROOT, *words, *others]))}
        tags = Counter(joint_tag(token) for token in tokens if token.features != UNANNOTATED)
        self.tags = {tag: i for i, tag in enumerate(sorted(t for t in tags if tags[t] >= 5))}
        self.relations = {r: i for i, r in enumerate(sorted({t.relation for t in tokens}))}
        # An answer is a joint tag, or only the beginning of one where the rest is not known.
        partial = sorted({tag.rpartition(" ")[0] for tag in self.tags})
        self._answers = {answer: i for i, answer in enumerate([*self.tags, *partial, ""])}

    def allowed(self) -> Tensor:
        """For each answer, 0 at the tags that fit it and NEVER at the others."""
        fits = [
            [answer in ("", tag, tag.rpartition(" ")[0]) for tag in self.tags]
            for answer in self._answers
        ]
        return NEVER * ~torch.tensor(fits)

    def _answer(self, token: Token) -> int:
        partial = f"{token.upos} {token.tag}"
        whole = partial if token.features == UNANNOTATED else joint_tag(token)
        return next(self._answers[a] for a in (whole, partial, "") if a in self._answers)

    def network(self) -> Network:
        blank = torch.zeros(PRETRAINED_WIDTH)
        pretrained = torch.stack([self.vectors.get(key, blank) for key in self.keys])
        # A rare word with a row of its own would be memorised, and teach nothing about the rest.
        learned = torch.tensor([self.counts[k] >= 8 or k not in self.vectors for k in self.keys])
        embedding = Embedding(pretrained, learned.cumsum(0) * learned)
        return Network(embedding, len(self.tags), len(self.relations))

    def tensors(self, sentences: Sentences) -> list[tuple[Tensor, Tensor]]:
        """For each sentence length, the keys and the (tag, head, relation) answers."""
        by_length = defaultdict(list)
        encoded = cache(lambda form: encode(form, self.keys))
        for sentence in sentences:
            keys = [encoded(form) for form in (ROOT, *(t.form for t in sentence))]
            answers = [
                (self._answer(t), t.head, self.relations.get(t.relation, -100)) for t in sentence
            ]
            by_length[len(sentence)].append((keys, answers))
        return [tuple(map(torch.tensor, zip(*rows, strict=True))) for rows in by_length.values()]


def batches(groups: list[tuple[Tensor, Tensor]]) -> Iterator[tuple[Tensor, Tensor]]:
    chunks = [
        (keys[rows], answers[rows])
        for keys, answers in groups
        for rows in torch.randperm(len(keys)).tensor_split(1 + keys[..., 0].numel() // BATCH_TOKENS)
    ]
    random.shuffle(chunks)
    return (chunk for chunk in chunks if len(chunk[0]))


def loss_of(network: Network, keys: Tensor, answers: Tensor, allowed: Tensor) -> Tensor:
    keys = keys.clone()
    keys[:, 1:, 0] *= torch.rand(keys[:, 1:, 0].shape) > WORD_DROPOUT
    tags, *scores = network(keys, torch.nn.functional.pad(answers[..., 1], (1, 0)))
    losses = (
        cross_entropy(score.flatten(0, 1), answers[..., column].flatten(), reduction="sum")
        for column, score in enumerate(scores, 1)
    )
    fitting = (tags.log_softmax(-1) + allowed[answers[..., 0]]).logsumexp(-1)
    return (sum(losses) - fitting.sum()) / BATCH_TOKENS


@torch.no_grad()
def accuracy(network: Network, groups: list[tuple[Tensor, Tensor]]) -> str:
    network.eval()
    right = torch.cat(
        [
            (torch.stack([s.argmax(-1) for s in network(keys)], -1) == answers).flatten(0, 1)
            for keys, answers in groups
        ]
    ).float()
    tags, heads, relations = right.T
    return f"all tags {tags.mean():.4f} UAS {heads.mean():.4f} LAS {(heads * relations).mean():.4f}"


def running_average(mean: Tensor, weights: Tensor, count: Tensor) -> Tensor:
    """It forgets quickly at first, or a small treebank would never outgrow its random start."""
    return mean.lerp(weights, max(0.01, 9 / (10 + int(count))))


def train(
    inventory: Inventory, sentences: Sentences, dev: Sentences, passes: int, checkpoint: Path
) -> Network:
    """Train, or go on from the checkpoint, and return the running average of the weights."""
    noise, allowed, dev_groups = Noise(sentences), inventory.allowed(), inventory.tensors(dev)
    network = inventory.network()
    average = AveragedModel(network, avg_fn=running_average)
    optimiser = torch.optim.AdamW(
        network.parameters(), betas=(0.9, 0.95), weight_decay=0.03, fused=True
    )
    parts = {"network": network, "average": average, "optimiser": optimiser}
    done = 0
    if checkpoint.exists():
        saved = torch.load(checkpoint)
        done = saved["passes"]
        for name, part in parts.items():
            part.load_state_dict(saved[name])
    for number in range(done, passes):
        optimiser.param_groups[0]["lr"] = LEARNING_RATE * min(1, 1.5 * (1 - number / passes))
        network.train()
        noisy = [noise(s) if random.random() < NOISY_SHARE else s for s in sentences]
        for step, (keys, answers) in enumerate(batches(inventory.tensors(noisy))):
            optimiser.zero_grad()
            loss_of(network, keys, answers, allowed).backward()
            torch.nn.utils.clip_grad_norm_(network.parameters(), 3.0)
            optimiser.step()
            if step % 8 == 0:
                average.update_parameters(network)
        print(f"pass {number + 1}/{passes}: dev {accuracy(average.module, dev_groups)}", flush=True)
        states = {name: part.state_dict() for name, part in parts.items()}
        torch.save({"passes": number + 1, **states}, checkpoint.with_suffix(".part"))
        checkpoint.with_suffix(".part").replace(checkpoint)
    return average.module.eval()


def main() -> None:
    cli = argparse.ArgumentParser(description=__doc__)
    cli.add_argument("train", type=Path, nargs="+")
    cli.add_argument("--dev", type=Path, required=True)
    cli.add_argument("--output", type=Path, required=True)
    cli.add_argument("--passes", type=int, default=44)
    cli.add_argument(
        "--vectors", default="google-bert/bert-base-uncased", help="an encoder, or none"
    )
    cli.add_argument("--checkpoint", type=Path, help="default: runs/OUTPUT-NAME.pt")
    args = cli.parse_args()
    random.seed(0)
    torch.manual_seed(0)
    checkpoint = args.checkpoint or Path("runs", f"{args.output.name}.pt")
    checkpoint.parent.mkdir(parents=True, exist_ok=True)
    sentences = [sentence for path in args.train for sentence in annotated(path)]
    inventory = Inventory(sentences, {} if args.vectors == "none" else word_vectors(args.vectors))
    network = train(inventory, sentences, annotated(args.dev), args.passes, checkpoint)
    labels = {name: list(getattr(inventory, name)) for name in ("keys", "tags", "relations")}
    export(network, labels, sentences, args.output, [path.name for path in args.train])


if __name__ == "__main__":
    main()
