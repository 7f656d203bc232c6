"""Settings for the whole process, which are ours to change only when we are the program."""

import gc
import os
import signal
import sys
from collections.abc import Callable, Iterable, Iterator
from contextlib import contextmanager
from typing import Any

import click

OWN_PROCESS = object()
"""The `obj` of click's context when the command is not run from inside another program."""

# Python's default of 700 makes the collector walk the models and the word lists again and again.
_OBJECTS_BETWEEN_COLLECTIONS = 100_000

_STOPS = [
    getattr(signal, name) for name in ("SIGINT", "SIGTERM", "SIGHUP") if hasattr(signal, name)
]


class Stopped(KeyboardInterrupt):
    """A signal asked the program to end."""

    def __init__(self, number: int) -> None:
        self.number = number


def unwind_on_signals() -> None:
    """Make SIGTERM and SIGHUP end the program as Ctrl-C does, leaving no worker and no draft."""

    def stop(number: int, _: object) -> None:
        # A closing terminal sends two, and the second would cut the tidying short.
        _handle(_STOPS[1:], lambda *_: None)
        raise Stopped(number)

    _handle(_STOPS[1:], stop)


def _handle(numbers: Iterable[int], handler: Callable[[int, Any], object]) -> None:
    """A signal that is ignored, as SIGHUP is under nohup, stays so."""
    for number in numbers:
        if signal.getsignal(number) is not signal.SIG_IGN:
            signal.signal(number, handler)


def tune() -> None:
    """Collect garbage less often, and keep numpy from starting threads that would only spin."""
    gc.set_threshold(_OBJECTS_BETWEEN_COLLECTIONS)
    os.environ.setdefault("OPENBLAS_NUM_THREADS", "1")


@contextmanager
def own_workers(jobs: int) -> Iterator[None]:
    """Makes joblib use tuned workers that stop quietly on a signal, or when the command ends."""
    context = click.get_current_context()
    if jobs == 1 or context.obj is not OWN_PROCESS or sys.platform == "win32":
        yield
        return
    from multiprocessing import resource_tracker

    import joblib

    context.call_on_close(_stop_workers)
    with joblib.parallel_config("loky", initializer=_prepare_worker):
        # Ctrl-C reaches every process of the terminal, so a worker starts with it held back.
        # The resource trackers start first, since that lets the signal through again.
        # They withstand SIGINT and SIGTERM themselves, and keep SIGHUP held back for good.
        signal.pthread_sigmask(signal.SIG_BLOCK, [signal.SIGHUP])
        with joblib.Parallel(jobs) as start:
            resource_tracker.ensure_running()
            signal.pthread_sigmask(signal.SIG_BLOCK, _STOPS)
            try:
                start([joblib.delayed(int)()])
            finally:
                signal.pthread_sigmask(signal.SIG_UNBLOCK, _STOPS)
        yield


def _prepare_worker() -> None:
    from explaingec.pipeline.workers import abandon

    tune()
    _handle(_STOPS, abandon)
    signal.pthread_sigmask(signal.SIG_UNBLOCK, _STOPS)


def _stop_workers() -> None:
    from multiprocessing import active_children

    for pid in filter(None, (worker.pid for worker in active_children())):
        os.kill(pid, signal.SIGTERM)
