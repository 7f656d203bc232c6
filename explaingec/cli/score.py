"""`explaingec score`."""

from collections.abc import Sequence
from typing import Any

import click

from explaingec import scoring
from explaingec.cli.options import ListCommand
from explaingec.cli.pair_options import language
from explaingec.cli.scoring_options import scoring_options, scoring_settings, show
from explaingec.formats.output import open_output
from explaingec.results import printable
from explaingec.scoring.layouts import errant_layout, m2scorer_layout
from explaingec.scoring.metrics.edits import Outcome
from explaingec.scoring.system_report import score_system


@click.command(cls=ListCommand)
@click.argument("files", nargs=-1, metavar="HYP GOLD.m2")
@click.option("-hyp", metavar="FILE", help="As HYP.")
@click.option("-ref", metavar="FILE", help="As GOLD.m2.")
@scoring_options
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
    files: tuple[str, ...],
    hyp: str | None,
    ref: str | None,
    as_json: bool,
    layout: str | None,
    output: str,
    **flags: Any,
) -> None:
    """Score a correction system against gold edits.

    HYP is an M2 file, or plain text with a sentence a line, tokenised as GOLD.m2 is.
    """
    paths = [path for path in (hyp, *files, ref) if path is not None]
    if len(paths) != 2:
        raise click.UsageError("Give two files: HYP GOLD.m2.")
    if layout and as_json:
        raise click.UsageError("Choose one of --layout and --json.")
    if flags.pop("verbose"):
        flags["on_sentence"] = _show_sentence
    settings = scoring_settings(flags)
    if settings.get("by") == "auto" and not layout and language(flags) == "ar":
        show(score_system(paths[0], paths[1], **settings), as_json, output, paths)
        return
    found = scoring.score(paths[0], paths[1], **settings)
    if layout:
        mode = settings.get("mode", "correction")
        text = errant_layout(found, mode) if layout == "errant" else m2scorer_layout(found)
        with open_output(output, paths) as out:
            out.write(f"{text}\n")
        click.echo(printable(" ".join([*found.notes, found.signature])), err=True)
    else:
        show(found, as_json, output, paths)


def _show_sentence(number: int, tokens: Sequence[str], outcome: Outcome) -> None:
    click.echo(printable(f"{number}: {' '.join(tokens)}"), err=True)
    for kind, edits in zip(("TP", "FP", "FN"), outcome, strict=True):
        for start, end, corrections, name in edits:
            change = f'"{" ".join(tokens[start:end])}" -> "{"||".join(corrections)}"'
            click.echo(printable(f"    {kind} {start} {end} {change} {name}".rstrip()), err=True)
