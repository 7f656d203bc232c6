"""The language of a file, and a pack's language for its readers."""

from pathlib import Path

import pytest
from docx import Document

from explaingec.pipeline.scripts import language_of

CLASS = "source,correction\nHe go home.,He goes home.\nShe live here.,<b>She</b> lives here.\n"
FRENCH = """
[translation.fr.titles.page]
teach_next = "À enseigner <ici>"
line = "Ligne {line}"
key = "Corrigé"
[translation.fr.titles.verdict]
needed = "nécessaire"
[translation.fr.titles.comment]
again = "Même règle que pour {change}."
[translation.fr.titles.aside]
markup = "Seule la mise en forme change."
"""
IN_FRENCH = "class.csv --pack fr.toml --message-lang fr"


@pytest.mark.parametrize(
    ("command", "expected"),
    [
        ("report", ["À enseigner &lt;ici&gt;", "Ligne 2", "nécessaire", "Errors per 100 words"]),
        ("practice", ["Corrigé", '<html lang="fr" dir="ltr">']),
        ("explain", ["[nécessaire, ", "Seule la mise en forme change."]),
    ],
)
def test_a_pack_translates_the_headings(succeed, command, expected):
    files = {"class.csv": CLASS, "fr.toml": FRENCH}
    output = succeed(f"{command} {IN_FRENCH}", files, backend=None)
    assert [words for words in expected if words not in output] == []


def test_a_pack_translates_the_comments(succeed):
    succeed(f"explain {IN_FRENCH} -o a.docx", {"class.csv": CLASS, "fr.toml": FRENCH}, backend=None)
    assert any("Même règle que pour" in comment.text for comment in Document("a.docx").comments)


@pytest.mark.parametrize(
    ("heading", "cause"),
    [
        ('lines = "Ligne"', "lines is unknown"),
        ('line = "{line.__class__}"', "line may have only the slots"),
        ('line = "{line:>999999}"', "line may have only the slots"),
        ('line = "Ligne {"', "line may have only the slots"),
        ('direction = "up"', "direction cannot be 'up'"),
    ],
)
def test_a_bad_heading_is_refused(refusal, heading, cause):
    files = {"class.csv": CLASS, "fr.toml": f"[translation.fr.titles.page]\n{heading}"}
    message = refusal(f"report {IN_FRENCH} -o a.html", files, backend=None)
    assert f"fr.toml: translation.fr.titles.page.{cause}" in message
    assert not Path("a.html").exists()


def test_arabic_may_be_full_of_latin_terms(records):
    text = "ذهبت {} Massachusetts Institute of Technology"
    files = {"a.csv": f"source,correction\n{text.format('الى')},{text.format('إلى')}\n"}
    (record,) = records("explain a.csv --lang ar --format jsonl", files)
    assert [each["message"] for each in record["explanations"]] == ['Use "إلى".']


def test_long_latin_names_do_not_outweigh_arabic_words():
    assert language_of("عملت في Microsoft Corporation سنة") == "ar"
    assert language_of("We all say مرحبا") == "en"


def test_the_manuals_translation_works(succeed):
    manual = (Path(__file__).parents[2] / "docs" / "rules.md").read_text("utf-8")
    pack = manual.partition("### A language of your own")[2].split("```")[1].removeprefix("toml")
    files = {"class.csv": "source,correction\nI ate a egg.,I ate an egg.\n", "fr.toml": pack}
    page = succeed(f"report {IN_FRENCH}", files, backend=None)
    assert "À enseigner maintenant" in page
    assert "commence par un son de voyelle" in page
