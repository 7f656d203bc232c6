"""Whether the edits that we call wrong are a gold file's false positives, on CoNLL-2014.

    python -m benchmarks.wrong_edits SHARED [--show]

An edit is a false positive if it overlaps none that MaxMatch counts as right. It is untouched if
no annotator changed anything there.
"""

import argparse
from collections import Counter
from pathlib import Path

from benchmarks.errant_style import SYSTEMS, lines, sentences
from explaingec import Explainer
from explaingec.formats.tokenised import token_edits
from explaingec.results import VERDICTS
from explaingec.scoring import score
from explaingec.scoring.verdict_shares import corrections


def overlaps(edit, other):
    if edit.start == edit.end or other.start == other.end:
        return edit[:2] == other[:2] or (edit.start < other.end and other.start < edit.end)
    return max(edit.start, other.start) < min(edit.end, other.end)


def judged(explainer, system, gold):
    """Each edit's explanation, whether it is a false positive, and whether it is untouched."""
    outcomes, blocks = [], sentences(gold)
    score(system, gold, on_sentence=lambda number, tokens, outcome: outcomes.append(outcome))
    results = explainer.explain_many(zip((s.text for s in blocks), lines(system), strict=True))
    for sentence, outcome, result in zip(blocks, outcomes, results, strict=True):
        marked = [edit for edits in sentence.annotators.values() for edit in edits]
        for explanation in corrections(result):
            for edit in token_edits(sentence.text, [explanation.edit]):
                is_extra = not any(overlaps(edit, hit) for hit in outcome.hits)
                yield result, explanation, is_extra, not any(overlaps(edit, e) for e in marked)


def main():
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("shared", type=Path)
    parser.add_argument("--show", action="store_true", help="list the wrong edits")
    given = parser.parse_args()
    folder, explainer = given.shared / "en/conll14", Explainer()
    for system in SYSTEMS:
        edits, extras, untouched = Counter(), Counter(), Counter()
        found = judged(explainer, folder / f"{system}.txt", folder / "gold.m2")
        for result, explanation, is_extra, is_untouched in found:
            edits[explanation.verdict] += 1
            extras[explanation.verdict] += is_extra
            untouched[explanation.verdict] += is_untouched
            if given.show and explanation.verdict == "wrong":
                print("FP" if is_extra else "TP", explanation, result.correction)
        print(f"{system}: {edits.total()} edits, {extras.total() / edits.total():.1%} FP")
        for verdict in filter(edits.get, (*VERDICTS, None)):
            count = edits[verdict]
            print(
                f"  {verdict}: {count} ({count / edits.total():.1%}); FP {extras[verdict]} ", end=""
            )
            print(f"({extras[verdict] / count:.0%}); untouched {untouched[verdict]}")


if __name__ == "__main__":
    main()
