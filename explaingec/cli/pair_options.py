"""What `explain`, `convert` and `report` share: files of pairs, read with a progress bar."""

import sys
from collections.abc import Iterable, Iterator, Mapping, Sequence
from typing import Any, TypeVar

import click

from explaingec.cli import options
from explaingec.cli.process import own_workers
from explaingec.explainer import Explainer
from explaingec.formats.headers import Wanted
from explaingec.formats.m2 import ALL_ANNOTATORS
from explaingec.formats.readers import Reading, read_rows
from explaingec.formats.rows import Explained, Row
from explaingec.formats.text import STANDARD_STREAM, fault, name_of
from explaingec.results import printable
from explaingec.streaming import explain_rows

T = TypeVar("T")

_STEP = 50
_EMPTY_CORRECTION = (
    "the correction is empty, so this text and any like it count as deleted. If empty means that "
    "the text is right, add --empty-correction unchanged."
)


def _annotator(text: str) -> int | str:
    if text != ALL_ANNOTATORS and not text.isdecimal():
        raise ValueError(f'give a number or "{ALL_ANNOTATORS}", not {text!r}.')
    return text if text == ALL_ANNOTATORS else int(text)


pair_options = options.together(
    click.option(
        "--source-column",
        default="source",
        metavar="NAME",
        show_default=True,
        help="The column of learners' texts.",
    ),
    click.option(
        "--correction-column",
        multiple=True,
        default=["correction"],
        metavar="NAME",
        show_default=True,
        help="The column of corrections; repeat it for several.",
    ),
    click.option(
        "--empty-correction",
        type=click.Choice(["deleted", "unchanged"]),
        help="What an empty correction means.  [default: deleted]",
    ),
    click.option(
        "--sheet", metavar="NAME", help="xlsx: one sheet.  [default: all with the columns]"
    ),
    click.option(
        "--annotator", type=_annotator, metavar="N|all", help="M2: whose edits.  [default: 0]"
    ),
    options.encoding_option,
    options.output_option,
    options.jobs_option,
    options.explainer_options,
    click.option("--message-lang", metavar="CODE", help="Arabic: write the messages in en or ar."),
)


def rows_in(files: Sequence[str], flags: Mapping[str, Any]) -> Iterator[Row]:
    """The rows of the files, read as the flags of `pair_options` say."""
    reading = Reading(
        flags["encoding"],
        Wanted(flags["source_column"], tuple(flags["correction_column"])),
        flags["sheet"],
        flags["annotator"],
        record_errors=flags.get("on_error") == "record",
    )
    warns, failed = len(files) == 1 and not flags["empty_correction"], 0
    row = None
    for row in read_rows(files, reading):
        if row.edits is None and row.source.strip() and not row.correction.strip():
            if flags["empty_correction"] == "unchanged":
                row = row._replace(correction=row.source)
            elif warns:
                warns = False
                _warn(str(fault(row.file, row.line, _EMPTY_CORRECTION)))
        failed += bool(row.error)
        yield row
    if row is None:
        _warn(f"{name_of(files[0])} has no pairs.")
    if failed:
        _warn(f"Rows that could not be read: {failed}. Each has its error in the output.")


def language(flags: Mapping[str, Any]) -> str:
    """The language that the flags or their config file ask for."""
    return str(options.explainer_settings(flags["lang"], None, flags["config"])["lang"])


def explained(rows: Iterable[Row], flags: Mapping[str, Any]) -> Iterator[Explained]:
    """The rows with their results, by the explainer that the flags ask for."""
    settings = options.explainer_settings(flags["lang"], flags["backend"], flags["config"])
    if flags["message_lang"]:
        settings["message_lang"] = flags["message_lang"]
    explainer = Explainer(**settings)
    with own_workers(flags["jobs"]):
        return with_progress(explain_rows(explainer, rows, flags["jobs"]), flags["output"])


def with_progress(items: Iterable[T], output: str) -> Iterator[T]:
    """The items, counted on a terminal unless the output goes there too."""
    hidden = not sys.stderr.isatty() or (output == STANDARD_STREAM and sys.stdout.isatty())
    if hidden:
        yield from items
        return
    with click.progressbar(
        iter(items), label="Pairs", show_pos=True, file=sys.stderr, update_min_steps=_STEP
    ) as bar:
        yield from bar


def _warn(message: str) -> None:
    click.echo(f"Warning: {printable(message)}", err=True)
