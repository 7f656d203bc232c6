"""Several systems on the same sentences, with intervals."""

from __future__ import annotations

import os
from collections import Counter
from collections.abc import Mapping, Sequence
from pathlib import Path
from typing import Any

from explaingec.errors import ConfigError, InputTypeError
from explaingec.explainer import Explainer
from explaingec.formats.files import File, can_reread, name_of
from explaingec.scoring.corpus import Hypothesis
from explaingec.scoring.fluency import Rewrites
from explaingec.scoring.metrics.bootstrap import Resampling, interval
from explaingec.scoring.scorer import run_all
from explaingec.scoring.settings import Settings
from explaingec.scoring.tables import Entry, Table
from explaingec.scoring.verdict_shares import verdicts as judge

Systems = Mapping[str, Hypothesis] | Sequence[File]
"""Hypotheses by name, or files, which are named after themselves."""

_TEXTUAL = ("gleu", "verdicts")


def table(
    systems: Systems,
    gold: Hypothesis,
    references: Sequence[Hypothesis] = (),
    *,
    verdicts: bool = False,
    samples: int = 1000,
    seed: int = 0,
    **options: Any,
) -> Table:
    """A row for each system. The options are those of `score`, and `metric` may be "gleu".

    `gold` is M2, or else the source: for GLEU, or for the verdicts alone (`metric="verdicts"`).
    """
    named, resampling = _named(systems), Resampling(samples, seed)
    metric = options.get("metric") or ("gleu" if references else None)
    if references and metric != "gleu":
        raise ConfigError(f"The {metric} metric takes no references. Choose gleu.")
    if verdicts and metric != "verdicts":
        named = {name: _read_twice(texts) for name, texts in named.items()}
        gold = _read_twice(gold)
    settings = Settings.checked(options | {"metric": None} if metric in _TEXTUAL else options)
    if metric in _TEXTUAL:
        settings.check_unused(metric)
    found = Table(tuple(map(Entry, named)), "", ())
    if metric == "gleu":
        found = _by_gleu(named, gold, references, settings, resampling)
    elif metric != "verdicts":
        found = _by_edits(named, gold, settings, resampling)
    if not (verdicts or metric == "verdicts"):
        return found
    explainer = settings.explainer or Explainer(settings.lang)
    if len(named) > 1:
        gold = _read_twice(gold)
    return found.with_verdicts(
        {
            name: judge(texts, gold, explainer=explainer, encoding=settings.encoding)
            for name, texts in named.items()
        }
    )


def _by_gleu(
    named: Mapping[str, Hypothesis],
    source: Hypothesis,
    references: Sequence[Hypothesis],
    settings: Settings,
    resampling: Resampling,
) -> Table:
    found = Rewrites(list(named.values()), source, references, settings.encoding)
    entries = tuple(map(Entry, named, found.scores, map(interval, found.resampled(resampling))))
    return _table(entries, resampling)


def _by_edits(
    named: Mapping[str, Hypothesis], gold: Any, settings: Settings, resampling: Resampling
) -> Table:
    runs = run_all(list(named.values()), gold, settings)
    rows = [
        (name, label, run.score.by_type[label] if label else run.score, tally)
        for name, run in zip(named, runs, strict=True)
        for label, tally in [*run.by_type.items(), ("", run.overall)]
    ]
    scores = resampling.f_scores([row[3] for row in rows], len(runs[0].overall), settings.beta)
    entries = tuple(
        Entry(name, score, interval(drawn), label)
        for (name, label, score, _), drawn in zip(rows, scores, strict=True)
    )
    return _table(entries, resampling)


def _table(entries: tuple[Entry, ...], resampling: Resampling) -> Table:
    scores = [(entry.system, entry.score) for entry in entries if entry.score and not entry.label]
    signatures = dict.fromkeys(f"{score.signature}|{resampling.signature}" for _, score in scores)
    shared = Counter(note for _, score in scores for note in score.notes)
    notes = dict.fromkeys(
        note if shared[note] == len(scores) else f"{name}: {note}"
        for name, score in scores
        for note in score.notes
    )
    return Table(entries, " ".join(signatures), tuple(notes))


def _named(systems: Systems) -> dict[str, Hypothesis]:
    if isinstance(systems, Mapping) and systems:
        return {str(name): texts for name, texts in systems.items()}
    is_list = isinstance(systems, list | tuple) and systems
    if not (is_list and all(isinstance(path, str | os.PathLike) for path in systems)):
        raise InputTypeError("Give the systems as a list of paths, or as hypotheses by name.")
    stems = [Path(name_of(path)).stem for path in systems]
    names = stems if len(set(stems)) == len(stems) else map(name_of, systems)
    return dict(zip(names, systems, strict=True))


def _read_twice(texts: Hypothesis) -> Hypothesis:
    if not isinstance(texts, str | os.PathLike):
        return list(texts)
    if not can_reread(texts) and (texts == "-" or Path(texts).exists()):
        raise ConfigError(f"The verdicts read {name_of(texts)} again. Save it as a file.")
    return texts
