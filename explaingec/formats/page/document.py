"""Whole pages: one file each, with nothing to fetch."""

import base64
import hashlib
import shutil
import tempfile
from collections.abc import Iterable, Iterator, Sequence
from typing import TextIO

from explaingec.formats.page.markup import escaped, isolated, text_html
from explaingec.formats.page.profile import Profile, cell_of
from explaingec.formats.page.summary import filters_html, legend_html, summary_html
from explaingec.formats.page.wording import asset, words
from explaingec.formats.rows import Explained, Row
from explaingec.pipeline.batches import batched
from explaingec.results import Result

_BUNDLE_CHARACTERS = 40_000


def write_page(
    explained: Iterable[Explained], out: TextIO, title: str, lang: str, show: Sequence[str] = ()
) -> None:
    """Each text with its edits marked and explained, and no other column but those of `show`."""
    out.write(_opening(title, lang) + legend_html(lang))
    out.writelines(_bundled(_article(row, result, lang, show) for row, result in explained))
    out.write("</main></body></html>\n")


def write_report(
    explained: Iterable[Explained],
    out: TextIO,
    title: str,
    lang: str,
    by: Sequence[str] = (),
    show: Sequence[str] = (),
) -> None:
    """The same under a profile of the lessons, with a table for each column of `by`."""
    profile, say = Profile(by), words(lang)

    def counted(row: Row, result: Result) -> str:
        lessons, groups = profile.add(row, result)
        keys = ",".join([" ".join(map(str, lessons)), *map(str, groups)])
        return _article(row, result, lang, [*by, *show], f' data-keys="{keys}"')

    # The profile comes first but is known last, so the texts wait on disk.
    with tempfile.TemporaryFile("w+", encoding="utf-8", newline="") as texts:
        texts.writelines(_bundled(counted(row, result) for row, result in explained))
        out.write(_opening(title, lang))
        out.writelines(summary_html(profile, lang))
        out.write(f'<section id="texts"><h2>{say["all_texts"]}</h2>')
        out.write(filters_html(profile, lang) + legend_html(lang))
        texts.seek(0)
        shutil.copyfileobj(texts, out)
    out.write(f'</section><footer class="quiet">{say["footer"]}</footer></main>')
    out.write(f"<script>{asset('filters.js')}</script></body></html>\n")


def _bundled(articles: Iterable[str]) -> Iterator[str]:
    for bundle in batched(articles, len, _BUNDLE_CHARACTERS):
        yield f'<div class="bundle">{"".join(bundle)}</div>'


def _opening(title: str, lang: str) -> str:
    say = words(lang)
    script = base64.b64encode(hashlib.sha256(asset("filters.js").encode()).digest()).decode()
    policy = f"default-src 'none'; style-src 'unsafe-inline'; script-src 'sha256-{script}'"
    title = title or say["all_texts"]
    return (
        f'<!DOCTYPE html>\n<html lang="{escaped(lang)}" dir="{say["direction"]}"><head>'
        '<meta charset="utf-8"><meta name="viewport" content="width=device-width, initial-scale=1">'
        f'<meta http-equiv="Content-Security-Policy" content="{policy}">'
        f"<title>{escaped(title)}</title><style>{asset('text.css')}{asset('page.css')}</style>"
        f'</head>\n<body><main class="explaingec"><h1>{isolated(title)}</h1>'
    )


def _article(row: Row, result: Result, lang: str, show: Sequence[str], attributes: str = "") -> str:
    say = words(lang)
    facts = [f"{say['line']} {row.line}"] if row.line else []
    for name, text in dict(cell_of(row, column, "--show") for column in show).items():
        if text:
            facts.append(f"{isolated(name)}: <b>{isolated(text)}</b>")
    if not result and not row.error:
        facts.append(f"✓&nbsp;{say['unchanged']}")
    body = (
        f'<p class="error" dir="ltr">{escaped(row.error)}</p>'
        if row.error
        else text_html(result, lang)
    )
    return f'<article{attributes}><p class="quiet">{" · ".join(facts)}</p>{body}</article>\n'
