"""Settings for the whole process, which are ours to change only when we are the program."""

import gc
import os
import signal
import sys
from collections.abc import Iterator
from contextlib import contextmanager

import click

OWN_PROCESS = object()
"""The `obj` of click's context when the command is not run from inside another program."""

# Python's default of 700 makes the collector walk the models and the word lists again and again.
_OBJECTS_BETWEEN_COLLECTIONS = 100_000


def tune() -> None:
    """Collect garbage less often, and keep numpy from starting threads that would only spin."""
    gc.set_threshold(_OBJECTS_BETWEEN_COLLECTIONS)
    os.environ.setdefault("OPENBLAS_NUM_THREADS", "1")


@contextmanager
def own_workers(jobs: int) -> Iterator[None]:
    """Makes joblib use tuned workers that stop quietly on Ctrl-C, or when the command ends."""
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
        with joblib.Parallel(jobs) as start:
            resource_tracker.ensure_running()
            signal.pthread_sigmask(signal.SIG_BLOCK, [signal.SIGINT])
            try:
                start([joblib.delayed(int)()])
            finally:
                signal.pthread_sigmask(signal.SIG_UNBLOCK, [signal.SIGINT])
        yield


def _prepare_worker() -> None:
    from explaingec.pipeline.workers import abandon

    tune()
    if signal.getsignal(signal.SIGINT) is not signal.SIG_IGN:
        signal.signal(signal.SIGINT, abandon)
    signal.pthread_sigmask(signal.SIG_UNBLOCK, [signal.SIGINT])


def _stop_workers() -> None:
    from multiprocessing import active_children

    for pid in filter(None, (worker.pid for worker in active_children())):
        os.kill(pid, signal.SIGINT)
