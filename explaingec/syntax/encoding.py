"""How the bundled parser sees a token. Training and parsing share it."""

from collections.abc import Mapping

from explaingec.alignment import fold

ROOT = "<root>"
SHORTEST_STEM = 3
LONGEST_STEM = 18


def clues(token: str, vocabulary: Mapping[str, int]) -> tuple[str, str, str, str]:
    """The embedding keys of a token: its word, two endings and its shape.

    An unknown word borrows the vector of its longest known beginning ("skateboarders" that of
    "skate"), and its shape says so.
    """
    word = "0" if token[:1].isdigit() and token[-1:].isdigit() else fold(token)
    stem, known = word, "whole"
    if word not in vocabulary:
        stem = word[:-1][:LONGEST_STEM]
        while len(stem) >= SHORTEST_STEM and stem not in vocabulary:
            stem = stem[:-1]
        stem, known = (stem, "part") if len(stem) >= SHORTEST_STEM else ("", "none")
    return stem, f" 2{word[-2:]}", f" 3{word[-3:]}", f" {_shape(token)} {known}"


def encode(token: str, vocabulary: Mapping[str, int]) -> tuple[int, ...]:
    """The rows of the embedding table that are summed for a token. Row 0 is for the unknown."""
    stem, two, three, shape = clues(token, vocabulary)
    row = vocabulary.get
    return row(stem, 0), row(two, 0), row(three, 0), row(shape, 0)


def _shape(token: str) -> str:
    if not token.isalpha() and any(map(str.isdigit, token)):
        return "number" if token[0].isdigit() else "code"
    if token.islower():
        return "lower" if token.isalpha() else "marked"
    if token.isupper():
        return "upper" if len(token) > 1 else "initial"
    return "title" if token[:1].isupper() else "other"
