"""The commands in place of errant_parallel, errant_m2 and GLEU's script, and tables of systems."""

import csv
import io
from pathlib import Path

import attrs
import pytest

from explaingec import Explanation
from explaingec.backends import register_backend

SOURCE, RIGHT = "He like the green tea .", "He likes green tea ."
TEXTS = {"s": f"{SOURCE}\n", "c": f"{RIGHT}\n"}


def m2(*lines):
    edits = (line.split("@") for line in lines)
    return f"S {SOURCE}\n" + "".join(f"A {e}|||REQUIRED|||-NONE-|||{n}\n" for e, n in edits) + "\n"


ERRANTS = m2("1 2|||R:VERB:SVA|||likes@0", "2 3|||U:DET|||@0")
MARKED = m2("4 5|||Um|||@0", "0 3|||Vt|||He likes the@0", "1 4|||X|||likes the black@1")


class JudgingBackend:
    """Calls a dropped word wrong, and any other edit needed."""

    languages, signature = ("en",), ""

    def explain(self, pairs):
        return [list(map(self.explained, pair.edits)) for pair in pairs]

    def explained(self, edit):
        found = Explanation(edit, ["Others"], [], None, "So it is.", 1)
        rule, verdict = ("swap", "needed") if edit.replacement else ("keep", "wrong")
        return attrs.evolve(found, rule=rule, verdict=verdict)


register_backend("swapping", JudgingBackend)


@pytest.mark.parametrize(
    "command", ["-orig s -cor c -out o", "s c --style errant -o o", "s c --to m2 -out o"]
)
def test_errants_flags_choose_its_style(succeed, command):
    succeed(f"convert {command}", TEXTS)
    assert Path("o").read_text() == ERRANTS


def test_our_style_can_be_asked_for_under_errants_flags(succeed):
    assert "U:Others" in succeed("convert -orig s -cor c --style explaingec", TEXTS)


def test_raw_text_gets_errants_tokens(succeed):
    found = succeed("convert -orig s -cor c -tok", {"s": "I dont go.\n", "c": "I don't go.\n"})
    assert found.startswith("S I do nt go .\nA 2 3|||R:CONTR|||n't|||")


@pytest.mark.parametrize(
    ("flags", "lines"),
    [
        (
            "-gold",
            ["1 2|||R:VERB:SVA|||likes@0", "4 5|||UNK|||@0", "1 4|||R:OTHER|||likes the black@1"],
        ),
        ("-gold -old_cats", ["1 2|||Vt|||likes@0", "4 5|||Um|||@0", "1 4|||X|||likes the black@1"]),
        ("-gold -no_min --annotator 0", ["0 3|||R:OTHER|||He likes the@0", "4 5|||UNK|||@0"]),
        (
            "-auto",
            [
                *("1 2|||R:VERB:SVA|||likes@0", "4 5|||UNK|||@0"),
                *("1 2|||R:VERB:SVA|||likes@1", "3 4|||R:ADJ|||black@1"),
            ],
        ),
    ],
)
def test_an_m2_file_is_retyped_or_realigned(succeed, flags, lines):
    assert succeed(f"convert g {flags}", {"g": MARKED}) == m2(*lines)


@pytest.mark.parametrize(
    "command",
    [
        "convert s c -gold",
        "convert g -auto -gold",
        "convert g -auto -no_min",
        "convert s c -lev --to csv",
        "convert s c --style errant --lang ar",
        "score c -r c",
        "score c c g --layout errant",
        "score c g --per-sentence",
        "compare c g",
    ],
)
def test_flags_that_do_not_fit_are_refused(run, command):
    assert run(command, TEXTS | {"g": MARKED}).exit_code == 2


def test_plain_text_gets_a_bea_score_with_types(records):
    [found] = records("score c g --metric span -cse -cat 2 --json", TEXTS | {"g": ERRANTS})
    assert (found["tp"], found["fp"], found["notes"]) == (2, 0, [])
    assert set(found["by_type"]) == {"VERB:SVA", "DET"}
    assert "|style:errant(" in found["signature"]


def test_verbose_prints_what_errant_compare_does(succeed):
    gold = m2("1 2|||R:NOUN|||likes@1", "0 1|||UNK|||He@1", "-1 -1|||noop|||-NONE-@0")
    shown = succeed("score h g -v --layout errant", {"h": ERRANTS, "g": gold}).splitlines()
    assert shown[1:10] == [
        f"Original sentence 0: {SOURCE}",
        "-" * 40,
        "SENTENCE 0 - HYP 0 - REF 1",
        "HYPOTHESIS EDITS : [(1, 2, 'likes', 'R:VERB:SVA'), (2, 3, '', 'U:DET')]",
        "REFERENCE EDITS  : [(1, 2, 'likes', 'R:NOUN')]",
        "Local TP/FP/FN   : 1 1 0",
        "Local P/R/F0.5  : 0.5 1.0 0.5556",
        "Global TP/FP/FN  : 1 1 0",
        "Global P/R/F0.5  : 0.5 1.0 0.5556",
    ]
    assert shown[19:24] == [
        "^^ HYP 0, REF 1 chosen for sentence 0",
        "Local results:",
        "   Category   TP   FP   FN",
        "     R:NOUN    1    0    0",
        "      U:DET    0    1    0",
    ]


@pytest.mark.parametrize(
    "command",
    ["c --metric gleu --source s --reference c", "-r c c -s s --hyp c", "c g --metric gleu"],
)
def test_gleu(records, command):
    [found] = records(f"score {command} --json -d", TEXTS | {"g": ERRANTS})
    assert (found["gleu"], found["sentences"]) == (1, [1])


def test_gleu_is_compared_and_takes_no_option_of_edits(records, refusal):
    assert records("compare s c -s s -r c --json", TEXTS)[0]["difference"] == 1
    assert "no option beta" in refusal("score c -s s -r c -b 1")


SYSTEMS = {"a_1|x.txt": f"{RIGHT}\n" * 9, "=b.txt": f"{SOURCE}\n" * 9, "g": ERRANTS * 9}
SEVERAL = "score a_1|x.txt =b.txt g"


def test_several_systems_make_one_table_whose_names_stay_text(succeed):
    assert "1.0000 to 1.0000" in succeed(SEVERAL, SYSTEMS).splitlines()[1]
    assert r"| a\_1\|x | 18 | 0 | 0 |" in succeed(f"{SEVERAL} --format markdown")
    succeed(f"{SEVERAL} -o t.tex")
    assert r"a\_1\textbar{}x & 18 & 0 & 0 &" in Path("t.tex").read_text()
    rows = list(csv.DictReader(io.StringIO(succeed(f"{SEVERAL} --format csv"))))
    assert [(row["system"], row["high"]) for row in rows] == [("a_1|x", "1.0"), ("'=b", "0.0")]


def test_a_table_has_a_row_for_each_label(records):
    [found] = records(f"{SEVERAL} --by rule --json", SYSTEMS, backend="swapping")
    rows = [(row["label"], row["tp"], row["fn"]) for row in found["systems"]]
    assert rows[:4] == [("keep", 9, 0), ("swap", 9, 0), ("Overall", 18, 0), ("keep", 0, 9)]


@pytest.mark.parametrize("against", ["--source s", "g"])
def test_the_shares_of_verdicts_need_no_reference(records, against):
    files = {"s": f"{SOURCE}\n", "c": "He likes the tea .\n", "g": ERRANTS}
    [found] = records(f"score c s {against} --verdicts --json", files, backend="swapping")
    shares = [(row["edits"], row["needed"], row["wrong"]) for row in found["systems"]]
    assert shares == [(2, 0.5, 0.5), (0, 0, 0)]


def test_tokenising_a_mark_gets_no_verdict(records):
    files = {"s": "We met.It was infact late .\n", "c": "We met . It was in fact late .\n"}
    [found] = records("score c --source s --verdicts --json", files, backend="swapping")
    assert found["systems"][0]["edits"] == 1
