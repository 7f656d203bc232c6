"""A change of marks, with the clauses and phrases on each side of it."""

from __future__ import annotations

from collections.abc import Sequence
from itertools import dropwhile, takewhile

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

LONG_SENTENCE = 22
FINITE = ("VBD", "VBZ", "VBP", "MD")


def _is_sentence(stretch: Sequence[Word]) -> bool:
    """Whether the words hold a clause that could stand alone."""
    is_question = any(word.form == "?" for word in stretch[-2:])
    is_free, has_subject, opens = True, False, True
    for word in stretch:
        if word.form in (",", ";", ":"):
            is_free = stretch[0].form != "which"
        elif word.tag in FINITE and (has_subject or is_question):
            clause = clause_of(word)
            is_main = clause.relation == "root" and not conjunction_of(clause) and _binds(stretch[0])
            if is_free or (is_main and clause.child(*SUBJECT).index > stretch[0].index + 2):
                return True
        elif opens and (word.tag in ("VB", "VBP") or word.form == "thanks"):
            return True
        elif _binds(word) and not is_question:
            is_free = word.upos == "ADP" or (opens and word.form in ("what", "how"))
        has_subject |= word.upos in NOMINAL or word.tag == "VBG"
        opens = (opens and word.form in words("before-orders")) or (word.form == "," and _binds(stretch[0]))
    return False


def _binds(word: Word) -> bool:
    return word.form in words("subordinators") or word.tag[:1] == "W"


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
    def is_long(self) -> bool:
        """Whether the two sides together make a long sentence."""
        return len(self._before) + len(self._after) > LONG_SENTENCE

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
        is_cut = self.left.relation in ("det", "nmod:poss", "cc") or self.left.form in words("joiners")
        goes_on = self.right.tag in ("CC", "WDT", "VBG", "TO", "VBZ", "VBD") and self.next_mark != "?"
        if is_cut or goes_on or self.right.form in ("so", "who", "where") or not self.right_stands:
            return "", []
        starts = [word.index + 1 for word in self._before if _may_precede_clause(word)]
        for start in (*reversed(starts), 0):
            part = list(dropwhile(lambda w: w.form in words("before-orders"), self._before[start:])) or self._before[-1:]
            if kind := _kind_of_opening(part):
                return kind, part
            if _is_sentence(part):
                break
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
            self.left.lemma == "be" and not self.right_stands
        )


def _may_precede_clause(word: Word) -> bool:
    if word.form in ("and", "or"):
        return word.head.upos in ("VERB", "AUX") or bool(word.head.child(*SUBJECT))
    is_other = word.upos in ("DET", "PRON") or word.child("fixed") or word.head.upos in ("ADJ", "ADV") and word.upos == "ADV" and word.head.index == word.index + 1
    return word.form in words("before-clauses") and not is_other


def _kind_of_opening(part: Sequence[Word]) -> str:
    heads = {" ".join(word.form for word in part[:size]) for size in (1, 2, 3)}
    if any(word.tag in FINITE for word in part):
        if heads & words("subordinators"):
            return "clause"
        if _is_sentence(part):
            return ""
    verb = part[1:2] if heads & words("before-ing") else part[:1]
    if any(word.tag in ("VBG", "VBN") or word.upos == "PART" for word in verb) or "in order to" in heads:
        return "verb"
    is_time = any(word.form in words("time-openers") for word in part)
    return "phrase" * (is_time or bool(heads & words("reason-openers")) or any(w.upos in ("ADP", "SCONJ", "ADV") for w in part[:1]))
