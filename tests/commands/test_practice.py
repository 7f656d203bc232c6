"""Worksheets and Moodle quizzes."""

import csv
import html
import io
import re
from pathlib import Path

import pytest
from hypothesis import given
from hypothesis import strategies as st

from explaingec import Edit, Explainer, Explanation
from explaingec.formats.passages import passages
from explaingec.formats.practice import write_gift
from explaingec.formats.practice.questions import Question
from explaingec.formats.practice.sheets import Exercise, Sheet
from explaingec.formats.titles import Titles

ROWS = [
    ("Hope", "My uncle live in a old house.", "My uncle lives in an old house."),
    ("Hope", "Hope like cats. She love the colour.", "Hope likes cats. She loves the color."),
    ("Zed", "My friend Maria work late.", "My friend Maria works late."),
    ("Zed", "He swim and they play chess.", "He swims and they plays chess."),
    ("Zed", "It need <b>more</b> than {5}=x.", "It needs <b>more</b> than {5}=x."),
    ("Zed", "We have two rabbit.", "We have two rabbits."),
    ("Ivo", "Nothing is amiss.", "Nothing is amiss."),
]
TEXT = r"(?:\\[~=#{}:]|[^~=#{}:\\\n])*"
QUESTION = re.compile(
    rf"::{TEXT}::\[html\]({TEXT})\{{\n([=~])\[html\]({TEXT})\n([=~])\[html\]({TEXT})\n"
    rf"####\[html\]{TEXT}\n\}}"
)


@pytest.fixture
def practise(succeed):
    def written(flags, rows=ROWS):
        csv.writer(table := io.StringIO()).writerows([("student", "source", "correction"), *rows])
        return succeed(f"practice a.csv {flags}", {"a.csv": table.getvalue()}, backend=None)

    return written


def quiz(gift):
    """Each question's sentence, right form and wrong form. Anything else must be a category."""

    def plain(text):
        return html.unescape(re.sub(r"\\(.)", r"\1", text))

    found = []
    for block in gift.strip().split("\n\n"):
        if not re.fullmatch(r"\$CATEGORY: .*", block):
            asked, *parts = QUESTION.fullmatch(block).groups()
            forms = dict(zip(parts[::2], parts[1::2], strict=True))
            _, sentence = re.fullmatch("<p [^<>]*>([^<>]*)</p>" * 2, asked).groups()
            found.append((plain(sentence), plain(forms["="]), plain(forms["~"])))
    return found


def test_a_quiz_has_the_classs_sentences_mended_and_then_the_books(practise):
    questions = quiz(practise("--format gift --rules 1"))
    assert questions[:2] == [
        ("My uncle _____ in an old house.", "lives", "live"),
        ("She _____ the color.", "loves", "love"),
    ]
    assert len(questions) == 6


@pytest.mark.parametrize("form", ["html", "gift"])
def test_no_name_and_no_doubtful_correction_is_practised(practise, form):
    assert not re.search("Hope|Maria|Zed|chess|the colour", practise(f"--format {form} --rules 9"))


def test_a_sentence_that_needs_its_story_is_left_out(practise):
    story = "Last year we went to Rome. We saw the river. We %s a big pizza."
    rows = [("Al", story % "eat", story % "ate"), ROWS[0]]
    assert "pizza" not in practise("--format gift", rows)


def test_each_pupil_gets_their_own_sentences(practise):
    parts = practise("--format gift --by student").split("$CATEGORY: Practice/")[1:]
    assert [part.split()[0] for part in parts] == ["Hope", "Ivo", "Zed"]
    assert [("uncle" in part, "rabbit" in part) for part in parts] == [
        (True, False),
        (False, False),
        (False, True),
    ]
    assert "singular subject" in parts[1]


def test_a_worksheet_has_a_separate_key_and_keeps_text_as_text(practise, browser, english):
    practise("--output sheet.html --key key.html")
    page = browser.new_page(viewport={"width": 320, "height": 600})
    page.goto(Path("sheet.html").absolute().as_uri())
    asked = page.locator("li").all_text_contents()
    assert {"My uncle live in an old house.", "It need <b>more</b> than {5}=x."} <= set(asked)
    assert page.text_content(".statement") == english.rules["singular-subject"].statement
    assert page.locator("ins, .why, li b").count() == 0
    assert page.evaluate("document.documentElement.scrollWidth") == 320
    page.goto(Path("key.html").absolute().as_uri())
    assert page.locator("li .why").count() == len(asked)
    assert page.text_content("ins") == "lives"
    practise("--by student --rules 1 --output all.html")
    page.goto(Path("all.html").absolute().as_uri())
    assert len(re.findall(rb"/Type /Page\b", page.pdf())) == 6
    page.close()


def test_with_no_question_nothing_is_written(refusal):
    files = {"a.csv": "source,correction\nHe like tea.,He likes tea.\n"}
    assert "a.csv gives no question" in refusal("practice a.csv -o a.html --key b.html", files)
    assert [path.name for path in Path().iterdir()] == ["a.csv"]


def question(before, old, new, after):
    edit = Edit(len(before), len(before) + len(old), old, new)
    return Question(before + old + after, Explanation(edit, ["Others"], [], None, new, 1.0))


@pytest.mark.parametrize(
    ("parts", "choice"),
    [
        (("He ", "go", "goes", " home."), ("He ", "goes", "go", " home.")),
        (("He is ", "", "a ", "nurse."), ("He is ", "a nurse", "nurse", ".")),
        (("He is", "", " a", " nurse."), ("He ", "is a", "is", " nurse.")),
        (("Discuss ", "about ", "", "it."), ("Discuss ", "it", "about it", ".")),
        (("However", "", ",", " we left."), ("", "However,", "However", " we left.")),
        (("Is it you", ".", "?", ""), ("Is it ", "you?", "you.", "")),
        (("It is late", ", we", ". We", " go."), ("It is ", "late. We", "late, we", " go.")),
        (("", "", "It ", "is late."), ("", "It is", "is", " late.")),
    ],
)
def test_no_choice_is_empty_or_part_of_a_word(parts, choice):
    assert question(*parts).choice == choice


SIGNS = [*"~=#{}:\\%$<>&\n/ab ", "[html]", "%50%", "->", "####", "\n\n", "\\n"]
ODD = st.lists(st.sampled_from(SIGNS), max_size=6).map("".join)


@given(ODD, ODD, ODD, ODD)
def test_any_text_stays_text_in_gift(before, old, new, name):
    asked = question(f"{before} ", f"{old}x", f"{new}y", " z")
    sheet = Sheet(name, [Exercise(name, [asked], [])])
    write_gift([sheet], out := io.StringIO(), name, Titles("en"))
    ((sentence, right, wrong),) = quiz(out.getvalue())
    assert sentence.replace("_____", right).split() == asked.answer.split()
    assert sentence.replace("_____", wrong).split() == asked.text.split()
    assert not re.search(r"\[html\][%\[]", out.getvalue())


TEXTS = st.lists(st.sampled_from(["He ", "go", "a ", ". ", ", ", "\n", "?"]), max_size=12).map(
    "".join
)


@pytest.mark.parametrize("backend", ["shape", None])
@given(source=TEXTS, correction=TEXTS)
def test_passages_hold_the_whole_text_and_each_edit_once(backend, source, correction):
    result = Explainer("en", backend).explain(source, correction)
    found = list(passages(result))
    assert "".join(source[start:end] for start, end, _ in found) == source
    assert [index for passage in found for index in passage.edits] == list(range(len(result)))
    for start, end, indices in found:
        assert all(start <= result[at].edit.start <= result[at].edit.end <= end for at in indices)
