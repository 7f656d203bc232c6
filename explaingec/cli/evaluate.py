"""`explaingec evaluate`: a backend against labelled explanations."""

import inspect
import json
from collections.abc import Iterator
from typing import Any

import click

from explaingec.backends.registry import find_backend
from explaingec.cli.options import encoding_option, explainer_options, explainer_settings
from explaingec.errors import InputError
from explaingec.explainer import Explainer
from explaingec.formats.areta import read_labelled
from explaingec.formats.expect import read_records
from explaingec.formats.files import name_of
from explaingec.formats.text import read_lines
from explaingec.pipeline.languages import default_backend
from explaingec.results import printable
from explaingec.scoring.evidence import EvidenceReport, evaluate_evidence
from explaingec.scoring.labelled_tags import evaluate_tags


@click.command()
@click.argument("labelled")
@explainer_options
@click.option(
    "--convention",
    type=click.Choice(["expect", "learner"]),
    help="For English.  [default: expect, the annotators' own]",
)
@click.option("--json", "as_json", is_flag=True, help="Print the figures as JSON.")
@encoding_option
def evaluate(
    labelled: str,
    lang: str | None,
    backend: str | None,
    config: str | None,
    convention: str | None,
    as_json: bool,
    encoding: str,
) -> None:
    """Score a backend against LABELLED, EXPECT records in JSON Lines, or a TSV of Arabic tags."""
    settings = explainer_settings(lang, backend, config)
    if convention:
        settings["convention"] = convention
    if settings["lang"] == "ar":
        click.echo(_tag_report(labelled, encoding, Explainer(**settings), as_json))
        return
    report = _evidence_report(labelled, encoding, settings)
    click.echo(json.dumps(report.to_dict()) if as_json else "\n".join(_evidence_lines(report)))


def _tag_report(labelled: str, encoding: str, explainer: Explainer, as_json: bool) -> str:
    score = evaluate_tags(explainer, read_labelled(labelled, encoding))
    if as_json:
        return json.dumps({**score.to_dict(), "signature": explainer.signature})
    return f"{score}\n{printable(explainer.signature)}"


def _evidence_report(labelled: str, encoding: str, settings: dict[str, Any]) -> EvidenceReport:
    factory = find_backend(settings.get("backend") or default_backend(settings["lang"]))
    if "convention" in inspect.signature(factory).parameters:
        settings = {"convention": "expect", **settings}
    explainer = Explainer(**settings)
    records = list(read_records(read_lines(labelled, encoding), name_of(labelled)))
    if not records:
        raise InputError(f"{name_of(labelled)} holds no records. Give EXPECT JSON Lines.")
    return evaluate_evidence(explainer, records)


def _evidence_lines(report: EvidenceReport) -> Iterator[str]:
    overall = report.overall
    tables = {
        "evidence": {"all": (overall.rows, overall.counts)},
        "type": report.by_type,
        "sentence length": report.by_length,
        "syntactic distance": report.by_distance,
    }
    for title, table in tables.items():
        yield f"{title:<30}{'rows':>6}{'P':>8}{'R':>8}{'F1':>8}{'F0.5':>8}"
        for group, (rows, counts) in table.items():
            rates = counts.precision, counts.recall, counts.f(1), counts.f(0.5)
            yield f"{printable(group):<30}{rows:>6}" + "".join(f"{100 * r:>8.2f}" for r in rates)
        yield ""
    yield f"exact match     {100 * overall.exact_match:.2f}"
    yield f"label accuracy  {100 * overall.label_accuracy:.2f} (a row with no evidence is Others)"
    yield f"type accuracy   {100 * overall.type_accuracy:.2f} (plain, 15 types)"
    yield report.signature
