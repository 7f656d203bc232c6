"""A change of marks, with the clauses and phrases on each side of it."""

from itertools import pairwise, takewhile
from typing import Self

from explaingec.rules.en.change import Change
from explaingec.rules.en.openings import has_tense, is_sentence, opening_between, starts_clause
from explaingec.rules.en.phrases import (
    FINITE,
    NOMINAL,
    SUBJECT,
    clause_of,
    first_conjunct,
    noun_opened_by,
)
from explaingec.rules.en.views.gaps import Gap, sentence_after
from explaingec.rules.en.words import words
from explaingec.rules.views import fact, lazy
from explaingec.syntax import NOBODY, Word

LONG_SENTENCE = 22
LONGEST_ASIDE = 11
_ASIDES = ("obl", "advmod", "advcl", "acl", "nmod", "parataxis")


def _hangs(word: Word) -> bool:
    """Whether a sentence cannot pause after it, except for an aside."""
    return word.upos in ("CCONJ", "SCONJ", "AUX") or word.tag in ("WP", "WDT")


class Clauses(Gap):
    """The place where marks change, in the parsed sentence."""

    name = "clauses"
    parsed = True

    @lazy
    def _before(self) -> list[Word]:
        return self.sentence.words[: self.start]

    @lazy
    def _after(self) -> list[Word]:
        """The rest of the sentence or, after a new full stop, the next one."""
        if any(word.upos != "PUNCT" for word in self.sentence.words[self.end :]):
            return self.sentence.words[self.end :]
        following = None if self.ends_line else sentence_after(self.sentence)
        return following.words if following and not following.is_giant_token else []

    @fact
    def left(self) -> Word:
        """The token before the place."""
        return self._before[-1] if self._before else NOBODY

    @fact
    def right(self) -> Word:
        """The token after the place, even in the next sentence."""
        return self._after[0] if self._after else NOBODY

    @fact
    def right_start(self) -> list[Word]:
        """The first few words after the place."""
        return [word for word in self._after[:4] if word.upos != "PUNCT"]

    @fact
    def left_stands(self) -> bool:
        """Whether the words before the place could be a sentence."""
        return is_sentence(self._before)

    @fact
    def right_stands(self) -> bool:
        """Whether the words after the place could be a sentence."""
        return is_sentence(self._after)

    @fact
    def rest(self) -> set[str]:
        """What is true of the words after the place, by the names below."""
        after, right = self._after, self.right
        main = takewhile(lambda word: word.tag[:1] != "W", after)
        has_subject = right.head.child(*SUBJECT, "expl").index > self.end
        starts = {" ".join(word.form for word in after[:size]) for size in range(1, 7)}
        noun = noun_opened_by(right)
        traits = {
            "subject": starts_clause(after),
            "then-subject": starts_clause(after[1:]) or (has_subject and is_sentence(after[1:])),
            "then-noun-and-verb": is_sentence(after[1:]) and after[1].upos not in ("VERB", "ADV"),
            "then-sentence": is_sentence(after[1:]),
            "then-order": after[1:] and after[1].tag == "VB" and after[1].relation != "conj",
            "verb-of-part": self._owns_verb,
            "same-noun": self.left.relation == "amod" and self.left.head is right.head,
            "its-noun": self.left.relation in ("amod", "case") and self.left.head in (noun, right),
            "of-which": any(word.form in ("which", "whom") for word in after[2:3]),
            "object": noun.head is self.left and noun.relation == "obj",
            "linker": (starts & words("firm-linkers")) - words("example-openers"),
            "verbless": right.tag[:1] != "W" and not any(word.tag in FINITE for word in main),
            "and-clause": any(w.form in ("and", "or") and w.head.child(*SUBJECT) for w in after),
            "if-then": right.form in ("if", "when", "while")
            and sum(w.tag in FINITE for w in after) > 1,
            "long": len(self._before) + len(after) > LONG_SENTENCE,
        }
        return {trait for trait, holds in traits.items() if holds}

    @fact
    def verb(self) -> Word:
        """A verb with a tense after the place, past any adverb, whose subject stands before."""
        verb = next((word for word in self._after[:3] if word.upos != "ADV"), NOBODY)
        subject = clause_of(verb).child(*SUBJECT)
        return verb if verb.tag in FINITE and subject in self._before else NOBODY

    @property
    def _owns_verb(self) -> bool:
        """Whether that subject has no comma in it, as "Tom, my friend" has."""
        is_alone = self.last_mark != "," or self._before[0].upos in ("ADV", "ADP", "SCONJ")
        return is_alone and self.part_start <= clause_of(self.verb).child(*SUBJECT).index

    @fact
    def owner(self) -> Word:
        """The "my", "these" or other determiner of the noun before the place."""
        return self.left.child("nmod:poss", "det") if self.left.upos == "NOUN" else NOBODY

    @fact
    def second(self) -> Word:
        """The token after `right`."""
        return self._after[1] if self._after[1:] else NOBODY

    @lazy
    def _opening(self) -> tuple[str, list[Word]]:
        left, right = self.left, self.right
        is_cut = left.relation in ("det", "nmod:poss") or left.form in words("leading-words")
        is_verb = right.tag in ("VBG", "TO", "VBZ", "VBD") and self.next_mark != "?"
        is_verb &= right.relation not in SUBJECT
        goes_on = is_verb or right.tag == "CC" or right.form in words("goes-on-with")
        goes_on |= not self.ahead.isdisjoint(("such as", "like", "because ,"))
        goes_on |= right.form == "because" and self.left_stands
        goes_on |= self.next_mark == "," and right.upos == "ADV" and self._verb_follows_part
        if (is_cut and left.upos != "NOUN") or goes_on or not is_sentence(self._next_clause):
            return "", []
        kind, opening = opening_between(self._before, self._after, self.part_start)
        is_link = kind == "phrase" and (opening[0].tag[:1] == "W" or left.relation == "mark")
        is_link = is_link and not has_tense(opening)
        awaits_noun = left.tag == right.tag == "JJ" and self.form(self.start - 2) in ("a", "an")
        return ("", []) if is_link or awaits_noun else (kind, opening)

    @property
    def _verb_follows_part(self) -> bool:
        return has_tense(self.sentence.words[self.part_end + 1 : self.part_end + 2])

    @property
    def _next_clause(self) -> list[Word]:
        """The words after the place, up to a "but" or an "and" that starts afresh."""
        for at, (word, following) in enumerate(pairwise(self._after)):
            if (word.form, following.form) in ((",", "but"), ("and", ",")):
                return self._after[:at]
        return self._after

    @fact
    def awaits_main_clause(self) -> bool:
        """Whether the words before the place end in a clause such as "and if it rains"."""
        is_joined = self.form(self.start - len(self.opening) - 1) in ("and", "but", "that")
        is_sure = self.form(self.start - len(self.opening)) not in words("prepositions")
        return self.opening_kind == "clause" and is_joined and is_sure

    @fact
    def name_before(self) -> list[Word]:
        """The whole name that ends at the place."""
        return list(takewhile(lambda word: word.upos == "PROPN", reversed(self._before)))[::-1]

    @fact
    def opening(self) -> list[Word]:
        """The clause or phrase that stands before a main clause, and ends at the place."""
        return self._opening[1]

    @fact
    def opening_kind(self) -> str:
        """A "clause", a "phrase", or a "verb" with -ing, -ed or "to"."""
        return self._opening[0]

    @fact
    def paired(self) -> list[Word]:
        """A short phrase between this comma and another, which the sentence could do without."""
        ahead, behind = self._after[: self.part_end - self.end], self._before[self.part_start :]
        if self.right.upos in ("SCONJ", "CCONJ") and self.left.form not in words("before-clauses"):
            ahead = [] if self.left_stands else ahead
        is_added = self.right.upos in ("ADP", "SCONJ") and is_sentence(self._before[: -len(behind)])
        if starts_clause(self._after) or has_tense(behind) or is_added:
            behind = []
        if self.right.form == self.form(self.part_end + 1):
            ahead = []
        for part, mark in ((ahead, self.next_mark), (behind, self.last_mark)):
            if mark == "," and len(part) <= LONGEST_ASIDE:
                tops = [word.relation for word in part if word.head not in part]
                if len(tops) == 1 and tops[0].startswith(_ASIDES):
                    return part
        return self._interruption

    @lazy
    def _interruption(self) -> list[Word]:
        """The same, shown by a sentence that breaks off at one comma and goes on at the other."""
        sides = ((self.end, self.part_end), (self.part_start, self.start))
        for (start, end), mark in zip(sides, (self.next_mark, self.last_mark), strict=True):
            part = self.sentence.words[start:end]
            if mark != "," or start < 2 or not 0 < len(part) <= LONGEST_ASIDE:
                continue
            earlier, later = self.sentence.words[: start - 1], self.sentence.words[end + 1 :]
            is_item = any(
                w.relation == "conj" and w.head.index < start for w in (*part, *later[:2])
            )
            resumes = has_tense(later[:1]) and clause_of(later[0]).child(*SUBJECT) in earlier
            is_comment = " ".join(word.form for word in part) in words("comments")
            is_phrase = not (has_tense(part) or is_item or part[0].form == "and")
            is_cut = _hangs(earlier[-1]) and part[0].upos in ("ADP", "ADV", "SCONJ", "VERB", "ADJ")
            if later and (is_comment or is_phrase) and (resumes or is_cut):
                return part
        return []

    @fact
    def insertion(self) -> list[Word]:
        """Words that an earlier comma opens and the place closes, while the sentence goes on."""
        part, earlier = self._before[self.part_start :], self._before[: self.part_start]
        if self.last_mark != "," or not part or not self.part_after:
            return []
        is_name = any(w.relation == "appos" and w.head.index < self.part_start for w in part)
        is_item = any(w.relation == "conj" and w.head.index < self.start for w in self._after)
        subject = clause_of(self.right).child(*SUBJECT) if self.right.tag in FINITE else NOBODY
        resumes = subject in earlier and not has_tense(earlier)
        is_name &= subject not in part
        is_extra = part[0].form in words("extra-openers") or (is_name and not is_item)
        is_cut = _hangs(self.left) or self.left.relation in ("amod", "case", "det")
        is_cut |= not self.behind.isdisjoint(words("example-openers"))
        is_cut |= part[0].tag[:1] == "W" and not has_tense(part)
        return part if (is_extra or resumes) and not is_cut else []

    @fact
    def closed_name(self) -> list[Word]:
        """A name that ends at the place, after a comma and the noun that it names."""
        part, earlier = self._before[self.part_start :], self._before[: self.part_start]
        is_name = all(word.upos in ("PROPN", "PUNCT") for word in part)
        follows_noun = self.last_mark == "," and [word.tag for word in earlier[-2:-1]] == ["NN"]
        return [word for word in part if word.form != '"'] if is_name and follows_noun else []

    @fact
    def second_name(self) -> list[Word]:
        """A noun phrase after the place that names again the one before it."""
        noun = noun_opened_by(self.right)
        is_named = self.left.upos == "PROPN" and self.right.form in ("a", "an")
        is_named |= (self.left.form, self.right.form) == ("we", "the")
        is_second = noun.relation == "appos" and noun.head.index < self.start
        if (is_named or is_second) and noun.upos in NOMINAL and self.right.upos != "ADV":
            return self.sentence.words[self.end : noun.index + 1 + len(noun.dependents("flat"))]
        return []

    @fact
    def is_in_list(self) -> bool:
        """Whether one of three or more items starts at the place, and is like the one before."""
        for item in (self.right, *self.right.ancestors()):
            start = next((w for w in item.subtree() if w.upos != "PUNCT"), NOBODY)
            if item.relation == "conj" and start is self.right and not item.child(*SUBJECT):
                first = first_conjunct(item)
                is_naming = (self.left.upos, self.right.upos) == ("NOUN", "PROPN")
                is_like = item.upos == first.upos or {item.upos, first.upos} <= {*NOMINAL, "VERB"}
                is_odd = is_naming or _hangs(self.left) or self.right.tag[:1] == "W"
                is_odd |= item.tag == "VBG" and first.tag in ("VB", *FINITE)
                return len(first.dependents("conj")) > 1 and is_like and not is_odd
        return False

    @fact
    def subject(self) -> list[Word]:
        """A subject with no mark in it that ends at the place, where its verb follows."""
        subject = clause_of(self.right).child(*SUBJECT) if self.right.tag in FINITE else NOBODY
        phrase = [word for word in subject.subtree() if 0 <= word.index < self.start]
        is_whole = phrase and phrase[0].index >= self.part_start and phrase[-1] is self.left
        earlier = self._before[self.part_start : phrase[0].index] if is_whole else []
        is_first = not has_tense(earlier) or earlier[-1].relation == "mark"
        is_noun = is_whole and phrase[0].upos not in ("ADV", "ADP") and not self.linker
        return phrase if is_noun and is_first else []


class Joined(Clauses):
    """A conjunction that is added after the learner's own comma."""

    name = "added-conjunction"

    @classmethod
    def suits(cls, old: str, new: str) -> bool:
        return not old and new in words("joiners")

    @classmethod
    def of(cls, change: Change) -> Self | None:
        view = cls(change)
        view.start, view.end = change.start - 1, change.end
        view.marks = [[","], [","]]
        return (
            view if change.before.form == "," and not change.is_corrected(change.before) else None
        )
