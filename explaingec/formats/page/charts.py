"""The bar charts of every point, by kind."""

from collections.abc import Iterator, Sequence

from explaingec.formats.page.escaping import prose
from explaingec.formats.page.profile import Point, Profile
from explaingec.formats.page.wording import say
from explaingec.rules.entries import KINDS

_CHARTED = 6
_UNCOUNTED = ("unexplained", "restyled", "following", "foreign")


def title_html(profile: Profile, point: Point) -> str:
    """What a teacher calls a point."""
    return prose(profile.titles.title(point.name), "ltr", "span", "title")


def link_html(profile: Profile, point: Point, label: str) -> str:
    """A link that shows a point's sentences."""
    return f'<a href="#texts" data-choose="0 {profile.topics[point].number}">{label}</a>'


def panels(profile: Profile) -> dict[str, list[Point]]:
    """The points under each heading. Those that are vaguer than the rest stand apart."""
    ranked = profile.ranked(profile.whole)
    found: dict[str, list[Point]] = {name: [] for name in (*KINDS, "no_rule")}
    for point in sorted(ranked, key=lambda point: -profile.whole.points[point]):
        found[profile.topics[point].kind if point.tier == ranked[0].tier else "no_rule"].append(
            point
        )
    return {name: points for name, points in found.items() if points}


def charts_html(profile: Profile) -> Iterator[str]:
    """The charts that have something to show, and a count of what they leave out."""
    titles = profile.titles
    yield '<section id="errors">'
    if profile.topics:
        yield f"<h2>{say(titles, 'all_points')}</h2>"
    yield '<div class="charts">'
    for name, points in panels(profile).items():
        most = profile.whole.points[points[0]]
        yield f'<div class="panel" id="{name}"><h3>{say(titles, name)}</h3>'
        yield _bars(profile, points[:_CHARTED], most)
        if rest := points[_CHARTED:]:
            yield f"<details><summary>{say(titles, 'more', count=len(rest))}</summary>"
            yield f"{_bars(profile, rest, most)}</details>"
        yield "</div>"
    counts = profile.uncounted
    notes = (say(titles, name, count=counts[name]) for name in _UNCOUNTED if counts[name])
    yield f'</div><p class="quiet" id="uncounted">{" ".join(notes)}</p></section>'


def _bars(profile: Profile, points: Sequence[Point], most: int) -> str:
    bars = []
    for point in points:
        count, label = profile.whole.points[point], title_html(profile, point)
        bar = f'<span class="bar" style="--share:{count / most:.3f}"></span>'
        bars.append(
            f'<li>{link_html(profile, point, label)}<span class="track">{bar}{count:,}</span></li>'
        )
    return f'<ol class="chart">{"".join(bars)}</ol>'
