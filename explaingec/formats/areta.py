"""ARETA's output, a word and its tags on each line, and files of labelled pairs."""

import re
from collections.abc import Iterable, Iterator
from typing import NamedTuple, TextIO

from explaingec.errors import InputError
from explaingec.formats.columns import key
from explaingec.formats.files import File, fault, name_of
from explaingec.formats.rows import Explained
from explaingec.formats.text import read_lines
from explaingec.formats.tokenised import token_edits
from explaingec.results import Edit, Result
from explaingec.rules.ar.tags import CLASS_OF

UNCHANGED = "UC"

_COLUMNS = ["source", "correction", "tags"]
# The learner corpus that the taxonomy comes from also has an "other" tag in each class.
_KNOWN = {*CLASS_OF, UNCHANGED, "OO", "MO", "XO", "SO", "PO"}
# ARETA writes UNK or nothing where it cannot tell, and arabic-gec may give only a class.
_VAGUE = {"UNK", "", "O", "M", "X", "S", "P", "DELETE"}
_OPERATIONS = {"MERGE": "SP", "SPLIT": "MG", "DELETE_XM": "XT", "DELETE_PM": "PT"}
_HEADERS = (["source", "target"], ["source", "target", "tag"], ["source", "target", "tags"])


class TaggedWord(NamedTuple):
    """Source words and what became of them. An added word has no source."""

    position: int
    """How many words of the source, split at whitespace, come before."""
    source: str
    correction: str
    tags: tuple[str, ...]
    """Empty if the word is unchanged."""


class Labelled(NamedTuple):
    """One row of a tag file."""

    source: str
    correction: str
    alternatives: tuple[frozenset[str], ...]
    """Any of these sets of tags is right. With none, the row cannot be scored."""


def tagged_words(result: Result) -> Iterator[TaggedWord]:
    """Every word of the source, in order. Edits that share a word pool their tags."""
    words, done = result.source.split(), 0
    # Each edit of whole words comes back with the number of the first edit in it.
    edits = token_edits(result.source, result.edits, list(map(str, range(len(result)))))
    firsts = [*(int(edit.type) for edit in edits), len(result)]
    for edit, first, last in zip(edits, firsts, firsts[1:], strict=False):
        yield from (TaggedWord(at, words[at], words[at], ()) for at in range(done, edit.start))
        later = (e for e in result[first + 1 : last] if not _keeps_words(result.source, e.edit))
        tags = sorted({tag for found in (result[first], *later) for tag in found.types})
        source = " ".join(words[edit.start : edit.end])
        yield TaggedWord(edit.start, source, edit.corrections[0], tuple(tags))
        done = edit.end
    yield from (TaggedWord(at, words[at], words[at], ()) for at in range(done, len(words)))


def _keeps_words(source: str, edit: Edit) -> bool:
    """Whether it only changes whitespace where some remains."""
    left, right = source[edit.start - 1 : edit.start], source[edit.end : edit.end + 1]
    return (left + edit.original + right).split() == (left + edit.replacement + right).split()


def areta_text(result: Result) -> str:
    """One sentence as ARETA writes it, with the empty line that ends it."""
    lines = (
        f"{word.source}\t{word.correction}\t{'+'.join(word.tags) or UNCHANGED}\n"
        for word in tagged_words(result)
    )
    return "".join(lines) + "\n"


def write_areta(explained: Iterable[Explained], out: TextIO) -> None:
    """Each pair as ARETA writes it."""
    out.writelines(areta_text(result) for _, result in explained)


def read_labelled(path: File, encoding: str = "utf-8") -> Iterator[Labelled]:
    """Tab-separated source, correction and tags: in that order, or as a header names them."""
    places, count = None, 0
    for number, line in enumerate(read_lines(path, encoding), 1):
        if not line.strip():
            continue
        cells = list(map(_unquoted, line.split("\t")))
        names = list(map(key, cells))
        if names in _HEADERS:
            continue
        if set(_COLUMNS) <= set(names):
            places = list(map(names.index, _COLUMNS))
            continue
        if len(cells) <= max(places or [2]):
            cause = "expected source, correction and tags, separated by tabs. Save the file as TSV."
            raise fault(path, number, cause)
        source, correction, tags = (cells[at].strip() for at in places or range(3))
        choices = [{_plain(tag.strip()) for tag in c.split("+")} for c in tags.upper().split("/")]
        used = set().union(*choices)
        if unknown := used - _KNOWN - _VAGUE:
            cause = (
                f'"{min(unknown)[:20]}" is not a tag. Join tags with "+", alternatives with "/".'
            )
            raise fault(path, number, cause)
        if source != correction or not used <= {UNCHANGED, ""}:
            sure = tuple(frozenset(c - {UNCHANGED}) for c in choices if not c & _VAGUE)
            count += bool(sure)
            yield Labelled(source, correction, sure)
    if not count:
        raise InputError(
            f"{name_of(path)} holds no changed pairs with known tags. "
            "Give source, correction and tags."
        )


def _plain(tag: str) -> str:
    """One of arabic-gec's tags, which name the correction's operation, as the error's tag."""
    return _OPERATIONS.get(tag) or re.sub("^(REPLACE|INSERT|DELETE)_", "", tag)


def _unquoted(cell: str) -> str:
    """A spreadsheet quotes a cell that holds a quote or a comma; a lone quote is the learner's."""
    match = re.fullmatch(r'"((?:[^"]|"")+)"', cell)
    return match[1].replace('""', '"') if match else cell
