"""A user's own rules, and the loader's refusal of bad ones."""

import pickle
from pathlib import Path

import pytest
from click.testing import CliRunner

from explaingec import ConfigError, Explainer
from explaingec.cli import main
from explaingec.rules.examples import read_example

SCHOOL = Path(__file__).parents[1] / "examples" / "school.toml"
RULE = """
[our-rule]
lesson = "word-choice"
verdict = "style"
old = "kids"
new = "pupils"
say = 'We say "{new}".'
must = ["The [kids>pupils] sing."]
"""


@pytest.fixture
def pack(tmp_path):
    def write(text, name="pack.toml"):
        (tmp_path / name).write_text(text, "utf-8")
        return tmp_path / name

    return write


def run(*args):
    return CliRunner().invoke(main, list(map(str, args)))


def test_a_word_for_word_rule_comes_before_ours(pack):
    explainer = Explainer("en", packs=[pack(RULE)])
    (e,) = explainer.explain("Kids sing.", "Pupils sing.")
    assert (e.rule, e.lesson, e.verdict) == ("our-rule", "word-choice", "style")
    assert (e.message, e.values) == ('We say "Pupils".', {"new": "Pupils"})
    assert explainer.rules["our-rule"].examples == ("The [kids>pupils] sing.",)
    assert "our-rule" not in Explainer("en").rules


@pytest.mark.parametrize(
    ("old", "new", "marked", "holds"),
    [
        ("in the yard", "on the yard", "[In>On] the yard we play.", True),
        ("in the yard", "on the yard", "We sat [in>on] the bus.", False),
        ("e-mail", "email", "Send an [e-mail>email] today.", True),
        ("head", "Head", "Ask the [head>Head] first.", True),
        ("don't", "do not", "We [don’t>do not] run.", True),
        ("very", "", "It is [very >]unique.", True),
        ("colour", "color", "A nice [colour>color].", True),
    ],
)
def test_its_words_may_be_more_than_the_edit(pack, old, new, marked, holds):
    text = RULE.replace('"kids"', f'"{old}"').replace('"pupils"', f'"{new}"')
    explainer = Explainer("en", packs=[pack(text.replace('"{new}"', "so"))])
    assert [e.rule == "our-rule" for e in explainer.explain(*read_example(marked)[:2])] == [holds]


def test_a_new_rule_and_lesson_change_no_other_result(english, pack):
    lesson = '[lessons.our-lesson]\ntitle = "Ours"\ntypes = ["Collocation"]\n'
    explainer = Explainer("en", packs=[pack(lesson + RULE.replace("word-choice", "our-lesson"))])
    (e,) = explainer.explain("The kids sing.", "The pupils sing.")
    assert (e.rule, e.lesson, e.type) == ("our-rule", "our-lesson", "Collocation")
    examples = [
        x for rule in english.rules.values() for x in (*rule.examples[:1], *rule.near_misses[:1])
    ]
    pairs = [read_example(marked)[:2] for marked in examples]
    assert list(explainer.explain_many(pairs)) == list(english.explain_many(pairs))


def test_a_pack_rewords_and_switches_off(english):
    explainer = Explainer("en", packs=[SCHOOL])
    (e,) = explainer.explain("Wait a hour.", "Wait an hour.")
    assert (e.rule, e.message[:13]) == ("an-vowel-sound", "Say it aloud:")
    pair = "In the evening we ate.", "In the evening, we ate."
    assert english.explain(*pair)[0].rule == "comma-after-opening-phrase"
    assert explainer.explain(*pair)[0].rule is None
    assert "comma-after-opening-phrase" not in explainer.rules


def test_a_pack_enters_the_signature_and_travels_to_workers(english, pack):
    first = Explainer("en", packs=[pack(RULE)])
    assert first.signature.startswith(f"{english.signature}|packs:pack@")
    assert pickle.loads(pickle.dumps(first)).signature == first.signature
    assert Explainer("en", packs=[pack(RULE.replace("We say", "Say"))]).signature != first.signature


def test_a_config_finds_packs_beside_it_and_flags_add_to_them(pack):
    pack(RULE)
    config = pack('packs = ["pack.toml"]', "config.toml")
    assert "our-rule" in Explainer.from_config(config).rules
    texts = "The kids and students sing.", "The pupils and pupils sing."
    output = run("explain", "--config", config, "--pack", SCHOOL, "--text", *texts).output
    assert 'We say "pupils".' in output
    assert "At our school" in output


def test_a_pack_adds_a_language(pack):
    french = """
[translation.fr.say]
our-rule = 'Nous disons « {new} ».'
[translation.fr.frames]
replace = 'Remplacez "{old}" par "{new}".'
"""
    explainer = Explainer("en", packs=[pack(RULE + french)], message_lang="fr")
    result = explainer.explain("The kids saw a zebra.", "The pupils saw a lamp.")
    assert result[0].message == "Nous disons « pupils »."
    with pytest.raises(ConfigError, match="message_lang must be one of"):
        Explainer("en", message_lang="fr")
    with pytest.raises(ConfigError, match=r"has the slot \{change\}"):
        Explainer("en", packs=[pack(RULE + french.replace("{old}", "{change}"))], message_lang="fr")


@pytest.mark.parametrize(
    ("old", "new", "cause"),
    [
        ('"word-choice"', '"word-choise"', "Did you mean 'word-choice'"),
        ('"style"', '"maybe"', "no verdict 'maybe'"),
        ('verdict = "style"', "", "it has no verdict"),
        ("say = ", "sya = ", "no key 'sya'"),
        ("{new}", "{new.__class__}", "named 'new.__class__'"),
        ("{new}", "{change}", "named 'change'"),
        ("{new}", "{new[0]}", r"named 'new\[0\]'"),
        ("{new}", "{new!r:>9999999}", "no fact"),
        ("{new}", "{new", "brace without its partner"),
        ('old = "kids"', 'old = "@no-such"', "no word list '@no-such'"),
        ('old = "kids"', "old = 3", "old cannot be 3"),
        ('old = "kids"', 'about = "nothing"', "no view 'nothing'"),
        ('old = "kids"', "when.before.__class__ = true", "no fact of a word"),
        ('old = "kids"', 'when.old.lemma = "kid"', "is not one word"),
        ('old = "kids"', 'follows = "old"', "is not an edit"),
        ('old = "kids"', 'level = "D1"', "no level 'D1'"),
        ('old = "kids"', "accuses = true", "can accuse"),
        ('old = "kids"', 'type = "Article"', "no type of its lesson"),
        ('old = "kids"\nnew = "pupils"', "", "every edit"),
        ("[kids>pupils]", "kids", "marks no edit"),
    ],
)
def test_a_bad_rule_is_refused_with_its_file_name_and_cause(pack, old, new, cause):
    with pytest.raises(ConfigError, match=rf"pack\.toml, \[our-rule\]: .*{cause}"):
        Explainer("en", packs=[pack(RULE.replace(old, new))])


@pytest.mark.parametrize(
    ("text", "cause"),
    [
        ("[a\n", "not TOML.*line 1"),
        ("x = " + "[" * 5000, "not TOML"),
        ('off = ["no-such-rule"]', "no rule 'no-such-rule'"),
        ('[an-vowel-sond]\nsay = "So."', "Did you mean 'an-vowel-sound'"),
        ('[an-vowel-sound]\nsay = "{__init__}"', "no fact"),
        ("name = 'ours'", "must be a table"),
        ("words = 3", "must be a table"),
        ("[lessons.ours]\ntitle = 'Ours'", "no types"),
    ],
    ids=range(8),
)
def test_a_bad_pack_is_refused(pack, text, cause):
    with pytest.raises(ConfigError, match=rf"pack\.toml.*{cause}"):
        Explainer("en", packs=[pack(text)])


def test_the_command_lists_shows_and_checks(english, pack):
    listed = run("rules").output.splitlines()
    assert [line.split()[0] for line in listed] == list(english.rules)
    assert english.rules["an-vowel-sound"].statement in run("rules", "an-vowel-sound").output
    assert "Did you mean 'an-vowel-sound'" in run("rules", "an-vowel").output
    assert "object_phrase: " in run("rules", "--views", "preposition").output
    good = run("rules", "--check", SCHOOL)
    assert (good.exit_code, good.output.endswith("0 failed.\n")) == (0, True), good.output
    bad = run("rules", "--check", pack(RULE.replace("[kids>pupils]", "[kids>boys]")))
    assert bad.exit_code == 1
    assert "our-rule: The [kids>boys] sing. gets " in bad.output
