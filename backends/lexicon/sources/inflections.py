"""LemmInflect's table of forms, which it draws from the SPECIALIST Lexicon."""

from lemminflect import getAllInflections

CREDIT = (
    "LemmInflect (Brad Jascob), from the SPECIALIST Lexicon (U.S. National Library of Medicine)"
)


def plurals(noun: str) -> set[str]:
    """A noun that can be uncountable is listed among its own plurals."""
    return set(getAllInflections(noun, "NOUN").get("NNS", ()))


def forms(lemma: str, word_class: str | None = None) -> set[str]:
    return {lemma}.union(*getAllInflections(lemma, word_class).values())
