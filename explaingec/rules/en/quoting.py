"""The learner's words, as a message quotes them."""

from collections.abc import Iterator
from typing import Any, NamedTuple

from explaingec.rules.en.sentence import Sentence
from explaingec.rules.frames import shortened
from explaingec.syntax import Word

WIDEST_GAP = 3
_NO_QUOTES = str.maketrans("", "", '"“”')


class Token(NamedTuple):
    """A word of a sentence that need not be parsed. A fact may give it in place of a `Word`."""

    sentence: Sentence
    place: int

    @property
    def form(self) -> str:
        """The token as rules see it."""
        return self.sentence.forms[self.place]


def tokens_in(value: Any) -> Iterator[Token]:
    """The tokens of a fact's value: a word, a token, or a list of such values."""
    if isinstance(value, Word):
        if value:
            yield Token(value.sentence, value.index)
    elif isinstance(value, Token):
        yield value
    elif isinstance(value, list):
        for item in value:
            yield from tokens_in(item)


def quoted(value: Any) -> str:
    """Words as they are written in the correction, with "..." for any long gap between them."""
    if isinstance(value, str | int):
        return shortened(str(value))
    runs: list[tuple[Sentence, list[int]]] = []
    for sentence, place in sorted(tokens_in(value), key=lambda t: (t.sentence.number, t.place)):
        if runs and runs[-1][0] is sentence and place - runs[-1][1][1] <= WIDEST_GAP:
            runs[-1][1][1] = place
        else:
            runs.append((sentence, [place, place]))
    text = " ... ".join([sentence.quote(*run) for sentence, run in runs])
    return shortened(text.translate(_NO_QUOTES))
