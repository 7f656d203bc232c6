"""Learning from a larger network's answers, which needs no labels."""

import random
import zlib
from collections.abc import Sequence
from pathlib import Path
from typing import NamedTuple

import joblib
import numpy as np
import torch
from torch import Tensor, nn
from torch.nn.functional import binary_cross_entropy
from tqdm import tqdm

from backends.corpora import essays
from backends.transformer.fitting import padded
from explaingec.backends.choosing import cases_of
from explaingec.backends.imitation import Chances
from explaingec.backends.onnx import OnnxBackend
from explaingec.backends.onnx.encoding import Encoded
from explaingec.models.folder import ModelFolder
from explaingec.results import Edit, Pair
from explaingec.rules.en.change import Change, changes_of
from explaingec.rules.en.lessons import BOOK, TYPES
from explaingec.syntax.bundled import BundledParser

FLOOR = 1e-6


class Answered(NamedTuple):
    """An edit with the teacher's chances, in the student's order of types."""

    rows: Tensor
    types: Tensor
    evidence: Tensor
    """For each row and type; -1 where the row is no word that both networks read."""


def unlabelled_changes(shared: Path, count: int, seed: int) -> list[Change]:
    """Some changes of words in the essays that are not set aside."""
    parser, changes = BundledParser(), []
    kept = [essay for essay in essays(shared) if not essay.set_aside]
    for essay in random.Random(seed).sample(kept, len(kept)):
        if len(changes) >= count:
            break
        edits = tuple(Edit(a, b, essay.text[a:b], new) for a, b, new in essay.edits)
        cases = cases_of(BOOK, changes_of(Pair(essay.text, essay.correction, edits), parser))
        changes += (case.change for case in cases if case.changes_words)
    return changes[:count]


def teachers_chances(teacher: Path, changes: Sequence[Change], cache: Path) -> list[Chances]:
    """They take minutes to work out, so a resumed run reads them from the folder `cache`."""

    @joblib.Memory(cache, verbose=0).cache
    def ask(signature: str, edits: int) -> list[Chances]:
        predict = OnnxBackend(model=teacher).network
        return [predict(change).chances for change in tqdm(changes, "teacher", mininterval=2)]

    edits = zlib.crc32(repr([(c.key, c.start, c.sentence.tokens) for c in changes]).encode())
    found = ask(ModelFolder(teacher, "onnx").signature, edits)
    if None in found:
        raise SystemExit(f"The network in {teacher} marks no evidence. Give another --teacher.")
    return found


def answered(encoded: Encoded, chances: Chances, types: Sequence[str]) -> Answered:
    columns = list(map(TYPES.index, types))
    evidence = np.full((len(encoded.rows), len(types)), -1, np.float32)
    for index, marked in zip(chances.words, chances.marked, strict=True):
        if index in encoded.places:
            evidence[encoded.places[index]] = marked[columns]
    own = torch.tensor(chances.types[columns], dtype=torch.float32)
    return Answered(torch.tensor(encoded.rows), own, torch.from_numpy(evidence))


def distilled_loss(head: nn.Module, states: Tensor, rows: Tensor, batch: list[Answered]) -> Tensor:
    """The cross-entropy with the teacher, in which each type's evidence counts by its chance."""
    types, evidence, *_ = head(states, rows)
    wanted, marked = padded([item.types for item in batch]), padded([i.evidence for i in batch], -1)
    weights = (marked >= 0) * wanted[:, None]
    of_words = binary_cross_entropy(
        evidence.clamp(FLOOR, 1 - FLOOR), marked.clamp(0, 1), weights, reduction="sum"
    )
    return (of_words - (wanted * (types + FLOOR).log()).sum()) / len(batch)
