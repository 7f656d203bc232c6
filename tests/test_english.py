"""What learners read: evidence and messages, and the cases that must get no grammar lesson."""

import json

import pytest

from explaingec.results import apply_edits
from explaingec.rules.en.checks.surface import LESSONS as SURFACE
from explaingec.rules.en.lessons import GENERAL

NO_GRAMMAR = {None, *SURFACE, *GENERAL}

# source | correction | evidence | message
EXPLAINED = """
We waited a hour. | We waited an hour. | hour | Use "an" before a vowel sound: "an hour".
It depends of you. | It depends on you. | depends;you | Here "depends" goes with "on", not "of".
Last year we visit Rome. | Last year we visited Rome. | Last year | "Last year" places this in the past, so use "visited".
Yesterday he has went home. | Yesterday he went home. | Yesterday | "Yesterday" places this in the past, so use "went".
The price of eggs are high. | The price of eggs is high. | The price | The subject "The price" is singular, so the verb is "is".
I know a girl who speak Thai. | I know a girl who speaks Thai. | a girl | The subject "a girl" is singular, so the verb is "speaks".
He don’t smoke. | He doesn’t smoke. | He | The subject "He" is singular, so the verb is "doesn’t".
The firm raised their prices. | The firm raised its prices. | The firm | This refers to "The firm", so use "its", not "their".
I didn't saw it. | I didn't see it. | did | After "didn't", use the plain form of the verb: "see".
I enjoy to cook. | I enjoy cooking. | enjoy | After "enjoy", a verb takes the -ing form: "cooking".
She is a 18-year-old. | She is an 18-year-old. | 18 | Use "an" before a vowel sound: "an 18-year-old".
I hope you'll happy. | I hope you'll be happy. | you | The subject "you" needs a verb: add "be".
It is the center. | It is the centre. |  | "center" and "centre" are both accepted forms. The correction uses "centre".
We met two childs. | We met two children. |  | "child" has an irregular plural: "children", not "childs".
However we stayed. | However, we stayed. |  | Put a comma after "However" when it introduces a sentence.
If it rains we stay. | If it rains, we stay. |  | Add a comma after "rains".
I think, that it is. | I think that it is. |  | No comma goes between "think" and "that".
It was late, we left. | It was late. We left. |  | A new sentence starts after "late", so use a full stop, not a comma.
It was late . | It was late. |  | No space goes before a full stop.
Red,blue. | Red, blue. |  | A space goes after a comma.
I can go out. | I cannot go out. |  | Change "can" to "cannot".
I have 16 years old. | I am 16 years old. |  | In English, you give an age with "be", not "have". Use "am" here.
Can you borrow me a pen? | Can you lend me a pen? |  | You "borrow" from someone, and "lend" to someone. Use "lend" here.
Its late. | It's late. |  | "Its" and "It's" are easy to mix up. "It's" is short for "it is" or "it has".
We left, he stayed. | We left and he stayed. |  | Add "and" to link these parts of the text. The punctuation changes too.
I like the color. | I like the colour. |  | "color" and "colour" are both accepted forms. The correction uses "colour".
"""  # noqa: E501


@pytest.mark.parametrize("row", EXPLAINED.strip().splitlines())
def test_evidence_and_message(english, row):
    source, correction, evidence, message = (cell.strip() for cell in row.split("|"))
    (e,) = english.explain(source, correction)
    assert (";".join(span.text for span in e.evidence), e.message) == (evidence, message)


def test_evidence_that_another_edit_changes_points_at_the_learners_words(english):
    result = english.explain("My two frend is here.", "My two friends are here.")
    assert [span.text for span in result[1].evidence] == ["My two frend"]
    assert result[1].message == 'The subject "My two friends" is plural, so the verb is "are".'


def test_each_sentence_of_an_essay_is_its_own_context(english):
    source = "Dear Ann,\r\n\r\nMy parents lives here. My dog bark a lot.\r\n"
    correction = "Dear Ann,\r\n\r\nMy parents live here. My dog barks a lot.\r\n"
    assert [e.evidence[0].text for e in english.explain(source, correction)] == [
        "My parents",
        "My dog",
    ]


@pytest.mark.parametrize(
    ("source", "correction"),
    [
        ("He said \"it's Tom's\".", "He said “it’s Tom’s”."),
        ("He said 'go'.", 'He said "go".'),
        ("The boys' room is big.", "The boys’ room is big."),
        ("She keeps two cats and sells their wool.", "She keeps two cat"),
        ("We saw the old houses.", "We saw the old house"),
        ("They walk to the shops every day.", "They walk to"),
        (
            "The weather is a problem for the farmers in the north.",
            "Cooking was an art that a child can learn at home.",
        ),
        ("My sister lives abroad.", "My sister live abroad."),
        ("We waited an hour.", "We waited a hour."),
        ("It depends on you.", "It depends of you."),
        ("I have two brothers.", "I have two brother."),
        ("She can swim.", "She can swims."),
        ("He went home.", "He goed home."),
    ],
)
def test_no_grammar_lesson_for_restyled_cut_rewritten_or_wrong_corrections(
    english, source, correction
):
    result = english.explain(source, correction)
    assert result
    assert {e.lesson for e in result} <= NO_GRAMMAR, result


def test_a_long_change_is_quoted_in_short(english):
    (e,) = english.explain("Start. " + "word " * 500 + "end.", "Start.")
    assert len(e.message) < 160


def test_published_cases(english, shared):
    lines = (shared / "cases/text.jsonl").read_text("utf-8").splitlines()
    cases = [case for case in map(json.loads, lines) if case["lang"] == "en"]
    assert cases
    for case in cases:
        result = english.explain(case["source"], case["correction"])
        assert apply_edits(case["source"], result.edits) == case["correction"]
        if case["edits"] is not None:
            edits = [[edit.original.strip(), edit.replacement.strip()] for edit in result.edits]
            assert edits == case["edits"], case["id"]
        allowed = case["types"] or [case["every_type"]] * len(result)
        assert all(not ok or e.type in ok for e, ok in zip(result, allowed, strict=True)), case[
            "id"
        ]


def test_an_apostrophe_on_the_word_before_is_not_called_a_plural(english):
    source = "We met lots of cancer 's patient ."
    (e,) = english.explain_edits(source, [(source.index("'s"), source.index(" ."), "patients")])
    assert "plural takes no apostrophe" not in e.message
