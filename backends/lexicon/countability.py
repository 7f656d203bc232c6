"""Which nouns are counted. A strict list needs two lexicons and the texts to agree."""

from collections.abc import Iterator
from pathlib import Path

from backends.lexicon import meanings, vocabulary
from backends.lexicon.lists import OWN, Built, mended, word_list, written
from backends.lexicon.sources import erg, inflections, opentext, scowl, treebanks

CREDITS = (erg.CREDIT, inflections.CREDIT, *vocabulary.CREDITS, opentext.CREDIT, OWN)
COUNTED_KINDS = ("person", "vehicle", "building", "instrument")
MASS_KINDS = ("substance", "sport-or-game", "school-subject")


def _grammar_says(shared: Path, noun: str) -> set[str]:
    """ "+" for counted, "-" for not, and "?" for either."""
    heads = (
        entry.arguments.partition("}")[0] for entry in erg.entries(shared, "NOUN").get(noun, [])
    )
    heads = [head.partition("ARG1")[0] for head in heads]
    return {"+" if "IND +" in head else "-" if "IND -" in head else "?" for head in heads}


def _seen(shared: Path, noun: str) -> tuple[int, int]:
    """How often the singular is seen bare, and how often with a determiner."""
    tagged = treebanks.uses(shared)[noun, "NOUN"]
    # In plain text, "of light" may hold an adjective.
    plain = noun not in vocabulary.lemmas("ADJ")
    bare = tagged["bare"] + plain * opentext.phrases(shared, "bare")[noun]
    return bare, tagged["determined"] + opentext.phrases(shared, "with a")[noun]


def _is_countable(shared: Path, noun: str) -> bool:
    plurals, grammar = inflections.plurals(noun), _grammar_says(shared, noun)
    bare, determined = _seen(shared, noun)
    if noun.endswith("ing") or (noun.endswith("s") and not noun.endswith(("ss", "us"))):
        return False
    if bare > 1 + 0.15 * determined:
        return False
    concrete = any(noun in meanings.members(shared, kind) for kind in COUNTED_KINDS)
    if plurals and noun not in plurals:
        return grammar == {"+"} or (concrete and "-" not in grammar)
    if grammar == {"+"} and determined >= 12 and bare <= 0.06 * determined:
        return True
    return concrete and grammar <= {"+"} and f"{noun}s" in scowl.words()


def _is_uncountable(shared: Path, noun: str) -> bool:
    plurals = inflections.plurals(noun)
    counted = treebanks.uses(shared)[noun, "NOUN"]["plural"]
    if counted or opentext.phrases(shared, "with a")[noun] or noun in vocabulary.lemmas("ADJ"):
        return False
    spelt = {f"{noun}s", f"{noun}es", f"{noun[:-1]}ies", *plurals} - {noun}
    if spelt & scowl.words(scowl.LARGE):
        return False
    grammar = _grammar_says(shared, noun)
    if noun.endswith(("ness", "ism", "ity")) and plurals == {noun}:
        return "+" not in grammar
    return noun in plurals and grammar == {"-"}


def _may_be_mass(shared: Path, noun: str) -> bool:
    bare, determined = _seen(shared, noun)
    return bool(
        noun in inflections.plurals(noun)
        or _grammar_says(shared, noun) - {"+"}
        or (bare >= 3 and bare >= 0.25 * determined)
        or noun.endswith(("ing", "ness", "ism"))
        or any(noun in meanings.members(shared, kind) for kind in MASS_KINDS)
    )


def build(shared: Path) -> Iterator[Built]:
    tables = written("countability")
    nouns = vocabulary.usual(shared, "NOUN")
    uncountable = mended((w for w in nouns if _is_uncountable(shared, w)), tables["uncountable"])
    both = set(tables["mass"]["add"].split())
    strict = {w for w in nouns if _is_countable(shared, w)} - uncountable - both
    countable = mended(strict, tables["countable"])
    generous = (
        {w for w in vocabulary.lemmas("NOUN") if _may_be_mass(shared, w)}
        - countable
        - meanings.members(shared, "person")
    )
    mass = mended(generous | uncountable, tables["mass"])
    for name, words in {"uncountable": uncountable, "mass": mass, "countable": countable}.items():
        yield word_list(name, tables[name]["about"], CREDITS, words)
