"""An article or another determiner that is added, removed or swapped."""

from typing import Self

from explaingec.rules.en.change import Change
from explaingec.rules.en.morphology import degrees, is_noun, singulars
from explaingec.rules.en.particulars import mention_of, noun_from, pin_of
from explaingec.rules.en.quoting import Token
from explaingec.rules.en.set_phrases import phrases, set_phrase, was_set_phrase
from explaingec.rules.en.sounds import article_for
from explaingec.rules.en.usage import counted, counting, is_mass, is_person, is_time
from explaingec.rules.en.views.noun_phrases import NounPhraseView, is_prose
from explaingec.rules.en.words import NEGATIVES, words
from explaingec.rules.views import fact
from explaingec.syntax import NOBODY, Word

PIN_OPENING = 3
_COUNTS = {"never": 0, "seldom": 0, "either": 0, "usually": 1, "always": 1}


def _unit(side: str) -> bool:
    return " of " in f"{side} " and side.partition(" of")[0].split()[-1] in words("units-of-things")


class Determiner(NounPhraseView):
    """The words that open a noun phrase change."""

    name = "determiner"

    @classmethod
    def suits(cls, old: str, new: str) -> bool:
        return words("determining-words").issuperset(f"{old} {new}".split()) or _unit(new)

    @classmethod
    def of(cls, change: Change) -> Self | None:
        return cls(change, change.start)

    @fact
    def noun(self) -> Word:
        """The head of the phrase."""
        change = self.change
        first = change.word(change.end + (change.after.form == "of"))
        if _unit(change.key[1]):
            first = change.word(change.start + change.new.index("of") + 1)
        noun = noun_from(first, change)
        return noun if is_prose(noun) else NOBODY

    @fact
    def rest(self) -> list[Word]:
        """The phrase without the new words."""
        return self.phrase[len(self.change.new) :]

    @fact
    def counts_by_unit(self) -> bool:
        """Whether words such as "piece of" are added, where the learner counted the noun itself."""
        change, counters = self.change, words("counting-words")
        if not _unit(change.key[1]) or "of" in change.old:
            return False
        earlier = self.two_before.form if self.before.upos == "ADJ" else ""
        near = {earlier, self.before.form, *change.old}
        return self.before.upos == "NUM" or not counters.isdisjoint(near)

    @fact
    def near_edits(self) -> set[str]:
        """The edits within two words of this one, each as "old>new"."""
        return {">".join(c.key) for c in self.change.others if abs(c.start - self.start) <= 2}

    @fact
    def is_beside_edit(self) -> bool:
        """Whether another edit touches this one, so that the neighbours are not the learner's."""
        return any(c.start == self.change.end or c.end == self.start for c in self.change.others)

    @fact
    def is_descriptive_name(self) -> bool:
        """Whether a name of several words ends in an ordinary noun, as "Qing Dynasty" does."""
        noun, is_personal = self.noun.form, self.after.form in words("personal-names")
        ends_bare_name = noun in words("ends-of-bare-names")
        is_ordinary = counting(noun) in ("always", "either") and not ends_bare_name
        return is_ordinary and len(self.rest) > 1 and not is_personal

    @fact
    def needs_determiner(self) -> bool:
        """Whether the noun is singular, and counted in the sense that its phrase gives it."""
        noun, often = self.noun, counted(self.noun)
        if self.is_often_bare or self.was_set_phrase or noun.tag != "NN":
            return False
        if self.phrase[-1].upos == "NUM" or noun.form == "one" or self.picker:
            return False
        is_narrowed = self.is_described or bool(self.pin)
        if noun.form in words("bare-nouns") and noun.form not in ("government", "family"):
            is_free = noun.form in words("institutions") or is_person(noun) or is_time(noun)
            return (is_narrowed and not is_free) or self.lead.form in words("beside-a-thing")
        if self.following.tag == "POS":
            return often != "never" and noun.form not in words("nouns.mass")
        if often == "either":
            is_sort = not self.forms.isdisjoint(words("classifying-adjectives"))
            return self.is_described and noun.form in words("counted-with-modifier") and not is_sort
        return often == "always" or (often == "usually" and (is_narrowed or not is_mass(noun)))

    @fact
    def is_means(self) -> bool:
        """Whether "by" may say how something is done, as in "by train" and "by credit card"."""
        is_way = self.noun.form in words("ways-to-travel") or not self.is_described
        return self.before.form == "by" and is_way

    @fact
    def names_action(self) -> bool:
        """Whether the noun has the ending of an action or a quality."""
        return self.noun.form.endswith(tuple(words("abstract-endings")))

    @fact
    def has_numeral(self) -> bool:
        """Whether a number stands in the phrase or straight after it."""
        near = (*self.rest, self.following)
        return any(word.upos == "NUM" or word.form[-1:].isdigit() for word in near)

    @fact
    def forms(self) -> set[str]:
        """The words of the phrase, for a test of any of them."""
        return {word.form for word in self.rest}

    @fact
    def governor(self) -> Word:
        """The verb whose object or complement the phrase is."""
        is_object = self.noun.relation in ("obj", "xcomp")
        return self.noun.child("cop") or (self.noun.head if is_object else self.before)

    @fact
    def two_before(self) -> Word:
        """The token before `before`."""
        return self.change.word(self.start - 2)

    @fact
    def has_other_determiner(self) -> bool:
        """Whether a word beside the edit leaves no room for an article."""
        is_after_one = self.before.form in words("no-article-after") or self.before.tag == "POS"
        return is_after_one or self.after.form in words("no-article-before")

    @fact
    def sound(self) -> str:
        """Which of "a" and "an" fits the next word."""
        tokens = self.sentence.tokens[self.change.end : self.change.end + 2]
        return article_for(next((t for t in tokens if t not in "\"'“‘*"), ""))

    @fact
    def clashes(self) -> bool:
        """Whether the new word is the wrong one of "a" and "an"."""
        return {self.change.key[1], self.sound} == {"a", "an"}

    @fact
    def superlative(self) -> list[Word]:
        """A superlative in the phrase."""
        for word in self.rest:
            if word.form in ("most", "least"):
                described = self.change.word(word.index + 1)
                return [word, described] if described.tag in ("JJ", "VBN", "VBG") else []
            is_other_word = any(word.form in words(f"built.{c}") for c in ("noun", "adjective"))
            has_ending = any(tag == "JJS" for _, tag in degrees(word.form))
            if has_ending and (word.tag == "JJS" or not is_other_word):
                return [word]
        return []

    @fact
    def picker(self) -> Word:
        """An ordinal, or a word such as "same", that opens the phrase."""
        word = self.after
        is_ordinal = word.form[:1].isdigit() and word.form.endswith(("st", "nd", "rd", "th"))
        is_noun_itself = word is self.noun and word.form in words("pickers-and-nouns")
        picks = is_ordinal or word.form in words("picks-out-one")
        return word if picks and not is_noun_itself else NOBODY

    @fact
    def pin(self) -> list[Word]:
        """The start of the phrase or clause after the noun that says which one it is."""
        return pin_of(self.noun, self.following, self.change)

    @fact
    def pin_opening(self) -> list[Word]:
        """The first words of `pin`."""
        opening = self.pin[:PIN_OPENING]
        return opening[:-1] if opening and opening[-1].upos in ("ADP", "CCONJ") else opening

    @fact
    def mention(self) -> list[Token]:
        """The first mention of the same thing, in this sentence or a recent one."""
        return mention_of(self.rest, self.change)

    @fact
    def idiom(self) -> list[Word]:
        """The set phrase that the edit makes, if it allows no other article."""
        return self._whole(set_phrase(self.change, words("firm-phrases")))

    @fact
    def set_phrase(self) -> list[Word]:
        """The set phrase that the edit makes, though its words may be used in other ways too."""
        kind = "with-article" if self.change.new else "without-article"
        return self._whole(set_phrase(self.change, phrases(kind)))

    @fact
    def was_set_phrase(self) -> bool:
        """Whether the learner's words made a set phrase."""
        kind = "with-article" if self.change.old else "without-article"
        is_whole = len(self.rest) == 1 or self.change.old
        return bool(is_whole) and was_set_phrase(self.change, phrases(kind))

    @fact
    def negative(self) -> Word:
        """A negative word earlier in the clause."""
        for word in reversed(self.sentence.words[: self.start]):
            if word.form in NEGATIVES or word.form in ("without", "hardly"):
                return word
            if word.upos in ("PUNCT", "CCONJ", "SCONJ"):
                break
        return NOBODY

    @fact
    def is_question(self) -> bool:
        """Whether the sentence ends in a question mark."""
        return "?" in self.sentence.forms[-2:]

    @fact
    def recounted_noun(self) -> Change | None:
        """The edit that gave the noun another number, or made it countable or uncountable."""
        other = self.change.edit_of(self.noun)
        if not other or not other.old:
            return other
        old, new = other.old[-1], self.noun.form
        is_form = old in singulars(new) or new in singulars(old)
        return other if is_form or (is_noun(old) and _count(old) != _count(new)) else None

    @fact
    def new_next_word(self) -> Change | None:
        """The edit that changed the next word, where the learner's "a" or "an" fitted theirs."""
        for other in self.change.others:
            if other.start == self.change.end and (other.old or other.new):
                was = other.texts[0].split()[0] if other.old else ""
                was = was or "".join(self.sentence.tokens[other.end : other.end + 1])
                return other if article_for(was.partition("-")[0]) != self.sound else None
        return None

    def _whole(self, phrase: list[Word]) -> list[Word]:
        """There is no set phrase in "in the dark room" or "to the school of music"."""
        if not phrase or phrase[-1].index < self.noun.index:
            return []
        return [] if phrase[-1] is self.noun and self.pin and not self.change.new else phrase


def _count(noun: str) -> int:
    is_plural = noun in words("nouns.plural-only") or any(map(is_noun, singulars(noun)))
    return 2 if is_plural else _COUNTS[counting(noun)]
