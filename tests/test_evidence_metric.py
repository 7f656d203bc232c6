import json

import pytest
from click.testing import CliRunner
from hypothesis import given
from hypothesis import strategies as st

from explaingec import Edit
from explaingec.cli import main
from explaingec.formats.expect import Label, parse_record
from explaingec.scoring.metrics.counts import Counts
from explaingec.scoring.metrics.evidence import score_by_type, score_evidence

labels = st.builds(
    Label, st.sampled_from(["Article", "Number", "Others"]), st.frozensets(st.integers(0, 5))
)

AGREEMENT = {
    "target": ["My", "sister", "lives", "abroad", "."],
    "source": ["My", "sister", "live", "abroad", "."],
    "correction_index": [2, 8],
    "evidence_index": [0, 1, 6, 7],
    "error_type": "Subject-Verb Agreement",
}
DELETION = {
    "target": ["We", "discussed", "[NONE]", "the", "plan"],
    "source": ["We", "discussed", "about", "the", "plan"],
    "correction_index": [2, 8],
    "evidence_index": [1, 4, 7, 10],
    "error_type": "Transitive Verb",
}


def label(name, *evidence):
    return Label(name, frozenset(evidence))


def test_figures_worked_by_hand():
    score = score_evidence(
        [
            (label("Article", 1, 2), label("Article", 2, 3, 4)),
            (label("Number", 1), label("Article", 1)),
            (label("Others", 7), label("Collocation")),
            (label("Number"), label("Number", 5)),
        ]
    )
    assert score.counts == Counts(tp=1, fp=2, fn=4)
    assert score.counts.f(0.5) == pytest.approx(1.25 * (1 / 3) * 0.2 / (0.25 / 3 + 0.2))
    assert (score.exact_match, score.label_accuracy, score.type_accuracy) == (0.25, 0.5, 0.5)


@given(st.lists(st.tuples(labels, labels), max_size=8))
def test_types_add_up_and_swapping_sides_swaps_the_errors(rows):
    tp, fp, fn = score_evidence(rows).counts
    assert Counts.total(counts for _, counts in score_by_type(rows).values()) == (tp, fp, fn)
    assert score_evidence([row[::-1] for row in rows]).counts == (tp, fn, fp)


def test_a_record_becomes_text_with_one_edit():
    record = parse_record(DELETION)
    assert record.pair.edits == (Edit(13, 19, "about ", ""),)
    assert record.pair.correction.split() == ["We", "discussed", "the", "plan"]
    assert {i: record.pair.source[a:b] for i, (a, b) in record.places.items()}[4] == "plan"


def evaluate(tmp_path, content, *flags):
    (tmp_path / "rows.jsonl").write_text(content, "utf-8")
    return CliRunner().invoke(main, ["evaluate", str(tmp_path / "rows.jsonl"), *flags])


def test_evaluate_breaks_its_figures_down(tmp_path):
    content = f"\ufeff{json.dumps(AGREEMENT)}\r\n\r\n{json.dumps(DELETION)}"
    report = json.loads(evaluate(tmp_path, content, "--json", "--convention", "learner").output)
    assert (report["rows"], report["tp"], report["fp"], report["fn"]) == (2, 4, 1, 0)
    assert report["by_type"]["Subject-Verb Agreement"]["f0.5"] == 1
    assert report["by_length"]["under 10"]["rows"] == 2
    assert sum(group["rows"] for group in report["by_distance"].values()) == 2
    text = evaluate(tmp_path, content).output
    assert "syntactic distance" in text
    assert "convention:expect" in text


@pytest.mark.parametrize(
    ("line", "cause"),
    [
        ("{", "line 2"),
        (json.dumps({**AGREEMENT, "evidence_index": [99]}), "index 99 is out of range"),
        (json.dumps({"target": []}), "no 'source'"),
    ],
)
def test_a_bad_record_names_its_line(tmp_path, line, cause):
    run = evaluate(tmp_path, f"{json.dumps(AGREEMENT)}\n{line}\n")
    assert run.exit_code == 1
    assert "rows.jsonl, line 2" in run.output
    assert cause in run.output


def test_marking_nothing_scores_the_published_label_accuracy(shared):
    lines = (shared / "en/expect/test.jsonl").read_text("utf-8").splitlines()
    rows = [(label("Others"), parse_record(json.loads(line)).label) for line in lines]
    assert round(100 * score_evidence(rows).label_accuracy, 1) == 40.2
