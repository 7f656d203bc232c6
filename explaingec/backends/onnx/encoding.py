"""An edit and a window of its sentence, as the rows of numbers that an encoder reads."""

from collections.abc import Callable, Iterable, Sequence
from enum import IntEnum
from functools import lru_cache
from typing import NamedTuple

from attrs import field, frozen, validators
from tokenizers import Tokenizer

from explaingec.backends.onnx.features import FEATURES, Slot
from explaingec.rules.en.change import LONGEST_WORD, Change
from explaingec.rules.en.sentence import plain

# Together these keep the longest input under the 512 positions of BERT and its kin.
WIDEST_WINDOW = 24
LONGEST_EDIT = 8
MOST_PIECES = 4

CACHED_WORDS = 20_000
PARTS = ("error", "correction", "inline", "old", "new")
PIECE, SEGMENT, ROLE, FIRST_FEATURE = range(4)
"""The columns of a row."""


class Role(IntEnum):
    """What a row stands for. Only the first piece of a word has a role."""

    PADDING = 0
    NONE = 1
    ERROR_CONTEXT = 2
    OLD = 3
    CONTEXT = 4
    NEW = 5


_WINDOW = [validators.instance_of(int), validators.ge(1), validators.le(WIDEST_WINDOW)]


@frozen
class Layout:
    """What a model is shown."""

    parts: tuple[str, ...] = field(
        converter=tuple, validator=validators.deep_iterable(validators.in_(PARTS))
    )
    """The segments: a side of the pair, both sides of the edit inline, or its words alone."""
    features: tuple[str, ...] = field(
        default=(), converter=tuple, validator=validators.deep_iterable(validators.in_(FEATURES))
    )
    before: int = field(default=WIDEST_WINDOW, validator=_WINDOW)
    after: int = field(default=WIDEST_WINDOW, validator=_WINDOW)

    def slots(self, change: Change) -> list[list[Slot]]:
        """The words of each segment. An empty side of the edit is one slot without text."""
        tokens = change.sentence.tokens
        left = range(max(0, change.start - self.before), change.start)
        right = range(change.end, min(len(tokens), change.end + self.after))
        old = [Slot(word, "old", -1) for word in change.old[:LONGEST_EDIT] or [""]]
        new = [
            Slot(plain(tokens[i]), "new", i) for i in range(change.start, change.end)[:LONGEST_EDIT]
        ] or [Slot("", "new", -1)]
        lead, tail = ([Slot(plain(tokens[i]), "", i) for i in side] for side in (left, right))
        parts = {
            "error": lead + old + tail,
            "correction": lead + new + tail,
            "inline": lead + old + new + tail,
            "old": old,
            "new": new,
        }
        return [parts[name] for name in self.parts]


class Specials(NamedTuple):
    """The ids of the pieces that open the input, end a segment and stand for no word."""

    start: int
    end: int
    empty: int


class Encoded(NamedTuple):
    """One row for each word piece, and the row at which each word of the context is read."""

    rows: list[list[int]]
    places: dict[int, int]
    """From an index in the sentence to a row; the later one, where a word is shown twice."""
    words: dict[int, int]
    """From a row to an index in the sentence."""


def splitter(tokenizer_json: str, empty: int) -> Callable[[str], list[int]]:
    """A function from a word to its first pieces and its last, which holds the inflection."""
    tokenizer = Tokenizer.from_str(tokenizer_json)
    tokenizer.no_padding()
    tokenizer.no_truncation()

    @lru_cache(CACHED_WORDS)
    def split(word: str) -> list[int]:
        # Byte-level vocabularies mark the start of a word by the space before it.
        text = f" {word}".encode(errors="replace").decode()
        ids: list[int] = tokenizer.encode(text, add_special_tokens=False).ids
        return ids[:-1][: MOST_PIECES - 1] + ids[-1:] if word and ids else [empty]

    return lambda word: split(word[:LONGEST_WORD])


class Encoder:
    """Encodes changes for one model. Feature 0 stands for all that it has not learnt."""

    def __init__(
        self, layout: Layout, tokenizer: str, specials: Iterable[int], features: Sequence[str]
    ) -> None:
        self.layout = layout
        self._specials = Specials(*specials)
        self._features = {name: number for number, name in enumerate(features, 1)}
        self._pieces = splitter(tokenizer, self._specials.empty)

    def encode(self, change: Change) -> Encoded:
        """The model's input for one change."""
        describe = describer(self.layout, change)
        known = self._features.get
        rows: list[list[int]] = []
        words = {}
        for segment, slots in enumerate(self.layout.slots(change)):
            context = Role.ERROR_CONTEXT if self.layout.parts[segment] == "error" else Role.CONTEXT
            for slot in slots:
                features = [known(name, 0) for name in describe(slot)]
                first, *rest = self._pieces(slot.text)
                if not slot.side:
                    words[len(rows) + 1] = slot.place
                rows.append([first, segment, _ROLES.get(slot.side, context), *features])
                rows += ([piece, segment, Role.NONE, *features] for piece in rest)
            blank = [0] * (len(rows[0]) - FIRST_FEATURE)
            rows.append([self._specials.end, segment, Role.NONE, *blank])
        rows.insert(0, [self._specials.start, 0, Role.NONE, *blank])
        return Encoded(rows, {index: row for row, index in words.items()}, words)


_ROLES = {"old": Role.OLD, "new": Role.NEW}


def describer(layout: Layout, change: Change) -> Callable[[Slot], list[str]]:
    """A function that names the features of each slot of this change."""
    kinds = [FEATURES[name](change) for name in layout.features]
    return lambda slot: [feature for kind in kinds for feature in kind(slot)]
