"""Tags, lemmas and dependency trees."""

from explaingec.syntax.tree import NOBODY, Parse, Parser, Word, tree

__all__ = ["NOBODY", "Parse", "Parser", "Word", "tree"]
