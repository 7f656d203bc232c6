"""Words that no dictionary has: the learner's misspellings, and the corrector's."""

import re
from functools import cache
from typing import Self

from rapidfuzz.distance import OSA

from explaingec.rules.en.change import Change
from explaingec.rules.en.morphology import is_name, is_word, lemmas, same_family, singulars
from explaingec.rules.en.views.irregulars import is_known, regularised
from explaingec.rules.en.views.words import EnglishView
from explaingec.rules.en.words import words
from explaingec.rules.views import fact, lazy

LEAST_LIKENESS = 0.5
LONGEST_SURNAME = 6
_IN_CODE = re.compile(r"[_@\\`=<>{}#\d]|\w[/(]\w|\w\.[a-z]{1,4}\b")


@cache
def _listed_in(table: str) -> dict[str, list[str]]:
    return {word: " ".join(rest).split() for word, *rest in words.rows(f"built/{table}")}


def _is_built(word: str) -> bool:
    """Whether it is a real word with a regular affix, as "explainment" and "touristy" are."""
    stems = [word[: -len(end)] for end in words("coining-endings") if word.endswith(end)]
    stems += [word[len(start) :] for start in words("prefixes") if word.startswith(start)]
    return any(len(stem) > 3 and (is_word(stem) or is_word(f"{stem}e")) for stem in stems)


class Misspelling(EnglishView):
    """A word that no dictionary has, changed to a like one that is a word or a name."""

    name = "misspelling"
    parsed = False
    wrong: str
    right: str

    @classmethod
    def suits(cls, old: str, new: str) -> bool:
        new = new.replace(" not", "nt")
        if not (old.isalpha() and new.isalpha() and len(old) < 30) or is_known(old):
            return False
        # A misspelling seldom loses its first letter as well as half of the others.
        return OSA.normalized_similarity(old, new) >= LEAST_LIKENESS + 0.1 * (old[0] != new[0])

    @classmethod
    def of(cls, change: Change) -> Self | None:
        view = cls(change)
        view.wrong, view.right = wrong, right = change.key
        if right.endswith(" not"):
            # "coudnt" is misspelt, but "dont" for "doesn't" is an error of agreement as well.
            is_slip = wrong[:3] == right[:3] and wrong[:-2] not in words("not-hosts")
            return view if is_slip else None
        return view if view.is_name or (is_known(right) and not view.is_grammar) else None

    @property
    def is_grammar(self) -> bool:
        """Whether the word has the wrong parts: "goed", "informations", "explainment"."""
        wrong, right = self.wrong, self.right
        if right in singulars(wrong) and not wrong.endswith("ss"):
            return True
        if regularised(wrong, right) or self.slip:
            return not self.slip
        if lemmas(wrong) & lemmas(right) and wrong not in singulars(right):
            return wrong[-2:] != right[-2:] and not wrong[-1] == right[-1] == "s"
        is_far = OSA.distance(wrong, right) > 1 and wrong[-3:] != right[-3:]
        return is_far and _is_built(wrong) and same_family(wrong, right)

    @fact
    def is_name(self) -> bool:
        """Whether it may be a name or a piece of code, which no rule of spelling covers."""
        is_ordinary = self.new.islower() or self.right in words("capitalised-words")
        # A short word with a capital inside a sentence may be a surname: "Hill", "Brown".
        is_free = self.change.start == 0 or self.new.isupper() or len(self.right) > LONGEST_SURNAME
        is_plain = is_free and is_word(self.right) and not is_name(self.right)
        return not (is_ordinary or is_plain) or bool(_IN_CODE.search(self.change.after_text))

    @lazy
    def _slip(self) -> tuple[str, str, str]:
        for name, (pattern, stem, *lists) in words.table("spelling-slips").items():
            if match := re.fullmatch(pattern, f"{self.wrong}>{self.right}"):
                stem = match.expand(stem)
                may_end = self.right not in words("no-ending")
                is_real = not lists or (may_end and stem in words(lists[0]))
                if is_real and not regularised(self.wrong, self.right):
                    return name, stem, match.groupdict().get("part", "")
        return "", "", ""

    @fact
    def slip(self) -> str:
        """The first of the `spelling-slips` that it is."""
        return self._slip[0]

    @fact
    def stem(self) -> str:
        """The word to which an affix was wrongly joined, or the letter that is not double."""
        return self._slip[1]

    @fact
    def part(self) -> str:
        """That affix, or the letters that are double."""
        return self._slip[2]

    @fact
    def silent(self) -> str:
        """The letters that are not heard, if the learner left out just those."""
        word = self.right
        places = [int(at) for at in _listed_in("silent-letters").get(word, ())]
        marked = (start for start in words("more-silent-letters") if word.startswith(start.lower()))
        places += [at for start in marked for at, letter in enumerate(start) if letter.isupper()]
        gaps = ((at, end) for at in places for end in (at + 1, at + 2) if end - 1 in places)
        left_out = (word[at:end] for at, end in gaps if word[:at] + word[end:] == self.wrong)
        return next(left_out, "e" if self.slip == "final-e" else "")


class NonWord(Misspelling):
    """A common word, changed by a slip into one that no dictionary has."""

    name = "non-word"

    @classmethod
    def suits(cls, old: str, new: str) -> bool:
        is_slip = new.isascii() and OSA.distance(old, new, score_cutoff=2) <= 1 + (len(old) > 5)
        return is_slip and len(new) > 2 and super().suits(new, old) and is_known(old)

    @classmethod
    def of(cls, change: Change) -> Self | None:
        view = cls(change)
        view.right, view.wrong = change.key
        is_quoted = not change.after_text[:1].isalpha()
        return None if is_quoted or view.is_name or view.is_grammar else view

    @fact
    def may_be_meant(self) -> bool:
        """Whether it is a regular coinage, part of a new phrase, or made of a rare word."""
        change, old, new = self.change, self.right, self.wrong
        in_phrase = any(
            c.new and (c.end == change.start or c.start == change.end) for c in change.others
        )
        is_coined = _is_built(new) and (new.startswith(old) or not _is_built(old))
        return in_phrase or is_coined or _listed_in("levels").keys().isdisjoint(lemmas(old))
