"""Where spelling meets sound: a or an, doubling, ie and ei and silent letters."""

import re
from collections.abc import Iterator
from pathlib import Path

from backends.lexicon import vocabulary
from backends.lexicon.lists import OWN, Built, mended, table, word_list, written
from backends.lexicon.sources import cmu, scowl

CREDITS = (cmu.CREDIT, scowl.CREDIT, OWN)


def _said(word: str) -> list[str]:
    """Each pronunciation as a string, for patterns: "N AY1 F "."""
    return ["".join(f"{sound} " for sound in way) for way in cmu.sounds().get(word, [])]


def _always(word: str, pattern: str) -> bool:
    return bool(_said(word)) and all(re.search(pattern, way) for way in _said(word))


def _openings(letter: str, sound: str, starts: str) -> set[str]:
    """Words that start with such a letter but such a sound, or that have a known start."""
    names = {name.lower() for name in scowl.entries(scowl.LEARNER, "english", kind="upper")}
    words = {w for w in scowl.words(scowl.LARGE) | names if w.isalpha() and len(w) > 2}
    heard = {w for w in words if re.match(letter, w) and _always(w, sound)}
    return heard | {w for w in words if re.match(starts, w) and not _said(w)}


def _doubles(word: str) -> bool:
    if not re.search(r"(^|[^aeiou]|qu)[aeiou][bdfgklmnprtvz]$", word):
        return False
    doubled = {f"{word}{word[-1]}{ending}" for ending in ("ed", "ing", "est")}
    # CMUdict's stress may be a noun's, and "travelled" doubles in one variety only, with no stress.
    everywhere = doubled & scowl.entries(scowl.LARGE, "english")
    return bool(everywhere) and any(re.search(r"1 ([A-Z]+ )*$", way) for way in _said(word))


def _spells_ee(word: str) -> bool:
    # In "cities" and "easier" the i stands for a y, and in "being" the letters are two sounds.
    found = re.search(r"(?<![aeiou])(ie(?=[cfgklv]|ne|ze|st|sel)|ei(?=[cptvz]|l[ie]|ne?s?$))", word)
    if not found or word.endswith("iest") or not _said(word):
        return False
    return all(re.search(r"IY\d (?![AEIOU]\w\d)[A-Z]", way) for way in _said(word))


def _silent(word: str) -> list[int]:
    """A letter is silent if its kind's pattern fits the spelling, and its sound is missing."""
    found = set()
    for letters, sound in written("spelling")["silent"].items():
        if _said(word) and not any(re.search(sound, way) for way in _said(word)):
            for match in re.finditer(letters, word):
                found.update(range(*match.span(1)))
    return sorted(found)


def _silent_rows() -> Iterator[tuple[str, str]]:
    tables = written("spelling")["silent-letters"]
    found = {word: _silent(word) for word in mended(scowl.words(), {"drop": tables["drop"]})}
    for marked in tables["marked"].split():
        stem = marked.lower()
        at = [index for index, letter in enumerate(marked) if letter.isupper()]
        forms = {stem + ending for ending in ("s", "ed", "d", "ly", "al", "ally")} & scowl.words()
        found.update(dict.fromkeys({stem, *forms}, at))
    return ((word, " ".join(map(str, at))) for word, at in found.items() if at)


def build(shared: Path) -> Iterator[Built]:
    tables = written("spelling")
    found = {
        "a-before": _openings("[aeiou]", r"^[YW] ", tables["a-before"]["starts"]),
        "an-before": _openings("[hxy]", r"^\w+\d", tables["an-before"]["starts"]),
        "stressed-last": filter(_doubles, vocabulary.lemmas("VERB") | vocabulary.lemmas("ADJ")),
        "ee-sound": filter(_spells_ee, scowl.words()),
    }
    for name, words in found.items():
        yield word_list(name, tables[name]["about"], CREDITS, mended(words, tables[name]))
    yield table("silent-letters", tables["silent-letters"]["about"], CREDITS, _silent_rows())
