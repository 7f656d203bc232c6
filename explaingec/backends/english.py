"""What the English backends share: the way from pairs to explanations, in either convention."""

from __future__ import annotations

from collections.abc import Iterator, Mapping, Sequence
from typing import NamedTuple, Protocol

from explaingec.backends.choosing import Case, Model, cases_of, choices_for
from explaingec.errors import ConfigError
from explaingec.models.caching import collector_paused
from explaingec.models.folder import CONVENTIONS
from explaingec.results import Explanation, Pair
from explaingec.rules.en.change import Change, each_change
from explaingec.rules.en.lessons import english_book
from explaingec.rules.en.sentence import release
from explaingec.rules.en.teaching import Choice, explanation
from explaingec.rules.packs import Paths
from explaingec.rules.wordings import Wordings
from explaingec.syntax.parsers import ParserChoice, create_parser

CHANGES_AT_ONCE = 2048


class Imitation(NamedTuple):
    """What the annotators of EXPECT would say of a change."""

    type: str
    probability: float
    evidence: Sequence[int]
    """Indices of words of the change's sentence."""


class Imitator(Protocol):
    """The learned part of the `expect` convention."""

    def imitate(self, case: Case) -> Imitation:
        """The type and evidence of a case, as in EXPECT dev and test."""


class EnglishBackend:
    """Explains English edits with the model that a subclass gives."""

    languages = ("en",)

    def __init__(
        self, convention: str, parser: ParserChoice, packs: Paths = (), message_lang: str = "en"
    ) -> None:
        if convention not in CONVENTIONS:
            raise ConfigError(
                f"Unknown convention {convention!r}. Choose from: {', '.join(CONVENTIONS)}."
            )
        self._convention = convention
        self._parser = create_parser(parser)
        self.book = english_book(packs)
        self.wordings = Wordings(self.book, message_lang)
        self._message_lang = message_lang

    @property
    def model(self) -> Model:
        """The model, which is first asked for when an edit needs it."""
        raise NotImplementedError

    @property
    def imitator(self) -> Imitator:
        """Likewise, and only in the `expect` convention."""
        raise NotImplementedError

    @property
    def signature(self) -> str:
        """The parser, the convention, any packs, and the messages' language unless English."""
        spoken = f"|message_lang:{self._message_lang}" * (self._message_lang != "en")
        own = f"parser:{self._parser.signature}|convention:{self._convention}"
        return f"{own}{self.book.signature}{spoken}"

    def explain(self, pairs: Sequence[Pair]) -> list[list[Explanation]]:
        """For each pair, one explanation for each of its edits."""
        made: list[Explanation] = []
        parts = self._parts(pairs)
        while True:
            with collector_paused():
                if not (part := next(parts, None)):
                    break
                made += self._explain_changes(part)
        explanations = iter(made)
        return [[next(explanations) for _ in pair.edits] for pair in pairs]

    def _explain_changes(self, changes: Sequence[Change]) -> list[Explanation]:
        cases = cases_of(self.book, changes)
        choices = choices_for(self.book, self.model, cases) if cases else {}
        for case in cases if self._convention == "expect" else ():
            if case.changes_words:
                imitation = self.imitator.imitate(case.complete(self.book))
                choices[case.change] = _as_annotators(case.change, choices[case.change], imitation)
        causes = _causes(choices)
        explanations = [explanation(self.wordings, c, choices[c], causes.get(c)) for c in changes]
        release(change.sentence for change in changes)
        return explanations

    def _parts(self, pairs: Sequence[Pair]) -> Iterator[list[Change]]:
        """The changes of all the pairs, in parts that end with a sentence, to bound the memory."""
        part: list[Change] = []
        for pair in pairs:
            for change in each_change(pair, self._parser):
                if len(part) >= CHANGES_AT_ONCE and change.sentence is not part[-1].sentence:
                    yield part
                    part = []
                part.append(change)
        yield part


def _as_annotators(change: Change, choice: Choice, imitation: Imitation) -> Choice:
    confidence = choice.confidence if choice.finding else imitation.probability
    evidence = change.evidence(imitation.evidence)
    return choice._replace(type=imitation.type, confidence=confidence, evidence=evidence)


def _causes(choices: Mapping[Change, Choice]) -> dict[Change, int]:
    """The edit that each follows from. Of two that follow each other, the first is the error."""
    causes = {
        change: cause
        for change, choice in choices.items()
        if choice.finding
        and not (choice.is_undone or choice.parts)
        and (cause := choice.finding.follows) is not None
    }
    links = {(change.offsets, change.number, cause) for change, cause in causes.items()}
    return {
        change: cause
        for change, cause in causes.items()
        if cause < change.number or (change.offsets, cause, change.number) not in links
    }
