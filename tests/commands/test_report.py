"""The report, in a real browser."""

import json
from pathlib import Path

import pytest

from explaingec import Explainer, Explanation
from explaingec.backends import register_backend

MARKUP = "</p><img src=x onerror=alert(1)><script>alert(2)</script>&amp;"
ROWS = [
    ("Week 10", "He like tea.", "He likes tea."),
    ("week 10 ", "She sing well and is nurse.", "She sings well and is a nurse."),
    ("Week 2", f"It run {MARKUP}", f"It runs {MARKUP}"),
    (MARKUP, "A red car. " + "x" * 300, "A blue car. " + "x" * 300),
    ("", "Fine.", "Fine."),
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

    def open_page(command="report --by Week", rows=ROWS, **options):
        keys = "week", "source", "correction"
        lines = "\n".join(json.dumps(dict(zip(keys, row, strict=True))) for row in rows)
        succeed(f"{command} a.jsonl --output page.html", {"a.jsonl": lines}, **options)
        page.goto(Path("page.html").absolute().as_uri())
        return page

    yield open_page
    assert events == [Path("page.html").absolute().as_uri()]
    page.close()


def test_the_chart_ranks_sure_lessons_and_shows_their_examples(opened):
    page = opened()
    assert page.locator("#grammar li").all_text_contents() == [
        "Verbs with a singular subject3",
        '"A" or "an" before a singular noun1',
    ]
    long, short = (bar.bounding_box()["width"] for bar in page.locator("#grammar .bar").all())
    assert long == pytest.approx(3 * short, rel=0.02)
    assert "with no sure lesson: 1" in page.text_content("#lessons")
    assert page.locator("#lesson-0 ins").all_text_contents() == ["likes", "sings", "runs"]


def test_grammar_leads_and_the_catch_alls_stand_apart(opened):
    rows = texts_with(
        "Others_punctuation " * 5 + "Collocation_word_choice " * 4,
        "Preposition_preposition_time Preposition Preposition Others Article_article_needed",
    )
    page = opened(rows=rows, backend="named")
    charts = {
        panel.get_attribute("id"): panel.locator("li").all_text_contents()
        for panel in page.locator(".panel").all()
    }
    assert list(charts.items()) == [
        ("grammar", ["Prepositions of time1", '"A" or "an" before a singular noun1']),
        ("types", ["Prepositions3", "Articles1"]),
        ("mechanics", ["Punctuation5"]),
        ("wording", ["Word choice4"]),
    ]
    assert "Of other types: 1" in page.text_content("#types")
    for first in (".card h3", "tbody li"):
        assert page.locator(first).first.text_content().startswith("Prepositions of time")


def test_a_tie_goes_to_the_lesson_in_more_texts_and_the_rest_are_named(opened):
    rows = texts_with(" ".join(f"T_{name} T_{name}" for name in "abcdefghi"), "T_z T_y", "T_z")
    page = opened(rows=rows, backend="named")
    assert page.locator("#grammar li a").all_text_contents() == list("zabcdefg")
    assert page.text_content(".tied") == "Also with 2 each: h · i"
    assert "and 7 more ×2" in page.text_content("tbody")
    page.click(".tied a")
    assert page.locator(".card:target h3:visible").all_text_contents() == ["h"]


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
    assert page.locator("#mechanics li").all_text_contents() == ["Spelling1"]
    assert page.locator(".card ins").all_text_contents() == ["needed"]
    assert [
        text.rpartition(" ")[2] for text in page.locator("#lessons > .quiet").all_inner_texts()
    ] == [
        "1.",
        "2.",
        "1.",
    ]


@pytest.mark.parametrize("command", ["report", "explain"])
def test_a_page_gives_rules_and_verdicts_and_marks_a_wrong_correction(opened, command):
    page = opened(command, JUDGED, backend="judging")
    assert page.locator("article small").all_text_contents()[:4] == [
        "Others · needed · a-rule",
        "Others · style · a-rule",
        "Others · a-rule",
        "Others · a-rule · follows from 1",
    ]
    assert page.locator(".wrong:visible").all_text_contents() == ["3 ✗", "✗ Wrong correction"]


def test_markup_unmarked_essays_and_another_language_are_in_no_rate(opened):
    rows = [("1", '<p dir="ltr">He like&nbsp;tea <br> now.</p>', " He likes tea now. ")]
    page = opened(rows=[*rows, ("1", "Not marked yet.", ""), ("1", "ذهب الى", "ذهب إلى")])
    assert page.locator(".totals dd").all_text_contents() == ["1", "4", "1", "25.0"]
    assert page.locator("tbody .figure").all_text_contents() == ["1", "4", "1", "25.0"]
    assert "in another language, which are not counted: 1" in page.text_content("#lessons")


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
    assert page.get_attribute("article .text", "dir") == "rtl"
    assert page.locator("#types").count() == 0


def test_an_example_shows_no_mistake_but_its_own(opened):
    example = opened().locator("#lesson-1 .text")
    assert example.inner_html() == "<mark>She</mark> sings well and is <ins>a</ins> nurse."


def test_the_table_groups_by_a_column(opened):
    rows = opened().locator("tbody tr")
    assert rows.locator("th").all_text_contents() == [MARKUP, "Week 2", "Week 10", "(blank)"]
    assert rows.nth(2).locator(".figure").all_text_contents() == ["2", "9", "3", "33.3"]


@pytest.mark.parametrize("command", ["report --by week", "explain"])
def test_learners_text_stays_text(opened, command):
    page = opened(command)
    assert page.locator("main img, main script").count() == 0
    assert page.locator("article .text").nth(2).text_content() == f"It runruns1 {MARKUP}"


def test_marks_differ_in_more_than_colour(opened):
    page = opened()
    style = "e => getComputedStyle(e).textDecorationLine + ' ' + getComputedStyle(e).fontWeight"
    shapes = [page.eval_on_selector(f"article {tag}", style) for tag in ("del", "ins", "mark")]
    assert shapes == ["line-through 400", "none 700", "underline 400"]


def test_the_keyboard_goes_from_a_lesson_to_its_texts(opened):
    page = opened()
    for key in ("Tab", "Tab", "Enter", "Tab", "Enter"):
        page.keyboard.press(key)
    assert page.locator("article:not([hidden]) .text").all_text_contents() == [
        "She singsings1 well and is a2 nurse."
    ]


def test_a_filtered_page_prints_as_a_handout(opened):
    page = opened()
    page.locator("select").nth(1).select_option(label="Week 10")
    page.emulate_media(media="print")
    assert page.locator("article:visible").count() == 2
    assert page.locator("table:visible, select:visible").count() == 0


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


def test_an_unknown_column_is_refused_with_the_known_ones(refusal):
    files = {"a.csv": "student,source,correction\nA,a,b\n"}
    assert "Choose from: student" in refusal("report a.csv --by pupil -o a.html", files)


def test_a_notebook_shows_what_the_report_does(succeed):
    source, correction = ROWS[2][1:]
    cell = Explainer("en", "shape").explain(source, correction)._repr_html_()
    text = cell.partition("</style>")[2].removesuffix("</div>")
    assert "<mark>It</mark> <del>run</del><ins>runs</ins>" in text
    assert text in succeed(["explain", "--text", source, correction, "--format", "html"])
