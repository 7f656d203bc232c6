"""Parsers by name."""

import pkgutil

from explaingec.errors import ConfigError
from explaingec.syntax.tree import Parser

_PARSERS = {"bundled": "explaingec.syntax.bundled:BundledParser"}


def create_parser(parser: str | Parser) -> Parser:
    """The parser of that name, or the caller's own."""
    if isinstance(parser, str) and parser in _PARSERS:
        made: Parser = pkgutil.resolve_name(_PARSERS[parser])()
        return made
    if isinstance(parser, str) or not (hasattr(parser, "parse") and hasattr(parser, "signature")):
        raise ConfigError(
            f"Unknown parser {parser!r}. Choose from: {', '.join(_PARSERS)}; or pass an object "
            "that follows explaingec.syntax.Parser."
        )
    return parser
