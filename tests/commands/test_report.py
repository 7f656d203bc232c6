"""The report, in a real browser."""

import json
import re
import shutil
import subprocess
from pathlib import Path

import pytest

from explaingec import Explainer, Explanation, to_html
from explaingec.backends import register_backend
from explaingec.formats.page import report

MARKUP = "</p><img src=x onerror=alert(1)><script>alert(2)</script>&amp;"
ROWS = [
    ("Week 10", "He like tea.", "He likes tea."),
    ("week 10 ", "She sing well and is nurse.", "She sings well and is a nurse."),
    ("Week 2", f"It run {MARKUP}", f"It runs {MARKUP}"),
    (MARKUP, "A red car. " + "x" * 300, "A blue car. " + "x" * 300),
    ("", "Fine.", "Fine."),
]
CLASS = [
    (
        "Bo",
        "It is sunny. My sister live in a old house. We have two cat.",
        "It is sunny. My sister lives in an old house. We have two cats.",
    ),
    ("Al", "He work here. I like the colour.", "He works here. I like the color."),
    ("Bo", "She sing well. They play chess.", "She sings well. They plays chess."),
    ("Cy", "I ate a egg.", "I ate an egg."),
]


class NamedBackend:
    """Gives each edit the type and lesson that its replacement names, as in "Article_a"."""

    languages = ("en",)
    signature = ""

    def explain(self, pairs):
        return [list(map(self.explained, pair.edits)) for pair in pairs]

    def explained(self, edit):
        kind, _, lesson = edit.replacement.partition("_")
        return Explanation(edit, [kind], [], lesson.replace("_", "-") or None, "Why.", 0.9)


register_backend("named", NamedBackend)


def texts_with(*texts):
    """Rows whose edits `NamedBackend` explains as the words of each text say."""
    glue = " and so on and "
    return [("1", glue.join("x" for _ in t.split()), glue.join(t.split())) for t in texts]


@pytest.fixture
def opened(browser, succeed):
    """Opens a command's page, and checks that it fetched nothing and raised nothing."""
    page, events = browser.new_page(), []
    for event in ("request", "pageerror", "console", "dialog"):
        page.on(event, lambda found: events.append(getattr(found, "url", found)))

    def open_page(command="report --by Week", rows=ROWS, column="week", **options):
        keys = column, "source", "correction"
        lines = "\n".join(json.dumps(dict(zip(keys, row, strict=True))) for row in rows)
        succeed(f"{command} a.jsonl --output page.html", {"a.jsonl": lines}, **options)
        page.goto(Path("page.html").absolute().as_uri())
        return page

    yield open_page
    assert events == [Path("page.html").absolute().as_uri()]
    page.close()


@pytest.fixture
def pupils(opened):
    """The report of a small class, by the real English backend."""
    return opened("report --by pupil", CLASS, "pupil", backend=None)


def printed(page):
    """The text of each printed page."""
    if not shutil.which("pdftotext"):
        pytest.skip("needs pdftotext on PATH")
    text = subprocess.check_output(["pdftotext", "-layout", "-", "-"], input=page.pdf())
    return [" ".join(sheet.split()) for sheet in text.decode().split("\f")[:-1]]


def test_the_three_points_are_the_most_frequent_rules(pupils, english):
    rules = [
        english.rules[n] for n in ("singular-subject", "an-vowel-sound", "plural-after-number")
    ]
    assert pupils.locator(".card h3").all_text_contents() == [rule.title for rule in rules]
    assert pupils.text_content(".card .statement") == rules[0].statement
    assert pupils.text_content(".card .quiet").startswith("Errors: 3 · Texts: 3 of 4")
    assert (
        "My sister livelives in an old house." in pupils.locator(".card .text").all_text_contents()
    )
    assert pupils.locator("#doubts ins").all_text_contents() == ["plays"]
    assert not re.search("Others|singular-subject|␣", pupils.inner_text("main"))


def test_without_rules_lessons_are_counted_and_vague_ones_come_last(opened):
    rows = texts_with(
        "Collocation_word_choice " * 4 + "Others_punctuation " * 2,
        "Preposition_preposition_time Preposition Others Article_article_needed",
        "Article_article_needed",
    )
    page = opened(rows=rows, backend="named")
    assert page.locator(".card h3").all_text_contents() == [
        '"A" or "an" before a singular noun',
        "Punctuation",
        "Prepositions of time",
    ]
    assert page.locator("#wording li").all_text_contents() == ["Word choice4"]
    assert page.locator("#no_rule li").all_text_contents() == ["Prepositions1"]
    assert page.text_content("#uncounted") == "Errors with no topic: 1."
    long, short = (bar.bounding_box()["width"] for bar in page.locator("#grammar .bar").all())
    assert long == pytest.approx(2 * short, rel=0.02)


def test_a_packs_rule_has_its_own_title(succeed):
    pack = """[kit]
title = "Our word for kit"
lesson = "word-choice"
verdict = "needed"
old = "gear"
new = "kit"
say = "We say kit."
must = ["Bring your [gear>kit]."]
"""
    files = {"p.toml": pack, "a.csv": "source,correction\nBring your gear.,Bring your kit.\n"}
    assert "Our word for kit" in succeed("report a.csv --pack p.toml", files, backend=None)


def test_examples_differ_and_are_sure_and_visible(opened):
    class Doubting(NamedBackend):
        def explained(self, edit):
            confidence = 0.3 if "maybe" in edit.original else 0.9
            return Explanation(edit, ["Others"], [], "word-unneeded", "Why.", confidence)

    register_backend("doubting", Doubting)
    texts = ["Go  home.", "Go maybe home.", "I like the life.", "I like the life.", "Eat the rice."]
    rows = [("1", text, re.sub("(?<= )(the |maybe | )", "", text)) for text in texts]
    page = opened(rows=rows, backend="doubting")
    assert sorted(page.locator(".card .text").all_text_contents()) == [
        "Eat the rice.",
        "I like the life.",
    ]
    assert page.text_content("article .text del") == "space"


JUDGED = [
    (
        "1",
        "One x, two x, three x, four x, I don’t",
        "One needed, two style, three wrong, four then, I don't",
    )
]


def test_only_errors_are_counted(opened):
    page = opened(rows=JUDGED, backend="judging")
    assert page.locator(".totals dd").all_text_contents() == ["1", "10", "1", "10.0"]
    assert page.locator("tbody .figure").all_text_contents() == ["1", "10", "1", "10.0"]
    assert page.locator("#mechanics li").all_text_contents() == ["a-rule1"]
    assert re.findall(r"\d", page.text_content("#uncounted")) == ["2", "1"]
    assert page.text_content("#doubts summary") == "Corrections to check: 1"


@pytest.mark.parametrize("command", ["report", "explain"])
def test_a_wrong_correction_is_marked_on_screen_and_not_on_paper(opened, command):
    page = opened(command, JUDGED, backend="judging")
    remarks = page.locator("article small").all_text_contents()
    assert remarks == ["needed", "style", "follows from 1", "style"]
    assert page.locator("article sup").all_text_contents() == ["1", "2", "✗", "3", "4"]
    assert page.locator("li.wrong .title:visible").all_text_contents() == ["Wrong correction"]
    assert not re.search("✗|Wrong|to check", " ".join(printed(page)))


def test_markup_unmarked_essays_and_another_language_are_in_no_rate(opened):
    rows = [("1", '<p dir="ltr">He like&nbsp;tea <br> now.</p>', " He likes tea now. ")]
    page = opened(rows=[*rows, ("1", "Not marked yet.", ""), ("1", "ذهب الى", "ذهب إلى")])
    assert page.locator(".totals dd").all_text_contents() == ["1", "4", "1", "25.0"]
    assert page.locator("tbody .figure").all_text_contents() == ["1", "4", "1", "25.0"]
    assert "in another language, not counted: 1" in page.text_content("#uncounted")


@pytest.mark.parametrize(
    ("command", "shown"),
    [
        ("report", []),
        ("report --by pupil", ["Amal"]),
        ("report --by pupil --show MARK", ["Amal", "B-minus"]),
        ("explain --format html", []),
        ("explain --format html --show notes", ["Lazy"]),
    ],
)
def test_a_page_has_only_the_columns_asked_for(succeed, command, shown):
    files = {"a.csv": "pupil,mark,notes home,source,correction\nAmal,B-minus,Lazy,He go,He goes\n"}
    page = succeed(f"{command} a.csv", files)
    assert [value for value in ("Amal", "B-minus", "Lazy") if value in page] == shown


@pytest.mark.parametrize(
    ("command", "lang", "way"),
    [
        ("report", "ar", "rtl"),
        ("report --message-lang en", "en", "ltr"),
        ("report --config english.toml", "en", "ltr"),
        ("explain", "en", "ltr"),
        ("explain --message-lang ar", "ar", "rtl"),
    ],
)
def test_headings_and_messages_share_a_language(opened, command, lang, way):
    Path("english.toml").write_text('message_lang = "en"')
    page = opened(f"{command} --lang ar", [("1", "كيف حالك.", "كيف حالك؟")], backend="areta")
    assert page.get_attribute("html", "lang") == lang
    assert page.text_content("article li b").isascii() == (lang == "en")
    assert page.get_attribute("article .why", "dir") == way
    assert page.get_attribute("article .passages", "dir") == "rtl"


def test_the_table_groups_by_a_column(opened):
    rows = opened().locator(".groups tbody tr")
    assert rows.locator("th").all_text_contents() == [MARKUP, "Week 2", "Week 10", "(blank)"]
    assert rows.nth(2).locator(".figure").all_text_contents() == ["2", "9", "3", "33.3"]


@pytest.mark.parametrize("command", ["report --by week", "report --pupil week", "explain"])
def test_learners_text_stays_text(opened, command):
    page = opened(command)
    assert page.locator("main img, main script").count() == 0
    assert f"It runruns1 {MARKUP}" in page.locator("article .text").all_text_contents()


def test_marks_differ_in_more_than_colour(opened):
    page = opened()
    style = "e => getComputedStyle(e).textDecorationLine + ' ' + getComputedStyle(e).fontWeight"
    shapes = [page.eval_on_selector(f"article {tag}", style) for tag in ("del", "ins", "mark")]
    assert shapes == ["line-through 400", "none 700", "underline 400"]


def test_a_rule_shows_just_its_sentences_and_back_returns(pupils):
    assert pupils.locator("#filters").bounding_box()["y"] < 150
    pupils.locator(".card a").nth(1).click()
    assert pupils.locator(".text:visible").all_inner_texts() == [
        "My sister lives in aan2 old house.",
        "I ate aan1 egg.",
    ]
    assert pupils.locator(".notes li:visible").count() == 2
    pupils.get_by_role("combobox", name="pupil").select_option(label="Al")
    assert pupils.text_content("#status") == "No text on this page fits these choices."
    pupils.go_back()
    pupils.wait_for_selector(".card")
    assert pupils.locator("article:visible").count() == 4


def test_the_keyboard_goes_from_a_rule_to_an_edit_to_its_note_and_back(pupils):
    def focused_after(*keys):
        for key in keys:
            pupils.keyboard.press(key)
        return pupils.evaluate("document.activeElement.id")

    assert focused_after(*["Tab"] * 5, "Enter", "Tab") == "e1-0"
    assert focused_after("Enter") == "n1-0"
    assert pupils.locator(".linked").count() == 2
    assert focused_after("Enter") == "e1-0"


def test_a_note_is_beside_its_sentence_or_on_a_phone_under_it(pupils):
    def boxes():
        return (pupils.locator(f"article {part}").first.bounding_box() for part in (".text", "li"))

    text, note = boxes()
    assert note["x"] > text["x"] + text["width"] and abs(note["y"] - text["y"]) < 10
    pupils.set_viewport_size({"width": 320, "height": 8000})
    text, note = boxes()
    assert 0 <= note["y"] - text["y"] - text["height"] < 10


def test_each_pupil_prints_on_a_new_page_with_their_own_points(pupils):
    pupils.evaluate("window.print = () => {}")
    pupils.get_by_role("button", name="Print handouts").click()
    sheets = printed(pupils)
    assert [sheet.split()[0] for sheet in sheets] == ["Al", "Bo", "Cy"]
    assert ["A singular subject ×" in sheet for sheet in sheets] == [True, True, False]
    assert "was right" not in sheets[1]
    pupils.get_by_role("combobox", name="pupil").select_option(label="Cy")
    assert printed(pupils) == sheets[2:]


def test_a_dark_screen_gets_a_dark_page_and_paper_does_not(opened):
    def is_light(part):
        colour = page.evaluate(f"getComputedStyle(document.querySelector('article')).{part}")
        return int(re.search(r"\d+", colour)[0]) > 128

    page = opened()
    page.emulate_media(color_scheme="dark")
    assert (is_light("color"), is_light("backgroundColor")) == (True, False)
    page.emulate_media(color_scheme="dark", media="print")
    assert (is_light("color"), is_light("backgroundColor")) == (False, True)


def test_a_large_class_is_counted_whole_and_shown_in_part(opened, monkeypatch):
    monkeypatch.setattr(report, "ROOM", 10_000)
    page = opened(rows=[("1", "He like tea.", "He likes tea.")] * 50)
    shown = page.locator("article").count()
    assert 0 < shown < 20 and f"{shown} of 50" in page.text_content("#left_out")
    assert page.text_content(".totals dd") == "50"


def test_only_takes_a_part_of_the_file(succeed, refusal):
    files = {"a.csv": "form,source,correction\n7A,He hop,He hops\n7B,He jog,He jogs\n"}
    page = succeed("report a.csv --only FORM=7b", files)
    assert ("hops" in page, "jogs" in page) == (False, True)
    assert "No text has form=9" in refusal("report a.csv --only form=9")


def test_nothing_overflows_a_phone(opened):
    page = opened()
    page.set_viewport_size({"width": 320, "height": 4000})
    assert page.evaluate("document.documentElement.scrollWidth") == 320


def test_arabic_reads_right_to_left(opened):
    page = opened("report --lang ar", [("1", "ذهب الولد الى المدرسة", "ذهب الولد إلى المدرسة")])
    assert page.get_attribute("html", "dir") == "rtl"
    old, new = (page.locator(f"article .text {tag}").bounding_box() for tag in ("del", "ins"))
    assert new["x"] < old["x"]
    assert page.get_attribute("article .why", "dir") == "ltr"


def test_arabic_with_latin_words_and_brackets_keeps_its_order(opened):
    text = "Microsoft Office Word Online برنامج من Google "
    rows = [("1", "هذا جيد) جدا", "هذا (جيد) جدا"), ("1", f"{text}Plai", f"{text}Play")]
    page = opened("report --lang ar", rows)
    assert page.locator('.passages[dir="rtl"]').count() == 2
    assert page.locator('article .why bdi[dir="rtl"]').all_text_contents() == ['"("']
    old, new = (page.locator(f"article .text {tag}").last.bounding_box() for tag in ("del", "ins"))
    assert old["x"] < new["x"]


def test_an_unknown_column_is_refused_with_the_known_ones(refusal):
    files = {"a.csv": "student,source,correction\nA,a,b\n"}
    assert "Choose from: student" in refusal("report a.csv --by pupil -o a.html", files)


def test_a_notebook_shows_the_text_with_links_of_its_own():
    explainer = Explainer("en", "shape")
    first, second = (explainer.explain(*row[1:]) for row in ROWS[:2])
    assert first._repr_html_() == to_html(first)
    assert "<del>like</del><ins>likes</ins>" in to_html(first)
    names = re.findall(' id="(.*?)"', to_html(first) + to_html(second))
    assert len(set(names)) == len(names) == 6
