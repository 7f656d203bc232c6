"""Every example of rules/en, through the whole pipeline."""

import runpy
import string
from pathlib import Path

import pytest

from explaingec.rules.en.checks import FAMILIES, surface
from explaingec.rules.en.lessons import ALLOWED_TYPES, LESSONS, WORDINGS

PAGE_MAKER = runpy.run_path(str(Path(__file__).parents[1] / "docs" / "make_lessons.py"))
BOOK = {
    name: entry for _, entries in PAGE_MAKER["chapters"]("en") for name, entry in entries.items()
}
texts = PAGE_MAKER["texts"]


def examples(kind):
    return [(lesson, example) for lesson, entry in BOOK.items() for example in entry[kind]]


@pytest.mark.parametrize(("lesson", "example"), examples("must"))
def test_example_gets_its_lesson(english, lesson, example):
    result = english.explain(*texts(example))
    assert lesson in [e.lesson for e in result], result
    assert all(e.type in ALLOWED_TYPES[e.lesson] for e in result if e.lesson)


@pytest.mark.parametrize(("lesson", "example"), examples("must_not"))
def test_near_miss_does_not(english, lesson, example):
    result = english.explain(*texts(example))
    assert result
    assert lesson not in [e.lesson for e in result], result


def test_every_lesson_has_a_check_a_wording_and_examples():
    checked = {lesson for family in FAMILIES for lesson in family.checks} | set(surface.LESSONS)
    assert checked == set(LESSONS) == set(BOOK)
    assert all(
        entry["rule"] and len(entry["must"]) >= 3 and entry["must_not"] for entry in BOOK.values()
    )


def test_wordings_are_short_sentences():
    for wordings in WORDINGS.values():
        for wording in wordings.values():
            assert wording.endswith((".", "{change}")), wording
            assert sum(len(text) for text, *_ in string.Formatter().parse(wording)) < 120, wording


def test_lessons_are_the_published_ones(shared):
    rows = [
        line.split("\t") for line in (shared / "en/lessons.tsv").read_text("utf-8").splitlines()
    ]
    assert {name: types.split("|") for name, types, *_ in rows[1:]} == ALLOWED_TYPES


def test_the_manual_page_is_up_to_date():
    assert PAGE_MAKER["PAGE"].read_text("utf-8") == PAGE_MAKER["page"](), "run docs/make_lessons.py"
