import random
import re
import time
from itertools import pairwise

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from explaingec.alignment import Language, align
from explaingec.alignment.tokens import LETTER, SYMBOL
from explaingec.results import apply_edits
from explaingec.rules.en.merging import ENGLISH

PIECES = [
    *["a ", "the ", "The ", "has ", "went ", "go", "goes ", "to ", "cats", "lot", "n't", "www."],
    *" \n\u00a0.,'’-\u0301\u200b\ud800😀",
]
pieces = st.lists(st.sampled_from(PIECES), max_size=14).map("".join)
texts = st.text(st.characters(), max_size=30) | pieces
stretches = st.tuples(texts, texts) | texts.map(lambda text: (text, text))
pairs = st.lists(stretches, min_size=1, max_size=5).map(
    lambda parts: tuple(map("".join, zip(*parts, strict=True)))
)
quick = settings(derandomize=True, deadline=None, max_examples=400)


def checked(source, correction, language=ENGLISH):
    """The edits' two sides, once they are known to be lossless, ordered and disjoint."""
    edits = align(source, correction, language)
    assert apply_edits(source, edits) == correction
    assert all(source[e.start : e.end] == e.original != e.replacement for e in edits)
    assert all(a.end <= b.start and a.start < b.end for a, b in pairwise(edits))
    return [(edit.original, edit.replacement) for edit in edits]


def prose(count, seed):
    """Made-up words among function words, in sentences."""
    chance = random.Random(seed)
    common = ["the", "a", "of", "and", "to", "is", ",", "."]
    return [
        chance.choice(common)
        if chance.random() < 0.4
        else "".join(chance.choices("abdeiklmnoprstu", k=6))
        for _ in range(count)
    ]


@quick
@given(pairs)
def test_any_two_strings_give_lossless_ordered_disjoint_edits(pair):
    checked(*pair)


@settings(quick, max_examples=60)
@given(pairs, st.integers(20, 90), st.integers(20, 90))
def test_so_do_long_ones(pair, first, second):
    checked(pair[0] * first, pair[1] * second)


@quick
@given(texts)
def test_equal_texts_give_none(text):
    assert align(text, text, ENGLISH) == ()


@quick
@given(pairs)
def test_no_edit_cuts_a_token(pair):
    source = pair[0]
    inside = {at for m in ENGLISH.token.finditer(source) for at in range(m.start() + 1, m.end())}
    assert not inside & {at for edit in align(*pair, ENGLISH) for at in (edit.start, edit.end)}


@pytest.mark.parametrize(
    "marked",
    [
        "Last week he [has went>went] to Rome.",
        "Last week she [has written>wrote] to us.",
        "Everyone [is know>knows] the answer.",
        "I enjoy [to cook>cooking] at home.",
        "He [like>likes] [>a ]cat.",
        "She [have>has] [>a ]car.",
        "He [want>wants] [>to ]go home.",
        "I came here [for>to] study music.",
        "I [live>have lived] here since May.",
        "This one is [more easy>easier] to read.",
        "This one is [more good>better] for you.",
        "He [don't>doesn't] swim.",
        "I [dont>don't] swim.",
        "They [does>do] n't swim .",
        "We talk [alot>a lot] now.",
        "I made it [my self>myself].",
        "It is a [well known>well-known] song.",
        "My [parents>parents'] house is old.",
        "My [sister>sister's] house is old.",
        "He has a [bike blue>blue bike] now.",
        "I like [very much tea>tea very much].",
        "Tell me where [is the bank>the bank is].",
        "I do not know what [are he>he is] doing.",
        "[The patience>Patience] is a virtue.",
        "[Sun>The sun] is hot.",
        "We left[, it>. It] was late.",
        "Choose tea[/> or ]coffee now.",
        "We left[. Because> because] it was late.",
        "Well[>,] [i>I] agree.",
        "We left[>.] [i>I] was tired.",
        "If it rains[>,] [You>you] stay.",
        "We met some [kids>children][ they>. They] waved.",
        "[Because>It is because] we left.",
        "She spoke [in a polite way>politely] to us.",
        "We [advice>advise] [to >]them daily.",
        "Then [I am>I'm] back.",
        "In this case[>,] [>the ]student learns.",
        "Take [that or this>this or that] now.",
        "Now [I'm knowing>I know] it.",
        "[Sadly>Luckily] [always he>he always] comes.",
        "There is [anyone>no one] here.",
        "Her two [cousin>cousins] [go>went] home.",
        "I need [a >][informations>information] now.",
        "We saw two [place>places][>,] and left.",
        "We ran [acros>across] [big >][london>London] parks.",
        "She is [>a ]nurse.",
        "We discussed [about >]the plan.",
        "I will send[> it].",
        "I fed two [cat>cats], then left.",
        "I [hav>have] [tu>to] [goe>go] [too>to] [scool>school] [evry>every] [dai>day].",
        "He [go>goes] [ >]home.",
        "Yes,[> ]he[\n> ]does.[ >]",
        '[“>"][Don’t>Don\'t][”>"]',
        "[>Hello there.]",
        "[Hello there.>]",
    ],
)
def test_edits_are_those_a_teacher_would_mark(marked):
    edit = re.compile(r"\[([^>]*)>([^]]*)]")
    assert checked(edit.sub(r"\1", marked), edit.sub(r"\2", marked)) == edit.findall(marked)


def test_a_correction_cut_short_anywhere_loses_its_tail_in_one_edit():
    source = "My aunt have a shop. She keeps a cat there, and she sells the best tea in the town."
    whole = source.replace("have", "has")
    for cut in range(len("My aunt has a"), len(whole)):
        first, *rest = checked(source, whole[:cut])
        assert first == ("have", "has")
        assert len(rest) == 1, whole[:cut]


def test_a_rewrite_is_one_edit_and_spares_its_neighbours():
    old = "After the storm, a neighbour of ours repaired the roof"
    new = "Nobody in the village, it seems, owns a ladder"
    assert checked(f"I have two cat. {old}. Bye.", f"I have two cats. {new}. Bye.") == [
        ("cat", "cats"),
        (old, new),
    ]


@pytest.mark.parametrize("count", [40, 200, 5000])
def test_unrelated_texts_give_a_few_edits(count):
    assert len(checked(" ".join(prose(count, 1)), " ".join(prose(count, 2)))) <= 3


def test_edits_are_found_on_both_sides_of_a_long_deletion():
    before, dropped, after = (" ".join(prose(2000, seed)) for seed in range(3))
    source = f"He go {before} she like it now {dropped} so we was {after} it rain"
    correction = f"He goes {before} she likes it now so we were {after} it rains"
    assert checked(source, correction) == [
        ("go", "goes"),
        ("like", "likes"),
        (f"{dropped} ", ""),
        ("was", "were"),
        ("rain", "rains"),
    ]


@pytest.mark.parametrize(
    ("source", "correction", "most"),
    [
        ("He go home. " * 10_000, "He goes home. " * 10_000, 10_000),
        ("no " * 50_000, "no " * 30_000, 1),
        ("no " * 50_000, "yes " * 50_000, 1),
        ("a" * 200_000, "b" + "a" * 200_000, 1),
        ("a" + "\u0301\u0316" * 100_000, "b", 1),
        ("We go there often.", "We go there" + ", and we go there" * 10_000, 2),
        ("WORD " * 8_000, "word " * 8_000, 8_000),
    ],
    ids=["periodic", "shortened", "replaced", "giant", "accents", "runaway", "recased"],
)
def test_repetitive_text_is_quick(source, correction, most):
    started = time.process_time()
    assert len(checked(source, correction)) <= most
    assert time.process_time() - started < 3


def test_another_language_needs_only_tokens_costs_and_joins():
    arabic = Language(
        token=re.compile(f"{LETTER}++|{SYMBOL}"),
        cost=lambda old, new: 1.0,
        joins=lambda changes: [False] * (len(changes) - 1),
        takes_in=lambda before, change, after: (False, False),
        reach=lambda old, new: 0,
    )
    assert checked("ذهبتإلى المَدْرَسَه, ثم الب يت", "ذهبت إلى المَدْرَسَة، ثم البيت", arabic) == [
        ("ذهبتإلى", "ذهبت إلى"),
        ("المَدْرَسَه", "المَدْرَسَة"),
        (",", "،"),
        ("الب يت", "البيت"),
    ]
