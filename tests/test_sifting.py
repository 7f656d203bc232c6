"""Markup, odd spaces and text in another language are never the learner's errors."""

import pytest
from attrs import evolve
from hypothesis import given
from hypothesis import strategies as st

from explaingec import Explainer, Explanation, Result, Span
from explaingec.backends import register_backend
from explaingec.pipeline.markup import seen

ASKED = []


class Recorder:
    """Notes what it is asked. Its evidence is the first word, and each edit follows the first."""

    languages = ("en", "ar")
    signature = ""

    def __init__(self, message_lang="en"):
        ASKED.clear()

    def explain(self, pairs):
        ASKED.extend(pairs)
        return [list(self.explained(pair)) for pair in pairs]

    def explained(self, pair):
        word = pair.source.partition(" ")[0]
        for at, edit in enumerate(pair.edits):
            found = Explanation(edit, ["Others"], [Span(0, len(word), word)], "spelling", "", 1)
            yield evolve(found, follows=0 if at else None, sentence=(0, len(pair.source)))


register_backend("recorder", Recorder)


def asked():
    return [(p.source, [(e.original, e.replacement) for e in p.edits]) for p in ASKED]


@pytest.mark.parametrize(
    ("written", "text"),
    [
        ('<p dir="ltr">A <b>b</b>c.</p>\n<p>D<br/>e</p>', "A bc.\n\nD\ne"),
        ("Tom &amp; I&#39;m&nbsp; 5\xa0km vil\u200blage", "Tom & I'm 5 km village"),
        ("He <del>go</del><ins>goes</ins><!-- mark -->", "He goes"),
        ("If a <b and c> d, <name> & R&D; 1 < 2", "If a <b and c> d, <name> & R&D; 1 < 2"),
    ],
)
def test_what_a_reader_sees(written, text):
    assert seen(written) == text


@pytest.mark.parametrize(
    ("source", "correction"),
    [
        ('<p dir="ltr" style="text-align: left;">It is cold.</p>', "It is cold."),
        ("It is cold.", "<p>It <strong>is</strong> cold.<br></p>"),
        ("<p>It is.</p><p>So am I.</p>", "It is.\nSo am I."),
        ("<p>It is.</p><p>So am I.</p>", "It is. So am I."),
        ("It is.<br>So am I.", "It is.\n\nSo am I."),
        ("It&nbsp;is&nbsp; Tom&#39;s &amp; mine.&nbsp;", "It is Tom's & mine."),
        ("It\xa0is 5 km.", "It is 5\u202fkm."),
        ("  It is cold. \n", "It is cold."),
        ("It is cold.", "\tIt is cold.\xa0"),
        ("<p></p>", ""),
        (" ", ""),
        ("I don’t say “ﬁne”.", 'I don\'t say "fine".'),
    ],
)
def test_markup_and_spaces_never_reach_a_backend(source, correction):
    result = Explainer("en", "recorder").explain(source, correction)
    assert ASKED == []
    assert {(e.verdict, e.lesson, e.is_error, e.type) for e in result} == {
        ("style", None, False, "Others")
    }
    assert all("not a mistake" in e.message for e in result)
    assert Result.from_dict(result.to_dict()) == result


@pytest.mark.parametrize(
    ("source", "correction"),
    [
        ("<p>My sister live abroad.</p>", "My sister lives abroad."),
        ("My <b>sister</b> live abroad.", "My <b>sister</b> lives abroad."),
        ("My sister <i>live</i> abroad.", "<p>My sister <u>lives</u> abroad.</p>"),
        ("My sister live abroad.", 'My sister <span style="color: red">lives</span> abroad.'),
        (" My\xa0sister&nbsp;live abroad. ", "My sister lives abroad."),
    ],
)
def test_a_word_among_tags_keeps_its_lesson(english, source, correction):
    [plain] = english.explain("My sister live abroad.", "My sister lives abroad.")
    [found] = [e for e in english.explain(source, correction) if e.is_error]
    assert (found.edit.original, found.edit.replacement) == ("live", "lives")
    assert (found.lesson, found.message) == ("agreement-singular", plain.message)
    assert [seen(span.text) for span in found.evidence] == [span.text for span in plain.evidence]


@pytest.mark.parametrize(
    ("source", "correction", "words", "edits"),
    [
        ("<p>It is cold</p>", "It is cold. ", "It is cold", [("", ".")]),
        ("<p>It is cold.So am I.</p>", "It is cold. So am I.", "It is cold.So am I.", [("", " ")]),
        ("A <b>ca</b>t", "A cats", "A cat", [("cat", "cats")]),
    ],
)
def test_a_backend_sees_the_words_alone(source, correction, words, edits):
    Explainer("en", "recorder").explain(source, correction)
    assert asked() == [(words, edits)]


def test_a_callers_edits_are_sifted_and_keep_their_order():
    edits = [(0, 3, ""), (3, 5, "We"), (6, 8, "went"), (8, 12, "")]
    result = Explainer("en", "recorder").explain_edits("<p>Us go</p>", edits)
    assert asked() == [("Us go", [("Us", "We"), ("go", "went")])]
    assert [(e.verdict, e.follows) for e in result] == [
        ("style", None),
        (None, None),
        (None, 1),
        ("style", None),
    ]
    assert (result[1].evidence, result[1].sentence) == ((Span(3, 5, "Us"),), (3, 8))


PIECES = ["<p>", "</p>", "<b>", "<br>", "&nbsp;", "&amp;", "&fjlig;", "\xa0", "\u200b", " ", "\n"]
TEXTS = st.lists(st.sampled_from([*PIECES, "go", "a", ".", "<", "ذهب"]), max_size=12).map("".join)


@given(TEXTS, TEXTS)
def test_results_stay_lossless(source, correction):
    result = Explainer("en", "recorder").explain(source, correction)
    assert Result.from_dict(result.to_dict()).correction == correction
    assert all(edit.original != edit.replacement for edit in result.edits)


@pytest.mark.parametrize(
    ("lang", "source", "correction", "said"),
    [
        ("en", "ذهب الولد الى المدرسه", "ذهب الولد إلى المدرسة.", "not in English"),
        ("en", "Он идти домой", "Он идёт домой.", "not in English"),
        ("ar", "<p>he go home", "<p>He goes home.", "not in Arabic"),
    ],
)
def test_another_language_gets_no_lesson_and_is_told_why(lang, source, correction, said):
    result = Explainer(lang, "recorder").explain(source, correction)
    assert ASKED == []
    assert {(e.types, e.lesson, e.verdict, e.is_error) for e in result} == {((), None, None, False)}
    assert all(said in e.message for e in result)


def test_in_a_mixed_text_only_the_foreign_edits_are_set_aside():
    source = "He like تفاح very much.\nذهب الى البيت"
    result = Explainer("en", "recorder").explain(source, "He likes it very much.\nذهب إلى البيت.")
    assert [bool(e.types) for e in result] == [True] * len(ASKED[0].edits) + [False, False]
    assert ASKED[0].correction == "He likes it very much.\nذهب الى البيت"


def test_the_messages_can_be_in_arabic():
    result = Explainer("ar", "recorder", message_lang="ar").explain("<b>he go", "he goes")
    assert [e.message.split()[0] for e in result] == ["تغيّر", "هذه"]
    assert [e.types for e in result] == [(), ()]
