"""A changed preposition or particle, with its object and the words that may govern it."""

from __future__ import annotations

import re
from typing import Self

from explaingec.rules.en.change import Change
from explaingec.rules.en.phrases import NOMINAL, first_conjunct, noun_opened_by, noun_phrase
from explaingec.rules.en.set_phrases import phrases, set_phrase, was_set_phrase
from explaingec.rules.en.usage import is_person, is_time, listed_with, takes
from explaingec.rules.en.views.words import EnglishView
from explaingec.rules.en.words import ARTICLES, POSSESSIVES, words
from explaingec.rules.views import Term, fact, lazy
from explaingec.syntax import NOBODY, Word

_DAY_OF_MONTH = re.compile(r"\d\d?(st|nd|rd|th)?|first|second|third|\w+[^n]th|\w+enth")


def _bare(side: str) -> str:
    """One side of an edit, without an article that changes along with the preposition."""
    rest, _, last = side.rpartition(" ")
    return rest if last in ARTICLES or last in POSSESSIVES else side


def _term(table: str, *keys: str) -> Term | None:
    entry = words.meanings(table)
    for key in keys:
        entry = entry.get(key, {})
    return Term(table, keys) if entry else None


class Preposition(EnglishView):
    """A preposition or particle added, removed or swapped. The "to" of an infinitive is none."""

    name = "preposition"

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
        if not cls.suits(*change.swap) or change.head.upos == "VERB":
            return None
        view = cls(change)
        # A parser may take a verb after the learner's "to" for a noun, once the "to" has gone.
        is_verb = view.next.tag == "NN" and view.next.form in words("built.verb")
        is_verb &= view.was == "to" and view.next.form not in words("at-places")
        is_verb |= view.next.tag == "VB" or (view.last.tag == "TO" and view.next.upos == "ADV")
        if is_verb and "to" in (view.was, view.now):
            return None
        # It is a conjunction ("after we left"), unless a question word follows ("about what").
        opens_clause = view.last.relation == "mark" and view.last.head.child("nsubj", "nsubj:pass")
        return None if opens_clause and view.next.tag[:1] != "W" else view

    @fact
    def preposition(self) -> str:
        """The new preposition, in lower case and without any article."""
        return self.now

    @fact
    def old_preposition(self) -> str:
        """The same of the learner's."""
        return self.was

    @fact
    def object(self) -> Word:
        """The head of the phrase that follows."""
        head = self.last.head
        if self.next.tag in ("WP", "WRB"):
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
        return self.change.sentence.words[self.next.index : last + 1]

    @fact
    def phrase(self) -> list[Word]:
        """The new preposition and its object."""
        return [*self.change.words, *self.object_phrase] if self.object else []

    @fact
    def noun(self) -> set[str]:
        """What a list may call the object: "stops", "stop" and "bus stop"."""
        noun, before = self.object, self.change.word(self.object.index - 1)
        return {noun.form, noun.lemma.lower(), f"{before.form} {noun.lemma.lower()}"}

    @fact
    def opener(self) -> Word:
        """The first word after the preposition."""
        return self.next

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
        return is_name or bool(self.noun & (words("in-places") | words("built.building")))

    @fact
    def is_belonging(self) -> bool:
        """Whether it is "of" before a definite noun, which nearly any noun may take."""
        return self.now == "of" and self.change.before.lemma not in words("bound-to-of")

    @fact
    def is_particle(self) -> bool:
        """Whether the new word belongs to the verb more than to any object."""
        is_particle = self.last.tag == "RP" or self.now in words("mostly-particles")
        return is_particle or (self.verb is self.before and not (self.time or self.is_area))

    @fact
    def time(self) -> str:
        """The kind of time that the object is: length, day, part, point or period."""
        noun, forms = self.object, [word.form for word in self.object_phrase]
        if noun.lemma in words("lengths-of-time") and words("period-signs").isdisjoint(forms):
            is_counted = NOBODY.index < noun.child("nummod").index < noun.index
            if (
                is_counted
                or forms[:-1] in (["a"], ["an"])
                or words("length-signs") & {*forms[:-1]}
                or forms == [f"{noun.lemma}s"]
            ):
                return "length"
        near = [*forms, self.change.word(noun.index + 2).form * (self.after_object.form == "of")]
        if words("nouns.months") & {*near} and (
            is_time(noun) or _DAY_OF_MONTH.fullmatch(noun.form)
        ):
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
        return "point" if self.now == "at" and " ".join(forms) in words("clock-hours") else ""

    @lazy
    def governors(self) -> list[Word]:
        """The parser often misplaces a preposition, so the words next to its choice count too."""
        before = self.change.before
        in_tree = first_conjunct(self.object).head if self.object else self.last.head
        near = [before, in_tree]
        near += [w.head for w in near if w.relation in ("obj", "advmod", "compound:prt")]
        return [
            word
            for word in dict.fromkeys(near)
            if word.upos in ("VERB", "ADJ", "NOUN", "ADV") and word.index < self.change.start
        ]

    @fact
    def verb(self) -> Word:
        """The verb that the phrase follows."""
        return next((word for word in self.governors if word.upos == "VERB"), NOBODY)

    def _chooses(self, word: Word, preposition: str) -> bool:
        between = self.change.sentence.words[word.index + 1 : self.change.start]
        if any(other.upos in NOMINAL for other in between):
            return word.upos == "VERB" and word.lemma in listed_with("after-object", preposition)
        is_near = len(between) < 3 and not {w.upos for w in between} & {"ADP"}
        return is_near and takes(word, preposition)

    @fact
    def chooser(self) -> Word:
        """The word that takes the new preposition, unless the object itself calls for that."""
        word = next((word for word in self.governors if self._chooses(word, self.now)), NOBODY)
        if word is self.change.before and (word.lemma in words("bound") or word.upos == "ADJ"):
            return NOBODY if self.time in ("length", "period") and word.upos == "ADJ" else word
        is_place = self.noun & words(f"{self.now}-places") if self.now in ("in", "on", "at") else ()
        is_place = is_place and (self.was or word.upos == "VERB")
        return NOBODY if is_place or self.set_phrase or (self.time and self.now != "of") else word

    @fact
    def chooser_class(self) -> str:
        """VERB, ADJ or NOUN. A participle that describes, such as "married", is an adjective."""
        word = self.chooser
        return "ADJ" if word.tag == "VBN" and word.form in words("like-adjectives") else word.upos

    @fact
    def is_next_to_chooser(self) -> bool:
        """Whether nothing stands between that word and its preposition."""
        return bool(self.chooser) and self.chooser is self.change.before

    @fact
    def new_chooser(self) -> Change | None:
        """The edit that put that word, or the verb, in place of another."""
        word = self.chooser or self.verb
        edit = self.change.edit_of(word)
        return edit if edit and edit.old and word.form[:2] not in edit.swap[0] else None

    @fact
    def took_old(self) -> bool:
        """Whether the learner's preposition belongs to a word before it, or made a set phrase."""
        near = self.governors
        if self.was == "of":  # Nearly any noun can have it, so the tables prove nothing.
            near = [w for w in near if w.upos != "NOUN" or w.lemma in words("bound-to-of")]
        return self.was_set or any(self._chooses(word, self.was) for word in near)

    @fact
    def is_known_slip(self) -> bool:
        """Whether the word before is one that learners wrongly give the old preposition."""
        return self.change.before.lemma in listed_with("never-before", self.was)

    @fact
    def set_phrase(self) -> list[Word]:
        """The set phrase that the new preposition opens."""
        found = set_phrase(self.change, phrases("preposition")) if self.now else []
        is_whole = found and self.object in found and found[0].index == self.change.start
        is_own = self.object.lemma in listed_with("before-noun", self.now)
        return found if is_whole else self.phrase if is_own else []

    @fact
    def was_set(self) -> bool:
        """Whether the learner's preposition was part of a set phrase."""
        is_own = self.object.lemma in listed_with("before-noun", self.was)
        return is_own or (bool(self.was) and was_set_phrase(self.change, phrases("preposition")))

    @fact
    def compound(self) -> list[Word]:
        """The preposition of several words that the new word completes."""
        found = set_phrase(self.change, words("compound-prepositions")) if self.now else []
        return [] if all(map(self.change.is_corrected, found)) else found

    @fact
    def fronted(self) -> Word:
        """The object of a preposition that ends a question, a relative clause or an infinitive."""
        clause = self.change.before
        noun = self.change.word(clause.index - 2)
        if clause.child("mark").form == "to" and noun.upos == "NOUN":
            return noun
        clause = clause.head if clause.relation in ("xcomp", "obj") else clause
        if clause.relation.startswith("acl"):
            return clause.head
        earlier = self.change.sentence.words[: self.change.start]
        return next((word for word in reversed(earlier) if word.tag == "WP"), NOBODY)

    def _sense(self, word: str) -> Term | None:
        of_time = self.time and _term("prepositions", "of-time", word)
        return of_time or _term("prepositions", "alone", word)

    @fact
    def old_sense(self) -> Term | None:
        """What the learner's preposition means."""
        return self._sense(self.was)

    @fact
    def new_sense(self) -> Term | None:
        """What the new one means."""
        return self._sense(self.now)

    @lazy
    def _two_way(self) -> tuple[Word, str]:
        senses, both = words.meanings("prepositions"), {self.was, self.now}
        entries = ((word, entry) for word in self.governors for entry in (word.form, word.lemma))
        return next(((w, e) for w, e in entries if both <= {*senses.get(e, ())}), (NOBODY, ""))

    @fact
    def two_way(self) -> Word:
        """The word before, if it takes either preposition and they mean different things."""
        return self._two_way[0]

    @fact
    def old_pattern(self) -> Term | None:
        """What the learner's preposition means after that word."""
        return _term("prepositions", self._two_way[1], self.was)

    @fact
    def new_pattern(self) -> Term | None:
        """What the new one means there."""
        return _term("prepositions", self._two_way[1], self.now)

    @fact
    def phrasal(self) -> str:
        """The plain form of the verb that stands before the particle or before its object."""
        before = self.change.before
        return self.verb.lemma if self.verb in (before, before.head) else ""

    def _phrasal_verb(self, particle: str) -> Term | None:
        entries = (f"{self.phrasal} {particle}{end}" for end in (f" {self.next.form}", ""))
        return next(filter(None, (_term("phrasal-verbs", entry) for entry in entries)), None)

    @fact
    def old_phrasal(self) -> Term | None:
        """What the verb means with the learner's particle."""
        return self._phrasal_verb(self.was) if self.was else None

    @fact
    def new_phrasal(self) -> Term | None:
        """What it means with the new one."""
        return self._phrasal_verb(self.now) if self.now else None

    @fact
    def old_verb(self) -> str:
        """The learner's phrasal verb, in its plain form."""
        return self.old_phrasal.keys[0] if self.old_phrasal else ""

    @fact
    def new_verb(self) -> str:
        """The new one, likewise."""
        return self.new_phrasal.keys[0] if self.new_phrasal else ""
