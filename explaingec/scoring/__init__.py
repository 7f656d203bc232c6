"""Scores a correction system against gold edits, and compares two systems."""

from explaingec.scoring.figures import Comparison, Difference, Score
from explaingec.scoring.scorer import compare, score
from explaingec.scoring.settings import Settings

__all__ = ["Comparison", "Difference", "Score", "Settings", "compare", "score"]
