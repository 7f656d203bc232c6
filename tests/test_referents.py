"""What a pronoun is said to stand for, and when it only follows from another edit."""

import pytest

from explaingec import Explainer


@pytest.fixture(scope="module")
def explainer():
    return Explainer("en")


@pytest.mark.parametrize(
    ("source", "correction"),
    [
        ("I bought two apple and ate it.", "I bought two apples and ate them."),
        ("I have two cat. I love it.", "I have two cats. I love them."),
    ],
)
def test_a_pronoun_follows_the_edit_that_changed_its_noun(explainer, source, correction):
    noun, pronoun = explainer.explain(source, correction)
    assert (noun.follows, pronoun.follows, pronoun.rule) == (None, 0, "pronoun-number")


def test_a_pronoun_is_an_error_of_its_own_if_its_noun_was_only_respelt(explainer):
    _, pronoun = explainer.explain("I bought appels and ate it.", "I bought apples and ate them.")
    assert (pronoun.rule, pronoun.follows) == ("pronoun-number", None)


def test_one_of_two_possible_nouns_is_not_named(explainer):
    start = "The boys put the cups on the plates. I saw"
    (pronoun,) = explainer.explain(f"{start} it.", f"{start} them.")
    assert (pronoun.rule, pronoun.verdict, pronoun.evidence) == ("pronoun-number", "meaning", ())
