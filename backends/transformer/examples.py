"""Labelled rows, as the changes that a backend sees."""

from collections.abc import Sequence
from typing import NamedTuple

from explaingec.formats.expect import Record
from explaingec.rules.en.change import Change, changes_of
from explaingec.rules.en.sentence import parse
from explaingec.rules.en.types import OTHERS
from explaingec.syntax.bundled import BundledParser


class Example(NamedTuple):
    record: Record
    change: Change

    def is_evidence(self, index: int) -> bool:
        """Whether the labels mark this word of our own sentence."""
        items = self.record.label.items
        tokens = self.record.tokens_of(self.change.evidence([index])) if items else ()
        return any((token, self.record.label.type) in items for token in tokens)


def examples_of(records: Sequence[Record]) -> list[Example]:
    parser = BundledParser()
    examples = [Example(record, changes_of(record.pair, parser)[0]) for record in records]
    parse(example.change.sentence for example in examples)
    return examples


class Names(NamedTuple):
    """What a model's outputs stand for."""

    types: list[str]
    lessons: list[str]

    @classmethod
    def of(cls, records: Sequence[Record]) -> "Names":
        types = {record.label.type for record in records} - {OTHERS}
        return cls([OTHERS, *sorted(types)], sorted({r.lesson for r in records if r.lesson}))
