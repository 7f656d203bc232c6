"""ERRANT's style: its tokens, edits and types. errant_parallel 3.0.2 gives these values too."""

import pickle

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from explaingec import ConfigError, InputError
from explaingec.errant import Annotator, tokenise
from explaingec.errant.merging import MERGES
from explaingec.formats.tokenised import TokenEdit

STYLES = {merge: Annotator(merge) for merge in MERGES}
STYLE = STYLES["rules"]
TYPED = [
    ("It is a [big>large] house .", "R:ADJ"),
    ("She is the [taller>tallest] girl in town .", "R:ADJ:FORM"),
    ("This one is [more easy>easier] .", "R:ADJ:FORM"),
    ("He [never>often] comes late .", "R:ADV"),
    ("We ate [but>and] we slept .", "R:CONJ"),
    ("I do [n't>not] know .", "R:CONTR"),
    ("He is [>a] nurse .", "M:DET"),
    ("[Dog>The dog] barked .", "M:DET"),
    ("She sings [beautiful>beautifully] .", "R:MORPH"),
    ("The [kitchen>garden] is green .", "R:NOUN"),
    ("The [childs>children] are here .", "R:NOUN:INFL"),
    ("I have two [cat>cats] .", "R:NOUN:NUM"),
    ("It is my [brothers>brother 's] car .", "R:NOUN:POSS"),
    ("We need [some thing>something] warm .", "R:ORTH"),
    ("We met [at last>yesterday] .", "R:OTHER"),
    ("She gave [>up] smoking .", "M:PART"),
    ("It depends [of>on] the weather .", "R:PREP"),
    ("I saw [he>them] there .", "R:PRON"),
    ("It rained [, we>. We] stayed in .", "R:PUNCT"),
    ("I stayed [becuase>because] it rained .", "R:SPELL"),
    ("They [made>took] a photo .", "R:VERB"),
    ("I enjoy [to read>reading] books .", "R:VERB:FORM"),
    ("I want [>to] go home .", "M:VERB:FORM"),
    ("He [stoped>stopped] the car .", "R:VERB:INFL"),
    ("My sister [live>lives] abroad .", "R:VERB:SVA"),
    ("Yesterday she [walks>walked] home .", "R:VERB:TENSE"),
    ("I [will>] like tea .", "U:VERB:TENSE"),
    ("He [always is>is always] late .", "R:WO"),
]
sentences = st.lists(
    st.sampled_from(["the", "The", "cat", "cats", "'s", ",", "to", "go", "-", "é"]), max_size=9
)


def texts(marked):
    before, rest = marked.split("[")
    edit, after = rest.split("]")
    return [f"{before}{side}{after}" for side in edit.split(">")]


@pytest.mark.parametrize(("marked", "kind"), TYPED)
def test_each_type(marked, kind):
    start = len(marked.split("[")[0].split())
    old, new = marked.split("[")[1].split("]")[0].split(">")
    assert STYLE.annotate(*texts(marked)) == [(start, start + len(old.split()), (new,), kind)]


@pytest.mark.parametrize(
    ("merge", "spans"),
    [
        ("rules", [(1, 2), (2, 3), (3, 5)]),
        ("all-split", [(1, 2), (2, 3), (3, 4), (4, 5)]),
        ("all-equal", [(1, 3), (3, 5)]),
        ("all-merge", [(1, 5)]),
    ],
)
def test_merging(merge, spans):
    edits = STYLES[merge].annotate("He like cat very much .", "He likes cats .")
    assert [edit[:2] for edit in edits] == spans


def test_levenshtein_knows_no_change_of_order():
    edits = Annotator("all-split", levenshtein=True).annotate(
        "He always is late", "He is always late"
    )
    assert [edit[:3] for edit in edits] == [(1, 2, ("is",)), (2, 3, ("always",))]


@settings(max_examples=200)
@given(sentences, sentences, st.sampled_from(list(MERGES)))
def test_the_edits_make_the_correction(source, correction, merge):
    tokens = list(source)
    for edit in reversed(STYLES[merge].annotate(" ".join(source), " ".join(correction))):
        tokens[edit.start : edit.end] = edit.corrections[0].split()
    assert tokens == correction


def test_a_result_does_not_depend_on_its_batch_or_process():
    pairs = [tuple(texts(marked)) for marked, _ in TYPED]
    alone = [STYLE.annotate(*pair) for pair in pairs]
    assert list(pickle.loads(pickle.dumps(STYLE)).annotate_many(pairs)) == alone


def test_a_long_text_that_is_wholly_rewritten_is_one_edit():
    assert [edit[:2] for edit in STYLE.annotate("cat " * 3000, "go " * 3000)] == [(0, 3000)]


def test_bad_arguments_are_named():
    with pytest.raises(ConfigError, match="all-split"):
        Annotator("none")
    with pytest.raises(InputError, match="outside"):
        list(STYLE.classify_many([("a b", [TokenEdit(2, 3, ("c",))])]))


@pytest.mark.parametrize(
    "cut",
    [
        "I can|not ,  ca|n't|, do|nt i|m John|'s students|'",
        '"|Well|-|known|"|, (|yes|)|... ok|!|!',
        "$|5 5|% 5|km 1,000 3.5 1990|-|2000 10:30 COVID-19",
        "U.S. e.g. Mr. etc|. TV|. home|.|Then end.next a|,|b a|/|b and/or a@b.com",
    ],
)
def test_tokens(cut):
    assert tokenise(cut.replace("|", "")) == " ".join(cut.replace("|", " ").split())


@settings(max_examples=300)
@given(st.text("aI5.'-,n t\"$/é\n", max_size=20))
def test_tokens_lose_nothing(text):
    assert tokenise(text).replace(" ", "") == "".join(text.split())
