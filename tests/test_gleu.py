"""GLEU, against a plain implementation and the figures of JFLEG's script."""

import math
import random
from collections import Counter
from statistics import fmean

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from explaingec import InputError
from explaingec.scoring import compare_gleu, gleu
from explaingec.scoring.metrics.gleu import picks

sentences = st.lists(st.sampled_from("ab"), max_size=9).map(" ".join)


def plain_counts(source, hypothesis, reference):
    counts = [len(hypothesis.split()), len(reference.split())]
    for n in range(1, 5):
        old, own, right = (
            Counter(tuple(words[at : at + n]) for at in range(len(words) - n + 1))
            for words in map(str.split, (source, hypothesis, reference))
        )
        absent = Counter({gram: count for gram, count in old.items() if gram not in right})
        counts += [max(0, (own & right).total() - (own & absent).total()), own.total()]
    return counts


def plain_gleu(sums):
    if 0 in sums:
        return 0
    precision = fmean(math.log(a / b) for a, b in zip(sums[2::2], sums[3::2], strict=True))
    return math.exp(min(0, 1 - sums[1] / sums[0]) + precision)


@settings(max_examples=15)
@given(st.lists(st.tuples(*[sentences] * 5), min_size=1, max_size=6))
def test_gleu_equals_a_plain_implementation(rows):
    counts = [[plain_counts(old, own, right) for right in rest] for old, own, *rest in rows]
    draws = []
    for j in range(500):
        draw = random.Random(101 * j)
        chosen = [row[draw.randint(0, 2)] for row in counts]
        draws.append(plain_gleu(list(map(sum, zip(*chosen, strict=True)))))
    source, hypothesis, *references = zip(*rows, strict=True)
    found = gleu(hypothesis, source, references)
    assert found.gleu == pytest.approx(fmean(draws))
    smoothed = [fmean(plain_gleu([n or 1 for n in one]) for one in row) for row in counts]
    assert found.sentences == pytest.approx(smoothed)


@pytest.mark.parametrize("choices", range(1, 12))
def test_references_are_picked_as_randint_picks_them(choices):
    draw = random.Random(7)
    assert picks(7, choices, 50).tolist() == [draw.randint(0, choices - 1) for _ in range(50)]


def test_references_must_exist_and_fit():
    with pytest.raises(InputError, match="needs references"):
        gleu(["a"], ["a"])
    with pytest.raises(InputError, match="number of sentences"):
        gleu(["a"], ["a"], [["a", "b"]])


def test_a_better_system_is_significantly_better():
    source, right = ["he go to the shop now"] * 30, ["he goes to the shop now"] * 30
    found = compare_gleu(source[:20] + right[:10], right, source, [right])
    assert (found.b.gleu, found.significant) == (1, True)
    assert found.interval[0] < found.difference < found.interval[1]
    assert compare_gleu(right, right, source, [right]).p == 1


@pytest.mark.parametrize(
    ("name", "figure"), [("src", 0.381965), ("spellchecked.src", 0.434253), ("ref0", 0.672755)]
)
def test_jfleg_figures_equal_the_scripts(shared, name, figure):
    folder = shared / "en" / "jfleg"
    references = [folder / f"dev.ref{n}" for n in range(4)]
    found = gleu(folder / f"dev.{name}", folder / "dev.src", references)
    assert round(found.gleu, 6) == figure
    assert name != "src" or round(found.deviation, 6) == 0.009597
