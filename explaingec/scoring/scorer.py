"""From a system's output and a gold file to figures."""

from __future__ import annotations

from collections import defaultdict
from collections.abc import Callable
from typing import Any, NamedTuple

from explaingec.alignment import align
from explaingec.errors import ConfigError, InputError
from explaingec.formats.files import File, check_one_stream, fault
from explaingec.formats.m2 import Sentence
from explaingec.formats.tokenised import applicable, character_edits, token_edits
from explaingec.pipeline.languages import alignment_rules
from explaingec.results import apply_edits
from explaingec.scoring import labels
from explaingec.scoring.corpus import Gold, Hypothesis, Output
from explaingec.scoring.figures import Comparison, Difference, RecallOnly, Score
from explaingec.scoring.metrics.bootstrap import Tally, paired_bootstrap
from explaingec.scoring.metrics.counts import Counts
from explaingec.scoring.metrics.edits import Outcome
from explaingec.scoring.metrics.maxmatch import MaxMatchScorer
from explaingec.scoring.metrics.spans import SpanScorer
from explaingec.scoring.schemes import OURS, differ
from explaingec.scoring.settings import Settings

MAX_SAMPLES = 100_000

_OUR_ALIGNMENT = (
    "The system's edits are those of explaingec's own style, so this span score "
    "is not comparable with ERRANT's."
)
_UNTOKENISED = (
    "The hypothesis seems not to be tokenised as the gold sentences are, which lowers its score. "
    'Put spaces around its punctuation: "tea ." for "tea.".'
)
_UNTYPED = (
    "The system's edits have none of the gold file's types, so those types have no precision or F. "
    "For these, use our types (--by type), or a span score of M2."
)
_STRAYS = "Edits of {} that lie past their sentence's end are left out: {}, the first on line {}."
_MANY_TESTS = "The p-values by type are not adjusted for the number of types."


class _Run(NamedTuple):
    """A score, and the counts of each sentence that add up to it."""

    score: Score
    overall: Tally
    by_type: dict[str, dict[int, Counts]]


def score(hypothesis: Hypothesis, gold: File, **options: Any) -> Score:
    """Score a system against a gold M2 file. The options are the fields of `Settings`."""
    settings = Settings.checked(options)
    check_one_stream([hypothesis, gold])
    output = Output(hypothesis, settings.encoding)
    right = Gold(gold, settings.encoding, settings.metric_for(output.is_m2) == "maxmatch")
    return _run(output, right, settings.settled([output], right)).score


def compare(
    a: Hypothesis, b: Hypothesis, gold: File, *, samples: int = 1000, seed: int = 0, **options: Any
) -> Comparison:
    """Score two systems as `score` does, and test their difference with a paired bootstrap."""
    if not (isinstance(samples, int) and 100 <= samples <= MAX_SAMPLES):
        raise ConfigError(f"samples must be from 100 to {MAX_SAMPLES:,}, not {samples!r}.")
    if not (isinstance(seed, int) and 0 <= seed < 2**32):
        raise ConfigError(f"seed must be a whole number from 0 to {2**32 - 1}, not {seed!r}.")
    settings = Settings.checked({"by": "auto", **options})
    check_one_stream([a, b, gold])
    outputs = [Output(hypothesis, settings.encoding) for hypothesis in (a, b)]
    if outputs[0].is_m2 != outputs[1].is_m2 and settings.metric != "maxmatch":
        raise InputError(
            f"Of {outputs[0].name} and {outputs[1].name}, one is M2 and one is plain text, so "
            "their span scores are not comparable. Give both in one form, or use maxmatch."
        )
    right = Gold(gold, settings.encoding, settings.metric_for(outputs[0].is_m2) == "maxmatch")
    settings = settings.settled(outputs, right)
    if _lacks_types(outputs[0], settings):
        raise ConfigError(_UNTYPED)
    right.sentences = sentences = list(right.sentences)
    one, other = (_run(output, right, settings, tallies=True) for output in outputs)
    a_rows, b_rows = one.score.by_type, other.score.by_type
    names = list({**a_rows, **b_rows})
    tallies = [(one.by_type.get(name, {}), other.by_type.get(name, {})) for name in names]
    overall, *by_type = paired_bootstrap(
        [(one.overall, other.overall), *tallies], len(sentences), settings.beta, samples, seed
    )
    nothing = Score(0, 0, 0, settings.beta, one.score.signature)
    table = {
        name: Difference(a_rows.get(name, nothing), b_rows.get(name, nothing), found)
        for name, found in zip(names, by_type, strict=True)
    }
    notes = dict.fromkeys([*one.score.notes, *other.score.notes, *[_MANY_TESTS] * bool(table)])
    signature = f"{one.score.signature}|samples:{samples}|seed:{seed}"
    return Comparison(one.score, other.score, overall, signature, table, tuple(notes))


def _run(output: Output, gold: Gold, settings: Settings, tallies: bool = False) -> _Run:
    """Score every sentence. Only `tallies` keeps each one's counts, so memory is otherwise flat."""
    judge = (_span_judge if settings.metric == "span" else _maxmatch_judge)(output, settings)
    overall: dict[int, Counts] = {}
    by_type: dict[str, dict[int, Counts]] = defaultdict(dict)
    tp = fp = fn = 0
    for number, (own, right) in enumerate(output.beside(gold.sentences, gold.name)):
        try:
            hits, extras, misses = outcome = judge(own, right)
            if settings.by:
                found = labels.of(outcome, right.tokens, settings.by, settings.explainer)
                _count(found, by_type, number if tallies else 0)
        except InputError as error:
            raise fault(output.name, own.line, str(error)) from error
        tp, fp, fn = tp + len(hits), fp + len(extras), fn + len(misses)
        if tallies:
            overall[number] = outcome.counts
        if settings.on_sentence:
            settings.on_sentence(number + 1, right.tokens, outcome)
    is_aligned = settings.metric == "span" and (not output.is_m2 or output.scheme == OURS)
    beta, signature = settings.beta, settings.signature(is_aligned)
    if settings.metric == "span" and differ(output.scheme, gold.scheme):
        signature += f"|types:{output.scheme}-against-{gold.scheme}"
    totals = {name: Counts.total(tally.values()) for name, tally in by_type.items()}
    order = sorted(totals, key=lambda name: (-totals[name].tp - totals[name].fn, name))
    is_untyped = _lacks_types(output, settings)
    row = RecallOnly if is_untyped else Score
    table = {name: row(*totals[name], beta, signature) for name in order}
    notes = (_OUR_ALIGNMENT,) * is_aligned + (_UNTOKENISED,) * output.looks_untokenised
    notes += (_UNTYPED,) * is_untyped
    if gold.strays:
        notes += (_STRAYS.format(gold.name, len(gold.strays), gold.strays[0]),)
    whole = Score(tp, fp, fn, beta, signature, table, notes)
    return _Run(whole, overall, by_type)


def _lacks_types(output: Output, settings: Settings) -> bool:
    """Whether the table is by the files' types, while the system's edits are found by us."""
    return settings.by in ("file", "category") and not (output.is_m2 and settings.metric == "span")


def _count(found: labels.Labels, by_type: dict[str, dict[int, Counts]], number: int) -> None:
    hits, extras, misses = found
    for name in {*hits, *extras, *misses}:
        tp, fp, fn = by_type[name].get(number, (0, 0, 0))
        by_type[name][number] = Counts(
            tp + hits.count(name), fp + extras.count(name), fn + misses.count(name)
        )


def _span_judge(output: Output, settings: Settings) -> Callable[[Sentence, Sentence], Outcome]:
    scorer = SpanScorer(settings.beta, settings.mode, settings.size, settings.without)
    if output.is_m2:
        return lambda own, right: scorer.add(own.annotators.values(), right.annotators.values())
    rules = alignment_rules(settings.lang)

    def judge(own: Sentence, right: Sentence) -> Outcome:
        edits = token_edits(right.text, align(right.text, own.text, rules))
        return scorer.add([edits], right.annotators.values())

    return judge


def _maxmatch_judge(output: Output, settings: Settings) -> Callable[[Sentence, Sentence], Outcome]:
    scorer = MaxMatchScorer(
        settings.beta, settings.max_unchanged_words, settings.ignore_whitespace_casing
    )

    def judge(own: Sentence, right: Sentence) -> Outcome:
        tokens = own.tokens
        if output.is_m2:
            edits = applicable(tokens, own.annotators[min(own.annotators)])
            tokens = apply_edits(own.text, character_edits(tokens, edits)).split()
        return scorer.add(
            right.tokens, tokens, map(right.annotators.__getitem__, sorted(right.annotators))
        )

    return judge
