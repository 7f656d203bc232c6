"""What a pronoun may stand for."""

from explaingec.rules.en.phrases import number_of
from explaingec.rules.en.usage import is_person, is_plural, is_time
from explaingec.rules.en.words import PRONOUN_FORMS, words
from explaingec.syntax import Word

PERSON = {form: person for person, forms in PRONOUN_FORMS.items() for form in forms}
PERSON |= {"one": "one", "oneself": "one"}


def being(noun: Word) -> str:
    """What a noun names: "male", "female", "person", "group", "animal", "name" or "thing"."""
    is_name = noun.upos == "PROPN"
    for sex in ("male", "female"):
        if noun.lemma in words(f"nouns.{sex}") or (
            is_name and noun.form in words(f"built.first-name-{sex}")
        ):
            return sex
    if is_person(noun):
        return "person"
    if noun.lemma in words("nouns.collective") or noun.lemma in words("built.group-of-people"):
        return "group"
    if noun.lemma in words("built.animal"):
        return "animal"
    return "thing" if noun.upos == "NOUN" or noun.form in words("thing-names") else "name"


def pronouns_for(noun: Word) -> set[str]:
    """The subject pronouns that can stand for a word."""
    if noun.upos == "PRON" and noun.form in PERSON and not noun.child("conj"):
        return {PERSON[noun.form]}
    if noun.form in words("unknown-people"):
        return {"he", "she", "they"}
    if noun.relation == "csubj":
        return {"it"}
    if noun.upos not in ("NOUN", "PROPN") or is_time(noun):
        return set()
    alone = set() if is_plural(noun) else set(words(f"pronouns-for.{being(noun)}"))
    return alone | {"they"} if number_of(noun) == "plural" or not alone else alone
