"""Every method trains, exports and runs, on toy models."""

import json

import pytest

torch = pytest.importorskip("torch")
for module in ("onnx", "sklearn", "transformers"):
    pytest.importorskip(module)

from backends.splits import records  # noqa: E402
from backends.transformer import fitting, table  # noqa: E402
from backends.transformer.examples import examples_of  # noqa: E402
from backends.transformer.heads import Interaction  # noqa: E402
from backends.transformer.masking import Masking  # noqa: E402
from backends.transformer.methods import METHODS  # noqa: E402
from backends.transformer.recipe import Recipe  # noqa: E402
from backends.transformer.run import Run  # noqa: E402
from explaingec import Explainer  # noqa: E402
from explaingec.backends.imitation import Decision  # noqa: E402
from explaingec.backends.onnx import OnnxBackend  # noqa: E402
from explaingec.backends.onnx.encoding import Role  # noqa: E402
from explaingec.rules.en.types import TYPES  # noqa: E402
from explaingec.scoring.evidence import evaluate_evidence  # noqa: E402
from explaingec.testing import check_backend  # noqa: E402

ENCODERS = [(name, "bert") for name in METHODS if name != "generation"]
ENCODERS += [("both-ce", kind) for kind in ("roberta", "electra", "distilbert")]


def toy_run(name, base, labelled, folder, dropout=0.0):
    recipe = Recipe(name, str(base), 1, (4, 4), 0.01, dropout, 0)
    return Run(recipe, records(labelled / "train.jsonl"), [], folder)


@pytest.mark.parametrize(("name", "kind"), ENCODERS)
def test_torch_and_onnx_agree(name, kind, base, labelled, tmp_path):
    run = toy_run(name, base(kind), labelled, tmp_path)
    run.learn_train(passes=3)
    run.write(tmp_path / "model", run.task.files(run.sample, quantised=False), Decision())
    imitator = OnnxBackend("expect", model=tmp_path / "model").imitator
    columns = [TYPES.index(type) for type in run.names.types]
    for example in examples_of(records(labelled / "dev.jsonl")[:4]):
        types, words, evidence = imitator.chances(example)
        encoded = run.task.encoder.encode(example.change)
        with torch.no_grad():
            expected = run.task.network(torch.tensor([encoded.rows]))
        rows = [encoded.places[word] for word in words]
        assert types[columns] == pytest.approx(expected[0][0].numpy(), abs=1e-4)
        assert evidence[:, columns] == pytest.approx(expected[1][0, rows].numpy(), abs=1e-4)


@pytest.mark.parametrize(
    "command", ["both-ce-syntax", "interaction-syntax", "shipped --dev-passes 1 --masked-passes 1"]
)
def test_the_command_makes_a_model_that_has_learnt(command, train, labelled):
    folder = train(*command.split(), "--passes", 20, "--rate", 0.003) / "model"
    partner = {"heuristic_model": folder.parent / "logistic"} if "shipped" in command else {}
    explainer = Explainer("en", "onnx", model=folder, convention="expect", **partner)
    assert evaluate_evidence(explainer, records(labelled / "dev.jsonl")).overall.counts.f() > 0.9
    assert explainer.explain("My cat live here.", "My cat lives here.")[0].lesson
    trained_on = json.loads((folder / "manifest.json").read_text())["trained_on"]
    assert trained_on["dev"] == (32 if "--dev-passes" in command else 0)


def test_a_student_learns_from_its_teacher_what_its_own_labels_lack(train, labelled, tmp_path):
    teacher = train("shipped", "--passes", 20, "--rate", 0.003, "--dev-passes", 1, "--as-teacher")
    assert 0 < json.loads((teacher / "model/manifest.json").read_text())["trained_on"]["dev"] < 32
    rows = map(json.loads, (labelled / "train.jsonl").read_text().splitlines())
    bare = tmp_path / "bare.jsonl"
    bare.write_text("".join(json.dumps(row | {"evidence_index": []}) + "\n" for row in rows))

    def score(*options):
        folder = train("both-ce", "--train", bare, "--passes", 1, "--rate", 0.003, *options)
        explainer = Explainer("en", "onnx", model=folder / "model", convention="expect")
        return evaluate_evidence(explainer, records(labelled / "dev.jsonl")).overall.counts.f()

    assert score() < 0.5
    assert score("--teacher", teacher / "model", "--teacher-passes", 25, "--trim") > 0.9


def test_masked_words_are_learnt(base, labelled, tmp_path):
    recipe = Recipe("shipped", str(base("bert")), 1, (4, 4), 0.01, 0.0, 0)
    run = Run(recipe, records(labelled / "train.jsonl"), [], tmp_path)
    masking = Masking(run.task.network, run.task.settings["specials"][-1])
    rows = [item.rows for item in run.items]
    before, kept = masking.loss(rows).item(), rows[0].clone()
    fitting.fit(masking, masking.rates(0.01), [rows] * 40, masking.loss, tmp_path / "words.pt", "")
    assert masking.loss(rows).item() < 0.75 * before
    assert torch.equal(rows[0], kept)


def test_a_method_without_lessons_keeps_the_protocol_and_gets_a_row(train, labelled, capsys):
    folder = train("interaction")
    check_backend("onnx", model=folder / "model", convention="expect")
    capsys.readouterr()
    table.main([str(labelled / "dev.jsonl"), "--runs", str(folder.parent)])
    *_, baseline, row = capsys.readouterr().out.splitlines()
    # Of the six neighbours in the three patterns with evidence, four are among its five words.
    assert baseline.startswith("| neighbours | 66.7 | 80.0 |")
    assert row.startswith("| `interaction` |") and "66.38" in row


def test_a_resumed_run_ends_as_an_unbroken_one(base, labelled, tmp_path, monkeypatch):
    monkeypatch.setattr(fitting, "CHECKPOINT_SECONDS", -1)
    toy = base("bert")
    whole, broken, resumed = (
        toy_run("both-ce", toy, labelled, tmp_path / name, dropout=0.1) for name in "abb"
    )
    whole.learn_train(2)
    taken = []

    def loss(run, batch, stop_at=None):
        if len(taken) == stop_at:
            raise KeyboardInterrupt
        taken.append(batch)
        return type(run.task).loss(run.task, batch)

    broken.task.loss = lambda batch: loss(broken, batch, stop_at=3)
    resumed.task.loss = lambda batch: loss(resumed, batch)
    with pytest.raises(KeyboardInterrupt):
        broken.learn_train(2)
    resumed.learn_train(2)
    assert len(taken) == 8
    torch.testing.assert_close(resumed.task.network.state_dict(), whole.task.network.state_dict())
    with pytest.raises(SystemExit, match=r"train\.pt is of a run with other data or options"):
        resumed.learn_train(3)


def test_the_interaction_matrix_follows_the_edits_row_and_column():
    roles = [Role.ERROR_CONTEXT, Role.OLD, Role.CONTEXT, Role.NEW]
    rows = torch.tensor([[[0, 0, role] for role in roles]])
    matrix = Interaction.crossed(rows, torch.tensor([[5, 0, 7, 0]]))[0]
    assert matrix[:2, 2:].tolist() == [[0, 5], [7, 0]]


@pytest.mark.parametrize("options", [("--window", 0, 5), ("--passes", 0), ("--train", "nowhere")])
def test_bad_options_stop_the_trainer_with_a_message(options, train, capsys):
    with pytest.raises(SystemExit) as stop:
        train("both", *options)
    assert str(options[0] if stop.value.code == 2 else options[1]) in (
        capsys.readouterr().err + str(stop.value)
    )
