"""The shelf's short cuts find just what trying every case in turn finds."""

from explaingec import Explainer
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


def changes_in(marked):
    source, correction, *_ = read_example(marked)
    pair = Pair(source, correction, tuple(align(source, correction, ENGLISH)))
    return [change for change in changes_of(pair, PARSER) if change.is_placed]


def test_the_same_cases_hold_in_the_same_order():
    compared = 0
    for rule in list(BOOK.rules.values())[::4]:
        for change in changes_in(rule.examples[0]):
            found = SHELF.select(change.key).findings(change, every=True)
            assert [f.case for f in found] == [case for case in CASES if holds(case, change)]
            compared += len(found)
    assert compared > 80


def test_no_case_that_holds_is_ruled_out_before_the_parse():
    held = 0
    for case in (case for case in CASES if case.verdict == "needed" and case.must):
        for change in changes_in(case.must[0])[:1]:
            alone = Shelf([case]).select(change.key)
            with change.unparsed():
                may_hold = alone.may_hold(change)
            found = alone.findings(change)
            assert may_hold or not found, case.name
            held += len(found)
    assert held > 400


def test_a_sentence_is_parsed_once_if_its_words_rule_out_every_accusation():
    parsed = []

    class Counting(BundledParser):
        def parse(self, sentences):
            parsed.extend(sentences)
            return super().parse(sentences)

    explainer = Explainer(parser=Counting())
    (comma,) = explainer.explain("In my town we walk a lot.", "In my town, we walk a lot.")
    assert comma.verdict == "style"
    assert len(parsed) == 1
