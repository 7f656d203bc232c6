"""Check a language model's corrections before a learner sees them.

python examples/check_model_output.py [REPLIES.jsonl]

Each line has the learner's `text` and the model's `reply`. The verdicts sort the replies: a
wrong edit breaks a rule that the learner kept, and an edit with no verdict could not be checked.
"""

import json
import sys
from pathlib import Path

from explaingec import Explainer


def is_cut_short(result):
    last = result[-1].edit
    reaches_end = not result.source[last.end :].strip()
    return reaches_end and len(last.original.split()) > len(last.replacement.split()) + 2


def decision(result):
    verdicts = {explanation.verdict for explanation in result}
    if not result:
        return "UNCHANGED"
    if "wrong" in verdicts:
        return "REJECT: the learner was right"
    if is_cut_short(result):
        return "ASK AGAIN: the reply is cut short"
    if any(explanation.lesson == "rephrase" for explanation in result):
        return "ASK AGAIN: the reply rewrites the text"
    if None in verdicts:
        return "REVIEW: an edit could not be checked"
    if "meaning" in verdicts:
        return "REVIEW: an edit changes the meaning"
    return "SHOW" if "needed" in verdicts else "OPTIONAL: only the style changes"


path = Path(sys.argv[1]) if len(sys.argv) > 1 else Path(__file__).with_name("model_replies.jsonl")
with path.open(encoding="utf-8") as file:
    pairs = ((record["text"], record["reply"]) for record in map(json.loads, file))
    for number, result in enumerate(Explainer("en").explain_many(pairs), 1):
        print(f"{number}. {decision(result)}")
        for explanation in result:
            print(f"    {explanation}")
