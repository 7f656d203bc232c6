"""`explaingec score`."""

from collections.abc import Sequence
from typing import Any

import click

from explaingec import scoring
from explaingec.cli.options import ListCommand
from explaingec.cli.pair_options import language
from explaingec.cli.scoring_options import (
    Files,
    gleu_settings,
    scoring_options,
    scoring_settings,
    show,
)
from explaingec.cli.suffixes import figures_named
from explaingec.formats.jsonl import json_line
from explaingec.formats.output import open_output
from explaingec.results import printable
from explaingec.scoring.layouts import errant_layout, m2scorer_layout
from explaingec.scoring.metrics.edits import Outcome
from explaingec.scoring.system_report import score_system
from explaingec.scoring.tables import FORMATS


@click.command(cls=ListCommand)
@click.argument("paths", nargs=-1, metavar="HYP... GOLD.m2")
@click.option("-hyp", "--hyp", multiple=True, metavar="FILE", help="As HYP.")
@click.option("-ref", metavar="FILE", help="As GOLD.m2.")
@scoring_options
@click.option(
    "--format",
    "table",
    type=click.Choice(FORMATS),
    help="A table of the systems, with intervals.  [default for several: as --output's name says]",
)
@click.option(
    "--verdicts", is_flag=True, help="Add the shares of needed, meaning, style and wrong."
)
@click.option("--per-sentence", "-d", is_flag=True, help="GLEU: also each sentence's.")
@click.option(
    "--layout", type=click.Choice(["errant", "m2scorer"]), help="Print as that scorer does."
)
@click.option(
    "--verbose",
    "-v",
    "--very_verbose",
    "verbose",
    is_flag=True,
    help="Also show each sentence's edits.",
)
def score(
    paths: tuple[str, ...],
    hyp: tuple[str, ...],
    ref: str | None,
    table: str | None,
    verdicts: bool,
    per_sentence: bool,
    layout: str | None,
    verbose: bool,
    as_json: bool,
    output: str,
    **flags: Any,
) -> None:
    """Score correction systems against gold edits, or against rewrites by GLEU.

    HYP is an M2 file, or plain text with a sentence a line, tokenised as GOLD.m2 is. With --source
    there is no GOLD.m2: give --reference for GLEU, or --verdicts, which needs no reference.
    """
    files = Files.given([*hyp, *paths, *([ref] if ref else [])], flags, verdicts)
    if not files.systems:
        raise click.UsageError("Give HYP GOLD.m2, or HYP --source SRC.")
    if bool(layout) + bool(table) + as_json > 1:
        raise click.UsageError("Choose one of --format, --layout and --json.")
    asked = "json" if as_json else "text" if layout else table
    named = figures_named(output, [asked] if asked else [*FORMATS, "json"])
    as_json = as_json or named == "json"
    table = None if as_json else table or named
    is_table = table or verdicts or len(files.systems) > 1
    if (layout or verbose) and (is_table or flags["metric"] == "gleu"):
        raise click.UsageError("--layout and -v are for one system's score against gold edits.")
    if per_sentence and (is_table or flags["metric"] != "gleu"):
        raise click.UsageError("--per-sentence is for one system's GLEU. For edits, use -v.")
    resampling = {name: flags.pop(name) for name in ("samples", "seed")}
    settings = scoring_settings(flags)
    if is_table:
        found = scoring.table(
            files.systems, files.gold, files.references, verdicts=verdicts, **resampling, **settings
        )
        with open_output(output, files.all, suffix=".tex" if table == "latex" else "") as out:
            out.write(json_line(found.to_dict()) if as_json else found.render(table or "text"))
    elif flags["metric"] == "gleu":
        _show_gleu(files, settings, per_sentence, as_json, output)
    elif layout:
        _show_as(layout, files, settings, verbose, output)
    else:
        is_by_tag = settings.get("by") == "auto" and language(flags) == "ar"
        settings["on_sentence"] = _show_sentence if verbose else None
        scorer = score_system if is_by_tag else scoring.score
        show(scorer(files.systems[0], files.gold, **settings), as_json, output, files.all)


def _show_gleu(
    files: Files, settings: dict[str, Any], per_sentence: bool, as_json: bool, output: str
) -> None:
    found = scoring.gleu(files.systems[0], files.gold, files.references, **gleu_settings(settings))
    sentences = found.sentences if per_sentence else ()
    with open_output(output, files.all) as out:
        if as_json:
            out.write(json_line(found.to_dict() | ({"sentences": sentences} if sentences else {})))
        else:
            out.writelines(f"{number}\t{gleu:.6f}\n" for number, gleu in enumerate(sentences, 1))
            out.write(f"{found}\n")


def _show_as(
    layout: str, files: Files, settings: dict[str, Any], verbose: bool, output: str
) -> None:
    with open_output(output, files.all) as out:
        if verbose and layout == "errant":
            settings = {"metric": "span", **settings, "on_trials": out.write}
        elif verbose:
            settings = {**settings, "on_sentence": _show_sentence}
        found = scoring.score(files.systems[0], files.gold, **settings)
        mode = settings.get("mode", "correction")
        out.write(errant_layout(found, mode) if layout == "errant" else m2scorer_layout(found))
        out.write("\n")
    click.echo(printable(" ".join([*found.notes, found.signature])), err=True)


def _show_sentence(number: int, tokens: Sequence[str], outcome: Outcome) -> None:
    click.echo(printable(f"{number}: {' '.join(tokens)}"), err=True)
    for kind, edits in zip(("TP", "FP", "FN"), outcome, strict=True):
        for start, end, corrections, name in edits:
            change = f'"{" ".join(tokens[start:end])}" -> "{"||".join(corrections)}"'
            click.echo(printable(f"    {kind} {start} {end} {change} {name}".rstrip()), err=True)
