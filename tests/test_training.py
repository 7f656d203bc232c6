"""The commands of the model cards, on toy data."""

import itertools
import json
import subprocess
import sys
from pathlib import Path

import pytest

from explaingec import Explainer
from explaingec.syntax.bundled import BundledParser

ROOT = Path(__file__).parents[1]
NOUNS = "sister friend teacher dog cat boy girl doctor cook pilot nurse king".split()  # noqa: SIM905
VERBS = "live work sing cook walk sleep".split()  # noqa: SIM905


def train(module, *arguments):
    command = [sys.executable, "-m", f"backends.{module}.train", *map(str, arguments)]
    done = subprocess.run(command, cwd=ROOT, capture_output=True, text=True)
    assert done.returncode == 0, done.stderr


def record(before, old, new, after, type, lesson):
    target, source = (f"{before} {word} {after}".split() for word in (new, old))
    at = len(before.split())
    return {
        "target": target,
        "source": source,
        "correction_index": [at, len(target) + 1 + at],
        "evidence_index": [at - 1],
        "error_type": type,
        "lesson": lesson,
    }


def test_the_heuristic_backend_retrains_on_other_data(tmp_path):
    pytest.importorskip("sklearn")
    rows = []
    for noun, verb in itertools.product(NOUNS, VERBS):
        rows += [
            record(
                f"My {noun}",
                verb,
                f"{verb}s",
                "here .",
                "Subject-Verb Agreement",
                "agreement-singular",
            ),
            record("The two", noun, f"{noun}s", f"{verb} .", "Number", "plural-after-quantifier"),
            record(f"We {verb} with", "[NONE]", "a", f"{noun} .", "Article", "article-needed"),
        ]
    (tmp_path / "train.jsonl").write_text("\n".join(map(json.dumps, rows)))
    train("heuristic", "--train", tmp_path / "train.jsonl", "--output", tmp_path / "mine")
    explainer = Explainer("en", model=tmp_path / "mine", convention="expect")
    (e,) = explainer.explain("My aunt swim here.", "My aunt swims here.")
    assert (e.lesson, [span.text for span in e.evidence]) == ("agreement-singular", ["aunt"])
    assert "model:mine@" in explainer.signature


def test_the_parser_retrains_on_other_data(tmp_path):
    pytest.importorskip("torch")
    sentences = (
        f"1\tMy\tmy\tPRON\tPRP$\t_\t2\tnmod:poss\t_\t_\n"
        f"2\t{noun}\t{noun}\tNOUN\tNN\tNumber=Sing\t3\tnsubj\t_\t_\n"
        f"3\t{verb}s\t{verb}\tVERB\tVBZ\t_\t0\troot\t_\t_\n"
        for noun, verb in itertools.product(NOUNS, VERBS)
    )
    treebank = tmp_path / "toy.conllu"
    treebank.write_text("\n".join(list(sentences) * 30))
    options = ["--vectors", "none", "--passes", 8, "--checkpoint", tmp_path / "state.pt"]
    train("parser", treebank, "--dev", treebank, "--output", tmp_path / "mine", *options)
    (parse,) = BundledParser(tmp_path / "mine").parse([["My", "king", "walks"]])
    assert (list(parse.heads), list(parse.lemmas)) == ([2, 3, 0], ["my", "king", "walk"])


def test_the_joins_trainer_drops_idle_features_on_every_release_of_scikit_learn(monkeypatch):
    pytest.importorskip("sklearn")
    from backends.joins import train as joins

    found = [([f"is {n % 2}", f"only in {n}"], bool(n % 2)) for n in range(100)]
    monkeypatch.setattr(joins, "examples", lambda essay: found)
    assert set(joins.fit([None])) == {"is 0", "is 1"}
