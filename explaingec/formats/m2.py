"""M2: a tokenised sentence on an S line, then an A line for each edit."""

import re
import reprlib
from collections.abc import Iterable, Iterator, Sequence
from functools import lru_cache
from itertools import groupby, tee
from typing import NamedTuple, TextIO

from explaingec.errors import InputError
from explaingec.formats.files import File, fault, name_of
from explaingec.formats.rows import Explained, Row, bad_row
from explaingec.formats.text import BAD_BYTES, undecodable
from explaingec.formats.tokenised import TokenEdit, applicable, character_edits, token_edits
from explaingec.models.caching import word_cache
from explaingec.results import Result, apply_edits

ALL_ANNOTATORS = "all"

_NOTHING = "-NONE-"
_NO_EDIT = f"-1 -1|||noop|||{_NOTHING}"
_LAYOUT = "A START END|||TYPE|||CORRECTION|||REQUIRED|||-NONE-|||ANNOTATOR"
# An I line is a comment, and a T line restates an annotator's corrected sentence.
_ASIDE = re.compile(r"I |T(?:\d+(?:-A\d+)?)?\s")
_OPENING = re.compile(
    rf"\s*(?:I .*\n\s*)*S(?: .*)?\n(?:(?:{_ASIDE.pattern}).*\n)*(?:\s*?\n|A .*\|\|\|)"
)
_DOUBLE_PIPE = re.compile(r"\|(?=\|)")
_OUT_OF_RANGE = (
    "the span {} {} is out of range for a sentence of {} tokens. Check that the S line is "
    "tokenised as it was for the edits."
)
# Reading takes most of a span score's time, and this is faster than a named tuple's own call.
_new = tuple.__new__


class Sentence(NamedTuple):
    """One block of an M2 file."""

    line: int
    text: str
    """The tokens, joined by single spaces."""
    annotators: dict[int, list[TokenEdit]]
    """Never empty: a block without A lines has annotator 0, who made no edit."""
    error: InputError | None = None

    @property
    def tokens(self) -> list[str]:
        """The text, split."""
        return self.text.split()


def is_m2(path: File, head: Sequence[str]) -> bool:
    """Whether the file is M2, by its name or its first lines."""
    opening = "".join(line.removesuffix("\n") + "\n" for line in head)
    return str(path).lower().endswith((".m2", ".m2.gz")) or bool(_OPENING.match(opening))


def read_m2(
    lines: Iterable[str], path: File, encoding: str, strays: list[int] | None = None
) -> Iterator[Sentence]:
    """The blocks of `marked_lines`. A bad one has its error, for the caller to raise or record.

    Given `strays`, an edit beyond its sentence's end is no error: its line's number goes there.
    """
    first, length, source, annotator, cause, error = 0, 0, "", None, "", None
    annotators: dict[int, list[TokenEdit]] = {}
    for number, line in enumerate(lines, 1):
        if line[0] == "A" and first:
            try:
                span, kind, text, required, _, name = line.split("|||")
            except ValueError:
                required = ""
            try:
                if required != "REQUIRED":
                    span, kind, text, name = _fields_with_pipes(line)
                start, end = _span(span)
                if name != annotator:
                    edits, annotator = annotators.setdefault(int(name), []), name
            except ValueError:
                cause = f"this A line is malformed. Write it as {_LAYOUT}."
            else:
                if 0 <= start <= end <= length and kind != "noop":
                    corrections = (text,) if text.isalnum() or not text else _corrections(text)
                    edits.append(_new(TokenEdit, (start, end, corrections, kind)))
                elif kind != "noop" and strays is not None and end > length:
                    strays.append(number)
                elif kind != "noop" and not start == end == -1:
                    cause = _OUT_OF_RANGE.format(start, end, length)
        elif line.isspace() or (line[0] != "S" and _ASIDE.match(line)):
            continue
        else:
            mark, text, count = _marked_text(line)
            if mark == "S" or not first:
                if first:
                    yield _new(Sentence, (first, source, annotators or {0: []}, error))
                first, source, length = number, text, count
                annotators, annotator, error = {}, None, None
            if mark != "S":
                expected = "an S line" if first == number else "an S or A line"
                cause = f"expected {expected} of M2, not {reprlib.repr(line.strip())}."
        if cause or BAD_BYTES in line:
            error = error or undecodable(line, path, number, encoding) or fault(path, number, cause)
            cause = ""
    if first:
        yield Sentence(first, source, annotators or {0: []}, error)


# A system's file and the gold one are read in step, and have the same S lines.
@lru_cache(maxsize=1)
def _marked_text(line: str) -> tuple[str, str, int]:
    """A line's first token, then the others and their number."""
    mark, _, text = spaced(line).partition(" ")
    return mark, text, text.count(" ") + bool(text)


def spaced(line: str) -> str:
    """The line's tokens, joined by single spaces."""
    line = line.strip()
    # Whitespace other than the space is not printable.
    return line if line.isprintable() and "  " not in line else " ".join(line.split())


def _fields_with_pipes(line: str) -> tuple[str, str, str, str]:
    """The correction may hold pipes, so the fields are taken from both ends."""
    span, kind, rest = line.split("|||", 2)
    text, _, _, annotator = rest.rsplit("|||", 3)
    return span, kind, text, annotator


@word_cache(4096)
def _span(field: str) -> tuple[int, int]:
    mark, start, end = field.split()
    if mark != "A":
        raise ValueError(mark)
    return int(start), int(end)


@word_cache(4096)
def _corrections(field: str) -> tuple[str, ...]:
    if "||" in field and field.strip("|"):
        return tuple(_corrections(text)[0] for text in field.split("||"))
    text = spaced(field)
    return ("" if text == _NOTHING else text,)


def m2_rows(
    sentences: Iterator[Sentence], path: File, annotator: int | str | None
) -> Iterator[Row]:
    """The pairs of one annotator (by default 0, or else the lowest) or of all, with their edits."""
    if annotator != ALL_ANNOTATORS:
        annotator, sentences = _chosen(sentences, path, annotator)
    for sentence in sentences:
        if sentence.error:
            yield bad_row(path, sentence.line, sentence.error)
            continue
        source, tokens = sentence.text, sentence.tokens
        for who in [annotator] if isinstance(annotator, int) else sorted(sentence.annotators):
            marked = tuple(sentence.annotators.get(who, ()))
            edits = character_edits(tokens, applicable(tokens, marked))
            columns = {"annotator": who} if annotator == ALL_ANNOTATORS else {}
            correction = apply_edits(source, edits)
            yield Row(
                str(path), sentence.line, source, correction, columns, who, edits, marked=marked
            )


def _chosen(
    sentences: Iterator[Sentence], path: File, wanted: int | str | None
) -> tuple[int, Iterator[Sentence]]:
    ahead, sentences = tee(sentences)
    seen: set[int] = set()
    for sentence in ahead:
        seen.update(sentence.annotators)
        if (wanted or 0) in seen:
            return int(wanted or 0), sentences
    if wanted is not None and seen:
        known = ", ".join(map(str, sorted(seen)))
        raise InputError(f"{name_of(path)} has no annotator {wanted}. Choose from: {known}.")
    return min(seen, default=0), sentences


def write_m2(explained: Iterable[Explained], out: TextIO) -> None:
    """A block for each source, split at whitespace. A type is ours, after M:, R: or U:."""
    for _, group in groupby(explained, lambda item: (item[0].line, item[0].source)):
        items = list(group)
        annotators = [(row.annotator, _typed(row, result)) for row, result in items]
        out.write(block(spaced(items[0][0].source), annotators))


def block(text: str, annotators: Iterable[tuple[int, Sequence[TokenEdit]]]) -> str:
    """The lines of one sentence, with each annotator's number and edits."""
    lines = (
        f"A {fields}|||REQUIRED|||{_NOTHING}|||{annotator}\n"
        for annotator, edits in annotators
        for fields in list(map(_written, edits)) or [_NO_EDIT]
    )
    return f"S {text}\n{''.join(lines)}\n"


def _typed(row: Row, result: Result) -> list[TokenEdit]:
    """The edits with our types. One of the file's that could not be applied keeps its own."""
    types = [explanation.type for explanation in result]
    if not row.marked:
        found = _without_repeats(token_edits(row.source, result.edits, types))
        return [edit._replace(type=f"{edit.operation}:{edit.type}") for edit in found]
    made = applicable(row.source.split(), row.marked)
    ours = {edit: f"{edit.operation}:{kind}" for edit, kind in zip(made, types, strict=True)}
    return [edit._replace(type=ours.get(edit, edit.type)) for edit in row.marked]


def _without_repeats(edits: Iterable[TokenEdit]) -> Iterator[TokenEdit]:
    """Readers count a repeated A line once, so a word added twice at one place is one edit."""
    for _, group in groupby(edits, lambda edit: edit[:2]):
        same_place = list(group)
        texts = [edit.corrections[0] for edit in same_place]
        if len(set(texts)) < len(texts):
            same_place = [same_place[0]._replace(corrections=(" ".join(texts),))]
        yield from same_place


def _written(edit: TokenEdit) -> str:
    texts = list(map(_unlike_marks, edit.corrections))
    text = "||".join(text or _NOTHING for text in texts) if len(texts) > 1 else texts[0]
    return f"{edit.start} {edit.end}|||{edit.type}|||{text}"


def _unlike_marks(text: str) -> str:
    """M2 has no escapes, so text that would read as its marks is cut into smaller tokens."""
    return "- NONE -" if text == _NOTHING else _DOUBLE_PIPE.sub("| ", text)
