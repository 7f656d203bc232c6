"""Only texts that belong together become a pair."""

import json
from pathlib import Path

import pytest
from hypothesis import given
from hypothesis import strategies as st

from explaingec import Edit, InputError
from explaingec.formats.likeness import Guard
from explaingec.results import apply_edits

SOURCES = [
    "My brother like green tea with his breakfast .",
    "We has a small garden behind the old house .",
    "She walk to school when it is not raining .",
    "They was late for the film on Saturday night .",
    "I bought two loaf of bread at the market .",
    "Our cat sleep on the sofa all afternoon .",
    "These shoe are much too tight for running .",
    "The shops closes at six during the winter .",
    "Her parents lives in a village near the coast .",
    "Nobody know why the bridge was painted blue .",
]
FIXED = [line.replace(" .", " !") for line in SOURCES]
GOLD = "".join(f"S {line}\n\n" for line in SOURCES)
HEADER = "source,correction\n"


def text(lines):
    return "".join(f"{line}\n" for line in lines)


def check(sources, corrections):
    guard = Guard("b", "a", "")
    for number, pair in enumerate(zip(sources, corrections, strict=True), 1):
        guard.add(number, *pair)
    guard.finish()


@pytest.mark.parametrize("command", ["score b g.m2", "compare a b g.m2", "explain a b"])
def test_shifted_lines_are_refused_at_the_first(run, command):
    files = {"a": text(SOURCES), "b": text([*FIXED[:3], *FIXED[4:], "Done ."]), "g.m2": GOLD}
    done = run(command, files)
    assert (done.exit_code, done.stdout) == (1, "")
    assert "b, line 4: from here the corrections are out of step" in done.stderr
    assert "--allow-unrelated" in done.stderr


@pytest.mark.parametrize("gap", ["\n", "\n\n"])
@pytest.mark.parametrize("between", [0, 1, 4])
def test_a_paragraph_split_and_another_joined_is_refused_unless_whole(
    refusal, records, gap, between
):
    paragraphs = [f"{SOURCES[0]} {SOURCES[1]}", *SOURCES[2:]]
    joined = " ".join(FIXED[2 + between : 4 + between])
    corrected = [*FIXED[: 2 + between], joined, *FIXED[4 + between :]]
    message = refusal("explain a b", {"a": gap.join(paragraphs), "b": gap.join(corrected)})
    assert f"b, line {1 + len(gap)}: from here" in message
    assert "--whole" in message
    [record] = records("convert a b --whole --to jsonl")
    assert (record["source"], record["correction"]) == (gap.join(paragraphs), gap.join(corrected))


def test_two_folders_of_essays_are_refused_unless_whole(refusal, records):
    for folder, lines in (("orig", SOURCES), ("corr", FIXED)):
        Path(folder).mkdir()
        Path(folder, "1").write_text(" ".join(lines[:5]))
        Path(folder, "2").write_text(" ".join(lines[5:]))
    message = refusal("report orig/1 orig/2 corr/1 corr/2")
    assert "orig/2, line 1: from here the corrections have next to nothing in common" in message
    assert records("convert orig/1 orig/2 corr/2 corr/1 --whole --to jsonl") == [
        {"source": " ".join(SOURCES[at]), "correction": " ".join(FIXED[at]), "file": name}
        for name, at in (("1", slice(5)), ("2", slice(5, None)))
    ]
    assert "corr/2, line 1" in refusal("explain orig/1 corr/2 --whole")


def test_a_column_that_was_sorted_alone_is_refused(refusal, pairs):
    table = HEADER + text(map(",".join, zip(SOURCES, sorted(FIXED), strict=True)))
    assert "a.csv, line 2: from here" in refusal("explain a.csv", {"a.csv": table})
    assert len(pairs("a.csv", table, "--allow-unrelated")) == len(SOURCES)


@pytest.mark.parametrize(
    "corrections",
    [
        [f"{line} " * 50 for line in FIXED],
        [" ".join(line.split()[:2]) + " and so on" * 99 for line in FIXED],
        [" ".join(line.split()[4:] + line.split()[:4]) for line in FIXED],
        ["Prices rose sharply in March .", *FIXED[1:8], "", "Add flour and stir gently ."],
        [""] * len(FIXED),
    ],
    ids=["repeats", "loops", "reorders", "odd lines", "deletes"],
)
def test_a_poor_system_is_still_scored(records, corrections):
    [figure] = records("score b g.m2 --json", {"b": text(corrections), "g.m2": GOLD})
    assert figure["fp"] >= len(SOURCES)


def test_one_pair_may_be_any_two_strings(succeed):
    assert "{+" in succeed(["explain", "--text", " ".join(SOURCES[:5]), " ".join(SOURCES[5:])])


@given(st.lists(st.sampled_from(range(len(SOURCES))), min_size=12, max_size=30))
def test_lines_that_recur_pass_in_step_and_fail_against_others(order):
    sources = [SOURCES[at] for at in order]
    check(sources, [FIXED[at] for at in order])
    with pytest.raises(InputError, match="from here"):
        check(sources, [FIXED[at - 1] for at in order])


def test_real_corrections_pass_and_fail_when_shifted(shared):
    def lines(path):
        return path.read_text("utf-8").splitlines()

    jfleg, conll = shared / "en" / "jfleg", shared / "en" / "conll14"
    corpora = [(lines(jfleg / "dev.src"), lines(path)) for path in jfleg.glob("dev.ref?")]
    corpora += [(lines(conll / "source.txt"), lines(path)) for path in conll.glob("*-*.txt")]
    essays = []
    for essay in map(json.loads, (shared / "en/wi/A.train.jsonl").read_bytes().splitlines()):
        edits = [Edit(a, b, "", new) for a, b, new in essay["edits"][0][1] if new is not None]
        essays.append((essay["text"], apply_edits(essay["text"], edits)))
    corpora.append(tuple(map(list, zip(*essays, strict=True))))
    assert len(corpora) == 9
    for sources, corrections in corpora:
        check(sources, corrections)
        with pytest.raises(InputError, match=r"line 10[12]: from here"):
            check(sources, [*corrections[:100], *corrections[101:], ""])


@pytest.mark.parametrize(
    ("name", "content"),
    [
        ("a.csv", HEADER + "A,\nB,b\nC,<p>&nbsp;</p>\n"),
        (
            "a.jsonl",
            text(
                json.dumps({"source": s, "correction": c})
                for s, c in zip("ABC", [None, "b", []], strict=True)
            ),
        ),
    ],
)
def test_an_unmarked_essay_is_skipped_and_counted(run, pairs, name, content):
    assert pairs(name, content) == [("B", "b")]
    [warning] = run(f"explain {name}").stderr.splitlines()
    assert "the correction is empty: 2 (first: a." in warning
    assert pairs(name, content, "--empty-correction unchanged")[0] == ("A", "A")
    assert pairs(name, content, "--empty-correction deleted")[0] == ("A", "")


def test_an_empty_source_is_counted(run):
    done = run("convert a.csv --to parallel", {"a.csv": HEADER + "A,a\n,b\n"})
    assert done.stdout == "A\ta\n\tb\n"
    assert "the source is empty: 1 (first: a.csv, line 3)" in done.stderr


def test_a_blank_line_deletes_only_in_a_sole_file(succeed, pairs):
    files = {"s": "A\nB\n", "a": "\n\n", "b": "a\n\n"}
    assert succeed("convert s b --to parallel", files) == "A\ta\nB\t\n"
    assert succeed("convert s a b --to parallel") == "A\ta\nB\tB\nB\tB\n"
    assert pairs("saved.jsonl", succeed("explain s b --format jsonl")) == [("A", "a"), ("B", "")]


def test_essays_are_paired_by_their_ids(records, refusal):
    heading = "### essay_id = {}\n{}\n\n".format
    files = {
        "a.md": heading(1, "A.\nB.") + heading(2, "C.") + heading(3, "D."),
        "b.md": heading(3, "d.") + heading(1, "a. b."),
        "c.md": heading(4, "e."),
    }
    assert records("convert a.md b.md --to jsonl", files) == [
        {"source": "A.\nB.", "correction": "a. b.", "essay_id": "1"},
        {"source": "D.", "correction": "d.", "essay_id": "3"},
    ]
    assert 'c.md, line 1: a.md has no essay "4"' in refusal("explain a.md c.md")


def test_the_other_language_is_refused_unless_the_file_is_mixed(refusal, records):
    arabic = HEADER + "12,13\n<p>ذهب الى Paris</p>,ذهب إلى Paris\n"
    for flags in ("", "--lang en"):
        message = refusal(f"explain a.csv {flags}", {"a.csv": arabic})
        assert "a.csv, line 3: the text is in Arabic" in message
        assert "Add --lang ar" in message
    assert "Add --lang en" in refusal(["explain", "--text", "He go", "He goes", "--lang", "ar"])
    found = records("explain a.csv --format jsonl", {"a.csv": arabic + "He like,He likes\n"})
    lessons = [{e["lesson"] for e in record["explanations"]} for record in found]
    assert lessons[1:] == [{None}, {"agreement-singular"}]
