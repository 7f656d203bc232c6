"""The report's tables: a row for each pupil or other group, and progress over the assignments."""

from collections.abc import Iterator, Mapping, Sequence
from functools import cached_property

from explaingec.formats.page.charts import title_html
from explaingec.formats.page.escaping import isolated
from explaingec.formats.page.profile import ALL_ERRORS, Point, Profile, Tally
from explaingec.formats.page.trends import by_date, trend
from explaingec.formats.page.wording import say
from explaingec.formats.roles import natural_order
from explaingec.formats.titles import Titles

MOST_ROWS = 200
_MOST_ASSIGNMENTS = 12
_CLASS_POINTS = 8
_FIGURES = ("texts", "words", "errors", "rate")


def groups_of(profile: Profile, column: str) -> list[Tally]:
    """The values of a column, in order."""
    return sorted(profile.groups[column].values(), key=lambda group: natural_order(group.name))


def name_html(group: Tally, titles: Titles) -> str:
    """A group's name."""
    return isolated(group.name) if group.name else say(titles, "blank")


def figures(tally: Tally, titles: Titles) -> list[tuple[str, str]]:
    """The label and the value of each total."""
    values = f"{tally.texts:,}", f"{tally.words:,}", f"{tally.errors:,}", f"{tally.rate():.1f}"
    return [(say(titles, name), value) for name, value in zip(_FIGURES, values, strict=True)]


def group_table(profile: Profile, column: str) -> Iterator[str]:
    """The totals and the top points of each value of a column."""
    titles, groups = profile.titles, groups_of(profile, column)
    heads = "".join(f'<th scope="col" class="figure">{say(titles, name)}</th>' for name in _FIGURES)
    yield (
        f"<section><h2>{say(titles, 'by', column=isolated(column))}</h2>"
        f'<table class="groups"><thead><tr><th scope="col">{isolated(column)}</th>{heads}'
        f'<th scope="col">{say(titles, "top_points")}</th></tr></thead><tbody>'
    )
    menu = profile.columns.grouped.index(column) + 1
    for group in groups[:MOST_ROWS]:
        cells = "".join(
            f'<td class="figure" data-label="{label}">{value}</td>'
            for label, value in figures(group, titles)
        )
        points = "".join(
            f"<li>{title_html(profile, point)} <b>×{group.points[point]:,}</b></li>"
            for point in profile.to_teach(group)
        )
        link = (
            f'<a href="#texts" data-choose="{menu} {group.number}">{name_html(group, titles)}</a>'
        )
        yield f'<tr><th scope="row">{link}</th>{cells}<td><ul>{points}</ul></td></tr>'
    yield "</tbody></table>"
    if len(groups) > MOST_ROWS:
        yield f'<p class="quiet">{say(titles, "some_rows", count=MOST_ROWS, total=len(groups))}</p>'
    yield "</section>"


class Progress:
    """Errors per 100 words over the assignments. With fewer than two, it shows nothing."""

    def __init__(self, profile: Profile) -> None:
        self._profile, self._titles = profile, profile.titles
        groups = profile.groups.get(profile.columns.assignment or "", {}).values()
        self._assignments = {group.number: group for group in groups if group.name and group.words}
        self._dated = by_date({number: profile.dates[number] for number in self._assignments})

    @cached_property
    def order(self) -> list[int]:
        """The numbers of the assignments."""
        return self._dated or list(self._assignments)

    def of_class(self) -> str:
        """The section for the whole class."""
        if len(self.order) < 2:
            return ""
        titles, profile = self._titles, self._profile
        notes = [say(titles, "progress_note"), say(titles, "by_date" if self._dated else "by_file")]
        if (total := len(self.order)) > _MOST_ASSIGNMENTS:
            notes.append(say(titles, "last_assignments", count=_MOST_ASSIGNMENTS, total=total))
        table = self._table(self._assignments, profile.ranked(profile.whole)[:_CLASS_POINTS])
        return (
            f'<section id="progress"><h2>{say(titles, "progress")}</h2>'
            f'<p class="quiet">{" ".join(notes)}</p>{table}</section>'
        )

    def of_pupil(self, pupil: Tally) -> str:
        """The table of one pupil's top points."""
        work = self._profile.work.get(pupil.number, {})
        if len(work.keys() & self._assignments.keys()) < 2:
            return ""
        table = self._table(work, self._profile.to_teach(pupil))
        return f"<h3>{say(self._titles, 'progress')}</h3>{table}"

    def _table(self, work: Mapping[int, Tally], points: Sequence[Point]) -> str:
        titles, numbers = self._titles, [number for number in self.order if number in work]
        numbers = numbers[-_MOST_ASSIGNMENTS:]
        series = [work[number] for number in numbers]
        heads = [say(titles, "rate"), *(isolated(self._assignments[n].name) for n in numbers)]
        head = "".join(f'<th scope="col">{text}</th>' for text in [*heads, say(titles, "trend")])
        most = max((tally.rate(point) for tally in series for point in points), default=0)
        rows = [self._row(series, ALL_ERRORS, max(tally.rate() for tally in series))]
        rows += (self._row(series, point, most) for point in points)
        return (
            f'<div class="scrolls" tabindex="0" role="group" '
            f'aria-label="{say(titles, "progress")}">'
            f'<table class="progress"><thead><tr>{head}</tr></thead><tbody>{"".join(rows)}'
            "</tbody></table></div>"
        )

    def _row(self, series: Sequence[Tally], point: Point, most: float) -> str:
        titles, is_all = self._titles, point == ALL_ERRORS
        title = say(titles, "all_errors") if is_all else title_html(self._profile, point)
        cells = "".join(
            f'<td style="--share:{tally.rate(point) / (most or 1):.2f}">'
            f"<b>{tally.rate(point):.{1 if is_all else 2}f}</b> "
            f"<small>×{tally.count(point):,}</small></td>"
            for tally in series
        )
        found = trend(series, point)
        cells += f'<td class="{found}">{say(titles, found)}</td>'
        return f'<tr><th scope="row">{title}</th>{cells}</tr>'
