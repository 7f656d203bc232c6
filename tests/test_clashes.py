"""Words that are ungrammatical under any reading are never called a choice of meaning or style."""

import re

import pytest

from explaingec import Explainer
from explaingec.results import Edit, Pair
from explaingec.rules.en.change import changes_of
from explaingec.rules.en.clashes import clashes
from explaingec.syntax.parsers import create_parser

EDIT = re.compile(r"\[(.*?)>(.*?)\]")


def sides(marked):
    return EDIT.sub(r"\1", marked), EDIT.sub(r"\2", marked)


def last_edit_clashes(marked):
    starts = (len(sides(marked[: match.start()])[0]) for match in EDIT.finditer(marked))
    found = zip(starts, EDIT.findall(marked), strict=True)
    edits = tuple(Edit(start, start + len(old), old, new) for start, (old, new) in found)
    return clashes(changes_of(Pair(*sides(marked), edits), create_parser("bundled"))[-1])


@pytest.mark.parametrize(
    "marked",
    [
        "It was a [gloriful>splendid] morning.",
        "The island has many [beach>harbours].",
        "She lent me a [pencils>pen].",
        "It is one of the oldest [bridge>towers] in Wales.",
        "We admired [a>the] tall towers.",
        "He parked [>his ]old car outside.",
        "[They>She] keeps bees.",
        "Then she [become>became] a pilot.",
        "We [needs>needed] a ladder.",
        "The mayor [seek>is seeking] a new deputy.",
        "We [had went>went] home early.",
        "So I [should>had] to sell the boat.",
        "He left without [pay>being paid].",
        "It was an [unusually>odd] answer.",
        "We spend as [less>little] as we can.",
        "I have [listened>heard] that the ferry is late.",
        "They [arrived>achieved] their aim.",
        "She locked the gate and [walk>walked] home.",
        "My [freind>friend] [have>had] a canoe.",
    ],
)
def test_a_clash_is_found(marked):
    assert last_edit_clashes(marked)


@pytest.mark.parametrize(
    "marked",
    [
        "She [keeps>kept] bees.",
        "He [put>puts] the kettle on.",
        "The team [play>played] well.",
        "We stayed a few [days>weeks].",
        "I like [>the ]music.",
        "He plays [>the ]violin.",
        "It could [rain>rains] tonight.",
        "We went by [>the ]train.",
        "They insisted that he [leave>left] at once.",
        "I look forward [to>to not] driving there.",
        "My [flatmate>neighbour] is a nurse.",
        "It is the dog [I'd>I] never had.",
        # Each of these clashes only with a word that the learner did not write.
        "I like [these>this] [songs>song].",
        "The [girls>girl] [sing>sang] well.",
        "She [can >][swim>swam] fast.",
        "We saw [the >][bridge>bridges].",
        "I had the idea [to>of] [sell>selling] it.",
    ],
)
def test_words_with_a_right_reading_do_not_clash(marked):
    assert not last_edit_clashes(marked)


@pytest.mark.parametrize(("old", "verdict"), [("seeks", "meaning"), ("seek", "needed")])
def test_a_clash_makes_a_change_of_meaning_needed(english, old, verdict):
    (said,) = english.explain(*sides(f"The mayor [{old}>is seeking] a new deputy."))
    assert (said.rule, said.verdict) == ("continuous-now", verdict)


@pytest.mark.parametrize(("old", "verdict"), [("purchases", "style"), ("purchase", None)])
def test_a_clash_is_not_called_style(english, old, verdict):
    (said,) = english.explain(*sides(f"She [{old}>buys] stamps."))
    assert (said.verdict, bool(said.rule)) == (verdict, bool(verdict))


def test_a_rule_of_a_pack_keeps_its_verdict(tmp_path):
    pack = tmp_path / "house.toml"
    pack.write_text(
        '[hunt]\nlesson = "word-choice"\nverdict = "meaning"\nold = "seek"\nnew = "hunts"\n'
        'say = "We hunt here."\n'
    )
    (said,) = Explainer("en", packs=[pack]).explain(*sides("The fox [seek>hunts] mice."))
    assert (said.rule, said.verdict) == ("hunt", "meaning")
