"""Whole pages: one file each, with nothing to fetch."""

import base64
import hashlib
from collections.abc import Iterable, Sequence
from typing import TextIO

from explaingec.formats.page.escaping import escaped, isolated
from explaingec.formats.page.markup import MarkedText, legend_html
from explaingec.formats.page.summary import facts_of
from explaingec.formats.page.wording import asset, say
from explaingec.formats.roles import Columns
from explaingec.formats.rows import Explained, Row
from explaingec.formats.titles import Titles
from explaingec.results import Result


def write_page(
    explained: Iterable[Explained],
    out: TextIO,
    title: str,
    titles: Titles,
    show: Sequence[str] = (),
) -> None:
    """Each text with its edits marked and explained, and no other column but those of `show`."""
    columns = None
    name = isolated(title) if title else say(titles, "all_texts")
    out.write(f"{opening(title, titles, scripts=['notes.js'])}<h1>{name}</h1>{legend_html(titles)}")
    for number, (row, result) in enumerate(explained):
        if not (columns or row.error):
            columns = Columns(show=show).found_in(row)
        text = MarkedText(result, titles, str(number))
        out.write(article(row, result, text, columns or Columns(), titles))
    out.write(closing(["notes.js"]))


def opening(
    title: str, titles: Titles, styles: Sequence[str] = (), scripts: Sequence[str] = ()
) -> str:
    """A page up to its content. Its policy lets it fetch nothing, and run only these scripts."""
    digests = (base64.b64encode(hashlib.sha256(asset(s).encode()).digest()) for s in scripts)
    allowed = " ".join(f"'sha256-{digest.decode()}'" for digest in digests) or "'none'"
    policy = f"default-src 'none'; style-src 'unsafe-inline'; script-src {allowed}"
    style = "".join(map(asset, ["text.css", "page.css", *styles]))
    way = say(titles, "direction")
    return (
        f'<!DOCTYPE html>\n<html lang="{escaped(titles.lang)}" dir="{way}"><head>'
        '<meta charset="utf-8"><meta name="viewport" content="width=device-width, initial-scale=1">'
        f'<meta http-equiv="Content-Security-Policy" content="{policy}">'
        f"<title>{escaped(title) or say(titles, 'all_texts')}</title><style>{style}</style>"
        '</head>\n<body><main class="explaingec">'
    )


def closing(scripts: Sequence[str] = ()) -> str:
    """The rest of a page."""
    return f"</main>{''.join(f'<script>{asset(s)}</script>' for s in scripts)}</body></html>\n"


def article(
    row: Row,
    result: Result,
    text: MarkedText,
    columns: Columns,
    titles: Titles,
    attributes: str = "",
) -> str:
    """One text under its line and its columns."""
    facts = facts_of(row, columns, titles)
    if not result and not row.error:
        facts.append(f"✓&nbsp;{say(titles, 'unchanged')}")
    body = f'<p class="error" dir="ltr">{escaped(row.error)}</p>' if row.error else text.html()
    return f'<article{attributes}><p class="quiet">{" · ".join(facts)}</p>{body}</article>\n'
