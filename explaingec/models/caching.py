"""Loading a model once, and remembering answers in bounded memory."""

import os
import threading
from collections.abc import Callable
from functools import cached_property, lru_cache, wraps
from typing import Any, TypeVar

T = TypeVar("T")

LONGEST_KEY = 64

_loading = threading.RLock()


def loading() -> "threading.RLock":
    """The lock to hold while loading, so that threads that ask together share one load."""
    return _loading


def _renew_lock() -> None:
    """The thread that held it does not exist in a forked child."""
    global _loading
    _loading = threading.RLock()


if hasattr(os, "register_at_fork"):
    os.register_at_fork(after_in_child=_renew_lock)


class loaded_once(cached_property[T]):
    """A `cached_property` that one thread computes while the others wait."""

    def __get__(self, instance: Any, owner: type | None = None) -> Any:
        if instance is None:
            return self
        with loading():
            if self.attrname not in vars(instance):
                vars(instance)[self.attrname] = self.func(instance)
        return vars(instance)[self.attrname]


def word_cache(entries: int) -> Callable[[Callable[[str], T]], Callable[[str], T]]:
    """An `lru_cache` that passes over long keys, and so is bounded in bytes too."""

    def decorate(function: Callable[[str], T]) -> Callable[[str], T]:
        cached = lru_cache(entries)(function)

        @wraps(function)
        def answer(word: str) -> T:
            return cached(word) if len(word) <= LONGEST_KEY else function(word)

        return answer

    return decorate
