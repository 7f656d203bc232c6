"""The kinds of mistake that the essays and the rules' examples show, in a form that fits new text.

"He [go>goes] home" becomes: after a pronoun, put the plain form for a verb in -s.
"""

from collections import defaultdict
from collections.abc import Iterable, Sequence
from functools import cache
from random import Random
from typing import NamedTuple

from explaingec.rules.en import morphology
from explaingec.rules.en.change import Change
from explaingec.rules.en.families import are_related, classes
from explaingec.syntax import Word

LONGEST = 4
OPEN_CLASSES = ("NOUN", "VERB", "ADJ", "ADV")
SHARED_START = 3


class Kin(NamedTuple):
    """The right text's word at `place`: as it is, or as its relative of some shape."""

    place: int
    shape: str = ""


class Mistake(NamedTuple):
    """`right` and its two neighbours are lower-case forms or upper-case tags."""

    rule: str
    before: tuple[str, str]
    right: tuple[str, ...]
    after: str
    wrong: tuple[str | Kin, ...]

    def fits(self, words: Sequence[Word], at: int, chance: Random) -> bool:
        """One neighbour must be as it was; both, where a word is to be added between them."""
        end = at + len(self.right)
        if end >= len(words):
            return False
        pairs = zip(self.right, words[at:end], strict=True)
        before = words[at - 1] if at else None
        sides = (before.tag if before else "") == self.before[1], words[end].upos == self.after
        needed = 1 if self.right and chance.random() < 0.5 else 2
        return sum(sides) >= needed and all(key in (w.form, w.tag) for key, w in pairs)


def shape(word: str, of: Word) -> str:
    """How a form differs from a word of the right text; empty if they are not related."""
    if of.upos == "VERB" and (tags := morphology.verb_forms(word).get(of.lemma)):
        return min(tags)
    if of.upos == "NOUN" and of.form in morphology.singulars(word):
        return "plural"
    if of.upos == "NOUN" and word in morphology.singulars(of.form):
        return "singular"
    return " ".join(sorted(classes(word))) if are_related(word, of.form) else ""


def mistake_of(change: Change, rule: str) -> Mistake | None:
    """None for an edit of marks or a long one."""
    if not 0 < max(len(change.old), len(change.new)) <= LONGEST or any(change.marks):
        return None
    right = [word.form for word in change.words]
    wrong: list[str | Kin] = list(change.old)
    for place, word in enumerate(change.words):
        for at, form in enumerate(wrong):
            if word.upos in OPEN_CLASSES and isinstance(form, str):
                kind = "" if form == word.form else shape(form, word)
                if kind or form == word.form:
                    right[place], wrong[at] = word.tag, Kin(place, kind)
    before = (change.before.form, change.before.tag)
    return Mistake(rule, before, tuple(right), change.after.upos, tuple(wrong))


class Relatives:
    """The words of a vocabulary, by how they are related to another."""

    def __init__(self, vocabulary: Iterable[str]) -> None:
        self._near = defaultdict(set)
        for form in filter(morphology.is_word, vocabulary):
            for lemma in morphology.lemmas(form):
                self._near[lemma[:SHARED_START]].add(form)
        self._of = cache(self._shapes)

    def _shapes(self, like: "_Like") -> dict[str, list[str]]:
        found = defaultdict(list)
        for form in sorted(self._near[like.lemma[:SHARED_START]] - {like.form}):
            found[shape(form, like)].append(form)
        return found

    def written(self, mistake: Mistake, words: Sequence[Word], chance: Random) -> list[str] | None:
        """The wrong words for these right ones; None if one has no such relative."""
        wrong = []
        for part in mistake.wrong:
            if isinstance(part, str):
                forms = [part]
            else:
                word = words[part.place]
                like = _Like(word.form, word.lemma, word.upos)
                forms = self._of(like).get(part.shape) if part.shape else [word.form]
            if not forms:
                return None
            wrong.append(chance.choice(forms))
        return wrong


class _Like(NamedTuple):
    form: str
    lemma: str
    upos: str
