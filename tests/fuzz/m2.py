"""Any bytes as an M2 file: an error names the file and a line, and what we write reads back."""

import io
import re
import sys

from explaingec.errors import InputError
from explaingec.formats.m2 import ALL_ANNOTATORS, m2_rows, read_m2, write_m2
from explaingec.formats.text import marked_lines
from explaingec.pipeline.inputs import checked_edits
from explaingec.results import Explanation, Result, apply_edits

LONGEST = 1024
_END = b"|||REQUIRED|||-NONE-|||"
SEEDS = [
    b"S He go home\nA 1 2|||R:VERB|||goes" + _END + b"0\nA 3 3|||M|||." + _END + b"1\n\n",
    b"\xef\xbb\xbfS a b\r\nA -1 -1|||noop|||-NONE-" + _END + b"0\r\n\r\nS\r\n",
    b"S a | b c\nA 0 1|||UNK|||a" + _END + b"2\nA 0 3|||Um|||" + _END + b"2\n",
    b"S a b\nA 0 0|||M|||x||y z" + _END + b"0\nA 0 2|||U|||-NONE-" + _END + b"0\n",
    b"S \xd8\xa8 \xc2\xa0b\nA 2 2|||M||||" + _END + b"0\nA 1 2|||U|||" + _END + b"0\n",
]


def rows_in(data, annotator):
    sys.stdin = io.TextIOWrapper(io.BytesIO(data))
    return list(m2_rows(read_m2(marked_lines("-"), "-", "utf-8"), "-", annotator))


def check(data):
    try:
        rows_in(data, (None, 1)[len(data) % 2])
    except InputError as error:
        assert str(error).startswith("standard input has no annotator 1")
    good = []
    for row in rows_in(data, ALL_ANNOTATORS):
        if row.error:
            line = re.match(r"standard input, line (\d+): \S", row.error)
            assert line and row.line <= int(line[1]) <= len(data.splitlines()), row.error
        else:
            assert checked_edits(row.source, row.edits) == row.edits, row
            assert apply_edits(row.source, row.edits) == row.correction, row
            assert row.correction == " ".join(row.correction.split()), row
            good.append(row)
    check_reads_back(good)


def check_reads_back(rows):
    out = io.StringIO()
    write_m2([(row, explained(row)) for row in rows], out)
    again = rows_in(out.getvalue().encode(errors="replace"), ALL_ANNOTATORS)
    assert list(map(content, again)) == list(map(content, rows)), out.getvalue()


def explained(row):
    explanations = [Explanation(edit, ["Others"], [], None, "", 1.0) for edit in row.edits]
    return Result(row.source, row.correction, explanations)


def content(row):
    source, correction = (text.encode(errors="replace").decode() for text in row[2:4])
    # Text that would read as one of M2's marks is written with spaces in it.
    bare = "".join(correction.split())
    has_marks = "||" in bare or "-NONE-" in bare
    return row.error, row.annotator, source.split(), bare if has_marks else correction.split()
