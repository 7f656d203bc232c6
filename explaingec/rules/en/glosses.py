"""Finding the two glosses that tell a learner's word from the one that replaces it."""

from collections import defaultdict
from collections.abc import Sequence
from functools import cache, reduce
from operator import getitem

from rapidfuzz.distance import OSA, Indel

from explaingec.models.caching import word_cache
from explaingec.rules.en.meanings import tables_of, term
from explaingec.rules.en.morphology import CACHED_WORDS, lemmas
from explaingec.rules.en.words import words
from explaingec.rules.views import Term

CLASSES = ("NOUN", "VERB", "ADJ", "ADV")
SHORT_WORD = 3
LONG_WORD = 6
NEAR_TWIN = 0.76

Pairs = Sequence[tuple[str, str]]
Glosses = tuple[str, Term, Term]
"""How two words are related, and what each means."""


@word_cache(CACHED_WORDS)
def entries(side: str) -> list[str]:
    """What a table may call these words: as written, in their plain form, or by their core."""
    forms = side.split()
    core = [at for at, form in enumerate(forms) if form not in words("grammar-words")]
    runs = [forms]
    if core:
        runs += [forms[core[0] : end] for end in range(len(forms), core[-1], -1)]
        runs.append([forms[at] for at in core])
    named = ([w, *rest] for one, *rest in filter(None, runs) for w in (one, *sorted(lemmas(one))))
    return list(dict.fromkeys(map(" ".join, named)))


def usual_gloss(word: str, upos: str) -> Term | None:
    """What a word of this class usually means, whatever it is set against."""
    if word in words("many-senses"):
        return None
    if upos == "VERB" and " " in word and (phrasal := term("phrasal-verbs", word)):
        return phrasal
    for file in ("usual", "fields", "contrasts"):
        for name in tables_of(file).get(word, ()):
            if words.meanings(file)[name].get("class") == upos:
                is_partial = file == "contrasts" and word in words("one-sided")
                return None if is_partial else Term(file, (name, word))
    return None


def _twin_gloss(word: str) -> Term | None:
    """The gloss of a word that is listed as looking or sounding like another."""
    files = ("sound-alike", "look-alike")
    return next((Term(f, (name, word)) for f in files for name in tables_of(f).get(word, ())), None)


def any_gloss(word: str, upos: str = "") -> Term | None:
    """What a word means, in this class if it has it."""
    others = (usual_gloss(word, other) for other in CLASSES)
    return usual_gloss(word, upos) or _twin_gloss(word) or next(filter(None, others), None)


def listed_together(pairs: Pairs, upos: str) -> Glosses | None:
    """The glosses of the first table that has both words of a pair."""
    for file in ("sound-alike", "look-alike", "contrasts", "fields"):
        tables = tables_of(file)
        for old, new in pairs:
            for name in tables.get(old, ()) if old != new else ():
                fits = " " in new or words.meanings(file)[name].get("class", upos) == upos
                if fits and name in tables.get(new, ()):
                    return file, Term(file, (name, old)), Term(file, (name, new))
    return None


def as_twins(pairs: Pairs, upos: str) -> Glosses | None:
    """Each word's own gloss, if the two look alike. The first pair is the written one."""
    # Short plain forms, as "do" and "go" are, look alike by chance.
    seen = [pair for pair in pairs if pair == pairs[0] or len(pair[0]) > SHORT_WORD]
    for old, new in pairs if any(_look_alike(*pair) for pair in seen) else ():
        if (one := any_gloss(old, upos)) and (other := any_gloss(new, upos)):
            return None if " " in old + new else ("look-alike", one, other)
    return None


def as_usual(pairs: Pairs, upos: str) -> Glosses | None:
    """Each word's own gloss, if both have one in the same class."""
    for old, new in pairs:
        for kind in ("VERB", "ADV") if " " in new else (upos,):
            if (one := usual_gloss(old, kind)) and (other := usual_gloss(new, kind)):
                return "usual", one, other
    return None


def fits_form(written: str, gloss: Term) -> bool:
    """Whether a gloss can be of this form: "seated" is no form of the noun "seat"."""
    if not written.endswith(("ed", "ing")) or " " in written or written == gloss.keys[-1]:
        return True
    text = str(reduce(getitem, gloss.keys, words.meanings(gloss.table)))
    return not text.startswith(("is a ", "is an ")) or "verb" in text


def more_formal(old: str, new: str) -> str:
    """Which of two terms is the more formal: "old", "new" or neither."""
    formal = words.table("formal")
    old, new = old.replace(" ", "_"), new.replace(" ", "_")
    if new in formal.get(old, "").split():
        return "new"
    return "old" if old in formal.get(new, "").split() else ""


def _look_alike(one: str, other: str) -> bool:
    if OSA.distance(one, other) == 1:
        return True
    short, long = sorted((one, other), key=len)
    is_near = len(short) >= LONG_WORD and Indel.normalized_similarity(one, other) >= NEAR_TWIN
    return is_near and short not in long and " " not in one + other


@cache
def synonyms() -> dict[str, set[str]]:
    """For each word, those that are too close in meaning for their own glosses to tell apart."""
    index: defaultdict[str, set[str]] = defaultdict(set)
    for one, rest in (*words.table("same-sense").items(), *words.table("regional").items()):
        group = {word.replace("_", " ") for word in (one, *rest.split())}
        for word in group:
            index[word] |= group - {word}
    return dict(index)
