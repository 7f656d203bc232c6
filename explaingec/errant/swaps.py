"""The type of one word put for another."""

from rapidfuzz.distance import Levenshtein

from explaingec.errant.words import (
    CLIPPED,
    CONTENT,
    CONTRACTIONS,
    is_auxiliary,
    lemma,
    role,
    word_class,
)
from explaingec.rules.en.morphology import is_name, is_word, same_family, verb_forms
from explaingec.syntax import Word

_MISSPELT = 0.55
_SHORT_WORD = 4
_BY_TAG = {"VBG": "VERB:FORM", "VBN": "VERB:FORM", "VBD": "VERB:TENSE", "VBZ": "VERB:SVA"}


def swap_type(old: Word, new: Word) -> str:
    """The type, or "" if the rules for phrases must decide."""
    for rule in (_clitic, _non_word, _inflection, _derivation, _function_word, _look_alike):
        if name := rule(old, new):
            return name
    return ""


def _clitic(old: Word, new: Word) -> str:
    if "POS" in (old.tag, new.tag):
        return "NOUN:POSS"
    forms = {old.form.lower(), new.form.lower()}
    if forms & CONTRACTIONS and word_class(old) == word_class(new):
        return "CONTR"
    if forms & CLIPPED.keys():
        return "CONTR" if len({CLIPPED.get(form, form) for form in forms}) == 1 else "VERB:TENSE"
    return "VERB:SVA" if forms == {"was", "were"} else ""


def _non_word(old: Word, new: Word) -> str:
    form, right = old.form.lower(), new.form.lower()
    if not form.isalpha() or (is_word(form) and not (old.form.islower() and is_name(form))):
        return ""
    if lemma(old) == lemma(new) or (form.endswith("ed") and _is_one_word(old, new)):
        inflects = word_class(old) == word_class(new) and word_class(new) in ("NOUN", "VERB")
        return f"{word_class(new)}:INFL" if inflects else ""
    likeness = Levenshtein.normalized_similarity(form, right)
    is_short = max(len(form), len(right)) <= _SHORT_WORD
    if likeness > _MISSPELT or (is_short and likeness > 0.3):
        return "SPELL"
    return word_class(new) or "OTHER"


def _inflection(old: Word, new: Word) -> str:
    classes = {word_class(old), word_class(new)}
    if not (classes <= CONTENT and _is_one_word(old, new)):
        return ""
    if classes == {"VERB"} and (name := _verb_form(old, new)):
        return name
    if classes == {"NOUN"} or (word_class(old) == "ADJ" and new.tag == "NNS"):
        return "NOUN:NUM"
    if classes == {"ADJ"} or role(old) == role(new) == "ADJ":
        return "ADJ:FORM"
    return _BY_TAG.get(new.tag, "MORPH")


def _is_one_word(old: Word, new: Word) -> bool:
    """The tagger often misreads a learner's verb, so the dictionary has a say."""
    if lemma(old) == lemma(new):
        return True
    return word_class(new) == "VERB" and lemma(new) in verb_forms(old.form.lower())


def _verb_form(old: Word, new: Word) -> str:
    if _follows_auxiliary(old) and _follows_auxiliary(new):
        return "VERB:FORM"
    for tag, name in _BY_TAG.items():
        if tag in (old.tag, new.tag):
            return name
    return "VERB:TENSE" if is_auxiliary(old) and is_auxiliary(new) else ""


def _follows_auxiliary(verb: Word) -> bool:
    head = verb.head if verb.relation.startswith(("aux", "cop")) else verb
    return any(is_auxiliary(word) and word.index < verb.index for word in head.children)


def _derivation(old: Word, new: Word) -> str:
    is_content = {word_class(old), word_class(new)} <= CONTENT
    return "MORPH" if is_content and same_family(old.form.lower(), new.form.lower()) else ""


def _function_word(old: Word, new: Word) -> str:
    if is_auxiliary(old) and is_auxiliary(new):
        return "VERB:TENSE"
    classes = {word_class(old), word_class(new)}
    if len(classes) == 1 and word_class(old):
        return word_class(old)
    if role(old) == role(new) != "":
        return role(old)
    if classes == {"PART", "PREP"} or {role(old), role(new)} == {"PART", "PREP"}:
        return "PART"
    if classes == {"DET", "PRON"}:
        if new.relation == "nmod:poss":
            return "DET"
        if new.relation.startswith(("nsubj", "obj", "obl", "nmod", "expl")):
            return "PRON"
    forms = {old.form.lower(), new.form.lower()}
    is_counted = "DET" in classes and "CD" in (old.tag, new.tag)
    return "DET" if is_counted or forms == {"other", "another"} else ""


def _look_alike(old: Word, new: Word) -> str:
    """Real words of different classes: a short one is likely to be a slip of the pen."""
    if not (old.form.isalpha() and new.form.isalpha()):
        return ""
    likeness = Levenshtein.normalized_similarity(old.form.lower(), new.form.lower())
    shorter, longer = sorted((len(old.form), len(new.form)))
    if longer <= _SHORT_WORD:
        return "SPELL" if likeness >= (0.5 if shorter < _SHORT_WORD - 1 else 0.6) else ""
    if likeness >= 0.8 and shorter <= _SHORT_WORD + 1:
        return "SPELL"
    return word_class(new) if likeness < _MISSPELT and shorter > _SHORT_WORD + 1 else ""
