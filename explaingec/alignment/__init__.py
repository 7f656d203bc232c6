"""From a source and its correction to the edits that a teacher would mark."""

from explaingec.alignment.tokens import fold

__all__ = ["fold"]
