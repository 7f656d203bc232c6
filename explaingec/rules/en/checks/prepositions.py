"""Lessons about prepositions and particles."""

from typing import NamedTuple

from explaingec.rules.en.change import Change
from explaingec.rules.en.findings import Family, Finding, found
from explaingec.rules.en.phrases import NOMINAL, first_conjunct, noun_opened_by, noun_phrase
from explaingec.rules.en.usage import NOUNS, PHRASAL, PHRASES, VERBS, is_time, set_phrase, takes
from explaingec.rules.en.words import PARTICLES, PREPOSITIONS, words
from explaingec.syntax import NOBODY, Word

_ANY = PREPOSITIONS | PARTICLES | PHRASES["compound_prepositions"]
_OF_TIME = words("time_prepositions")
_OF_PLACE = words("place_prepositions")
_PLACE_ADVERBS = words("place_adverbs")
_TIME_DETERMINERS = words("time_determiners")


class PrepositionChange(NamedTuple):
    """A preposition added, removed or swapped, with its object and the words it may depend on."""

    change: Change
    old: str
    new: str
    object: Word
    governors: list[Word]
    """The likeliest first."""

    @property
    def object_phrase(self) -> list[Word]:
        """The words after the preposition, up to the head of its object."""
        last = max((word.index for word in noun_phrase(self.object)), default=0)
        return self.change.sentence.words[self.change.end : last + 1]

    @property
    def whole(self) -> list[Word]:
        """The new preposition and its object."""
        return [*self.change.words, *self.object_phrase]

    def chooser(self, preposition: str) -> Word:
        """The governor that is known to take this preposition."""
        return next((word for word in self.governors if takes(word, preposition)), NOBODY)

    @property
    def is_mistaken(self) -> bool:
        """Whether the word before is known to take the old preposition, and not the new one."""
        before = self.change.before
        return before.upos != "NOUN" and takes(before, self.old) and not takes(before, self.new)


def preposition_change(change: Change) -> PrepositionChange | None:
    """The change seen as one of preposition. The "to" of an infinitive is none."""
    old, new = " ".join(change.old), " ".join(change.new)
    if not ((old in _ANY or not old) and (new in _ANY or not new)):
        return None
    if (new == "to" or (not new and old == "to")) and change.after.tag == "VB":
        return None
    if (
        change.head.tag == "TO"
        or change.head.upos == "VERB"
        or (not new and change.after.tag == "TO")
    ):
        return None
    preposition = change.head.head if change.head.relation == "fixed" else change.head
    attached = preposition.relation in ("case", "mark") and preposition.head.index >= change.end
    head = preposition.head if attached else noun_opened_by(change.after)
    if head.relation == "nmod:poss":
        head = head.head
    if not (attached or head.upos in NOMINAL or head.tag == "VBG" or head.form in _PLACE_ADVERBS):
        head = NOBODY
    if head.child("nsubj", "nsubj:pass") and preposition.relation == "mark":
        return None
    governor = first_conjunct(head).head if head and (attached or not new) else preposition.head
    candidates = [change.before, governor]
    if governor.relation in ("obj", "xcomp", "advmod"):
        candidates.append(governor.head)
    if change.before.relation == "obj":
        candidates.append(change.before.head)
    governors = [
        word
        for word in dict.fromkeys(candidates)
        if word.upos in ("VERB", "ADJ", "NOUN", "ADV") and word.index < change.start
    ]
    return PrepositionChange(change, old, new, head, governors)


FAMILY = Family(preposition_change)


def _is_free(p: PrepositionChange) -> bool:
    """Whether the object, as a time or in a set phrase, chooses the preposition by itself."""
    return bool(_time_wording(p) or set_phrase(p.change, "prepositional"))


@FAMILY.lesson
def phrasal_verb(p: PrepositionChange) -> Finding | None:
    """The verb and a particle make one meaning."""
    before = p.change.before
    verb = before.head if before.relation == "obj" else before
    if p.change.head.relation == "compound:prt":
        verb = p.change.head.head
    if verb.upos != "VERB" or verb.index > p.change.start:
        return None
    if not p.new:
        stray = p.old in ("up", "down", "out", "off", "away", "back")
        return found([verb], "removed", verb=verb) if stray else None
    is_particle = (
        p.change.head.upos == "ADV" or p.change.head.tag == "RP" or p.new in ("up", "out", "off")
    )
    if verb.lemma in PHRASAL.get(p.new, ()) and is_particle:
        return found([verb], sure=p.change.head.tag == "RP", verb=f"{verb.lemma} {p.new}")
    return None


@FAMILY.lesson
def preposition_after_word(p: PrepositionChange) -> Finding | None:
    """The word before chooses the preposition."""
    if not (p.old and p.new) or p.is_mistaken or p.change.head.tag == "RP":
        return None
    if chooser := p.chooser(p.new):
        if chooser is not p.change.before and _is_free(p):
            return None
        alone = chooser is p.change.before and not takes(chooser, p.old) and chooser.upos == "ADJ"
        return found([chooser, *p.object_phrase], sure=alone and not _is_free(p), word=chooser)
    return None


@FAMILY.lesson
def preposition_needed(p: PrepositionChange) -> Finding | None:
    """The word before cannot take its object without a preposition."""
    if p.old or not p.new or p.change.head.tag == "RP":
        return None
    if phrase := set_phrase(p.change, "compound_prepositions"):
        return found([*phrase, *p.object_phrase], "compound", phrase=phrase)
    before = p.change.before
    chooser = p.chooser(p.new)
    if (
        not chooser
        and p.new == "of"
        and before.upos in ("NOUN", "NUM", "PRON", "ADJ", "DET")
        and p.object
    ):
        return found([before, *p.object_phrase], "link", word=before, object=p.object_phrase)
    if not chooser or (chooser is not before and _is_free(p)) or p.object.form in _PLACE_ADVERBS:
        return None
    if not p.object:
        return found([chooser], "stranded", word=chooser)
    return found([chooser, *p.object_phrase], word=chooser, object=p.object_phrase)


@FAMILY.lesson
def preposition_not_needed(p: PrepositionChange) -> Finding | None:
    """The word before takes its object directly, or the word after takes no preposition."""
    if p.new or p.old not in PREPOSITIONS:
        return None
    before, after = p.change.before, p.change.after
    if after.form in _PLACE_ADVERBS and p.old in ("to", "in", "at"):
        return found([after], "adverb", sure=before.lemma in VERBS["motion"])
    if after.form in _TIME_DETERMINERS and (is_time(p.object) or p.object is after):
        return found(p.object_phrase, "time", sure=True) if p.object else None
    if before.form in ("despite", "near", "regarding", "like", "including") and p.object:
        return found([before, *p.object_phrase], sure=True, word=before, object=p.object_phrase)
    if before.upos != "VERB" or not p.object or p.old in ("up", "down", "off", "out"):
        return None
    transitive = before.lemma in VERBS["transitive"]
    if not transitive and (
        takes(before, p.old) or p.object.head is not before or is_time(p.object)
    ):
        return None
    return found([before, *p.object_phrase], sure=transitive, word=before, object=p.object_phrase)


def _time_wording(p: PrepositionChange) -> str:
    """The rule of time that the new preposition follows; "" if it is not of time, or breaks one."""
    noun = p.object
    if p.new not in _OF_TIME or not is_time(noun):
        return ""
    forms = {word.form for word in noun.subtree()[:8] if word.head is noun or word is noun}
    dated = any(form[:1].isdigit() and len(form.rstrip("sthrdn")) <= 2 for form in forms)
    if noun.form.rstrip("s") in NOUNS["days"] or (noun.form in NOUNS["months"] and dated):
        rule = ("on", "day")
    elif noun.form in NOUNS["months"] or (len(noun.form) == 4 and noun.form.isdigit()):
        rule = ("in", "month")
    elif (
        noun.form == "o'clock"
        or ":" in noun.form
        or noun.form.replace(".", "").endswith(("am", "pm"))
    ):
        rule = ("at", "clock")
    else:
        rule = (p.new, "default")
    if p.new in ("at", "on", "in"):
        return rule[1] if rule[0] == p.new else ""
    return "length" if p.new == "for" and (noun.child("nummod") or noun.tag == "NNS") else "default"


@FAMILY.lesson
def preposition_time(p: PrepositionChange) -> Finding | None:
    """The time expression chooses the preposition."""
    wording = _time_wording(p)
    if not wording:
        return None
    chosen = p.change.before.upos != "NOUN" and takes(p.change.before, p.new)
    sure = wording in ("day", "month", "clock") or (p.old and wording == "length" and not chosen)
    return found(p.object_phrase, wording, sure=bool(sure), phrase=p.whole)


@FAMILY.lesson
def preposition_place(p: PrepositionChange) -> Finding | None:
    """The place, or movement to it, chooses the preposition."""
    noun = p.object
    if p.new not in _OF_PLACE or is_time(noun) or noun.upos not in ("NOUN", "PROPN"):
        return None
    is_region = noun.form in NOUNS["names_without_the"] or noun.lemma in (
        "country",
        "city",
        "town",
        "village",
    )
    if not (
        is_region
        or noun.lemma in NOUNS["place"]
        or (noun.upos == "PROPN" and p.new in ("in", "at"))
    ):
        return None
    if p.new == "by" or (is_region and p.new in ("at", "on")):
        return None
    if p.new in ("to", "into", "onto", "towards"):
        verb = next((word for word in p.governors if word.lemma in VERBS["motion"]), NOBODY)
        return found([verb, *p.object_phrase], "direction", phrase=p.whole) if verb else None
    if p.new in ("from", "off") and p.chooser(p.new):
        return None
    wording = "region" if is_region and p.new == "in" else "default"
    return found(p.object_phrase, wording, phrase=p.whole)


@FAMILY.lesson
def preposition_phrase(p: PrepositionChange) -> Finding | None:
    """The phrase that it opens, or its meaning, fixes the preposition."""
    if not p.new or not p.object:
        return None
    phrase = set_phrase(p.change, "prepositional")
    if phrase and phrase[0].index == p.change.start and phrase[-1].index >= p.object.index:
        return found(phrase, "fixed", phrase=phrase)
    rest = " ".join(word.form for word in p.object_phrase)
    if p.is_mistaken or f"{p.old} {rest}" in PHRASES["prepositional"] or is_time(p.object):
        return None
    if p.new == "by" and p.object.tag == "VBG":
        return found(p.object_phrase, "means", phrase=p.whole)
    if p.new in ("to", "of") or takes(p.change.before, p.new):
        return None
    return found(p.object_phrase, phrase=p.whole)
