"""Backends explain edits. The explainer picks one by name."""

from explaingec.backends.protocol import Backend
from explaingec.backends.registry import create_backend, register_backend

__all__ = ["Backend", "create_backend", "register_backend"]
