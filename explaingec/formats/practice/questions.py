"""A question: a sentence with just one error, which the explainer finds in it alone."""

import re
from collections.abc import Iterator
from typing import NamedTuple

from explaingec.explainer import Explainer
from explaingec.formats.passages import Passage, as_example
from explaingec.results import Explanation, Result, apply_edits
from explaingec.rules.entries import Rule
from explaingec.rules.examples import read_example

_LAST_WORD = re.compile(r"\S+\s*\Z")
_FIRST_WORD = re.compile(r"\s*[^\w\s]*\w[\w'’-]*")
_WORD_START = re.compile(r"[\w'’-]*\Z")
_WORD_END = re.compile(r"[\w'’-]*")


class Choice(NamedTuple):
    """A sentence with a gap, and two forms for it."""

    before: str
    right: str
    wrong: str
    after: str


class Question(NamedTuple):
    """A sentence as the learner would write it, and the one correction that it needs."""

    text: str
    explanation: Explanation

    @property
    def answer(self) -> str:
        """The sentence corrected."""
        return apply_edits(self.text, [self.explanation.edit])

    @property
    def choice(self) -> Choice:
        """The gap takes in whole words, and a neighbour where a form would have no word."""
        text, edit = self.text, self.explanation.edit
        before, after = text[: edit.start], text[edit.end :]
        sides = [side for side in (edit.original, edit.replacement) if side]
        has_words = len(sides) == 2 and all(any(map(str.isalnum, side)) for side in sides)
        starts_word = all(side[0].isalnum() for side in sides) and not before[-1:].isalnum()
        lead = trail = ""
        if not all(side[0].isspace() for side in sides):
            lead = _found(_WORD_START.search(before))
        if not all(side[-1].isspace() for side in sides):
            trail = _found(_WORD_END.match(after))
        if not has_words and starts_word:
            trail = _found(_FIRST_WORD.match(after))
        if not has_words and not (starts_word and trail):
            lead = _found(_LAST_WORD.search(before))
            trail = trail if lead else _found(_FIRST_WORD.match(after))
        right, wrong = (lead + side + trail for side in (edit.replacement, edit.original))
        return Choice(
            before.removesuffix(lead) + " " * right[:1].isspace(),
            " ".join(right.split()),
            " ".join(wrong.split()),
            " " * right[-1:].isspace() + after.removeprefix(trail),
        )


def is_needed(explanation: Explanation) -> bool:
    """Whether the learner's words surely broke a rule, so that they can be a wrong answer."""
    return explanation.verdict == "needed" and explanation.is_error and bool(explanation.rule)


def confirmed(explainer: Explainer, question: Question) -> Question | None:
    """The question, if it holds without the rest of its essay, as a story's tense may not."""
    choice, rule = question.choice, question.explanation.rule
    if choice.right == choice.wrong or not (choice.right and choice.wrong):
        return None
    (alone,) = explainer.explain_edits(question.text, [question.explanation.edit])
    return Question(question.text, alone) if is_needed(alone) and alone.rule == rule else None


def from_book(explainer: Explainer, rule: Rule) -> Iterator[Question]:
    """The questions that a rule's examples make."""
    for example in map(read_example, rule.examples):
        result = explainer.explain(example.source, example.correction)
        for explanation in example.explanations(result)[:1]:
            whole = Passage(0, len(result.source), range(len(result)))
            question = question_in(result, whole, result.index(explanation))
            if question and explanation.rule == rule.name and (q := confirmed(explainer, question)):
                yield q


def question_in(result: Result, passage: Passage, index: int) -> Question | None:
    """The question that an edit would make, with its sentence's other errors mended."""
    example = as_example(result, passage, index) if is_needed(result[index]) else None
    return Question(*example) if example else None


def _found(match: re.Match[str] | None) -> str:
    return match[0] if match else ""
