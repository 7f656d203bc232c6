"""The glosses of `words/meanings`, as the terms that a message quotes."""

from collections import defaultdict
from functools import cache

from explaingec.models.caching import word_cache
from explaingec.rules.en.morphology import CACHED_WORDS, lemmas
from explaingec.rules.en.words import words
from explaingec.rules.views import Term

CLASSES = ("NOUN", "VERB", "ADJ", "ADV")


def term(file: str, *keys: str) -> Term | None:
    """The text under these keys, if the file has one."""
    entry = words.meanings(file)
    for key in keys:
        entry = entry.get(key, {})
    return Term(file, keys) if entry else None


@cache
def tables_of(file: str) -> dict[str, list[str]]:
    """For each word, the names of the file's tables that gloss it, in the file's order."""
    index = defaultdict(list)
    for name, table in words.meanings(file).items():
        for member in table:
            index[member].append(name)
    index.pop("class", None)
    return dict(index)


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


def twin_gloss(word: str) -> Term | None:
    """The gloss of a word that is listed as looking or sounding like another."""
    files = ("sound-alike", "look-alike")
    return next((Term(f, (name, word)) for f in files for name in tables_of(f).get(word, ())), None)


def any_gloss(word: str, upos: str = "") -> Term | None:
    """What a word means, in this class if it has it."""
    others = (usual_gloss(word, other) for other in CLASSES)
    return (
        (upos and usual_gloss(word, upos)) or twin_gloss(word) or next(filter(None, others), None)
    )


@cache
def synonyms() -> list[set[str]]:
    """Groups of words that are too close in meaning for their own glosses to tell them apart."""
    rows = words.table("same-sense").items()
    return [{word.replace("_", " ") for word in (one, *rest.split())} for one, rest in rows]
