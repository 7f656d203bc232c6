"""One text as HTML: each sentence with its edits, and beside it a note on each."""

import zlib
from collections.abc import Iterable, Iterator, Sequence
from itertools import accumulate

from explaingec.formats.excerpts import Piece, marked, whole_words
from explaingec.formats.page.escaping import direction, escaped, prose
from explaingec.formats.page.wording import asset, say
from explaingec.formats.passages import Passage, changes_only_spaces, passages
from explaingec.formats.titles import Titles, lessons_of
from explaingec.formats.verdicts import remarks_on, warning_of
from explaingec.results import Explanation, Result, Span

_TAGS = {"evidence": "mark", "old": "del", "new": "ins"}
_MOST_NOTES = 6


def way_of(text: str, titles: Titles) -> str:
    """The direction of a learner's text."""
    return direction(text, titles.explainer.lang if titles.explainer else None)


def result_html(result: Result, titles: Titles) -> str:
    """A result as the report shows it, with its styles."""
    name = zlib.crc32(ascii((result.source, result.correction)).encode())
    # These classes keep Jupyter from reading a learner's dollar signs as mathematics.
    return (
        f'<div class="explaingec tex2jax_ignore mathjax_ignore"><style>{asset("text.css")}</style>'
        f"{MarkedText(result, titles, f'{name:x}').html()}</div>"
    )


def sentence_html(source: str, explanation: Explanation, titles: Titles) -> str:
    """A short text with one edit and its evidence marked."""
    edit, evidence = explanation.edit, whole_words(source, explanation.evidence)
    way = way_of(source, titles)
    before = _pieces(marked(source, 0, edit.start, evidence))
    after = _pieces(marked(source, edit.end, len(source), evidence))
    lead, change, trail = _change(explanation, titles, way)
    return f'<p class="text example" dir="{way}">{before}{lead}{change}{trail}{after}</p>'


def example_html(source: str, explanation: Explanation, titles: Titles) -> str:
    """The same, then its message."""
    why = prose(explanation.message, way_of(source, titles))
    return sentence_html(source, explanation, titles) + why


def legend_html(titles: Titles) -> str:
    """What the marks mean."""
    marks = (f"<{tag}>{say(titles, tag)}</{tag}>" for tag in ("del", "ins", "mark"))
    return f'<p class="legend">{" ".join(marks)}</p>'


class MarkedText:
    """`name` keeps its links apart from other texts'. `points` has each edit's, for the filter."""

    def __init__(
        self, result: Result, titles: Titles, name: str, points: Sequence[Sequence[int]] = ()
    ) -> None:
        self._result, self._titles, self._name, self._points = result, titles, name, points
        self._way = way_of(result.source or result.correction, titles)
        # A wrong correction has no number and no evidence, so that a printout shows no trace of it.
        sound = [explanation.verdict != "wrong" for explanation in result]
        self._numbers = list(accumulate(map(int, sound)))
        evidence = (e.evidence for e, is_sound in zip(result, sound, strict=True) if is_sound)
        spans = {span for own in evidence for span in whole_words(result.source, own)}
        self._ahead = sorted(spans, key=lambda span: (-span.start, span.end))
        self._near: list[Span] = []

    def html(self) -> str:
        """The whole text."""
        parts = (part for passage in passages(self._result) for part in self._shortened(passage))
        return f'<div class="passages" dir="{self._way}">{"".join(map(self._passage, parts))}</div>'

    def _shortened(self, passage: Passage) -> Iterator[Passage]:
        """A run-on sentence is cut, or its last notes would stand far from their words."""
        start, end, edits = passage
        while len(edits) > _MOST_NOTES + 2:
            last, following = (
                self._result[edits[at]].edit for at in (_MOST_NOTES - 1, _MOST_NOTES)
            )
            cut = self._result.source.rfind(" ", last.end, following.start) + 1 or following.start
            yield Passage(start, cut, edits[:_MOST_NOTES])
            start, edits = cut, edits[_MOST_NOTES:]
        yield Passage(start, end, edits)

    def _passage(self, passage: Passage) -> str:
        done, parts, notes = passage.start, [], []
        for index in passage.edits:
            explanation = self._result[index]
            lead, change, trail = _change(explanation, self._titles, self._way)
            parts += [self._plain(done, explanation.edit.start), lead]
            parts += [self._edit(index, change), trail]
            notes.append(self._note(index, change))
            done = explanation.edit.end
        text = "".join([*parts, self._plain(done, passage.end)])
        if not text.strip():
            return ""
        before = self._result.source[max(0, passage.start - 1) : passage.start]
        opens = "\n" in before + text.removesuffix(text.lstrip())
        listed = f'<ul class="notes">{"".join(notes)}</ul>' if notes else ""
        return (
            f'<div class="passage{" opens" * opens}"{self._keys(passage.edits)}>'
            f'<p class="text">{text.strip()}</p>{listed}</div>'
        )

    def _plain(self, start: int, end: int) -> str:
        self._near = [span for span in self._near if span.end > start]
        while self._ahead and self._ahead[-1].start < end:
            self._near.append(self._ahead.pop())
        return _pieces(marked(self._result.source, start, end, self._near))

    def _keys(self, indices: Iterable[int]) -> str:
        numbers = {n for index in indices for n in self._points[index]} if self._points else ()
        return f' data-points="{" ".join(map(str, sorted(numbers)))}"' if numbers else ""

    def _edit(self, index: int, change: str) -> str:
        place, sign = f"{self._name}-{index}", f"<sup>{self._numbers[index]}</sup>"
        if self._result[index].verdict == "wrong":
            sign = '<sup class="wrong">✗</sup>'
        return f'<a id="e{place}" href="#n{place}"{self._keys([index])}>{change}{sign}</a>'

    def _note(self, index: int, change: str) -> str:
        explanation, titles = self._result[index], self._titles
        place, kind, sign = f"{self._name}-{index}", "", str(self._numbers[index])
        names = [explanation.rule] if explanation.rule else lessons_of(explanation)
        title = " + ".join(map(self._titles.title, names))
        if warning := warning_of(explanation, titles):
            kind, sign, title = ' class="wrong"', "✗", warning
        cause = "" if explanation.follows is None else str(self._numbers[explanation.follows])
        remarks = [r for r in remarks_on(explanation, cause, titles) if r != explanation.rule]
        label = prose(title, self._way, "b", "title") if title else ""
        small = f" <small>{escaped(' · '.join(remarks))}</small>" if remarks else ""
        return (
            f'<li{kind}{self._keys([index])}><a id="n{place}" href="#e{place}"><i>{sign}</i>'
            f"{change}</a> {label}{small}{prose(explanation.message, self._way)}</li>"
        )


def _pieces(pieces: Iterable[Piece]) -> str:
    return "".join(
        f"<mark>{escaped(text)}</mark>" if kind == "evidence" else escaped(text)
        for kind, text in pieces
    )


def _change(explanation: Explanation, titles: Titles, way: str) -> tuple[str, str, str]:
    """The space before an edit's marks, the marks, and the space after them."""
    old, new = explanation.edit.original, explanation.edit.replacement
    marks = ""
    for kind, text in (("old", old), ("new", new)):
        tag, words = _TAGS[kind], text.strip()
        if words:
            # Isolation would reverse Latin words that stand together in an Arabic text.
            joins = ' class="joins"' * (direction(words, neutral=way) != way)
            marks += f"<{tag}{joins}>{escaped(words)}</{tag}>"
        elif text and changes_only_spaces(explanation):
            label = say(titles, "line_break" if "\n" in text or "\r" in text else "space")
            marks += f'<{tag} class="gap">{label}</{tag}>'
    if changes_only_spaces(explanation):
        return "", marks, " " * bool(new)
    return " " * (old[:1].isspace() or new[:1].isspace()), marks, " " * (new or old)[-1].isspace()
