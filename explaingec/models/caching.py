"""Loading a model once, and remembering answers in bounded memory."""

import gc
import os
import threading
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from functools import cached_property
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
        with loading(), collector_paused():
            if self.attrname not in vars(instance):
                vars(instance)[self.attrname] = self.func(instance)
        return vars(instance)[self.attrname]


class _Answers(dict[str, T]):
    """A hit costs one look-up in C. It starts afresh when it is full."""

    def __init__(self, function: Callable[[str], T], entries: int) -> None:
        self._function = function
        self._entries = entries

    def __missing__(self, word: str) -> T:
        answer = self._function(word)
        if len(word) <= LONGEST_KEY:
            if len(self) >= self._entries:
                self.clear()
            self[word] = answer
        return answer


def word_cache(entries: int) -> Callable[[Callable[[str], T]], Callable[[str], T]]:
    """A cache that passes over long keys, and so is bounded in bytes too."""
    return lambda function: _Answers(function, entries).__getitem__


@contextmanager
def collector_paused() -> Iterator[None]:
    """For work that leaves no cycles. Python would scan its objects again and again."""
    # Only a thread that will turn it on may turn it off: another's pause may end at any moment.
    if was_on := gc.isenabled():
        gc.disable()
    try:
        yield
    finally:
        if was_on:
            gc.enable()
