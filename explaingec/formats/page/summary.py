"""The top of the report: the three points to teach next, and all that is for the teacher alone."""

from collections.abc import Iterator

from explaingec.formats.page.charts import charts_html, link_html, title_html
from explaingec.formats.page.escaping import isolated, prose
from explaingec.formats.page.markup import example_html, legend_html, sentence_html
from explaingec.formats.page.profile import RULE, Point, Profile
from explaingec.formats.page.tables import Progress, figures, group_table
from explaingec.formats.page.wording import say
from explaingec.formats.passages import changes_only_spaces
from explaingec.formats.roles import Columns, cell_of
from explaingec.formats.rows import Row
from explaingec.formats.titles import Titles
from explaingec.rules.examples import read_example


def summary_html(profile: Profile, progress: Progress) -> Iterator[str]:
    """Everything above the texts."""
    titles = profile.titles
    yield '<dl class="totals">'
    for label, value in figures(profile.whole, titles):
        yield f"<div><dt>{label}</dt><dd>{value}</dd></div>"
    yield f'</dl><section id="next"><h2>{say(titles, "teach_next")}</h2>'
    if points := profile.to_teach(profile.whole):
        cards = "".join(_card(profile, point) for point in points)
        yield f'{legend_html(titles)}<ol class="cards">{cards}</ol>'
    else:
        yield f"<p>{say(titles, 'no_points')}</p>"
    yield "</section>"
    yield from _doubts(profile)
    yield progress.of_class()
    yield from charts_html(profile)
    for column in dict.fromkeys(filter(None, [profile.columns.pupil, *profile.columns.by])):
        yield from group_table(profile, column)


def statement_html(profile: Profile, point: Point) -> str:
    """The rule in a sentence, if the point is a rule."""
    statement = profile.titles.statement(point.name) if point.tier == RULE else ""
    return prose(statement, "ltr", kind="statement") if statement else ""


def facts_of(row: Row, columns: Columns, titles: Titles) -> list[str]:
    """What tells a text from the others: its line, and the columns that may be shown."""
    facts = [say(titles, "line", line=str(row.line))] if row.line else []
    for name in dict.fromkeys([*columns.grouped, *columns.show]):
        if text := cell_of(row, name):
            facts.append(f"{isolated(name)}: <b>{isolated(text)}</b>")
    return facts


def _card(profile: Profile, point: Point) -> str:
    titles, whole = profile.titles, profile.whole
    count = whole.points[point]
    facts = [say(titles, "spread", count=count, texts=whole.spread[point], total=whole.texts)]
    if point.tier == RULE and (rule := titles.rule(point.name)) and rule.level:
        facts.append(say(titles, "level", level=rule.level))
    best = sorted(profile.topics[point].examples.values(), key=lambda example: -example[0])
    examples = "".join(f"<li>{example_html(*example[1:], titles)}</li>" for example in best)
    return (
        f'<li class="card"><div><h3>{title_html(profile, point)}</h3>'
        f'<p class="quiet">{" · ".join(facts)}</p>{statement_html(profile, point)}'
        f'<p class="screen">{link_html(profile, point, say(titles, "see_sentences"))}</p></div>'
        f"<ul>{examples or _from_book(titles, point)}</ul></li>"
    )


def _from_book(titles: Titles, point: Point) -> str:
    """An example for a rule of which the class has no clear one."""
    rule, explainer = titles.rule(point.name), titles.explainer
    if not (rule and explainer):
        return ""
    for example in map(read_example, rule.examples):
        result = explainer.explain(example.source, example.correction)
        if len(result) == 1 and result[0].rule == point.name and not changes_only_spaces(result[0]):
            label = f'<p class="quiet">{say(titles, "from_book")}</p>'
            return f"<li>{label}{sentence_html(example.source, result[0], titles)}</li>"
    return ""


def _doubts(profile: Profile) -> Iterator[str]:
    titles, total = profile.titles, profile.uncounted["wrong"]
    if not total:
        return
    yield f'<details id="doubts" class="screen"{" open" * (total <= 3)}>'
    yield f"<summary>{say(titles, 'doubts', count=total)}</summary>"
    yield f'<p class="quiet">{say(titles, "doubts_note")}</p><ul>'
    for row, source, explanation in profile.doubts:
        facts = " · ".join(facts_of(row, profile.columns, titles))
        example = example_html(source, explanation, profile.titles)
        yield f'<li><p class="quiet">{facts}</p>{example}</li>'
    yield "</ul>"
    if (count := len(profile.doubts)) < total:
        yield f'<p class="quiet">{say(titles, "some_rows", count=count, total=total)}</p>'
    yield "</details>"
