"""`explaingec compare`."""

from typing import Any

import click

from explaingec import scoring
from explaingec.cli.options import ListCommand
from explaingec.cli.scoring_options import scoring_options, scoring_settings, show


@click.command(cls=ListCommand)
@click.argument("a", metavar="HYP_A")
@click.argument("b", metavar="HYP_B")
@click.argument("gold", metavar="GOLD.m2")
@click.option("--samples", default=1000, show_default=True, help="The number of resamples.")
@click.option("--seed", default=0, show_default=True, help="The seed of the resampling.")
@click.option("--overall", is_flag=True, help="Leave out the table by type.")
@scoring_options
def compare(
    a: str, b: str, gold: str, overall: bool, as_json: bool, output: str, **flags: Any
) -> None:
    """Test whether two systems differ, and in which types.

    Both are scored as by `score`, and a paired bootstrap resamples the sentences.
    """
    settings = scoring_settings(flags)
    if overall:
        settings["by"] = None
    show(scoring.compare(a, b, gold, **settings), as_json, output, [a, b, gold])
