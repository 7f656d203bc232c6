"""`check_backend`, for the tests of a backend: does it keep the protocol?"""

import sys
import threading
from collections.abc import Callable, Iterator, Sequence
from concurrent.futures import ThreadPoolExecutor
from functools import partial
from typing import Any

from explaingec.alignment import align
from explaingec.backends.protocol import Backend
from explaingec.backends.registry import Factory, find_backend, is_backend
from explaingec.errors import ConfigError, ExplainGECError
from explaingec.pipeline.inputs import checked_edits
from explaingec.pipeline.languages import alignment_rules
from explaingec.results import VERDICTS, Edit, Explanation, Pair, Span, apply_edits
from explaingec.rules.ar.tags import CLASS_OF
from explaingec.rules.en.lessons import LESSONS, TYPES

__all__ = ["BackendCheckError", "check_backend"]

_THREADS = 4
_ARABIC_TAGS = sorted(CLASS_OF)
_SAMPLES = {
    "en": [
        ("My sister live abroad.", "My sister lives abroad."),
        ("We waited for a hour.", "We waited for an hour."),
        ("Last year I visit two museum.", "Last year I visited two museums."),
        ("It depends of weather. i like very much it", "It depends on the weather. I like it."),
        ("They discussed about the the plan.", "They discussed the plan."),
        ("She do n't recieve letters .", "She does n't receive letters ."),
    ],
    "ar": [
        ("ذهب الولد الى المدرسه", "ذهب الولد إلى المدرسة."),
        ("سلمت على المعلمون", "سلمت على المعلمين"),
        ("هذه سيارة جديد", "هذه سيارة جديدة"),
        ("قرأت في في كتاب و كتبت", "قرأت في الكتاب، وكتبت"),
    ],
}
_ODD_TEXTS = [
    ("", " "),
    ("a  b", "a\nb"),
    ("?!", "..."),
    ("{0} %s \\1 <b>", "{x} %d \\2 </b>"),
    ("\x00\u200f e\u0301", "\ud800 é"),
    ("你好 hello", "مرحبا 123"),
    ("x" * 3000, "y" * 3000),
]

Answers = list[list[Explanation]]


class BackendCheckError(ExplainGECError, AssertionError):
    """A backend breaks the protocol. The message names the rule and the input."""


def check_backend(backend: str | Factory | Backend, /, **options: Any) -> None:
    """Raise `BackendCheckError` unless the backend keeps the protocol in each of its languages.

    Give its name or its class, with any options. An instance will do, but then a race between
    the first calls, as in loading a model, cannot be seen.
    """
    if isinstance(backend, str):
        backend = find_backend(backend)
    is_factory = isinstance(backend, type) or (callable(backend) and not is_backend(backend))
    if options and not is_factory:
        raise ConfigError("Options go with a backend's name or class, not with an instance.")
    given: Any = backend
    make: Callable[[], Backend] = partial(given, **options) if is_factory else lambda: given
    made = make()
    for lang in _languages(made):
        pairs = list(_pairs(lang))
        _explain(made, [], lang)
        alone = [_explain(made, [pair], lang)[0] for pair in pairs]
        again = _explain(made, pairs[:1], lang)
        _compare(pairs[:1], alone[:1], again, "change from one call to the next")
        for step in (1, -1):
            together = _explain(made, pairs[::step], lang)
            _compare(pairs[::step], alone[::step], together, "depend on the rest of the batch")
        _check_threads(make(), pairs, alone, lang)


def _languages(backend: Backend) -> Sequence[str]:
    if not is_backend(backend):
        raise BackendCheckError("A backend must have languages, signature and explain.")
    if not isinstance(backend.signature, str):
        raise BackendCheckError(f"The signature must be a str, not {backend.signature!r}.")
    languages = backend.languages
    if not _is_list(languages) or not languages or any(c not in _SAMPLES for c in languages):
        raise BackendCheckError(
            f"The languages must be a list of codes from {list(_SAMPLES)}, not {languages!r}."
        )
    return languages


def _pairs(lang: str) -> Iterator[Pair]:
    """What `explain` would ask, then what `explain_edits` might."""
    samples = _SAMPLES[lang]
    source, correction = samples[0]
    # Astral characters shift offsets that count UTF-16 units, or bytes.
    texts = [*samples, (f"😀 “é”\r\n{source}", f"😀 “é”\r\n{correction}")]
    texts += [(f"{correction}\n" * 100 + source, f"{correction}\n" * 101)]
    texts += [("", correction), (source, ""), (source, source), ("", "")]
    for before, after in texts:
        yield Pair(before, after, align(before, after, alignment_rules(lang)))
    for before, after in _ODD_TEXTS:
        yield Pair(before, after, (Edit(0, len(before), before, after),))
    word = source.split()[0]
    for edits in (
        [(0, len(source), correction)],
        [(0, len(word), word)],
        [(1, 2, ""), (len(word), len(word) + 1, f" {word} ")],
        [(0, 0, f"{word} "), (0, 0, f"{word} "), (len(source), len(source), "")],
    ):
        checked = checked_edits(source, edits)
        yield Pair(source, apply_edits(source, checked), checked)


def _explain(backend: Backend, pairs: Sequence[Pair], lang: str) -> Answers:
    """The backend's answers, if each of them is well formed."""
    batch = _shown(pairs[0]) if len(pairs) == 1 else f"a batch of {len(pairs)} pairs"
    try:
        answers = backend.explain(list(pairs))
    except Exception as error:
        raise BackendCheckError(f"explain raised {error!r} on {batch}.") from error
    if not _is_list(answers) or len(answers) != len(pairs):
        raise BackendCheckError(
            f"explain must return one list for each pair, and gave {answers!r:.200} for {batch}."
        )
    for pair, answer in zip(pairs, answers, strict=True):
        if not _is_list(answer) or len(answer) != len(pair.edits):
            raise BackendCheckError(
                f"There must be one explanation for each edit. {_shown(pair)} has "
                f"{len(pair.edits)}, and got {answer!r:.200}."
            )
        for edit, explanation in zip(pair.edits, answer, strict=True):
            if fault := _fault(explanation, edit, pair.source, lang):
                raise BackendCheckError(f"{fault}. In {_shown(pair)}, got {explanation!r:.600}.")
    return [list(answer) for answer in answers]


def _fault(explanation: object, edit: Edit, source: str, lang: str) -> str | None:
    if not isinstance(explanation, Explanation):
        return "Each answer must be an Explanation"
    if explanation.edit != edit:
        return "The edits must come back unchanged and in order"
    if not all(_is_span_of(source, span) for span in explanation.evidence):
        return "Evidence must be Spans with int offsets, start < end and source[start:end] == text"
    if not isinstance(explanation.message, str) or not explanation.message.strip():
        return "The message must be a str that says something"
    # numpy's float32 would get as far as json.dumps.
    if not isinstance(explanation.confidence, int | float) or not 0 <= explanation.confidence <= 1:
        return "The confidence must be a float from 0 to 1"
    if explanation.verdict not in (None, *VERDICTS):
        return f"The verdict must be None or one of: {', '.join(VERDICTS)}"
    return _english_fault(explanation) if lang == "en" else _arabic_fault(explanation)


def _english_fault(explanation: Explanation) -> str | None:
    if len(explanation.types) != 1 or explanation.types[0] not in TYPES:
        return f"The types must be a list of exactly one of: {', '.join(TYPES)}"
    if explanation.lesson not in (None, *LESSONS):
        return "The lesson must be None or one of explaingec.rules.en.lessons.LESSONS"
    return None


def _arabic_fault(explanation: Explanation) -> str | None:
    known = tuple(tag for tag in _ARABIC_TAGS if tag in explanation.types)
    if not known or explanation.types != known:
        return f"The types must be one or more, in this order, of: {', '.join(_ARABIC_TAGS)}"
    if explanation.lesson not in (None, explanation.type):
        return 'The lesson must be None or the types joined by "+"'
    return None


def _is_span_of(source: str, span: object) -> bool:
    return (
        isinstance(span, Span)
        and type(span.start) is type(span.end) is int
        and 0 <= span.start < span.end <= len(source)
        and source[span.start : span.end] == span.text
    )


def _check_threads(backend: Backend, pairs: list[Pair], alone: Answers, lang: str) -> None:
    start = threading.Barrier(_THREADS)

    def work(first: int) -> None:
        start.wait()
        for turn in range(len(pairs)):
            number = (first + turn) % len(pairs)
            answers = _explain(backend, [pairs[number]], lang)
            _compare([pairs[number]], [alone[number]], answers, "differ from those of one thread")

    interval = sys.getswitchinterval()
    # At Python's usual interval, a quick backend finishes before another thread gets a turn.
    sys.setswitchinterval(1e-5)
    try:
        with ThreadPoolExecutor(_THREADS) as pool:
            list(pool.map(work, range(_THREADS)))
    except BackendCheckError as error:
        raise BackendCheckError(f"The backend is not safe between threads. {error}") from error
    finally:
        sys.setswitchinterval(interval)


def _compare(pairs: Sequence[Pair], expected: Answers, actual: Answers, breach: str) -> None:
    for pair, first, second in zip(pairs, expected, actual, strict=True):
        for old, new in zip(first, second, strict=True):
            if old != new:
                raise BackendCheckError(
                    f"The explanations {breach}. In {_shown(pair)}, got {old!r:.600}, "
                    f"then {new!r:.600}."
                )


def _is_list(value: object) -> bool:
    return isinstance(value, Sequence) and not isinstance(value, str)


def _shown(pair: Pair) -> str:
    return f"{pair.source!r:.80} -> {pair.correction!r:.80}"
