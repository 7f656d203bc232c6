"""ARETA's three uses, under the names that the manual gives them."""

from explaingec.scoring.tags import reference_tags, remaining_errors, system_tags

__all__ = ["reference_tags", "remaining_errors", "system_tags"]
