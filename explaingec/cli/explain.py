"""`explaingec explain`."""

from collections.abc import Iterable
from pathlib import Path
from typing import Any

import click

from explaingec.cli.pair_options import explained, message_language, pair_options, rows_in
from explaingec.formats.jsonl import write_jsonl
from explaingec.formats.m2 import write_m2
from explaingec.formats.output import open_output
from explaingec.formats.readers import with_same_columns
from explaingec.formats.rows import Row
from explaingec.formats.sheets import SEPARATORS, explanation_records, write_records
from explaingec.formats.terminal import write_text

_FORMATS = ("text", "jsonl", "csv", "tsv", "m2", "html", "areta")
_SUFFIXES = {f".{name}": name for name in _FORMATS} | {".htm": "html", ".json": "jsonl"}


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
@pair_options
def explain(
    files: tuple[str, ...], text: tuple[str, str] | None, form: str | None, **flags: Any
) -> None:
    """Explain each correction.

    PAIRS is a CSV, TSV, xlsx, JSON Lines or M2 file. SOURCE and CORRECTION are text files whose
    lines belong together. "-" is standard input.
    """
    if bool(text) == bool(files):
        raise click.UsageError("Give a file of pairs, SOURCE CORRECTION, or --text SRC COR.")
    form = form or _SUFFIXES.get(Path(flags["output"]).suffix.lower(), "text")
    records_errors = flags["on_error"] == "record"
    if records_errors and form in ("m2", "areta"):
        raise click.UsageError(f"The {form} format has no place for an error. Use jsonl or csv.")
    rows: Iterable[Row] = [Row("--text", 0, *text)] if text else rows_in(files, flags)
    if form in SEPARATORS:
        rows = with_same_columns(rows)
    with open_output(flags["output"], files, for_excel=form in SEPARATORS) as out:
        results = explained(rows, flags)
        if form in SEPARATORS:
            write_records(explanation_records(results, records_errors), out, SEPARATORS[form])
        elif form == "html":
            from explaingec.formats.page import write_page

            write_page(results, out, Path(files[0]).name if files else "", message_language(flags))
        elif form == "areta":
            from explaingec.formats.areta import write_areta

            write_areta(results, out)
        elif form == "text":
            write_text(results, out, message_language(flags))
        else:
            {"jsonl": write_jsonl, "m2": write_m2}[form](results, out)
