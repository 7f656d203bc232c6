"""One text as HTML, with its edits, evidence and messages. All text is escaped here."""

import html
import re
from collections.abc import Iterable, Iterator

from explaingec.formats.excerpts import Piece, excerpt, marked, whole_words
from explaingec.formats.page.wording import asset
from explaingec.formats.titles import lessons_of, title_of
from explaingec.formats.verdicts import remarks_on, warning_of
from explaingec.results import Explanation, Result, Span, printable

_TAGS = {"evidence": "mark", "old": "del", "new": "ins"}
_LINE_END = re.compile(r"\r\n|[\r\n\u2028\u2029]")
_RIGHT_TO_LEFT = re.compile("[\u0590-\u08ff\ufb1d-\ufdff\ufe70-\ufefc]")
_LEFT_TO_RIGHT = re.compile("[A-Za-z]")
_QUOTED = re.compile('("[^"]*"|«[^»]*»)')
_VISIBLE_SPACE = str.maketrans({" ": "␣", "\t": "→", "\n": "↵", "\r": None, "\xa0": "⍽"})


def escaped(text: str) -> str:
    """`text` as HTML. It keeps its lines and tabs, and other control characters are spelt out."""
    if not text.isprintable():
        lines = _LINE_END.split(text)
        text = "\n".join("\t".join(map(printable, line.split("\t"))) for line in lines)
    return html.escape(text)


def isolated(text: str) -> str:
    """`text` as HTML that keeps its own direction among other words."""
    return f"<bdi>{escaped(text)}</bdi>"


def direction(text: str) -> str:
    """The direction of most letters. A browser would go by the first, which may be a name's."""
    if text.isascii():
        return "ltr"
    is_rtl = len(_RIGHT_TO_LEFT.findall(text)) > len(_LEFT_TO_RIGHT.findall(text))
    return "rtl" if is_rtl else "ltr"


def text_html(result: Result, lang: str) -> str:
    """The text with numbered edits, then a note for each."""
    way = direction(result.source + result.correction)
    text = f'<p class="text" dir="{way}">{"".join(_marked_text(result))}</p>'
    notes = "".join(_note(result.source, explanation, lang) for explanation in result)
    return f'{text}<ol class="notes" dir="{way}">{notes}</ol>' if notes else text


def example_html(source: str, explanation: Explanation) -> str:
    """One edit in a little context, then its message."""
    pieces = list(excerpt(source, explanation))
    way = direction("".join(text for _, text in pieces))
    return f'<p class="text" dir="{way}">{_pieces(pieces)}</p>{_message(explanation)}'


def result_html(result: Result, lang: str) -> str:
    """A result as the report shows it."""
    # These classes keep Jupyter from reading a learner's dollar signs as mathematics.
    return (
        f'<div class="explaingec tex2jax_ignore mathjax_ignore"><style>{asset("text.css")}</style>'
        f"{text_html(result, lang)}</div>"
    )


def _marked_text(result: Result) -> Iterator[str]:
    evidence = {span for e in result for span in whole_words(result.source, e.evidence)}
    spans = sorted(evidence, key=lambda span: -span.start)
    near: list[Span] = []
    done = 0
    for number, edit in enumerate([*result.edits, None], 1):
        end = edit.start if edit else len(result.source)
        near = [span for span in near if span.end > done]
        while spans and spans[-1].start < end:
            near.append(spans.pop())
        yield _pieces(marked(result.source, done, end, near))
        if edit:
            is_wrong = result[number - 1].verdict == "wrong"
            mark = f'<sup class="wrong">{number} ✗</sup>' if is_wrong else f"<sup>{number}</sup>"
            yield _pieces([("old", edit.original), ("new", edit.replacement)], mark)
            done = edit.end


def _pieces(pieces: Iterable[Piece], number: str = "") -> str:
    """An edit's outer spaces stay outside its marks and its number, unless it has nothing else."""
    parts, space = [], ""
    for kind, text in pieces:
        if kind == "plain":
            parts.append(escaped(text))
        elif text:
            words = text.strip() or text.translate(_VISIBLE_SPACE)
            lead, _, space = text.partition(words) if text.strip() else ("", "", "")
            parts += [escaped(lead), f"<{_TAGS[kind]}>{escaped(words)}</{_TAGS[kind]}>"]
            parts.append(escaped(space))
    if number:
        parts.insert(len(parts) - 1, number)
    return "".join(parts)


def _note(source: str, explanation: Explanation, lang: str) -> str:
    edit = explanation.edit
    change = _pieces([("old", edit.original), ("new", edit.replacement)])
    titles = [title_of(lesson, lang) for lesson in lessons_of(explanation)]
    label = f"<b>{escaped(' + '.join(titles))}</b> " if titles else ""
    if warning := warning_of(explanation, lang):
        label = f'<b class="wrong">✗ {escaped(warning)}</b> '
    spans = whole_words(source, explanation.evidence)
    evidence = " … ".join(f"<mark>{escaped(span.text)}</mark>" for span in spans)
    cause = "" if explanation.follows is None else str(explanation.follows + 1)
    facts = [
        escaped(explanation.type),
        evidence,
        *map(escaped, remarks_on(explanation, cause, lang)),
    ]
    small = " · ".join(f"<bdi>{fact}</bdi>" for fact in facts if fact)
    return (
        f'<li><span class="change">{change}</span> {label}<small>{small}</small>'
        f"{_message(explanation)}</li>"
    )


def _message(explanation: Explanation) -> str:
    """The learner's quoted words may run the other way from the message."""
    parts = _QUOTED.split(explanation.message)
    way = direction("".join(parts[::2]))
    if explanation.message.isascii():
        return f'<p class="why" dir="{way}">{escaped(explanation.message)}</p>'
    text = "".join(isolated(part) if at % 2 else escaped(part) for at, part in enumerate(parts))
    return f'<p class="why" dir="{way}">{text}</p>'
