"""What a rule may ask of any fact that is one word, as in ``when.object.lemma``."""

from collections.abc import Callable
from operator import attrgetter

from explaingec.rules.en.phrases import number_of
from explaingec.rules.en.referents import being
from explaingec.rules.en.usage import counted, is_mass, is_person, is_plural, is_time
from explaingec.syntax import Word

WORD_FACTS: dict[str, Callable[[Word], object]] = {
    **{name: attrgetter(name) for name in ("form", "lemma", "tag", "upos", "relation")},
    "being": being,
    "counted": counted,
    "exists": bool,
    "is_mass": is_mass,
    "is_person": is_person,
    "is_plural": is_plural,
    "is_time": is_time,
    "number": number_of,
}
