"""The top of the report: totals, the chart of lessons, their examples and the tables."""

import re
from collections.abc import Iterable, Iterator, Mapping, Sequence

from explaingec.formats.page.charts import CHARTED, charts_html
from explaingec.formats.page.markup import escaped, isolated
from explaingec.formats.page.profile import Profile, Tally
from explaingec.formats.page.wording import words
from explaingec.formats.titles import title_of

_LESSONS_A_GROUP = 3
_DIGITS = re.compile(r"\d{1,20}")


def summary_html(profile: Profile, lang: str) -> Iterator[str]:
    """Everything above the texts."""
    say, whole = words(lang), profile.whole
    totals = {"texts": f"{whole.texts:,}", "words": f"{whole.words:,}"}
    totals |= {"edits": f"{whole.edits:,}", "rate": whole.rate}
    yield '<dl class="totals">'
    yield from (
        f"<div><dt>{say[name]}</dt><dd>{value}</dd></div>" for name, value in totals.items()
    )
    yield f'</dl><section id="lessons"><h2>{say["teach_next"]}</h2>'
    yield from charts_html(profile, lang)
    ranked = whole.ranked()
    top, rest = ranked[:CHARTED], ranked[CHARTED:]
    if top:
        yield f"<h2>{say['examples']}</h2>{legend_html(lang)}{_cards(profile, top, lang)}"
    if rest:
        yield f"<details><summary>{say['other_lessons']} ({len(rest)})</summary>"
        yield f"{_cards(profile, rest, lang)}</details>"
    yield "</section>"
    for column, groups in profile.groups.items():
        yield from _table(column, _in_order(groups), lang)


def legend_html(lang: str) -> str:
    """What the marks mean."""
    say = words(lang)
    marks = (f"<{tag}>{say[tag]}</{tag}>" for tag in ("del", "ins", "mark"))
    return f'<p class="legend">{" ".join(marks)}</p>'


def filters_html(profile: Profile, lang: str) -> str:
    """Menus that narrow the texts. The script shows them, since they need it."""
    say = words(lang)
    ranked = profile.whole.ranked()
    lessons = [(profile.lessons[name].number, title_of(name, lang)) for name in ranked]
    menus = [_menu(say["lesson"], lessons, say)]
    for column, groups in profile.groups.items():
        choices = [(group.number, group.name or say["blank"]) for group in _in_order(groups)]
        menus.append(_menu(column, choices, say))
    return (
        f'<div id="filters" hidden>{"".join(menus)}'
        f'<p role="status">{say["shown"]} <output></output></p></div>'
    )


def _menu(label: str, choices: Iterable[tuple[int, str]], say: Mapping[str, str]) -> str:
    options = "".join(f'<option value="{n}">{escaped(name)}</option>' for n, name in choices)
    every = f'<option value="">{say["all"]}</option>'
    return f"<label><span>{escaped(label)}</span><select>{every}{options}</select></label>"


def _in_order(groups: Mapping[str, Tally]) -> list[Tally]:
    """Alphabetical, but with "Week 2" before "Week 10" and the blank value last."""
    order = sorted(groups, key=lambda name: (not name, _DIGITS.sub(lambda m: m[0].zfill(20), name)))
    return [groups[name] for name in order]


def _cards(profile: Profile, names: Sequence[str], lang: str) -> str:
    say, cards = words(lang), []
    for name in names:
        lesson, texts = profile.lessons[name], profile.whole.spread[name]
        facts = [
            f"{say['edits']}: {profile.whole.lessons[name]:,}",
            f'<a href="#texts" data-lesson="{lesson.number}">{say["texts"]}: {texts:,}</a>',
            isolated(name),
        ]
        surest = sorted(lesson.examples.values(), key=lambda example: -example[0])
        examples = "".join(f"<li>{html}</li>" for _, html in surest)
        cards.append(
            f'<div class="card" id="lesson-{lesson.number}"><h3>{_title(name, lang)}</h3>'
            f'<p class="quiet">{" · ".join(facts)}</p><ul>{examples}</ul></div>'
        )
    return f'<div class="cards">{"".join(cards)}</div>'


def _title(lesson: str, lang: str) -> str:
    return escaped(title_of(lesson, lang))


def _table(column: str, groups: Iterable[Tally], lang: str) -> Iterator[str]:
    say = words(lang)
    figures = ("texts", "words", "edits", "rate")
    heads = "".join(f'<th scope="col" class="figure">{say[name]}</th>' for name in figures)
    yield (
        f"<section><h2>{say['by']} {isolated(column)}</h2><table><thead><tr>"
        f'<th scope="col">{escaped(column)}</th>{heads}<th scope="col">{say["top_lessons"]}</th>'
        "</tr></thead><tbody>"
    )
    for group in groups:
        values = f"{group.texts:,}", f"{group.words:,}", f"{group.edits:,}", group.rate
        cells = "".join(
            f'<td class="figure" data-label="{say[name]}">{value}</td>'
            for name, value in zip(figures, values, strict=True)
        )
        top, tied = group.cut(group.ranked(), _LESSONS_A_GROUP)
        items = [f"{_title(name, lang)} <b>×{group.lessons[name]:,}</b>" for name in top]
        if tied:
            more = say["more_tied"].format(count=len(tied), each=group.lessons[tied[0]])
            items.append(f'<span class="quiet">{more}</span>')
        lessons = "".join(f"<li>{item}</li>" for item in items)
        name = isolated(group.name or say["blank"])
        yield f'<tr><th scope="row">{name}</th>{cells}<td><ul>{lessons}</ul></td></tr>'
    yield "</tbody></table></section>"
