"""Word families, such as "care", "careful" and "carefully", and the classes of their members."""

from collections.abc import Mapping
from functools import cache

from explaingec.models.caching import word_cache
from explaingec.rules.en.morphology import (
    CACHED_WORDS,
    is_word,
    lemmas,
    same_family,
    singulars,
    verb_forms,
)
from explaingec.rules.en.words import words

# Short words look related by chance, as "wen" and "went" do.
SHORT_WORD = 4
_CLASS_LISTS = {"NOUN": "noun", "VERB": "verb", "ADJ": "adjective", "ADV": "adverb"}


@cache
def _families() -> Mapping[str, int]:
    """The number of the one family of each member, such as "care/NOUN"."""
    rows = enumerate(words.rows("built/families"))
    return {member: family for family, (row,) in rows for member in row.split()}


@word_cache(CACHED_WORDS)
def _memberships(word: str) -> list[tuple[int, str]]:
    found = ((_families().get(f"{word}/{upos}"), upos) for upos in _CLASS_LISTS)
    return [(family, upos) for family, upos in found if family is not None]


def are_related(first: str, second: str) -> bool:
    """Whether two words are of one family. Their spelling decides only if one is in none."""
    one, other = (
        {family for lemma in lemmas(word) for family, _ in _memberships(lemma)}
        for word in (first, second)
    )
    if one and other:
        return bool(one & other)
    is_slip = len(first) == len(second) and first[-1] == second[-1]  # "dairy" for "daily"
    return min(len(first), len(second)) > SHORT_WORD and not is_slip and same_family(first, second)


def classes(word: str) -> set[str]:
    """The classes that a word may have, as it is inflected."""
    found = _own_classes(word)
    if is_word(f"{word}ly") and word not in words("adverbs-without-ly"):
        found.discard("ADV")
    if not found and word.endswith("ly"):
        return {"ADV"}
    if any("NOUN" in _own_classes(singular) for singular in singulars(word)):
        found.add("NOUN")
    return found | {"VERB"} if verb_forms(word).keys() - {word} else found


def _own_classes(word: str) -> set[str]:
    if word in words("built.language-or-nationality"):
        return {"ADJ", "NOUN"}
    if word in words("thing-names"):
        return {"NOUN"}
    if listed := _memberships(word):
        return {upos for _, upos in listed}
    return {upos for upos, name in _CLASS_LISTS.items() if word in words(f"built.{name}")}
