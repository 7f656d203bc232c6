"""Lessons about a preposition that its own phrase chooses: of time, of place or in a set phrase."""

from explaingec.rules.en.findings import Family, Finding, found
from explaingec.rules.en.prepositional import PrepositionChange, preposition_change
from explaingec.rules.en.usage import NOUNS, PHRASES, VERBS, is_plural, is_time, set_phrase, takes
from explaingec.rules.en.words import words
from explaingec.syntax import NOBODY, Word

FAMILY = Family(preposition_change)

_OF_TIME = words("time_prepositions")
_OF_PLACE = words("place_prepositions")
_OF_DIRECTION = words("direction_prepositions")
_REGIONS = words("regions")
_TIME_RULES = {"day": "on", "month": "in", "clock": "at"}


def _kind_of_time(noun: Word) -> str:
    """Which of the kinds of time with a rule of their own it is, if any."""
    parts = (word.form for word in (noun, *noun.children))
    has_date = any(part[:1].isdigit() and len(part.rstrip("sthrdn")) <= 2 for part in parts)
    is_month = noun.form in NOUNS["months"]
    if noun.form.removesuffix("s") in NOUNS["days"] or (is_month and has_date):
        return "day"
    if is_month or (len(noun.form) == 4 and noun.form.isdigit()):
        return "month"
    is_hour = ":" in noun.form or noun.form.replace(".", "").endswith(("am", "pm", "o'clock"))
    return "clock" if is_hour else ""


def time_wording(p: PrepositionChange) -> str:
    """The rule of time that the new preposition follows; "" if it is not of time, or breaks one."""
    if p.new not in _OF_TIME or not is_time(p.object):
        return ""
    if p.new in _TIME_RULES.values() and (kind := _kind_of_time(p.object)):
        return kind if _TIME_RULES[kind] == p.new else ""
    is_length = p.object.child("nummod") or p.object.tag == "NNS"
    return "length" if p.new == "for" and is_length and not _kind_of_time(p.object) else "default"


@FAMILY.lesson
def preposition_time(p: PrepositionChange) -> Finding | None:
    """The time expression chooses the preposition."""
    wording, before = time_wording(p), p.change.before
    is_chosen = before.upos != "NOUN" and takes(before, p.new)
    if not wording or (is_chosen and before.lemma in VERBS["bound"] and wording != "length"):
        return None
    if (
        wording == "default"
        and before.upos == "NOUN"
        and takes(before, p.new)
        and is_plural(p.object)
    ):
        return None
    sure = wording in _TIME_RULES or (wording == "length" and bool(p.old) and not is_chosen)
    return found(p.object_phrase, wording, sure=sure, phrase=p.whole)


def _is_place(p: PrepositionChange) -> bool:
    noun = p.object
    if noun.form in NOUNS["names_without_the"]:
        return True
    if noun.upos == "PROPN":
        # A name may be of anything: "involved in Facebook".
        is_chosen = p.new == "in" and p.chooser(p.new).upos == "VERB"
        return p.new in ("in", "at", "to") and not is_chosen and not is_time(noun)
    is_idiom = noun.form == "place" and len(set_phrase(p.change, "prepositional")) > 3
    return (
        noun.upos == "NOUN" and noun.lemma in NOUNS["place"] and not is_idiom and not is_time(noun)
    )


@FAMILY.lesson
def preposition_place(p: PrepositionChange) -> Finding | None:
    """The place, or movement to it, chooses the preposition."""
    if p.new not in _OF_PLACE or not _is_place(p):
        return None
    if p.new in _OF_DIRECTION:
        verb = next((word for word in p.governors if word.lemma in VERBS["motion"]), NOBODY)
        return found([verb, *p.object_phrase], "direction", phrase=p.whole) if verb else None
    if p.old == "to" and p.change.before.lemma in ("go", "come", "travel"):
        return None
    is_region = p.object.form in NOUNS["names_without_the"] or p.object.lemma in _REGIONS
    if (is_region and p.new in ("at", "on")) or (p.new in ("from", "off") and p.chooser(p.new)):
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
        return found(phrase, "fixed", sure=not (is_time(p.object) or _is_place(p)), phrase=phrase)
    if p.old and (phrase := set_phrase(p.change, "compound_prepositions")):
        return found([*phrase, *p.object_phrase], "compound", phrase=phrase)
    as_written = " ".join([p.old, *(word.form for word in p.object_phrase)])
    if p.is_mistaken or as_written in PHRASES["prepositional"] or is_time(p.object):
        return None
    if p.new == "by" and p.object.tag == "VBG":
        return found(p.object_phrase, "means", phrase=p.whole)
    if p.new in ("to", "of") or takes(p.change.before, p.new):
        return None
    return found(p.object_phrase, phrase=p.whole)
