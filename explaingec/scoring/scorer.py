"""From systems' output and a gold file to figures."""

from __future__ import annotations

from collections import defaultdict
from collections.abc import Sequence
from typing import Any, NamedTuple

from explaingec.errors import ConfigError, InputError
from explaingec.formats.files import File, check_one_stream
from explaingec.scoring.corpus import Gold, Hypothesis, Output
from explaingec.scoring.figures import Comparison, Difference, RecallOnly, Score
from explaingec.scoring.judges import judged
from explaingec.scoring.labels import Labeller, Labels
from explaingec.scoring.metrics.bootstrap import Resampling, Tally, uncertainty
from explaingec.scoring.metrics.counts import Counts
from explaingec.scoring.schemes import OURS, differ
from explaingec.scoring.settings import Settings

_OUR_ALIGNMENT = (
    "The system's edits are those of explaingec's own style, so this span score is not comparable "
    "with ERRANT's. For one that is, score its plain text with --metric span --style errant."
)
_UNTYPED = (
    "The system's edits have none of the gold file's types, so those types have no precision or F. "
    "For these, use our types (--by type), or a span score of M2."
)
_STRAYS = "Edits of {} that lie past their sentence's end are left out: {}, the first on line {}."
_MANY_TESTS = "The p-values by type are not adjusted for the number of types."


class Run(NamedTuple):
    """A score, and the counts of each sentence that add up to it."""

    score: Score
    overall: Tally
    by_type: dict[str, dict[int, Counts]]


def score(hypothesis: Hypothesis, gold: File, **options: Any) -> Score:
    """Score a system against a gold M2 file. The options are the fields of `Settings`."""
    [output], right, settings = _opened([hypothesis], gold, Settings.checked(options))
    return _run(output, right, settings, Labeller(settings.by, settings.explainer)).score


def compare(
    a: Hypothesis, b: Hypothesis, gold: File, *, samples: int = 1000, seed: int = 0, **options: Any
) -> Comparison[Score]:
    """Score two systems as `score` does, and test their difference with a paired bootstrap."""
    resampling, settings = Resampling(samples, seed), Settings.checked({"by": "auto", **options})
    one, other = run_all([a, b], gold, settings)
    names = list({**one.by_type, **other.by_type})
    pairs = [(one.overall, other.overall)]
    pairs += [(one.by_type.get(name, {}), other.by_type.get(name, {})) for name in names]
    drawn = resampling.f_scores(
        [t for pair in pairs for t in pair], len(one.overall), settings.beta
    )
    overall, *by_type = map(uncertainty, drawn[::2], drawn[1::2], map(_differing, pairs))
    nothing = Score(0, 0, 0, settings.beta, one.score.signature)
    a_rows, b_rows = one.score.by_type, other.score.by_type
    table = {
        name: Difference(a_rows.get(name, nothing), b_rows.get(name, nothing), found)
        for name, found in zip(names, by_type, strict=True)
    }
    notes = dict.fromkeys([*one.score.notes, *other.score.notes, *[_MANY_TESTS] * bool(table)])
    signature = f"{max(one.score.signature, other.score.signature, key=len)}|{resampling.signature}"
    return Comparison(one.score, other.score, overall, signature, table, tuple(notes))


def run_all(hypotheses: Sequence[Hypothesis], gold: File, settings: Settings) -> list[Run]:
    """Score several systems alike, and keep each sentence's counts for resampling."""
    outputs, right, settings = _opened(hypotheses, gold, settings)
    if _lacks_types(outputs[0], settings):
        raise ConfigError(_UNTYPED)
    right.sentences = list(right.sentences)
    labeller = Labeller(settings.by, settings.explainer, remembers=True)
    return [_run(output, right, settings, labeller, tallies=True) for output in outputs]


def _opened(
    hypotheses: Sequence[Hypothesis], gold: File, settings: Settings
) -> tuple[list[Output], Gold, Settings]:
    check_one_stream([*hypotheses, gold])
    first, *others = outputs = [Output(texts, settings.encoding) for texts in hypotheses]
    for other in others:
        if other.is_m2 != first.is_m2 and settings.metric != "maxmatch":
            raise InputError(
                f"Of {first.name} and {other.name}, one is M2 and one is plain text, so their "
                "span scores are not comparable. Give both in one form, or use maxmatch."
            )
    right = Gold(gold, settings.encoding, settings.metric_for(first.is_m2) == "maxmatch")
    return outputs, right, settings.settled(outputs, right)


def _run(
    output: Output, gold: Gold, settings: Settings, labeller: Labeller, tallies: bool = False
) -> Run:
    """Score every sentence. Only `tallies` keeps each one's counts, so memory is otherwise flat."""
    overall: dict[int, Counts] = {}
    by_type: dict[str, dict[int, Counts]] = defaultdict(dict)
    tp = fp = fn = 0
    labelled = labeller.labelled(judged(output, gold, settings))
    for number, ((right, outcome), labels) in enumerate(labelled):
        hits, extras, misses = outcome
        tp, fp, fn = tp + len(hits), fp + len(extras), fn + len(misses)
        if labels:
            _count(labels, by_type, number if tallies else 0)
        if tallies:
            overall[number] = outcome.counts
        if settings.on_sentence:
            settings.on_sentence(number + 1, right.tokens, outcome)
    signature, notes = _caveats(output, gold, settings)
    totals = {name: Counts.total(tally.values()) for name, tally in by_type.items()}
    order = sorted(totals, key=lambda name: (-totals[name].tp - totals[name].fn, name))
    row = RecallOnly if _lacks_types(output, settings) else Score
    table = {name: row(*totals[name], settings.beta, signature) for name in order}
    whole = Score(tp, fp, fn, settings.beta, signature, table, notes)
    return Run(whole, overall, {name: by_type[name] for name in order})


def _caveats(output: Output, gold: Gold, settings: Settings) -> tuple[str, tuple[str, ...]]:
    """The signature and the notes of an output that has been read."""
    scheme = settings.scheme_of(output)
    signature = settings.signature(is_aligned=scheme == OURS)
    if differ(scheme, gold.scheme):
        signature += f"|types:{scheme}-against-{gold.scheme}"
    notes = (_OUR_ALIGNMENT,) * (scheme == OURS) + output.notes
    notes += (_UNTYPED,) * _lacks_types(output, settings)
    if gold.strays:
        notes += (_STRAYS.format(gold.name, len(gold.strays), gold.strays[0]),)
    return signature, notes


def _lacks_types(output: Output, settings: Settings) -> bool:
    """Whether the table is by the files' types, while the system's edits have none."""
    return settings.by in ("file", "category") and not settings.has_types(output)


def _count(found: Labels, by_type: dict[str, dict[int, Counts]], number: int) -> None:
    hits, extras, misses = found
    for name in {*hits, *extras, *misses}:
        tp, fp, fn = by_type[name].get(number, (0, 0, 0))
        by_type[name][number] = Counts(
            tp + hits.count(name), fp + extras.count(name), fn + misses.count(name)
        )


def _differing(pair: tuple[Tally, Tally]) -> int:
    a, b = pair
    return sum(a.get(number, (0, 0, 0)) != b.get(number, (0, 0, 0)) for number in {*a, *b})
