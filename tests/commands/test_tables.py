"""Columns, quoted cells and the user's own values."""

import csv
import io
import json
from pathlib import Path

import pytest

ESSAY = "Dear Sam,\nI like tea, milk, jam, bread, cake, and; so; on.\nBye"
FORM = (
    "Timestamp,\"Write a letter\nto a friend\",Teacher's version,Teacher's mark\n"
    f'1/2/2026,"{ESSAY}","{ESSAY}!",7\n'
)


@pytest.mark.parametrize("title", ["", "Spring term,,,\n\n"])
@pytest.mark.parametrize("columns", [("2", "3"), ("write", "3"), ("WRITE A", "teacher's v")])
def test_a_column_is_chosen_by_number_or_first_words(records, title, columns):
    flags = ["--source-column", columns[0], "--correction-column", columns[1]]
    [record] = records(["convert", "a.csv", "--to", "jsonl", *flags], {"a.csv": title + FORM})
    assert list(record.values()) == [ESSAY, f"{ESSAY}!", "1/2/2026", "7"]


def test_a_missing_column_is_reported_with_the_real_header(refusal):
    message = refusal("explain a.csv", {"a.csv": FORM})
    assert "line 1: no column" in message
    assert 'found 1 "Timestamp", 2 "Write a letter to a friend", 3 "Teacher' in message
    flags = "--source-column 2 --correction-column teacher"
    assert 'several start with "teacher"' in refusal(f"explain a.csv {flags}")


def test_numbers_read_a_table_that_has_no_header(pairs):
    expected = [("He like green tea.", "He likes green tea."), ("Fine.", "Fine.")]
    content = "".join(f"{a}\t{b}\n" for a, b in expected)
    assert pairs("a.tsv", content, "--source-column 1 --correction-column 2") == expected


def test_original_and_corrected_are_known_but_yield_to_our_names(pairs):
    assert pairs("a.csv", "Corrected;Original\nb;a\n") == [("a", "b")]
    assert pairs("a.jsonl", '{"original": "a", "corrected": "b"}') == [("a", "b")]
    assert pairs("a.csv", "original,source,correction\nx,a,b\n") == [("a", "b")]


@pytest.mark.parametrize("separator", ",\t")
def test_an_overlong_quoted_cell_is_one_bad_row(records, separator):
    cell = f"{'one ' * 300}{separator}{'two ' * 300}\n" * 1000
    content = 'source,correction\na,b\n"{}",c\nd,e\n'.replace(",", separator).format(cell)
    found = records("explain a.csv --format jsonl --on-error record", {"a.csv": content})
    assert [record.get("source") or record["line"] for record in found] == ["a", 3, "d"]


@pytest.mark.parametrize(
    "pair",
    [
        ("Name:\tAmal\nShe like tea.", "Name: Amal. She likes tea."),
        ("Name: Amal. She like tea.", "Name: Amal.\nShe likes\ttea."),
        ("\tShe like tea.\n" * 80, "\tShe likes tea.\n" * 80),
    ],
)
def test_a_quoted_tsv_cell_may_hold_a_tab_and_a_line_break(pairs, pair):
    table = io.StringIO()
    csv.writer(table, delimiter="\t").writerows([("source", "correction"), pair, ("a", "b")])
    assert pairs("a.tsv", table.getvalue()) == [pair, ("a", "b")]


def test_quotes_that_never_close_are_refused_even_when_errors_are_recorded(refusal):
    files = {"a.csv": "source,correction\n" + 'a","b\n' * 5000}
    assert "no closing one" in refusal("explain a.csv --on-error record -o b.jsonl", files)


@pytest.mark.parametrize("command", ["convert", "explain"])
def test_a_learners_apostrophe_is_kept_and_ours_is_not(pairs, succeed, command):
    expected = [("'-ing' is hard", "-ing is hard"), ("'=)", "=)")]
    content = "\ufeffsource,correction\r\n" + "".join(f"{a},{b}\r\n" for a, b in expected)
    assert pairs("a.csv", content) == expected
    succeed(f"{command} a.csv -o b.csv")
    assert list(dict.fromkeys(pairs("b.csv", Path("b.csv").read_bytes()))) == expected


def test_json_lines_keep_the_users_values(succeed):
    line = '{"source":"a","correction":"a","explanations":["mine"],"version":3,"n":[1e999,1.5]}'
    record = json.loads(succeed("explain - --format jsonl", stdin=line), parse_constant=pytest.fail)
    assert (record["input_explanations"], record["input_version"]) == (["mine"], 3)
    assert (record["explanations"], record["n"]) == ([], ["1e999", 1.5])


def test_a_table_grows_with_the_edits_and_not_with_their_square(succeed):
    row = {"notes": "n" * 5000, "id": 7, "source": "a b. " * 1900, "correction": "a c. " * 1900}
    table = succeed("explain - --format csv", stdin=json.dumps(row))
    rows = list(csv.DictReader(io.StringIO(table)))
    assert len(table) < 200 * len(rows)
    assert [(r["id"], r["source"], r["notes"]) for r in rows[:2]] == [
        ("7", row["source"], row["notes"]),
        ("7", "", ""),
    ]


def test_keys_that_never_recur_make_no_vast_table(refusal):
    lines = "".join(f'{{"source":"a","correction":"b","k{n}":1}}\n' for n in range(2000))
    assert "line 1002: by here the rows differ" in refusal("convert - --to csv", stdin=lines)


JUDGED = ["explain", "--text", "One x, two x, three x", "One needed, two wrong, three then"]


def test_rule_verdict_and_follows_are_the_last_columns(succeed):
    table = succeed([*JUDGED, "--format", "tsv", "--on-error", "record"], backend="judging")
    assert [line.split("\t")[-5:] for line in table.splitlines()] == [
        ["confidence", "error", "rule", "verdict", "follows"],
        ["0.9", "", "a-rule", "needed", ""],
        ["0.9", "", "a-rule", "wrong", ""],
        ["0.9", "", "a-rule", "", "0"],
    ]


def test_text_gives_the_verdict_and_the_rule(succeed):
    assert succeed(JUDGED, backend="judging").splitlines()[1::2] == [
        "    Spelling (spelling): Why. [needed, a-rule]",
        "    !! Wrong correction: Why. [a-rule]",
        '    Spelling (spelling): Why. [a-rule, follows from "needed"]',
    ]
