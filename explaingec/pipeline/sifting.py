"""Keeping from backends the edits that say nothing of the learner's grasp of the language."""

from collections.abc import Callable, Iterator, Mapping, Sequence

from attrs import evolve

from explaingec.alignment import fold
from explaingec.models.packaged import data_path, read_table
from explaingec.pipeline.aligning import needs_sifting
from explaingec.pipeline.markup import Seen
from explaingec.pipeline.scripts import has_foreign_letters, is_foreign
from explaingec.results import Edit, Explanation, Pair, Span, apply_edits

ASIDES = data_path(__package__, "data/asides.toml")
_CONFIDENCE = 0.99


class Sifted:
    """A pair, less its markup, its odd spaces, its typography and its edits in another language."""

    def __init__(self, pair: Pair, lang: str, messages: Callable[[], Mapping[str, str]]) -> None:
        self._whole, self._lang, self._messages = pair, lang, messages
        self._source: Seen | None = None
        self._asides: dict[int, str] = {}
        self.pair = pair
        """What the backend is asked about."""
        if not pair.edits:
            return
        source, edits = pair.source, pair.edits
        if needs_sifting(source, pair.correction):
            self._source = Seen(source)
            source = self._source.text
            edits = tuple(self._seen_edits(self._source, Seen(pair.correction)))
        is_mixed = has_foreign_letters(source, lang) or has_foreign_letters(pair.correction, lang)
        for at, edit in enumerate(edits):
            if is_mixed and is_foreign(source, edit, lang):
                self._asides.setdefault(at, f"not-{lang}")
            elif _is_retyped(edit.original, edit.replacement):
                self._asides.setdefault(at, "typography")
        if self._source or self._asides:
            edits = tuple(edit for at, edit in enumerate(edits) if at not in self._asides)
            self.pair = Pair(source, apply_edits(source, edits), edits)

    def restored(self, answer: Sequence[Explanation]) -> Sequence[Explanation]:
        """An explanation for every edit of the whole pair, given the backend's for `pair`."""
        if self.pair is self._whole:
            return answer
        edits = self._whole.edits
        asked = [at for at in range(len(edits)) if at not in self._asides]
        found = {at: self._aside(edits[at], why) for at, why in self._asides.items()}
        for at, explanation in zip(asked, answer, strict=True):
            follows = None if explanation.follows is None else asked[explanation.follows]
            found[at] = self._as_written(evolve(explanation, edit=edits[at], follows=follows))
        return [found[at] for at in range(len(edits))]

    def _seen_edits(self, old: Seen, new: Seen) -> Iterator[Edit]:
        """Each edit as it is seen. Those that change no word are set aside on the way."""
        old_words, new_words, shift = _extent(old.text), _extent(new.text), 0
        for at, edit in enumerate(self._whole.edits):
            written = edit.start + shift, edit.start + shift + len(edit.replacement)
            shift += len(edit.replacement) - len(edit.original)
            start, end = old.place(edit.start), old.place(edit.end)
            first, last = map(new.place, written)
            before, after = old.text[start:end], new.text[first:last]
            is_marked = (before, after) != (edit.original, edit.replacement)
            if (before + after).strip():
                is_aside = is_marked and before == after
            else:
                is_aside = (
                    (_is_outside(start, end, old_words) and _is_outside(first, last, new_words))
                    or (is_marked and before == after)
                    or (
                        _parts_words(old, start, end)
                        and _parts_words(new, first, last)
                        and (
                            is_marked or _by_markup(old, start, end) or _by_markup(new, first, last)
                        )
                    )
                )
            if is_aside:
                is_spaces = not (edit.original + edit.replacement).replace("&nbsp;", "").strip()
                self._asides[at] = "spaces" if is_spaces else "markup"
            yield Edit(start, end, before, after)

    def _aside(self, edit: Edit, why: str) -> Explanation:
        message = self._messages()[why]
        if why == f"not-{self._lang}":
            return Explanation(edit, (), (), None, message, _CONFIDENCE)
        types = read_table(ASIDES)["types"][self._lang]
        return Explanation(edit, types, (), None, message, _CONFIDENCE, verdict="style")

    def _as_written(self, explanation: Explanation) -> Explanation:
        if not (source := self._source):
            return explanation
        spans = (source.span(span.start, span.end) for span in explanation.evidence)
        evidence = [Span(start, end, source.written[start:end]) for start, end in spans]
        if sentence := explanation.sentence:
            start, end = source.span(*sentence)
            sentence = min(start, explanation.edit.start), max(end, explanation.edit.end)
        return evolve(explanation, evidence=evidence, sentence=sentence)


def _is_retyped(old: str, new: str) -> bool:
    """As with a straight apostrophe for a curly one, or the letters of a ligature."""
    return (
        not (old.isascii() and new.isascii())
        and old != new
        and fold(old) == fold(new)
        and sum(map(str.isupper, old)) == sum(map(str.isupper, new))
    )


def _extent(text: str) -> tuple[int, int]:
    return len(text) - len(text.lstrip()), len(text.rstrip())


def _is_outside(start: int, end: int, words: tuple[int, int]) -> bool:
    return end <= words[0] or start >= words[1]


def _parts_words(seen: Seen, start: int, end: int) -> bool:
    """Whether there is a space in the span or beside it."""
    return any(map(str.isspace, seen.text[max(0, start - 1) : end + 1]))


def _by_markup(seen: Seen, start: int, end: int) -> bool:
    """Whether the span or a neighbouring character was not written as it is seen."""
    start, end = max(0, start - 1), min(len(seen.text), end + 1)
    first, last = seen.span(start, end)
    return seen.written[first:last] != seen.text[start:end]
