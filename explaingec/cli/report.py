"""`explaingec report`."""

import sys
from pathlib import Path
from typing import Any

import click

from explaingec.cli.pair_options import (
    explained,
    language,
    message_language,
    pair_options,
    rows_in,
    show_option,
)
from explaingec.cli.suffixes import format_named
from explaingec.formats.output import open_output
from explaingec.formats.page import write_report
from explaingec.formats.readers import with_same_columns


@click.command()
@click.argument("files", nargs=-1, required=True, metavar="PAIRS | SOURCE CORRECTION")
@click.option("--by", multiple=True, metavar="COLUMN", help="A table by this column; repeatable.")
@show_option
@click.option("--title", help="The page's title.  [default: the file's name]")
@pair_options
def report(
    files: tuple[str, ...],
    by: tuple[str, ...],
    show: tuple[str, ...],
    title: str | None,
    **flags: Any,
) -> None:
    """Make a page that shows what to teach next.

    The page is one HTML file that needs no network. The input is as for `explain`.
    """
    if flags["output"] == "-" and sys.stdout.isatty():
        raise click.UsageError("The report is a web page. Name its file: --output report.html.")
    format_named(flags["output"], ["html"])
    lang = flags["message_lang"] = message_language(flags, default=language(flags))
    rows = rows_in(files, flags)
    if by or show:
        rows = with_same_columns(rows)
    with open_output(flags["output"], files) as out:
        write_report(explained(rows, flags), out, title or Path(files[0]).name, lang, by, show)
