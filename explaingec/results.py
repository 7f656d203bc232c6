"""The values that users get back."""

from __future__ import annotations

import re
import reprlib
from array import array
from bisect import bisect_left
from collections.abc import Callable, Iterable, Iterator, Mapping, Sequence
from contextlib import contextmanager
from functools import cached_property, lru_cache
from itertools import accumulate
from numbers import Real
from typing import Any, ClassVar, Literal, Self, get_args, overload

from attrs import field, frozen

from explaingec.errors import InputError

FORMAT_VERSION = 2
"""The "version" of `Result.to_dict`. It changes only when the layout does."""

Verdict = Literal["needed", "meaning", "style", "wrong"]
VERDICTS: tuple[Verdict, ...] = get_args(Verdict)

# Control characters, which a terminal would obey, marks that reorder text, and lone surrogates.
_UNPRINTABLE = re.compile("[\x00-\x1f\x7f-\x9f\u2028-\u202e\u2066-\u2069\ud800-\udfff]")


def printable(text: str) -> str:
    """`text` on one line, with control characters written as escapes."""
    return _UNPRINTABLE.sub(lambda match: ascii(match[0])[1:-1], text)


@frozen
class Span:
    """Some words of a text, usually the source: ``source[start:end] == text``, in code points."""

    start: int
    end: int
    text: str


@frozen
class Edit:
    """One change: ``source[start:end]``, which is `original`, becomes `replacement`."""

    start: int
    end: int
    original: str
    replacement: str


def apply_edits(source: str, edits: Iterable[Edit]) -> str:
    """The text that ordered, disjoint `edits` make of `source`."""
    pieces, done = [], 0
    for edit in edits:
        pieces += [source[done : edit.start], edit.replacement]
        done = edit.end
    return "".join(pieces) + source[done:]


@frozen
class Pair:
    """What a backend explains: ordered, disjoint edits from source to correction."""

    source: str
    correction: str
    edits: tuple[Edit, ...]


@frozen
class Explanation:
    """Why one edit was made."""

    edit: Edit
    types: tuple[str, ...] = field(converter=tuple[str, ...])
    evidence: tuple[Span, ...] = field(converter=tuple[Span, ...])
    lesson: str | None
    """The chapter of grammar. None if none could be verified, or the correction is wrong."""
    message: str
    confidence: float
    """The probability that the rule is right; without one, the lesson; without that, the type."""
    rule: str | None = None
    """The reason, a key of `Explainer.rules`. With None, the message only says what changed."""
    verdict: Verdict | None = None
    """Whether the correction was needed, changes the meaning or the style, or is wrong."""
    follows: int | None = None
    """The index, in its result, of the edit that made this one necessary."""
    values: Mapping[str, str] = field(factory=dict, hash=False)
    """The words that fill the message, by the names of its slots."""
    sentence: tuple[int, int] | None = None
    """Where its sentence starts and ends in the source, if the backend knows."""

    @property
    def is_error(self) -> bool:
        """Whether it counts against the learner.

        Style, a wrong correction and a knock-on do not, nor does an edit in another language,
        which has no type.
        """
        return bool(self.types) and self.verdict not in ("style", "wrong") and self.follows is None

    @property
    def type(self) -> str:
        """The types joined by "+"."""
        return "+".join(self.types)

    def __str__(self) -> str:
        change = f'"{self.edit.original}" -> "{self.edit.replacement}"'
        verdict = f" ({self.verdict})" if self.verdict else ""
        return printable(f"{change} [{self.type}]{verdict} {self.message}")

    def to_dict(self) -> dict[str, Any]:
        """The explanation as JSON values."""
        edit = self.edit
        return {
            "edit": {
                "start": edit.start,
                "end": edit.end,
                "original": edit.original,
                "replacement": edit.replacement,
            },
            "types": list(self.types),
            "evidence": [{"start": s.start, "end": s.end, "text": s.text} for s in self.evidence],
            "lesson": self.lesson,
            "message": self.message,
            "confidence": self.confidence,
            "rule": self.rule,
            "verdict": self.verdict,
            "follows": self.follows,
            "values": dict(self.values),
            "sentence": self.sentence and list(self.sentence),
        }

    @classmethod
    def from_dict(cls, data: Mapping[str, Any]) -> Self:
        """The inverse of `to_dict`, of this format version or an earlier one."""
        with _reading_saved():
            data = {**_ADDED_IN_VERSION_2, **data}
            if data["verdict"] not in (*VERDICTS, None):
                raise _MisfitError(f"{reprlib.repr(data['verdict'])} is not a verdict")
            rule, follows, values, sentence = _fields(
                data, rule=str | None, follows=int | None, values=dict, sentence=list | None
            )
            lesson, message, confidence = _fields(
                data, lesson=str | None, message=str, confidence=Real
            )
            if sentence is not None and len(sentence) != 2:
                raise _MisfitError("'sentence' must hold a start and an end")
            return cls(
                Edit(*_fields(data["edit"], start=int, end=int, original=str, replacement=str)),
                [_typed(name, "types", str) for name in _typed(data["types"], "types", list)],
                [
                    Span(*_fields(span, start=int, end=int, text=str))
                    for span in _typed(data["evidence"], "evidence", list)
                ],
                lesson,
                message,
                confidence,
                rule,
                data["verdict"],
                follows,
                {name: _typed(value, "values", str) for name, value in values.items()},
                sentence and tuple(_typed(place, "sentence", int) for place in sentence),
            )


@frozen
class Result(Sequence[Explanation]):
    """The explanations of one pair of texts, in source order."""

    source: str
    correction: str
    explanations: tuple[Explanation, ...] = field(converter=tuple[Explanation, ...])
    _repr_html_: ClassVar[Callable[[Result], str]]
    """How a notebook shows it. The package sets this, since pages are made far above here."""

    def __len__(self) -> int:
        return len(self.explanations)

    def __iter__(self) -> Iterator[Explanation]:
        return iter(self.explanations)

    @overload
    def __getitem__(self, index: int) -> Explanation: ...
    @overload
    def __getitem__(self, index: slice) -> Sequence[Explanation]: ...
    def __getitem__(self, index: int | slice) -> Explanation | Sequence[Explanation]:
        return self.explanations[index]

    @property
    def edits(self) -> tuple[Edit, ...]:
        """The edits alone. Applied to the source, they give the correction."""
        return tuple(explanation.edit for explanation in self.explanations)

    def sentence(self, explanation: Explanation) -> Span:
        """The sentence of the source that holds an edit, or its line if the backend named none."""
        source, edit = self.source, explanation.edit
        start, end = explanation.sentence or (
            source.rfind("\n", 0, edit.start) + 1,
            (source.find("\n", edit.end) + 1 or len(source) + 1) - 1,
        )
        return Span(start, end, source[start:end])

    def in_correction(self, explanation: Explanation) -> Span:
        """Where an edit's replacement stands: ``correction[start:end] == text``."""
        edit = explanation.edit
        first = bisect_left(self.explanations, edit.start, key=lambda other: other.edit.start)
        # Equal insertions can stand at one place, so the very object is preferred.
        same = (at for at in range(first, len(self)) if self[at] is explanation)
        try:
            index = next(same)
        except StopIteration:
            index = self.explanations.index(explanation, first)
        start = edit.start + self._shifts[index]
        return Span(start, start + len(edit.replacement), edit.replacement)

    @cached_property
    def _shifts(self) -> Sequence[int]:
        growth = (len(edit.replacement) - len(edit.original) for edit in self.edits)
        return list(accumulate(growth, initial=0))

    def utf16(self, span: Explanation | Edit | Span) -> tuple[int, int]:
        """The start and end of an edit or evidence span in UTF-16 units, as JavaScript counts."""
        if isinstance(span, Explanation):
            span = span.edit
        if self.source.isascii():
            return span.start, span.end
        wide = _two_unit_places(self.source)
        return span.start + bisect_left(wide, span.start), span.end + bisect_left(wide, span.end)

    def __str__(self) -> str:
        return "\n".join(map(str, self.explanations)) or "No changes."

    def to_dict(self) -> dict[str, Any]:
        """The result as JSON values."""
        return {
            "version": FORMAT_VERSION,
            "source": self.source,
            "correction": self.correction,
            "explanations": [explanation.to_dict() for explanation in self.explanations],
        }

    @classmethod
    def from_dict(cls, data: Mapping[str, Any]) -> Self:
        """The inverse of `to_dict`. The edits and evidence must fit the texts."""
        with _reading_saved():
            if (version := data["version"]) not in range(1, FORMAT_VERSION + 1):
                raise InputError(
                    f"This result has format version {version!r}, and this release reads up to "
                    f"{FORMAT_VERSION}. Upgrade explaingec."
                )
            saved, source, correction = _fields(data, explanations=list, source=str, correction=str)
            result = cls(source, correction, map(Explanation.from_dict, saved))
            _check_fit(result)
        return result


_ADDED_IN_VERSION_2: dict[str, Any] = {
    **dict.fromkeys(["rule", "verdict", "follows", "sentence"]),
    "values": {},
}


class _MisfitError(Exception):
    """Why saved values are no result."""


@contextmanager
def _reading_saved() -> Iterator[None]:
    try:
        yield
    except (KeyError, TypeError, _MisfitError) as error:
        cause = f"it has no {error}" if isinstance(error, KeyError) else error
        raise InputError(f"Not a saved result: {cause}. Pass what to_dict() gave.") from error


def _fields(data: Mapping[str, Any], **kinds: Any) -> list[Any]:
    return [_typed(data[name], name, kind) for name, kind in kinds.items()]


def _typed(value: object, name: str, kind: Any) -> Any:
    if isinstance(value, bool) or not isinstance(value, kind):
        raise _MisfitError(f"{name!r} cannot hold the {type(value).__name__} {reprlib.repr(value)}")
    return value


def _check_fit(result: Result) -> None:
    source, done = result.source, 0
    for number, explanation in enumerate(result, 1):
        edit = explanation.edit
        for span in (Span(edit.start, edit.end, edit.original), *explanation.evidence):
            start, end = span.start, span.end
            if not 0 <= start <= end <= len(source) or source[start:end] != span.text:
                raise _MisfitError(
                    f"explanation {number} has {reprlib.repr(span.text)} at {start}-{end}, "
                    "and the source does not"
                )
        if edit.start < done:
            raise _MisfitError(f"edit {number} starts before the end of the one before it")
        if not 0 <= explanation.confidence <= 1:
            raise _MisfitError(f"the confidence of explanation {number} is not from 0 to 1")
        if explanation.follows is not None and not 0 <= explanation.follows < len(result):
            raise _MisfitError(f"explanation {number} follows an edit that is not there")
        start, end = explanation.sentence or (edit.start, edit.end)
        if not 0 <= start <= edit.start <= edit.end <= end <= len(source):
            raise _MisfitError(f"the sentence of explanation {number} does not hold its edit")
        done = edit.end
    if apply_edits(source, result.edits) != result.correction:
        raise _MisfitError("its edits do not turn its source into its correction")


# An editor asks for every edit of a text in turn, and the text is scanned once.
@lru_cache(maxsize=8)
def _two_unit_places(text: str) -> Sequence[int]:
    return array("q", (match.start() for match in re.finditer("[\U00010000-\U0010ffff]", text)))
