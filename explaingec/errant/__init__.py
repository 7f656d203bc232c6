"""ERRANT's style of edits and types (Felice et al. 2016; Bryant et al. 2017), for English."""

from explaingec.errant.annotator import Annotator
from explaingec.errant.tokens import tokenise

__all__ = ["Annotator", "tokenise"]
