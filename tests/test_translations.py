"""The English book and the program's own words, in pupils' languages."""

from pathlib import Path

import pytest

import explaingec
from explaingec import Explainer
from explaingec.models.packaged import read_table
from explaingec.rules.en.lessons import BOOK
from explaingec.rules.en.words import words
from explaingec.rules.examples import read_example
from explaingec.rules.loader import SLOT
from explaingec.rules.wordings import translation
from explaingec.rules.wordlists import flattened

pytestmark = pytest.mark.parametrize("code", ["es", "zh", "ar"])


def slots(texts):
    return {name: set(SLOT.findall(text)) for name, text in texts.items()}


def test_each_wording_exists_with_the_same_slots(code):
    own = translation("en", code)
    assert slots(own["say"]) == slots({n: case.say for n, case in BOOK.cases.items() if case.say})
    assert slots(own["frames"]) == slots(translation("en", "en")["frames"])


def test_each_title_statement_and_meaning_exists(code):
    own = translation("en", code)
    assert own["titles"].keys() == {*BOOK.rules, *BOOK.lessons}
    assert own["statements"].keys() == BOOK.rules.keys()
    meanings = {
        f"{path.stem}.{key}"
        for path in words.folder.glob("meanings/*.toml")
        for key, text in flattened(words.meanings(path.stem)).items()
        if isinstance(text, str) and not (key.endswith(".class") and text.isupper())
    }
    assert own["meanings"].keys() == meanings


def test_each_heading_exists_with_the_same_slots(code):
    package = Path(explaingec.__file__).parent
    paths = [*package.glob("formats/**/*.toml"), *package.glob("pipeline/**/*.toml")]
    tables = [read_table(path) for path in paths]
    spoken = [table for table in tables if "en" in table]
    assert len(spoken) >= 3
    for table in spoken:
        assert slots(flattened(table[code])) == slots(flattened(table["en"]))


def test_only_the_message_changes_and_it_quotes_the_english_words(english, code):
    pairs = [read_example(rule.examples[0])[:2] for rule in english.rules.values()]
    translated = Explainer("en", message_lang=code).explain_many(pairs)
    for ours, theirs in zip(english.explain_many(pairs), translated, strict=True):
        for e, other in zip(ours, theirs, strict=True):
            assert (e.rule, e.verdict, e.evidence) == (other.rule, other.verdict, other.evidence)
            assert e.message != other.message
            quoted = [value for value in e.values.values() if f'"{value}"' in e.message]
            assert [value for value in quoted if value not in other.message] == [], other.message
