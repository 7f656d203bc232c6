"""The shelf's short cuts find just what trying every case in turn finds."""

from explaingec.alignment import align
from explaingec.results import Pair
from explaingec.rules.en.change import changes_of
from explaingec.rules.en.lessons import BOOK
from explaingec.rules.en.merging import ENGLISH
from explaingec.rules.examples import read_example
from explaingec.rules.shelf import RANK, Shelf
from explaingec.syntax.bundled import BundledParser

CASES = sorted(BOOK.cases.values(), key=RANK)
SHELF, PARSER = Shelf(CASES), BundledParser()


def holds(case, change):
    sides = zip((case.old, case.new), change.key, strict=True)
    if not all(members is None or words in members.all for members, words in sides):
        return False
    view = case.view.of(change) if case.view.suits(*change.key) else None
    return view is not None and case.holds(view)


def test_the_same_cases_hold_in_the_same_order():
    compared = 0
    for rule in list(BOOK.rules.values())[::4]:
        source, correction, *_ = read_example(rule.examples[0])
        pair = Pair(source, correction, tuple(align(source, correction, ENGLISH)))
        for change in (change for change in changes_of(pair, PARSER) if change.is_placed):
            found = SHELF.select(change.key).findings(change, every=True)
            assert [f.case for f in found] == [case for case in CASES if holds(case, change)]
            compared += len(found)
    assert compared > 80
