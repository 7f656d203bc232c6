import pytest

from explaingec.rules.en.morphology import (
    degrees,
    is_name,
    is_word,
    same_family,
    singulars,
    verb_forms,
)


@pytest.mark.parametrize(
    ("form", "lemma", "tag"),
    [
        ("hoping", "hope", "VBG"),
        ("stopped", "stop", "VBD"),
        ("tries", "try", "VBZ"),
        ("lying", "lie", "VBG"),
        ("panicked", "panic", "VBN"),
        ("written", "write", "VBN"),
        ("goed", "go", "VBD"),
        ("were", "be", "VBD"),
    ],
)
def test_verb_forms(form, lemma, tag):
    assert tag in verb_forms(form)[lemma]


@pytest.mark.parametrize(("word", "lemma"), [("hoping", "hop"), ("seed", "see"), ("thing", "the")])
def test_look_alikes_are_not_forms(word, lemma):
    assert lemma not in verb_forms(word)


def test_plurals_and_degrees():
    assert {"life", "live"} <= singulars("lives")
    assert "child" in singulars("childs")
    assert not singulars("glass")
    assert ("easy", "JJR") in degrees("easier")
    assert not degrees("teacher")


def test_families_and_the_dictionary():
    assert same_family("beauty", "beautiful")
    assert same_family("choose", "choice")
    assert not same_family("cold", "coffee")
    assert is_word("colour")
    assert not is_word("recieve")
    assert is_name("london")
