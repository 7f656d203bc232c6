"""Tells a language learner why a correction was made."""

from explaingec.errors import ConfigError, ExplainGECError, InputError, ModelError
from explaingec.explainer import Explainer
from explaingec.results import Edit, Explanation, Result, Span
from explaingec.version import VERSION


def to_html(result: Result, lang: str = "en") -> str:
    """A result as a piece of a page, with its styles: the marked text, then a note on each edit."""
    from explaingec.formats.page.markup import result_html

    return result_html(result, lang)


Result._repr_html_ = to_html

__version__ = VERSION
__all__ = [
    "ConfigError",
    "Edit",
    "ExplainGECError",
    "Explainer",
    "Explanation",
    "InputError",
    "ModelError",
    "Result",
    "Span",
    "to_html",
]
