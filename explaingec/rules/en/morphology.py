"""What a word may be a form of, whatever its context.

The learner's side of an edit is never parsed, so this is all that is known of it. A learner's
own coinages ("goed", "childs", "stoped") count as forms of the word that they were made from.
Every function takes words in lower case.
"""

from bisect import bisect_left
from collections import defaultdict
from collections.abc import Iterator, Mapping
from functools import cache

from explaingec.models.caching import word_cache
from explaingec.models.packaged import read_text
from explaingec.rules.en.words import words

DICTIONARY = words.folder / "dictionary.txt"
CACHED_WORDS = 20_000

_AUXILIARY_FORMS = words.table("auxiliary-forms")
_ENDINGS = frozenset(["", *words("word-endings")])
_FAMILIES = {
    word: (family.split()[0],)
    for family in words.table("word-families").split(",")
    for word in family.split()
}


def _table(name: str) -> dict[str, list[list[str]]]:
    rows = (row.split() for row in words.table(f"irregular-{name}").split(","))
    return {base: [form.split("/") for form in forms] for base, *forms in rows}


IRREGULAR_VERBS = _table("verbs")
IRREGULAR_NOUNS = _table("nouns")
IRREGULAR_ADJECTIVES = _table("adjectives")


def _inverted(
    table: Mapping[str, list[list[str]]], *tags: str
) -> Mapping[str, list[tuple[str, str]]]:
    readings = defaultdict(list)
    for base, columns in table.items():
        for tag, forms in zip(tags, columns, strict=True):
            for form in forms:
                readings[form].append((base, tag))
    return dict(readings)


_PASTS = _inverted(IRREGULAR_VERBS, "VBD", "VBN")
_PLURALS = _inverted(IRREGULAR_NOUNS, "NNS")
_DEGREES = _inverted(IRREGULAR_ADJECTIVES, "JJR", "JJS")


@cache
def _dictionary() -> tuple[str, ...]:
    """Sorted, and searched as it is: making a set of it would take a tenth of the start-up."""
    return tuple(read_text(DICTIONARY).split())


def _listed(word: str) -> bool:
    entries = _dictionary()
    return entries[bisect_left(entries, word, hi=len(entries) - 1)] == word


@word_cache(CACHED_WORDS)
def is_word(word: str) -> bool:
    """Whether the dictionary has it, in any letter case."""
    return _listed(word) or _listed(word.capitalize()) or _listed(word.upper())


def is_name(word: str) -> bool:
    """Whether the dictionary has it only with a capital."""
    return not _listed(word) and is_word(word)


def is_noun(word: str) -> bool:
    """Whether it can be a singular noun."""
    return _listed(f"{word}'s")


@word_cache(CACHED_WORDS)
def is_verb(word: str) -> bool:
    """Whether it can be the plain form of a verb."""
    if word == "be" or word in IRREGULAR_VERBS:
        return True
    if len(word) < 3 or not _listed(word):
        return False
    if word.endswith("e"):
        stems = (word, word[:-1], f"{word[:-2]}y")
        return _listed(f"{word}d") and any(_listed(f"{stem}ing") for stem in stems)
    if _listed(f"{word}ing") and not _listed(f"{word}e"):
        return _listed(f"{word}ed") or _listed(f"{word[:-1]}ied")
    doubled = _listed(f"{word}{word[-1]}ing") or _listed(f"{word}king")
    return doubled or (_listed(f"{word}ing") and _listed(f"{word}s") and not _short(word))


def _short(word: str) -> bool:
    """Whether it ends in one vowel and one consonant, which doubles: "hoping" is not of "hop"."""
    return word[-1] not in "aeiouwxy" and word[-2] in "aeiou" and word[-3] not in "aeiou"


def _stems(word: str, ending: str) -> Iterator[str]:
    """What `word` may have been before `ending` was added."""
    if not word.endswith(ending) or len(stem := word[: -len(ending)]) < 2:
        return
    if ending == "s":
        if not stem.endswith("s"):
            yield stem
        if stem.endswith(("se", "xe", "ze", "che", "she", "oe")):
            yield stem[:-1]
        if stem.endswith("ie"):
            yield f"{stem[:-2]}y"
        return
    yield f"{stem}e"
    if not (len(stem) > 2 and _short(stem) and is_verb(f"{stem}e")):
        yield stem
    if stem[-1] == stem[-2] or stem.endswith("ck"):
        yield stem[:-1]
    if stem.endswith("i"):
        yield f"{stem[:-1]}y"
    if ending == "ing" and len(stem) == 2 and stem.endswith("y"):
        yield f"{stem[0]}ie"


@word_cache(CACHED_WORDS)
def verb_forms(word: str) -> Mapping[str, frozenset[str]]:
    """Each verb that it may be a form of, with the Penn tags that it may have."""
    if word in _AUXILIARY_FORMS:
        lemma, *tags = _AUXILIARY_FORMS[word].split()
        return {lemma: frozenset(tags)}
    forms: defaultdict[str, set[str]] = defaultdict(set)
    if is_verb(word):
        forms[word] |= {"VB", "VBP"}
    for lemma, tag in _PASTS.get(word, ()):
        forms[lemma].add(tag)
    for ending, tags in (("s", ["VBZ"]), ("ing", ["VBG"]), ("ed", ["VBD", "VBN"])):
        # "seed" and "thing" are words of their own, not forms of "see" and "the".
        if word not in IRREGULAR_VERBS and word not in _PASTS:
            for stem in filter(is_verb, _stems(word, ending)):
                coined = ending == "ed" and (stem in IRREGULAR_VERBS or stem == "be")
                if stem != "be" and not (coined and is_word(word)):
                    forms[stem].update(tags)
    return {lemma: frozenset(tags) for lemma, tags in forms.items()}


@word_cache(CACHED_WORDS)
def singulars(word: str) -> frozenset[str]:
    """The words that it may be the plural of, known to the dictionary or not."""
    stems = list(_stems(word, "s"))
    stems += [base for form in (word, *stems) for base, _ in _PLURALS.get(form, ())]
    return frozenset(stems) - {word}


@word_cache(CACHED_WORDS)
def degrees(word: str) -> frozenset[tuple[str, str]]:
    """The words that it may be the comparative (JJR) or superlative (JJS) of."""
    regular = [
        (stem, tag)
        for ending, tag in (("er", "JJR"), ("est", "JJS"))
        for stem in _stems(word, ending)
        # An -er word with no -est twin is a noun ("teacher"), unless the learner coined it.
        if is_word(stem) and (not is_word(word) or is_word(f"{word[: -len(ending)]}est"))
    ]
    return frozenset([*regular, *_DEGREES.get(word, ())])


@word_cache(CACHED_WORDS)
def lemmas(word: str) -> frozenset[str]:
    """Every dictionary form that it may inflect, itself included."""
    nouns = (stem for stem in singulars(word) if len(stem) > 2)
    return frozenset([word, *verb_forms(word), *nouns, *(base for base, _ in degrees(word))])


@word_cache(CACHED_WORDS)
def inflections(lemma: str) -> tuple[str, ...]:
    """Its forms as a noun or a verb, itself first."""
    stems = (lemma, lemma[:-1], f"{lemma[:-1]}i", f"{lemma}{lemma[-1]}")
    forms = [stem + ending for stem in stems for ending in ("s", "es", "ed", "ing")]
    for table in (IRREGULAR_VERBS, IRREGULAR_NOUNS):
        forms += [form for column in table.get(lemma, ()) for form in column]
    return (lemma, *(form for form in forms if is_word(form) and lemma in lemmas(form)))


def same_family(first: str, second: str) -> bool:
    """Whether two words have one root, as "beauty" and "beautiful" do."""
    if first[:1] != second[:1]:
        return False
    return not _roots(first).isdisjoint(_roots(second))


@word_cache(CACHED_WORDS)
def _roots(word: str) -> frozenset[str]:
    """What is left of a word without up to two endings."""
    roots = set(lemmas(word))
    for shortest in (3, 4):
        for form in list(roots):
            roots.update(form[:n] for n in range(shortest, len(form)) if form[n:] in _ENDINGS)
        roots.update([f"{root[:-1]}y" for root in roots if root.endswith("i")])
    # Three letters are a root only where they are a word: "sad", but not "cen" of "cent".
    own = lemmas(word)
    kept = {root for root in roots if len(root) > 3 or root in own or is_word(root)}
    return frozenset(kept.union(*(_FAMILIES.get(root, ()) for root in roots)))
