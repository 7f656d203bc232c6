"""Scores correction systems against gold edits or rewrites, and compares them."""

from explaingec.scoring.figures import Comparison, Difference, Gleu, Score
from explaingec.scoring.fluency import compare_gleu, gleu
from explaingec.scoring.scorer import compare, score
from explaingec.scoring.settings import Settings
from explaingec.scoring.systems import table
from explaingec.scoring.tables import Table
from explaingec.scoring.verdict_shares import Verdicts, verdicts

__all__ = [
    "Comparison",
    "Difference",
    "Gleu",
    "Score",
    "Settings",
    "Table",
    "Verdicts",
    "compare",
    "compare_gleu",
    "gleu",
    "score",
    "table",
    "verdicts",
]
