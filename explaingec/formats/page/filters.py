"""The bar of menus that narrow the report. The script shows it, since it needs the script."""

from collections.abc import Iterable, Mapping, Set

from explaingec.formats.page.charts import panels, title_html
from explaingec.formats.page.escaping import escaped
from explaingec.formats.page.profile import Profile, Tally
from explaingec.formats.page.summary import statement_html
from explaingec.formats.page.tables import MOST_ROWS, groups_of
from explaingec.formats.page.wording import heading, say
from explaingec.formats.titles import Titles


def listed(profile: Profile, column: str, on_page: Set[int]) -> list[Tally]:
    """The values of a column that have a row in its table, or a text on the page."""
    groups = enumerate(groups_of(profile, column))
    return [group for at, group in groups if at < MOST_ROWS or group.number in on_page]


def filters_html(profile: Profile, on_page: Mapping[str, Set[int]]) -> str:
    """A menu of the points, then one for each column, as in a text's data-groups."""
    titles, title, counts = profile.titles, profile.titles.title, profile.whole.points
    points = "".join(
        f'<optgroup label="{say(titles, name)}">'
        + _options((profile.topics[p].number, f"{title(p.name)} ({counts[p]:,})") for p in own)
        + "</optgroup>"
        for name, own in panels(profile).items()
    )
    menus = [_menu(say(titles, "point"), points, titles)]
    for column in profile.groups:
        groups = listed(profile, column, on_page[column])
        choices = ((group.number, group.name or heading(titles, "blank")) for group in groups)
        menus.append(_menu(escaped(column), _options(choices), titles, len(groups) < 2))
    buttons = ["overview", "print", *["print_handouts"] * bool(profile.columns.pupil)]
    pressed = "".join(f'<button id="to_{name}">{say(titles, name)}</button>' for name in buttons)
    return (
        f'<nav id="filters" aria-label="{say(titles, "filters")}" hidden>{"".join(menus)}'
        f"<div>{pressed}</div></nav>"
    )


def banners_html(profile: Profile) -> str:
    """What stands over the texts when they are narrowed: the chosen point, and their number."""
    titles = profile.titles
    points = "".join(
        f'<div data-point="{topic.number}" hidden><h2>{title_html(profile, point)}</h2>'
        f"{statement_html(profile, point)}</div>"
        for point, topic in profile.topics.items()
    )
    shown = say(titles, "shown", count="{count}", total=profile.whole.texts)
    return (
        f'<div id="chosen">{points}</div><p id="status" class="quiet screen" role="status" '
        f'data-shown="{shown}" data-none="{say(titles, "nothing_shown")}"></p>'
    )


def _options(choices: Iterable[tuple[int, str]]) -> str:
    return "".join(f'<option value="{n}">{escaped(name)}</option>' for n, name in choices)


def _menu(label: str, options: str, titles: Titles, is_idle: bool = False) -> str:
    every = f'<option value="">{say(titles, "all")}</option>'
    hidden = " hidden" * is_idle
    return f"<label{hidden}><span>{label}</span><select>{every}{options}</select></label>"
