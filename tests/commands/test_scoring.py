"""`score` and `compare`, from the command line and from Python."""

import gzip
from pathlib import Path

import pytest

from explaingec import ConfigError, InputError
from explaingec.scoring import compare, score

SENTENCE = "He like the green tea ."


def m2(*edits, sentence=SENTENCE):
    """A block from edits such as "1 2 R:VERB likes", with "@1" after one by annotator 1."""
    lines = [f"S {sentence}"]
    for edit in edits:
        fields, _, annotator = edit.partition("@")
        start, end, kind, text = f"{fields} ".split(" ", 3)
        lines.append(
            f"A {start} {end}|||{kind}|||{text.strip()}|||REQUIRED|||-NONE-|||{annotator or 0}"
        )
    return "\n".join(lines) + "\n\n"


def counts(record):
    return record["tp"], record["fp"], record["fn"]


SYSTEM = m2("1 2 R:NOUN likes", "2 4 R:OTHER a", "5 5 M:ADV too")
GOLD = m2("0 1 UNK He", "1 2 R:VERB likes", "2 4 R:OTHER black", "4 5 U:NOUN")
BOTH = {"h.m2": SYSTEM, "g.m2": GOLD}


@pytest.mark.parametrize(
    ("flags", "expected"),
    [
        ("", (1, 2, 2)),
        ("-cse", (0, 3, 3)),
        ("-ds", (2, 1, 2)),
        ("--mode token-detection", (3, 1, 2)),
        ("-single", (1, 1, 1)),
        ("-multi", (0, 1, 1)),
        ("-filt R:OTHER U:NOUN", (1, 1, 0)),
    ],
)
def test_span_modes(records, flags, expected):
    assert counts(*records(f"score -hyp h.m2 -ref g.m2 {flags} --json", BOTH)) == expected


@pytest.mark.parametrize(
    ("system", "gold", "expected"),
    [
        (
            m2("1 2 R likes").strip(),
            "\ufeff\n" + m2("1 2 R likes").replace("\n", "\r\n"),
            (1, 0, 0),
        ),
        (m2(), m2("1 2 R likes", "-1 -1 noop -NONE-@1"), (0, 0, 0)),
        (m2("1 2 R a", "2 3 R b"), m2("1 2 R a", "2 3 R b@1"), (1, 1, 0)),
        (m2("1 2 R a", "1 2 R a", "3 4 R b", "3 4 R b"), m2("1 2 R a", "1 2 X a"), (1, 1, 0)),
        (m2("2 3 U"), m2("2 3 U -NONE-"), (1, 0, 0)),
        (m2("1 2 R loves", "1 2 R likes"), m2("1 2 R likes||loves"), (1, 1, 0)),
        (m2("2 3 U", "3 4 R a | b"), m2("2 3 R |", "3 4 R a | b"), (1, 1, 1)),
    ],
    ids=["layout", "noop", "one annotator", "repeats", "none", "alternatives", "pipes"],
)
def test_m2_conventions(records, system, gold, expected):
    assert counts(*records("score h g --json", {"h": system, "g": gold})) == expected


def test_rates_follow_beta(records):
    files = {"h.m2": m2("1 2 R a"), "g.m2": m2("1 2 R a", "2 3 U")}
    [found] = records("score h.m2 g.m2 -b 1 --json", files)
    assert (found["precision"], found["recall"], found["f"]) == (1, 0.5, pytest.approx(2 / 3))
    assert "|metric:span|beta:1|" in found["signature"]


@pytest.mark.parametrize(
    ("flags", "table"),
    [
        (
            "--by-type",
            {"R:VERB": (1, 0, 0), "R:OTHER": (0, 1, 1), "U:NOUN": (0, 0, 1), "M:ADV": (0, 1, 0)},
        ),
        ("-cat 1", {"R": (1, 1, 1), "U": (0, 0, 1), "M": (0, 1, 0)}),
        ("-cat 2", {"VERB": (1, 0, 0), "OTHER": (0, 1, 1), "NOUN": (0, 0, 1), "ADV": (0, 1, 0)}),
        (
            "--by lesson",
            {
                "agreement-singular": (1, 0, 0),
                "(no lesson)": (0, 1, 2),
                "article-needed": (0, 1, 0),
            },
        ),
    ],
)
def test_tables(records, flags, table):
    [found] = records(f"score h.m2 g.m2 --json {flags}", BOTH)
    assert {name: counts(row) for name, row in found["by_type"].items()} == table


def test_arabic_is_scored_by_our_tags(records):
    files = {"h.m2": m2("1 2 Edit إلى", sentence="ذهب الى")}
    [found] = records("score h.m2 h.m2 --lang ar --by-type --json", files)
    assert "|lang:ar|" in found["signature"]
    assert counts(found["by_type"]["Others"]) == (1, 0, 0)


def test_overlapping_gold_edits_each_get_one_of_our_types(records):
    files = {"h.m2": m2(), "g.m2": m2("1 2 R likes", "1 3 R loves")}
    [found] = records("score h.m2 g.m2 --by type --json", files)
    assert list(found["by_type"]) == ["Others", "Subject-Verb Agreement"]


def test_plain_text_gets_maxmatch_and_our_types(records):
    files = {"h.txt": "He likes the green tea .\n", "g.m2": m2("0 2 R He likes")}
    [found] = records("score h.txt g.m2 --json --by-type", files)
    assert counts(found) == counts(found["by_type"]["Subject-Verb Agreement"]) == (1, 0, 0)
    assert counts(*records("score h.txt g.m2 --json --max_unchanged_words 0")) == (0, 1, 1)


@pytest.mark.parametrize("flags", ["--by file", "--by category", "--by file --metric span"])
def test_gold_types_have_no_precision_for_plain_text(records, succeed, flags):
    files = {"h.txt": "He likes the green tea !\n", "g.m2": m2("1 2 VERB likes")}
    [found] = records(f"score h.txt g.m2 --json {flags}", files)
    rates = {n: [r["precision"], r["recall"], r["f"]] for n, r in found["by_type"].items()}
    assert rates == {"VERB": [None, 1, None], "(untyped)": [None, None, None]}
    assert found["precision"] == 0.5
    for layout in ("", "--layout errant"):
        shown = succeed(f"score h.txt g.m2 {flags} {layout}").splitlines()
        [row] = (line.split() for line in shown if line.startswith("VERB"))
        assert row[4::2] == ["-", "-"]


def test_plain_text_has_a_precision_by_operation_and_no_comparison_by_gold_type(records, refusal):
    files = {"h.txt": "He likes the green tea !\n", "g.m2": m2("1 2 VERB likes")}
    [found] = records("score h.txt g.m2 --json --by operation", files)
    assert found["by_type"]["R"]["precision"] == 0.5
    assert "--by type" in refusal("compare h.txt h.txt g.m2 --by file")


def test_an_unclear_passage_that_is_scored_as_a_deletion_is_typed_as_one(records):
    files = {"h.txt": "He like the tea .\n", "g.m2": m2("3 4 Um")}
    [found] = records("score h.txt g.m2 --json --by-type", files)
    assert {name: counts(row) for name, row in found["by_type"].items()} == {"Others": (1, 0, 0)}


def test_an_m2_hypothesis_can_be_scored_by_maxmatch(records):
    files = {"h.m2": m2("1 2 R likes"), "g.m2": m2("0 2 R He likes")}
    assert counts(*records("score h.m2 g.m2 --json --metric maxmatch", files)) == (1, 0, 0)


def test_a_span_score_in_our_style_says_that_it_is_not_errants(succeed):
    shown = succeed(
        "score - g.m2 --metric span --style explaingec", BOTH, stdin="He likes the green tea .\n"
    )
    assert shown.splitlines()[1].split() == ["Overall", "1", "0", "2", "1.0000", "0.3333", "0.7143"]
    assert shown.count("not comparable with ERRANT") == 2


def test_the_older_scorers_layouts(succeed):
    lines = succeed("score h.m2 g.m2 -cat 1 --layout errant", BOTH).splitlines()
    assert lines[4] == "R              1        1        1        0.5      0.5      0.5"
    assert lines[-4:-2] == ["TP\tFP\tFN\tPrec\tRec\tF0.5", "1\t2\t2\t0.3333\t0.3333\t0.3333"]
    assert succeed("score h.m2 g.m2 --layout m2scorer") == (
        "Precision   : 0.3333\nRecall      : 0.3333\nF_0.5       : 0.3333\n"
    )


def test_untokenised_output_is_pointed_out(succeed):
    assert "tokenised" in succeed("score - g.m2", BOTH, stdin="He likes the green tea.\n")


def test_verbose_lists_each_sentences_edits(run):
    assert 'FN 4 5 "tea" -> "" U:NOUN' in run("score h.m2 g.m2 -v", BOTH).stderr


@pytest.mark.parametrize(
    ("system", "flags", "cause"),
    [
        (SYSTEM * 3, "", "3 in h and 2 in g. The first left over is sentence 3 (h, line 11)"),
        (SYSTEM + m2(sentence="He go ."), "", "h, line 6: sentence 2 differs from g, line 7"),
        ("One line .\n", "", "1 in h and 2 in g"),
        (m2("7 8 R a") + SYSTEM, "", "h, line 2: the span 7 8 is out of range"),
        (SYSTEM * 2, "--beta nan", "beta must be"),
        ("a\nb\n", "-ds", "The maxmatch metric has no option mode"),
    ],
)
def test_what_cannot_be_scored_is_refused(refusal, system, flags, cause):
    assert cause in refusal(f"score h g {flags}", {"h": system, "g": GOLD * 2})


OURS = m2("1 2 R:Number likes", "2 3 U:Article")


@pytest.mark.parametrize("flags", ["-cse", "-cat 2", "-cat 3", "-filt R:VERB"])
@pytest.mark.parametrize("system", [OURS, m2("1 2 SVA likes")])
def test_types_of_different_schemes_are_not_matched(refusal, flags, system):
    assert "different schemes" in refusal(f"score h g {flags}", {"h": system, "g": GOLD})


def test_our_own_m2_is_scored_with_the_note_that_it_is_not_errants(records):
    [found] = records("score h g --by-type --json", {"h": OURS, "g": GOLD})
    assert "not comparable with ERRANT" in found["notes"][0]
    assert "not comparable with ERRANT" in found["signature"]
    assert found["signature"].endswith("|types:explaingec-against-errant")
    assert counts(found["by_type"]["Subject-Verb Agreement"]) == (1, 0, 0)


def test_gzipped_files_and_lines_that_hold_no_edit(records, refusal):
    gold = "I a comment\n" + m2("1 2 R likes").replace("\nA", "\nT0-A0 He likes\nI more\nA")
    files = {"h.gz": gzip.compress(gold.encode()), "g.m2.gz": gzip.compress(gold.encode())}
    assert counts(*records("score h.gz g.m2.gz --json", files)) == (1, 0, 0)
    assert "Cannot unpack h.gz" in refusal("score h.gz g.m2.gz", {"h.gz": files["h.gz"][:-9]})


def test_maxmatch_alone_leaves_out_a_gold_edit_past_the_end(records, refusal):
    files = {"h": "He likes the green tea .\n", "g": m2("1 2 R likes", "7 7 M !")}
    [found] = records("score h g --json", files)
    assert counts(found) == (1, 0, 0)
    assert "1, the first on line 3" in found["notes"][0]
    assert "out of range" in refusal("score h g --metric span")


def test_m2_to_m2_keeps_every_edit_and_other_forms_count_the_overlaps(run, succeed):
    edits = (
        "3 4 Um",
        "0 1 UNK He",
        "1 3 Vt likes a||loves a",
        "2 3 Det a||-NONE-",
        "5 5 X !",
        "5 5 X !",
    )
    converted = succeed("convert g.m2 --to m2", {"g.m2": m2(*edits)})
    kept = [*edits[:2], "1 3 R:Others likes a||loves a", edits[3], *["5 5 M:Article !"] * 2]
    assert converted == m2(*kept)
    assert "corrected texts: 1." in run("convert g.m2 --to parallel").stderr


RIGHT, WRONG = "He likes the green tea .", "He liked the green tea ."


@pytest.fixture
def gold(tmp_path):
    (tmp_path / "gold.m2").write_text(m2("1 2 R likes") * 40)
    return tmp_path / "gold.m2"


def test_python_scores_a_list_of_sentences(gold):
    assert score([RIGHT] * 30 + [SENTENCE] * 10, gold).counts == (30, 0, 10)
    with pytest.raises(ConfigError, match="maxmatch"):
        score([], gold, metric="gleu")
    with pytest.raises(InputError, match="must be a str"):
        score([None], gold)


def test_a_large_gap_is_significant_and_the_seed_fixes_the_interval(gold):
    a, b = [RIGHT] * 10 + [WRONG] * 30, [RIGHT] * 30 + [WRONG] * 10
    found = compare(a, b, gold, by=None)
    assert (found.difference, found.significant) == (0.5, True)
    # The gap is the share of 40 draws that fall in one half: 0.5 ± 1.96 × 0.079.
    assert found.interval == pytest.approx((0.345, 0.655), abs=0.03)
    assert found == compare(a, b, gold, by=None)
    assert found.uncertainty != compare(a, b, gold, by=None, seed=1, samples=100).uncertainty


def test_equal_systems_and_a_gap_of_few_sentences_are_not_significant(gold):
    same = compare([RIGHT] * 40, [RIGHT] * 40, gold, by=None)
    assert (same.interval, same.p) == ((0, 0), 1)
    assert not compare([WRONG] * 5 + [RIGHT] * 35, [RIGHT] * 40, gold, by=None).significant


def test_compare_says_in_which_types(records, succeed, refusal):
    gold = m2("1 2 R:VERB likes", "2 3 U:DET") * 20
    files = {"a.m2": m2("2 3 U:DET") * 20, "b.m2": gold, "g.m2": gold, "c.txt": "x\n" * 20}
    [found] = records("compare a.m2 b.m2 g.m2 --json", files)
    verdicts = {name: row["significant"] for name, row in found["by_type"].items()}
    assert verdicts == {"R:VERB": True, "U:DET": False}
    assert found["signature"].endswith("|samples:1000|seed:0")
    succeed("compare a.m2 b.m2 g.m2 -o out.txt")
    assert "B is significantly better" in Path("out.txt").read_text()
    assert "one is M2 and one is plain text" in refusal("compare a.m2 c.txt g.m2")
