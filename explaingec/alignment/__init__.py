"""From a source and its correction to the edits that a teacher would mark."""

from explaingec.alignment.aligner import align
from explaingec.alignment.language import Change, Language
from explaingec.alignment.tokens import fold

__all__ = ["Change", "Language", "align", "fold"]
