"""Backends by name."""

import inspect
import pkgutil
from collections.abc import Callable, Mapping
from typing import Any

from explaingec.backends.protocol import Backend
from explaingec.errors import ConfigError

Factory = Callable[..., Backend]

# Ours are named by import path, so that only the one in use is imported.
_BACKENDS: dict[str, str | Factory] = {
    "areta": "explaingec.backends.areta:AretaBackend",
    "heuristic": "explaingec.backends.heuristic:HeuristicBackend",
}


def register_backend(name: str, factory: Factory) -> None:
    """Make a backend class available as ``Explainer(lang, backend=name)`` in this process."""
    if isinstance(_BACKENDS.get(name), str):
        raise ConfigError(f"The backend name {name!r} is taken. Choose another.")
    _BACKENDS[name] = factory


def find_backend(name: str) -> Factory:
    """The class, or other callable, that makes the backend."""
    if not isinstance(name, str) or name not in _BACKENDS:
        raise ConfigError(f"Unknown backend {name!r}. Choose from: {', '.join(sorted(_BACKENDS))}.")
    entry = _BACKENDS[name]
    factory: Factory = pkgutil.resolve_name(entry) if isinstance(entry, str) else entry
    return factory


def create_backend(name: str, lang: str, options: Mapping[str, Any]) -> Backend:
    """A new backend, checked to know the language and the options."""
    factory = find_backend(name)
    signature = inspect.signature(factory)
    try:
        signature.bind(**options)
    except TypeError as error:
        known = ", ".join(signature.parameters) or "none"
        raise ConfigError(
            f"Bad option for the {name} backend: {error}. Its options are: {known}."
        ) from error
    backend = factory(**options)
    if lang not in backend.languages:
        raise ConfigError(
            f"The {name} backend explains {', '.join(backend.languages)}, not {lang}. "
            "Leave the backend out to get the language's default."
        )
    return backend
