"""What `explain`, `convert` and `report` share: files of pairs, read with a progress bar."""

import re
import sys
from collections.abc import Iterable, Iterator, Mapping, Sequence
from typing import Any, TypeVar

import click

from explaingec.backends.registry import options_of
from explaingec.cli import options
from explaingec.cli.process import own_workers
from explaingec.explainer import Explainer
from explaingec.formats.files import STANDARD_STREAM, fault, name_of
from explaingec.formats.headers import Wanted
from explaingec.formats.m2 import ALL_ANNOTATORS
from explaingec.formats.readers import Reading, read_rows
from explaingec.formats.rows import Explained, Row
from explaingec.formats.streaming import explain_rows
from explaingec.formats.tokenised import count_clashes
from explaingec.pipeline.config import read_config
from explaingec.pipeline.languages import default_backend
from explaingec.results import printable

T = TypeVar("T")

_STEP = 50
_ARABIC_LETTER = re.compile("[\u0621-\u064a\ufb50-\ufdff\ufe70-\ufefc]")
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
    click.option(
        "--message-lang",
        metavar="CODE",
        help="Arabic: messages and headings in en or ar.  [default: en; for report, as --lang]",
    ),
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
    row, clashes = None, 0
    for row in read_rows(files, reading):
        if row.edits is None and row.source.strip() and not row.correction.strip():
            if flags["empty_correction"] == "unchanged":
                row = row._replace(correction=row.source)
            elif warns:
                warns = False
                _warn(str(fault(row.file, row.line, _EMPTY_CORRECTION)))
        failed += bool(row.error)
        if len(row.marked) > 1:
            clashes += count_clashes(row.source.split(), row.marked)
        yield row
    if row is None:
        _warn(f"{name_of(files[0])} has no pairs.")
    if clashes:
        _warn(f"Edits that overlap another, and are left out of the corrected texts: {clashes}.")
    if failed:
        _warn(f"Rows that could not be read: {failed}. Each has its error in the output.")


def language(flags: Mapping[str, Any]) -> str:
    """The language that the flags or their config file ask for."""
    return str(options.explainer_settings(flags["lang"], None, flags["config"])["lang"])


def message_language(flags: Mapping[str, Any], default: str = "en") -> str:
    """The language of messages and headings that the flags or their config file ask for."""
    settings = options.explainer_settings(flags["lang"], None, flags["config"])
    return str(flags["message_lang"] or settings.get("message_lang", default))


def explained(rows: Iterable[Row], flags: Mapping[str, Any]) -> Iterator[Explained]:
    """The rows with their results, by the explainer that the flags ask for."""
    settings = options.explainer_settings(flags["lang"], flags["backend"], flags["config"])
    if wanted := flags["message_lang"]:
        backend = settings.get("backend") or default_backend(settings["lang"])
        # A backend with no choice of language is taken to write English or the texts' language.
        if "message_lang" in options_of(backend) or wanted not in ("en", settings["lang"]):
            settings["message_lang"] = wanted
    explainer = Explainer(**settings)
    if not flags["lang"] and "lang" not in read_config(flags["config"] or {}):
        rows = _watched_for_arabic(iter(rows))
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


def _watched_for_arabic(rows: Iterator[Row]) -> Iterator[Row]:
    for row in rows:
        letters = sum(map(str.isalpha, row.source))
        if 2 * len(_ARABIC_LETTER.findall(row.source)) > letters:
            _warn("The first text looks Arabic, but is explained as English. Add --lang ar.")
        yield row
        if letters:
            break
    yield from rows


def _warn(message: str) -> None:
    click.echo(f"Warning: {printable(message)}", err=True)
