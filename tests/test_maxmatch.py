"""MaxMatch, against a plain implementation that lists every arc, and the published figures."""

from functools import cache

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from explaingec import InputError
from explaingec.formats.tokenised import TokenEdit
from explaingec.scoring import score
from explaingec.scoring.metrics.lattice import build_lattice, columns
from explaingec.scoring.metrics.maxmatch import MaxMatchScorer

tokens = st.lists(st.sampled_from("abc"), max_size=6)


def plain_steps(source, hypothesis):
    """Each step of a cheapest path, as (from, to)."""
    steps = set()
    for substitution in (1, 2):

        def ways(i, j, substitution=substitution):
            if i and j:
                yield (i - 1, j - 1), substitution * (source[i - 1] != hypothesis[j - 1])
            if i:
                yield (i - 1, j), 1
            if j:
                yield (i, j - 1), 1

        @cache
        def distance(point, ways=ways):
            return min((distance(last) + cost for last, cost in ways(*point)), default=0)

        waiting = {(len(source), len(hypothesis))}
        while waiting:
            point = waiting.pop()
            for last, cost in ways(*point):
                if distance(last) + cost == distance(point):
                    steps.add((last, point))
                    waiting.add(last)
    return steps


def plain_counts(source, hypothesis, gold, most_keeps):
    """The number of gold arcs, and of edits, on the best path."""
    steps = plain_steps(source, hypothesis)

    def is_keep(a, b):
        return b == (a[0] + 1, a[1] + 1) and source[a[0]] == hypothesis[a[1]]

    def arcs(start):
        found, frontier, length = {}, {(start, 0)}, 0
        while frontier:
            length += 1
            frontier = {(b, n + is_keep(a, b)) for p, n in frontier for a, b in steps if a == p}
            for point, keeps in sorted(frontier, key=lambda item: -item[1]):
                if keeps <= most_keeps or length == 1:
                    found.setdefault(point, (length, keeps == length))
        return {end: arc for end, arc in found.items() if arc[0] == 1 or not arc[1]}

    @cache
    def best(point, used):
        paths = []
        for end, (length, is_kept) in arcs(point).items():
            text = " ".join(hypothesis[point[1] : end[1]])
            missed, others, edits = best(end, used)
            paths.append((missed, others + length, edits + (not is_kept)))
            for edit in set(gold) - used:
                if edit[:2] == (point[0], end[0]) and text in edit.corrections:
                    missed, others, edits = best(end, used | {edit})
                    paths.append((missed - 1, others, edits))
        return min(paths, default=(0, 0, 0))

    missed, _, edits = best((0, 0), frozenset())
    return -missed, edits - missed


@st.composite
def cases(draw):
    source, hypothesis, gold, start = draw(tokens), draw(tokens), [], 0
    while start <= len(source):
        end = draw(st.integers(start, min(len(source), start + 3)))
        texts = draw(
            st.sets(st.lists(st.sampled_from("abc"), max_size=3).map(" ".join), max_size=3)
        )
        if texts := texts - {" ".join(source[start:end])}:
            gold.append(TokenEdit(start, end, tuple(sorted(texts))))
        start = max(end, start + 1)
    return source, hypothesis, gold


def counts(source, hypothesis, *annotators, keeps=2, lenient=False):
    scorer = MaxMatchScorer(0.5, keeps, lenient)
    return scorer.add(source.split(), hypothesis.split(), annotators).counts


@settings(max_examples=300)
@given(tokens, tokens)
def test_the_lattice_holds_the_steps_of_both_cost_schemes(source, hypothesis):
    lattice = build_lattice(source, hypothesis)
    kinds = {(1, 1): lattice.diagonal, (1, 0): lattice.down, (0, 1): lattice.right}
    assert plain_steps(source, hypothesis) == {
        ((i - down, j - right), (i, j))
        for (down, right), rows in kinds.items()
        for i, row in enumerate(rows)
        for j in columns(row)
    }


@settings(max_examples=400)
@given(cases(), st.integers(0, 3))
def test_counts_equal_those_of_listing_every_arc(case, keeps):
    source, hypothesis, gold = case
    tp, fp, fn = MaxMatchScorer(0.5, keeps, False).add(source, hypothesis, [gold]).counts
    assert (tp, tp + fp) == plain_counts(source, hypothesis, gold, keeps)
    assert tp + fn == len(gold)


def test_an_edit_may_hold_unchanged_words_up_to_the_limit():
    gold = [TokenEdit(0, 4, ("x b c y",))]
    assert counts("a b c d", "x b c y", gold) == (1, 0, 0)
    assert counts("a b c d", "x b c y", gold, keeps=1) == (0, 2, 1)


def test_a_gold_insertion_matches_once():
    assert counts("a b", "a x x b", [TokenEdit(1, 1, ("x",))]) == (1, 1, 0)


def test_many_insertions_at_one_place_all_match():
    words = [f"w{n}" for n in range(40)]
    gold = [TokenEdit(1, 1, (word,)) for word in words]
    assert counts("a b", f"a {' '.join(words)} b", gold) == (40, 0, 0)


def test_changes_of_case_and_spaces_can_be_ignored():
    assert counts("an other day", "Another day", []) == (0, 1, 0)
    assert counts("an other day", "Another day", [], lenient=True) == (0, 0, 0)


def test_a_change_of_spaces_counts_where_the_original_scorer_joins_it_to_another():
    assert counts("a b c d e f,g h i", "x b c y e f , g h i", [], lenient=True) == (0, 2, 0)
    assert counts("a b c d e f g h,i j", "x b c y e f g h , i j", [], lenient=True) == (0, 1, 0)


@settings(max_examples=400)
@given(cases(), st.integers(0, 3))
def test_the_order_of_ties_changes_no_count_by_itself(case, keeps):
    source, hypothesis, gold = case
    plain, lenient = (
        MaxMatchScorer(0.5, keeps, flag).add(source, hypothesis, [gold]) for flag in (False, True)
    )
    assert plain.counts == lenient.counts


def test_conll_2014_precision_without_spaces_and_case_equals_the_original_scorers(shared):
    files = (shared / "en" / "conll14" / name for name in ("T5-11B.txt", "gold.m2"))
    assert round(score(*files, beta=1, ignore_whitespace_casing=True).precision, 4) == 0.7096


def test_a_tie_goes_to_the_annotator_with_fewer_edits():
    many, few = [TokenEdit(0, 1, ("x",)), TokenEdit(1, 2, ("y",))], [TokenEdit(0, 1, ("z",))]
    assert counts("a b", "a b", many, few) == (0, 0, 1)


def test_a_hypothesis_that_repeats_itself_or_is_rewritten_is_scored():
    source = " ".join(f"w{n}" for n in range(40))
    gold = [TokenEdit(3, 4, ("x",))]
    assert counts(source, f"{source} " * 50, gold) == (0, 1, 1)
    assert counts(source, "x " * 300, gold) == (1, 2, 0)


def test_a_pair_past_the_limit_is_refused():
    with pytest.raises(InputError, match="4,000 tokens"):
        counts("a " * 4000, "b " * 4000, [])


@pytest.mark.parametrize(
    ("system", "figures"),
    [
        ("CTC-Copy", (0.7264, 0.4704, 0.6551)),
        ("GECToR-2024", (0.7495, 0.4468, 0.6601)),
        ("T5-11B", (0.7091, 0.5654, 0.6748)),
        ("Chat-LLaMa-2-7B-FT", (0.7517, 0.4652, 0.6693)),
    ],
)
def test_conll_2014_figures_equal_the_original_scorers(shared, system, figures):
    folder = shared / "en" / "conll14"
    found = score(folder / f"{system}.txt", folder / "gold.m2")
    assert tuple(round(rate, 4) for rate in (found.precision, found.recall, found.f)) == figures
