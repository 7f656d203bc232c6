"""What the rule book's examples cannot show of verbs: edits that follow others, and accusations."""

import pytest


@pytest.mark.parametrize(
    ("source", "correction", "rule"),
    [
        ("My two cousin lives in Rome.", "My two cousins live in Rome.", "plural-subject"),
        ("I never saw snow before.", "I have never seen snow before.", "participle-after-have"),
    ],
)
def test_a_verb_follows_the_edit_that_called_for_it(english, source, correction, rule):
    first, second = english.explain(source, correction)
    assert (first.follows, second.follows, second.rule) == (None, 0, rule)


def test_a_verb_that_was_wrong_anyway_follows_nothing(english):
    _, verb = english.explain("My freind live in Rome.", "My friend lives in Rome.")
    assert (verb.rule, verb.follows) == ("singular-subject", None)


def test_a_verb_that_another_edit_wrote_is_no_evidence(english):
    result = english.explain("We sit down and order tea.", "We sat down and ordered tea.")
    assert [(e.rule, e.evidence) for e in result] == [("past-finished", ())] * 2


@pytest.mark.parametrize(
    ("marked", "right", "wrong"),
    [
        ("My sister {} abroad.", "lives", "live"),
        ("The price of houses {} doubled.", "has", "have"),
        ("She has {} that film.", "seen", "saw"),
        ("He can {} very fast.", "swim", "swims"),
        ("We want to {} home.", "go", "going"),
    ],
)
def test_a_correction_that_breaks_a_verb_is_wrong(english, marked, right, wrong):
    (explanation,) = english.explain(marked.format(right), marked.format(wrong))
    assert explanation.verdict == "wrong"
    assert explanation.message.startswith(f'"{right}" was right.')


@pytest.mark.parametrize(
    "marked",
    [
        "I urge that she {} part.",
        "It is vital that he {} part.",
        "The demand that she {} part failed.",
    ],
)
@pytest.mark.parametrize("forms", [("take", "takes"), ("takes", "take")])
def test_either_form_is_right_after_a_demand(english, marked, forms):
    (explanation,) = english.explain(*map(marked.format, forms))
    assert explanation.verdict not in ("needed", "wrong")
