"""A change of marks, with the clauses and phrases on each side of it."""

from __future__ import annotations

from collections.abc import Sequence
from itertools import takewhile

from explaingec.rules.en.phrases import (
    NOMINAL,
    SUBJECT,
    clause_of,
    conjunction_of,
    finite_verb,
    first_conjunct,
    noun_opened_by,
)
from explaingec.rules.en.views.gaps import Gap, sentence_after
from explaingec.rules.en.words import words
from explaingec.rules.views import fact, lazy
from explaingec.syntax import NOBODY, Word

FINITE = ("VBD", "VBZ", "VBP", "MD")


def _is_sentence(stretch: Sequence[Word]) -> bool:
    """Whether the words hold a clause that could stand alone."""
    inside = range(stretch[0].index, stretch[-1].index + 1) if stretch else range(0)
    first = next((word for word in stretch if word.form not in words("before-orders")), NOBODY)
    depends = first.form in words("subordinators") or first.form in ("which", "who", "whose")
    if first.tag == "VB" or (first.tag == "VBP" and first.upos == "VERB") or first.form == "thanks":
        return True
    if first.form in words("subject-words") and any(
        w.tag in FINITE for w in stretch if 0 < w.index - first.index <= 2
    ):
        return True
    if depends and any(
        w.form == "," and _is_sentence(stretch[at + 1 :]) for at, w in enumerate(stretch[:25])
    ):
        return first.form in words("subordinators")
    is_question = bool(stretch) and stretch[-1].form == "?"
    for clause in stretch:
        subject, top = clause.child(*SUBJECT, "expl"), first_conjunct(clause)
        is_top = top.head.index not in inside or top.relation == "parataxis"
        if is_top and subject.index in inside and finite_verb(clause).index in inside:
            own = conjunction_of(clause)
            is_bound = (own.index in inside and own.form != "so") or (
                depends
                and clause.subtree()[0].index <= first.index
                and not any(w.tag in FINITE for w in stretch if w.index < subject.index)
            )
            if is_question or not is_bound:
                return True
    return False


def _starts_clause(stretch: Sequence[Word]) -> bool:
    first = stretch[0] if stretch else NOBODY
    if first.form in words("subject-words") and any(word.tag in FINITE for word in stretch[1:3]):
        return True
    return noun_opened_by(first).relation in (*SUBJECT, "expl") and first.tag[:1] != "W"


class Clauses(Gap):
    """The place where marks change, in the parsed sentence."""

    name = "clauses"
    parsed = True

    def word(self, index: int) -> Word:
        """A word of the parsed sentence, or NOBODY past its ends."""
        return self.sentence.words[index] if self.form(index) else NOBODY

    @lazy
    def _before(self) -> list[Word]:
        return self.sentence.words[: self.start]

    @lazy
    def _after(self) -> list[Word]:
        """The rest of the sentence or, after a new full stop, the next one."""
        if (rest := self.sentence.words[self.end :]) and any(w.upos != "PUNCT" for w in rest):
            return rest
        following = None if self.ends_line else sentence_after(self.sentence)
        return following.words if following and not following.is_giant_token else []

    @fact
    def left(self) -> Word:
        """The token before the place."""
        return self.word(self.start - 1)

    @fact
    def right(self) -> Word:
        """The token after the place, even in the next sentence."""
        return self._after[0] if self._after else NOBODY

    @fact
    def right_phrases(self) -> set[str]:
        """That token, and each phrase that it starts."""
        return {" ".join(word.form for word in self._after[:size]) for size in range(1, 7)}

    @fact
    def left_stands(self) -> bool:
        """Whether the words before the place could be a sentence."""
        return _is_sentence(self._before)

    @fact
    def right_stands(self) -> bool:
        """Whether the words after the place could be a sentence."""
        return _is_sentence(self._after)

    @fact
    def right_start(self) -> list[Word]:
        """The first few words after the place."""
        return [word for word in self._after[:4] if word.upos != "PUNCT"]

    @fact
    def is_verbless_after(self) -> bool:
        """Whether the words after the place have no verb with a tense, outside a relative clause."""
        main = takewhile(lambda word: word.tag not in ("WDT", "WP", "WRB"), self._after)
        return not any(word.tag in FINITE for word in main)

    @fact
    def starts_with_subject(self) -> bool:
        """Whether a subject follows the place."""
        return _starts_clause(self._after)

    @fact
    def joins_clause(self) -> bool:
        """Whether a clause with its own subject follows the word after the place."""
        rest = self._after[1:]
        has_subject = self.right.head.child(*SUBJECT, "expl").index > self.end
        return self.left_stands and (_starts_clause(rest) or (has_subject and _is_sentence(rest)))

    @fact
    def is_dependent_start(self) -> bool:
        """Whether the sentence opens with a word such as "if", or holds a quotation."""
        return self.form(0) in words("subordinators") or '"' in self.sentence.forms

    @fact
    def paired(self) -> list[Word]:
        """A short phrase between this comma and another, which the sentence could do without."""
        ahead, behind = (self.end, self.part_end), (self.part_start, self.start)
        for (start, end), mark in ((ahead, self.next_mark), (behind, self.last_mark)):
            part = self.sentence.words[start:end]
            tops = [w for w in part if not start <= w.head.index < end]
            is_whole = len(tops) == 1 and tops[0].relation.split(":")[0] in (
                "obl",
                "advmod",
                "advcl",
                "acl",
                "nmod",
                "parataxis",
            )
            if mark == "," and is_whole and len(part) < 12:
                return part
        return []

    @fact
    def is_in_pair(self) -> bool:
        """Whether there is such a phrase."""
        return bool(self.paired)

    @fact
    def may_be_list(self) -> bool:
        """Whether "and" or "or" later adds a clause, so that a comma here could part a list."""
        return any(w.form in ("and", "or") and w.head.child(*SUBJECT) for w in self._after)

    @lazy
    def _opening(self) -> tuple[str, list[Word]]:
        """The kind and the words of what stands before a main clause that starts here."""
        if self.right.tag in ("CC", "WDT", "VBG", "TO", "VBZ", "VBD") and self.next_mark != "?":
            return "", []
        if (
            not self.right_stands
            or self.right.form in ("so", "who", "where")
            or self.left.tag in ("DT", "PRP$", "CC")
            and self.left.relation != "obl"
            and self.left.head.index > self.start
            and self.left.form not in words("stand-alone")
        ):
            return "", []
        before = self._before
        starts = [
            w.index + 1
            for w in before
            if w.form in words("before-clauses")
            and w.upos not in ("DET", "PRON")
            and self.form(w.index + 1) != "of"
        ]
        for start in (*reversed(starts[-6:]), 0):
            part = before[start:]
            while part and part[0].form in words("before-orders") and part[1:]:
                part = part[1:]
            if not part or (
                self.form(start - 1) in ("and", "or", ",")
                and not _may_open(before[: start - 1], part)
            ):
                continue
            tensed = [word for word in part if word.tag in FINITE]
            heads = {" ".join(w.form for w in part[:size]) for size in (1, 2, 3)}
            if tensed and not heads.isdisjoint(words("subordinators")):
                return (
                    ("", [])
                    if any(w.form == "," and _is_sentence(before[w.index + 1 :]) for w in part)
                    else ("clause", part)
                )
            is_ing = (
                part[0].form in words("before-ing") and self.word(part[0].index + 1).tag == "VBG"
            )
            if (
                not tensed
                and (part[0].tag in ("VBG", "VBN", "TO") or is_ing or "in order to" in heads)
                and part[1:]
            ):
                return "verb", part
            is_phrase = part[0].upos in ("ADP", "SCONJ", "ADV") or not words(
                "time-openers"
            ).isdisjoint(w.form for w in part)
            if not tensed and is_phrase:
                return "phrase", part
        return "", []

    @fact
    def opening(self) -> list[Word]:
        """The clause or phrase that opens the sentence and ends at the place."""
        return self._opening[1]

    @fact
    def opening_kind(self) -> str:
        """ "clause", "phrase", or "verb" for one that starts with -ing, -ed or "to"."""
        return self._opening[0]

    @fact
    def insertion(self) -> list[Word]:
        """Words that an earlier comma opens and the place closes, while the sentence goes on."""
        part = self._before[self.part_start :]
        if self.last_mark != "," or not part or not self.size_after:
            return []
        earlier = self._before[: self.part_start - 1]
        is_extra = part[0].form in words("extra-openers") or (
            any(w.relation == "appos" and w.head.index < part[0].index for w in part)
            and not any(w.relation == "conj" and w.head.index < self.start for w in self._after)
        )
        resumes = self.right.tag in FINITE and not any(w.tag in FINITE for w in earlier)
        return part if is_extra or resumes else []

    @fact
    def second_name(self) -> list[Word]:
        """A noun phrase after the place that names again the one before it."""
        noun = noun_opened_by(self.right)
        is_named = (
            self.left.upos == "PROPN"
            and self.right.form in ("a", "an")
            and noun.relation not in SUBJECT
        )
        is_second = noun.relation == "appos" and noun.head.index < self.start
        return (
            self.sentence.words[self.end : noun.index + 1 + len(noun.dependents("flat"))]
            if (is_named or is_second) and noun.upos in NOMINAL
            else []
        )

    @fact
    def list_size(self) -> int:
        """How many items the list has, of which one starts at the place."""
        for item in (self.right, *self.right.ancestors()):
            start = next((w for w in item.subtree() if w.upos != "PUNCT"), NOBODY)
            if item.relation == "conj" and start is self.right and not item.child(*SUBJECT):
                return 1 + len(first_conjunct(item).dependents("conj"))
        return 0

    @fact
    def is_long_list(self) -> bool:
        """Whether that list has three items or more."""
        return self.list_size > 2

    @fact
    def subject(self) -> list[Word]:
        """A subject with no mark in it that ends at the place, where its verb follows."""
        subject = clause_of(self.right).child(*SUBJECT) if self.right.tag in FINITE else NOBODY
        phrase = [word for word in subject.subtree() if word.index < self.start] if subject else []
        return (
            phrase
            if phrase and phrase[0].index >= self.part_start and phrase[-1] is self.left
            else []
        )

    @fact
    def has_object(self) -> bool:
        """Whether what completes the verb before the place starts after it."""
        noun = noun_opened_by(self.right)
        return (noun.head is self.left and noun.relation == "obj") or (
            self.left.relation == "cop" and self.left.head.index >= self.end
        )


def _may_open(earlier: Sequence[Word], part: Sequence[Word]) -> bool:
    """After a comma, "and" or "or", whether a new clause starts rather than an item of a list."""
    is_item = any(word.relation == "conj" and word.head.index < part[0].index for word in part[:3])
    return part[0].form in words("subordinators") or not is_item or not earlier
