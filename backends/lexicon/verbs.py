"""What follows a verb: an object or none, an infinitive, an -ing form or a clause."""

from collections.abc import Iterator
from pathlib import Path

from backends.lexicon import vocabulary
from backends.lexicon.lists import OWN, Built, mended, word_list, written
from backends.lexicon.sources import erg, scowl, treebanks, wordnet

# WordNet's sentence frames, by number: 2 is "Somebody ----s", and 8 "Somebody ----s something".
OBJECT_FRAMES = {5, 8, 9, 10, 11, 14, 15, 16, 17, 18, 19, 20, 21, 24, 25, 30, 31}
NO_OBJECT_FRAMES = {1, 2, 3, 4, 6, 7, 12, 13, 22, 23, 27}
THAT_FRAME = 26


def _share(verb: str, frames: set[int]) -> float:
    return wordnet.share(verb, "VERB", lambda sense: sense.frames_of(verb) & frames)


def _plain_entries(shared: Path, verb: str) -> list[str]:
    entries = erg.entries(shared, "VERB").get(verb, [])
    return [entry.arguments for entry in entries if entry.sense[0] in ("1", "2", "cause")]


def _needs_object(shared: Path, verb: str) -> bool:
    seen = treebanks.uses(shared)[verb, "VERB"]
    entries = _plain_entries(shared, verb)
    return (
        verb in erg.entries(shared, "VERB")
        and all(", ARG2" in entry for entry in entries)
        and _share(verb, NO_OBJECT_FRAMES) < 0.03
        and _share(verb, OBJECT_FRAMES) > 0.7
        and seen["no object"] <= 0.08 * seen["all"]
    )


def _has_no_passive(shared: Path, verb: str) -> bool:
    seen = treebanks.uses(shared)[verb, "VERB"]
    entries = erg.entries(shared, "VERB").get(verb, [])
    # A verb with a preposition has a passive ("laughed at"), and "is retired" only looks like one.
    return (
        bool(entries)
        and not any("ARG2" in entry.arguments for entry in entries)
        and _share(verb, OBJECT_FRAMES) < 0.03
        and not seen["passive"] + seen["object"]
        and not {f"{verb}d", f"{verb}ed", f"{verb}{verb[-1]}ed"} & vocabulary.lemmas("ADJ")
    )


def _takes_that(shared: Path, verb: str) -> bool:
    seen = treebanks.uses(shared)[verb, "VERB"]
    clausal = any(
        "ARG2 h" in entry.arguments for entry in erg.entries(shared, "VERB").get(verb, [])
    )
    votes = (_share(verb, {THAT_FRAME}) > 0.15, clausal, seen["that"] > 0.03 * seen["all"])
    return sum(votes) >= 2


def build(shared: Path) -> Iterator[Built]:
    tests = {
        "transitive-only": _needs_object,
        "intransitive-only": _has_no_passive,
        "takes-that-clause": _takes_that,
    }
    verbs = vocabulary.usual(shared, "VERB") & scowl.words(scowl.COMMON)
    for name, spec in written("verbs").items():
        found = [verb for verb in verbs if name in tests and tests[name](shared, verb)]
        derived = (*vocabulary.CREDITS, erg.CREDIT) if found else ()
        yield word_list(name, spec["about"], (*derived, OWN), mended(found, spec))
