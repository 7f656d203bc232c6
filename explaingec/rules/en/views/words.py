"""The view of any edit, whose facts every other view has too."""

from collections.abc import Sequence
from typing import Any, Self

from explaingec.results import Span
from explaingec.rules.en.change import Change
from explaingec.rules.en.quoting import quoted, tokens_in
from explaingec.rules.en.sentence import is_mark
from explaingec.rules.views import View, fact
from explaingec.syntax import Word


class EnglishView(View):
    """The facts that any edit has."""

    def __init__(self, change: Change) -> None:
        self.change, self.sentence = change, change.sentence

    @classmethod
    def of(cls, change: Change) -> Self | None:
        return cls(change)

    def quoted(self, value: Any) -> str:
        return quoted(value)

    def spans(self, values: Sequence[Any]) -> tuple[Span, ...]:
        return self.change.spans(tokens_in(list(values)))

    @property
    def leaves_out_marks(self) -> bool:
        """Whether marks change beside the words, which a message about the words does not tell."""
        change = self.change
        kept = len(change.old_tokens) + len(change.new_tokens) - len(change.old) - len(change.new)
        return bool((change.old or change.new) and kept and any(change.marks))

    @property
    def leaves_out_article(self) -> bool:
        """Whether an article changes beside the word that its messages are about."""
        return False

    @fact
    def old(self) -> str:
        """The learner's words, as written."""
        change = self.change
        return change.texts[0] if change.old or change.new else change.edit.original.strip()

    @fact
    def old_form(self) -> str:
        """The old words in lower case."""
        return self.change.swap[0]

    @fact
    def new(self) -> str:
        """The correction's words, as written."""
        change = self.change
        return change.texts[1] if change.old or change.new else change.edit.replacement.strip()

    @fact
    def previous(self) -> str:
        """The word before the edit, as written; empty after a mark. It needs no parse."""
        word = self.change.previous_token
        return "" if is_mark(word) else word

    @fact
    def before(self) -> Word:
        """The token before the new words."""
        return self.change.before

    @fact
    def after(self) -> Word:
        """The token after the new words."""
        return self.change.after

    @fact
    def head(self) -> Word:
        """The new word that stands highest in the tree."""
        return self.change.head


class Words(EnglishView):
    """Any edit. A rule with no `about` has this view, and is tried before the parse."""

    name = "words"
    parsed = False
    takes_any_length = True
