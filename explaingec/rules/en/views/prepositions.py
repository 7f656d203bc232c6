"""A changed preposition or particle, with the words that may govern it and what it means."""

from explaingec.rules.en.change import Change
from explaingec.rules.en.meanings import term
from explaingec.rules.en.phrases import NOMINAL, first_conjunct
from explaingec.rules.en.usage import listed_with, takes
from explaingec.rules.en.views.prepositional_phrases import PrepositionalPhrase
from explaingec.rules.en.words import words
from explaingec.rules.views import Term, fact, lazy
from explaingec.syntax import NOBODY, Word


class Preposition(PrepositionalPhrase):
    """A preposition or particle added, removed or swapped. The "to" of an infinitive is none."""

    name = "preposition"

    @property
    def leaves_out_article(self) -> bool:
        old, new = (words("articles").intersection(side.split()) for side in self.change.swap)
        return old != new and all(self.change.swap)

    @fact
    def is_belonging(self) -> bool:
        """Whether it is the "of" of an owner or a whole, which nearly any noun may take."""
        return self.now == "of" and self.change.before.lemma not in words("bound-to-of")

    @fact
    def is_particle(self) -> bool:
        """Whether the new word belongs to the verb more than to any object."""
        is_particle = self.last.tag == "RP" or self.now in words("mostly-particles")
        if self.last.relation == "case" and self.verb.lemma in words("verbs.motion"):
            return False
        return is_particle or (self.verb is self.before and not (self.time or self.is_area))

    @lazy
    def governors(self) -> list[Word]:
        """The parser often misplaces a preposition, so the words next to its choice count too."""
        before = self.change.before
        in_tree = first_conjunct(self.object).head if self.object else self.last.head
        near = [before, in_tree]
        near += [w.head for w in near if w.relation in ("obj", "iobj", "advmod", "compound:prt")]
        return [
            word
            for word in dict.fromkeys(near)
            if word.upos in ("VERB", "ADJ", "NOUN", "ADV") and word.index < self.change.start
        ]

    @fact
    def governor(self) -> Word:
        """The word that the phrase completes."""
        return next(iter(self.governors), NOBODY)

    @fact
    def verb(self) -> Word:
        """The verb that the phrase follows."""
        return next((word for word in self.governors if word.upos == "VERB"), NOBODY)

    def _chooses(self, word: Word, preposition: str) -> bool:
        between = self.sentence.words[word.index + 1 : self.change.start]
        if any(other.upos in NOMINAL for other in between):
            return word.upos == "VERB" and word.lemma in listed_with("after-object", preposition)
        is_near = len(between) < 3 and not {w.upos for w in between} & {"ADP"}
        return is_near and takes(word, preposition)

    @fact
    def mixed_up(self) -> Word:
        """A word just before, which takes the new preposition and is known not to take the old."""
        is_place = self.was in ("in", "at") and (self.is_area or self.noun & words("either-places"))
        if is_place or self.was_set or (self.time and self.was in ("in", "on", "at", "for")):
            return NOBODY
        listed = listed_with("mixed-up", f"{self.was}-{self.now}")
        for word in self.governors:
            between = self.sentence.words[word.index + 1 : self.change.start]
            is_near = len(between) < 3 and not {w.upos for w in between} & {"ADP", "VERB"}
            sign = "/n" * (word.upos == "NOUN")
            if is_near and {word.form + sign, word.lemma + sign} & listed:
                return word if word.upos == "VERB" or not between else NOBODY
        return NOBODY

    @fact
    def chooser(self) -> Word:
        """The word that takes the new preposition, unless the object itself calls for that."""
        if self.mixed_up:
            return self.mixed_up
        word = next((word for word in self.governors if self._chooses(word, self.now)), NOBODY)
        if word is self.change.before and (word.lemma in words("bound") or word.upos == "ADJ"):
            return NOBODY if self.time in ("length", "period") and word.upos == "ADJ" else word
        is_open = self.was or word.upos == "VERB"
        is_place = is_open and self.noun & listed_with("places-after", self.now)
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
    def allows_old(self) -> bool:
        """Whether good writers use the learner's preposition too after the word that chooses."""
        word = self.chooser or self.before
        entry = "infinitive" if self.was == "to" and self.was_other_use else self.was
        return bool({word.form, word.lemma} & listed_with("also-with", entry))

    @fact
    def took_old(self) -> bool:
        """Whether the learner's preposition belongs to a word before it, or made a set phrase."""
        near = self.governors
        if self.was == "of":  # Nearly any noun can have it, so the tables prove nothing.
            near = [w for w in near if w.upos != "NOUN" or w.lemma in words("bound-to-of")]
        names_doer = self.was == "by" and self.before.tag == "VBN" and not self.time
        is_right = self.was_set or names_doer or self.allows_old
        return is_right or any(self._chooses(word, self.was) for word in near)

    @fact
    def pattern(self) -> list[Word]:
        """The word that takes the new preposition, and the phrase."""
        word = self.chooser or self.completed
        return [word, *self.phrase] if word and self.phrase else []

    @fact
    def completed(self) -> Word:
        """The word just before, if the tree too hangs the phrase on it."""
        before = self.change.before
        if before.upos == "ADV" and before.head.index == before.index - 1:
            before = before.head
        return before if self.object and first_conjunct(self.object).head is before else NOBODY

    @fact
    def subject(self) -> Word:
        """The subject of the verb."""
        return self.verb.child("nsubj")

    @fact
    def is_after_superlative(self) -> bool:
        """Whether the noun before has a superlative: "the tallest tower"."""
        start = self.change.start
        tags = [word.tag for word in self.sentence.words[max(0, start - 4) : start]]
        return (
            self.change.before.upos == "NOUN"
            and "IN" not in tags[-2:]
            and bool({"JJS", "RBS"} & {*tags})
        )

    @fact
    def was_other_use(self) -> bool:
        """Whether the learner's word opened other words, such as a verb after "to"."""
        edit = self.change.edit_of(self.next)
        lost = (c for c in self.change.others if c.start == self.change.end and c.old[1:])
        was_verb = bool(edit and self.was == "to" and self.next.form.endswith("ing"))
        return was_verb or self.may_be_infinitive or any(lost)

    @fact
    def is_known_slip(self) -> bool:
        """Whether the word before is one that learners wrongly give the old preposition."""
        return self.change.before.lemma in listed_with("never-before", self.was)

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
        earlier = self.sentence.words[: self.change.start]
        return next((word for word in reversed(earlier) if word.tag == "WP"), NOBODY)

    def _sense(self, word: str) -> Term | None:
        of_time = self.time and term("prepositions", "of-time", word)
        return of_time or term("prepositions", "alone", word)

    @fact
    def old_sense(self) -> Term | None:
        """What the learner's preposition means."""
        return None if self.was_other_use else self._sense(self.was)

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
        return term("prepositions", self._two_way[1], self.was)

    @fact
    def new_pattern(self) -> Term | None:
        """What the new one means there."""
        return term("prepositions", self._two_way[1], self.now)

    @fact
    def old_idiom(self) -> Term | None:
        """What the learner's preposition means before this object, if both make set phrases."""
        return term(
            "prepositions", " ".join(w.form for w in self.object_phrase) + "/object", self.was
        )

    @fact
    def new_idiom(self) -> Term | None:
        """What the new one means there."""
        return self.old_idiom and term("prepositions", self.old_idiom.keys[0], self.now)

    @fact
    def phrasal(self) -> str:
        """The plain form of the verb that stands before the particle or before its object."""
        before = self.change.before
        return self.verb.lemma if self.verb in (before, before.head) else ""

    def _phrasal_verb(self, particle: str) -> Term | None:
        entries = (f"{self.phrasal} {particle}{end}" for end in (f" {self.next.form}", ""))
        return next(filter(None, (term("phrasal-verbs", entry) for entry in entries)), None)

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
