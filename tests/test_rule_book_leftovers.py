"""The English book has no fact and no word list that nothing uses."""

import re
from pathlib import Path

from explaingec.models.packaged import read_table
from explaingec.rules.en.lessons import BOOK
from explaingec.rules.wordlists import book_folder, flattened

FOLDER = book_folder("en")
CODE = "".join(
    path.read_text("utf-8")
    for package in ("rules/en", "errant", "backends")
    for path in (Path(__file__).parents[1] / "explaingec" / package).rglob("*.py")
)
CHAPTERS = [read_table(path) for path in FOLDER.glob("*.toml")]
LISTS = [read_table(path) for path in FOLDER.glob("words/*.toml")]


def test_every_fact_is_asked_for():
    keys = [key for chapter in CHAPTERS for key in flattened(chapter)]
    tested = {}
    for match in filter(None, (re.match(r"(.+?)\.(?:when|unless)\.(\w+)", key) for key in keys)):
        tested.setdefault(match[1].replace(".case.", "."), set()).add(match[2])
    used = set()
    for case in BOOK.cases.values():
        own = tested.get(case.name, set()) | tested.get(case.name.rpartition(".")[0], set())
        used.update(map(case.view.facts().get, (*own, *case.evidence, *case.slots, case.follows)))
    unused = {
        fact.work.__qualname__
        for view in BOOK.grammar.views.values()
        for name, fact in view.facts().items()
        if fact not in used and not re.search(rf"(self|view|\))\.{name}\b", CODE)
    }
    assert unused == set()


def test_every_word_list_is_named():
    values = str([list(flattened(table).values()) for table in CHAPTERS + LISTS])
    named = {*re.findall(r"[@']([\w.-]+)", values), *re.findall(r'"([\w.-]+)"', CODE)}
    templates = re.findall(r'words(?:\.table)?\(f"([\w.-]*)\{[^}]+\}([\w-]*)"', CODE)
    made = re.compile("|".join(rf"{re.escape(a)}\w+{b}" for a, b in templates if a != "nouns."))
    names = {name for chapter in CHAPTERS for name in chapter.get("words", ())}
    for table in LISTS:
        for name, entry in table.items():
            names |= {f"{name}.{key}" for key in entry} if name in ("nouns", "verbs") else {name}
    named |= {name.partition(".")[0] for name in named | {start for start, _ in templates}}
    assert {name for name in names - named if not made.fullmatch(name)} == set()
