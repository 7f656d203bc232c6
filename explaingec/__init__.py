"""Tells a language learner why a correction was made."""

from explaingec.errors import ConfigError, ExplainGECError, InputError, ModelError
from explaingec.explainer import Explainer
from explaingec.results import Edit, Explanation, Result, Span
from explaingec.version import VERSION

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
]
