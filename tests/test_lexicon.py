"""Sample facts in the built word lists: for each, some that it holds and some that it must not."""

from functools import cache
from pathlib import Path

import pytest

BUILT = Path(__file__).parents[1] / "rules/en/words/built"


def lines(path: Path) -> list[str]:
    return [line for line in path.read_text("utf-8").splitlines() if not line.startswith("#")]


@cache
def words(name: str) -> set[str]:
    return set(" ".join(lines(BUILT / f"{name}.txt")).split())


@cache
def table(name: str) -> dict[str, str]:
    return dict(line.split("\t", 1) for line in lines(BUILT / f"{name}.tsv"))


def group(name: str, member: str) -> set[str]:
    rows = (line.split() for line in lines(BUILT / f"{name}.tsv"))
    return {other for row in rows if member in row for other in row}


@pytest.mark.parametrize(
    ("name", "held", "left_out"),
    [
        ("person", "barista plumber niece pessimist", "dog computer whale temporary lovely"),
        ("male", "uncle king", "actor doctor"),
        ("female", "aunt actress", "nurse"),
        ("job", "barista electrician", "owner cousin"),
        ("animal", "giraffe sparrow", "beef mankind"),
        ("place", "lagoon library valley", "bag idea narrow"),
        ("area", "kitchen suburb", "beach"),
        ("vehicle", "helicopter tram", "electric commuter"),
        ("substance", "copper petrol", "page towel"),
        ("uncountable", "advice furniture politeness", "experience time help toast"),
        ("mass", "advice chicken experience school", "car idea teacher"),
        ("countable", "car idea lagoon question", "water school time future real news"),
        ("transitive-only", "enjoy discuss abolish", "eat read kill explain shoulder"),
        ("intransitive-only", "happen arrive vanish", "laugh retire open garden"),
        ("takes-to-infinitive", "want refuse", "enjoy suggest"),
        ("takes-ing", "enjoy avoid", "want decide"),
        ("takes-object-then-to", "persuade allow", "make let suggest"),
        ("takes-that-clause", "insist reckon", "want describe tell"),
        ("noun", "barista news child", "children quickly"),
        ("a-before", "useful european one unanimous", "umbrella uninformed onerous"),
        ("an-before", "hour honest heir", "herb house historic"),
        ("stressed-last", "stop prefer begin big", "open visit travel fix show"),
        ("ee-sound", "believe receive field", "friend weight science cities being"),
        ("country", "spain new_zealand", "london"),
    ],
)
def test_a_list_holds_its_kind_and_no_look_alikes(name, held, left_out):
    assert set(held.split()) <= words(name)
    assert not set(left_out.split()) & words(name)


@pytest.mark.parametrize(
    ("one", "other"),
    [
        ("countable", "mass"),
        ("transitive-only", "intransitive-only"),
        ("male", "female"),
        ("first-name-male", "first-name-female"),
        ("a-before", "an-before"),
        ("person", "animal"),
    ],
)
def test_opposite_lists_share_no_word(one, other):
    assert not words(one) & words(other)


@pytest.mark.parametrize(
    ("narrow", "wide"),
    [("uncountable", "mass"), ("job", "person"), ("relative", "person"), ("female", "person")],
)
def test_a_narrow_list_lies_inside_its_wide_one(narrow, wide):
    assert words(narrow) <= words(wide)


@pytest.mark.parametrize(
    ("name", "key", "value"),
    [
        ("prepositions", "depend/VERB", "on upon"),
        ("prepositions", "compatible/ADJ", "with"),
        ("prepositions", "discuss/VERB", None),
        ("prepositions", "plug/VERB", None),
        ("variants", "coloured", "colored"),
        ("variants", "fulfil", "fulfill"),
        ("variants", "organise", "organize\tboth"),
        ("variants", "cheque", "check\tsense"),
        ("variants", "four", None),
        ("silent-letters", "knight", "0 3 4"),
        ("silent-letters", "government", "5"),
        ("silent-letters", "signal", None),
        ("silent-letters", "laugh", None),
        ("levels", "dog", "A1"),
    ],
)
def test_a_table_gives_the_fact(name, key, value):
    assert table(name).get(key) == value


def test_a_family_joins_meanings_and_not_mere_spellings():
    assert {"decision/NOUN", "decisive/ADJ"} <= group("families", "decide/VERB")
    assert "carefully/ADV" in group("families", "care/NOUN")
    assert "hardly/ADV" not in group("families", "hard/ADJ")
    assert "organize/VERB" not in group("families", "organ/NOUN")


def test_every_file_names_its_sources():
    assert all("# Sources: " in path.read_text("utf-8") for path in BUILT.iterdir())
