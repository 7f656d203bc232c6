"""The commands of the model cards, on toy data."""

import gzip
import itertools
import json
import subprocess
import sys
from pathlib import Path

import pytest

from backends import rebuild
from backends.corpus.errors import open_sentences, with_errors
from backends.corpus.marked import FOLDER, read_marked
from backends.corpus.mistakes import mistake_of
from explaingec import Explainer
from explaingec.models.folder import BUNDLED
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


def test_the_imitator_retrains_on_other_data(tmp_path):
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
    train("imitation", "--train", tmp_path / "train.jsonl", "--output", tmp_path / "mine")
    explainer = Explainer("en", model=tmp_path / "mine", convention="expect")
    (e,) = explainer.explain("My aunt swim here.", "My aunt swims here.")
    assert (e.lesson, [span.text for span in e.evidence]) == ("agreement-singular", ["aunt"])
    assert "+mine@" in explainer.signature


@pytest.fixture
def open_text(tmp_path):
    (tmp_path / "en/open").mkdir(parents=True)
    lines = [f"My {noun} {verb}s with a friend." for noun, verb in itertools.product(NOUNS, VERBS)]
    for name in ("tatoeba", "onestop"):
        (tmp_path / f"en/open/{name}.txt.gz").write_bytes(gzip.compress("\n".join(lines).encode()))
    return tmp_path


def test_errors_are_put_in_by_rule_and_by_seed(open_text):
    parser, texts = BundledParser(), open_sentences(open_text, 0)
    essay = read_marked("one", "Her son [play>plays|singular-subject|needed] with a ball.")
    (change,) = essay.changes(parser)
    mistakes = [mistake_of(change, "singular-subject")]
    made, again, other = (list(with_errors(texts, mistakes, 9, s, parser)) for s in (0, 0, 1))
    assert made == again != other and len(made) == 9
    for essay, labels in made:
        ((start, end, new),) = essay.edits
        assert essay.correction in texts and f"{essay.text[start:end]}s" == new
        assert labels == [("singular-subject", "needed")]


def test_the_open_models_retrain_on_other_essays(open_text, tmp_path):
    torch, transformers = map(pytest.importorskip, ("torch", "transformers"))
    (essays := tmp_path / "essays").mkdir()
    (essays / "few.txt").write_bytes((FOLDER / "b1-1.txt").read_bytes())
    config = transformers.DistilBertConfig(dim=16, hidden_dim=32, n_heads=2, n_layers=1)
    torch.manual_seed(0)
    transformers.AutoModel.from_config(config).save_pretrained(base := tmp_path / "base")
    tokenizer = transformers.PreTrainedTokenizerFast(
        tokenizer_file=str(BUNDLED / "onnx-en/tokenizer.json"),
        **{f"{name}_token": f"[{name.upper()}]" for name in ("cls", "sep", "mask")},
    )
    tokenizer.save_pretrained(base)
    network, classifier = tmp_path / "network", tmp_path / "classifier"
    data = [open_text, "--essays", essays, "--pairs", 50]
    options = ["--base", base, "--width", 8, "--checkpoint", tmp_path / "state.pt", "--jobs", 1]
    train("network", *data, *options, "--output", network)
    train("heuristic", *data, "--output", classifier, "--network", network)
    assert json.loads((network / "settings.json").read_text())["judge"]["least_doubt"]
    explainer = Explainer("en", "onnx", model=network, heuristic_model=classifier)
    agreement, swap = explainer.explain("My aunt swim in a point.", "My aunt swims in a zebra.")
    assert (agreement.lesson, swap.rule) == ("agreement-singular", None)
    assert agreement.confidence > 0.8 and "model:network@" in explainer.signature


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


def test_one_command_rebuilds_every_model_and_stops_at_a_failure(tmp_path, capsys):
    bundled = {card.parent.name for card in BUNDLED.glob("*/README.md")}
    assert set(rebuild.recipes(tmp_path)) == bundled
    rebuild.main([str(tmp_path), "--only", "onnx-en", "--dry-run"])
    trainers = [line.split()[2] for line in capsys.readouterr().out.splitlines()]
    assert trainers == ["backends.network.train", "backends.heuristic.train"]
    with pytest.raises(SystemExit, match="heuristic-en was not rebuilt"):
        rebuild.main([str(tmp_path / "nowhere"), "--only", "heuristic-en"])


def test_the_joins_trainer_rebuilds_the_bundled_weights_on_every_release_of_scikit_learn(tmp_path):
    pytest.importorskip("sklearn")
    train("joins", "--output", tmp_path / "joins.json")
    fitted, bundled = (
        json.loads(path.read_text("utf-8"))
        for path in (tmp_path / "joins.json", BUNDLED / "joins-en/joins.json")
    )
    assert max(abs(fitted.get(name, 0) - bundled.get(name, 0)) for name in fitted | bundled) < 0.1
