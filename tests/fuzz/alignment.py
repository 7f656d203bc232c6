"""Any two texts, in both languages: the edits are lossless, ordered, disjoint and survive M2."""

from itertools import pairwise

from explaingec.alignment import align
from explaingec.formats.rows import Row
from explaingec.results import apply_edits
from explaingec.rules.ar.merging import ARABIC
from explaingec.rules.en.merging import ENGLISH
from tests.fuzz.m2 import check_reads_back
from tests.fuzz.texts import text_of

LONGEST = 128
SEEDS = [
    b"He has \0went\0gone\0 to the \0home .\0house.\0 I \0only can\0can only\0 go",
    b"a b c d e f g h \0i j k l m n o p\0q r s t u v w\0 x y z \0and so on to the end.\0",
    b"a b c \xff\x05\x60\0d, \xff\x02\xff\0e. \xff\x02\xff\0 f g \xff\x03\x90\0x\0",
    b"\xb0\xb1\xb7 \0\xb8 \xb9\xba\0\xb8\xb9\xba\0 \0\xf1\xf4\0\xb9\xf4",
]


def check(data):
    # Stretches take turns: shared, only in the source, only in the correction.
    parts = list(enumerate(map(text_of, data.split(b"\0"))))
    source = "".join(text for at, text in parts if at % 3 != 2)
    correction = "".join(text for at, text in parts if at % 3 != 1)
    for language in (ENGLISH, ARABIC):
        check_pair(source, correction, language)


def check_pair(source, correction, language):
    edits = align(source, correction, language)
    assert apply_edits(source, edits) == correction
    for edit in edits:
        assert 0 <= edit.start <= edit.end <= len(source)
        assert source[edit.start : edit.end] == edit.original != edit.replacement
    for first, second in pairwise(edits):
        assert first.end <= second.start and first.start < second.end
    check_reads_back([Row("-", 1, source, correction, edits=edits)])
