"""Word families: words of one stem whose meanings a learner can connect."""

from collections import defaultdict
from collections.abc import Iterator
from pathlib import Path

from backends.lexicon import vocabulary
from backends.lexicon.lists import OWN, Built, rows_of, table, written
from backends.lexicon.sources import scowl, wordnet

Member = tuple[str, str]
# A link through a rare sense would join "organ" to "organize".
LEAST_SHARE = 0.2
SUFFIXES = {
    "ADJ": (
        "ful",
        "less",
        "ous",
        "ious",
        "y",
        "al",
        "ial",
        "able",
        "ive",
        "ic",
        "ish",
        "ed",
        "ing",
    ),
    "NOUN": ("ness", "ment", "ship", "hood", "ity", "ist", "ism", "ation", "ion", "ance", "ence"),
    "ADV": ("ly", "ally"),
}
PLAIN_SUFFIXES = ("ful", "less", "ness", "ly", "ally", "ed", "ing")
STEM_CLASSES = {"ness": ["ADJ"], "ly": ["ADJ"], "ally": ["ADJ"], "ed": ["VERB"], "ing": ["VERB"]}


def _linked(word: str, word_class: str) -> Iterator[Member]:
    shares: defaultdict[Member, float] = defaultdict(float)
    for sense, weight in wordnet.senses(word, word_class):
        own = sense.words.index(word) + 1
        pointers = [p for p in sense.pointers if p.symbol in ("+", "\\", "<") and p.source == own]
        for other in {(wordnet.synsets()[p.to].words[p.target - 1], p.to[0]) for p in pointers}:
            shares[other] += weight
    for (other, other_class), share in shares.items():
        alike = word.startswith(other[: max(3, len(other) - 4)])
        # It is the longer word that must owe its meaning to the shorter.
        derived = len(word) >= len(other) and share >= LEAST_SHARE
        if alike and derived and other in vocabulary.lemmas(other_class):
            yield other, other_class


def _stems(word: str, word_class: str) -> Iterator[Member]:
    """WordNet has no link from "careful" to "care"; a definition that names the stem is one."""
    for suffix in SUFFIXES.get(word_class, ()):
        cut = word.removesuffix(suffix)
        if cut == word or len(cut) < 3:
            continue
        spellings = [f"{cut}e", cut] if suffix[0] in "aeiouy" else [cut]
        spellings += [cut[:-1]] * (cut[-1] == cut[-2]) + [f"{cut[:-1]}y"] * (cut[-1] == "i")
        classes = STEM_CLASSES.get(suffix, ["NOUN", "VERB", "ADJ"])
        known = ((s, c) for s in spellings for c in classes if s in vocabulary.lemmas(c))
        if stem := next(known, None):
            words = (
                w for s, _ in wordnet.senses(word, word_class)[:2] for w in s.definition.split()
            )
            if suffix in PLAIN_SUFFIXES or stem[0] in words:
                yield stem


def _member(text: str) -> Member:
    word, _, word_class = text.partition("/")
    classes = (kind for kind in vocabulary.CLASSES if word in vocabulary.lemmas(kind))
    return word, word_class or max(classes, key=lambda kind: wordnet.times_tagged(word, kind))


def _links() -> Iterator[tuple[Member, Member]]:
    apart = set(written("families")["apart"].split())
    for word_class in vocabulary.CLASSES:
        for word in vocabulary.lemmas(word_class) - apart:
            others = (*_linked(word, word_class), *_stems(word, word_class))
            yield from (((word, word_class), other) for other in others if other[0] not in apart)
    for row in rows_of(written("families")["together"]):
        first, *rest = map(_member, row)
        yield from ((first, member) for member in rest)


def _trimmed(shared: Path, family: frozenset[Member]) -> list[Member]:
    """Less the rare classes of a word that has another: "employ" is no noun to a learner."""
    rare = {
        m for m in family if m[1] in ("NOUN", "VERB") and m[0] not in vocabulary.usual(shared, m[1])
    }
    ordinary = {word for word, _ in family - rare}
    kept = family - {member for member in rare if member[0] in ordinary}
    return sorted(kept, key=lambda member: (len(member[0]), member))


def _is_useful(family: list[Member]) -> bool:
    words = {word for word, _ in family}
    return len(words) > 1 and not words.isdisjoint(scowl.words(scowl.COMMON))


def build(shared: Path) -> Iterator[Built]:
    family_of: dict[Member, frozenset[Member]] = {}
    for pair in _links():
        joined = frozenset(pair).union(*(family_of.get(member, ()) for member in pair))
        family_of.update(dict.fromkeys(joined, joined))
    trimmed = (_trimmed(shared, family) for family in set(family_of.values()))
    rows = ([" ".join(map("/".join, family))] for family in trimmed if _is_useful(family))
    about = "A word family a line: word/CLASS members, shortest first, parted by spaces."
    yield table("families", about, (*vocabulary.CREDITS, OWN), rows)
