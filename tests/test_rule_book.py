"""Every example of the rule books, through the whole pipeline."""

import csv
import runpy
from pathlib import Path

import pytest

from explaingec.rules.ar.lessons import BOOK as ARABIC_BOOK
from explaingec.rules.en.lessons import ALLOWED_TYPES, BOOK
from explaingec.rules.loader import SLOT

PAGES = runpy.run_path(str(Path(__file__).parents[1] / "docs" / "make_rules.py"))
BOOKS = {"english": BOOK, "arabic": ARABIC_BOOK}
"""By the name of the fixture that explains with each."""
CHAPTERS = {
    f"{language}:{chapter.name}": chapter
    for language, book in BOOKS.items()
    for chapter in book.chapters
}
ENTRIES = {
    f"{key}:{name}": entry
    for key, chapter in CHAPTERS.items()
    for name, entry in (*chapter.rules.items(), *chapter.plain.items())
}


def catalogue(path):
    with path.open(encoding="utf-8", newline="") as file:
        return list(csv.DictReader(file, delimiter="\t", quoting=csv.QUOTE_NONE))


@pytest.mark.parametrize("name", ENTRIES)
def test_examples_get_their_rule_verdict_evidence_and_wording(request, name):
    entry, explainer = ENTRIES[name], request.getfixturevalue(name.partition(":")[0])
    assert list(PAGES["all_failures"](explainer, entry)) == []
    assert [case.name for case in entry.cases if not case.must] == [], "each needs an example"
    if entry.verdict:
        assert len(entry.examples) >= 2
        assert len(entry.near_misses) >= 2


@pytest.mark.parametrize("name", CHAPTERS)
def test_messages_are_those_of_the_manual(request, name):
    """The manual's pages are the snapshot of every example's message and evidence."""
    chapter, explainer = CHAPTERS[name], request.getfixturevalue(name.partition(":")[0])
    page = PAGES["page_path"](explainer.lang, chapter).read_text("utf-8")
    assert page == PAGES["page"](explainer, chapter), "run docs/make_rules.py, and read the diff"


@pytest.mark.parametrize("language", BOOKS)
def test_wordings_are_short_sentences(language):
    for case in BOOKS[language].cases.values():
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


def test_every_arabic_rule_of_the_catalogue_explains_its_own_example(arabic, shared):
    for row in catalogue(shared / "ar/rules.tsv"):
        assert arabic.rules[row["rule"]].lesson in row["tags"].split("/")
        assert row["rule"] in {e.rule for e in arabic.explain(*row["example"].split(" → "))}
