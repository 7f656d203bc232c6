"""Every example of the English rule book, through the whole pipeline."""

import csv
import runpy
from pathlib import Path

import pytest

from explaingec.rules.en.lessons import ALLOWED_TYPES, BOOK
from explaingec.rules.loader import SLOT
from explaingec.rules.trials import failures

PAGES = runpy.run_path(str(Path(__file__).parents[1] / "docs" / "make_rules.py"))
ENTRIES = {
    f"{chapter.name}:{name}": entry
    for chapter in BOOK.chapters
    for name, entry in (*chapter.rules.items(), *chapter.plain.items())
}


def catalogue(path):
    with path.open(encoding="utf-8", newline="") as file:
        return list(csv.DictReader(file, delimiter="\t", quoting=csv.QUOTE_NONE))


@pytest.mark.parametrize("name", ENTRIES)
def test_examples_get_their_rule_verdict_evidence_and_wording(english, name):
    entry = ENTRIES[name]
    assert list(failures(english.explain, entry)) == []
    assert [case.name for case in entry.cases if not case.must] == [], "each needs an example"
    if entry.verdict:
        assert len(entry.examples) >= 2
        assert len(entry.near_misses) >= 2


@pytest.mark.parametrize("chapter", BOOK.chapters, ids=lambda chapter: chapter.name)
def test_messages_are_those_of_the_manual(english, chapter):
    """The manual's pages are the snapshot of every example's message and evidence."""
    page = PAGES["page_path"]("en", chapter).read_text("utf-8")
    assert page == PAGES["page"](english, chapter), "run docs/make_rules.py, and read the diff"


def test_wordings_are_short_sentences():
    for case in BOOK.cases.values():
        if case.say:
            assert case.say.rstrip('"').endswith((".", "?")), case.name
            assert len(SLOT.sub("", case.say)) <= 170, case.name


def test_lessons_are_the_published_ones(shared):
    rows = catalogue(shared / "en/lessons.tsv")
    published = {row["lesson"]: row["types"].split("|") for row in rows}
    assert {
        name: ALLOWED_TYPES[name] for name in ALLOWED_TYPES if name != "parallel-form"
    } == published


def test_every_rule_of_the_catalogue_is_in_the_book_under_its_lesson(shared):
    published = {row["rule"]: row["lesson"] for row in catalogue(shared / "en/rules.tsv")}
    assert published.items() - {name: r.lesson for name, r in BOOK.rules.items()}.items() == set()
