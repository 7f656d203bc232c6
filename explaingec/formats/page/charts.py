"""The bar charts: grammar lessons first, then error types, mechanics and word choice."""

from collections.abc import Iterator, Mapping, Sequence

from explaingec.formats.page.kinds import GRAMMAR, kind_of
from explaingec.formats.page.markup import escaped
from explaingec.formats.page.profile import Profile
from explaingec.formats.page.wording import words
from explaingec.formats.titles import title_of

CHARTED = 8
_CATCH_ALL = "Others"


def charts_html(profile: Profile, lang: str) -> Iterator[str]:
    """The charts that have something to show, and a count of what they leave out."""
    say = words(lang)
    yield '<div class="charts">'
    yield _lessons(profile, GRAMMAR, lang)
    yield _types(profile, lang)
    yield _lessons(profile, "mechanics", lang) + _lessons(profile, "wording", lang)
    yield "</div>"
    if not profile.lessons:
        yield f"<p>{say['no_lessons']}</p>"
    for name, count in (("unverified", profile.unverified), *sorted(profile.uncounted.items())):
        if count:
            yield f'<p class="quiet">{say[name].format(count=count)}</p>'


def _lessons(profile: Profile, kind: str, lang: str) -> str:
    def links(names: Sequence[str]) -> dict[str, str]:
        return {
            name: f'<a href="#lesson-{profile.lessons[name].number}">'
            f"{escaped(title_of(name, lang))}</a>"
            for name in names
        }

    whole = profile.whole
    top, tied = whole.cut([name for name in whole.ranked() if kind_of(name) == kind], CHARTED)
    if not top:
        return ""
    body = _bars(links(top), whole.lessons)
    if tied:
        lead = words(lang)["tied"].format(count=whole.lessons[tied[0]])
        body += f'<p class="quiet tied">{lead} {" · ".join(links(tied).values())}</p>'
    return _panel(kind, body, lang)


def _types(profile: Profile, lang: str) -> str:
    counts = profile.types
    names = [name for name, _ in counts.most_common() if name != _CATCH_ALL]
    # Arabic's types are its lessons, so their chart would repeat the others.
    if not names or not counts.keys().isdisjoint(profile.lessons):
        return ""
    body = _bars({name: f"<span>{escaped(title_of(name, lang))}</span>" for name in names}, counts)
    if others := counts[_CATCH_ALL]:
        body += f'<p class="quiet">{words(lang)["other_types"].format(count=others)}</p>'
    return _panel("types", body, lang)


def _panel(name: str, body: str, lang: str) -> str:
    say = words(lang)
    return (
        f'<div class="panel" id="{name}"><h3>{say[name]}</h3>'
        f'<p class="quiet">{say[f"{name}_note"]}</p>{body}</div>'
    )


def _bars(labels: Mapping[str, str], counts: Mapping[str, int]) -> str:
    most, bars = max(counts[name] for name in labels), []
    for name, label in labels.items():
        bar = f'<span class="bar" style="--share:{counts[name] / most:.3f}"></span>'
        bars.append(f'<li>{label}<span class="track">{bar}{counts[name]:,}</span></li>')
    return f'<ol class="chart">{"".join(bars)}</ol>'
