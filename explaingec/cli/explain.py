"""`explaingec explain`."""

from collections.abc import Iterable
from pathlib import Path
from typing import Any

import click

from explaingec.cli.documents import names_folder, write_documents
from explaingec.cli.pair_options import (
    explained,
    explainer_for,
    message_language,
    pair_options,
    rows_in,
    show_option,
)
from explaingec.cli.suffixes import format_named
from explaingec.cli.tables import TABLES, write_table
from explaingec.formats.jsonl import write_jsonl
from explaingec.formats.m2 import write_m2
from explaingec.formats.output import open_output
from explaingec.formats.readers import with_same_columns
from explaingec.formats.records import explanation_records
from explaingec.formats.rows import Row
from explaingec.formats.sheets import write_records
from explaingec.formats.terminal import write_text
from explaingec.formats.titles import Titles

_FORMATS = ("text", "jsonl", "csv", "tsv", "xlsx", "docx", "m2", "html", "areta")


@click.command()
@click.argument("files", nargs=-1, metavar="PAIRS | SOURCE CORRECTION...")
@click.option("--text", nargs=2, metavar="SRC COR", help="One pair, in place of files.")
@click.option(
    "--format",
    "form",
    type=click.Choice(_FORMATS),
    help="[default: as --output's name says, or else text]",
)
@click.option(
    "--on-error",
    type=click.Choice(["stop", "record"]),
    default="stop",
    show_default=True,
    help="With record, a bad row's error is written in its place and the run goes on.",
)
@show_option
@pair_options
def explain(
    files: tuple[str, ...],
    text: tuple[str, str] | None,
    form: str | None,
    show: tuple[str, ...],
    **flags: Any,
) -> None:
    """Explain each correction.

    PAIRS is a CSV, TSV, xlsx, JSON Lines or M2 file. SOURCE and CORRECTION are text files whose
    lines belong together. "-" is standard input.

    PAIRS may also be a Word file with tracked changes, or a folder of them. SOURCE and CORRECTION
    may be two folders of .docx, .txt or .md files, which are paired by name. With --output X.docx,
    or a folder, each essay comes back with its reasons as comments.
    """
    if bool(text) == bool(files):
        raise click.UsageError("Give a file of pairs, SOURCE CORRECTION, or --text SRC COR.")
    if not form and names_folder(flags["output"], files):
        form = "docx"
    form = form or format_named(flags["output"], _FORMATS) or "text"
    if show and form not in ("html", "docx"):
        raise click.UsageError("--show chooses the columns of a page. Add --format html or docx.")
    records_errors = flags["on_error"] == "record"
    if records_errors and form in ("m2", "areta", "docx"):
        raise click.UsageError(f"The {form} format has no place for an error. Use jsonl or csv.")
    rows: Iterable[Row] = [Row("--text", 0, *text)] if text else rows_in(files, flags)
    if form in TABLES or show:
        rows = with_same_columns(rows)
    if form in TABLES:
        records = explanation_records(explained(rows, flags), records_errors)
        write_table(records, flags["output"], files, form, write_records)
        return
    if form == "docx":
        titles = Titles(message_language(flags), explainer_for(flags))
        results = explained(rows, flags, titles.explainer)
        write_documents(results, flags["output"], files, titles, flags["author"], show)
        return
    with open_output(flags["output"], files) as out:
        titles = Titles(message_language(flags), explainer_for(flags))
        results = explained(rows, flags, titles.explainer)
        if form == "html":
            from explaingec.formats.page import write_page

            title = Path(files[0]).name if files else ""
            write_page(results, out, title, titles, show)
        elif form == "areta":
            from explaingec.formats.areta import write_areta

            write_areta(results, out)
        elif form == "text":
            write_text(results, out, titles)
        else:
            {"jsonl": write_jsonl, "m2": write_m2}[form](results, out)
