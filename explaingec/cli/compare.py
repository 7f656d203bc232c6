"""`explaingec compare`."""

from typing import Any

import click

from explaingec import scoring
from explaingec.cli.options import ListCommand
from explaingec.cli.scoring_options import (
    Files,
    gleu_settings,
    scoring_options,
    scoring_settings,
    show,
)
from explaingec.cli.suffixes import figures_named


@click.command(cls=ListCommand)
@click.argument("paths", nargs=-1, metavar="HYP_A HYP_B GOLD.m2")
@click.option("--overall", is_flag=True, help="Leave out the table by type.")
@scoring_options
def compare(
    paths: tuple[str, ...], overall: bool, as_json: bool, output: str, **flags: Any
) -> None:
    """Test whether two systems differ, and in which types.

    Both are scored as by `score`, and a paired bootstrap resamples the sentences. For GLEU, give
    --source and --reference in place of GOLD.m2.
    """
    files = Files.given(paths, flags)
    if len(files.systems) != 2:
        raise click.UsageError("Give HYP_A HYP_B GOLD.m2, or HYP_A HYP_B --source SRC.")
    as_json = bool(figures_named(output, ["json"] if as_json else ["text", "json"])) or as_json
    a, b = files.systems
    resampling = {name: flags.pop(name) for name in ("samples", "seed")}
    settings = scoring_settings(flags)
    if overall:
        settings["by"] = None
    found: scoring.Comparison[Any]
    if flags["metric"] == "gleu":
        settings = gleu_settings(settings)
        found = scoring.compare_gleu(a, b, files.gold, files.references, **resampling, **settings)
    else:
        found = scoring.compare(a, b, files.gold, **resampling, **settings)
    show(found, as_json, output, files.all)
