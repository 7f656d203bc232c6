"""Toy models and labels, made on the spot: nothing is downloaded."""

import json
from itertools import product

import pytest

NOUNS = ["sister", "friend", "teacher", "dog", "cat", "boy", "girl", "doctor", "cook", "pilot"]
PLACES = ["here", "there", "abroad", "alone"]
# The source with its edit and its evidence marked, the type, and the lesson.
PATTERNS = [
    ("*My *{} live>lives {} .", "Subject-Verb Agreement", "agreement-singular"),
    ("The {} *depends of>on *us {} .", "Preposition", "preposition-after-word"),
    ("I saw [NONE]>a *{} {} .", "Article", "article-needed"),
    ("The {} sings well>[NONE] {} .", "Others", "word-unneeded"),
]


def record(pattern, type, lesson):
    tokens = pattern.replace("*", "").split()
    edit = next(i for i, token in enumerate(tokens) if ">" in token)
    return {
        "target": [token.split(">")[-1] for token in tokens],
        "source": [token.split(">")[0] for token in tokens],
        "correction_index": [edit, len(tokens) + 1 + edit],
        "evidence_index": [i for i, token in enumerate(pattern.split()) if "*" in token],
        "error_type": type,
        "lesson": lesson,
    }


ROWS = [
    record(pattern.format(noun, place), *labels)
    for noun, place, (pattern, *labels) in product(NOUNS, PLACES, PATTERNS)
]


@pytest.fixture(scope="session")
def labelled(tmp_path_factory):
    folder = tmp_path_factory.mktemp("labelled")
    for name, rows in (("train", ROWS[:128]), ("dev", ROWS[128:])):
        (folder / f"{name}.jsonl").write_text("".join(json.dumps(row) + "\n" for row in rows))
    return folder


@pytest.fixture(scope="session")
def base(tmp_path_factory):
    """Gives the folder of a tiny random model of an architecture."""
    torch = pytest.importorskip("torch")
    transformers = pytest.importorskip("transformers")
    from tokenizers import Tokenizer, models, pre_tokenizers

    specials = {name: f"<{name}>" for name in ("pad", "eos", "unk", "cls", "sep", "mask")}
    words = {word.lower() for row in ROWS for word in row["source"] + row["target"]}
    words |= {word for _, type, _ in PATTERNS for word in type.split()} | set("[|]")
    vocabulary = {word: i for i, word in enumerate([*specials.values(), *sorted(words)])}
    tokenizer = Tokenizer(models.WordLevel(vocabulary, "<unk>"))
    tokenizer.pre_tokenizer = pre_tokenizers.WhitespaceSplit()
    encoder = {"hidden_size": 32, "num_attention_heads": 2, "num_hidden_layers": 2}
    wide = {**encoder, "intermediate_size": 32}
    sizes = {
        "bert": wide,
        "roberta": {**wide, "type_vocab_size": 1},
        "electra": {**wide, "embedding_size": 16},
        "distilbert": {**encoder, "hidden_dim": 32},
        "t5": {**encoder, "d_kv": 16, "d_ff": 32, "decoder_start_token_id": 0},
        "bart": {**encoder, "encoder_ffn_dim": 32, "decoder_ffn_dim": 32, "init_std": 0.2},
    }

    def make(kind):
        folder = tmp_path_factory.mktemp(kind)
        config = transformers.AutoConfig.for_model(kind, vocab_size=len(vocabulary), **sizes[kind])
        writes = config.is_encoder_decoder
        factory = transformers.AutoModelForSeq2SeqLM if writes else transformers.AutoModel
        torch.manual_seed(0)
        factory.from_config(config).save_pretrained(folder)
        named = {f"{name}_token": token for name, token in specials.items()}
        transformers.PreTrainedTokenizerFast(tokenizer_object=tokenizer, **named).save_pretrained(
            folder
        )
        return folder

    return make


@pytest.fixture(scope="session")
def train(labelled, base, tmp_path_factory):
    """Runs the trainer's command, and gives the run's folder."""
    for module in ("onnx", "sklearn"):
        pytest.importorskip(module)
    from backends.transformer.train import main

    def run(method, *options, kind="bert", folder=None):
        folder = folder or tmp_path_factory.mktemp("runs") / method
        data = ["--train", labelled / "train.jsonl", "--dev", labelled / "dev.jsonl"]
        fixed = ["--base", base(kind), "--run", folder, "--layers", 1, "--rate", 0.01]
        main([str(word) for word in (method, *data, *fixed, "--dropout", 0, *options)])
        return folder

    return run
