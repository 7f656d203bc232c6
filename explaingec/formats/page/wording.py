"""The page's own words, styles and script."""

import html
from functools import cache

from explaingec.formats.titles import Titles
from explaingec.models.packaged import data_path, read_text

_HEADINGS = data_path(__package__, "data/headings.toml")


@cache
def asset(name: str) -> str:
    """The text of a file in `data`."""
    return read_text(data_path(__package__, "data") / name)


def heading(titles: Titles, name: str) -> str:
    """A heading or a label as plain text, in English if the language has none of its own."""
    return titles.labels(_HEADINGS, "page")[name]


def say(titles: Titles, name: str, /, **slots: int | str) -> str:
    """The same as HTML, with its slots filled by counts or by HTML."""
    filled = {slot: f"{v:,}" if isinstance(v, int) else v for slot, v in slots.items()}
    return html.escape(heading(titles, name)).format_map(filled)
