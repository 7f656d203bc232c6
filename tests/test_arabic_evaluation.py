"""Tag files, ARETA's output, and the scores made from tags."""

import json

import pytest
from click.testing import CliRunner
from hypothesis import given
from hypothesis import strategies as st

from explaingec import InputError
from explaingec.cli import main
from explaingec.formats.areta import areta_text, read_labelled, tagged_words
from explaingec.formats.line_ids import shared_id
from explaingec.rules.ar.tags import CLASS_OF
from explaingec.scoring.labelled_tags import evaluate_tags
from explaingec.scoring.metrics.tags import score_tags
from explaingec.scoring.tags import reference_tags, remaining_errors, system_tags

TAGS = st.sets(st.sampled_from(sorted(CLASS_OF)), min_size=1, max_size=3)
TEXTS = st.lists(st.sampled_from(["و", "في", "كتاب", "ة", "،", " ", " ", "\t"]), max_size=10).map(
    "".join
)
SOURCE = "ذهب الى المدرسه مع المعلمون"
REFERENCE = "ذهب إلى المدرسة مع المعلمين"
OUTPUT = "وذهب إلى المدرسه مع المعلمين"
GOLD = f"""S {SOURCE}
A 1 2|||Edit|||إلى|||REQUIRED|||-NONE-|||0
A 2 3|||Edit|||المدرسة|||REQUIRED|||-NONE-|||0
A 4 5|||Edit|||المعلمين|||REQUIRED|||-NONE-|||0
"""


def run(*arguments):
    done = CliRunner().invoke(main, [*map(str, arguments), "--lang", "ar"], catch_exceptions=False)
    assert done.exit_code == 0, done.stderr
    return done.stdout


def test_the_three_averages():
    score = score_tags([({"OH"}, [{"OH"}]), ({"OH"}, [{"OH", "XG"}]), ({"OT"}, [{"OH"}])])
    assert score.by_tag == {"OH": (2, 0, 1), "OT": (0, 1, 0), "XG": (0, 0, 1)}
    assert score.by_class == {"orthography": (3, 0, 0), "syntax": (0, 0, 1)}
    figures = score.exact_match, score.micro_f1, score.macro_f1, score.weighted_f1
    assert figures == pytest.approx((1 / 3, 4 / 7, 0.8 / 3, 0.6))


@given(st.lists(st.tuples(TAGS, TAGS)))
def test_any_alternative_is_right(rows):
    score = score_tags((right, [other, right]) for right, other in rows)
    assert score.exact_match == score.micro_f1 == score.macro_f1 == score.weighted_f1 == 1


def test_aretas_output(arabic):
    result = arabic.explain("ذهب السوق و  اشترى خبزه جدا جدا", "ذهب إلى السوق واشترى خبزة. جدا")
    assert areta_text(result).splitlines() == [
        "ذهب\tذهب\tUC",
        "\tإلى\tXM",
        "السوق\tالسوق\tUC",
        "و اشترى\tواشترى\tSP",
        "خبزه\tخبزة.\tOT+PM",
        "جدا\tجدا\tUC",
        "جدا\t\tXT",
        "",
    ]


def test_a_change_of_whitespace_alone_tags_no_word(arabic):
    assert run("explain", "--text", "الى  هنا", "إلى هنا", "--format", "areta") == (
        "الى\tإلى\tOH\nهنا\tهنا\tUC\n\n"
    )


@given(TEXTS, TEXTS)
def test_the_columns_of_aretas_output_are_the_two_texts(arabic, source, correction):
    words = list(tagged_words(arabic.explain(source, correction)))
    assert " ".join(word.source for word in words).split() == source.split()
    assert " ".join(word.correction for word in words).split() == correction.split()
    assert all(bool(word.tags) == (word.source != word.correction) for word in words)


@pytest.mark.parametrize(
    "text",
    [
        'source\tcorrection\ttags\torigin\nالى\tإلى\tOH/OA+OH\tx\n"\t\tPT\tx\n',
        '\ufeffTags\tSource\tCorrection\r\noh / OH+OA\tالى\tإلى\r\n\r\nPT\t""""\t\r\n',
        'هنا\tهنا\tUC\nالى\tإلى\tOH/OA+OH\n\n"\t\tPT\n\n',
    ],
)
def test_tag_files(tmp_path, text):
    (tmp_path / "tags.tsv").write_bytes(text.encode())
    assert list(read_labelled(tmp_path / "tags.tsv")) == [
        ("الى", "إلى", ({"OH"}, {"OA", "OH"})),
        ('"', "", ({"PT"},)),
    ]


@pytest.mark.parametrize(
    ("text", "cause"),
    [
        ("a\tb\tOH\na\tb\tZZ\n", 'line 2: "ZZ" is not a tag'),
        ("a,b,OH\n", "line 1: expected"),
        ("", "no changed"),
    ],
)
def test_a_bad_tag_file_is_refused(tmp_path, text, cause):
    (tmp_path / "tags.tsv").write_text(text)
    with pytest.raises(InputError, match=cause):
        list(read_labelled(tmp_path / "tags.tsv"))


def test_the_three_uses(arabic):
    found = reference_tags(arabic, SOURCE, REFERENCE)
    assert [(word.position, word.tags) for word in found] == [
        (1, ("OH",)),
        (2, ("OT",)),
        (4, ("XC",)),
    ]
    score = system_tags(arabic, [(SOURCE, OUTPUT, REFERENCE)])
    assert score.by_tag == {"OH": (1, 0, 0), "OT": (0, 0, 1), "SF": (0, 1, 0), "XC": (1, 0, 0)}
    assert remaining_errors(arabic, [(OUTPUT, REFERENCE)]) == {"SF": 1, "OT": 1}


def test_score_by_type(arabic, tmp_path):
    (tmp_path / "output.txt").write_text(OUTPUT + "\n", "utf-8")
    (tmp_path / "gold.m2").write_text(GOLD, "utf-8")
    command = "score", tmp_path / "output.txt", tmp_path / "gold.m2", "--by-type"
    figures = json.loads(run(*command, "--json"))
    assert (figures["tp"], figures["fp"], figures["fn"]) == (2, 1, 1)
    assert figures["by_type"]["OT"]["fn"] == 1
    assert figures["tags"]["macro_f1"] == 0.5
    assert figures["remaining"] == {"SF": 1, "OT": 1}
    assert "Errors that remain: SF 1, OT 1" in run(*command)


def test_evaluate(arabic, tmp_path):
    (tmp_path / "tags.tsv").write_text("الى\tإلى\tOH\nكتاب\tكتب\tMI\n", "utf-8")
    assert json.loads(run("evaluate", tmp_path / "tags.tsv", "--json"))["exact_match"] == 0.5
    assert "exact match  0.5000 (1 of 2)" in run("evaluate", tmp_path / "tags.tsv")


def test_the_labelled_sample(arabic, shared):
    score = evaluate_tags(arabic, read_labelled(shared / "ar" / "tags.tsv"))
    assert score.exact_match >= 0.90
    assert score.macro_f1 >= 0.88


def test_aretas_own_output_and_arabic_gecs_tags_are_scored(arabic, tmp_path):
    rows = [
        "SOURCE\tTARGET",
        "في\tفي\tUC",
        "هنا\tهنا\t",
        "ومن\tومن،\tPM",
        "الضلام\tالظلام\tREPLACE_OR",
        "و كتب\tوكتب\tMERGE",
        "لايعرف\tلا يعرف\tSPLIT",
        "\tإلى\tINSERT_XM",
        "إلى\t\tDELETE_XM",
        "،\t\tDELETE_PM",
        "بيت\tمنزل\tunk",
        "بيت\tمنزل،\tUNK+PM",
        "بيت\tمنزل\t",
        "بيت\tبنت\tREPLACE_O",
    ]
    (tmp_path / "tags.txt").write_text("\n".join(rows), encoding="utf-8")
    args = ["evaluate", str(tmp_path / "tags.txt"), "--lang", "ar"]
    figures = json.loads(CliRunner().invoke(main, [*args, "--json"]).stdout)
    assert (figures["rows"], figures["exact_match"], figures["unscored"]) == (7, 1.0, 4)
    assert "not scored   4" in CliRunner().invoke(main, args).stdout


@pytest.mark.parametrize(
    ("first", "second", "flags", "starts"),
    [
        ("s ", "s ", [], ["ذهب", "جاء"]),
        ("s1 ", "s2\t", ["--line-ids"], ["ذهب", "جاء"]),
        ("s1 ", "s2 ", [], ["s1", "s2"]),
        ("s ", "", [], ["s", "جاء"]),
    ],
)
def test_the_id_of_each_line_is_dropped(arabic, tmp_path, first, second, flags, starts):
    paths = [tmp_path / "raw.txt", tmp_path / "right.txt"]
    for path, word in zip(paths, ("الى", "إلى"), strict=True):
        path.write_text(f"{first}ذهب {word} البيت\n{second}جاء أخي\n", encoding="utf-8")
    args = ["explain", *map(str, paths), "--lang", "ar", "--format", "areta", *flags]
    sentences = CliRunner().invoke(main, args).stdout.strip().split("\n\n")
    assert [sentence.split()[0] for sentence in sentences] == starts


@pytest.mark.parametrize("text", ["I like tea.\nI like it.\n", "Google شركة كبيرة\n"])
def test_a_first_word_of_the_text_is_no_id(tmp_path, text):
    (tmp_path / "a.txt").write_text(text, encoding="utf-8")
    assert shared_id([tmp_path / "a.txt"] * 2, "utf-8") is None
