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
        stems = (word[:n] for n in range(min(len(word) - 1, LONGEST_STEM), SHORTEST_STEM - 1, -1))
        stem = next((stem for stem in stems if stem in vocabulary), "")
        known = "part" if stem else "none"
    return stem, f" 2{word[-2:]}", f" 3{word[-3:]}", f" {_shape(token)} {known}"


def encode(token: str, vocabulary: Mapping[str, int]) -> tuple[int, ...]:
    """The rows of the embedding table that are summed for a token. Row 0 is for the unknown."""
    return tuple(vocabulary.get(clue, 0) for clue in clues(token, vocabulary))


def _shape(token: str) -> str:
    if any(character.isdigit() for character in token):
        return "number" if token[0].isdigit() else "code"
    if token.islower():
        return "lower" if token.isalpha() else "marked"
    if token.isupper():
        return "upper" if len(token) > 1 else "initial"
    return "title" if token[:1].isupper() else "other"
