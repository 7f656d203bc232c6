"""A changed preposition and the phrase that it opens: a time, a place or a set phrase."""

import re
from itertools import takewhile
from typing import Self

from explaingec.rules.en.change import Change
from explaingec.rules.en.phrases import NOMINAL, noun_opened_by, noun_phrase
from explaingec.rules.en.set_phrases import phrases, set_phrase, was_set_phrase
from explaingec.rules.en.usage import is_person, is_time, listed_with
from explaingec.rules.en.views.words import EnglishView
from explaingec.rules.en.words import ARTICLES, POSSESSIVES, words
from explaingec.rules.views import fact
from explaingec.syntax import NOBODY, Word

NEAR = 6
_ADVERBIAL = ("obl", "fixed")
_DAY_OF_MONTH = re.compile(r"\d\d?(st|nd|rd|th)?|first|second|third|\w+[^n]th|\w+enth")


def _bare(side: str) -> str:
    """One side of an edit, without an article that changes along with the preposition."""
    rest, _, last = side.rpartition(" ")
    return rest if last in ARTICLES or last in POSSESSIVES else side


class PrepositionalPhrase(EnglishView):
    """The facts of a preposition that the words after it give."""

    def __init__(self, change: Change) -> None:
        super().__init__(change)
        self.was, self.now = map(_bare, change.swap)
        self.next = change.word(change.start + len(self.now.split()))
        self.last = change.word(self.next.index - 1) if self.now and self.next else change.head

    @classmethod
    def suits(cls, old: str, new: str) -> bool:
        sides = {_bare(old), _bare(new)}
        return len(sides) == 2 and sides - {""} <= words("any-preposition")

    @classmethod
    def of(cls, change: Change) -> Self | None:
        if not cls.suits(*change.swap):
            return None
        view = cls(change)
        if change.head.upos == "VERB" and view.now not in words("verbal-prepositions"):
            return None
        is_verb = view.may_be_infinitive and not view.now
        is_verb |= view.next.tag == "VB" or (view.last.tag == "TO" and view.next.upos == "ADV")
        if is_verb and "to" in (view.was, view.now):
            return None
        # It is a conjunction ("after we left"), unless a question word follows ("about what").
        opens_clause = view.last.relation == "mark" and view.last.head.child("nsubj", "nsubj:pass")
        is_question = view.next.tag[:1] == "W" or view.next.form == "whether"
        return None if opens_clause and not is_question else view

    @property
    def may_be_infinitive(self) -> bool:
        """A parser may take a verb after the learner's "to" for a noun, once the "to" has gone."""
        if self.was != "to" or self.next.form not in words("built.verb"):
            return False
        cue = self.change.before.lemma
        takes_to = cue in words("verbs.infinitive") or cue in words("verbs.either-form")
        if takes_to and cue not in words("going-verbs") and not is_person(self.object):
            return True
        is_bare = self.next.tag == "NN" and self.next.relation != "compound"
        return is_bare and not self.noun & words("at-places")

    @fact
    def earlier(self) -> set[str]:
        """The lemmas of the few words before the edit."""
        start = self.change.start
        return {word.lemma for word in self.sentence.words[max(0, start - NEAR) : start]}

    @fact
    def soon(self) -> set[str]:
        """The forms of the few words after it, up to a mark."""
        ahead = self.sentence.words[self.change.end : self.change.end + NEAR]
        return {word.form for word in takewhile(lambda word: word.upos != "PUNCT", ahead)}

    @fact
    def first_of_pair(self) -> Word:
        """The same preposition, in the phrase that a word such as "and" joins this one to."""
        earlier = self.sentence.words[max(0, self.change.start - 2 * NEAR) : self.change.start]
        while earlier and earlier[-1].form in ("also", "even", "not", "only"):
            earlier.pop()
        if not earlier or earlier[-1].form not in ("and", "or", "but", "than"):
            return NOBODY
        phrase = takewhile(lambda word: word.upos != "AUX", reversed(earlier))
        return next((w for w in phrase if w.form == self.now and w.tag != "TO"), NOBODY)

    @fact
    def preposition(self) -> str:
        """The new preposition, in lower case and without any article."""
        return self.now

    @fact
    def old_preposition(self) -> str:
        """The same of the learner's."""
        return self.was

    @fact
    def opener(self) -> Word:
        """The first word after the preposition."""
        return self.next

    @fact
    def is_opener_new(self) -> bool:
        """Whether the correction wrote that word too."""
        return self.change.is_corrected(self.next)

    @fact
    def is_phrase_added(self) -> bool:
        """Whether it came with a pronoun as its object, so that no preposition was missing."""
        edit = self.change.edit_of(self.object)
        is_added = self.object in self.change.words or bool(edit and not edit.old)
        return is_added and self.object.upos == "PRON" and not self.was

    @fact
    def may_follow_no_verb(self) -> bool:
        """Whether the word before stands where a noun or adjective does: "the use", "do harm"."""
        word = self.change.word(self.change.start - 2)
        is_determiner = word.form in ARTICLES or word.tag == "PRP$"
        return is_determiner or word.lemma in ("cause", "get")

    @fact
    def is_part_of_place(self) -> bool:
        """Whether the learner's "of" follows a plural, as in "the towns of Italy"."""
        return self.was == "of" and self.change.before.tag == "NNS"

    @fact
    def is_time_spent_in(self) -> bool:
        """Whether the learner's "in" follows "spend time", where it can be right."""
        return self.was == "in" and {"spend", "time"} <= self.earlier

    @fact
    def has_perfect(self) -> bool:
        """Whether the sentence has a perfect tense."""
        return any(word.lemma == "have" and word.upos == "AUX" for word in self.sentence.words)

    @fact
    def object(self) -> Word:
        """The head of the phrase that follows."""
        head = self.last.head
        if self.next.tag in ("WP", "WRB") or self.next.form in ("whether", "being"):
            return self.next
        if self.last.relation not in ("case", "mark") or head.index < self.next.index:
            head = noun_opened_by(self.next)
            head = noun_opened_by(head.head) if head.relation == "nmod:poss" else head
        is_nominal = head.upos in (*NOMINAL, "SYM", "DET") or head.tag == "VBG"
        return head if is_nominal or head.form in words("no-to-adverbs") else NOBODY

    @fact
    def object_phrase(self) -> list[Word]:
        """The words after the preposition, up to the head of its object."""
        last = max((word.index for word in noun_phrase(self.object)), default=-1)
        last += bool(self.object) and self.change.word(last + 1).form in words("nouns.months")
        last += self.object.form == "each" and self.change.word(last + 1).form == "other"
        return self.sentence.words[self.next.index : last + 1]

    @fact
    def phrase(self) -> list[Word]:
        """The new preposition and its object, whole in "between A and B" and "by using it"."""
        noun, phrase = self.object, self.object_phrase
        link = "conj" if self.now == "between" else "obj" if noun.tag == "VBG" else ""
        rest = noun_phrase(noun.child(link))
        if phrase and rest and 0 < rest[0].index - phrase[-1].index <= 1 + (link == "conj"):
            phrase = self.sentence.words[self.next.index : rest[-1].index + 1]
        return [*self.change.words, *phrase] if noun else []

    @fact
    def noun(self) -> set[str]:
        """What a list may call the object: "stops", "stop" and "bus stop"."""
        noun, before = self.object, self.change.word(self.object.index - 1)
        return {noun.form, noun.lemma.lower(), f"{before.form} {noun.lemma.lower()}"}

    @fact
    def after_object(self) -> Word:
        """The word after the object's phrase."""
        return self.change.word(self.object_phrase[-1].index + 1) if self.object_phrase else NOBODY

    @fact
    def is_someone(self) -> bool:
        """Whether the object may be a person."""
        return is_person(self.object) or self.object.form in words("someone")

    @fact
    def is_area(self) -> bool:
        """Whether one can be inside the object. An unknown name is taken for a place."""
        is_name = self.object.upos == "PROPN" and not (self.time or self.is_someone)
        is_name = is_name and self.object.form not in words("built.language-or-nationality")
        return is_name or bool(
            self.noun & words("in-places") or self.noun & words("built.building")
        )

    @fact
    def time(self) -> str:
        """The kind of time that the object is: length, day, part, point or period."""
        noun, forms = self.object, [word.form for word in self.object_phrase]
        if noun.lemma in words("lengths-of-time") and words("period-signs").isdisjoint(forms):
            is_counted = NOBODY.index < noun.child("nummod").index < noun.index
            is_counted |= forms[:-1] in (["a"], ["an"]) or forms == [f"{noun.lemma}s"]
            if is_counted or words("length-signs") & {*forms[:-1]}:
                return "length"
        near = [*forms, self.change.word(noun.index + 2).form * (self.after_object.form == "of")]
        is_date = is_time(noun) or _DAY_OF_MONTH.fullmatch(noun.form)
        if is_date and words("nouns.months") & {*near}:
            return "day" if any(map(_DAY_OF_MONTH.fullmatch, near)) else "period"
        if noun.lemma in words("parts-of-day"):
            return "part" if {*forms[:-1]} <= {"the", "early", "late"} else "day"
        if noun.form == "days" and words("period-signs") & {*forms}:
            return "period"
        for kind in ("day", "point", "period"):
            if self.noun & words(f"time-{kind}"):
                return kind
        if is_time(noun) and (noun.form[0].isdigit() or noun.child("nummod")):
            return "period" if noun.form[:4].isdigit() else "point"
        is_hour = " ".join(forms) in words("clock-hours") and self.after_object.form != "of"
        return "point" if self.now == "at" and is_hour else ""

    @fact
    def set_phrase(self) -> list[Word]:
        """The set phrase that the new preposition opens."""
        found = set_phrase(self.change, phrases("preposition")) if self.now else []
        is_whole = (
            found and found[0].index == self.change.start and len(found) > len(self.change.new)
        )
        is_whole = is_whole and (self.object in found or found[-1].relation.startswith(_ADVERBIAL))
        return found if is_whole else self.phrase if self.noun_chooses else []

    @fact
    def noun_chooses(self) -> bool:
        """Whether the object calls for the new preposition, whatever describes it."""
        return self.object.lemma in listed_with("before-noun", self.now)

    @fact
    def was_set(self) -> bool:
        """Whether the learner's preposition was part of a set phrase."""
        is_own = self.object.lemma in listed_with("before-noun", self.was)
        if any(word.form == "own" for word in self.object_phrase[:-1]):
            return is_own  # "of my own" is no set phrase in "of my own life".
        if " " in self.was or (self.next.relation in ("amod", "compound") and self._opens_phrase):
            return is_own  # Nor is "in public" one in "in public transport".
        return is_own or (bool(self.was) and was_set_phrase(self.change, phrases("preposition")))

    @property
    def _opens_phrase(self) -> bool:
        return f"{self.was} {self.next.form}" in phrases("preposition")

    @fact
    def compound(self) -> list[Word]:
        """The preposition of several words that the new word completes."""
        found = set_phrase(self.change, words("compound-prepositions")) if self.now else []
        return [] if all(map(self.change.is_corrected, found)) else found
