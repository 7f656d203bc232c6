"""The options of `convert` that choose ERRANT's style, spelt as its own commands spell them."""

from collections.abc import Iterable, Iterator, Mapping
from itertools import chain, islice
from typing import Any

import click

from explaingec.cli import options
from explaingec.cli.pair_options import language, with_progress
from explaingec.cli.process import own_workers
from explaingec.errant import Annotator
from explaingec.errant.blocks import Marked, blocks
from explaingec.errant.merging import MERGES
from explaingec.formats.rows import Row

_OF_THE_STYLE = ("lev", "merge", "auto", "gold", "no_min", "old_cats")

errant_options = options.together(
    click.option(
        "--style",
        type=click.Choice(["explaingec", "errant"]),
        help="M2: whose tokens, edits and types.  [default: errant under ERRANT's flags]",
    ),
    click.option("-lev", is_flag=True, help="ERRANT's style: align by plain Levenshtein distance."),
    click.option(
        "-merge", type=click.Choice(list(MERGES)), help="ERRANT's style: how changes are joined."
    ),
    click.option("-auto", is_flag=True, help="From M2: find the edits again, in ERRANT's style."),
    click.option(
        "-gold", is_flag=True, help="From M2: trim its edits, and give them ERRANT's types."
    ),
    click.option("-no_min", is_flag=True, help="With -gold: do not trim."),
    click.option("-old_cats", is_flag=True, help="With -gold: keep the types."),
)


class ConvertCommand(options.ListCommand):
    """Notes whether the paths were given in ERRANT's spelling."""

    def parse_args(self, ctx: click.Context, args: list[str]) -> list[str]:
        ctx.meta[__name__] = not {"-orig", "-cor", "-out"}.isdisjoint(args)
        return super().parse_args(ctx, args)


def asks_for_m2(flags: Mapping[str, Any]) -> bool:
    """Whether an option is given that only M2 output has."""
    return any(flags[name] for name in _OF_THE_STYLE)


def is_errant(to: str, flags: Mapping[str, Any]) -> bool:
    """Whether the flags choose ERRANT's style, which must then be possible."""
    if asks_for_m2(flags) and (to != "m2" or flags["style"] == "explaingec"):
        raise click.UsageError("-lev, -merge, -auto and -gold need --to m2, in ERRANT's style.")
    if (flags["auto"] and flags["gold"]) or (
        (flags["no_min"] or flags["old_cats"]) and not flags["gold"]
    ):
        raise click.UsageError("Choose one of -auto and -gold. -no_min and -old_cats need -gold.")
    is_english = language(flags) == "en"
    if flags["style"] == "errant" or asks_for_m2(flags):
        if not is_english:
            raise click.UsageError("ERRANT's style is for English only.")
        return True
    is_spelt = click.get_current_context().meta[__name__]
    return bool(is_spelt and is_english and to == "m2" and not flags["style"])


def errant_blocks(rows: Iterable[Row], flags: Mapping[str, Any]) -> Iterator[str]:
    """The M2 of the rows, as the flags ask."""
    rows = iter(rows)
    first = list(islice(rows, 1))
    if (flags["auto"] or flags["gold"]) and first and first[0].edits is None:
        raise click.UsageError(f"-auto and -gold read M2, which {first[0].file} is not.")
    style = Annotator(flags["merge"] or "rules", flags["lev"])
    marked = Marked(flags["auto"], flags["gold"] and not flags["no_min"], not flags["old_cats"])
    with own_workers(flags["jobs"]):
        found = blocks(chain(first, rows), style, marked, flags["jobs"])
        return with_progress(found, flags["output"])
