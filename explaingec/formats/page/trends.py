"""The order of the assignments, and whether errors have truly become fewer or more."""

import math
import re
from collections.abc import Mapping, Sequence, Set
from datetime import date

from explaingec.formats.page.profile import Point, Tally

_FEWEST_ERRORS = 10
_FEWEST_TEXTS = 4
_LEAST_CHANGE = 1.2
# One chance in a hundred, since a report tests many rules and pupils at once.
_SURE = 2.58
_DATE = re.compile(r"(\d{1,4})[-/.年](\d{1,2})[-/.月](\d{1,4})(?!\d)")
_YEAR_MONTH_DAY = {"year first": (1, 2, 3), "day first": (3, 2, 1), "month first": (3, 1, 2)}


def by_date(dates: Mapping[int, Set[str]]) -> list[int] | None:
    """The keys by their earliest dates, unless one has none or the order hangs on their reading."""
    orders = set()
    for places in _YEAR_MONTH_DAY.values():
        try:
            first = {n: min(_day(text, places) for text in dates[n] if text) for n in dates}
        except ValueError:
            continue
        orders.add(tuple(sorted(first, key=first.__getitem__)))
    return list(orders.pop()) if len(orders) == 1 else None


def _day(text: str, places: tuple[int, int, int]) -> date:
    match = _DATE.match(text)
    if not match or (places[0] == 1) != (len(match[1]) == 4):
        raise ValueError(text)
    year, month, day = (int(match[place]) for place in places)
    return date(year + 2000 * (year < 100), month, day)


def trend(series: Sequence[Tally], point: Point) -> str:
    """The heading "fewer", "rising", "steady" or "too_few", for the later half of the series.

    Errors come in clusters, so the variance is Poisson's, widened by how much texts differ.
    """
    series = [tally for tally in series if tally.words]
    halves = series[: len(series) // 2], series[len(series) // 2 :]
    errors = [sum(tally.count(point) for tally in half) for half in halves]
    words = [sum(tally.words for tally in half) for half in halves]
    texts, total = sum(tally.texts for tally in series), sum(errors)
    if not halves[0] or total < _FEWEST_ERRORS or texts < _FEWEST_TEXTS:
        return "too_few"
    rates = [count / size for count, size in zip(errors, words, strict=True)]
    pearson = sum(
        sum(tally.squares.get(point, 0) for tally in half) / rate - count
        for half, rate, count in zip(halves, rates, errors, strict=True)
        if count
    )
    share = words[1] / sum(words)
    deviation = math.sqrt(total * share * (1 - share) * max(1, pearson / (texts - 2)))
    is_sure = abs(errors[1] - total * share) - 0.5 > _SURE * deviation
    if not is_sure or max(rates) < _LEAST_CHANGE * min(rates):
        return "steady"
    return "fewer" if rates[1] < rates[0] else "rising"
