"""Choosing a model's thresholds on rows that it has not seen."""

from collections.abc import Sequence
from pathlib import Path

import attrs

from backends.calibration import lesson_figures
from backends.heuristic import train as heuristic
from backends.heuristic.fitting import rows_of
from explaingec import Explainer
from explaingec.backends.blend import Decision
from explaingec.backends.registry import create_backend
from explaingec.formats.expect import Label, Record
from explaingec.models.folder import BUNDLED, ModelFolder, write_model
from explaingec.scoring.metrics.evidence import EvidenceScore, score_evidence
from explaingec.syntax.bundled import BundledParser

HEURISTIC = BUNDLED / "heuristic-en"
THRESHOLDS = [step / 20 for step in range(2, 17)]


def logistic_folder(train: Sequence[Record], dev: Sequence[Record], folder: Path) -> Path:
    """The bundled logistic model, fitted to just these rows."""
    parser = BundledParser()
    rows = rows_of(train, parser, annotated=False) + rows_of(dev, parser, annotated=True)
    settings = ModelFolder(HEURISTIC, "heuristic").read("settings.json")
    write_model(folder, "heuristic", {**heuristic.fit(rows), "settings.json": settings})
    return folder


def tuned(
    decision: Decision, kind: str, folder: Path, logistic: Path, unseen: Sequence[Record]
) -> Decision:
    """With the threshold of the best F0.5, for the model as its backend runs it."""
    model = create_backend(kind, "en", {"model": folder, "heuristic_model": logistic}).model
    rows = rows_of(unseen, BundledParser(), annotated=True)
    chances = model.chances([row.case for row in rows])

    def score(candidate: Decision) -> EvidenceScore:
        answers = zip(rows, map(candidate.imitation, chances), strict=True)
        return score_evidence(
            [(Label(a.type, row.tokens(a.evidence)), row.record.label) for row, a in answers]
        )

    candidates = [attrs.evolve(decision, threshold=value) for value in THRESHOLDS]
    best = max(candidates, key=lambda candidate: score(candidate).counts.f())
    found = score(best)
    print(
        f"{found.rows} unseen dev rows, threshold {best.threshold}: F0.5 {found.counts.f():.2%}, "
        f"exact match {found.exact_match:.2%}, label accuracy {found.label_accuracy:.2%}"
    )
    return best


def lessons_stated(folder: Path, logistic: Path, unseen: Sequence[Record]) -> str:
    """How often the model states a lesson, and how often that is the labelled one."""
    explainer = Explainer("en", "onnx", model=folder, heuristic_model=logistic)
    given = [explainer.explain_edits(r.pair.source, r.pair.edits)[0] for r in unseen]
    return lesson_figures(
        [(r, e.lesson, e.type, e.confidence) for r, e in zip(unseen, given, strict=True)]
    )
