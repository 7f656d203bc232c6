"""One word written in two ways: misspellings, irregular forms, and regional variants."""

from __future__ import annotations

import re
from functools import cache
from itertools import groupby
from typing import Self

from rapidfuzz.distance import OSA

from explaingec.rules.en.change import Change
from explaingec.rules.en.morphology import is_name, is_word, lemmas, same_family, singulars
from explaingec.rules.en.views.irregulars import regularised
from explaingec.rules.en.views.words import EnglishView
from explaingec.rules.en.words import words
from explaingec.rules.views import fact, lazy

LEAST_LIKENESS = 0.5
_IN_CODE = re.compile(r"[_@\\`=<>{}#]|\w[./(]\w|\d")


@cache
def _listed_in(table: str) -> dict[str, list[str]]:
    return {word: rest for word, *rest in words.rows(f"built/{table}")}


def is_known(word: str) -> bool:
    """Whether a writer may have meant it. "planing" is in the dictionary, but hardly ever meant."""
    return word in words("newer-words") or (is_word(word) and word not in words("seldom-meant"))


def is_common(word: str) -> bool:
    """Whether it is a form of a word that is learnt by level B2."""
    return not _listed_in("levels").keys().isdisjoint(lemmas(word))


def _joints(stem: str, ending: str) -> dict[str, str]:
    """What a word becomes by each way, right or wrong, of joining an ending on."""
    cut = stem[:-1]
    ways = {"doubled": stem + stem[-1], "e-added": f"{stem}e", "plain": stem}
    if stem[-1] == "y":
        ways |= {"y-to-i": cut + ("ie" if ending == "s" else "i"), "y-lost": cut}
    elif stem[-1] == "e":
        ways |= {"e-lost": cut, "e-lost-doubled": cut + cut[-1]}
    if stem.endswith(("f", "fe")):
        ways["f-to-v"] = f"{stem.removesuffix('e')[:-1]}ve"
    ways |= {"ie-to-y": f"{cut[:-1]}y"} if stem.endswith("ie") else {}
    ways |= {"al-added": f"{stem}al"} if stem.endswith("ic") else {}
    ways |= {"shared": cut} if stem[-1] == ending[0] == "l" or stem[-1] == ending[0] == "n" else {}
    ways |= {"le-lost": cut[:-1]} if stem.endswith("le") and ending == "ly" else {}
    ways |= {"ending-doubled": f"{stem}l"} if ending == "ly" else {}
    return {start + ending: way for way, start in ways.items()}


def _is_built(word: str) -> bool:
    """Whether it is a real word with a regular affix, as "explainment" and "unhurt" are."""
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
        return _are_alike(old, new.replace(" not", "nt")) and not is_known(old)

    @classmethod
    def of(cls, change: Change) -> Self | None:
        view = cls(change)
        view.wrong, view.right = change.key
        if not (is_known(view.right) or view.is_name or view.right.endswith(" not")):
            return None
        return None if view.is_grammar else view

    @property
    def is_grammar(self) -> bool:
        """Whether the word was made with the wrong parts: "goed", "informations", "explainment"."""
        wrong, right = self.wrong, self.right
        if right.endswith(" not"):
            # "coudnt" is misspelt, but "dont" for "doesn't" is an error of agreement as well.
            return wrong[:3] != right[:3] or wrong.removesuffix("nt") in words("do")
        if self.joint or self.is_name or self.doubles_differ:
            return False
        if right in singulars(wrong) or regularised(wrong, right):
            return True
        if not lemmas(wrong).isdisjoint(lemmas(right)) and wrong not in singulars(right):
            return wrong[-2:] != right[-2:] and not wrong[-1] == right[-1] == "s"
        is_far = OSA.distance(wrong, right) > 1 and wrong[-3:] != right[-3:]
        return is_far and _is_built(wrong) and same_family(wrong, right)

    @fact
    def is_name(self) -> bool:
        """Whether it may be a name or a piece of code, which no rule of spelling covers."""
        change = self.change
        if self.right not in words("built.language-or-nationality") | words("calendar-names"):
            is_ordinary = change.start == 0 and is_word(self.right) and not is_name(self.right)
            if not (self.new.islower() or is_ordinary):
                return True
        return bool(_IN_CODE.search(change.after_text))

    @lazy
    def _parts(self) -> tuple[str, str, str, str]:
        for ending, classes in words.table("ending-classes").items():
            if not (self.right.endswith(ending) and self.wrong.endswith(ending)):
                continue
            base = self.right[: -len(ending)]
            stems = (
                f"{base}e",
                f"{base}le",
                base,
                base[:-1],
                base[:-2],
                f"{base[:-1]}y",
                f"{base[:-2]}y",
            )
            for stem in (*stems, f"{base[:-2]}f", f"{base[:-2]}fe", f"{base[:-1]}ie"):
                if len(stem) > 1 and any(stem in words(f"built.{c}") for c in classes.split()):
                    ways = _joints(stem, ending)
                    if self.right in ways and self.wrong in ways:
                        return stem, ending, ways[self.right], ways[self.wrong]
        return "", "", "", ""

    @fact
    def stem(self) -> str:
        """The word to which an ending was wrongly joined."""
        return "" if self.right in words("no-ending") else self._parts[0]

    @fact
    def ending(self) -> str:
        """That ending."""
        return self._parts[1]

    @fact
    def joint(self) -> str:
        """How the ending is joined on: "plain", "doubled", "y-to-i", "e-lost" and so on."""
        return self.stem and self._parts[2]

    @fact
    def attempt(self) -> str:
        """How the learner joined it on."""
        return self.stem and self._parts[3]

    @fact
    def stem_ends(self) -> set[str]:
        """Its last letter, its last two, and those with V for a vowel and C for a consonant."""
        shape = re.sub("[^V]", "C", re.sub("[aeiou]", "V", self.stem))
        return {
            self.stem[-1:],
            self.stem[-2:],
            shape[-2:],
            shape[-3:],
            shape[-2:-1] + self.stem[-1:],
        }

    @fact
    def stem_doubles(self) -> bool:
        """Whether the stem ends in one stressed vowel letter and one consonant."""
        return self.stem in words("built.stressed-last")

    @fact
    def slip(self) -> str:
        """The name of the first of the `spelling-slips` that turns the old word into the new."""
        for name, (pattern, mended) in words.table("spelling-slips").items():
            if re.sub(pattern, mended, self.wrong, count=1) == self.right:
                return str(name)
        return ""

    @fact
    def prefix(self) -> str:
        """A negative prefix that a whole word follows."""
        starts = (p for p in sorted(words("negative-prefixes")) if self.right.startswith(p))
        return next((p for p in starts if is_common(self.right[len(p) :])), "")

    @fact
    def root(self) -> str:
        """The word after that prefix."""
        return self.right[len(self.prefix) :] if self.prefix else ""

    @fact
    def sounds_ee(self) -> bool:
        """Whether its ie or ei has the sound of "see"."""
        return self.right in words("built.ee-sound")

    @lazy
    def doubles_differ(self) -> list[str]:
        """The runs of one letter that differ in length, if nothing else differs."""
        old, new = (["".join(run) for _, run in groupby(w)] for w in (self.wrong, self.right))
        is_all = [run[0] for run in old] == [run[0] for run in new]
        return [b for a, b in zip(old, new, strict=True) if a != b] if is_all else []

    @fact
    def double(self) -> str:
        """A double letter that the learner did not write."""
        return next((run for run in self.doubles_differ if len(run) == 2), "")

    @fact
    def single(self) -> str:
        """A letter that the learner doubled. Where the word has it twice, that is unclear."""
        runs = self.doubles_differ
        return next((run for run in runs if len(run) == 1 and run * 2 not in self.right), "")

    @fact
    def silent(self) -> str:
        """The letters that are not heard, if the learner left out just those."""
        word = self.right
        places = [
            int(at) for row in _listed_in("silent-letters").get(word, ()) for at in row.split()
        ]
        marked = (m for m in words("silent-vowels") if word.startswith(m.lower()))
        places += [at for m in marked for at, letter in enumerate(m) if letter.isupper()]
        places += [len(word) - 1] if re.search("[aeiou][cgkmnrstvzd]{1,2}e$", word) else []
        for start, end in ((at, at + n) for at in places for n in (1, 2) if at + n - 1 in places):
            if word[:start] + word[end:] == self.wrong and word not in words("final-e-heard"):
                return word[start:end]
        return ""


def _are_alike(old: str, new: str) -> bool:
    is_plain = old.isalpha() and new.isalpha() and len(old) < 40
    return is_plain and OSA.normalized_similarity(old, new) >= LEAST_LIKENESS


class NonWord(EnglishView):
    """A common word, changed by a slip into one that no dictionary has."""

    name = "non-word"
    parsed = False

    @classmethod
    def suits(cls, old: str, new: str) -> bool:
        is_slip = new.isascii() and OSA.distance(old, new, score_cutoff=2) <= 1 + (len(old) > 5)
        return is_slip and len(new) > 2 and Misspelling.suits(new, old) and is_known(old)

    @classmethod
    def of(cls, change: Change) -> Self | None:
        view = cls(change)
        is_quoted = change.after_text.strip(".,")[:1] in "\"'*\u201c\u2018"
        return None if is_quoted or view._undone.is_name or view._undone.is_grammar else view

    @lazy
    def _undone(self) -> Misspelling:
        view = Misspelling(self.change)
        view.right, view.wrong = self.change.key
        return view

    @fact
    def breaks_a_rule(self) -> bool:
        """Whether a rule of spelling can say what is wrong with it."""
        view = self._undone
        return bool(view.joint or view.slip or view.double or view.single or view.silent)

    @fact
    def may_be_meant(self) -> bool:
        """Whether the new word is regularly built, or the old one is too rare to be sure of."""
        old, new = self.change.key
        return not is_common(old) or (_is_built(new) and not _is_built(old))
