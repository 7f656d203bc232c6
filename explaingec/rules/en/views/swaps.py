"""One real word in place of another: what each means, and which words it goes with."""

from collections import defaultdict
from functools import cache
from itertools import product, starmap

from explaingec.rules.en.families import are_related, classes
from explaingec.rules.en.glosses import (
    Glosses,
    as_twins,
    as_usual,
    entries,
    fits_form,
    listed_together,
    more_formal,
    synonyms,
)
from explaingec.rules.en.meanings import term
from explaingec.rules.en.morphology import is_word, lemmas
from explaingec.rules.en.phrases import first_conjunct
from explaingec.rules.en.views.vocabulary import Wording
from explaingec.rules.en.words import words
from explaingec.rules.views import Term, fact, lazy
from explaingec.syntax import NOBODY, Word

LONGEST_ENTRY = 4


@cache
def collocations() -> dict[tuple[str, str], list[tuple[set[str], set[str]]]]:
    """For each kind of partnership and base word, the right partners and the wrong ones."""
    index = defaultdict(list)
    for kind, base, right, wrong in words.rows("collocations"):
        index[kind, base].append(({*right.split()}, {*wrong.split()}))
    return dict(index)


class Swap(Wording):
    """Real words in place of others."""

    name = "swap"

    @classmethod
    def suits(cls, old: str, new: str) -> bool:
        is_short = max(old.count(" "), new.count(" ")) < LONGEST_ENTRY
        return is_short and old[:1].isalpha() and new[:1].isalpha() and is_word(old.split()[0])

    @fact
    def old_lemma(self) -> set[str]:
        """The plain forms that the learner's word may have."""
        return {*entries(self.change.swap[0])}

    @fact
    def is_family(self) -> bool:
        """Whether the two words have one root, which is a matter of word classes."""
        return are_related(self.change.old[-1], self.head.form)

    @lazy
    def _pairs(self) -> list[tuple[str, str]]:
        """What the two sides may be looked up as, the written forms first."""
        old, new = (text.lower().replace("’", "'") for text in self.change.texts)
        if not self.old_lemma.isdisjoint(news := entries(self.change.swap[1])):
            return [(old, new)]
        olds = dict.fromkeys([old, *entries(self.change.swap[0])])
        return list(product(olds, dict.fromkeys([new, *news])))

    @lazy
    def _wider_pairs(self) -> list[tuple[str, str]]:
        """The same, with the verb before the edit or the particle after it."""
        (old, new), verb, particle = self._pairs[0], self.before.lemma, self.after.form
        olds = [text for one in entries(self.change.swap[0]) for text in (f"{one} {particle}", one)]
        phrasal = [self._phrasal_verb] if self._phrasal_verb and self.is_other_word else []
        return [*product(olds, phrasal), (f"{verb} {old}", f"{verb} {new}")]

    @lazy
    def _phrasal_verb(self) -> str:
        both = f"{self.head.lemma} {self.after.form}"
        return both if self.head.upos == "VERB" and term("phrasal-verbs", both) else ""

    @lazy
    def _terms(self) -> Glosses | None:
        upos = {"AUX": "VERB", "PROPN": "NOUN"}.get(self.head.upos, self.head.upos)
        found = listed_together(self._pairs + self._wider_pairs, upos)
        if not found and self.is_other_word:
            twins = None if self.is_family else as_twins(self._pairs, upos)
            found = twins or as_usual(self._pairs, upos)
        return found if found and all(map(fits_form, self.change.swap, found[1:])) else None

    @fact
    def likeness(self) -> str:
        """How the two words are related: sound-alike, look-alike, contrasts, fields or usual."""
        return self._terms[0] if self._terms else ""

    @fact
    def old_meaning(self) -> Term | None:
        """What the learner's word means."""
        return self._terms and self._terms[1]

    @fact
    def new_meaning(self) -> Term | None:
        """What the new word means."""
        return self._terms and self._terms[2]

    @fact
    def old_word(self) -> str:
        """The learner's word, in the form that is explained."""
        return self.old_meaning.keys[-1] if self.old_meaning else ""

    @fact
    def new_word(self) -> str:
        """The new word, likewise."""
        return self.new_meaning.keys[-1] if self.new_meaning else ""

    @fact
    def is_glossed_whole(self) -> bool:
        """Whether those two are all that changes, but for an article or a preposition."""
        old, new = (
            [w for w in side.split() if w not in words("articles")] for side in self.change.swap
        )
        old, new = (s[:-1] if s[1:] and s[-1] in words("prepositions") else s for s in (old, new))
        fits = len(old) <= len(self.old_word.split()) and len(new) <= len(self.new_word.split())
        return fits and not self.change.is_part

    @fact
    def is_other_class(self) -> bool:
        """Whether the words round it call for a class that only the new word has."""
        word, own = self.head, classes(self.change.old[0])
        is_plain = word.tag == "VB" and word.child("aux", "mark").lemma not in ("", "be", "have")
        signs = {
            "VERB": is_plain or (word.tag in ("VBD", "VBZ") and word.child("nsubj")),
            "NOUN": word.child("det", "nmod:poss") and word.relation != "compound",
            "ADJ": word.child("cop") or (word.relation == "amod" and word.head.child("det")),
        }
        is_fit = signs.get(word.upos) and word.upos in classes(word.form)
        return bool(self.change.is_one_word and is_fit and own and word.upos not in own)

    @fact
    def is_same_class(self) -> bool:
        """Whether the learner had a word of content that can be of the new word's class."""
        own = set(self.change.old) - words("grammar-words") - words("be")
        return any(self.head.upos in classes(word) for word in own)

    @fact
    def article(self) -> Word:
        """The determiner that the learner gave the noun."""
        word = self.head.child("det")
        return NOBODY if word and self.change.is_corrected(word) else word

    @fact
    def is_in_compound(self) -> bool:
        """Whether the new noun makes one name with another, as in "search engine"."""
        return self.head.relation == "compound" or bool(self.head.child("compound"))

    @fact
    def is_same_sense(self) -> bool:
        """Whether the two words are too close in meaning for their glosses to tell them apart."""
        return any(new in synonyms().get(old, ()) for old, new in self._pairs)

    @fact
    def has_other_sense(self) -> bool:
        """Whether a word beside it, such as a particle, or a mere move makes a gloss unfit."""
        is_phrasal = self.likeness == "usual" and self._phrasal_verb
        has_particle = is_phrasal or self.head.child("compound:prt") or self.after.tag == "RP"
        is_duty = self.head.lemma == "have" and self.after.form == "to"
        is_moved = sorted(self.change.old) == sorted(self.change.new)
        is_negated = ("not" in self.change.old) != ("not" in self.change.new)
        is_link = self.head.lemma == "go" or (self.head.lemma == "keep" and not self.is_same_sense)
        is_change = is_link and self.head.child("xcomp").upos == "ADJ"
        is_adjective = self.head.relation == "amod" and self.head.tag == "VBG"
        return (
            is_moved
            or is_duty
            or is_change
            or is_negated
            or self.head.form.startswith("well-")
            or self.before.form == "-"
            or (is_adjective and self.new_word not in ("", self.head.form))
            or bool(has_particle and " " not in self.new_word)
        )

    @fact
    def more_formal(self) -> str:
        """Which of the two is the more formal: "old" or "new"."""
        return next(filter(None, starmap(more_formal, self._pairs)), "")

    @fact
    def is_only_register(self) -> bool:
        """Whether no word comes or goes but those of the formal and the informal term."""
        old, new = (len(side.split()) for side in self.change.swap)
        return any(
            more_formal(*pair) and len(pair[0].split()) >= old and len(pair[1].split()) >= new
            for pair in self._pairs
        )

    @fact
    def object(self) -> Word:
        """The noun that a new verb acts on, wherever it stands."""
        verb = self.head
        # A parser may take the "does" of "does karate" for an auxiliary of the noun.
        is_above = verb.relation[:3] == "acl" or (verb.relation, verb.head.upos) == ("aux", "NOUN")
        noun = verb.child("obj", "nsubj:pass") or verb.child("iobj")
        noun = noun or (verb.head if is_above else NOBODY)
        asked = self.change.word(verb.child("nsubj").index - 1)  # As in "what move you make".
        is_asked = asked.upos == "NOUN" and self.change.word(asked.index - 1).form == "what"
        noun = asked if is_asked and noun.upos != "NOUN" else noun
        noun = NOBODY if self.outcome else noun
        return noun.child("nmod") or noun if noun.form in words("amounts") else noun

    @fact
    def is_sport_practice(self) -> bool:
        """Whether the learner wrote "practise" of a sport or a game."""
        if self.old_lemma.isdisjoint(("practise", "practice")):
            return False
        lists = ("played-games", "gone-activities", "done-activities")
        is_played = self.head.lemma == "play" and self.object.form in ("it", "them")
        return is_played or any(not words(name).isdisjoint(self.sentence.forms) for name in lists)

    @fact
    def outcome(self) -> Word:
        """The adjective or plain verb after the object, as in "make it easier"."""
        word = self.head.child("xcomp") if self.head.child("obj") else NOBODY
        return word if word.tag in ("JJ", "JJR", "VB") and not word.child("mark") else NOBODY

    @lazy
    def _partnership(self) -> tuple[Word, str]:
        word, subject = self.head, self.head.child("nsubj")
        bases = {"verb-noun": self.object, "noun-verb": subject}
        if word.upos == "ADV":
            bases = {"adverb-adjective": word.head, "verb-adverb": word.head}
        elif word.upos != "VERB" or word.relation == "amod":
            first = first_conjunct(word)
            noun = first.head if first.relation in ("amod", "compound") else NOBODY
            is_near = word.index - subject.index <= LONGEST_ENTRY
            bases = {"adjective-noun": subject if subject and is_near else noun}
        news = {word.form, *lemmas(word.form)}
        is_other = self.is_other_word and not self.is_family
        for kind, base in bases.items() if is_other else ():
            edit = self.change.edit_of(base)
            if self.change.covers(base) or (edit and base.form[:2] not in edit.swap[0]):
                continue
            rows = collocations().get((kind, base.lemma)) or collocations().get(
                (kind, base.form), []
            )
            for right, wrong in (row for row in rows if news & row[0]):
                if any(self.old_lemma & other for other, _ in rows):
                    return base, "right" if self.old_lemma & right else "different"
                return base, "wrong" if self.old_lemma & wrong else "unknown"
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
        """The new word and its partner."""
        return [self.head, self.partner] if self.partner else []
