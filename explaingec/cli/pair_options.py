"""What `explain`, `convert` and `report` share: files of pairs, read with a progress bar."""

import sys
from collections.abc import Iterable, Iterator, Mapping, Sequence
from itertools import chain, islice
from typing import Any, TypeVar

import click

from explaingec.backends.registry import options_of
from explaingec.cli import options
from explaingec.cli.process import own_workers
from explaingec.explainer import Explainer
from explaingec.formats.columns import Wanted
from explaingec.formats.files import STANDARD_STREAM, fault, name_of
from explaingec.formats.m2 import ALL_ANNOTATORS
from explaingec.formats.readers import Reading, read_rows
from explaingec.formats.rows import Explained, Row
from explaingec.formats.streaming import explain_rows
from explaingec.formats.tokenised import count_clashes
from explaingec.pipeline.languages import default_backend
from explaingec.pipeline.markup import seen
from explaingec.pipeline.scripts import language_of, may_be_in
from explaingec.results import printable

T = TypeVar("T")

_STEP = 50
_ROWS_FOR_LANGUAGE = 1000
_LANGUAGE_NAMES = {"en": "English", "ar": "Arabic"}


def _annotator(text: str) -> int | str:
    if text != ALL_ANNOTATORS and not text.isdecimal():
        raise ValueError(f'give a number or "{ALL_ANNOTATORS}", not {text!r}.')
    return text if text == ALL_ANNOTATORS else int(text)


pair_options = options.together(
    click.option(
        "--source-column",
        default="source",
        metavar="COLUMN",
        show_default=True,
        help="The column of learners' texts: its name, its first words, or its number from 1.",
    ),
    click.option(
        "--correction-column",
        multiple=True,
        default=["correction"],
        metavar="COLUMN",
        show_default=True,
        help="The column of corrections; repeat it for several.",
    ),
    click.option(
        "--empty-correction",
        type=click.Choice(["deleted", "unchanged"]),
        help="What an empty correction means.  [default: unmarked, and skipped]",
    ),
    click.option("--whole", is_flag=True, help="Each text file is one text, not one a line."),
    click.option(
        "--line-ids", is_flag=True, help="Drop the id that starts each line, as ARETA does."
    ),
    click.option(
        "--allow-unrelated", is_flag=True, help="Accept corrections that are unlike their texts."
    ),
    click.option(
        "--sheet", multiple=True, metavar="NAME", help="xlsx: a sheet; repeatable.  [default: all]"
    ),
    click.option(
        "--annotator", type=_annotator, metavar="N|all", help="M2: whose edits.  [default: 0]"
    ),
    click.option(
        "--author",
        multiple=True,
        metavar="NAME",
        help="Word: whose tracked changes are the correction; repeatable.  [default: everyone's]",
    ),
    options.encoding_option,
    options.output_option,
    options.jobs_option,
    options.explainer_options,
    click.option(
        "--message-lang",
        metavar="CODE",
        help="Messages and headings in en, es, zh, ar or a pack's language.  "
        "[default: en; for report and practice, as --lang]",
    ),
)


show_option = click.option(
    "--show", multiple=True, metavar="COLUMN", help="A column to print on the page; repeatable."
)


def rows_in(files: Sequence[str], flags: Mapping[str, Any]) -> Iterator[Row]:
    """The rows of the files, read as the flags of `pair_options` say."""
    reading = Reading(
        flags["encoding"],
        Wanted(flags["source_column"], tuple(flags["correction_column"])),
        flags["sheet"],
        flags["annotator"],
        record_errors=flags.get("on_error") == "record",
        whole=flags["whole"],
        empty_correction=flags["empty_correction"],
        allow_unrelated=flags["allow_unrelated"],
        tell=_warn,
        authors=flags["author"],
        line_ids=flags["line_ids"],
    )
    row, failed, clashes = None, 0, 0
    for row in read_rows(files, reading):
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


def explainer_for(flags: Mapping[str, Any]) -> Explainer:
    """The explainer that the flags ask for."""
    settings = options.explainer_settings(flags["lang"], flags["backend"], flags["config"])
    if wanted := flags["message_lang"]:
        backend = settings.get("backend") or default_backend(settings["lang"])
        # A backend with no choice of language is taken to write English or the texts' language.
        if "message_lang" in options_of(backend) or wanted not in ("en", settings["lang"]):
            settings["message_lang"] = wanted
    return Explainer(**settings)


def explained(
    rows: Iterable[Row], flags: Mapping[str, Any], explainer: Explainer | None = None
) -> Iterator[Explained]:
    """The rows with their results, by this explainer or else that of the flags."""
    explainer = explainer or explainer_for(flags)
    rows = _in_language(iter(rows), explainer.lang)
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


def _in_language(rows: Iterator[Row], lang: str) -> Iterator[Row]:
    """The rows, unless the first thousand are all in our other language."""
    head, other = [], None
    for row in islice(rows, _ROWS_FOR_LANGUAGE):
        head.append(row)
        if any(may_be_in(seen(text), lang) for text in (row.source, row.correction)):
            other = None
            break
        found = language_of(seen(row.source))
        other = other or (found and (found, row))
    if other:
        found, row = other
        cause = (
            f"the text is in {_LANGUAGE_NAMES[found]}, and would be explained as "
            f"{_LANGUAGE_NAMES[lang]}. Add --lang {found}."
        )
        raise fault(row.file, row.line, cause)
    yield from chain(head, rows)


def _warn(message: str) -> None:
    click.echo(f"Warning: {printable(message)}", err=True)
