import json
import shutil

import numpy as np
import pytest
from hypothesis import given
from hypothesis import strategies as st

from backends.corpora import Token
from backends.parser.noise import Noise
from explaingec import Explainer, ModelError
from explaingec.models.folder import BUNDLED
from explaingec.syntax import tree
from explaingec.syntax.bundled import BundledParser, is_tree, make_tree

PARSER = BundledParser()


def test_a_sentence_gets_tags_lemmas_features_and_a_tree():
    (parse,) = PARSER.parse([["The", "children", "were", "playing", "."]])
    assert list(parse.upos) == ["DET", "NOUN", "AUX", "VERB", "PUNCT"]
    assert list(parse.lemmas) == ["the", "child", "be", "play", "."]
    assert parse.features[1] == "Number=Plur"
    assert list(parse.heads) == [2, 4, 4, 0, 4]
    assert list(parse.relations) == ["det", "nsubj", "aux", "root", "punct"]


@given(st.lists(st.lists(st.text(min_size=1, max_size=6), max_size=8), max_size=4))
def test_any_tokens_give_one_tree_whatever_the_batch(sentences):
    for tokens, parse in zip(sentences, PARSER.parse(sentences), strict=True):
        assert parse == PARSER.parse([tokens])[0]
        roots = [word for word in tree(tokens, parse) if not word.head]
        assert [len(root.subtree()) for root in roots] == [len(tokens)] * bool(tokens)


def test_a_cycle_is_broken_at_its_cheapest_arc():
    arcs = np.array([[9, 0, 0, 0], [0, 1, 0, 9], [0, 8, 9, 0]], float)
    heads = [0, 3, 2]
    make_tree(heads, arcs)
    assert heads == [0, 3, 1]


@given(st.integers(1, 7).flatmap(lambda n: st.lists(st.integers(0, n), min_size=n, max_size=n)))
def test_heads_are_a_tree_exactly_when_mending_leaves_them_alone(heads):
    mended = list(heads)
    make_tree(mended, np.zeros((len(heads), len(heads) + 1)))
    assert is_tree(mended)
    assert is_tree(heads) == (mended == heads)


@pytest.mark.parametrize("length", [64, 255, 256])
def test_a_long_chain_is_a_tree_until_its_end_loops(length):
    assert is_tree(list(range(length)))
    assert not is_tree([*range(length - 2), length, length - 1])


def test_training_noise_keeps_each_words_head_and_tags_a_wrong_form_as_what_it_is():
    def analysed(text):
        (parse,) = PARSER.parse([text.split()])
        return list(map(Token, text.split(), *parse))

    def arcs(sentence):
        words = [token for token in sentence if token.upos not in ("PUNCT", "DET")]
        return [(t.lemma, t.relation, t.head and sentence[t.head - 1].lemma) for t in words]

    clean = analysed("If it rains , the dog sleeps in a box .")
    noise = Noise([clean, analysed("The dogs sleep .")])
    noisy = [noise(clean) for _ in range(300)]
    assert all(arcs(sentence) == arcs(clean) for sentence in noisy)
    assert all(is_tree([token.head for token in sentence]) for sentence in noisy)
    assert {("dogs", "NNS"), ("sleep", "VBP")} < {(t.form, t.tag) for s in noisy for t in s}
    assert "If it rains the dog sleeps in a box ." in {" ".join(t.form for t in s) for s in noisy}


def test_a_callers_own_parser_is_used_and_only_where_needed():
    class Counting(BundledParser):
        sentences = 0

        def parse(self, sentences):
            self.sentences += len(sentences)
            return super().parse(sentences)

    parser = Counting()
    explainer = Explainer("en", parser=parser)
    explainer.explain("All is well. i recieve it , ok", "All is well. I receive it, ok.")
    assert parser.sentences == 0
    explainer.explain("All is well. He go and she go.", "All is well. He goes and she goes.")
    assert parser.sentences == 1


@pytest.fixture
def folder(tmp_path):
    return shutil.copytree(BUNDLED / "heuristic-en", tmp_path / "mine")


def test_a_damaged_model_file_is_named(folder):
    (folder / "changes.npz").write_bytes(b"cut")
    with pytest.raises(ModelError, match=r"changes\.npz is damaged.*reinstall"):
        Explainer("en", model=folder).explain("A good point.", "A good zebra.")


def test_a_missing_newer_or_other_model_is_refused(folder):
    with pytest.raises(ModelError, match=r"Cannot read .*nowhere.manifest\.json"):
        Explainer("en", model=folder / "nowhere")
    with pytest.raises(ModelError, match="Give a heuristic model"):
        Explainer("en", model=BUNDLED / "parser-en")
    manifest = json.loads((folder / "manifest.json").read_text())
    (folder / "manifest.json").write_text(json.dumps({**manifest, "format": 99}))
    with pytest.raises(ModelError, match="Upgrade explaingec"):
        Explainer("en", model=folder)
