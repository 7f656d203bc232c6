"""Parsers by name."""

import pkgutil
from collections.abc import Mapping
from typing import Any

from explaingec.errors import ConfigError
from explaingec.syntax.tree import Parser

ParserChoice = str | Mapping[str, Any] | Parser

_PARSERS = {
    "bundled": "explaingec.syntax.bundled:BundledParser",
    "stanza": "explaingec.syntax.stanza:StanzaParser",
}


def create_parser(parser: ParserChoice) -> Parser:
    """The parser of a name, or of a table with its `name` and `model` folder, or the caller's."""
    if isinstance(parser, str):
        return _named(parser)
    if isinstance(parser, Mapping):
        if set(parser) - {"model"} != {"name"}:
            raise ConfigError(
                f'A parser table has a "name" and may have a "model" folder, not {dict(parser)!r}.'
            )
        return _named(parser["name"], *([parser["model"]] if "model" in parser else []))
    # Not hasattr on the object: its signature may be a property that loads the models.
    if not {"parse", "signature"} <= set(dir(parser)):
        raise _unknown(parser)
    return parser


def _named(name: object, *folder: object) -> Parser:
    if not isinstance(name, str) or name not in _PARSERS:
        raise _unknown(name)
    made: Parser = pkgutil.resolve_name(_PARSERS[name])(*folder)
    return made


def _unknown(parser: object) -> ConfigError:
    return ConfigError(
        f"Unknown parser {parser!r}. Choose from: {', '.join(_PARSERS)}; or pass an object "
        "that follows explaingec.syntax.Parser."
    )
