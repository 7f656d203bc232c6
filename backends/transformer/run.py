"""A model in training: its stages, each with a checkpoint, and the folder that it writes."""

import json
import random
import zlib
from pathlib import Path

import attrs
import torch

from backends.transformer.distilling import Answered, answered, teachers_chances
from backends.transformer.encoder import EncoderTask
from backends.transformer.examples import Names, examples_of
from backends.transformer.fitting import batches, fit
from backends.transformer.generation import GenerationTask
from backends.transformer.masking import Masking
from backends.transformer.recipe import Recipe
from explaingec.backends.imitation import Decision
from explaingec.backends.neural import SETTINGS, TOKENIZER
from explaingec.backends.onnx.encoding import Specials
from explaingec.formats.expect import Record
from explaingec.models.folder import write_model

DEV_RATE = 0.5
"""The learning rate on dev, as a share of that on train."""


class Run:
    """A model in training, with the folder of its checkpoints."""

    def __init__(self, recipe: Recipe, train: list[Record], dev: list[Record], folder: Path):
        self.recipe, self.folder = recipe, folder
        self.names = Names.of(train + dev)
        examples = examples_of(train)
        torch.manual_seed(recipe.seed)
        kind = GenerationTask if recipe.method.head == "generation" else EncoderTask
        self.task = kind(recipe, self.names, examples)
        self.items = [self.task.item(example, by_annotators=False) for example in examples]
        self.changes = [example.change for example in examples]
        self.answered: list[Answered] = []
        self.sample = self.items[0][0]
        self.seconds = 0.0

    def ask(self, teacher: Path) -> None:
        """Get a teacher's answers for all the changes."""
        chances = teachers_chances(teacher, self.changes, self.folder.with_name("answers"))
        self.answered = [
            answered(self.task.encoder.encode(change), own, self.names.types)
            for change, own in zip(self.changes, chances, strict=True)
        ]

    def _learn_words(self) -> float:
        """Guess masked words in all the changes. Returns the CPU seconds."""
        masking = Masking(self.task.network, Specials(*self.task.settings["specials"]).empty)
        rows = [torch.tensor(self.task.encoder.encode(change).rows) for change in self.changes]
        steps = batches([rows] * self.recipe.masked_passes, len, self.recipe.seed)
        recipe, checkpoint = f"{self.recipe}, {len(steps)} steps", self.folder / "words.pt"
        return fit(
            masking, masking.rates(self.recipe.rate), steps, masking.loss, checkpoint, recipe
        )

    def learn_train(self, passes: int, teacher_passes: int = 0) -> None:
        """Go through train and a teacher's answers, or pick up the weights of the run that did."""
        self.seconds = self._learn_words() if self.recipe.masked_passes else 0
        lists = [self.items] * passes + [self.answered] * teacher_passes
        self.seconds += self._fit("train", lists, self.recipe.rate)

    def learn_dev(self, name: str, dev: list[Record], passes: int) -> None:
        """Go on with dev, mixed with some earlier rows so that those are not forgotten."""
        items = [self.task.item(example, by_annotators=True) for example in examples_of(dev)]
        chance, earlier = random.Random(self.recipe.seed), self.items + self.answered
        replayed = min(len(earlier), len(items) // 2)
        mixed = [items + chance.sample(earlier, replayed) for _ in range(passes)]
        self.seconds += self._fit(name, mixed, DEV_RATE * self.recipe.rate)

    def _fit(self, name: str, passes: list[list], rate: float) -> float:
        steps = batches(passes, lambda item: len(item[0]), self.recipe.seed)
        lengths = [[len(item[0]) for item in items] for items in passes]
        answers = [item.types.argmax().item() for item in self.answered]
        data = zlib.crc32(repr((lengths, answers, self.names, self.task.settings)).encode())
        task, recipe = self.task, f"{self.recipe}, {len(steps)} steps, data {data:08x}"
        checkpoint = self.folder / f"{name}.pt"
        return fit(task.network, task.rates(rate), steps, task.loss, checkpoint, recipe)

    def write(self, folder: Path, files: dict[str, bytes], decision: Decision, **about) -> None:
        settings = {
            "layout": attrs.asdict(self.recipe.layout),
            "decision": attrs.asdict(decision),
            **self.names._asdict(),
            **self.task.settings,
        }
        files = files | {
            SETTINGS: json.dumps(settings).encode(),
            TOKENIZER: self.task.tokenizer.encode(),
        }
        about |= {"recipe": self.recipe._asdict(), "cpu_seconds": round(self.seconds)}
        write_model(folder, self.task.kind, files, **about)
