"""Write a trained parser as a model folder."""

import io
import json
from collections import Counter, defaultdict
from collections.abc import Iterator
from pathlib import Path

import torch
from rapidfuzz.distance import Prefix
from torch import Tensor, nn

from backends.corpora import Token
from backends.parser.network import Network, Table
from explaingec.alignment import fold
from explaingec.models.folder import write_model
from explaingec.models.packaged import read_text
from explaingec.rules.en.morphology import DICTIONARY, is_noun, singulars, verb_forms
from explaingec.syntax.lemmas import LONGEST_ENDING, LONGEST_SHARED_ENDING, lemma_of


class Decisions(nn.Module):
    """The best tag, head and relation of each token, and the arc scores to mend a cycle with."""

    def __init__(self, network: Network) -> None:
        super().__init__()
        self.network = network

    def forward(self, keys: Tensor) -> tuple[Tensor, Tensor]:
        tags, arcs, relations = self.network(keys)
        return torch.stack([tags.argmax(-1), arcs.argmax(-1), relations.argmax(-1)], 1), arcs


def dictionary_forms() -> Iterator[tuple[str, str, str]]:
    """The tag, form and lemma of inflected words, most of which no treebank has."""
    for form in filter(str.isalpha, filter(str.islower, read_text(DICTIONARY).split())):
        readings = [(tag, verb) for verb, tags in verb_forms(form).items() for tag in tags]
        readings += [("NNS", noun) for noun in singulars(form) if is_noun(noun)]
        for tag, lemma in sorted(readings):
            if sum(tag == other for other, _ in readings) == 1 and lemma != form:
                yield tag, form, lemma


def lemma_endings(sentences: list[list[Token]]) -> dict[str, dict[str, tuple[int, str]]]:
    """The commonest rule of each ending, kept only where shorter endings would get it wrong."""
    seen = defaultdict(Counter)
    for sentence in sentences:
        for token in sentence:
            if "Typo" not in token.features and token.lemma != "_":
                seen[token.tag, fold(token.form)][fold(token.lemma)] += 1
    for tag, form, lemma in dictionary_forms():
        seen[tag, form][lemma] += 0.5
    rules = {}
    for (tag, form), lemmas in seen.items():
        lemma = lemmas.most_common(1)[0][0]
        shared = Prefix.similarity(form, lemma)
        rules[tag, form] = (len(form) - shared, lemma[shared:])
    endings = defaultdict(dict)

    def add(tag: str, ending: str, form: str, rule: tuple[int, str]) -> None:
        if lemma_of(form, tag, endings) != form[: len(form) - rule[0]] + rule[1]:
            endings[tag][ending] = rule

    for length in range(1, LONGEST_SHARED_ENDING + 1):
        votes = defaultdict(Counter)
        for (tag, form), rule in rules.items():
            if rule[0] <= length < len(form):
                votes[tag, form[-length:]][rule] += 1
        for (tag, ending), counts in votes.items():
            rule, count = counts.most_common(1)[0]
            if count > 1:
                add(tag, ending, f"#{ending}", rule)
    for (tag, form), rule in rules.items():
        add(tag, f"^{form}"[-LONGEST_ENDING:], form, rule)
    return endings


def export(
    network: Network,
    labels: dict[str, list[str]],
    sentences: list[list[Token]],
    folder: Path,
    trained_on: list[str],
) -> None:
    network.embedding = Table(network.embedding)
    graph = io.BytesIO()
    torch.onnx.export(
        Decisions(network).eval(),
        (torch.zeros(1, 5, 4, dtype=torch.long),),
        graph,
        input_names=["keys"],
        output_names=["best", "arcs"],
        dynamic_axes={"keys": {0: "sentences", 1: "tokens"}},
        opset_version=17,
        dynamo=False,
    )
    tables = json.dumps({**labels, "endings": lemma_endings(sentences)}, separators=(",", ":"))
    files = {"parser.onnx": graph.getvalue(), "tables.json": tables.encode()}
    write_model(folder, "parser", files, trained_on=trained_on)
