"""Aligning what a reader sees, so that markup and outer spaces are edits apart from the words."""

from collections.abc import Iterator

from explaingec.alignment import Language, align
from explaingec.pipeline.markup import Seen, has_markup
from explaingec.results import Edit


def needs_sifting(source: str, correction: str) -> bool:
    """Whether the texts hold markup, or differ in the spaces around them."""
    return has_markup(source) or has_markup(correction) or _margins(source) != _margins(correction)


def edits_between(source: str, correction: str, language: Language) -> tuple[Edit, ...]:
    """The edits that turn the source into the correction, in order and disjoint."""
    if source != correction and needs_sifting(source, correction):
        old, new = Seen(source), Seen(correction)
        if old.text.strip() and new.text.strip():
            return tuple(_edits(old, new, language))
    return align(source, correction, language)


def _margins(text: str) -> tuple[str, str]:
    return text[: len(text) - len(text.lstrip())], text[len(text.rstrip()) :]


def _edits(old: Seen, new: Seen, language: Language) -> Iterator[Edit]:
    source, correction = old.written, new.written
    done = made = 0
    for (start, end), (first, last), is_changed in _stretches(old, new, language):
        start, end, first, last = (
            max(done, start),
            max(done, end),
            max(made, first),
            max(made, last),
        )
        original, replacement = source[start:end], correction[first:last]
        # A character that is only written in another way goes with the markup around it.
        if is_changed != (original == replacement):
            if source[done:start] != correction[made:first]:
                yield Edit(done, start, source[done:start], correction[made:first])
            if is_changed:
                yield Edit(start, end, original, replacement)
            done, made = end, last
    if source[done:] != correction[made:]:
        yield Edit(done, len(source), source[done:], correction[made:])


def _stretches(
    old: Seen, new: Seen, language: Language
) -> Iterator[tuple[tuple[int, int], tuple[int, int], bool]]:
    """Where each unchanged character and each change was written, in the two texts."""
    lead = i = len(_margins(old.text)[0])
    j = len(_margins(new.text)[0])
    words = old.text.strip()
    for edit in [*align(words, new.text.strip(), language), None]:
        while i < lead + (edit.start if edit else len(words)):
            if old.starts[i] < old.ends[i]:
                yield (old.starts[i], old.ends[i]), (new.starts[j], new.ends[j]), False
            i, j = i + 1, j + 1
        if edit:
            leans = (edit.original + edit.replacement)[-1].isspace()
            end, last = lead + edit.end, j + len(edit.replacement)
            yield old.span(i, end, leans), new.span(j, last, leans), True
            i, j = end, last
