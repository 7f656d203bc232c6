"""`explaingec report`."""

import sys
from pathlib import Path
from typing import Any

import click

from explaingec.cli.class_options import class_options, class_rows, titles_for
from explaingec.cli.pair_options import explained, pair_options, show_option
from explaingec.cli.suffixes import format_named
from explaingec.formats.output import open_output
from explaingec.formats.page import write_report
from explaingec.formats.roles import Columns


@click.command()
@click.argument("files", nargs=-1, required=True, metavar="PAIRS | SOURCE CORRECTION")
@click.option("--by", multiple=True, metavar="COLUMN", help="A table by this column; repeatable.")
@click.option(
    "--pupil", metavar="COLUMN", help="Whose text it is, for handouts.  [default: one of --by]"
)
@click.option(
    "--assignment",
    metavar="COLUMN",
    help="The piece of work, for progress.  [default: assignment, task, week or the like]",
)
@click.option("--date", metavar="COLUMN", help="What orders the assignments.  [default: date]")
@show_option
@class_options
@pair_options
def report(files: tuple[str, ...], title: str | None, **flags: Any) -> None:
    """Make a page that shows what to teach next.

    The page is one HTML file that needs no network. The input is as for `explain`.
    """
    if flags["output"] == "-" and sys.stdout.isatty():
        raise click.UsageError("The report is a web page. Name its file: --output report.html.")
    format_named(flags["output"], ["html"])
    columns = Columns(*(flags[name] for name in Columns._fields))
    rows = class_rows(files, flags, any(columns))
    with open_output(flags["output"], files) as out:
        titles, explainer = titles_for(flags)
        results = explained(rows, flags, explainer)
        write_report(results, out, title or Path(files[0]).name, titles, columns)
