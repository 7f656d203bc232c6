"""Words that come, go or change, and the set phrases round them."""

from functools import cache
from itertools import product
from typing import Self

from rapidfuzz.distance import OSA

from explaingec.rules.en.change import Change
from explaingec.rules.en.glosses import synonyms
from explaingec.rules.en.morphology import lemmas
from explaingec.rules.en.set_phrases import phrases, set_phrase, was_set_phrase
from explaingec.rules.en.views.words import EnglishView
from explaingec.rules.en.words import words
from explaingec.rules.views import fact
from explaingec.syntax import NOBODY, Word

NEAR = 6
WIDEST_SLIP = 0.34


@cache
def _expressions() -> frozenset[str]:
    return phrases("expression") | phrases("preposition") | phrases("letter")


class Wording(EnglishView):
    """Any change of words, with the words round it."""

    name = "wording"

    @classmethod
    def suits(cls, old: str, new: str) -> bool:
        return any(map(str.isalpha, old + new))

    @fact
    def earlier(self) -> set[str]:
        """The forms of the few words before the edit."""
        return {*self.sentence.forms[max(0, self.change.start - NEAR) : self.change.start]}

    @fact
    def later(self) -> set[str]:
        """The same of those after it."""
        return {*self.sentence.forms[self.change.end : self.change.end + NEAR // 2]}

    @fact
    def joined(self) -> set[str]:
        """The new words: alone, with the word before, and with the word after."""
        new = self.change.swap[1]
        return {new, f"{self.before.form} {new}", f"{new} {self.after.form}"}

    @fact
    def is_other_word(self) -> bool:
        """Whether a word of content comes or goes, and not only a form or a word of grammar."""
        old, new = ({*side} - words("grammar-words") for side in (self.change.old, self.change.new))
        return bool(old or new) and all(
            lemmas(one).isdisjoint(lemmas(other)) for one, other in product(old, new)
        )

    @fact
    def drops_words(self) -> bool:
        """Whether the learner's phrase is longer than the new one, articles aside."""
        old, new = ({*side} - words("articles") for side in (self.change.old, self.change.new))
        return len(old) > len(new) and old.isdisjoint(words("particles"))

    @fact
    def is_slip(self) -> bool:
        """Whether the two sides are so alike in their letters that one may be a typing error."""
        return OSA.normalized_distance(*self.change.swap) <= WIDEST_SLIP

    @fact
    def expression(self) -> list[Word]:
        """The set phrase that the edit mends, if the learner had most of it and no other."""
        change = self.change
        found = set_phrase(change, _expressions())
        if found and found[0] is self.head and self.head.upos == "ADP":
            return []  # The chapter on prepositions knows when a word before it chooses this one.
        kept = {word.form for word in found if not change.is_corrected(word)}
        is_most = len(kept) >= 2 - change.is_one_word and kept - words("grammar-words")
        return found if is_most and not was_set_phrase(change, _expressions()) else []

    @fact
    def is_long_expression(self) -> bool:
        """Whether that phrase is so long that the learner cannot have meant anything else."""
        return len(self.expression) - len(self.change.new) > 1 and self.expression[0].upos != "ADP"

    @fact
    def set_name(self) -> list[Word]:
        """The name of several words that the edit completes."""
        found = set_phrase(self.change, words("set-names"))
        return found if any(not self.change.is_corrected(word) for word in found) else []

    @fact
    def is_rigid_name(self) -> bool:
        """Whether no other word can stand in that name."""
        return bool(set_phrase(self.change, words("rigid-names")))

    @fact
    def formula(self) -> list[Word]:
        """That phrase, if it opens or closes a letter."""
        return self.expression and set_phrase(self.change, phrases("letter"))

    @fact
    def same_meaning(self) -> Word:
        """A word nearby that already says what the removed words said."""
        change = self.change
        near = change.sentence.words[max(0, change.start - NEAR) : change.end + NEAR]
        said_by = words.table("said-by").get("_".join(change.old), "").split()
        beside = words.table("said-beside").get("_".join(change.old), "").split()
        twins = synonyms().get(change.swap[0], ())
        found = [w for w in (self.before, self.after) if w.lemma in beside or w.form in twins]
        return next(iter(found or [w for w in near if w.lemma in said_by]), NOBODY)


class Doubled(EnglishView):
    """Words removed from beside the same words."""

    name = "doubled"
    parsed = False

    @classmethod
    def suits(cls, old: str, new: str) -> bool:
        return not new and old[:1].isalpha() and old not in words("may-double")

    @classmethod
    def of(cls, change: Change) -> Self | None:
        forms, at, old = change.sentence.forms, change.start, list(change.old)
        twins = [i for i in (at - len(old), at) if i >= 0 and forms[i : i + len(old)] == old]
        is_own = any(not change.offsets.is_corrected(*change.sentence.span(i)) for i in twins)
        return cls(change) if is_own and not any(change.marks) else None
