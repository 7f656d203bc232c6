"""What learners read: evidence and messages, and the cases that must get no grammar lesson."""

import json

import pytest

from explaingec.results import apply_edits
from explaingec.rules.examples import read_example

# source | correction | evidence | message
EXPLAINED = """
We waited a hour. | We waited an hour. | hour | "hour" starts with a vowel sound, so the article is "an": "an hour".
It depends of you. | It depends on you. | depends;you | The verb "depends" takes the preposition "on": "depends on you".
Last year we visit Rome. | Last year we visited Rome. | Last year | "Last year" is a finished time, so the verb is in the past: "visited".
Yesterday he has went home. | Yesterday he went home. | Yesterday | "Yesterday" is a finished time, so the verb is in the past: "went".
The price of eggs are high. | The price of eggs is high. | The price | The verb agrees with "price", the main word of its subject, and not with "eggs". That word is singular: "is".
I know a girl who speak Thai. | I know a girl who speaks Thai. | a girl | "who" stands for "a girl", which is singular, so its verb is singular too: "speaks".
He don’t smoke. | He doesn’t smoke. | He | The subject "He" is singular, so its present verb takes -s: "doesn’t".
The firm raised their prices. | The firm raised its prices. | The firm | A pronoun matches the noun that it stands for. "its" goes with a singular or uncountable noun, and "their" with a plural.
I didn't saw it. | I didn't see it. | did | "didn't" already shows the tense and the person, so the verb after it is plain: "see".
I enjoy to cook. | I enjoy cooking. | enjoy | A verb that follows "enjoy" takes the -ing form: "enjoy cooking".
She is a 18-year-old. | She is an 18-year-old. | 18 | "18-year-old" starts with a vowel sound, so the article is "an": "an 18-year-old".
I hope you'll happy. | I hope you'll be happy. | 'll | "you'll" needs a verb after it: "you'll be".
It is the center. | It is the centre. |  | Both are right. "centre" is British and "center" is American.
We met two childs. | We met two children. |  | "child" has the irregular plural "children", which takes no -s.
However we stayed. | However, we stayed. | However | An opening "However" links or comments on the whole sentence, so a comma follows it.
If it rains we stay. | If it rains, we stay. | If it rains | When a clause such as "If it rains" comes first, a comma usually shows where the main clause starts.
I think, that it is. | I think that it is. |  | The "that" clause completes "think", so no comma comes between them.
It was late, we left. | It was late. We left. |  | "We left ..." starts a complete sentence, and a comma is too weak to join it to the one before. It takes a full stop.
It was late . | It was late. |  | In English, a full stop comes straight after the word before it, with no space.
Red,blue. | Red, blue. |  | A space always follows a comma, before the next word.
I can go out. | I cannot go out. |  | Change "can" to "cannot".
I have 16 years old. | I am 16 years old. |  | English gives age with "be", not "have": someone "is" ten years old.
Can you borrow me a pen? | Can you lend me a pen? | me | "borrow" means to take something and give it back later, while "lend" means to give something to someone for a time.
Its late. | It's late. |  | These words sound the same. "its" means belonging to it, and has no apostrophe, while "it's" is short for it is or it has.
We left, he stayed. | We left and he stayed. |  | Two clauses in one sentence need a linking word between them. "and" adds the second to the first. The punctuation changes too.
I like the color. | I like the colour. |  | Both are right. "colour" is British and "color" is American.
"""  # noqa: E501


@pytest.mark.parametrize("row", EXPLAINED.strip().splitlines())
def test_evidence_and_message(english, row):
    source, correction, evidence, message = (cell.strip() for cell in row.split("|"))
    (e,) = english.explain(source, correction)
    assert (";".join(span.text for span in e.evidence), e.message) == (evidence, message)


def test_evidence_that_another_edit_changes_points_at_the_learners_words(english):
    result = english.explain("My two frend is here.", "My two friends are here.")
    assert [span.text for span in result[1].evidence] == ["My two frend"]
    assert (result[1].rule, result[1].follows, result[1].is_error) == ("plural-subject", 0, False)
    assert result[1].message.startswith('This follows from the change to "friends". ')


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
    assert all(english.book.lessons[e.lesson].kind != "grammar" for e in result if e.lesson), result
    assert "needed" not in [e.verdict for e in result]


def test_a_long_change_is_quoted_in_short(english):
    (e,) = english.explain("Start. " + "word " * 500 + "end.", "Start.")
    assert len(e.message) < 160


@pytest.mark.parametrize("name", ["text", "reported-text"])
def test_published_cases(english, shared, name):
    lines = (shared / f"cases/{name}.jsonl").read_text("utf-8").splitlines()
    cases = [case for case in map(json.loads, lines) if case["lang"] == "en"]
    assert cases
    for case in cases:
        result = english.explain(case["source"], case["correction"])
        assert apply_edits(case["source"], result.edits) == case["correction"]
        if case["edits"] is not None:
            edits = [[edit.original.strip(), edit.replacement.strip()] for edit in result.edits]
            assert edits == case["edits"], case["id"]
        said = " ".join(e.message for e in result).lower()
        assert [words for words in case.get("never") or () if words.lower() in said] == [], said
        allowed = case["types"] or [case["every_type"]] * len(result)
        assert all(not ok or e.type in ok for e, ok in zip(result, allowed, strict=True)), case[
            "id"
        ]


def test_an_apostrophe_on_the_word_before_is_not_called_a_plural(english):
    source = "We met lots of cancer 's patient ."
    (e,) = english.explain_edits(source, [(source.index("'s"), source.index(" ."), "patients")])
    assert "plural takes no apostrophe" not in e.message


@pytest.mark.parametrize(
    ("marked", "rule"),
    [
        ("My sister [lives>live] abroad.", "singular-subject"),
        ("We waited [an>a] hour.", "an-vowel-sound"),
        ("It depends [on>of] you.", "verb-preposition"),
        ("She can [swim>swims].", "base-after-modal"),
        ("He [went>goed] home.", "irregular-verb"),
    ],
)
def test_a_wrong_correction_names_the_rule_that_it_breaks(english, marked, rule):
    (e,) = english.explain(*read_example(marked)[:2])
    assert (e.verdict, e.rule, e.lesson, e.is_error) == ("wrong", rule, None, False)
    assert e.message.startswith(f'"{e.edit.original}" was right. ')


def test_the_evidence_of_a_wrong_correction_is_in_the_source(english):
    source = "i came. Then my two sisters were late."
    *_, e = english.explain(source, "Yes, I came home. Then my two sisters was late.")
    assert (e.verdict, [source[s.start : s.end] for s in e.evidence]) == (
        "wrong",
        ["my two sisters"],
    )


@pytest.mark.parametrize(
    ("marked", "reasons"),
    [
        ("We got [in>on the] bus.", ['"on" a bus', 'take "the"']),
        ("They built a house[, perhabs>. Perhaps] we will too.", ["full stop", "spelling"]),
        ("If it rains[>, it] is cold.", ["comma", "subject"]),
    ],
)
def test_an_edit_of_two_parts_gives_both_reasons(english, marked, reasons):
    (e,) = english.explain(*read_example(marked)[:2])
    assert e.rule
    assert all(reason in e.message for reason in reasons), e.message


@pytest.mark.parametrize(
    ("marked", "rule", "ending"),
    [
        ("You could [follow>use an] agency.", "a-singular-countable", "part of the change."),
        (
            "Please help me with [get>getting rid of] it.",
            "ing-after-preposition",
            "part of the change.",
        ),
        ("This museum [save>houses] many old maps.", "singular-subject", "part of the change."),
        ("My aunt [desagree>disagrees] with me.", "singular-subject", '"disagrees".'),
        ("We saw three [monumant>monuments] there.", "plural-after-number", 'monuments".'),
        ("I [walk always>always walked] home.", "adverb-mid-position", "part of the change."),
    ],
)
def test_a_fault_beside_another_change_gets_its_reason(english, marked, rule, ending):
    (e,) = english.explain(*read_example(marked)[:2])
    assert (e.rule, e.verdict) == (rule, "needed")
    assert e.message.endswith(ending)


@pytest.mark.parametrize(
    "marked",
    [
        "The bike [follows>complies with] the rules.",
        "I would [dare to >]say that it was good.",
        "We see [some of >]rare birds here.",
        "In theory the plan works, but [really>in practice] it fails.",
    ],
)
def test_no_fault_is_found_in_what_a_rewording_brought_or_took(english, marked):
    (e,) = english.explain(*read_example(marked)[:2])
    assert e.verdict != "needed"
    assert "spelling" not in e.message


@pytest.mark.parametrize(
    "marked",
    [
        "The boat was [resistant>sturdy,] but it sank.",
        "We sat down beside the [source>spring.]",
        "She ran out [for>to catch] a bus.",
        "The match was [passed on>broadcast] every day.",
        "We went shopping [inside>over the] weekend.",
    ],
)
def test_a_side_issue_is_not_given_as_the_reason(english, marked):
    (e,) = english.explain(*read_example(marked)[:2])
    assert "part of the change" not in e.message


def test_no_part_calls_both_sides_right_beside_an_error(english):
    (e,) = english.explain(*read_example("She said[,> that] the shop was shut.")[:2])
    assert e.verdict == "needed"
    assert "Both are right" not in e.message


def test_the_rule_of_a_word_comes_before_that_of_a_comma(english):
    (e,) = english.explain(*read_example("However[>, it] is cold in the north.")[:2])
    assert (e.verdict, e.lesson != "punctuation") == ("needed", True)
    assert "comma" in e.message


@pytest.mark.parametrize(
    ("old", "new", "said"), [("pieple", "crowd,", "Change"), ("pictrue", "picture,", "spelling is")]
)
def test_mending_a_non_word_beside_a_comma_is_not_style(english, old, new, said):
    (e,) = english.explain_edits(f"When I saw the {old} I sat down.", [(15, 15 + len(old), new)])
    assert e.verdict is None
    assert said in e.message


@pytest.mark.parametrize(
    "uncle", ["**uncle**", "_uncle_", "~~uncle~~", "[uncle](https://example.org)"]
)
def test_markdown_changes_no_reason(english, uncle):
    (e,) = english.explain(f"My {uncle} live near us.", f"My {uncle} lives near us.")
    assert (e.rule, e.values["subject_phrase"]) == ("singular-subject", "My uncle")


def test_a_space_that_only_tokenises_is_not_called_wrong(english):
    assert english.explain("Well , it rained.", "Well , it rained .")[0].verdict is None
    assert english.explain("Well, it rained.", "Well, it rained .")[0].verdict == "wrong"
