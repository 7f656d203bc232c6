"""`explaingec convert`."""

import re
from collections.abc import Callable, Iterable, Sequence
from pathlib import Path
from typing import Any

import click

from explaingec import errant
from explaingec.cli.errant_options import (
    ConvertCommand,
    asks_for_m2,
    errant_blocks,
    errant_options,
    is_errant,
)
from explaingec.cli.options import is_written
from explaingec.cli.pair_options import explained, language, pair_options, rows_in, with_progress
from explaingec.cli.suffixes import format_named
from explaingec.cli.tables import TABLES, write_table
from explaingec.formats.jsonl import json_line
from explaingec.formats.m2 import ALL_ANNOTATORS, write_m2
from explaingec.formats.output import open_output, open_outputs
from explaingec.formats.readers import with_same_columns
from explaingec.formats.rows import Row, beside
from explaingec.formats.sheets import write_pairs
from explaingec.pipeline.languages import alignment_rules

_FORMATS = ("m2", "parallel", "csv", "tsv", "xlsx", "jsonl")
_BREAKS = re.compile(r"[\t\r\n]+")


@click.command(cls=ConvertCommand)
@click.argument("files", nargs=-1, metavar="PAIRS | SOURCE CORRECTION...")
@click.option("--to", type=click.Choice(_FORMATS), help="[default: as --output's name says]")
@click.option(
    "--source-output",
    metavar="FILE",
    callback=is_written,
    help="Parallel: the file for the sources.",
)
@click.option(
    "--correction-output",
    metavar="FILE",
    callback=is_written,
    help="Parallel: that for the corrections.",
)
@click.option(
    "--tokenise", "--tokenize", "-tok", is_flag=True, help="Set punctuation apart with spaces."
)
@click.option("-orig", metavar="FILE", help="As SOURCE, with --to m2.")
@click.option("-cor", multiple=True, metavar="FILE...", help="As CORRECTION.")
@errant_options
@pair_options
def convert(
    files: tuple[str, ...],
    to: str | None,
    source_output: str | None,
    correction_output: str | None,
    tokenise: bool,
    orig: str | None,
    cor: tuple[str, ...],
    **flags: Any,
) -> None:
    """Turn M2 into plain text, or one or several corrections into M2.

    Parallel text has a source, a tab and its correction on each line, unless --source-output or
    --correction-output gives each side its own file. The input is as for `explain`.
    """
    files = (*([orig] if orig else []), *files, *cor)
    sides = {"source": source_output, "correction": correction_output}
    apart = {side: path for side, path in sides.items() if path}
    is_m2 = orig or flags["style"] or asks_for_m2(flags)
    to = to or ("parallel" if apart else "m2" if is_m2 else format_named(flags["output"], _FORMATS))
    if not files or not to:
        raise click.UsageError(f"Give the files to read, and --to {'|'.join(_FORMATS)}.")
    if apart and (to != "parallel" or flags["output"] != "-" or _clash(list(apart.values()))):
        raise click.UsageError(
            "--source-output and --correction-output name two different files for --to parallel, "
            "in place of --output."
        )
    for path in apart.values():
        format_named(path, ["plain text"])
    if to == "m2" and flags["annotator"] is None:
        flags["annotator"] = ALL_ANNOTATORS
    as_errant = is_errant(to, flags)
    rows: Iterable[Row] = rows_in(files, flags)
    if tokenise and as_errant:
        rows = (_tokenised(row, errant.tokenise) for row in rows)
    elif tokenise:
        token = alignment_rules(language(flags)).token
        rows = (_tokenised(row, lambda text: " ".join(token.findall(text))) for row in rows)
    if to == "parallel":
        _write_parallel(with_progress(rows, flags["output"]), apart, flags["output"], files)
        return
    if to in TABLES:
        rows = with_progress(with_same_columns(rows), flags["output"])
        write_table(map(_record, rows), flags["output"], files, to, write_pairs)
        return
    with open_output(flags["output"], files) as out:
        if to == "m2" and as_errant:
            out.writelines(errant_blocks(rows, flags))
        elif to == "m2":
            write_m2(explained(rows, flags), out)
        else:
            out.writelines(json_line(_record(row)) for row in with_progress(rows, flags["output"]))


def _clash(paths: Sequence[str]) -> bool:
    return len({Path(path).resolve() for path in paths}) < len(paths)


def _tokenised(row: Row, spaced: Callable[[str], str]) -> Row:
    if row.edits is not None:
        return row
    return row._replace(source=spaced(row.source), correction=spaced(row.correction))


def _record(row: Row) -> dict[str, Any]:
    texts = {"source": row.source, "correction": row.correction}
    return texts | beside(row.columns, texts)


def _write_parallel(
    rows: Iterable[Row], apart: dict[str, str], output: str, inputs: Sequence[str]
) -> None:
    plan = {path: [side] for side, path in apart.items()} or {output: ["source", "correction"]}
    with open_outputs(list(plan), inputs) as streams:
        for row in rows:
            for out, sides in zip(streams, plan.values(), strict=True):
                out.write("\t".join(_BREAKS.sub(" ", getattr(row, side)) for side in sides) + "\n")
