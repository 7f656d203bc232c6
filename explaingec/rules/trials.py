"""Running a rule's examples, for the book's tests and for `explaingec rules --check`."""

from collections.abc import Callable, Iterator

from explaingec.results import Explanation, Result
from explaingec.rules.entries import Rule, RuleCase
from explaingec.rules.examples import MARK, read_example
from explaingec.rules.wordings import fill

Explain = Callable[[str, str], Result]


def explained(explain: Explain, marked: str, *, undone: bool = False) -> list[Explanation]:
    """The explanations of an example's marked edit."""
    example = read_example(marked, undone=undone)
    return example.explanations(explain(example.source, example.correction))


def reached(explain: Explain, case: RuleCase, marked: str) -> Explanation | None:
    """The explanation of an example that has the case's rule, verdict and wording."""
    lesson = None if case.verdict == "wrong" else case.lesson
    example = read_example(marked)
    result = explain(example.source, example.correction)
    # The edit that is meant may come after the one that it follows from.
    others = result if MARK.findall(marked)[1:] else ()
    for e in (*example.explanations(result), *others):
        is_its = (e.rule, e.verdict) == (case.rule, case.verdict) and set(case.slots) <= set(
            e.values
        )
        # An Arabic edit's lesson is its tags, whichever rule it gets.
        has_lesson = e.lesson in (lesson, e.type)
        if is_its and has_lesson and fill(case.say, e.values).rstrip(".") in e.message:
            return e
    return None


def failures(explain: Explain, rule: Rule, *, by_network: bool = False) -> Iterator[str]:
    """A line for each example that fails: of the cases that need a network, or of the others."""
    cases = [case for case in rule.cases if case.last_resort == by_network]
    for case in cases:
        for marked in case.must:
            if fault := _fault(explain, case, marked):
                yield f"{case.name}: {marked} {fault}"
    for marked in rule.near_misses if cases else ():
        found = explained(explain, marked)
        is_plain = rule.verdict is None
        if not found or any(
            (e.rule, e.lesson) == (None, rule.lesson)
            if is_plain
            else e.rule == rule.name and (e.verdict == "wrong") == (rule.verdict == "wrong")
            for e in found
        ):
            yield f"{rule.name}: {marked} must not get it, and gets {_shown(found)}"


def _fault(explain: Explain, case: RuleCase, marked: str) -> str:
    if (explanation := reached(explain, case, marked)) is None:
        return f"gets {_shown(explained(explain, marked))}"
    evidence = [span.text for span in explanation.evidence]
    if read_example(marked).evidence not in ([], evidence):
        return f"has the evidence {evidence}"
    if case.verdict != "needed":
        return ""
    undone = explained(explain, marked, undone=True)
    verdicts = {e.verdict for e in undone}
    if "needed" in verdicts or (case.accuses and "wrong" not in verdicts):
        return f"undone, gets {_shown(undone)}"
    return ""


def _shown(explanations: list[Explanation]) -> str:
    return (
        " | ".join(f"{e.rule or f'no rule, lesson {e.lesson}'}: {e}" for e in explanations)
        or "no edit"
    )
