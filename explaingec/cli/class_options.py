"""What `report` and `practice` share."""

from collections.abc import Iterator, Mapping, Sequence
from typing import Any

import click

from explaingec.cli.options import together
from explaingec.cli.pair_options import explainer_for, language, message_language, rows_in
from explaingec.explainer import Explainer
from explaingec.formats.readers import with_same_columns
from explaingec.formats.roles import only
from explaingec.formats.rows import Row
from explaingec.formats.titles import Titles


def _column_and_value(text: str) -> tuple[str, str]:
    column, equals, value = text.partition("=")
    if not (column and equals):
        raise ValueError(f"give COLUMN=VALUE, such as class=7B, not {text!r}.")
    return column, value


class_options = together(
    click.option(
        "--only",
        multiple=True,
        type=_column_and_value,
        metavar="COLUMN=VALUE",
        help="Take only these texts; repeatable.",
    ),
    click.option("--title", help="The title of the page or the quiz."),
)


def class_rows(files: Sequence[str], flags: Mapping[str, Any], by_column: bool) -> Iterator[Row]:
    """The rows that `--only` leaves. If columns are asked for, every row has them all."""
    rows = rows_in(files, flags)
    return only(with_same_columns(rows) if by_column or flags["only"] else rows, flags["only"])


def titles_for(flags: Mapping[str, Any]) -> tuple[Titles, Explainer]:
    """The titles and their explainer, in the language of the texts unless another is asked for."""
    lang = message_language(flags, default=language(flags))
    explainer = explainer_for({**flags, "message_lang": lang})
    return Titles(lang, explainer), explainer
