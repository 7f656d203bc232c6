"""One word in place of another: what each means, and which words it goes with."""

from __future__ import annotations

from collections import defaultdict
from functools import cache
from itertools import product
from typing import NamedTuple, Self

from explaingec.rules.en.change import Change
from explaingec.rules.en.morphology import is_word, lemmas, singulars, verb_forms
from explaingec.rules.en.phrases import first_conjunct, object_of
from explaingec.rules.en.set_phrases import phrases, set_phrase, was_set_phrase
from explaingec.rules.en.views.words import EnglishView
from explaingec.rules.en.words import words
from explaingec.rules.views import Term, fact, lazy
from explaingec.syntax import NOBODY, Word

NEAR = 6
LONGEST_ENTRY = 4


class Pair(NamedTuple):
    """Two members of one table of a file in `words/meanings`."""

    file: str
    table: str
    old: str
    new: str


@cache
def _tables(file: str) -> dict[str, list[str]]:
    """The tables that each word stands in."""
    index = defaultdict(list)
    for table in words.meanings(file):
        for member in table.split():
            index[member].append(table)
    return dict(index)


@cache
def _partners() -> dict[tuple[str, str], list[tuple[list[str], list[str]]]]:
    index = defaultdict(list)
    for kind, base, right, wrong in words.rows("collocations"):
        index[kind, base].append((right.split(), wrong.split()))
    return dict(index)


def _entries(side: str) -> list[str]:
    """What a table may call these words: as written, in their plain form, or by their core."""
    forms = side.split()
    core = [form for form in forms if form not in words("grammar-words")]
    runs = [forms, *([core] if core and core != forms else [])]
    return ["_".join([w, *rest]) for one, *rest in runs for w in (one, *sorted(lemmas(one)))]


def _can_be(word: str, place: str) -> bool:
    if word in words(f"fit-{place}"):
        return True
    if place == "verb":
        return not words("built.verb").isdisjoint(verb_forms(word))
    return place == "noun" and not words("built.noun").isdisjoint({word, *singulars(word)})


class Wording(EnglishView):
    """Any change of words, with the words round it."""

    name = "wording"

    @classmethod
    def suits(cls, old: str, new: str) -> bool:
        return any(map(str.isalpha, old + new))

    @fact
    def earlier(self) -> set[str]:
        """The forms of the few words before the edit."""
        return {*self.change.sentence.forms[max(0, self.change.start - NEAR) : self.change.start]}

    @fact
    def later(self) -> set[str]:
        """The same of those after it."""
        return {*self.change.sentence.forms[self.change.end : self.change.end + NEAR // 2]}

    @fact
    def is_other_word(self) -> bool:
        """Whether a word of content comes or goes, and not only a form or a word of grammar."""
        old, new = (
            {frozenset(lemmas(form)) for form in side if form not in words("grammar-words")}
            for side in (self.change.old, self.change.new)
        )
        return bool(old or new) and all(a.isdisjoint(b) for a, b in product(old, new))

    @fact
    def introduces_examples(self) -> bool:
        """Whether the new words make "such as"."""
        return bool(set_phrase(self.change, {"such as"}))

    @fact
    def is_very_much(self) -> bool:
        """Whether they make "very much"."""
        return bool(set_phrase(self.change, {"very much"}))

    @fact
    def expression(self) -> list[Word]:
        """The set phrase that the edit mends, if the learner had most of it and no other."""
        change, kinds = self.change, [phrases(k) for k in ("expression", "preposition", "letter")]
        found = max((set_phrase(change, kind) for kind in kinds), key=len)
        kept = [word for word in found if not change.covers(word)]
        is_most = len(kept) >= 2 or (kept and change.is_one_word)
        if not is_most or all(word.form in words("grammar-words") for word in kept):
            return []
        return [] if any(was_set_phrase(change, kind) for kind in kinds) else found

    @fact
    def is_long_expression(self) -> bool:
        """Whether that phrase is so long that the learner cannot have meant anything else."""
        return len(self.expression) - len(self.change.new) > 2

    @fact
    def formula(self) -> list[Word]:
        """The opening or closing words of a letter that the new words belong to."""
        return set_phrase(self.change, phrases("letter"))

    @fact
    def same_meaning(self) -> Word:
        """A word nearby that already says what the removed words said."""
        change = self.change
        near = change.sentence.words[max(0, change.start - NEAR) : change.end + NEAR]
        said_by = words.table("said-by").get("_".join(change.old), "").split()
        return next((word for word in near if word.lemma in said_by), NOBODY)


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
        is_twice = old in (forms[max(0, at - len(old)) : at], forms[at : at + len(old)])
        return cls(change) if is_twice and not any(change.marks) else None


class Swap(Wording):
    """Real words in place of others."""

    name = "swap"

    @classmethod
    def suits(cls, old: str, new: str) -> bool:
        is_short = max(old.count(" "), new.count(" ")) < LONGEST_ENTRY
        return is_short and old[:1].isalpha() and new[:1].isalpha() and is_word(old.split()[0])

    @lazy
    def _pairs(self) -> list[tuple[str, str]]:
        written = [text.lower().replace("’", "'") for text in self.change.texts]
        olds, news = (
            [text, *_entries(side)] for text, side in zip(written, self.change.swap, strict=True)
        )
        # "found" is of "find" here, or of "found", and the parse knows which.
        others = lemmas(self.head.form) - {self.head.lemma, self.head.form}
        return [(o, n) for o, n in product(olds, news) if o != n and n not in others]

    @lazy
    def _pair(self) -> Pair | None:
        for (old, new), file in product(self._pairs, ("sound-alike", "look-alike", "contrasts")):
            for table in _tables(file).get(old, ()):
                entry = words.meanings(file)[table]
                upos = {"AUX": "VERB", "PROPN": "NOUN"}.get(self.head.upos, self.head.upos)
                if new in table.split() and entry.get("class", upos) == upos:
                    return Pair(file, table, old, new)
        return None

    @fact
    def likeness(self) -> str:
        """The file that tells the two words apart: sound-alike, look-alike or contrasts."""
        return self._pair.file if self._pair else ""

    @fact
    def old_word(self) -> str:
        """The learner's word, as that file has it."""
        return self._pair.old.replace("_", " ") if self._pair else ""

    @fact
    def new_word(self) -> str:
        """The new word, likewise."""
        return self._pair.new.replace("_", " ") if self._pair else ""

    @fact
    def old_meaning(self) -> Term | None:
        """What the learner's word means."""
        return self._pair and Term(self._pair.file, (self._pair.table, self.old_word))

    @fact
    def new_meaning(self) -> Term | None:
        """What the new word means."""
        return self._pair and Term(self._pair.file, (self._pair.table, self.new_word))

    @fact
    def cannot_stand(self) -> bool:
        """Whether the neighbours leave a place that the new word can fill and the old cannot."""
        before, after = self.before, self.after
        opens_noun = after.tag in ("NN", "NNS") or after.relation == "amod"
        places = {
            "verb": before.form in words("before-verb") and self.head.upos == "VERB",
            "noun": before.tag in ("PRP$", "DT") and self.head.upos == "NOUN" and not opens_noun,
            "owner": opens_noun and (before.upos in ("ADP", "VERB") or after.relation == "nsubj"),
            "subject": after.upos == "AUX" and after.tag != "VBG" and before.upos != "DET",
            "clause": after.form in words("after-be") and before.upos not in ("ADP", "AUX"),
            "degree": after.upos in ("ADJ", "ADV") and before.upos == "AUX",
            "link": after.tag in ("DT", "PRP$", "PRP", "NNP") and self.head.upos == "ADP",
        }
        old, new = self._pairs[0] if self._pairs else ("", "")
        return any(_can_be(new, p) and not _can_be(old, p) for p in places if places[p])

    @fact
    def more_formal(self) -> str:
        """Which of the two is the more formal: "old" or "new"."""
        formal = words.table("formal")
        for old, new in self._pairs:
            if new in formal.get(old, "").split() or old in formal.get(new, "").split():
                return "new" if new in formal.get(old, "").split() else "old"
        return ""

    @lazy
    def _bases(self) -> list[tuple[str, Word]]:
        word = self.head
        if word.upos == "ADV":
            return [("adverb-adjective", word.head), ("verb-adverb", word.head)]
        subject = word.child("nsubj")
        if word.upos != "VERB" or word.relation == "amod":
            return [("adjective-noun", first_conjunct(word).head if not subject else subject)]
        fronted = word.head if word.relation.startswith("acl") else NOBODY
        noun = object_of(word) if not word.child("obj") else word.child("obj")
        noun = noun or word.child("nsubj:pass") or fronted or self.after
        inner = noun.child("nmod") if noun.form in words("amounts") else NOBODY
        return [("verb-noun", inner or noun), ("noun-verb", subject)]

    @lazy
    def _partnership(self) -> tuple[Word, str]:
        olds = {*_entries(self.change.swap[0])}
        news = {self.head.lemma, self.head.form, *_entries(self.change.swap[1])}
        for kind, base in self._bases if olds.isdisjoint(news) else ():
            rows = _partners().get((kind, base.lemma)) or _partners().get((kind, base.form), [])
            for right, wrong in (row for row in rows if news & {*row[0]}):
                if any(olds & {*other} for other, _ in rows):
                    return base, "right" if olds & {*right} else "different"
                return base, "wrong" if olds & {*wrong} else "unknown"
        return NOBODY, ""

    @fact
    def partner(self) -> Word:
        """The word that the new word is a usual partner of."""
        return self._partnership[0]

    @fact
    def old_as_partner(self) -> str:
        """What the learner's word is to it: right, wrong, unknown, or different in meaning."""
        return self._partnership[1]

    @fact
    def partners(self) -> list[Word]:
        """The new words and their partner."""
        return [*self.change.words, self.partner] if self.partner else []

    @fact
    def object(self) -> Word:
        """The noun or activity that a new verb acts on."""
        return self._bases[0][1]

    @fact
    def old_lemma(self) -> set[str]:
        """The plain forms that the learner's word may have."""
        return {*_entries(self.change.swap[0])}

    @fact
    def verb_lemma(self) -> str:
        """The plain form of the first new verb."""
        return next((w.lemma for w in self.change.words if w.upos in ("VERB", "AUX")), "")

    @fact
    def states(self) -> set[str]:
        """The new words, and the two after them."""
        return {*self.change.sentence.forms[self.change.start : self.change.end + 2]}
