"""A short edit with the words round it, and its place in its clause."""

from collections.abc import Callable
from itertools import takewhile

from explaingec.rules.en.change import Change
from explaingec.rules.en.families import classes
from explaingec.rules.en.phrases import (
    FINITE,
    NOMINAL,
    SUBJECT,
    clause_of,
    finite_verb,
    first_conjunct,
    noun_opened_by,
    subject_of,
    subject_phrase,
)
from explaingec.rules.en.usage import is_time
from explaingec.rules.en.verb_rows import tags_of
from explaingec.rules.en.views.words import EnglishView
from explaingec.rules.en.words import DO, words
from explaingec.rules.views import fact
from explaingec.syntax import NOBODY, Word

NEAR = 4


class Neighbours(EnglishView):
    """A few words are added, removed or replaced."""

    name = "neighbours"

    @classmethod
    def suits(cls, old: str, new: str) -> bool:
        return old.count(" ") < 4 and new.count(" ") < 4

    @fact
    def first(self) -> Word:
        """The first new word or, after a deletion, the next word."""
        return self.change.word(self.change.start)

    @fact
    def two_before(self) -> Word:
        """The token before `before`."""
        return self.change.word(self.change.start - 2)

    @fact
    def two_after(self) -> Word:
        """The token after `after`."""
        return self.change.word(self.change.end + 1)

    @fact
    def ahead(self) -> Word:
        """The next token that is no adverb."""
        later = self.sentence.words[self.change.end :]
        return next((w for w in later if w.upos != "ADV" and w.form != "not"), NOBODY)

    @fact
    def is_ahead_added(self) -> bool:
        """Whether the learner had nothing in its place."""
        edit = self.change.edit_of(self.ahead)
        return bool(edit and not edit.old)

    @fact
    def may_be_verb_ahead(self) -> bool:
        """Whether that token can be a verb with a tense, and is no likely adjective."""
        is_adjective = self.ahead.upos in ("ADJ", "ADP") and "ADJ" in classes(self.ahead.form)
        return not is_adjective and bool(tags_of(self.ahead.form) - {"VBG", "VBN"})

    @fact
    def earlier(self) -> set[str]:
        """The tokens of the sentence before the edit."""
        return set(self.sentence.forms[: self.change.start])

    @fact
    def later(self) -> set[str]:
        """The tokens of the sentence after the edit."""
        return set(self.sentence.forms[self.change.end :])

    @fact
    def soon(self) -> set[str]:
        """The next few of them, up to a mark or a "because"."""
        ahead = self.sentence.words[self.change.end : self.change.end + 2 * NEAR]
        kept = takewhile(lambda word: word.upos != "PUNCT" and word.form != "because", ahead)
        return {word.form for word in kept}

    @fact
    def added_later(self) -> set[str]:
        """The later tokens that another edit put in."""
        later = (c for c in self.change.others if c.start >= self.change.end)
        return {form for other in later for form in other.new if form not in other.old}

    @fact
    def onward(self) -> list[Word]:
        """The new words and the next word, with the rest of any noun phrase that it opens."""
        last = (
            noun_opened_by(self.after).index if self.after.upos != "PUNCT" else self.after.index - 1
        )
        return self.sentence.words[self.change.start : max(last + 1, self.change.end)]

    @fact
    def role(self) -> Word:
        """The head, or the first of a list that it is in."""
        return self.head if self.head.child(*SUBJECT, "cop") else first_conjunct(self.head)

    @fact
    def governor(self) -> Word:
        """The word on which `role` depends."""
        return self.role.head

    @fact
    def clause(self) -> Word:
        """The head of the clause that holds the edit."""
        word = self.head or self.ahead
        above = (word, *word.ancestors())
        return next((w for w in above if w.upos == "VERB" or w.child(*SUBJECT, "cop")), NOBODY)

    @fact
    def verb(self) -> Word:
        """The verb that carries that clause's tense."""
        return finite_verb(self.clause)

    @fact
    def subject(self) -> Word:
        """The head of that clause's subject."""
        return subject_of(self.verb or self.clause)

    @fact
    def subject_phrase(self) -> list[Word]:
        """The whole subject where that is short."""
        return subject_phrase(self.subject, self.verb or self.clause)

    @fact
    def follows_subject(self) -> bool:
        """Whether the edit stands between that subject and its verb, or is the verb."""
        return 0 <= self.subject.index < self.change.start <= self.verb.index

    @fact
    def other_subject(self) -> Word:
        """A noun with no preposition, before the edit, that may be the subject of its clause."""
        above = [self.clause.head] if self.clause.head.relation == "root" else []
        last = self.before.head if self.before.relation == "flat" else self.before
        # "Today is cold" needs no "it".
        takes_time = self.head.form == "it" and self.clause.child("cop")
        for word in (*self.clause.children, *above, first_conjunct(last)):
            is_noun = word.upos in NOMINAL and word.tag != "WP" and not word.child("case", "cop")
            is_bare = is_noun and (takes_time or not is_time(word))
            is_object = word.relation == "obj" and word.head.lemma not in words("verbs-of-opinion")
            is_free = is_bare and not is_object and (word is last or word.relation != "vocative")
            if word.index < self.change.start and (is_free or word.relation in SUBJECT):
                return word
        return NOBODY

    @fact
    def opens_clause(self) -> bool:
        """Whether the new words, or those before a deletion, open a clause with a subject."""
        first = min(self.subject.index, self.verb.index)
        return (self.head or self.before).head is self.clause and first >= self.change.end

    @fact
    def asker(self) -> Word:
        """A question word just before the edit, if it opens a clause that depends on another."""
        word = self.nearest(lambda word: word.form in words("question-words"))
        edges = ("", "PUNCT", "CCONJ") if "?" in self.later else ("", "PUNCT")
        is_inner = word.index > 1 and self.change.word(word.index - 1).upos not in edges
        return word if is_inner and self.change.start - word.index < NEAR else NOBODY

    @fact
    def edit_before(self) -> Change | None:
        """The edit that wrote the word before."""
        return self.change.edit_of(self.before)

    @fact
    def after_was(self) -> str:
        """The words that another edit replaced by the next word."""
        edit = self.change.edit_of(self.after)
        return edit.swap[0] if edit else ""

    @fact
    def lost_do(self) -> Change | None:
        """An edit that removes "do", "does" or "did" a few words earlier."""
        near = (c for c in self.change.others if 0 < self.change.start - c.start < NEAR)
        return next((c for c in near if not c.new and c.swap[0] in DO), None)

    @fact
    def other_not(self) -> Change | None:
        """A near edit that removes the "not" which this one adds, or the reverse."""
        adds = "not" in self.change.new
        near = (c for c in self.change.others if abs(c.start - self.change.start) <= NEAR)
        return next((c for c in near if {"not", "no"} & set(c.old if adds else c.new)), None)

    @fact
    def ahead_was(self) -> Word:
        """`ahead`, as it is parsed in the learner's own sentence."""
        undone = self.change.made_from or self.change.undone()
        word = Neighbours(undone).ahead if undone else NOBODY
        return word if word.form == self.ahead.form else NOBODY

    @fact
    def had_subject(self) -> bool:
        """Whether a subject stood before it there, other than a time or a question word."""
        clause = clause_of(self.ahead_was)
        subject = clause.child(*SUBJECT)
        is_doubtful = is_time(subject) or subject.child("case") or subject.tag.startswith("W")
        # "After lunch went home" is parsed as a clause with no main clause.
        is_doubtful = is_doubtful or (clause.relation == "root" and clause.child("mark"))
        return 0 <= subject.index < self.ahead_was.index and not is_doubtful

    @fact
    def opened_subject(self) -> bool:
        """Whether that word opened the subject of a later verb with a tense there."""
        word = self.ahead_was
        phrases = (w for w in (word, *word.ancestors()) if w.index >= word.index)
        subject = next((w for w in phrases if w.relation in SUBJECT), NOBODY)
        return 0 <= subject.index < finite_verb(subject.head).index

    @fact
    def has_verb_later(self) -> bool:
        """Whether a verb with a tense follows, before any sign of another clause."""
        for word in self.sentence.words[self.change.end :]:
            is_edge = word.form in words("clause-edges") or word.form in words("subject-pronouns")
            if is_edge or word.tag in ("WP", "WRB", "EX") or word.tag in FINITE:
                return word.tag in FINITE and clause_of(word).relation != "acl:relcl"
        return False

    def nearest(self, fits: Callable[[Word], object]) -> Word:
        """The last word before the edit that fits, with no edge of a clause between them."""
        earlier = reversed(self.sentence.words[: self.change.start])
        word = next((w for w in earlier if fits(w) or w.form in words("clause-edges")), NOBODY)
        return word if fits(word) else NOBODY
