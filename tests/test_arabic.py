"""Arabic edits through the whole pipeline."""

import json
import re
import tomllib
from pathlib import Path

import pytest
from hypothesis import example as always
from hypothesis import given
from hypothesis import strategies as st

from explaingec import ConfigError, Explainer
from explaingec.alignment import align
from explaingec.results import apply_edits
from explaingec.rules.ar.merging import ARABIC
from explaingec.rules.ar.tags import CLASS_OF
from explaingec.rules.ar.words import read_data
from explaingec.testing import check_backend

BOOK = {
    tag: entry
    for path in sorted((Path(__file__).parents[1] / "rules" / "ar").glob("*.toml"))
    for tag, entry in tomllib.loads(path.read_text("utf-8")).items()
}
PIECES = [
    "و",
    "ال",
    "في",
    "ب",
    "كتاب",
    "ون",
    "ة",
    "ه",
    "أ",
    "ا",
    "ً",
    "ـ",
    "ﻻ",
    "ﷺ",
    "،",
    ".",
    "a",
    "3",
]
TEXTS = st.lists(st.sampled_from([*PIECES, " ", " ", " ", "\n", "\u200f"]), max_size=14).map(
    "".join
)


def examples(kind):
    return [(tag, example) for tag, entry in BOOK.items() for example in entry[kind]]


def explained(explainer, example):
    """The one explanation of an example in the rule book's notation."""
    text = re.sub("[{}]", "", example)
    [found] = explainer.explain(*(re.sub(r"\[(.*?)>(.*?)]", side, text) for side in (r"\1", r"\2")))
    return found


def changes(source, correction):
    return [(e.original.strip(), e.replacement.strip()) for e in align(source, correction, ARABIC)]


@pytest.fixture(scope="module")
def in_arabic(arabic):
    return Explainer("ar", message_lang="ar")


def test_the_rule_book_has_every_tag():
    assert BOOK.keys() == CLASS_OF.keys()
    assert len(BOOK) == 26


@pytest.mark.parametrize(("tag", "example"), examples("must"))
def test_an_example_gets_its_tag_and_evidence(arabic, in_arabic, tag, example):
    found = explained(arabic, example)
    assert found.type == found.lesson == tag
    assert [span.text for span in found.evidence] == re.findall("{(.*?)}", example)
    message = explained(in_arabic, example).message
    assert not re.search("[a-z]", message)
    for span in found.evidence:
        assert span.text in message
        assert span.text in found.message


@pytest.mark.parametrize(("tag", "example"), examples("must_not"))
def test_a_counterexample_does_not_get_the_tag(arabic, tag, example):
    assert tag not in explained(arabic, example).types


@pytest.mark.parametrize(
    ("source", "correction", "tags"),
    [
        ("بالسياره", "في السيارة", "OT+SW"),
        ("أحمر", "الحمراء", "XF+XG"),
        ("اكلو", "أكلوا", "OH+OW"),
        ("موضف", "موظفا", "OR+XC"),
        ("طالب", "الطلاب", "XF+XN"),
        ("ذهبت", "ذهبوا", "XG+XN"),
        ("و اصبحوا", "وأصبح", "OH+SP+XN"),
        ("ماانا", "ما أنا", "MG+OH"),
        ("فالبيت", "في البيت", "MG+OS"),
        ("المدرسه", "المدرسة.", "OT+PM"),
        ("زنبريك", "وزنبريك", "SF"),
        ("انستغرام", "وإنستجرام", "OH+OR+SF"),
        ("اثنان", "اثنين", "XC"),
        ("الأكبر", "الكبرى", "XG"),
        ("كتابُ", "كتابَ", "XC"),
        ("جمـــيل", "جميل", "OD"),
        ("10", "عشرة", "SW"),
        ("في", "فيه", "XM"),
        ("ستطور", "سيتطور", "OM"),
        ("القليل", "قليلا", "XC+XF"),
        ("قليلا", "القليل", "XC+XF"),
        ("انتاج", "الإنتاج", "OH+XF"),
        ("الصادقون", "صادقين", "XC+XF"),
        ("وتلوينهم", "وتلوينها", "XG+XN"),
        ("زنبريكهم", "زنبريكها", "XG+XN"),
        ("بستعمال", "باستعمال", "OM"),
        ("راي", "رأيي", "OH+XM"),
        ("تلعب", "يلعبون", "XG+XN"),
        ("و", "ولكن", "XM"),
        ("بالثواني", "بعد ثوان", "SW+XC+XF"),
    ],
)
def test_the_tags_of_one_edit(arabic, source, correction, tags):
    assert arabic.explain_edits(source, [(0, len(source), correction)])[0].type == tags


def test_an_edit_inside_a_word_is_read_as_the_whole_word(arabic):
    [found] = arabic.explain_edits("هذه غرفة واسع", [(13, 13, "ة")])
    assert found.type == "XG"
    assert found.message == 'Write "واسعة", not "واسع". It agrees with "غرفة", which is feminine.'


def test_unchanged_words_in_an_edit_do_not_count(arabic):
    source = "سلمت على المعلمون اليوم"
    [found] = arabic.explain_edits(source, [(0, len(source), "سلمت على المعلمين اليوم")])
    assert found.type == "XC"
    assert found.message.startswith('Write "المعلمين", not "المعلمون".')


def test_evidence_is_the_learners_own_spelling_of_a_corrected_governor(arabic):
    found = arabic.explain("ان المعلمون بارعون", "إن المعلمين بارعون")[1]
    assert [span.text for span in found.evidence] == ["ان"]


def test_a_moved_word_is_not_called_needless(arabic):
    result = arabic.explain("الولد ذهب", "ذهب الولد")
    assert [found.type for found in result] == ["XT", "XM"]
    assert {found.message for found in result} == {'The correction moves "الولد" to another place.'}


def test_a_word_that_moves_and_changes_is_not_called_needless(arabic):
    result = arabic.explain("الغرفة يكون يجب", "الغرفة يجب أن تكون")
    assert {found.message for found in result} == {
        'The correction moves "يكون" to another place, where it becomes "أن تكون".'
    }


def test_a_direction_mark_alone_is_not_quoted(arabic):
    mark, word = arabic.explain("ذهب \u200f الى", "ذهب إلى")
    assert mark.message.startswith("Only an invisible character changes")
    assert word.type == "OH"


@pytest.mark.parametrize(
    ("example", "english", "in_its_own"),
    [
        ("[فيال بيت>في البيت]", '"في" and "البيت" are two', "كلمتان منفصلتان: «في» و«البيت»"),
        ("[فيال بيت>في البيت]", '"البيت" is written as one', "«البيت» كلمة واحدة"),
        ("[حديقه>حديقة]", "not ha", "لا بهاء"),
        ("[حيات>حياة]", "not open ta", "لا بتاء مفتوحة"),
        ("[مسئول>مسؤول]", "on a waw", "على واو"),
        ("[رأيس>رئيس]", "nabra", "على نبرة"),
        ("[شئ>شيء]", "on the line", "على السطر"),
        ("[لإستعمال>لاستعمال]", "hamzat al-wasl", "همزة وصل"),
        ("[لأعب>لاعب]", "with no hamza", "«ا» بلا همزة"),
        ("[شرب>وشرب]", "conjunction", "حرف العطف"),
        ("[ستنجح>فستنجح]", "linking", "الفاء"),
        ("[يوجد>توجد] كتب", "is usual", "الأشيع"),
        ("[صادق>صادقين]", "more than one", "أكثر من واحد"),
    ],
)
def test_the_wording(arabic, in_arabic, example, english, in_its_own):
    assert english in explained(arabic, example).message
    assert in_its_own in explained(in_arabic, example).message


def test_both_languages_of_a_wording_use_the_same_fields():
    for wording in read_data("messages").values():
        english, arabic = (set(re.findall("{(.*?)}", wording[lang])) for lang in ("en", "ar"))
        assert english == arabic


@pytest.mark.parametrize(
    ("source", "correction", "edits"),
    [
        ("أكل و اخذ الكتاب", "أكل وأخذ الكتاب", [("و اخذ", "وأخذ")]),
        ("ذهب الىالبيت", "ذهب إلى البيت", [("الىالبيت", "إلى البيت")]),
        ("كتبت فيال دفتر", "كتبت في الدفتر", [("فيال دفتر", "في الدفتر")]),
        ("جاء بالسياره", "جاء في السيارة", [("بالسياره", "في السيارة")]),
        ("زرت المكتبه؟", "زرت المكتبة.", [("المكتبه", "المكتبة"), ("؟", ".")]),
        (
            "زرنا مكانا , و ايضا اماره او عاصمه . ثم عدنا",
            "زرنا مكانا . وأيضا إمارة أو عاصمة , ثم عدنا",
            [
                (",", "."),
                ("و ايضا", "وأيضا"),
                ("اماره", "إمارة"),
                ("او", "أو"),
                ("عاصمه", "عاصمة"),
                (".", ","),
            ],
        ),
        ("الى المدرسه", "إلى المدرسة", [("الى", "إلى"), ("المدرسه", "المدرسة")]),
    ],
)
def test_alignment(source, correction, edits):
    assert changes(source, correction) == edits


@given(TEXTS | st.text(), TEXTS | st.text(), st.booleans())
@always("ذهب \u200f الى", "ذهب إلى", False)
def test_any_two_texts_are_explained_without_loss(arabic, in_arabic, source, correction, in_own):
    result = (in_arabic if in_own else arabic).explain(source, correction)
    assert apply_edits(source, result.edits) == correction
    for found in result:
        assert found.types or not found.is_error
        assert list(found.types) == sorted(set(found.types) & CLASS_OF.keys())
        assert found.message
        assert 0 < found.confidence < 1
        assert all(source[span.start : span.end] == span.text for span in found.evidence)


def test_a_giant_word_gets_a_short_message(arabic):
    [found] = arabic.explain("ا" * 50_000, "أب" * 50_000)
    assert found.type == "SW"
    assert len(found.message) < 300


def test_the_backend_keeps_the_protocol(arabic):
    check_backend("areta")


def test_the_top_analyses_are_ranked_by_the_database_without_a_model(arabic, monkeypatch, tmp_path):
    monkeypatch.setenv("CAMELTOOLS_DATA", str(tmp_path))
    top = Explainer("ar", analyses=1)
    assert "|analyses:1|ranking:database|" in top.signature
    assert "|analyses:all|" in arabic.signature
    # The likeliest reading of طالب is a verb.
    assert [e.explain("طالب", "طلاب")[0].type for e in (arabic, top)] == ["XN", "MI"]


@pytest.mark.parametrize(
    "option", [{"analyses": 4}, {"analyses": True}, {"message_lang": "fr"}, {"database": 3}]
)
def test_a_bad_option_is_named(option):
    with pytest.raises(ConfigError, match=next(iter(option))):
        Explainer("ar", **option)


def test_the_shared_cases(arabic, shared):
    lines = (shared / "cases" / "text.jsonl").read_text("utf-8").splitlines()
    cases = [case for case in map(json.loads, lines) if case["lang"] == "ar"]
    assert cases
    for case in cases:
        assert changes(case["source"], case["correction"]) == list(map(tuple, case["edits"]))
        for found, types in zip(
            arabic.explain(case["source"], case["correction"]), case["types"], strict=True
        ):
            assert found.type in types
