"""The report: an overview for the teacher, then the texts, as a handout for each pupil."""

from collections import defaultdict
from collections.abc import Iterable, Iterator, Sequence
from itertools import chain, islice
from typing import TextIO

from explaingec.formats.page.charts import title_html
from explaingec.formats.page.document import article, closing, opening
from explaingec.formats.page.escaping import isolated
from explaingec.formats.page.filters import banners_html, filters_html, listed
from explaingec.formats.page.markup import MarkedText, legend_html
from explaingec.formats.page.profile import Profile, Tally
from explaingec.formats.page.summary import statement_html, summary_html
from explaingec.formats.page.tables import Progress, name_html
from explaingec.formats.page.wording import say
from explaingec.formats.roles import Columns
from explaingec.formats.rows import Explained, Row
from explaingec.formats.titles import Titles
from explaingec.results import Result

ROOM = 4_000_000
"""The characters of HTML that the texts may take: about 500 marked essays."""
_A_NOTE = 400
_A_HANDOUT = 2000
_SCRIPTS = ("notes.js", "filters.js")


class _Shelf:
    """The texts that there is room for, by the number of their pupil."""

    def __init__(self, profile: Profile) -> None:
        self._profile, self._room = profile, ROOM
        self.seen = self.kept = 0
        self._texts: dict[int, list[tuple[int, str]]] = defaultdict(list)
        self.groups: dict[str, set[int]] = defaultdict(set)

    def add(self, row: Row, result: Result) -> None:
        profile = self._profile
        points, groups = profile.add(row, result)
        self.seen += 1
        if len(result.source) + _A_NOTE * (len(result) + 1) > self._room:
            return
        text = MarkedText(result, profile.titles, str(self.kept), points)
        keys = f' data-groups="{" ".join(map(str, groups.values()))}"'
        html = article(row, result, text, profile.columns, profile.titles, keys)
        pupil = groups.get(profile.columns.pupil or "", 0)
        self._room -= len(html) + _A_HANDOUT * (pupil not in self._texts)
        self._texts[pupil].append((groups.get(profile.columns.assignment or "", 0), html))
        self.kept += 1
        for column, number in groups.items():
            self.groups[column].add(number)

    def texts(self, pupil: int, assignments: Sequence[int]) -> list[str]:
        place = {number: at for at, number in enumerate(assignments)}
        texts = sorted(self._texts[pupil], key=lambda text: place.get(text[0], len(place)))
        return [html for _, html in texts]


def write_report(
    explained: Iterable[Explained], out: TextIO, title: str, titles: Titles, columns: Columns
) -> None:
    """Count every text, and show those that fit in a page that opens quickly."""
    explained = iter(explained)
    first = list(islice(explained, 1))
    profile = Profile(titles, columns.found_in(first[0][0]) if first else Columns())
    shelf = _Shelf(profile)
    for row, result in chain(first, explained):
        shelf.add(row, result)
    progress, left_out = Progress(profile), ""
    if shelf.kept < shelf.seen:
        note = say(titles, "some_texts", count=shelf.kept, total=shelf.seen)
        left_out = f'<p id="left_out" class="screen">{note}</p>'
    out.write(f"{opening(title, titles, ['report.css'], _SCRIPTS)}<h1>{isolated(title)}</h1>")
    out.write(f'{filters_html(profile, shelf.groups)}{left_out}<div id="overview">')
    out.writelines(summary_html(profile, progress))
    out.write(f'</div><div id="texts" tabindex="-1">{banners_html(profile)}')
    if column := profile.columns.pupil:
        for pupil in listed(profile, column, shelf.groups[column]):
            texts = shelf.texts(pupil.number, progress.order)
            out.writelines(_handout(profile, progress, title, pupil, texts))
    else:
        out.write(f'<section class="handout"><header><h2>{say(titles, "all_texts")}</h2></header>')
        out.writelines([legend_html(titles), *shelf.texts(0, progress.order), "</section>"])
    out.write(f'</div><footer class="quiet screen">{say(titles, "footer")}</footer>')
    out.write(closing(_SCRIPTS))


def _handout(
    profile: Profile, progress: Progress, title: str, pupil: Tally, texts: Sequence[str]
) -> Iterator[str]:
    titles = profile.titles
    yield (
        f'<section class="handout" data-pupil="{pupil.number}"><header>'
        f'<h2>{name_html(pupil, titles)}</h2><p class="quiet paper">{isolated(title)} · '
        f'{say(titles, "footer")}</p></header><div class="own">'
    )
    if points := profile.to_teach(pupil):
        yield f'<h3>{say(titles, "own_points")}</h3><ol class="points">'
        for point in points:
            count = f'<span class="quiet">×{pupil.points[point]:,}</span>'
            yield f"<li><b>{title_html(profile, point)}</b> {count}"
            yield f"{statement_html(profile, point)}</li>"
        yield "</ol>"
    yield progress.of_pupil(pupil)
    if len(texts) < pupil.texts:
        yield f'<p class="quiet">{say(titles, "shown", count=len(texts), total=pupil.texts)}</p>'
    yield f"{legend_html(titles)}</div>"
    yield from texts
    yield "</section>"
