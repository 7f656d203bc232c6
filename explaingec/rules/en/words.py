"""The English word lists of the rule book, and the closed classes among them."""

from explaingec.rules.wordlists import word_lists

words = word_lists("en")

ARTICLES = words("articles")
DETERMINERS = words("determiners")
PREPOSITIONS = words("prepositions")
PARTICLES = words("particles")
MODALS = words("modals")
BE = words("be")
HAVE = words("have")
DO = words("do")
AUXILIARIES = MODALS | BE | HAVE | DO
HELPERS = AUXILIARIES | {"to", "'s"}
PRONOUNS = words("pronouns")
POSSESSIVES = words("possessives")
NEGATIVES = words("negatives")
CONJUNCTIONS = words("conjunctions")
FULL_FORMS: dict[str, str] = words.table("full-forms")
PAST_MODALS: dict[str, str] = words.table("past-modals")
PRONOUN_FORMS: dict[str, list[str]] = {
    person: forms.split() for person, forms in words.table("pronoun-forms").items()
}
