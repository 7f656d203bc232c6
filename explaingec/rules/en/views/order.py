"""Two neighbouring groups of words that change places."""

from collections.abc import Iterable
from typing import Self

from explaingec.rules.en.change import Change
from explaingec.rules.en.families import classes
from explaingec.rules.en.usage import is_time, takes
from explaingec.rules.en.views.neighbours import Neighbours
from explaingec.rules.en.words import words
from explaingec.rules.views import fact
from explaingec.syntax import NOBODY, Word

_ALIKE = {"an": "a", "me": "i", "myself": "i"}
_KINDS = (
    "adjectives-of-opinion",
    "adjectives-of-size",
    "adjectives-of-age-or-shape",
    "adjectives-of-colour",
    "adjectives-of-origin",
    "adjectives-of-material",
)


def _stems(forms: Iterable[str]) -> list[str]:
    """The words, less what may change with their order: "shop of books" is "book shop"."""
    return [_ALIKE.get(form, form).removesuffix("s") for form in forms if form != ","]


def _without_of(old: list[str], new: list[str]) -> list[str]:
    return old if len(old) == len(new) else [w for w in old if w not in ("of", "for", "the")]


def _kind(adjective: Word) -> int:
    """The place of its kind before a noun, from 1; 0 if it is of none."""
    kinds = enumerate(_KINDS, 1)
    return next((n for n, kind in kinds if adjective.form in words(kind)), 0)


class Order(Neighbours):
    """The same words in another order."""

    name = "order"

    def __init__(self, change: Change, front: list[Word], back: list[Word]) -> None:
        super().__init__(change)
        self._front, self._back = front, back

    @classmethod
    def suits(cls, old: str, new: str) -> bool:
        if " " not in old or " " not in new:
            return False
        before, after = _stems(old.split()), _stems(new.split())
        return before != after and sorted(_without_of(before, after)) == sorted(after)

    @classmethod
    def of(cls, change: Change) -> Self | None:
        kept, new = [w for w in change.words if w.form != ","], _stems(change.new)
        old = _without_of(_stems(change.old), new)
        cut = next((n for n in range(1, len(new)) if new[n:] + new[:n] == old), 0)
        return cls(change, kept[:cut], kept[cut:])

    @fact
    def front(self) -> list[Word]:
        """The words that now come first; none if more than two groups move."""
        return self._front

    @fact
    def back(self) -> list[Word]:
        """The words that now follow them."""
        return self._back

    @fact
    def front_head(self) -> Word:
        """The highest word of `front`."""
        return self._top(self._front)

    @fact
    def back_head(self) -> Word:
        """The highest word of `back`."""
        return self._top(self._back)

    @fact
    def sizes(self) -> str:
        """Whether `front` and `back` have one word or more, as in "one more"."""
        return " ".join("one" if len(side) == 1 else "more" for side in (self._front, self._back))

    @fact
    def tie(self) -> str:
        """What `front` depends on: "back", the word "before" the edit, or "" for another."""
        head = self.front_head.head
        return "back" if head in self._back else "before" if head is self.before else ""

    @fact
    def ends_in_time(self) -> bool:
        """Whether only `back` tells a time."""
        is_listed = " ".join(word.form for word in self._back) in words("time-adverbials")
        return (is_listed or is_time(self.back_head)) and not is_time(self.front_head)

    @fact
    def front_last(self) -> Word:
        """The last word of `front`."""
        return self._front[-1] if self._front else NOBODY

    @fact
    def is_front_noun(self) -> bool:
        """Whether that word is known as a noun, or at least not as an adjective."""
        known = classes(self.front_last.form)
        return "NOUN" in known or "ADJ" not in known

    @fact
    def back_first(self) -> Word:
        """The first word of `back`."""
        return self._back[0]

    @fact
    def back_takes_after(self) -> bool:
        """Whether the next word is a preposition that goes with `back`."""
        return takes(self.back_head, self.after.form)

    @fact
    def is_usual_order(self) -> bool:
        """Whether they are two adjectives, in the order that their kinds have before a noun."""
        front, back = _kind(self.front_head), _kind(self.back_head)
        return self.sizes == "one one" and 0 < front < back

    @fact
    def loses_article(self) -> bool:
        """Whether a "the" goes too."""
        return self.change.old.count("the") > self.change.new.count("the")

    @fact
    def loses_of(self) -> bool:
        """Whether a preposition goes too."""
        return len(_stems(self.change.old)) > len(_stems(self.change.new))

    @fact
    def last(self) -> Word:
        """The last of the new words."""
        return self._back[-1]

    @fact
    def opening(self) -> Word:
        """The first word of the sentence, or of its part after the last comma or "and"."""
        earlier = self.sentence.words[: self.change.start]
        edges = [word.index for word in earlier if word.upos in ("PUNCT", "CCONJ")]
        return self.change.word(max(edges, default=-1) + 1)

    @fact
    def mover(self) -> Word:
        """The adverb, if one of the two groups is only that."""
        sides = (self._front, self._back)
        return next((s[0] for s in sides if len(s) == 1 and s[0].upos == "ADV"), NOBODY)

    @fact
    def before_mover(self) -> Word:
        """The token before that adverb."""
        return self.change.word(self.mover.index - 1)

    @fact
    def past_mover(self) -> Word:
        """The token after it."""
        return self.change.word(self.mover.index + 1) if self.mover else NOBODY

    def _top(self, group: list[Word]) -> Word:
        tops = [word for word in group if word.head not in group]
        return max(tops, key=lambda word: len(word.children), default=NOBODY)
