"""Progress over assignments: the rates, their order, and what may be called a trend."""

import re
from collections import Counter

import pytest

from explaingec.formats.page.profile import ALL_ERRORS, Tally
from explaingec.formats.page.trends import by_date, trend

CLASS = """student,task,date,mark,source,correction
Al,Later,2026-03-01,B-minus,He likes tea now.,He likes tea now.
Al,Sooner,2026-01-15,B-minus,He like tea now.,He likes tea now.
Bo,Sooner,2026-01-16,B-minus,It run and it jump well.,It runs and it jumps well.
Bo,Later,2026-03-01,B-minus,It run very very very well.,It runs very very very well.
"""


def tables(page):
    found = re.findall('<table class="progress">(.*?)</table>', page)
    return [
        [" ".join(re.sub("<.*?>", " ", r).split()) for r in t.split("</tr>")[:-1]] for t in found
    ]


def test_the_class_and_each_pupil_get_rates_in_order_of_date(succeed):
    page = succeed("report a.csv --by student", {"a.csv": CLASS})
    whole, al, bo = tables(page)
    assert whole == [
        "Errors per 100 words Sooner Later Trend",
        "All errors 30.0 ×3 10.0 ×1 Too little to tell",
        "Verbs with a singular subject 30.00 ×3 10.00 ×1 Too little to tell",
    ]
    assert al[1].startswith("All errors 25.0 ×1 0.0 ×0")
    assert bo[1].startswith("All errors 33.3 ×2 16.7 ×1")
    assert "2026" not in page and "B-minus" not in page


def test_without_dates_the_order_is_the_files(succeed):
    files = {"a.csv": CLASS.replace("student,task,date", "who,what,when")}
    page = succeed("report a.csv --pupil who --assignment what", files)
    assert tables(page)[0][0] == "Errors per 100 words Later Sooner Trend"
    assert "In the order of the file." in page
    assert "Sooner Later" in tables(succeed("report a.csv --assignment what --date when"))[0][0]


def test_no_assignment_is_named_unasked(succeed):
    assert "Sooner" not in succeed("report a.csv", {"a.csv": CLASS})


@pytest.mark.parametrize(
    ("dates", "order"),
    [
        (["2026-02-01 09:30:00", "2025/12/31"], [1, 0]),
        (["2/10/2026", "25/9/2026"], [1, 0]),
        (["10/2/26", "9/25/26"], [1, 0]),
        (["2026年10月2日", "2026年9月25日"], [1, 0]),
        (["05.01.2026", "03.01.2026"], [1, 0]),
        (["1/2/2026", "2/1/2026"], None),
        (["2026-02-01", ""], None),
        (["2026-02-01", "Monday"], None),
    ],
)
def test_dates_order_assignments_only_beyond_doubt(dates, order):
    assert by_date({number: {text} for number, text in enumerate(dates)}) == order


@pytest.mark.parametrize(
    ("before", "after", "said"),
    [
        ([3, 2], [0, 0], "too_few"),
        ([30], [2], "too_few"),
        ([4, 5], [2, 1], "steady"),
        ([30, 0, 0, 0, 0], [1, 0, 0, 1, 0], "steady"),
        ([10] * 500, [9] * 500, "steady"),
        ([6, 5, 7, 6, 6], [1, 0, 2, 1, 1], "fewer"),
        ([0] * 8, [2] * 8, "rising"),
    ],
)
def test_a_trend_needs_many_errors_in_many_texts(before, after, said):
    series = Tally(), Tally()
    for tally, counts in zip(series, (before, after), strict=True):
        for count in counts:
            tally.add(100, count, Counter())
    assert trend(series, ALL_ERRORS) == said
