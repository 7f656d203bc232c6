"""Backends by name: ours, those registered in this process, and installed plug-ins."""

import inspect
import pkgutil
from collections.abc import Callable, Mapping
from typing import Any

from explaingec.backends.protocol import Backend
from explaingec.errors import ConfigError, ExplainGECError

Factory = Callable[..., Backend]
ENTRY_POINTS = "explaingec.backends"

# Ours are named by import path, so that only the one in use is imported.
_BACKENDS: dict[str, str | Factory] = {
    "areta": "explaingec.backends.areta:AretaBackend",
    "generate": "explaingec.backends.generate:GenerateBackend",
    "heuristic": "explaingec.backends.heuristic:HeuristicBackend",
    "onnx": "explaingec.backends.onnx:OnnxBackend",
}


def register_backend(name: str, factory: Factory) -> None:
    """Make a backend class available as ``Explainer(lang, backend=name)`` in this process."""
    if isinstance(_BACKENDS.get(name), str):
        raise ConfigError(f"The backend name {name!r} is taken. Choose another.")
    _BACKENDS[name] = factory


def find_backend(name: str) -> Factory:
    """The class, or other callable, that makes the backend."""
    if not isinstance(name, str) or name not in _BACKENDS:
        _BACKENDS[name] = _plug_in(name)
    entry = _BACKENDS[name]
    factory: Factory = pkgutil.resolve_name(entry) if isinstance(entry, str) else entry
    return factory


def _plug_in(name: str) -> Factory:
    # Imported and searched only now, because both are slow and our own backends need neither.
    from importlib.metadata import entry_points

    installed = entry_points(group=ENTRY_POINTS)
    points = {point.value: point for point in installed if point.name == name}
    if not points:
        names = ", ".join(sorted({*_BACKENDS, *installed.names}))
        raise ConfigError(
            f"Unknown backend {name!r}. Choose from: {names}; or install the plug-in that has it."
        )
    packages = " and ".join(sorted(point.dist.name for point in points.values() if point.dist))
    if len(points) > 1:
        raise ConfigError(f"{packages} each have a backend named {name!r}. Keep only one.")
    [point] = points.values()
    try:
        factory: Factory = point.load()
        inspect.signature(factory)
    except Exception as error:
        raise ConfigError(
            f"The plug-in {packages} cannot load its backend {name!r} from {point.value}: "
            f"{error!r}. Reinstall or upgrade it, or choose another backend."
        ) from error
    return factory


def is_backend(candidate: object) -> bool:
    """Whether it has the members of a `Backend`. None is read, since that may load a model."""
    return {"explain", "languages", "signature"} <= set(dir(candidate))


def options_of(name: str) -> list[str]:
    """The names of the options that the backend declares."""
    parameters = inspect.signature(find_backend(name)).parameters.values()
    return [p.name for p in parameters if p.kind in (p.POSITIONAL_OR_KEYWORD, p.KEYWORD_ONLY)]


def _fault_in(name: str, options: Mapping[str, Any], error: TypeError) -> str:
    from difflib import get_close_matches

    known = options_of(name)
    fault = f"Bad option for the {name} backend: {error}."
    if unknown := [option for option in options if option not in known]:
        nearest = get_close_matches(unknown[0].lower(), ["lang", "backend", *known], n=1)
        fault = f"Unknown option {unknown[0]!r}." + "".join(
            f" Did you mean {n!r}?" for n in nearest
        )
    return (
        f"{fault} Besides lang and backend, the {name} backend's options are: "
        f"{', '.join(known) or 'none'}."
    )


def create_backend(name: str, lang: str, options: Mapping[str, Any]) -> Backend:
    """A new backend, checked to know the language and the options."""
    factory = find_backend(name)
    signature = inspect.signature(factory)
    try:
        signature.bind(**options)
    except TypeError as error:
        raise ConfigError(_fault_in(name, options, error)) from None
    try:
        backend = factory(**options)
    except ExplainGECError:
        raise
    except Exception as error:
        raise ConfigError(
            f"The {name} backend failed to start: {error!r}. Check its options."
        ) from error
    if not is_backend(backend):
        raise ConfigError(
            f"The {name} backend lacks languages, signature or explain. "
            "Its author can test it with explaingec.testing.check_backend."
        )
    if lang not in backend.languages:
        raise ConfigError(
            f"The {name} backend explains {', '.join(backend.languages)}, not {lang}. "
            "Leave the backend out to get the language's default."
        )
    return backend
