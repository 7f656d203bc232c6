"""`explaingec practice`."""

import sys
from pathlib import Path
from typing import Any

import click

from explaingec.cli.class_options import class_options, class_rows, titles_for
from explaingec.cli.options import is_written
from explaingec.cli.pair_options import explained, pair_options
from explaingec.cli.suffixes import format_named
from explaingec.errors import InputError
from explaingec.formats.files import name_of
from explaingec.formats.output import open_outputs
from explaingec.formats.practice import sheets_of, write_gift, write_worksheets

_FORMATS = ("html", "gift")


@click.command()
@click.argument("files", nargs=-1, required=True, metavar="PAIRS | SOURCE CORRECTION")
@click.option(
    "--by", "--pupil", "by", metavar="COLUMN", help="A sheet for each pupil that this column names."
)
@click.option(
    "--rules",
    type=click.IntRange(1),
    default=3,
    metavar="N",
    show_default=True,
    help="How many rules a sheet has.",
)
@click.option(
    "--format",
    "form",
    type=click.Choice(_FORMATS),
    help="[default: as --output's name says, or else html]",
)
@click.option(
    "--key",
    metavar="FILE",
    callback=is_written,
    help="A page for the answers.  [default: after the worksheets]",
)
@class_options
@pair_options
def practice(
    files: tuple[str, ...],
    by: str | None,
    rules: int,
    form: str | None,
    key: str | None,
    title: str | None,
    **flags: Any,
) -> None:
    """Make exercises from a class's own errors.

    They are a worksheet to print (html) or a quiz for Moodle (gift). The input is as for `explain`.
    """
    output = flags["output"]
    form = form or format_named(output, _FORMATS) or "html"
    if form == "html" and output == "-" and sys.stdout.isatty():
        raise click.UsageError("Name a file: --output practice.html, or --output practice.gift.")
    if key and form == "gift":
        raise click.UsageError("A GIFT file holds its own answers. Leave out --key.")
    if key:
        format_named(key, ["html"])
        if Path(key).resolve() == Path(output).resolve():
            raise click.UsageError("--key and --output must be two files.")
    rows = class_rows(files, flags, bool(by))
    with open_outputs([output, key] if key else [output], files) as (out, *keys):
        titles, explainer = titles_for(flags)
        sheets = sheets_of(explained(rows, flags, explainer), explainer, by, rules)
        if not sheets:
            raise InputError(
                f"{name_of(files[0])} gives no question. One needs an error that a rule explains, "
                'with the verdict "needed".'
            )
        if form == "gift":
            write_gift(sheets, out, title or "", titles)
        else:
            write_worksheets(sheets, out, next(iter(keys), None), title or "", titles)
