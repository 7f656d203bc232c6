"""Lessons that the characters alone decide, with no parse and no model."""

import re
import unicodedata

from rapidfuzz.distance import OSA

from explaingec.alignment import fold
from explaingec.rules.en.change import Change, is_mark
from explaingec.rules.en.findings import Finding, found
from explaingec.rules.en.morphology import (
    IRREGULAR_ADJECTIVES,
    IRREGULAR_NOUNS,
    IRREGULAR_VERBS,
    is_name,
    is_word,
    lemmas,
    singulars,
)
from explaingec.rules.en.usage import CONFUSED, NOUNS, VARIANTS
from explaingec.rules.en.words import MARK_NAMES, words

LESSONS = ("capitals", "contraction", "punctuation", "spacing", "spelling")
Settled = tuple[str | None, Finding]

_CONTRACTED_WITH_S = words("contracted_with_s")
_NOT_LETTERS = re.compile(r"[\s'-]+")
_REGIONAL = re.compile(
    r"(?<=o)u(?=r)|(?<=l)l|(?<=[iy])[sz](?=[eai])|(?<=[tb])(?:re|er)|(?<=en)[cs](?=e)"
)
_FULL_WORDS = {"'s": ("is", "has", "us"), "'d": ("would", "had")}
LONGEST_WORDS = 6


def settle(change: Change) -> Settled | None:
    """The lesson of a change in how words are written; None if the words themselves change."""
    if not change.old and not change.new:
        return _same_words(change)
    if not change.old or not change.new or len(change.old) + len(change.new) > 2 * LONGEST_WORDS:
        return None
    old, new = map(fold, change.texts)
    if _NOT_LETTERS.sub("", old) == _NOT_LETTERS.sub("", new):
        return _same_letters(change, old, new)
    for short, full in (change.old, change.new), (change.new, change.old):
        if len(short) == len(full) == 1 and full[0] in _FULL_WORDS.get(short[0], ()):
            return "contraction", found([], "full" if full is change.new else "short")
    return _misspelt(change, old, new)


def _same_words(change: Change) -> Settled:
    before, after = ("".join(text.split()) for text in (change.before_text, change.after_text))
    if change.before_text == change.after_text:
        return None, found([], "same")
    if before == after:
        return "spacing", found([], _space_wording(change))
    if change.old_tokens != change.new_tokens:
        return _marks(change)
    if fold(before) != fold(after):
        short = fold(after).count("'") > fold(before).count("'")
        return "contraction", found([], "short" if short else "full")
    if _capitals(before) == _capitals(after):
        return None, found([], "style")
    return _case(change)


def _capitals(text: str) -> list[bool]:
    return [c.isupper() for c in unicodedata.normalize("NFKD", text) if c.isalpha()]


def _space_wording(change: Change) -> str:
    old, new = len(change.before_text.split()), len(change.after_text.split())
    return "space" if old == new else "add-space" if new > old else "remove-space"


def _case(change: Change) -> Settled:
    old, new = change.edit.original.strip(), change.edit.replacement.strip()
    word = fold(new).partition("'")[0]
    if (
        not (old.isalpha() or word == "i")
        or old[1:] != new[1:]
        or word != fold(change.after_text).partition("'")[0].strip('.,;:!?"() ')
    ):
        return "capitals", found()
    sentence = change.sentence
    place = next((i for i, token in enumerate(sentence.tokens) if not is_mark(token)), 0)
    starts = bool(sentence.starts) and sentence.starts[
        place
    ] == change.offset + change.edit.replacement.index(new)
    kinds = ("days", "months", "languages", "names_without_the")
    named = is_name(word) or any(word in NOUNS[kind] for kind in kinds)
    if new[0].islower():
        return (
            (None, found())
            if starts or word == "i" or is_name(word)
            else ("capitals", found([], "small"))
        )
    wording = "i" if word == "i" else "sentence" if starts else "name" if named else "capital"
    return "capitals", found([], wording)


def _marks(change: Change) -> Settled:
    old, new = list(filter(is_mark, change.old_tokens)), list(filter(is_mark, change.new_tokens))
    for mark in list(old):
        if mark in new:
            old.remove(mark)
            new.remove(mark)
    if set(old + new) == {"-"} and not is_mark(change.old_tokens[0] if change.old_tokens else ""):
        return "spacing", found(
            [], "hyphen" if new else "no-hyphen", words=change.after_text.strip(".,;:!? ")
        )
    if set(old) <= {"'", '"'} and set(new) <= {"'", '"'} and old and new:
        return None, found([], "style")
    names = [MARK_NAMES.get(mark, "") for mark in (*old, *new)]
    if len(old) > 1 or len(new) > 1 or not names or not all(names):
        return "punctuation", found()
    wording = "changed" if old and new else "added" if new else "removed"
    return "punctuation", found([], wording, first=names[0], second=names[-1])


def _same_letters(change: Change, old: str, new: str) -> Settled | None:
    """Only spaces, hyphens or apostrophes differ."""
    if old.count("'") == new.count("'") == 0:
        if "-" in new or "-" in old:
            wording = "hyphen" if new.count("-") > old.count("-") else "no-hyphen"
            return "spacing", found([], wording, words=change.texts[1])
        return "spacing", found(
            [], "one-word" if " " not in new else "apart" if " " not in old else "space"
        )
    if (old, new) in CONFUSED or "'" not in new:
        return None
    base, _, ending = new.replace(" ", "").rpartition("'")
    if ending in ("t", "m", "re", "ve", "ll", "d") or (
        ending == "s" and base in _CONTRACTED_WITH_S
    ):
        return "contraction", found([], "apostrophe")
    return ("spelling", found()) if ending not in ("s", "") else None


def _misspelt(change: Change, old: str, new: str) -> Settled | None:
    if len(change.old) != 1 or len(change.new) != 1 or not change.new[0].isalpha():
        return None
    old, new = change.old[0], change.new[0]
    if (old, new) in VARIANTS or (
        len(old) > 4
        and is_word(old)
        and is_word(new)
        and _REGIONAL.sub("", old) == _REGIONAL.sub("", new)
        and lemmas(old).isdisjoint(lemmas(new))
        and (old, new) not in CONFUSED
    ):
        return None, found([], "variant")
    if is_word(old) or not old.isalpha() or not (is_word(new) or change.texts[1][0].isupper()):
        return None
    # "goed", "informations" and "differents" are errors of grammar, though no dictionary has them.
    irregular = (IRREGULAR_VERBS, IRREGULAR_NOUNS, IRREGULAR_ADJECTIVES)
    shared = lemmas(old) & lemmas(new)
    is_regular = (new.endswith(("ing", "ed")) and old[-2:] == new[-2:]) or (
        new.endswith("s") and old.endswith("s") and not new.endswith("ves")
    )
    if new in singulars(old) or (
        shared and not is_regular and any(not shared.isdisjoint(t) for t in irregular)
    ):
        return None
    if shared and old[-2:] != new[-2:] and not is_regular:
        return None
    if OSA.normalized_similarity(old, new) < 0.5:
        return None
    return "spelling", found()
