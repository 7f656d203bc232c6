"""Any text: tokens and sentences are ordered and disjoint, and leave out only whitespace."""

from itertools import pairwise

from explaingec.alignment.tokens import tokenise
from explaingec.rules.ar.merging import ARABIC
from explaingec.rules.en.tokens import LONGEST_SENTENCE, TOKEN, WORD, sentences
from tests.fuzz.texts import text_of

LONGEST = 256
SEEDS = [
    b'Dear Mr. Li,\nI can\'t go.Then "Why?" he asked... See www.a.com/b, e.g. at 3.30 etc. Bye',
    b"run on; \xff\x07\xc8",
    b"x\xff\x00\xff\xff\x07\xff",
    bytes(range(128, 254)),
]


def check(data):
    text = text_of(data)
    for pattern, *key in ((TOKEN,), (WORD,), (ARABIC.token, ARABIC.key)):
        tokens = tokenise(text, pattern, *key)
        spans = list(zip(tokens.bounds[:-1:2], tokens.bounds[1::2], strict=True))
        assert [text[start:end] for start, end in spans] == tokens.words
        assert len(tokens.keys) == len(tokens.words) and tokens.bounds[-1] == len(text)
        assert all(word.split() == [word] for word in tokens.words), ascii(tokens.words)
        check_cover(text, spans)
    spans = sentences(text)
    check_cover(text, spans)
    for start, end in spans:
        sentence = text[start:end]
        assert sentence == sentence.strip(), ascii(sentence)
        assert len(sentence) <= LONGEST_SENTENCE or len(sentence.split()) == 1, ascii(sentence)


def check_cover(text, spans):
    assert all(start < end for start, end in spans)
    for (_, end), (start, _) in pairwise([(0, 0), *spans, (len(text), 0)]):
        assert end <= start and not text[end:start].strip(), ascii(text)
