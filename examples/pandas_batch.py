"""Explain a table of pairs, and count each student's lessons.

python examples/pandas_batch.py [PAIRS.csv]
"""

import sys
from pathlib import Path

import pandas as pd

from explaingec import Explainer

path = sys.argv[1] if len(sys.argv) > 1 else Path(__file__).with_name("class.csv")
# Otherwise pandas would read an empty cell, or the text "None", as a missing number.
pairs = pd.read_csv(path, dtype=str, keep_default_na=False)

# For thousands of rows, add jobs=-1 to use every core.
results = Explainer("en").explain_many(zip(pairs["source"], pairs["correction"], strict=True))
edits = pd.DataFrame(
    (
        (student, e.edit.original, e.edit.replacement, e.type, e.lesson, e.message)
        for student, result in zip(pairs["student"], results, strict=True)
        for e in result
    ),
    columns=["student", "original", "replacement", "type", "lesson", "message"],
)

counts = pd.crosstab(edits["lesson"].fillna("(no lesson)"), edits["student"])
counts["total"] = counts.sum(axis="columns")
print(counts.sort_values("total", ascending=False, kind="stable").to_string())
