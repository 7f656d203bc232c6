"""Arabic edits through the whole pipeline."""

import json
import re
import runpy
import tomllib
from pathlib import Path

import pytest
from hypothesis import example as always
from hypothesis import given
from hypothesis import strategies as st

from explaingec import ConfigError, Explainer
from explaingec.alignment import align
from explaingec.results import apply_edits
from explaingec.rules.ar.lessons import BOOK
from explaingec.rules.ar.merging import ARABIC
from explaingec.rules.ar.tags import CLASS_OF
from explaingec.rules.ar.words import listed
from explaingec.rules.loader import SLOT
from explaingec.rules.wordings import translation
from explaingec.rules.wordlists import flattened
from explaingec.testing import check_backend

TAGS = tomllib.loads(Path(__file__).with_name("arabic_tags.toml").read_text("utf-8"))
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
    return [(tag, example) for tag, entry in TAGS.items() for example in entry[kind]]


def explained(explainer, example):
    """The one explanation of an example in the rule book's notation."""
    [found] = explainer.explain(
        *(re.sub(r"\[(.*?)>(.*?)]", side, example) for side in (r"\1", r"\2"))
    )
    return found


def changes(source, correction):
    return [(e.original.strip(), e.replacement.strip()) for e in align(source, correction, ARABIC)]


@pytest.fixture(scope="module")
def in_arabic(arabic):
    return Explainer("ar", message_lang="ar")


def test_the_lessons_are_the_tags():
    assert BOOK.lessons.keys() == TAGS.keys() == CLASS_OF.keys()
    assert len(TAGS) == 26


@pytest.mark.parametrize(("tag", "example"), examples("must"))
def test_an_example_gets_its_tag(arabic, in_arabic, tag, example):
    found = explained(arabic, example)
    assert found.type == tag
    assert found.lesson == (None if found.verdict == "wrong" else tag)
    assert not re.search("[a-z]", explained(in_arabic, example).message)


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
    assert found.values == {"governor": "غرفة", "form": "feminine singular", "word": "واسعة"}


def test_unchanged_words_in_an_edit_do_not_count(arabic):
    source = "سلمت على المعلمون اليوم"
    [found] = arabic.explain_edits(source, [(0, len(source), "سلمت على المعلمين اليوم")])
    assert found.type == "XC"
    assert (found.rule, found.values["word"]) == ("genitive-after-preposition", "المعلمين")


def test_evidence_is_the_learners_own_spelling_of_a_corrected_governor(arabic):
    found = arabic.explain("ان المعلمون بارعون", "إن المعلمين بارعون")[1]
    assert [span.text for span in found.evidence] == ["ان"]


def test_a_moved_word_is_not_called_needless(arabic):
    result = arabic.explain("الولد ذهب", "ذهب الولد")
    assert [found.type for found in result] == ["XT", "XM"]
    assert {found.message for found in result} == {
        "The correction changes the order of the words here."
    }


def test_a_word_that_moves_and_changes_is_not_called_needless(arabic):
    result = arabic.explain("الغرفة يكون يجب", "الغرفة يجب أن تكون")
    assert {found.message for found in result} == {
        'The correction moves "يكون" to another place, where it becomes "أن تكون".'
    }


def test_a_direction_mark_alone_is_not_quoted(arabic):
    mark, word = arabic.explain("ذهب \u200f الى", "ذهب إلى")
    assert mark.message.startswith("Only an invisible character changes")
    assert word.type == "OH"


def test_every_text_is_in_both_languages_with_the_same_slots():
    own = {name: dict(flattened(table)) for name, table in translation("ar", "ar").items()}
    english = {name: case.say for name, case in BOOK.cases.items() if case.say}
    for table, texts in (("say", english), ("frames", translation("ar", "en")["frames"])):
        assert {name: set(SLOT.findall(text)) for name, text in own[table].items()} == {
            name: set(SLOT.findall(text)) for name, text in texts.items()
        }
    assert own["titles"].keys() == {*BOOK.rules, *BOOK.lessons}
    assert own["statements"].keys() == BOOK.rules.keys()
    assert own["meanings"].keys() == dict(flattened(listed.meanings("terms"), "terms.")).keys()
    texts = (SLOT.sub("", text) for table in own.values() for text in table.values())
    assert [text for text in texts if re.search("[a-z]", text)] == []


def test_two_errors_get_both_reasons_and_the_weightier_rule(arabic):
    found = explained(arabic, "قرأت الفصل [الاخيرة>الأخير] من الكتاب.")
    assert (found.type, found.rule, found.verdict) == ("OH+XG", "adjective-agreement", "needed")
    assert '"الفصل" is masculine singular' in found.message
    assert "hamzat al-qat" in found.message


def test_the_governor_is_quoted_without_its_clitics(arabic):
    for example, governor in [
        ("وكان الجو [بارد>باردا].", "كان"),
        ("اعلم بأنه [مريضا>مريض].", "أن"),
        ("ذهبت للمدرسة [الكبير>الكبيرة].", "المدرسة"),
    ]:
        assert explained(arabic, example).values["governor"] == governor


@pytest.mark.parametrize(
    ("example", "rule"),
    [
        ("أريد شايا [أو>او] قهوة.", "hamzat-qat-noun-and-particle"),
        ("يجب أن [يكونوا>يكونون] هنا.", "five-verbs"),
        ("دخلت [المدرسة>المردسة].", "unknown-word"),
    ],
)
def test_a_wrong_correction_is_not_taught(arabic, in_arabic, example, rule):
    found = explained(arabic, example)
    assert (found.rule, found.verdict, found.lesson) == (rule, "wrong", None)
    assert found.types
    assert not found.is_error
    assert "صحيح" in explained(in_arabic, example).message


@pytest.mark.parametrize(
    ("example", "tags", "verdict"),
    [
        ("زرت [سورية>سوريا].", "OR", "style"),
        ("زرت [سوريا>سورية].", "OR", "style"),
        ("دفعت [خمسمائة>خمسمئة] درهم.", "OG", "style"),
        ("جاء العمال [اللذين>الذين] بنوه.", "OD", "needed"),
        ("هذا من [هم>أهم] الكتب.", "OM", None),
        ("هذا [كتٰب>كتاب] مفيد.", "OS", "style"),
        ("[هٰذا>هذا] كتاب.", "OD", "style"),
        ("هذه [مکتبه>مكتبة] كبيرة.", "OR+OT", "needed"),
        ("[عَلِم>عُلِم] الخبر.", "OR", None),
    ],
)
def test_spelling_is_not_taken_for_grammar(arabic, example, tags, verdict):
    found = explained(arabic, example)
    assert (found.type, found.verdict) == (tags, verdict)


def test_an_ending_that_copies_a_corrected_one_follows_from_it(arabic):
    source = "جاء أخي. اشتريت كتاب جديد. ثم عدنا."
    noun, adjective = arabic.explain(source, "جاء أخي. اشتريت كتابا جديدا. ثم عدنا.")
    assert (noun.follows, adjective.follows) == (None, 0)
    assert source[slice(*noun.sentence)] == "اشتريت كتاب جديد."


def test_a_pack_adds_rewords_and_switches_off(arabic, tmp_path):
    pack = tmp_path / "school.toml"
    pack.write_text(
        """off = ["attach-one-letter-particle"]
[hatif]
lesson = "SW"
verdict = "needed"
old = "تلفون"
new = "هاتف"
accuses = true
say = 'At school we write "{new}".'
[ta-marbuta-or-ha]
say = 'Mind the dots of "{word}".'
[translation.ar.say]
hatif = "نكتب في المدرسة «{new}»."
""",
        encoding="utf-8",
    )
    explainer = Explainer("ar", packs=[pack])
    found = explainer.explain("عندي تلفون و ساعه", "عندي هاتف وساعة")
    assert [e.rule for e in found] == ["hatif", "ta-marbuta-or-ha"]
    assert found[1].message.endswith('Mind the dots of "وساعة".')
    assert explainer.explain("عندي هاتف", "عندي تلفون")[0].verdict == "wrong"
    assert "|packs:school@" in explainer.signature
    own = Explainer("ar", packs=[pack], message_lang="ar")
    assert own.explain("عندي تلفون", "عندي هاتف")[0].message == "نكتب في المدرسة «هاتف»."


def test_the_confidences_are_those_of_the_composed_pairs(arabic):
    fit = runpy.run_path(str(Path(__file__).parents[1] / "backends" / "arabic" / "fit.py"))
    assert fit["fitted"]() == fit["FITTED"].read_text("utf-8"), "run backends/arabic/fit.py"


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
        assert (found.rule is None) == (found.verdict is None) or found.sentence is None
        if found.sentence:
            assert found.sentence[0] <= found.edit.start <= found.edit.end <= found.sentence[1]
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
    paths = sorted((shared / "cases").glob("*text.jsonl"))
    lines = [line for path in paths for line in path.read_text("utf-8").splitlines()]
    cases = [case for case in map(json.loads, lines) if case["lang"] == "ar"]
    assert cases
    for case in cases:
        assert changes(case["source"], case["correction"]) == list(map(tuple, case["edits"]))
        for at, found in enumerate(arabic.explain(case["source"], case["correction"])):
            assert not case["types"] or found.type in case["types"][at]
            assert not any(word in found.message.lower() for word in case.get("never", ()))
