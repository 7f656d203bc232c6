import time

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from explaingec.alignment import fold
from explaingec.rules.en.tokens import LONGEST_SENTENCE, TOKEN, WORD, sentences

PIECES = [*"aI1.,!?\"'’-@ \n\r\u00a0\u200d\u0301😀", "n't", "'s", "Mr", "www.", "e.g", "The", "can"]
texts = st.text(st.characters()) | st.lists(st.sampled_from(PIECES), max_size=30).map("".join)
quick = settings(derandomize=True, deadline=None, max_examples=300)


@pytest.mark.parametrize(
    ("text", "tokens"),
    [
        ("I don't, can't and cannot.", "I do n't , ca n't and can not ."),
        ("I’m sure it’s Ann’s.", "I ’m sure it ’s Ann ’s ."),
        ("DON'T touch my parents' car", "DO N'T touch my parents ' car"),
        ("O'Neill's at six o'clock", "O'Neill 's at six o'clock"),
        ("a well-known part\u2011time job", "a well - known part \u2011 time job"),
        (
            "See https://a.org/b?c=1.5, or ann.b@c.co.uk.",
            "See https://a.org/b?c=1.5 , or ann.b@c.co.uk .",
        ),
        ("$1,250.75 by 10:30.", "$ 1,250.75 by 10:30 ."),
        ("Mr. Li, e.g., left the U.S. today...", "Mr. Li , e.g. , left the U.S. today ..."),
        ("cafe\u0301s by the ri\u00adver!", "cafe\u0301s by the ri\u00adver !"),
        ("Us👨\u200d👩\u200d👧👍🏽🇵🇹", "Us 👨\u200d👩\u200d👧 👍🏽 🇵🇹"),
    ],
)
def test_raw_and_pretokenised_text_give_the_same_tokens(text, tokens):
    assert TOKEN.findall(text) == TOKEN.findall(tokens) == tokens.split()


@quick
@given(texts, st.sampled_from([TOKEN, WORD]))
def test_tokens_cover_all_but_whitespace(text, pattern):
    assert "".join(pattern.findall(text)) == "".join(text.split())


@pytest.mark.parametrize("unit", ["a", ".", "a.", "1,", "a-", "a'", "a@", "www.", " ", "\n", ". "])
def test_repetitive_text_takes_linear_time(unit):
    text = unit * 50_000
    started = time.process_time()
    TOKEN.findall(text)
    WORD.findall(text)
    sentences(text)
    assert time.process_time() - started < 3


@pytest.mark.parametrize(
    ("token", "folded"),
    [
        ("Don’t", "don't"),
        ("it´s", "it's"),
        ("CAFE\u0301", "caf\u00e9"),
        ("ri\u00adver\u200b", "river"),
        ("“", '"'),
        ("\u2011", "-"),
        ("\ufb01ne", "fine"),
    ],
)
def test_folding(token, folded):
    assert fold(token) == folded


@pytest.mark.parametrize(
    "marked",
    [
        "It rained.| We stayed in!| Did you?",
        "it rained.| we stayed in.",
        "It rained .| We stayed in .",
        "It rained.|We stayed in.",
        "Dr. Lee and J. Smith sell fruit, e.g. Kiwis, figs etc. at 2.50 each.| Buy some.",
        'She said, "Go home."| I went.',
        '"Why?" he asked.',
        '"Is it far?" Aunt Rosa asked.| "No!"| Tom laughed at her.',
        "It opens at 9 a.m. Saturday and shuts at 5 p.m.| Then we clean it.",
        "My town|\nWe took the ferry to\nDublin.",
        "Read www.Example.org first.",
        "Dear Sam,|\nThanks for writing.|\r\n\r\nMy town|\n\nit is small",
        "Last summer my brother and I took the night train to\nLisbon, and it was\nlate.",
    ],
)
def test_sentences(marked):
    text = marked.replace("|", "")
    assert [text[a:b] for a, b in sentences(text)] == [part.strip() for part in marked.split("|")]


def test_a_run_on_sentence_is_cut_at_commas():
    text = "and then we walked on, " * 100
    assert all(b - a <= LONGEST_SENTENCE and text[b - 1] == "," for a, b in sentences(text))


@quick
@given(texts, st.sampled_from([1, 40]))
def test_sentences_cover_the_text_and_cut_no_token(text, times):
    text *= times
    spans = sentences(text)
    assert all(text[a:b] == text[a:b].strip() != "" for a, b in spans)
    assert [t for a, b in spans for t in TOKEN.findall(text, a, b)] == TOKEN.findall(text)
