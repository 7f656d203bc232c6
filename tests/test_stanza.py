"""The Stanza adapter, on tiny models that Stanza's own trainers make from a few sentences."""

import json
import os
import shutil
import socket
import subprocess
import sys
from concurrent.futures import ThreadPoolExecutor
from importlib.util import find_spec

import pytest

from explaingec import ConfigError, Explainer, ModelError
from explaingec.syntax import tree
from explaingec.syntax.parsers import create_parser
from explaingec.testing import check_backend

# Form, lemma, universal tag, Penn tag, features, head and relation.
TREEBANK = """\
My my PRON PRP$ Poss=Yes 2 nmod:poss
sister sister NOUN NN Number=Sing 3 nsubj
lives live VERB VBZ Number=Sing|Person=3 0 root
abroad abroad ADV RB _ 3 advmod
. . PUNCT . _ 3 punct

I I PRON PRP Number=Sing|Person=1 4 nsubj
did do AUX VBD Tense=Past 4 aux
n't not PART RB _ 4 advmod
sleep sleep VERB VB VerbForm=Inf 0 root
yesterday yesterday NOUN NN Number=Sing 4 obl:tmod
. . PUNCT . _ 4 punct

Dogs dog NOUN NNS Number=Plur 2 nsubj
chase chase VERB VBP Tense=Pres 0 root
cats cat NOUN NNS Number=Plur 2 obj
. . PUNCT . _ 2 punct
"""
ROWS = [[line.split() for line in block.splitlines()] for block in TREEBANK.split("\n\n")]
SENTENCES = [[row[0] for row in rows] for rows in ROWS]
NETWORK = (
    "--lang en --no_pretrain --no_char --word_cutoff 0 --word_emb_dim 16 --tag_emb_dim 8 "
    "--hidden_dim 16 --deep_biaff_hidden_dim 16 --num_layers 1 --dropout 0 --word_dropout 0 "
    "--optim adam --lr 0.02 --no_second_optim --max_steps 40 --eval_interval 40 "
    "--augment_nopunct 0"
)
TRAINERS = {
    "pos": ("tagger", f"{NETWORK} --composite_deep_biaff_hidden_dim 16"),
    "lemma": ("lemmatizer", "--hidden_dim 16 --emb_dim 8 --pos_dim 8 --num_epoch 1"),
    "depparse": ("parser", f"{NETWORK} --no_checkpoint"),
}
PAIR = ("My sister live abroad.", "My sister lives abroad.")


@pytest.fixture(scope="module")
def folder(tmp_path_factory):
    """Laid out as stanza.download leaves it, with a multi-word model listed as English has."""
    pytest.importorskip("stanza")
    root = tmp_path_factory.mktemp("stanza")
    treebank = root / "tiny.conllu"
    blocks = [
        "".join("\t".join([str(n), *row, "_", "_"]) + "\n" for n, row in enumerate(rows, 1))
        for rows in ROWS
    ]
    treebank.write_text("\n".join(blocks) + "\n", encoding="utf-8")
    for name, (module, flags) in TRAINERS.items():
        files = [
            "--train_file",
            treebank,
            "--eval_file",
            treebank,
            "--save_dir",
            root / "en" / name,
        ]
        names = ["--shorthand", "en_tiny", "--save_name", "tiny.pt", "--cpu"]
        trainer = pytest.importorskip(f"stanza.models.{module}")
        trainer.main([*map(str, files), *names, *flags.split()])
    processors = ["tokenize", "mwt", *TRAINERS]
    english = {name: {"tiny": {}} for name in processors}
    english["packages"] = {"default": dict.fromkeys(processors, "tiny")}
    (root / "resources.json").write_text(json.dumps({"en": english}))
    return root


@pytest.fixture
def settings(folder):
    return {"name": "stanza", "model": str(folder)}


@pytest.fixture
def copy(folder, tmp_path):
    return shutil.copytree(folder, tmp_path / "models")


@pytest.fixture(autouse=True)
def offline(monkeypatch):
    attempts = []

    def refuse(*args, **kwargs):
        attempts.append(args)
        raise OSError("no network in this test")

    monkeypatch.setattr(socket.socket, "connect", refuse)
    monkeypatch.setattr(socket, "getaddrinfo", refuse)
    yield
    assert not attempts


def test_every_column_is_stanzas_with_our_lemma_case_and_relation_names(settings):
    for rows, parse in zip(ROWS, create_parser(settings).parse(SENTENCES), strict=True):
        expected = [
            (lemma.lower(), upos, tag, features, int(head), relation.replace("tmod", "unmarked"))
            for _, lemma, upos, tag, features, head, relation in rows
        ]
        assert list(zip(*parse, strict=True)) == expected


def test_any_tokens_give_a_tree_with_one_entry_each(settings):
    sentences = [
        ["I", "don't", "wanna", "go", ".", "We", "cannot", "!"],
        [],
        ["_"],
        ["New York", "|", "#", "1-2", "😀", "مرحبا", "\u200b", "\ud800", "<PAD>", "x" * 100_000],
    ]
    for tokens, parse in zip(sentences, create_parser(settings).parse(sentences), strict=True):
        assert {len(column) for column in parse} == {len(tokens)}
        words = tree(tokens, parse)
        roots = [word for word in words if not word.head]
        assert roots == [word for word in words if word.relation == "root"]
        assert [root.subtree() for root in roots] == ([words] if tokens else [])


def test_threads_and_batches_give_the_same_parses(settings):
    parser = create_parser(settings)
    sentences = [*SENTENCES, ["Owls", "hunted", "voles"]] * 3
    with ThreadPoolExecutor(4) as pool:
        alone = list(pool.map(lambda tokens: parser.parse([tokens])[0], sentences))
    assert alone == parser.parse(sentences)


def test_the_heuristic_backend_keeps_the_protocol(settings):
    check_backend("heuristic", parser=settings)


def test_stanzas_variable_names_the_folder(folder, monkeypatch):
    monkeypatch.setenv("STANZA_RESOURCES_DIR", str(folder))
    explainer = Explainer("en", parser="stanza")
    [explanation] = explainer.explain(*PAIR)
    assert explanation.lesson == "agreement-singular"
    assert [span.text for span in explanation.evidence] == ["My sister"]
    version = sys.modules["stanza"].__version__
    assert f"|parser:stanza-{version}@tiny+tiny+tiny|" in explainer.signature


def test_a_config_file_names_the_folder_and_only_the_result_is_printed(folder, tmp_path):
    config = tmp_path / "explaingec.toml"
    config.write_text(f"parser = {{ name = 'stanza', model = '{folder}' }}", encoding="utf-8")
    command = ["explain", "--text", *PAIR, "--config", str(config), "--format", "jsonl"]
    run = subprocess.run(
        [sys.executable, "-m", "explaingec", *command],
        env=os.environ | {"STANZA_RESOURCES_DIR": str(tmp_path / "elsewhere")},
        capture_output=True,
        text=True,
    )
    assert (run.returncode, run.stderr) == (0, "")
    assert json.loads(run.stdout)["explanations"][0]["lesson"] == "agreement-singular"


def test_a_folder_without_models_is_refused_at_once(folder, tmp_path):
    with pytest.raises(ModelError, match=r"resources\.json.*stanza\.download"):
        Explainer("en", parser={"name": "stanza", "model": tmp_path})
    assert not list(tmp_path.iterdir())


def test_stanzas_own_folder_is_the_default(folder, tmp_path, monkeypatch):
    monkeypatch.delenv("STANZA_RESOURCES_DIR", raising=False)
    monkeypatch.setattr("stanza.resources.common.DEFAULT_MODEL_DIR", str(tmp_path / "cache"))
    with pytest.raises(ModelError, match=r"cache.resources\.json"):
        Explainer("en", parser="stanza").explain(*PAIR)
    assert not list(tmp_path.iterdir())


@pytest.mark.parametrize(
    ("file", "content", "named"),
    [
        ("en/depparse/tiny.pt", None, r"depparse.tiny\.pt"),
        ("en/pos/tiny.pt", "cut short", "Cannot load"),
        ("resources.json", "{", "JSONDecodeError"),
        ("resources.json", "{}", "Cannot load"),
    ],
)
def test_a_broken_folder_gets_one_error_and_no_download(copy, caplog, file, content, named):
    if content is None:
        (copy / file).unlink()
    else:
        (copy / file).write_text(content)
    with pytest.raises(ModelError, match=rf"{named}.*stanza\.download"):
        create_parser({"name": "stanza", "model": copy}).parse(SENTENCES)
    assert not caplog.records


def test_a_processor_that_stanza_would_leave_out_is_an_error(copy):
    resources = json.loads((copy / "resources.json").read_text())
    del resources["en"]["packages"]["default"]["depparse"]
    (copy / "resources.json").write_text(json.dumps(resources))
    with pytest.raises(ModelError, match="no English depparse model"):
        create_parser({"name": "stanza", "model": copy}).parse(SENTENCES)


def test_the_missing_extra_is_named(monkeypatch):
    if find_spec("stanza"):
        monkeypatch.setitem(sys.modules, "stanza", None)
    with pytest.raises(ConfigError, match=r'pip install "\.\[stanza\]"'):
        Explainer("en", parser="stanza")


@pytest.mark.parametrize(
    ("parser", "message"),
    [
        ("spacy", "Choose from: bundled, stanza"),
        (7, "Unknown parser 7"),
        ({"name": ["stanza"]}, "Unknown parser"),
        ({"model": "models"}, 'has a "name"'),
        ({"name": "stanza", "dir": "models"}, '"model" folder'),
        ({"name": "stanza", "model": 7}, "path of a folder"),
    ],
)
def test_bad_parser_settings(parser, message):
    with pytest.raises(ConfigError, match=message):
        Explainer("en", parser=parser)
