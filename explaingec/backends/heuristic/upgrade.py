"""Opening a folder of logistic models, of either format version."""

import json
from collections.abc import Callable, Iterator
from functools import cache
from typing import Any

from explaingec.backends.choosing import Case
from explaingec.backends.heuristic.features import Held, Holding, holding
from explaingec.models.folder import ModelFolder
from explaingec.models.packaged import data_path, read_rows, read_text
from explaingec.rules.en import words
from explaingec.rules.en.change import Change
from explaingec.rules.en.morphology import lemmas
from explaingec.rules.en.types import TYPES
from explaingec.rules.en.verbgroups import verb_change

# Version 1 calibrated only the lessons that its classifier ranked, and gave the rest about 0.9.
_UNCALIBRATED = {"settled": 2.2, "untyped": 2.2, "wrong": 2.2, "parts odds": 1.0}
_LONGEST_PHRASE = 3
_GRAMMAR_WORDS = frozenset([*words.ARTICLES, *words.AUXILIARIES, *words.PREPOSITIONS, "'s", "'"])


def opened(folder: ModelFolder) -> tuple[dict[str, Any], Callable[[Case], Holding]]:
    """The settings in today's form, and how the folder's weights name what holds for a case."""
    settings = json.loads(folder.read("settings.json"))
    if folder.version > 1:
        return settings, holding
    judge = settings["judge"]
    upgraded = {
        "lessons": read_text(data_path("explaingec.models", "version-1/lessons.txt")).split(),
        "types": TYPES,
        "judge": {**judge, "weights": judge["weights"] | _UNCALIBRATED},
        "decision": {"threshold": settings["evidence_threshold"]},
    }
    return upgraded, _as_checks


@cache
def _checks() -> dict[str, list[tuple[int, str, str, str]]]:
    """For each case of a rule, the checks of version 1 that held with it, numbered in order."""
    checks: dict[str, list[tuple[int, str, str, str]]] = {}
    rows = read_rows(data_path("explaingec.models", "version-1/wordings.tsv"))
    for number, (lesson, wording, sure, cases) in enumerate(rows):
        for case in cases.split():
            checks.setdefault(case, []).append((number, lesson, wording, sure))
    return checks


def _as_checks(case: Case) -> Holding:
    """Version 1's weights are keyed on the wordings of its checks. Those with no rule stay idle."""
    found = {}
    for name in (*_shapes(case.change), *(f.case.name for f in reversed(case.findings))):
        for number, lesson, wording, sure in _checks().get(name, ()):
            own = case.by_lesson.get(lesson)
            found[lesson] = number, Held(lesson, own.evidence if own else (), wording, sure)
    return [held for _, held in sorted(found.values(), key=lambda pair: pair[0])]


def _shapes(change: Change) -> Iterator[str]:
    """The general lessons, which version 1 gave by the shape of an edit alone."""
    old, new = change.old, change.new
    is_short = max(len(old), len(new)) <= _LONGEST_PHRASE
    has_content = not _GRAMMAR_WORDS.issuperset((*old, *new))
    if not new:
        yield from ["@word-unneeded"] * (len(old) <= _LONGEST_PHRASE + 1)
    elif not old:
        yield from ["@word-missing"] * (is_short and has_content)
    elif sorted(old) != sorted(new) and not change.seen_as(verb_change):
        if not change.is_one_word:
            yield "@rephrase"
        elif not lemmas(old[0]).isdisjoint(lemmas(new[0])):
            return
        if is_short and (has_content or change.head.upos == "VERB"):
            yield "@word-choice"
