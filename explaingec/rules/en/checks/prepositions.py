"""Lessons about a preposition or particle that the word before it chooses."""

from explaingec.rules.en.checks.adjuncts import time_wording
from explaingec.rules.en.findings import Family, Finding, found
from explaingec.rules.en.phrases import first_conjunct
from explaingec.rules.en.prepositional import PLACE_ADVERBS, PrepositionChange, preposition_change
from explaingec.rules.en.usage import NOUNS, PHRASAL, VERBS, is_time, set_phrase, takes
from explaingec.rules.en.words import PREPOSITIONS, words
from explaingec.syntax import NOBODY, Word

FAMILY = Family(preposition_change)

_TIME_DETERMINERS = words("time_determiners")
_MOSTLY_PARTICLES = words("mostly_particles")
_WITHOUT_PREPOSITION = words("without_preposition")
_WITHOUT_OF = words("without_of")


def _is_free(p: PrepositionChange) -> bool:
    """Whether the object, as a time or in a set phrase, chooses the preposition by itself."""
    return bool(time_wording(p) or set_phrase(p.change, "prepositional"))


def _chooser(p: PrepositionChange) -> Word:
    """The word known to take the new preposition, unless it is far and the phrase is free."""
    word = p.chooser(p.new)
    if p.new == "for" and time_wording(p) == "length":
        return NOBODY
    return word if word is p.change.before or not _is_free(p) else NOBODY


def _unlisted_chooser(p: PrepositionChange) -> Word:
    """The verb or adjective just before, if the parse too makes it the governor."""
    word = p.change.before
    if first_conjunct(p.object).head is not word or word.upos not in ("VERB", "ADJ"):
        return NOBODY
    if word.relation == "acl:relcl" or word.lemma in PHRASAL.get(p.new, ()) or p.is_mistaken:
        return NOBODY
    is_place = p.object.lemma in NOUNS["place"] or p.object.upos == "PROPN"
    return NOBODY if is_place or _is_free(p) or p.object.upos in ("ADJ", "ADV") else word


@FAMILY.lesson
def phrasal_verb(p: PrepositionChange) -> Finding | None:
    """The verb and a particle make one meaning."""
    before, particle = p.change.before, p.change.head
    verb = before.head if before.relation == "obj" else before
    verb = particle.head if particle.relation == "compound:prt" else verb
    if verb.upos != "VERB" or verb.index > p.change.start:
        return None
    if not p.new:
        return found([verb], "removed", verb=verb) if p.old in _MOSTLY_PARTICLES else None
    # A verb that needs an object cannot be followed at once by a preposition: "turn on the tap".
    needs_object = verb is before and verb.lemma in VERBS["separable"]
    is_particle = particle.upos == "ADV" or particle.tag == "RP" or p.new in _MOSTLY_PARTICLES
    if verb.lemma in PHRASAL.get(p.new, ()) and (is_particle or needs_object):
        return found([verb], sure=particle.tag == "RP", verb=f"{verb.lemma} {p.new}")
    return None


@FAMILY.lesson
def preposition_after_word(p: PrepositionChange) -> Finding | None:
    """The word before chooses the preposition."""
    if not (p.old and p.new) or p.is_mistaken or p.change.head.tag == "RP":
        return None
    if word := _chooser(p):
        is_bound = word.lemma in VERBS["bound"] or (word.upos == "ADJ" and not takes(word, p.old))
        sure = word is p.change.before and is_bound and not _is_free(p)
        wording = "either" if takes(word, p.old) else "default"
        return found([word, *p.object_phrase], wording, sure=sure, word=word)
    word = _unlisted_chooser(p)
    return found([word, *p.object_phrase], "unlisted", word=word) if word else None


@FAMILY.lesson
def preposition_needed(p: PrepositionChange) -> Finding | None:
    """The word before cannot take its object without a preposition."""
    if p.old or not p.new or p.change.head.tag == "RP" or p.object.form in PLACE_ADVERBS:
        return None
    if phrase := set_phrase(p.change, "compound_prepositions"):
        sure = phrase[0].form != "because"
        return found([*phrase, *p.object_phrase], "compound", sure=sure, phrase=phrase)
    before = p.change.before
    if word := _chooser(p):
        wording = "default" if p.object else "stranded"
    elif p.new == "of" and p.object and before.upos in ("NOUN", "NUM", "PRON", "ADJ", "DET"):
        word, wording = before, "link"
    elif (word := _unlisted_chooser(p)) and word.lemma not in VERBS["transitive"]:
        wording = "unlisted"
    else:
        return None
    return found([word, *p.object_phrase], wording, word=word, object=p.object_phrase)


@FAMILY.lesson
def preposition_not_needed(p: PrepositionChange) -> Finding | None:
    """The word before takes its object directly, or the word after takes no preposition."""
    if p.new or p.old not in PREPOSITIONS or p.old in _MOSTLY_PARTICLES or not p.object:
        return None
    before, after = p.change.before, p.change.after
    evidence = [before, *p.object_phrase]
    if after.form in PLACE_ADVERBS and p.old in ("to", "in", "at"):
        return found([after], "adverb", sure=before.lemma in VERBS["motion"])
    if after.form in _TIME_DETERMINERS and is_time(p.object):
        return found(p.object_phrase, "time", sure=True)
    if p.old == "of" and before.form in _WITHOUT_OF and after.upos in ("NOUN", "ADJ"):
        return found(evidence, "quantifier", sure=True, word=before)
    is_verb = before.upos == "VERB"
    is_listed = before.form in _WITHOUT_PREPOSITION or (
        is_verb and before.lemma in VERBS["transitive"]
    )
    is_object = is_verb and p.object.head is before and not is_time(p.object)
    is_receiver = p.object.relation == "iobj" and before.child("obj")
    if is_listed or (is_object and (is_receiver or not takes(before, p.old))):
        return found(evidence, sure=is_listed, word=before, object=p.object_phrase)
    return None
