"""Tells a language learner why a correction was made."""

from explaingec.errors import ConfigError, ExplainGECError, InputError, ModelError
from explaingec.explainer import Explainer
from explaingec.results import Edit, Explanation, Result, Span
from explaingec.version import VERSION


def to_html(result: Result, lang: str = "en", explainer: Explainer | None = None) -> str:
    """A result as a piece of a page, with its styles: each sentence marked, with its notes.

    Labels are in `lang`. With the explainer that made the result, its packs' rules have titles.
    """
    from explaingec.formats.page.markup import result_html
    from explaingec.formats.titles import Titles

    return result_html(result, Titles(lang, explainer))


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
