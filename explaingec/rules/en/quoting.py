"""The learner's words, as a message quotes them."""

from collections.abc import Iterator
from typing import Any, NamedTuple

from explaingec.rules.en.sentence import Sentence
from explaingec.syntax import Word

LONGEST_QUOTE = 80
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


def shortened(text: str) -> str:
    """The text on one line, without its middle if it is long."""
    text = " ".join(text.split())
    if len(text) <= LONGEST_QUOTE:
        return text
    half = LONGEST_QUOTE // 2
    start, end = text[:half], text[-half:]
    return f"{start.rpartition(' ')[0] or start} ... {end.partition(' ')[2] or end}"
