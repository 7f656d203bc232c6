"""Each sentence of a system's output with its outcome, under either metric of edits."""

from collections.abc import Iterable, Iterator
from itertools import tee

from explaingec.alignment import align
from explaingec.errors import InputError
from explaingec.formats.files import fault
from explaingec.formats.m2 import Sentence
from explaingec.formats.tokenised import token_edits
from explaingec.pipeline.languages import alignment_rules
from explaingec.scoring.corpus import Gold, Output, corrected
from explaingec.scoring.layouts import errant_trials
from explaingec.scoring.metrics.edits import Outcome
from explaingec.scoring.metrics.maxmatch import MaxMatchScorer
from explaingec.scoring.metrics.spans import SpanScorer
from explaingec.scoring.settings import Settings

_Pairs = Iterable[tuple[Sentence, Sentence]]
Judged = tuple[Sentence, Outcome]
"""A gold sentence, and how the system did on it."""


def judged(output: Output, gold: Gold, settings: Settings) -> Iterator[Judged]:
    """In order, since each choice of an annotator rests on the totals so far."""
    pairs: _Pairs = output.beside(gold.sentences, gold.name)
    if settings.metric == "maxmatch":
        return _by_maxmatch(pairs, output.name, settings)
    if not output.is_m2:
        pairs = _with_edits(pairs, settings)
    return _by_spans(pairs, settings)


def _by_spans(pairs: _Pairs, settings: Settings) -> Iterator[Judged]:
    scorer = SpanScorer(settings.beta, settings.mode, settings.size, settings.without)
    for number, (own, right) in enumerate(pairs):
        if settings.on_trials:
            settings.on_trials(errant_trials(number, own, right, scorer, settings.beta))
        yield right, scorer.add(own.annotators.values(), right.annotators.values())


def _with_edits(pairs: _Pairs, settings: Settings) -> _Pairs:
    """Plain sentences as if they were M2, with the edits of the chosen style."""
    ahead, pairs = tee(pairs)
    texts = ((right.text, own.text) for own, right in ahead)
    if settings.style == "errant":
        from explaingec.errant import Annotator

        found = Annotator().annotate_many(texts)
    else:
        rules = alignment_rules(settings.lang)
        found = (token_edits(old, align(old, new, rules)) for old, new in texts)
    for edits, (own, right) in zip(found, pairs, strict=True):
        yield own._replace(annotators={0: edits}), right


def _by_maxmatch(pairs: _Pairs, name: str, settings: Settings) -> Iterator[Judged]:
    scorer = MaxMatchScorer(
        settings.beta, settings.max_unchanged_words, settings.ignore_whitespace_casing
    )
    for own, right in pairs:
        annotators = map(right.annotators.__getitem__, sorted(right.annotators))
        try:
            outcome = scorer.add(right.tokens, corrected(own).split(), annotators)
        except InputError as error:
            raise fault(name, own.line, str(error)) from error
        yield right, outcome
