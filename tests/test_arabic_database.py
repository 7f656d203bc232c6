"""Finding, fetching and reading the morphology database."""

import hashlib
import json
import os
import subprocess
import sys
import zipfile

import pytest
from click.testing import CliRunner

from explaingec import ConfigError, Explainer, ModelError
from explaingec.backends import databases, download
from explaingec.cli import main
from explaingec.rules.ar.analyses import from_features
from explaingec.rules.ar.database import Database

STEM = "pos:noun lex:زرقم_1 gen:- num:- form_gen:m form_num:s root:ز.ر.ق.م"
TINY = f"""\
###DEFINES###
DEFINE diac diac:*open*
DEFINE bw bw:*open*
DEFINE pos_lex_logprob pos_lex_logprob:*open*
###DEFAULTS###
###ORDER###
ORDER diac
###STEMBACKOFF###
###PREFIXES###
\tP\t
###SUFFIXES###
\tS\t
###STEMS###
زرقم\tN\tdiac:زرقم bw:N {STEM} pos_lex_logprob:-3
زراقم\tN\tdiac:زراقم bw:N {STEM.replace("gen:- num:-", "gen:- num:p")} pos_lex_logprob:-3
زراقم\tN\tdiac:زراقم bw:V pos:verb lex:زراقم_1 gen:m num:s root:ز.ر.ق.م pos_lex_logprob:-2
###TABLE AB###
P N
###TABLE BC###
N S
###TABLE AC###
P S
"""
LOADABLE = TINY.replace("###STEMBACKOFF", "###TOKENIZATIONS###\n###STEMBACKOFF")


@pytest.fixture
def home(tmp_path, monkeypatch):
    """A machine with nothing downloaded or installed."""
    for name in ("HOME", "USERPROFILE", "XDG_CACHE_HOME"):
        monkeypatch.setenv(name, str(tmp_path))
    monkeypatch.setenv("CAMELTOOLS_DATA", str(tmp_path / "camel"))
    monkeypatch.setattr("platformdirs.user_cache_path", lambda name: tmp_path / name)
    return tmp_path


def install(home, **files):
    """Lay files out as `camel_data` does."""
    components = {}
    for component, (name, text) in files.items():
        datasets = {"calima-msa-r13": {"path": component}}
        components[component] = {"default": "calima-msa-r13", "datasets": datasets}
        (home / "camel" / "data" / component).mkdir(parents=True)
        (home / "camel" / "data" / component / name).write_text(text, "utf-8")
    catalogue = {"version": "1.6", "packages": {}, "components": components}
    (home / "camel").mkdir(exist_ok=True)
    (home / "camel" / "catalogue.json").write_text(json.dumps(catalogue))


@pytest.fixture
def index(home, monkeypatch):
    """A folder that pip takes for its whole index, holding a wheel like the real one."""
    wheel = home / "index" / "camel_tools-0.4.dev5-py3-none-any.whl"
    wheel.parent.mkdir()
    with zipfile.ZipFile(wheel, "w") as archive:
        about = "camel_tools-0.4.dev5.dist-info"
        archive.writestr(
            f"{about}/METADATA", "Metadata-Version: 2.1\nName: camel-tools\nVersion: 0.4.dev5\n"
        )
        archive.writestr(f"{about}/WHEEL", "Wheel-Version: 1.0\nTag: py3-none-any\n")
        folder = "camel_tools/calima_star/databases/almor-msa"
        archive.writestr(f"{folder}/almor-msa-r13.db", TINY)
        archive.writestr(f"{folder}/LICENSE", "GPL")
    monkeypatch.setenv("PIP_CONFIG_FILE", os.devnull)
    monkeypatch.setenv("PIP_NO_INDEX", "1")
    monkeypatch.setenv("PIP_FIND_LINKS", str(wheel.parent))
    return wheel


def test_without_a_database_the_error_gives_both_commands(home):
    environment = dict(os.environ)
    with pytest.raises(ModelError, match=r"explaingec download ar.*camel_data -i"):
        Explainer("ar")
    assert os.environ == environment
    assert not list(home.iterdir())


def test_a_database_of_camel_tools_is_used_by_default_or_by_name(home):
    install(home, MorphologyDB=("morphology.db", LOADABLE))
    for explainer in (Explainer("ar"), Explainer("ar", database="calima-msa-r13")):
        assert "database:calima-msa-r13" in explainer.signature
        assert explainer.explain("زرقم", "زراقم")[0].type == "XN"
    with pytest.raises(ConfigError, match="Choose from: calima-msa-r13"):
        Explainer("ar", database="other")


def test_the_database_is_read_only_when_an_edit_needs_it(tmp_path):
    (tmp_path / "bad.db").write_text("not a database")
    explainer = Explainer("ar", database=tmp_path / "bad.db")
    result = explainer.explain("نعم, جاؤوا و لعبوا", "نعم، جاؤوا ولعبوا")
    assert [found.type for found in result] == ["PC", "SP"]
    with pytest.raises(ModelError, match=r"bad\.db is not a usable morphology database"):
        explainer.explain("كتاب", "كتب")


def test_the_mle_model_ranks_analyses_where_it_is_installed(home):
    pytest.importorskip("camel_tools")
    pytest.importorskip("editdistance")
    model = json.dumps({"زراقم": {"pos": "noun", "diac": "زراقم", "lex": "زرقم", "bw": "N"}})
    install(home, MorphologyDB=("morphology.db", LOADABLE), DisambigMLE=("model.json", model))
    script = (
        "from explaingec import Explainer; e = Explainer('ar', analyses=1);"
        "print(e.explain('زرقم', 'زراقم')[0].type, e.signature)"
    )
    # CAMeL Tools fixes its data folder at import, so it gets a process of its own.
    output = subprocess.check_output([sys.executable, "-c", script], text=True)
    assert output.startswith("XN ")
    assert "|analyses:1|ranking:mle|" in output
    (home / "camel" / "data" / "DisambigMLE" / "model.json").unlink()
    assert Explainer("ar", analyses=1).explain("زرقم", "زراقم")[0].type != "XN"


@pytest.fixture
def release(index, monkeypatch):
    """The wheel of `index`, taken for the real one."""
    monkeypatch.setattr(download, "WHEEL_SHA256", hashlib.sha256(index.read_bytes()).hexdigest())
    monkeypatch.setattr(download, "DATABASE_SHA256", hashlib.sha256(LOADABLE.encode()).hexdigest())
    monkeypatch.setattr(databases, "DOWNLOADED_BYTES", len(LOADABLE.encode()))
    return index


@pytest.mark.parametrize("obstacle", ["variables", "file", "no pip"])
def test_download_is_not_stopped_by_what_guards_installs(release, home, monkeypatch, obstacle):
    (home / "pins.txt").write_text("camel-tools==1.6.0")
    if obstacle == "variables":
        monkeypatch.setenv("PIP_REQUIRE_HASHES", "1")
        monkeypatch.setenv("PIP_CONSTRAINT", str(home / "pins.txt"))
    elif obstacle == "file":
        settings = f"[download]\nrequire-hashes = true\nconstraint = {home / 'pins.txt'}"
        (home / "pip.conf").write_text(settings)
        monkeypatch.setenv("PIP_CONFIG_FILE", str(home / "pip.conf"))
    else:
        pytest.importorskip("ensurepip")
        monkeypatch.setattr(download, "find_spec", lambda name: None)
    done = CliRunner().invoke(main, ["download", "ar"])
    assert download.is_downloaded(), done.stderr


def test_download_takes_the_wheel_or_a_copy_of_the_database_from_a_file(release, home):
    (home / "copy.db").write_bytes(LOADABLE.encode())
    (home / "other.db").write_bytes(LOADABLE.encode()[:-2])
    for file in (release.rename(home / "wheel.zip"), home / "copy.db", home / "other.db"):
        databases.download_path().unlink(missing_ok=True)
        done = CliRunner().invoke(main, ["download", "ar", "--from", str(file)])
        assert download.is_downloaded() == (done.exit_code == 0) == (file.name != "other.db")


def test_a_failed_download_gives_the_cause_and_not_only_pips_last_line(index, home, monkeypatch):
    monkeypatch.setenv("PIP_FIND_LINKS", str(home / "mistyped"))
    said = CliRunner().invoke(main, ["download", "ar"]).stderr
    assert "mistyped" in said
    assert "--from FILE" in said


@pytest.mark.parametrize("lost", ["P S\n", " S\n"])
def test_a_database_cut_short_in_its_last_table_is_refused(tmp_path, lost):
    (tmp_path / "cut.db").write_text(LOADABLE.removesuffix(lost), "utf-8")
    with pytest.raises(ModelError, match="cut short"):
        Database(tmp_path / "cut.db")


def test_a_cut_that_leaves_the_tables_plausible_is_refused_or_signed(release, home):
    download.download_database(release)
    whole = Explainer("ar", database=databases.download_path()).signature
    databases.download_path().write_bytes(LOADABLE.encode()[:-1])
    assert Explainer("ar", database=databases.download_path()).signature != whole
    with pytest.raises(ModelError, match="damaged"):
        Explainer("ar")


def test_download_saves_the_database_once_and_names_its_licence(release, index):
    done = CliRunner().invoke(main, ["download", "ar"])
    assert "General Public License" in done.stdout
    assert "yanked" in done.stderr
    assert Explainer("ar").explain("زرقم", "زراقم")[0].type == "XN"
    saved = sorted(path.suffix for path in databases.download_path().parent.iterdir())
    assert saved == [".LICENSE", ".db"]
    index.unlink()
    assert "already" in CliRunner().invoke(main, ["download", "ar"]).stdout


@pytest.mark.parametrize(("is_offered", "cause"), [(True, "SHA-256"), (False, "pip could not")])
def test_a_failed_download_leaves_nothing(index, is_offered, cause):
    if not is_offered:
        index.unlink()
    done = CliRunner().invoke(main, ["download", "ar"])
    assert done.exit_code == 1
    assert cause in done.stderr
    assert not list(databases.download_path().parent.iterdir())


def test_the_analyses_are_those_of_camel_tools(arabic, request):
    pytest.importorskip("camel_tools")
    path = databases.locate(None).path
    install(request.getfixturevalue("home"))
    from camel_tools.morphology.analyzer import Analyzer
    from camel_tools.morphology.database import MorphologyDB

    ours, theirs = Database(path), Analyzer(MorphologyDB(str(path), "a"))
    text = "وسيكتبونها بالمدرسه للغة اخطاء فلأبنائهم على رأى آمنوا قاض معلمتان كتب لي زرقم"
    for word in text.split():
        assert {*map(from_features, ours.analyse(word))} == {
            *map(from_features, theirs.analyze(word))
        }
