"""Any text as HTML that stays text, and runs the right way."""

import html
import re

from explaingec.results import printable

_LINE_END = re.compile(r"\r\n|[\r\n\u2028\u2029]")
_RIGHT_TO_LEFT = re.compile("[\u0590-\u08ff\ufb1d-\ufdff\ufe70-\ufefc]+")
_LEFT_TO_RIGHT = re.compile("[A-Za-z\u4e00-\u9fff]+")
_QUOTED = re.compile('("[^"]*"|“[^”]*”|«[^»]*»)')
_SAMPLE = 2000


def escaped(text: str) -> str:
    """`text` as HTML. It keeps its lines and tabs, and other control characters are spelt out."""
    if not text.isprintable():
        lines = _LINE_END.split(text)
        text = "\n".join("\t".join(map(printable, line.split("\t"))) for line in lines)
    return html.escape(text)


def isolated(text: str) -> str:
    """`text` as HTML that keeps its own direction among other words."""
    return f"<bdi>{escaped(text)}</bdi>"


def direction(text: str, lang: str | None = None, neutral: str = "ltr") -> str:
    """The way that a text in `lang` runs.

    Arabic is often full of Latin names and terms, and may start with one, so neither the first
    letter nor the commonest script settles it.
    """
    text = text[:_SAMPLE]
    latin = len(_LEFT_TO_RIGHT.findall(text))
    arabic = 0 if text.isascii() else len(_RIGHT_TO_LEFT.findall(text))
    if not (arabic and latin):
        return "rtl" if arabic else "ltr" if latin else neutral
    is_rtl = lang == "ar" or arabic * (1 if lang else 3) > latin
    return "rtl" if is_rtl else "ltr"


def prose(text: str, quoted_way: str, tag: str = "p", kind: str = "why") -> str:
    """A message or a title. A quoted bracket has no direction, so it takes that of its text."""
    parts = _QUOTED.split(text)
    way = direction(" ".join(parts[::2]), neutral=quoted_way)
    if way == quoted_way == "ltr" and text.isascii():
        return f'<{tag} class="{kind}" dir="ltr">{escaped(text)}</{tag}>'
    inner = "".join(
        f'<bdi dir="{direction(part, neutral=quoted_way)}">{escaped(part)}</bdi>'
        if at % 2
        else escaped(part)
        for at, part in enumerate(parts)
    )
    return f'<{tag} class="{kind}" dir="{way}">{inner}</{tag}>'
